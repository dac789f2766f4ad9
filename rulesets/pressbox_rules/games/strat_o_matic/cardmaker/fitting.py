"""What each side of a generated card must hold. The white die picks the batter's or the pitcher's."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import astuple

from pressbox_rules.baseball.stats import Batting, League, Pitching, Record
from pressbox_rules.baseball.teams import Position
from pressbox_rules.cardmaker import fitting, talent
from pressbox_rules.cardmaker.talent import NO_ONE, Rates
from pressbox_rules.games.strat_o_matic.cardmaker import platoon
from pressbox_rules.games.strat_o_matic.rules import card_odds, cards
from pressbox_rules.games.strat_o_matic.rules.card_odds import ALL_WAYS, Odds
from pressbox_rules.table.charts import Chart

RESULTS = ("SINGLE", "DOUBLE", "TRIPLE", "HOMERUN", "WALK", "HBP", "strikeout")  # in the order of Rates
# An average pitcher's side, as a multiple of the league's rates. Batters differ more, so theirs hold more.
PITCHERS_PART = Rates(single=1.0, double=0.9, triple=0.6, home_run=0.8, walk=0.94, strikeout=0.92)
# What is left of a side after a batter's two fixed cells in row 12, or a pitcher's X chances.
BATTERS_ROOM, PITCHERS_ROOM = 1 - 2 / ALL_WAYS, 1 - sum(cards.X_WAYS.values()) / ALL_WAYS
# The singles that tiring adds to each plate appearance, and the more if starters finished every game.
TIRED_SINGLES, WHEN_STARTERS_FINISH = 0.0012, 0.002
BAD_BUNTS = 0.0  # for each good one: the bunt singles of those who bunt most make up for their failures

Defence = Mapping[Position, Mapping[int, float]]  # the share of the time that each rating is there


def _on_cards(rates: Rates, league: League, calls: fitting.Calls) -> Rates:
    """A real record includes the managers' calls, which play adds again."""
    return fitting.when_swinging(rates, league, calls, BAD_BUNTS)


def _tired_singles(league: League) -> Rates:
    """What tiring adds to a pitcher's side. Only the advanced one leaves room, as the basic game has none."""
    finished = min(league.pitching.complete_games / max(league.pitching.starts, 1), 1)
    return Rates(single=2 * (TIRED_SINGLES + WHEN_STARTERS_FINISH * finished))


def average_sides(league: League) -> tuple[Rates, Rates]:
    """The average batter's, and the average pitcher's with his X chances."""
    both = _on_cards(talent.league_rates(league), league, fitting.batters_calls(league.batting, league))
    pitcher = both.times(PITCHERS_PART)
    return fitting.other_card(both, pitcher), pitcher


class Batters:
    """A team's. `rates` are what the two cards must give each of them."""

    def __init__(self, records: Sequence[Record], league: League) -> None:
        self.records, (_, self.pitcher) = records, average_sides(league)
        lines = [record.batting for record in records]
        self.turns = [line.plate_appearances - line.sacrifices for line in lines]
        team = talent.batting_rates(Record(NO_ONE, Batting(*_sums(lines))), league)
        rates = fitting.adding_up(
            [talent.batting_rates(record, league) for record in records], self.turns, team
        )
        self.rates = [
            _on_cards(own, league, fitting.batters_calls(line, league))
            for own, line in zip(rates, lines, strict=True)
        ]

    def grids(self, hand: str = cards.BASIC) -> list[Rates]:
        wanted = [
            platoon.batters_grid(own, self.pitcher, record.player.bats, hand)
            if hand
            else fitting.other_card(own, self.pitcher)
            for record, own in zip(self.records, self.rates, strict=True)
        ]
        return fitting.balance(wanted, self.turns, BATTERS_ROOM)


class Pitchers:
    """A team's. `rates` are what the two cards must give each of them."""

    def __init__(self, records: Sequence[Record], league: League) -> None:
        self.records, (self.batter, self.pitcher) = records, average_sides(league)
        lines = [record.pitching or Pitching() for record in records]
        self.turns = [line.batters for line in lines]
        team = talent.pitching_rates(Record(NO_ONE, pitching=Pitching(*_sums(lines))), league)
        rates = fitting.adding_up(
            [talent.pitching_rates(record, league) for record in records], self.turns, team
        )
        self.tired = _tired_singles(league)
        correction = fitting.pitching_correction(league)
        self.rates = [
            _on_cards(own.times(correction), league, fitting.pitchers_calls(line, league))
            for own, line in zip(rates, lines, strict=True)
        ]

    def grids(self, fielded: Odds, hand: str = cards.BASIC) -> list[Rates]:
        """A real record includes the fielders' work, so what their X chances give is left off the card."""
        elsewhere, wanted = self.batter.plus(as_rates(fielded)), []
        for record, own in zip(self.records, self.rates, strict=True):
            side = fitting.other_card(own, elsewhere)
            if hand:
                side = platoon.pitchers_grid(side, self.pitcher, record.player.throws, hand).minus(self.tired)
            # A pitcher's card has no HBP.
            wanted.append(side._replace(walk=side.walk + side.hit_by_pitch, hit_by_pitch=0.0))
        return fitting.balance(wanted, self.turns, PITCHERS_ROOM)


def x_chances(
    defence: Defence, charts: Mapping[str, Chart], errors: Mapping[Position, int] | None = None
) -> Odds:
    """What they come to on the pitcher's side: on the advanced one if each position's e number is given."""
    odds: Odds = {}
    for position, ratings in defence.items():
        for rating, share in ratings.items():
            if errors is None:
                chance = card_odds.of_x_chance(position, rating, charts)
            else:
                chance = card_odds.of_range_and_errors(position, rating, errors[position], charts)
            card_odds.add(odds, chance, cards.X_WAYS[position] * share / ALL_WAYS)
    return odds


def as_rates(odds: Odds) -> Rates:
    return Rates(*(sum(odds[kind] for kind in odds if kind.rstrip("*") == word) for word in RESULTS))


def _sums(lines: Sequence[Batting | Pitching]) -> list[Any]:
    """A team's figures. One that was not kept for every player is not known."""
    return [None if None in column else sum(column) for column in zip(*map(astuple, lines), strict=True)]
