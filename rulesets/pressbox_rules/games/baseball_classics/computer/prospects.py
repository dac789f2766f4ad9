"""What each play would gain the team at bat, in runs. An unknown rating is yellow, and a row a stand-in's.

A swing's or a bunt's endings come from running the rules, for average players in a level game with no errors.
A runner's chance is the one that the rules show a player, with errors at a yellow team's rate.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from operator import mul, sub
from typing import Any, NamedTuple

from msgspec.structs import replace

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BATTER, REMEMBERED_PLAYS, Event, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.computer.outcomes import ANYONE, outcomes, sample_state
from pressbox_rules.computer.worth import Ending, Stakes, ending, gain, rough_stakes
from pressbox_rules.games.baseball_classics.rules import (
    at_bat,
    bunts,
    card_odds,
    chances,
    extra_bases,
    options,
    ratings,
    results,
    steals,
)
from pressbox_rules.games.baseball_classics.rules.card_odds import NAMES, Charts
from pressbox_rules.games.baseball_classics.rules.cards import AVERAGE, LOWERED, RED, ROWS, YELLOW
from pressbox_rules.games.baseball_classics.rules.chart_forms import OVERTHROWN_TO, SAFE_ON
from pressbox_rules.games.baseball_classics.rules.dice import Throw
from pressbox_rules.games.baseball_classics.rules.extra_bases import Race
from pressbox_rules.games.baseball_classics.rules.orders import (
    FRESH_COUNT,
    NO_ORDERS,
    Bases,
    Count,
    Orders,
    Plan,
)
from pressbox_rules.table.caches import for_the_latest, remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.scout import Scout
from pressbox_rules.table.table import NO_CARD, Table

WORTH_SENDING = 0.01  # runs
RULES_WEIGHED = frozenset({options.CONTACT_PLAY, options.EXTRA_BASES, options.SHOWDOWN})
ANY_PITCHER = Player("", "", positions=(Position.PITCHER,))
Shares = tuple[float, ...]  # the chance of each plain result, in the order of `NAMES`
Endings = Mapping[Ending, float]  # the chance of each


class Situation(NamedTuple):
    """All that a play's gain takes from the state of the game."""

    at: Stakes
    bases: str
    outs: int


@for_the_latest
def situation(state: State) -> Situation:
    return Situation(rough_stakes(state), state.bases, state.outs)


def colour(state: State, table: Table, base: int, skill: str) -> str:
    return ratings.known(state, table, base, skill) or YELLOW


def _gain(now: Situation, play: Play) -> float:
    return gain(*now, ending(play, now.bases, now.outs))


def _mean_gain(now: Situation, endings: Endings) -> float:
    return sum(chance * gain(*now, end) for end, chance in endings.items())


class Reader:
    """Each card's odds under one set of charts, worked out once."""

    def __init__(self, charts: Charts) -> None:
        def batting(card: Card, is_pitcher: bool, throws: str) -> Shares:
            player = ANY_PITCHER if is_pitcher else ANYONE
            return tuple(card_odds.batting(player, card, charts, throws).values())

        def pitching(card: Card, is_pitcher: bool, hole: bool = False) -> Shares:
            player = ANY_PITCHER if is_pitcher else ANYONE
            return tuple(card_odds.pitching(player, card, charts, hole).values())

        self.batting = remembered(batting)
        self.pitching: Callable[..., Shares] = remembered(pitching)
        self.plunked = card_odds.hit_by_pitch(charts)


reader = for_the_latest(Reader)


def swing_gain(state: State, table: Table, orders: Orders = NO_ORDERS, count: Count = FRESH_COUNT) -> float:
    """For this batter against this pitcher."""
    read, hole = reader(table.charts), bool(at_bat.hole(state, table, orders, count))
    batter = read.batting(table.card(state.batting, state.batter), state.batter.is_pitcher, "")
    pitcher = read.pitching(table.card(state.fielding, state.pitcher), state.pitcher.is_pitcher, hole)
    # Holding a runner changes only the pitcher's odds.
    gains = _result_gains(table.charts, table.rules, situation(state), replace(orders, held=0))
    if options.SHOWDOWN in table.rules:
        gains = [gains[NAMES.index(at_bat.showdown_change(result, orders, count)[0])] for result in NAMES]
    return _from_card(gains, batter) + _from_card(gains, pitcher)


def hole_gain(state: State, table: Table) -> float:
    """What the swing gains when the infield is out of place."""
    card, pitching = table.card(state.fielding, state.pitcher), reader(table.charts).pitching
    holed, usual = (pitching(card, state.pitcher.is_pitcher, hole) for hole in (True, False))
    return _from_card(
        _result_gains(table.charts, table.rules, situation(state), NO_ORDERS), map(sub, holed, usual)
    )


def _from_card(gains: list[float], shares: Iterable[float]) -> float:
    """Each of the two cards is read half the time."""
    return float(sum(map(mul, gains, shares))) / 2


@remembered
def _result_gains(charts: Charts, rules: frozenset[str], now: Situation, orders: Orders) -> list[float]:
    endings = result_endings(charts, rules & RULES_WEIGHED, now.bases, now.outs, orders)
    return [_mean_gain(now, endings[result]) for result in NAMES]


class _Coach(Scout):
    """Sends the lead runner when that pays. The others hold, which keeps the rolls to be tried few."""

    def choice(self, state: State, table: Table, topic: Any) -> int:
        name, *details = topic
        return int(name == "send" and worth_sending(state, table, *details))


@remembered
def result_endings(
    charts: Charts, rules: frozenset[str], bases: str, outs: int, orders: Orders
) -> dict[str, Endings]:
    """For each plain result."""
    state = sample_state(bases, outs)

    def endings(result: str) -> Endings:
        def play(table: Table) -> Ending:
            table.begin_turn(state, _Coach())
            return ending(results.play_for(result, state, table, orders, Throw(row=0)), bases, outs)

        return outcomes(play, charts, Card(AVERAGE), rules)

    return {result: endings(result) for result in NAMES}


def bunt_gain(state: State, table: Table, kind: Plan) -> float:
    """What average cards would gain by a swing is added, so that this compares fairly with `swing_gain`."""
    now, read = situation(state), reader(table.charts)
    endings = _bunt_endings(table.charts, now.bases, now.outs, colour(state, table, BATTER, "bunt"), kind)
    gains = _result_gains(table.charts, table.rules, now, NO_ORDERS)
    average_cards = read.batting(NO_CARD, False, ""), read.pitching(NO_CARD, True)
    return _mean_gain(now, endings) + sum(_from_card(gains, card) for card in average_cards)


@remembered
def _bunt_endings(charts: Charts, bases: str, outs: int, bunter: str, kind: Plan) -> Endings:
    """Those of a fair bunt, since a foul costs nothing until the third."""

    def bunt(table: Table) -> Ending | None:
        *_, play = bunts.attempt(sample_state(bases, outs), table, Orders(kind), FRESH_COUNT)
        return ending(play, bases, outs) if isinstance(play, Play) and play.bunt else None

    fair = {end: chance for end, chance in outcomes(bunt, charts, Card({"bunt": bunter})).items() if end}
    return {end: chance / sum(fair.values()) for end, chance in fair.items()}


@remembered
def _safe(
    charts: Charts, rules: frozenset[str], chart: str, column: str, words: tuple[str, ...], catcher: str
) -> float:
    """The chance of one of these words, or of a bad throw. `catcher` is his rating if the throw is his."""

    def rows(chart: str, column: str, words: tuple[str, ...]) -> tuple[int, ...]:
        return tuple(int(row) for row in ROWS if charts[chart].cell(column, row).text in words)

    errors = rows("errors", YELLOW, ("error",)) if options.TEAM_FIELDING in rules else ()
    overthrown_to = OVERTHROWN_TO[catcher] if catcher and options.OVERTHROWS in rules else 0
    return float(chances.chance(rows(chart, column, words), errors, overthrown_to))


@remembered
def event_chance(charts: Charts, runner: str, event: str) -> float:
    """How often the simulator has that event, with a runner of that Steal rating."""
    ways = card_odds.actions(charts, runner)
    return ways[event] / ways.total()


@remembered
def _steal_chance(
    charts: Charts, rules: frozenset[str], runner: str, base: int, catcher: str, slowed: bool
) -> float:
    """Unless he has been slowed already, the simulator may yet call a pitchout."""

    def on(column: str) -> float:
        return 0.0 if column == RED else _safe(charts, rules, "stealing", column, SAFE_ON[base], catcher)

    pitchout = float(slowed)
    if not slowed and options.PLAY_ACTION in rules and options.SHOWDOWN not in rules:
        pitchout = event_chance(charts, runner, "pitchout")
    return (1 - pitchout) * on(runner) + pitchout * on(LOWERED[runner])


@lru_cache(REMEMBERED_PLAYS)
def _safe_or_caught(now: Situation, group: Bases, base: int) -> tuple[float, float]:
    return _gain(now, running.steal(group)), _gain(now, running.steal(group, caught=base))


def throw_gains(state: State, table: Table, group: Bases, slowed: bool = False) -> list[float]:
    """What a steal gains with the throw made for each of its runners. The defence takes the least."""
    catcher, gains = ratings.known_glove(state, table, Position.CATCHER) or YELLOW, []
    for base in group:
        runner = colour(state, table, base, "steal")
        safe = _steal_chance(table.charts, table.rules, runner, base, catcher, slowed)
        stolen, caught = _safe_or_caught(situation(state), group, base)
        gains.append(safe * stolen + (1 - safe) * caught)
    return gains


def steal_gains(state: State, table: Table, slowed: bool = False) -> dict[Bases, float]:
    """For each group of runners who could go."""
    return {group: min(throw_gains(state, table, group, slowed)) for group in steals.groups(state, table)}


def pickoff_gain(state: State, table: Table, base: int) -> float:
    wild = _safe(
        table.charts, table.rules, "errors", YELLOW, (), ""
    )  # with no words, only a bad throw counts
    now, moved_up = situation(state), running.all_move_up(state, Event.PICKOFF)
    return steals.PICKOFF_CHANCE * _gain(now, running.pickoff(base)) + wild * _gain(now, moved_up)


def _race_gain(state: State, table: Table, race: Race, followed: bool) -> float:
    """With `followed`, each runner behind him then tries too if that pays."""

    def after(play: Play) -> float:
        trailing = extra_bases.follower(state, play, race.start) if followed else None
        held = _gain(situation(state), play)
        return max(held, _race_gain(state, table, trailing, followed)) if trailing else held

    safe_on = extra_bases.safe_on(state, race.play)
    safe = _safe(table.charts, table.rules, "running", race.colour or YELLOW, safe_on, "")
    made, caught = (running.with_extra_base(race.play, race.start, out) for out in (False, True))
    return safe * after(made) + (1 - safe) * after(caught)


def worth_sending(state: State, table: Table, race: Race) -> bool:
    held = _gain(situation(state), race.play)
    return _race_gain(state, table, race, followed=False) > held + WORTH_SENDING


def worth_conceding(state: State, table: Table, race: Race) -> bool:
    """Whether the throw would give up more, to the runners behind him, than it might save."""
    conceded = running.with_extra_base(race.play, race.start)
    return _gain(situation(state), conceded) < _race_gain(state, table, race, followed=True)
