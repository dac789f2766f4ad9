"""Stealing: one roll of the two d8, against the catcher's arm and then the runner's STL."""

from collections.abc import Sequence

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BASE_NAMES, FIRST, PLATE_APPEARANCES, SECOND, Fact, Mark, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.statis_pro.rules import fielding
from pressbox_rules.games.statis_pro.rules.cards import STL
from pressbox_rules.games.statis_pro.rules.dice import chart_range, count_rolls, roll_number, shifted, span
from pressbox_rules.games.statis_pro.rules.ratings import Rating, arm, of_runner, runners_name
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

STEAL_TRIED = "steal tried"
STEALERS = {"1--": FIRST, "1-3": FIRST, "-2-": SECOND, "12-": SECOND}  # the one runner who can go
IN_RANGE = {"throws": "catcher throws him out", "steals": "runner is safe"}  # by chart
TO_STEAL_THIRD = 6  # added to the roll


def steal_call(state: State, table: Table) -> Call | None:
    """Second or third may be stolen if it is open, once for each batter."""
    base = STEALERS.get(state.bases)
    if base is None or _has_tried(state, table.history):
        return None
    odds = _odds(state, table, base) if table.explaining else ""
    return Call("steal", f"Steal {BASE_NAMES[base + 1]}", state.batting, odds)


def _odds(state: State, table: Table, base: int) -> str:
    speed, catcher = of_runner(state, table, base, STL).known, arm(state, table, Position.CATCHER).known
    if not (speed and catcher):
        return ""
    safe, out = chart_range(table, "steals", "safe", speed), chart_range(table, "throws", "out", catcher)
    return count_rolls(safe, out, TO_STEAL_THIRD if base == SECOND else 0).words


def _tried(state: State) -> Mark:
    return Mark(STEAL_TRIED, f"{state.half} {state.inning}")


def _has_tried(state: State, history: Sequence[Fact]) -> bool:
    for fact in reversed(history):
        if isinstance(fact, Play) and fact.event in PLATE_APPEARANCES:
            break
        if isinstance(fact, Mark) and fact.key == STEAL_TRIED:
            return fact == _tried(state)
    return False


def steal(state: State, table: Table, committed: bool = False) -> list[Fact]:
    """A runner who is `committed`, as on a missed hit and run, cannot hold."""
    base = STEALERS[state.bases]
    number = roll_number(table, f"{state.player_on(base).surname} goes for {BASE_NAMES[base + 1]}")
    if base == SECOND:
        raised = number + TO_STEAL_THIRD
        table.why.append(f"Stealing third: {number} + {TO_STEAL_THIRD} = {raised} (rulebook)")
        number = shifted(number, TO_STEAL_THIRD)
    thrown_out = not committed and _is_within(table, "throws", arm(state, table, Position.CATCHER), number)
    if not thrown_out and _is_within(table, "steals", of_runner(state, table, base, STL), number):
        play = running.steal([base])
    elif thrown_out or committed:
        play = fielding.caught_stealing(base)
    else:
        play = announce("No jump", f"{runners_name(state, table, base)} stays at {BASE_NAMES[base]}.")
    return [_tried(state), play]


def _is_within(table: Table, chart: str, rating: Rating, number: int) -> bool:
    """Whether the number is in the player's range, in a chart that has one range for each grade."""
    (column,) = table.charts[chart].form.columns
    grade = rating.read_if_it_matters(lambda grade: number in chart_range(table, chart, column, grade))
    if grade:
        return number in span(table.look_up(chart, column, grade))
    cells = [table.charts[chart].cell(column, grade) for grade in rating.possible]
    within = number in span(cells[0].text)
    # Every grade agrees, so the origin cited is that of the range which comes nearest to differing.
    nearest = (min if within else max)(cells, key=lambda cell: len(span(cell.text)))
    table.why.append(f"{'Any' if within else 'No'} {IN_RANGE[chart]} on {number} ({nearest.origin})")
    return within
