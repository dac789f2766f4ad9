"""Team fielding (pages 30 to 35): the team's rating, error checks and bases on errors."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BATTER, HOME, Event, Misplay, Move, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.games.baseball_classics.rules import dice, ratings
from pressbox_rules.games.baseball_classics.rules.cards import COLOURS
from pressbox_rules.games.baseball_classics.rules.dice import Throw
from pressbox_rules.games.baseball_classics.rules.options import TEAM_FIELDING
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.table import Table

POINTS = {colour: points for points, colour in enumerate(COLOURS, 1)}
TRICKY_PAIRS = (2, 3, 11, 12)
# The book's errors are the team's. A scoresheet needs a position, so the odd die names one.
BLAMED = {"infield": (1, 3, 4, 5, 6, 6), "outfield": (7, 7, 8, 8, 9, 9)}


class Error(NamedTuple):
    bases: int
    by: Position


def known_points(state: State, table: Table) -> int | None:
    """From the nine in the field now, so every substitution counts at once."""
    total = 0
    for position in FIELD:
        if not (colour := ratings.known_glove(state, table, position)):
            return None
        total += POINTS[colour]
    return total


def known_colour(state: State, table: Table) -> str | None:
    points = known_points(state, table)
    cell = table.peek("team-fielding", "rating", points) if points else None
    return cell.text if cell else None


def _read_colour(state: State, table: Table) -> str:
    points = sum(POINTS[ratings.read_glove(state, table, position)] for position in FIELD)
    return table.look_up("team-fielding", "rating", points)


def _look_up(state: State, table: Table, chart: str, row: int, column: str = "{}") -> str:
    colour = known_colour(state, table)
    if colour and chart == "errors" and table.explaining:
        _read_colour(state, table)  # to cite the team's rating
    return ratings.look_up(table, chart, row, colour, lambda: _read_colour(state, table), column)


@remembered
def _is_clean_for_all(errors: Chart, row: int) -> bool:
    return all(errors.cell(colour, str(row)).text == "clean" for colour in COLOURS)


def check(
    state: State, table: Table, throw: Throw, where: str = "infield", by: Position | None = None
) -> Error | None:
    """Page 33: only a pair of 2, 3, 11 or 12 on the play's own roll can lead to an error."""
    if throw.pair not in TRICKY_PAIRS or TEAM_FIELDING not in table.rules:
        return None
    row = dice.three(table, f"The matching dice make {throw.pair}: check for an error").row
    if not table.explaining and _is_clean_for_all(table.charts["errors"], row):
        return None  # which saves adding up the team's rating
    if _look_up(state, table, "errors", row) == "clean":
        return None
    bases = error_bases(state, table, where)
    if by is None:
        by = Position(BLAMED[where][throw.odd - 1])
        table.why.append(f"A {throw.odd} on the odd-colored die: the error is at {by.words} (house)")
    return Error(bases, by)


def error_bases(state: State, table: Table, where: str) -> int:
    """Without team fielding, which leaves only an overthrow, the column is the catcher's own."""
    table.news = "Error"
    row, column = dice.three(table, "Error! See how many bases it costs").row, f"{{}} {where}"
    if TEAM_FIELDING in table.rules:
        cell = _look_up(state, table, "error-bases", row, column)
    else:
        colour = ratings.known_glove(state, table, Position.CATCHER)
        ask = partial(ratings.read_glove, state, table, Position.CATCHER)
        cell = ratings.look_up(table, "error-bases", row, colour, ask, column)
    return int(cell.split()[0])


def on_a_throw(
    state: State, table: Table, throw: Throw, made: Play, start: int, safe: bool, by: Position | None = None
) -> Play | None:
    """The play if the throw for the runner from `start` is botched. `made` has him arriving safely."""
    if safe and (running.wins_the_game(state, made) or not running.standing(state, made)):
        return None  # an error could change nothing
    error = check(state, table, throw, by=by)
    if error is None:
        return None
    if safe:
        return running.with_error(state, made, error.bases, error.by, throwing=True)
    # He was beaten, so the base he was trying for is the error's first.
    moves = {move.start: move for move in made.moves}
    moves[start] = replace(moves[start], errors=(*moves[start].errors, Misplay(error.by, cost_out=True)))
    if error.bases > 1:
        for base, end in running.standing(state, made).items():
            move = moves.get(base) or Move(base, base, cause=Event.ERROR)
            cause = Event.ERROR if BATTER in moves and not move.errors else move.cause
            moves[base] = replace(move, end=min(end + error.bases - 1, HOME), cause=cause)
    return replace(made, moves=tuple(moves.values()), note="The throw beat him, but it was not held.")
