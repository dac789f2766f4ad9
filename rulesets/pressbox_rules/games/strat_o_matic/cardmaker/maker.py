"""Strat-O-Matic cards made from a season's statistics. They are Pressbox's, not the publisher's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from pressbox_rules.baseball.stats import League, Record, TeamSeason
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.fitting import with_walks_given
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.games.strat_o_matic.cardmaker import advanced_grades, fitting, grades, platoon, styles
from pressbox_rules.games.strat_o_matic.cardmaker.columns import lay_out
from pressbox_rules.games.strat_o_matic.rules import card_odds, cards, grids
from pressbox_rules.games.strat_o_matic.rules.cards import BASIC, HANDS
from pressbox_rules.games.strat_o_matic.rules.rating_forms import NORMAL, WEAK, power_key, range_key
from pressbox_rules.table.cards import Card, Hand, Origin
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.maker import Maker

FEWEST_OUTS = 15  # a fielder who pitched less is left to the out-of-role card
DOUBLE_PLAY_STRETCH = 1.6  # as the pitcher's side has the same double plays for every batter
FEWEST_DOUBLE_PLAYS = 0.1  # times the league's

Ratings = Mapping[Position, int]


class StratMaker:
    def cards(self, season: TeamSeason, charts: Mapping[str, Chart]) -> Hand:
        league, records = season.league, season.records
        leans = dict.fromkeys(HANDS, styles.advanced(charts, league)) | {BASIC: styles.basic(charts, league)}
        gloves = [grades.fielding(record, league) for record in records]
        ranges = [
            advanced_grades.ranges(one, league, glove) for one, glove in zip(records, gloves, strict=True)
        ]
        pitching = _pitching_grids(season, gloves, ranges, charts)
        batters = fitting.Batters(records, league)
        batting = {hand: batters.grids(hand) for hand in (BASIC, *HANDS)}
        made = {}
        for at, record in enumerate(records):
            player, double_plays = record.player, _double_plays(record, league)
            chance = Random(f"{league.year} {season.team.id} {player.id}")
            cells = _ratings(record, league, gloves[at], ranges[at])
            power = WEAK if platoon.is_weak(batters.rates[at], batters.pitcher) else NORMAL
            cells |= {power_key(hand): power for hand in HANDS}
            # A pitcher bats too seldom to need more than the basic side.
            for hand in (BASIC,) if talent.only_pitched(record) else (BASIC, *HANDS):
                style = styles.style(leans[hand], double_plays)
                cells |= lay_out(batting[hand][at], style, cards.BATTING, player.bats, chance, hand)
            for hand, odds in pitching.get(player.id, {}).items():
                cells |= lay_out(
                    odds, styles.style(leans[hand], pitching=True), cards.PITCHING, hand, chance, hand
                )
            made[player.id] = Card(cells, Origin.HOUSE)
        return made

    def ratings(self, season: TeamSeason) -> dict[str, str]:
        return grades.winning(season.wins, season.losses)

    def on_base(
        self, batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Mapping[str, Chart]
    ) -> float:
        """On the advanced side, where a card has it."""
        throws = pitcher[0].throws or "R"
        bats = grids.OTHER_HAND[throws] if batter[0].bats == "S" else batter[0].bats or "R"
        sides = [
            card_odds.of_card(*who, columns, charts, hand if grids.has_advanced(who[1], columns) else BASIC)
            for who, columns, hand in ((batter, cards.BATTING, throws), (pitcher, cards.PITCHING, bats))
        ]
        swung = sum(odds.get(kind, 0) for odds in sides for kind in card_odds.ON_BASE) / 2
        return with_walks_given(swung, batter[0])


def _ratings(record: Record, league: League, glove: Ratings, ranges: Ratings) -> dict[str, str]:
    cells = grades.running(record, league)
    cells |= {cards.fielding_key(position): str(rating) for position, rating in glove.items()}
    cells |= {
        range_key(position): str(rating) for position, rating in ranges.items() if rating != glove[position]
    }
    cells |= advanced_grades.at_bat(record, league, cells["stealing"])
    cells |= advanced_grades.in_the_field(record, league)
    cells |= cards.assumed_hands(record.player)
    if _pitches(record):
        cells |= grades.pitching(record, league)
        cells |= advanced_grades.on_the_mound(record, cells["pow"])
    return cells


def _pitching_grids(
    season: TeamSeason, gloves: Sequence[Ratings], ranges: Sequence[Ratings], charts: Mapping[str, Chart]
) -> dict[str, dict[str, Rates]]:
    """By player, and then by hand."""
    staff = fitting.Pitchers([record for record in season.records if _pitches(record)], season.league)
    defence = _defence(season.records, gloves, round(grades.usual_fielding(season.league)))
    reaching = _defence(season.records, ranges, card_odds.AVERAGE_FIELDER)
    ranged = fitting.x_chances(reaching, charts, errors=dict.fromkeys(FIELD, 0))  # only the hits matter here
    fielded = {BASIC: fitting.x_chances(defence, charts)} | dict.fromkeys(HANDS, ranged)
    by_hand = {hand: staff.grids(odds, hand) for hand, odds in fielded.items()}
    return {
        record.player.id: {hand: rates[at] for hand, rates in by_hand.items()}
        for at, record in enumerate(staff.records)
    }


def _pitches(record: Record) -> bool:
    line = record.pitching
    return record.player.is_pitcher or bool(line and (line.starts or line.outs >= FEWEST_OUTS))


def _defence(records: Sequence[Record], gloves: Sequence[Ratings], usual: int) -> fitting.Defence:
    """The ratings at each position, by innings in the field, or else the league's usual one."""
    time = {position: Counter[int]() for position in FIELD}
    for record, glove in zip(records, gloves, strict=True):
        for line in record.fielding:
            if line.position in time:
                time[line.position][glove[line.position]] += line.outs or talent.OUTS_A_GAME * line.games
    return {
        position: {rating: outs / spent.total() for rating, outs in spent.items()}
        if spent.total()
        else {usual: 1.0}
        for position, spent in time.items()
    }


def _double_plays(record: Record, league: League) -> float:
    """His side's, as a multiple of the league's."""
    own = talent.double_plays(record, league) / talent.league_double_plays(league)
    return max(1 + DOUBLE_PLAY_STRETCH * (own - 1), FEWEST_DOUBLE_PLAYS)


MAKER: Maker = StratMaker()
