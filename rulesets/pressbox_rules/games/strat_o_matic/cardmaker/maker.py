"""Strat-O-Matic cards made from a season's statistics. They are Pressbox's, not the publisher's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from pressbox_rules.baseball.stats import League, Record, TeamSeason
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.cardmaker import talent
from pressbox_rules.games.strat_o_matic.cardmaker import fitting, grades
from pressbox_rules.games.strat_o_matic.cardmaker.columns import lay_out
from pressbox_rules.games.strat_o_matic.cardmaker.standing import winning_rating
from pressbox_rules.games.strat_o_matic.rules import card_odds, cards
from pressbox_rules.table.cards import Card, Hand, Origin
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.maker import Maker

FEWEST_OUTS = 15  # a fielder who pitched less is left to the out-of-role card


class StratMaker:
    def cards(self, season: TeamSeason, charts: Mapping[str, Chart]) -> Hand:
        league, records = season.league, season.records
        lively, gloves = fitting.liveliness(league), [grades.fielding(record, league) for record in records]
        staff, style = (
            [record for record in records if _pitches(record)],
            fitting.style(lively, pitching=True),
        )
        sides = fitting.pitchers(staff, league, fitting.x_chances(_defence(records, gloves, league), charts))
        pitching = {record.player.id: side for record, side in zip(staff, sides, strict=True)}
        hand = {}
        for record, batting, glove in zip(records, fitting.batters(records, league), gloves, strict=True):
            player = record.player
            chance = Random(f"{league.year} {season.team.id} {player.id}")
            own = fitting.style(lively, _double_plays(record, league))
            cells = lay_out(batting, own, cards.BATTING, player.bats, chance) | grades.running(record, league)
            cells |= {cards.fielding_key(position): str(rating) for position, rating in glove.items()}
            if player.id in pitching:
                cells |= lay_out(pitching[player.id], style, cards.PITCHING, "", chance)
                cells |= grades.pitching(record, league)
            hand[player.id] = Card(cells, Origin.HOUSE)
        return hand

    def ratings(self, season: TeamSeason) -> dict[str, str]:
        return winning_rating(season.wins, season.losses)

    def on_base(
        self, batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Mapping[str, Chart]
    ) -> float:
        sides = (
            card_odds.of_card(*batter, cards.BATTING, charts),
            card_odds.of_card(*pitcher, cards.PITCHING, charts),
        )
        return sum(odds.get(kind, 0) for odds in sides for kind in card_odds.ON_BASE) / 2


def _pitches(record: Record) -> bool:
    line = record.pitching
    return record.player.is_pitcher or bool(line and (line.starts or line.outs >= FEWEST_OUTS))


def _defence(
    records: Sequence[Record], gloves: Sequence[Mapping[Position, int]], league: League
) -> fitting.Defence:
    """By innings in the field. Where there are no records it is the league's usual rating."""
    time = {position: Counter[int]() for position in FIELD}
    for record, glove in zip(records, gloves, strict=True):
        for line in record.fielding:
            if line.position in time:
                time[line.position][glove[line.position]] += line.outs or 27 * line.games
    usual = {round(grades.usual_fielding(league)): 1.0}
    return {
        position: {rating: outs / spent.total() for rating, outs in spent.items()} if spent.total() else usual
        for position, spent in time.items()
    }


def _double_plays(record: Record, league: League) -> float:
    """Against the league's. It is stretched, as the pitcher's side is the same for every batter."""
    everyone = league.batting
    usual = (everyone.double_plays or 0) / max(everyone.plate_appearances, 1) or talent.USUAL_DOUBLE_PLAYS
    return max(1 + 1.6 * (talent.double_plays(record, league) / usual - 1), 0.1)


MAKER: Maker = StratMaker()
