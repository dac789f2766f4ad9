"""Clutch batting (BD), clutch defence (CD) and the catcher's table (CD-C)."""

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import BASE_NAMES, FIRST, THIRD, Ball, Event, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import OUTFIELD, Position
from pressbox_rules.computer.choices import choose_play
from pressbox_rules.games.statis_pro.rules import fielding, ratings
from pressbox_rules.games.statis_pro.rules.card_lookup import read_result
from pressbox_rules.games.statis_pro.rules.cards import CLUTCH_BATTING
from pressbox_rules.games.statis_pro.rules.dice import NO_RANGE
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

CLUTCH_HITS = {"2B": 2, "3B": 3, "HR": 4}
# By the two d6, lower first. Any 5 or 9 is the centre fielder's.
TESTED = {
    (1, 5): Position.LEFT_FIELD,
    (2, 4): Position.RIGHT_FIELD,
    (3, 3): Position.PITCHER,
    (1, 6): Position.FIRST_BASE,
    (2, 5): Position.SECOND_BASE,
    (3, 4): Position.THIRD_BASE,
    (4, 4): Position.CATCHER,
    (2, 6): Position.SHORTSTOP,
    (3, 5): Position.SHORTSTOP,
}


def batting(state: State, table: Table, number: int) -> Play:
    result = read_result(table, state.batting, state.batter, CLUTCH_BATTING, number)
    if result in CLUTCH_HITS:
        return plays.hit(state, CLUTCH_HITS[result], runners_take=3)
    return announce("Long foul", f"{state.batter.surname} just misses, and bats again.")


def tested(d6s: tuple[int, int]) -> Position:
    return TESTED.get((min(d6s), max(d6s)), Position.CENTRE_FIELD)


def defence(state: State, table: Table, by: Position, number: int) -> Play:
    if by is Position.CATCHER:
        table.why.append("The catcher uses his CD-C table (house)")
        return catcher(state, table, number)
    match _band(state, table, by, number):
        case "two out":
            return fielding.catch_and_double_off(by, Ball.LINE, state.occupied[0])
        case "one out":
            return fielding.catch(by) if by in OUTFIELD else _grounder(state, table, by)
        case "single":
            return fielding.hit_to(state, 1, by, runners_take=2, note=_gets_past(state, by))
    return fielding.hit_to(state, 2, by, runners_take=3, note=_gets_past(state, by))


def _band(state: State, table: Table, by: Position, number: int) -> str | None:
    """The column of the fielder's chart whose range holds the number. None is past them all."""
    chart, prefix = ("catcher", "") if by is Position.CATCHER else ("clutch-defence", f"{by.short} ")
    columns, rating = table.charts[chart].form.columns, ratings.clutch(state, table, by)

    def reaches(end: str) -> bool:
        return end != NO_RANGE and number <= int(end.removeprefix("to "))

    def unasked(grade: str) -> str | None:
        """The band for that grade. If a cell would have to be asked for, it is unlike any other grade's."""
        for column in columns:
            cell = table.peek(chart, column, prefix + grade)
            if cell is None or reaches(cell.text):
                return column if cell else grade
        return None

    grade = rating.read_if_it_matters(unasked)
    if grade is None:
        table.why.append(f"{number} comes to the same for every CD")
    row = prefix + (grade or rating.possible[0])
    return next((column for column in columns if reaches(table.look_up(chart, column, row))), None)


def _gets_past(state: State, by: Position) -> str:
    return f"It was just beyond {running.fielder(state, by).surname}."


def _grounder(state: State, table: Table, by: Position) -> Play:
    """He may turn two with a man on first, or throw out a lead runner who is not forced."""
    if state.outs == 2:
        return fielding.groundout(by)
    lead, options = state.occupied[0], {}
    if FIRST in state.occupied:
        scores = "; the run scores" if state.outs == 0 and lead == THIRD else ""
        options[f"Turn the double play{scores}"] = fielding.double_play(state, by)
    if not state.is_forced(lead):
        label = f"Get {state.player_on(lead).surname} at {BASE_NAMES[lead + 1]}"
        options[label] = fielding.runner_thrown_out(state, by, lead)
    text = f"{running.fielder(state, by).surname} smothers a grounder. Where does he throw?"
    return choose_play(state, table, state.fielding, text, options)


def catcher(state: State, table: Table, number: int) -> Play:
    by = Position.CATCHER
    match _band(state, table, by, number):
        case "foul out":
            return fielding.catch(by)
        case "passed ball":
            return running.all_move_up(state, Event.PASSED_BALL)
        case "infield single":
            return fielding.hit_to(state, 1, by, note="It dies in front of the plate.")
    table.why.append("Lead runner out: on a roller, the batter safe (house)")
    return fielding.runner_thrown_out(state, by, state.occupied[0])
