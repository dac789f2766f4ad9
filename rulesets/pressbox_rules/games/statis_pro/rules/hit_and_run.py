"""Skipping the 2-12 Dice to Hit & Run: the two d8 alone, moved by the batter's rating."""

from collections.abc import Sequence

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import FIRST, SECOND, Ball, Event, Fact, Move
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.statis_pro.rules import fielding
from pressbox_rules.games.statis_pro.rules.cards import HIT_AND_RUN
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS, roll_number, share, shifted
from pressbox_rules.games.statis_pro.rules.fatigue import current_pb
from pressbox_rules.games.statis_pro.rules.ratings import arm, of_batter, pitcher_is_up
from pressbox_rules.games.statis_pro.rules.steals import steal
from pressbox_rules.table.asks import Call
from pressbox_rules.table.odds import percent
from pressbox_rules.table.table import Table

SHIFTS = {"HR 0": 6, "HR 1": 0, "HR 2": -4}  # added to the roll
RESULTS_UP_TO = {
    24: "single",
    28: "drive to left",
    31: "triple",
    33: "missed pitch",
    58: "grounder",
    63: "foul",
    67: "fly to LF",
    73: "fly to CF",
    77: "fly to RF",
    82: "lineout",
    88: "strikeout",
}
IN_THE_BOOKS_RANGES = frozenset(range(11, 89)) - {29, 30, 59, 60}  # a sum may fall between two, or outside
MOVES_THE_RUNNER = ("single", "drive to left", "triple", "grounder")
SMOTHERS_THE_DOUBLE = ("2-9", "2-8", "2-7")
RUNNING_BASES = ("1--", "1-3")
AFTER_A_FOUL = 2  # comes off the PB roll of the throw that follows


def _result(number: int, grade: str) -> str:
    number = shifted(number, SHIFTS[grade])
    return next(result for last, result in RESULTS_UP_TO.items() if number <= last)


def hit_and_run_call(state: State, table: Table) -> Call | None:
    if state.bases not in RUNNING_BASES or pitcher_is_up(state, table):
        return None
    odds = ""
    if table.explaining and (grade := of_batter(state, table, HIT_AND_RUN).known):
        moved = sum(_result(number, grade) in MOVES_THE_RUNNER for number in NUMBERS)
        odds = percent(share(moved), "works")
    return Call("hit-and-run", "Hit and run", state.batting, odds)


def hit_and_run(state: State, table: Table) -> Sequence[Fact]:
    """A foul makes no facts, and the batter must then swing away."""
    number = roll_number(table, f"Hit and run. {state.player_on(FIRST).surname} goes with the pitch")
    grade = of_batter(state, table, HIT_AND_RUN).read_if_it_matters(lambda grade: _result(number, grade))
    result, shift = _result(number, grade or "HR 1"), SHIFTS[grade or "HR 1"]
    origin = "rulebook" if number + shift in IN_THE_BOOKS_RANGES else "house"
    table.why.append(f"Hit and run, {number}{f' {shift:+}' if shift else ''}: {result} ({origin})")
    grounder = fielding.groundout(Position.SECOND_BASE, *plays.advances(state.occupied))
    match result:
        case "single":
            return [fielding.hit_to(state, 1, Position.CENTRE_FIELD, runners_take=2)]
        case "drive to left":
            if current_pb(state, table) in SMOTHERS_THE_DOUBLE:
                table.why.append("PB 2-7 or better makes it a groundout (rulebook)")
                return [grounder]
            return [fielding.hit_to(state, 2, Position.LEFT_FIELD, runners_take=3)]
        case "triple":
            return [fielding.hit_to(state, 3, Position.RIGHT_FIELD)]
        case "missed pitch":
            table.news = "Swing and a miss"
            return steal(state, table, committed=True)
        case "grounder":
            return [grounder]
        case "foul":
            return []
        case "lineout":
            return [fielding.catch_and_double_off(Position.PITCHER, Ball.LINE, FIRST)]
        case "strikeout":
            throw = running.throw(Position.CATCHER, SECOND)
            caught = Move(FIRST, SECOND, out=True, cause=Event.CAUGHT_STEALING, fielders=throw)
            return [replace(plays.strikeout(), moves=(plays.BATTER_OUT, caught))]
    by = Position.named(result.removeprefix("fly to "))
    if state.outs < 2 and arm(state, table, by).read() == "T5":
        return [fielding.catch_and_double_off(by, Ball.FLY, FIRST)]
    return [fielding.catch(by)]
