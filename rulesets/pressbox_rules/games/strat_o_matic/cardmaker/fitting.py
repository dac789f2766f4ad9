"""The sums behind generated cards: what each side must hold for the two together to give real rates."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import add, mul
from typing import Any

from msgspec.structs import astuple

from pressbox_rules.baseball.stats import Batting, League, Pitching, Record
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.games import strat_o_matic
from pressbox_rules.games.strat_o_matic.cardmaker import grades
from pressbox_rules.games.strat_o_matic.cardmaker.columns import Style
from pressbox_rules.games.strat_o_matic.computer import outlook
from pressbox_rules.games.strat_o_matic.rules import card_odds, cards
from pressbox_rules.games.strat_o_matic.rules.card_odds import ALL_WAYS, Odds
from pressbox_rules.table.charts import Chart

# The share of a league's results that pitchers' cards hold. Batters differ more in power, so they hold more.
PITCHERS_SHARE = Rates(0.5, 0.45, 0.3, 0.4, 0.47, 0.0, 0.46)
# What play adds to each plate appearance: tired pitchers' singles, intentional walks, bunts and rare plays.
ADDED = Rates(0.0006, 0.0, 0.0, 0.0, 0.0012, 0.0, 0.0)
# And, times a league's share of complete games, what comes of the computer's using more of its bench.
FROM_THE_BENCH = Rates(0.0015, 0.0, 0.0, 0.0, 0.0014, 0.0, -0.0016)
SACRIFICE_FLIES = 0.007  # of at-bats, which the scorer takes away where the league kept no such figure
COMPUTERS_SACRIFICES = 0.006  # for each plate appearance
RUNS_IN_PLAY = 0.98  # against `outlook.runs_an_inning`, with real batting orders and the computer's calls
X_SHARE = sum(cards.X_WAYS.values()) / ALL_WAYS
BATTERS_ROOM, PITCHERS_ROOM = 1 - 2 / ALL_WAYS, 1 - X_SHARE
NO_ONE = Player("", "")
CLOGGED, LIVELIEST = -1.2, 2.0
Defence = Mapping[Position, Mapping[int, float]]  # the share of the time that each rating is there


def batters(records: Sequence[Record], league: League) -> list[Rates]:
    lines = [record.batting for record in records]
    turns, team = [line.plate_appearances - line.sacrifices for line in lines], Batting(*_totals(lines))
    real = talent.batting_rates(Record(NO_ONE, team), league)
    rates = _adding_up([talent.batting_rates(record, league) for record in records], turns, real)
    wanted = [_the_rest(_on_cards(own, league), _pitchers_side(league)) for own in rates]
    return _fit(wanted, turns, BATTERS_ROOM)


def pitchers(records: Sequence[Record], league: League, x_chances: Odds) -> list[Rates]:
    """His real record includes his fielders' work, so what their X chances give is left off his card."""
    lines = [record.pitching or Pitching() for record in records]
    turns, batting = [line.batters for line in lines], talent.league_rates(league)
    team, everyone = (
        talent.pitching_rates(Record(NO_ONE, pitching=line), league)
        for line in (Pitching(*_totals(lines)), league.pitching)
    )
    # A league's pitchers also face other leagues' batters, and their batters faced may be an estimate.
    scales = [
        1 + _within(one / other - 1, 0.1) if other else 1
        for one, other in zip(batting, everyone, strict=True)
    ]
    shrunk = [talent.pitching_rates(record, league) for record in records]
    rates = [Rates(*map(mul, own, scales)) for own in _adding_up(shrunk, turns, team)]
    batters_side = _the_rest(_on_cards(batting, league), _pitchers_side(league))
    elsewhere = Rates(*map(add, batters_side, _rates(x_chances)))
    sides = [_the_rest(_on_cards(own, league), elsewhere) for own in rates]
    wanted = [side._replace(walk=side.walk + side.hit_by_pitch, hit_by_pitch=0.0) for side in sides]
    return _fit(wanted, turns, PITCHERS_ROOM)


def x_chances(defence: Defence, charts: Mapping[str, Chart]) -> Odds:
    """What they come to on the pitcher's side."""
    odds: Odds = {}
    for position, ratings in defence.items():
        for rating, share in ratings.items():
            ways = cards.X_WAYS[position] * share
            card_odds.add(odds, card_odds.of_x_chance(position, rating, charts), ways / ALL_WAYS)
    return odds


def style(liveliness: float, double_plays: float = 1.0, pitching: bool = False) -> Style:
    """Liveliness moves runners further on hits and outs. `double_plays` is against the league's."""

    def lean(usual: float, step: float) -> float:
        return max(usual + step * liveliness, 0.02)

    two_outs = min(lean(0.42, -0.17) * double_plays, 0.85)
    moved_up = min(lean(0.27, 0.17), 1 - two_outs)
    drawn_in = 0 if pitching else two_outs / 3
    grounders = {"A": two_outs - drawn_in, "A++": drawn_in, "B": 1 - two_outs - moved_up, "C": moved_up}
    flies = _shares({"A": lean(0.1, 0.1), "B": 0.55, "B?": 0.12, "C": lean(0.23, -0.1)})
    on_the_ground = 0.36 if pitching else 0.54  # his X chances are mostly grounders
    outs = {f"groundball {letter}": on_the_ground * share for letter, share in grounders.items()}
    outs |= {f"flyball {letter}": (0.86 - on_the_ground) * share for letter, share in flies.items()}
    return Style(
        _shares({"SINGLE**": lean(0.35, 0.35), "SINGLE": lean(0.3, -0.08), "SINGLE*": lean(0.35, -0.27)}),
        _shares({"DOUBLE***": lean(0.15, 0.35), "DOUBLE": 0.35, "DOUBLE**": lean(0.5, -0.35)}),
        outs | {"popout": 0.09, "foulout": 0.02, "lineout": 0.03},
    )


@lru_cache(maxsize=64)
def liveliness(league: League) -> float:
    """That at which the league's average cards score its real runs.

    It stands for all that the basic game has too little of: errors on throws, wild pitches, daring running.
    """
    if not (league.pitching.outs and league.pitching.runs):
        return 0.0
    real = 3 * league.pitching.runs / league.pitching.outs / RUNS_IN_PLAY
    usual, rates = grades.usual_fielding(league), _on_cards(talent.league_rates(league), league)
    ratings = {int(usual): 1 - usual % 1, int(usual) + 1: usual % 1}
    fielded = x_chances(dict.fromkeys(cards.X_WAYS, ratings), strat_o_matic.RULESET.charts)
    pitcher = [max(side - x, 0) for side, x in zip(_pitchers_side(league), _rates(fielded), strict=True)]
    batter = _the_rest(rates, _pitchers_side(league))

    def runs(lively: float) -> float:
        odds: Odds = {}
        card_odds.add(odds, fielded, 0.5)
        card_odds.add(odds, _odds(batter, style(lively), 1), 0.5)
        card_odds.add(odds, _odds(Rates(*pitcher), style(lively, pitching=True), PITCHERS_ROOM), 0.5)
        return outlook.runs_an_inning(odds)

    low, high = CLOGGED, 0.0
    if (at_high := runs(high)) < real:
        low, at_low, high = high, at_high, 1.0
        if (at_high := runs(high)) < real:
            low, at_low, high, at_high = high, at_high, LIVELIEST, runs(LIVELIEST)
    else:
        at_low = runs(low)
    return low + (high - low) * max(0, min((real - at_low) / max(at_high - at_low, 1e-9), 1))


def _totals(lines: Sequence[Batting | Pitching]) -> list[Any]:
    return [None if None in column else sum(column) for column in zip(*map(astuple, lines), strict=True)]


def _adding_up(rates: Sequence[Rates], turns: Sequence[int], real: Rates) -> list[Rates]:
    """Shrinking must not move the team's totals, as it would in a short season. Those shrunk put it right."""
    doubts = [max(1 - count / talent.WHOLE_SAMPLE, 0) ** 2 for count in turns]
    doubtful, steps = list(map(mul, doubts, turns)), []
    for column, due in zip(zip(*rates, strict=True), real, strict=False):
        short = due * sum(turns) - sum(map(mul, column, turns))
        steps.append(_within(short / max(sum(map(mul, column, doubtful)), 1e-9), 0.3))
    return [
        Rates(*[rate * (1 + doubt * step) for rate, step in zip(own, steps, strict=True)])
        for own, doubt in zip(rates, doubts, strict=True)
    ]


def _within(number: float, most: float) -> float:
    return max(-most, min(number, most))


def _the_rest(both: Rates, side: Rates) -> Rates:
    """What the other side must hold. The white die picks each half the time."""
    return Rates(*[2 * rate - held for rate, held in zip(both, side, strict=True)])


def _fit(wanted: Sequence[Sequence[float]], turns: Sequence[int], room: float) -> list[Rates]:
    """No card can hold less than nothing, or more than its room. Team-mates make up the difference.

    Each keeps his own on-base average, by his singles, so it is the kinds of hit that are traded.
    """
    reaching = [max(0, min(sum(side[:6]), room)) for side in wanted]
    sides = [[max(rate, 0) for rate in side] for side in wanted]

    def trim() -> None:
        for side, reached in zip(sides, reaching, strict=True):
            if (others := sum(side[1:6])) > reached:
                side[1:6] = [rate * reached / others for rate in side[1:6]]
            side[0], side[6] = max(reached - others, 0), min(side[6], room - reached)

    def balance(index: int) -> None:
        due, held = (
            sum(side[index] * n for side, n in zip(group, turns, strict=True)) for group in (wanted, sides)
        )
        for side in sides if held else ():
            side[index] *= max(0.25, min(due / held, 1.2))

    trim()
    for index in range(1, 7):
        balance(index)
    trim()
    balance(0)
    return [Rates(*side) for side in sides]


def _on_cards(rates: Rates, league: League) -> Rates:
    """Less what play adds. The computer swings where many leagues bunted, which thins all but the average."""
    bunted = league.batting.sacrifices / max(league.batting.plate_appearances, 1)
    thinned = Rates(*(rate * min((1 - bunted) / (1 - COMPUTERS_SACRIFICES), 1) for rate in rates))
    average = rates.hit / max(1 - rates.walk - rates.hit_by_pitch, 1e-9)
    average *= 1 - SACRIFICE_FLIES * (league.batting.sacrifice_flies is None)
    missing = average * (1 - thinned.walk - thinned.hit_by_pitch) - thinned.hit
    thinned = thinned._replace(single=thinned.single + missing)
    complete = min(league.pitching.complete_games / max(league.pitching.starts, 1), 1)
    every = zip(thinned, ADDED, FROM_THE_BENCH, strict=True)
    return Rates(*[rate - added - complete * bench for rate, added, bench in every])


@lru_cache(maxsize=64)
def _pitchers_side(league: League) -> Rates:
    """The average pitcher's, with his X chances."""
    rates = _on_cards(talent.league_rates(league), league)
    return Rates(*(2 * share * rate for share, rate in zip(PITCHERS_SHARE, rates, strict=True)))


def _rates(odds: Odds) -> Rates:
    words = ("SINGLE", "DOUBLE", "TRIPLE", "HOMERUN", "WALK", "HBP", "strikeout")
    return Rates(
        *(sum(chance for kind, chance in odds.items() if kind.rstrip("*") == word) for word in words)
    )


def _odds(side: Rates, mixes: Style, room: float) -> Odds:
    odds = {"TRIPLE": side.triple, "HOMERUN": side.home_run, "strikeout": side.strikeout}
    odds["WALK"] = side.walk + side.hit_by_pitch
    for mix, share in zip(mixes, (side.single, side.double, max(room - sum(side), 0)), strict=True):
        card_odds.add(odds, mix, share)
    return odds


def _shares(weights: dict[str, float]) -> dict[str, float]:
    return {kind: weight / sum(weights.values()) for kind, weight in weights.items()}
