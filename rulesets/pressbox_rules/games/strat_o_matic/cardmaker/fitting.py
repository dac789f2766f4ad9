"""What each side of a generated card must hold. The white die picks the batter's or the pitcher's."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import astuple

from pressbox_rules.baseball.stats import Batting, League, Pitching, Record
from pressbox_rules.baseball.teams import Position
from pressbox_rules.cardmaker import fitting, talent
from pressbox_rules.cardmaker.talent import NO_ONE, Rates
from pressbox_rules.games.strat_o_matic.rules import card_odds, cards
from pressbox_rules.games.strat_o_matic.rules.card_odds import ALL_WAYS, Odds
from pressbox_rules.table.charts import Chart

RESULTS = ("SINGLE", "DOUBLE", "TRIPLE", "HOMERUN", "WALK", "HBP", "strikeout")  # in the order of Rates
# An average pitcher's side, as a multiple of the league's rates. Batters differ more, so theirs hold more.
PITCHERS_PART = Rates(single=1.0, double=0.9, triple=0.6, home_run=0.8, walk=0.94, strikeout=0.92)
# What is left of a side after a batter's two fixed cells in row 12, or a pitcher's X chances.
BATTERS_ROOM, PITCHERS_ROOM = 1 - 2 / ALL_WAYS, 1 - sum(cards.X_WAYS.values()) / ALL_WAYS
# The singles that tiring adds, for each plate appearance of a league whose starters finished every game.
TIRED_SINGLES = 0.005
BAD_BUNTS = 0.2  # for each good one, less those that the bunt singles make up for

Defence = Mapping[Position, Mapping[int, float]]  # the share of the time that each rating is there


def _on_cards(rates: Rates, league: League, calls: fitting.Calls) -> Rates:
    """A real record includes the managers' calls and the hits off tired pitchers, which play adds again."""
    finished = min(league.pitching.complete_games / max(league.pitching.starts, 1), 1)
    swung = fitting.when_swinging(rates, league, calls, BAD_BUNTS)
    return swung.minus(Rates(single=TIRED_SINGLES * finished))


def average_sides(league: League) -> tuple[Rates, Rates]:
    """The average batter's, and the average pitcher's with his X chances."""
    both = _on_cards(talent.league_rates(league), league, fitting.batters_calls(league.batting, league))
    pitcher = both.times(PITCHERS_PART)
    return fitting.other_card(both, pitcher), pitcher


def batters(records: Sequence[Record], league: League) -> list[Rates]:
    lines, (_, pitcher) = [record.batting for record in records], average_sides(league)
    turns = [line.plate_appearances - line.sacrifices for line in lines]
    team = talent.batting_rates(Record(NO_ONE, Batting(*_sums(lines))), league)
    rates = fitting.adding_up([talent.batting_rates(record, league) for record in records], turns, team)
    swung = [
        _on_cards(own, league, fitting.batters_calls(line, league))
        for own, line in zip(rates, lines, strict=True)
    ]
    wanted = [fitting.other_card(own, pitcher) for own in swung]
    return fitting.balance(wanted, turns, BATTERS_ROOM)


def pitchers(records: Sequence[Record], league: League, fielded: Odds) -> list[Rates]:
    """A real record includes the fielders' work, so what their X chances give is left off the card."""
    lines, (batter, _) = [record.pitching or Pitching() for record in records], average_sides(league)
    turns = [line.batters for line in lines]
    team = talent.pitching_rates(Record(NO_ONE, pitching=Pitching(*_sums(lines))), league)
    rates = fitting.adding_up([talent.pitching_rates(record, league) for record in records], turns, team)
    correction, elsewhere, wanted = fitting.pitching_correction(league), batter.plus(as_rates(fielded)), []
    for own, line in zip(rates, lines, strict=True):
        swung = _on_cards(own.times(correction), league, fitting.pitchers_calls(line, league))
        side = fitting.other_card(swung, elsewhere)
        wanted.append(side._replace(walk=side.walk + side.hit_by_pitch, hit_by_pitch=0.0))  # he has no HBP
    return fitting.balance(wanted, turns, PITCHERS_ROOM)


def x_chances(defence: Defence, charts: Mapping[str, Chart]) -> Odds:
    """What they come to on the pitcher's side."""
    odds: Odds = {}
    for position, ratings in defence.items():
        for rating, share in ratings.items():
            ways = cards.X_WAYS[position] * share
            card_odds.add(odds, card_odds.of_x_chance(position, rating, charts), ways / ALL_WAYS)
    return odds


def as_rates(odds: Odds) -> Rates:
    return Rates(*(sum(odds[kind] for kind in odds if kind.rstrip("*") == word) for word in RESULTS))


def _sums(lines: Sequence[Batting | Pitching]) -> list[Any]:
    """A team's figures. One that was not kept for every player is not known."""
    return [None if None in column else sum(column) for column in zip(*map(astuple, lines), strict=True)]
