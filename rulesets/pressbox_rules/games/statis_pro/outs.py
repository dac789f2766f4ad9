"""An Out on a card: the d20 says where the ball went and who moves (20-sided die)."""

from functools import cache

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import FIRST, THIRD, Ball, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.statis_pro import errors, fielding
from pressbox_rules.games.statis_pro.cards import CHT, OBR, PITCHER_AT_BAT
from pressbox_rules.games.statis_pro.chart_forms import OUT_COLUMNS
from pressbox_rules.games.statis_pro.dice import Throw
from pressbox_rules.games.statis_pro.digest import digest_of
from pressbox_rules.games.statis_pro.ratings import of_batter, throws_left
from pressbox_rules.games.statis_pro.reading import bats_as_pitcher
from pressbox_rules.table.table import Table

BEATEN_BY_SPEED = (2, 3, 4)


def out(state: State, table: Table, throw: Throw) -> Play:
    if throw.d20 in errors.POSSIBLE:
        return errors.check_out(state, table)
    if throw.d20 == 20:
        table.why.append("d20 20 with the bases empty: F8 (rulebook)")
        return fielding.catch(Position.CENTRE_FIELD)
    code = table.look_up("out", _column(state, table, throw.d20), throw.d20)
    if table.explaining and "?" in code:
        table.why.append(f"The first d6, {throw.d6s[0]}, names the fielder (house)")
    kind, by = _decoded(code, throw.d6s[0])
    match kind:
        case "G" if FIRST in state.occupied:
            return _double_play_ball(state, table, by, throw.d20)
        case "Gx" if FIRST in state.occupied:
            return fielding.runner_thrown_out(state, by, plays.forced(state)[0])
        case "G" | "Gx":
            return fielding.groundout(by)
        case "GA":
            return fielding.groundout(by, *plays.advances(state.occupied))
        case "FD" if THIRD in state.occupied:
            return fielding.catch(by, *plays.advances([THIRD]))
        case "L":
            return fielding.catch_and_double_off(by, Ball.LINE)
    return fielding.catch(by)


@cache
def _decoded(code: str, d6: int) -> tuple[str, Position]:
    """`G?A` is `GA` and the fielder."""
    digit = code.strip("FDGLxA")
    return code.replace(digit, ""), Position(d6 if digit == "?" else int(digit))


def _column(state: State, table: Table, d20: int) -> str:
    """A switch hitter bats from the side away from the pitcher's arm."""
    if not table.explaining and (known := digest_of(table, state.batting, state.batter).cht) in OUT_COLUMNS:
        return known
    if bats_as_pitcher(table.card(state.batting, state.batter), state.batter):
        return PITCHER_AT_BAT
    rating = of_batter(state, table, CHT)
    if rating.known is None or rating.known.startswith("S"):
        cells = {table.peek("out", column, d20) for column in OUT_COLUMNS if column != PITCHER_AT_BAT}
        if len(cells) == 1 and None not in cells:
            return "RN"
    cht = rating.read()
    return ("R" if throws_left(state, table) else "L") + cht[1] if cht.startswith("S") else cht


def _double_play_ball(state: State, table: Table, by: Position, d20: int) -> Play:
    if state.outs < 2 and d20 in BEATEN_BY_SPEED and of_batter(state, table, OBR).read() == "A":
        table.why.append("OBR A beats the relay on a d20 of 2 to 4 (rulebook)")
        return fielding.runner_thrown_out(state, by, FIRST)
    return fielding.double_play(state, by)
