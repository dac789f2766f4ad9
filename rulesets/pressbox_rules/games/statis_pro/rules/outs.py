"""An Out on a card: the d20 says where the ball went and who moves (20-sided die)."""

from functools import cache

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import FIRST, THIRD, Ball, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.computer.outcomes import sample_state
from pressbox_rules.games.statis_pro.rules import errors, fielding
from pressbox_rules.games.statis_pro.rules.cards import CHT, OBR, PITCHER_AT_BAT
from pressbox_rules.games.statis_pro.rules.chart_forms import BY_BATTER, OUT_COLUMNS, SITUATIONS
from pressbox_rules.games.statis_pro.rules.dice import SPECIAL_D20, Throw
from pressbox_rules.games.statis_pro.rules.ratings import of_batter, pitcher_is_up, throws_left
from pressbox_rules.table.cards import Origin
from pressbox_rules.table.table import Table

BEATEN_BY_SPEED = (2, 3, 4)  # on these d20s a batter with OBR A beats a double play


def out(state: State, table: Table, throw: Throw) -> Play:
    d20, d6 = throw.d20, throw.d6s[0]
    if d20 in errors.POSSIBLE:
        return errors.check_out(state, table)
    if d20 == SPECIAL_D20:
        table.why.append("A 20 with the bases empty: a fly to center (rulebook)")
        return fielding.catch(Position.CENTRE_FIELD)
    code = _code(state, table, d20)
    if "?" in code:
        table.why.append(f"The first die, a {d6}, names the fielder (house)")
    play = _routine(code.replace("?", str(d6)), state.bases, state.outs)
    if d20 in BEATEN_BY_SPEED and play.outs == 2 and of_batter(state, table, OBR).read() == "A":
        table.why.append("OBR A beats the relay on a 20-sided roll of 2 to 4 (rulebook)")
        return fielding.runner_thrown_out(state, play.fielder, FIRST)
    return play


def _code(state: State, table: Table, d20: int) -> str:
    """The owner's chart goes by who is on base, and Pressbox's by the batter."""
    situation = SITUATIONS[state.bases]
    known = table.peek("out-by-bases", situation, d20)  # None if he would have to be asked
    goes_by_batter = known.text == BY_BATTER if known else _owner_changed(state, table, d20)
    if not goes_by_batter and (code := table.look_up("out-by-bases", situation, d20)) != BY_BATTER:
        return code
    return table.look_up("out", _column(state, table, d20), d20)


def _owner_changed(state: State, table: Table, d20: int) -> bool:
    """Whether this batter's cell in Pressbox's chart is the owner's, so that nothing need be asked."""
    chart = table.charts["out"]
    owned = [column for column in OUT_COLUMNS if chart.cell(column, str(d20)).origin is Origin.OWNER]
    return bool(owned) and _column(state, table, d20) in owned


@cache
def _routine(code: str, bases: str, outs: int) -> Play:
    """A code's digit is the fielder, and its letters are the kind of out."""
    state, digit = sample_state(bases, outs), code.strip("FDGLxA")
    by = Position(int(digit))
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
    """The batter's Cht. It is not asked for, nor the pitcher's hand, where every column says the same."""
    cht = table.card(state.batting, state.batter).cells.get(CHT.key)
    if cht in OUT_COLUMNS and not table.explaining:
        return cht
    if pitcher_is_up(state, table):
        return PITCHER_AT_BAT
    rating = of_batter(state, table, CHT)
    if rating.known not in OUT_COLUMNS:
        cells = {table.peek("out", column, d20) for column in OUT_COLUMNS if column != PITCHER_AT_BAT}
        if len(cells) == 1:
            return "RN"
    cht = rating.read()
    if cht.startswith("S"):  # a switch hitter bats from the side away from the pitcher's arm
        return cht.replace("S", "R" if throws_left(state, table) else "L")
    return cht
