"""Strat-O-Matic cards made from a season's statistics. They are Pressbox's, not the publisher's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from pressbox_rules.baseball.stats import League, Record, TeamSeason
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.fitting import with_walks_given
from pressbox_rules.games.strat_o_matic.cardmaker import fitting, grades, styles
from pressbox_rules.games.strat_o_matic.cardmaker.columns import lay_out
from pressbox_rules.games.strat_o_matic.rules import card_odds, cards
from pressbox_rules.table.cards import Card, Hand, Origin
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.maker import Maker

FEWEST_OUTS = 15  # a fielder who pitched less is left to the out-of-role card
DOUBLE_PLAY_STRETCH = 1.6  # as the pitcher's side has the same double plays for every batter
FEWEST_DOUBLE_PLAYS = 0.1  # times the league's


class StratMaker:
    def cards(self, season: TeamSeason, charts: Mapping[str, Chart]) -> Hand:
        league, records = season.league, season.records
        lively = styles.liveliness(charts, league)
        gloves = [grades.fielding(record, league) for record in records]
        staff = [record for record in records if _pitches(record)]
        sides = fitting.pitchers(staff, league, fitting.x_chances(_defence(records, gloves, league), charts))
        pitching = {record.player.id: side for record, side in zip(staff, sides, strict=True)}
        hand = {}
        for record, batting, glove in zip(records, fitting.batters(records, league), gloves, strict=True):
            player = record.player
            chance = Random(f"{league.year} {season.team.id} {player.id}")
            style = styles.style(lively, _double_plays(record, league))
            cells = lay_out(batting, style, cards.BATTING, player.bats, chance) | grades.running(
                record, league
            )
            cells |= {cards.fielding_key(position): str(rating) for position, rating in glove.items()}
            if player.id in pitching:
                style = styles.style(lively, pitching=True)
                cells |= lay_out(pitching[player.id], style, cards.PITCHING, "", chance)
                cells |= grades.pitching(record, league)
            hand[player.id] = Card(cells, Origin.HOUSE)
        return hand

    def ratings(self, season: TeamSeason) -> dict[str, str]:
        return grades.winning(season.wins, season.losses)

    def on_base(
        self, batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Mapping[str, Chart]
    ) -> float:
        sides = (
            card_odds.of_card(*batter, cards.BATTING, charts),
            card_odds.of_card(*pitcher, cards.PITCHING, charts),
        )
        swung = sum(odds.get(kind, 0) for odds in sides for kind in card_odds.ON_BASE) / 2
        return with_walks_given(swung, batter[0])


def _pitches(record: Record) -> bool:
    line = record.pitching
    return record.player.is_pitcher or bool(line and (line.starts or line.outs >= FEWEST_OUTS))


def _defence(
    records: Sequence[Record], gloves: Sequence[Mapping[Position, int]], league: League
) -> fitting.Defence:
    """The ratings at each position, by innings in the field, or else the league's usual one."""
    time = {position: Counter[int]() for position in FIELD}
    for record, glove in zip(records, gloves, strict=True):
        for line in record.fielding:
            if line.position in time:
                time[line.position][glove[line.position]] += line.outs or talent.OUTS_A_GAME * line.games
    usual = {round(grades.usual_fielding(league)): 1.0}
    return {
        position: {rating: outs / spent.total() for rating, outs in spent.items()} if spent.total() else usual
        for position, spent in time.items()
    }


def _double_plays(record: Record, league: League) -> float:
    """His side's, as a multiple of the league's."""
    own = talent.double_plays(record, league) / talent.league_double_plays(league)
    return max(1 + DOUBLE_PLAY_STRETCH * (own - 1), FEWEST_DOUBLE_PLAYS)


MAKER: Maker = StratMaker()
