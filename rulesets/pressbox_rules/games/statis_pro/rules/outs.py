"""An Out on a card: the d20 says where the ball went and who moves (20-sided die)."""

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import FIRST, THIRD, Ball, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.statis_pro.rules import errors, fielding
from pressbox_rules.games.statis_pro.rules.card_lookup import bats_as_pitcher
from pressbox_rules.games.statis_pro.rules.cards import CHT, OBR, PITCHER_AT_BAT
from pressbox_rules.games.statis_pro.rules.chart_forms import OUT_COLUMNS
from pressbox_rules.games.statis_pro.rules.dice import Throw
from pressbox_rules.games.statis_pro.rules.ratings import of_batter, throws_left
from pressbox_rules.table.table import Table

BEATEN_BY_SPEED = (2, 3, 4)


# By the chart's code, the first d6, the bases and the outs.
_routine_plays: dict[tuple[str, int, str, int], Play] = {}


def out(state: State, table: Table, throw: Throw, cht: str = "") -> Play:
    """`cht` is the batter's, if it is known."""
    d20, d6 = throw.d20, throw.d6s[0]
    if d20 in errors.POSSIBLE:
        return errors.check_out(state, table)
    if d20 == 20:
        table.why.append("d20 20 with the bases empty: F8 (rulebook)")
        return fielding.catch(Position.CENTRE_FIELD)
    if cht[:1] == "S" and state.pitcher.throws:
        cht = _switched(cht, state.pitcher.throws.startswith("L"))
    column = cht if cht in OUT_COLUMNS and not table.explaining else _column(state, table, d20)
    code = table.look_up("out", column, d20)
    if table.explaining and "?" in code:
        table.why.append(f"The first d6, {d6}, names the fielder (house)")
    key = code, d6, state.bases, state.outs
    play = _routine_plays.get(key) or _routine_plays.setdefault(key, _routine(state, code, d6))
    if d20 in BEATEN_BY_SPEED and play.outs == 2 and of_batter(state, table, OBR).read() == "A":
        table.why.append("OBR A beats the relay on a d20 of 2 to 4 (rulebook)")
        return fielding.runner_thrown_out(state, play.fielder, FIRST)
    return play


def _routine(state: State, code: str, d6: int) -> Play:
    """`G?A` is a `GA` to the fielder that the d6 names."""
    digit = code.strip("FDGLxA")
    by = Position(d6 if digit == "?" else int(digit))
    match code.replace(digit, ""):
        case "G" if FIRST in state.occupied:
            return fielding.double_play(state, by)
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


def _column(state: State, table: Table, d20: int) -> str:
    if bats_as_pitcher(table.card(state.batting, state.batter), state.batter):
        return PITCHER_AT_BAT
    rating = of_batter(state, table, CHT)
    if rating.known is None or rating.known.startswith("S"):
        cells = {table.peek("out", column, d20) for column in OUT_COLUMNS if column != PITCHER_AT_BAT}
        if len(cells) == 1 and None not in cells:
            return "RN"
    cht = rating.read()
    return _switched(cht, throws_left(state, table)) if cht.startswith("S") else cht


def _switched(cht: str, left_hander: bool) -> str:
    """A switch hitter bats from the side away from the pitcher's arm."""
    return ("R" if left_hander else "L") + cht[1]
