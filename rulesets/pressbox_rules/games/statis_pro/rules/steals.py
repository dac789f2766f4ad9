"""Stealing: one roll of the two d8, against the catcher's arm and then the runner's STL."""

from collections.abc import Sequence
from functools import lru_cache

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import (
    BASE_NAMES,
    FIRST,
    PLATE_APPEARANCES,
    SECOND,
    Fact,
    Mark,
    Play,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.computer.worth import Stakes, stakes
from pressbox_rules.games.statis_pro.computer import tactics
from pressbox_rules.games.statis_pro.rules import fielding
from pressbox_rules.games.statis_pro.rules.base_running import counts, odds_in_words, printed
from pressbox_rules.games.statis_pro.rules.built_in import AVERAGE_RATINGS
from pressbox_rules.games.statis_pro.rules.cards import CATCHER_ARM, STL
from pressbox_rules.games.statis_pro.rules.dice import roll_number, shifted, span
from pressbox_rules.games.statis_pro.rules.ratings import Rating, arm, known_arm, of_runner, runners_name
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

STEAL_TRIED = "steal tried"
STEALERS = {"1--": FIRST, "1-3": FIRST, "-2-": SECOND, "12-": SECOND}  # the one runner who can go
STEAL_LABELS = {base: f"Steal {BASE_NAMES[base + 1]}" for base in (FIRST, SECOND)}
TO_STEAL_THIRD = 6
CATCHER = Position.CATCHER


def _is_within(table: Table, chart: str, rating: Rating, number: int) -> bool:
    """In a chart with one range for each grade."""
    (column,) = table.charts[chart].form.columns
    grade = rating.read_if_it_matters(lambda grade: number in printed(table, chart, column, grade))
    if grade:
        return number in span(table.look_up(chart, column, grade))
    cells = [table.charts[chart].cell(column, word.text) for word in rating.scale.grades.words]
    within = number in span(cells[0].text)
    # That every grade agrees rests on the one that comes nearest to differing.
    nearest = (min if within else max)(cells, key=lambda cell: len(span(cell.text)))
    verdict = f"{column} for {'every' if within else 'no'} {rating.scale.name}"
    table.why.append(f"{number} is {verdict} ({nearest.origin})")
    return within


def steal_call(state: State, table: Table) -> Call | None:
    """Second or third, if it is open, once for each batter."""
    base = STEALERS.get(state.bases)
    if base is None or (STEAL_TRIED in state.marks and _has_tried(state, table.history)):
        return None
    speed = table.card(state.batting, state.player_on(base)).cells.get(STL.key)
    grade, odds, advice = speed or AVERAGE_RATINGS[STL.key], "", 0.0
    often = tactics.STEALS[grade] if table.advising else 0.0
    if table.explaining or often:
        catcher = known_arm(state, table, CATCHER)
        safe = table.charts["steals"].cells["safe", grade].text
        out = table.charts["throws"].cells["out", catcher or AVERAGE_RATINGS[CATCHER_ARM.key]].text
        safes, outs = _counts(base, safe, out)
        if table.explaining and speed and catcher:
            odds = odds_in_words(safes, outs)
        if often:
            # Of the times that he gets a jump.
            made_it = safes / (safes + outs or 1)
            there, caught = _gains(stakes(state), state.bases, state.outs)
            advice = often * (made_it * there + (1 - made_it) * caught > -tactics.STEALERS_LEEWAY)
    return Call("steal", STEAL_LABELS[base], state.batting, odds, advice)


@lru_cache(256)
def _counts(base: int, safe: str, out: str) -> tuple[int, int]:
    return counts(span(safe), span(out), TO_STEAL_THIRD * (base == SECOND))


@lru_cache(8192)
def _gains(at: Stakes, bases: str, outs: int) -> tuple[float, float]:
    """If he makes it, and if he is caught."""
    base = STEALERS[bases]
    caught = bases.replace(str(base), "-")
    there = f"{caught[:base]}{base + 1}{caught[base + 1 :]}"
    return tactics.gain(at, bases, outs, (there, 0, 0)), tactics.gain(at, bases, outs, (caught, 1, 0))


def _has_tried(state: State, history: Sequence[Fact]) -> bool:
    for fact in reversed(history):
        if isinstance(fact, Play) and fact.event in PLATE_APPEARANCES:
            break
        if isinstance(fact, Mark) and fact.key == STEAL_TRIED:
            return fact == _tried(state)
    return False


def _tried(state: State) -> Mark:
    return Mark(STEAL_TRIED, f"{state.half} {state.inning}")


def steal(state: State, table: Table, base: int, committed: bool = False) -> list[Fact]:
    """A runner who is `committed`, as on a missed hit and run, cannot hold."""
    name = state.player_on(base).surname
    number = roll_number(table, f"{name} goes for {BASE_NAMES[base + 1]}")
    if base == SECOND:
        table.why.append(
            f"Stealing third: {number} + {TO_STEAL_THIRD} = {number + TO_STEAL_THIRD} (rulebook)"
        )
        number = shifted(number, TO_STEAL_THIRD)
    thrown_out = not committed and _is_within(table, "throws", arm(state, table, CATCHER), number)
    if not thrown_out and _is_within(table, "steals", of_runner(state, table, base, STL), number):
        play = running.steal([base])
    elif thrown_out or committed:
        play = fielding.caught_stealing(base)
    else:
        play = announce("No jump", f"{runners_name(state, table, base)} stays at {BASE_NAMES[base]}.")
    return [_tried(state), play]
