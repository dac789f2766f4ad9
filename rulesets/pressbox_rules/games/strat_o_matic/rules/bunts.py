"""The sacrifice and the squeeze, from the house bunting charts."""

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import THIRD, Ball, Event, Move, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.strat_o_matic.rules import ratings
from pressbox_rules.games.strat_o_matic.rules.chart_forms import bunting_chart
from pressbox_rules.games.strat_o_matic.rules.dice import D6, two_d6
from pressbox_rules.games.strat_o_matic.rules.switches import BUNT_GRADES
from pressbox_rules.table.asks import Call
from pressbox_rules.table.odds import chart_chance, percent
from pressbox_rules.table.table import Table

WHICH_BUNT = "Which bunt?"
LABELS = {"sacrifice": "Sacrifice: third holds", "squeeze": "Squeeze: both runners go"}


def kinds(state: State) -> tuple[str, ...]:
    if THIRD not in state.occupied:
        return ("sacrifice",)
    return ("sacrifice", "squeeze") if state.bases == "1-3" else ("squeeze",)


def chart_name(state: State, table: Table) -> str:
    """For odds and advice. A grade that has not been read out is taken to be the usual one."""
    if BUNT_GRADES not in table.rules:
        return "bunting"
    return bunting_chart(ratings.guess(table, state.batting, state.batter, "bunting"))


def bunt_call(state: State, table: Table) -> Call:
    kind, *others = kinds(state)
    if others or not table.explaining:
        return Call("bunt", "Bunt", state.batting)
    return Call("bunt", "Squeeze" if kind == "squeeze" else "Bunt", state.batting, _odds(state, table, kind))


def called_bunt(state: State, table: Table) -> Play:
    options = kinds(state)
    labels, details = [LABELS[kind] for kind in options], [_odds(state, table, kind) for kind in options]
    picked = table.choose(state.batting, WHICH_BUNT, labels, details, table.consult(state, WHICH_BUNT))
    if BUNT_GRADES in table.rules:
        ratings.rating(table, state.batting, state.batter, "bunting")  # has it read out, and cites it
    return bunt(state, table, options[picked])


def bunt(state: State, table: Table, kind: str) -> Play:
    row = two_d6(table, f"{state.batter.surname} lays down a {kind}")
    going = [base for base in state.occupied if kind == "squeeze" or base != THIRD]
    lead = going[0]
    match table.look_up(chart_name(state, table), kind, row):
        case "batter out":
            play = running.sacrifice_bunt(going)
        case "single":
            play = Play(Event.SINGLE, (*plays.advances(going), plays.BATTER_SAFE), Ball.GROUND)
        case "lead runner out":
            play = running.runner_out(state, lead, going)
        case "popout":
            play = plays.batter_out(Ball.POP)
        case "double play":
            play = plays.batter_out(Ball.POP, Move(lead, lead, out=True))
        case _:
            play = plays.strikeout()
    return replace(play, bunt=True)


def _odds(state: State, table: Table, kind: str) -> str:
    if not table.explaining:
        return ""
    if BUNT_GRADES in table.rules and not ratings.is_known(table, state.batting, state.batter, "bunting"):
        return ""
    chance = chart_chance(
        table, chart_name(state, table), kind, (D6, D6), lambda text: text in ("batter out", "single")
    )
    return percent(chance, "works")
