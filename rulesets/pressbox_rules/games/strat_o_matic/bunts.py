"""The sacrifice and the squeeze, from the house bunting chart."""

from functools import cache, lru_cache
from operator import itemgetter

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.expectancy import Stakes, stakes, worth
from pressbox_rules.baseball.facts import THIRD, Ball, Event, Move, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.strat_o_matic import outlook
from pressbox_rules.games.strat_o_matic.card_odds import WAYS, remembered
from pressbox_rules.games.strat_o_matic.chart_forms import PAIR_ROWS
from pressbox_rules.games.strat_o_matic.dice import D6, two_d6
from pressbox_rules.games.strat_o_matic.tactics import Matchup
from pressbox_rules.table.asks import Call
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.odds import chart_chance, percent
from pressbox_rules.table.table import Table

LABELS = {"sacrifice": "Sacrifice: third holds", "squeeze": "Squeeze: both runners go"}


def bunt_call(state: State, table: Table, matchup: Matchup | None, infield_in: bool) -> Call:
    kind, *others = _kinds(state)
    advice = matchup.bunt(*_best(state, table), infield_in) if matchup else 0.0
    if others:
        return Call("bunt", "Bunt", state.batting, advice=advice)
    return Call("bunt", f"{kind.capitalize()} bunt", state.batting, _odds(table, kind), advice)


def bunt(state: State, table: Table) -> Play:
    kinds = _kinds(state)
    labels, details = [LABELS[kind] for kind in kinds], [_odds(table, kind) for kind in kinds]
    kind = kinds[
        table.choose(
            state.batting, "Which bunt?", labels, details, lambda: kinds.index(_best(state, table)[0])
        )
    ]
    row = two_d6(table, f"{state.batter.surname} lays down a {kind}")
    return _play(state, kind, table.look_up("bunting", kind, row))


def _play(state: State, kind: str, text: str) -> Play:
    going = [base for base in state.occupied if kind == "squeeze" or base != THIRD]
    lead = going[0]
    match text:
        case "batter out":
            play = running.sacrifice_bunt(going)
        case "single":
            play = Play(Event.SINGLE, (*plays.advances(going), plays.BATTER_SAFE), Ball.GROUND)
        case "lead runner out":
            forced = state.is_forced(lead)
            moves = (Move(lead, lead + 1, True, forced), *plays.advances(going[1:]), plays.BATTER_SAFE)
            play = Play(Event.OUT if forced else Event.FIELDERS_CHOICE, moves, Ball.GROUND)
        case "popout":
            play = plays.batter_out(Ball.POP)
        case "double play":
            play = plays.batter_out(Ball.POP, Move(lead, lead, out=True))
        case _:
            play = plays.strikeout()
    return replace(play, bunt=True)


def _kinds(state: State) -> tuple[str, ...]:
    if THIRD not in state.occupied:
        return ("sacrifice",)
    return ("sacrifice", "squeeze") if state.bases == "1-3" else ("squeeze",)


def _best(state: State, table: Table) -> tuple[str, float]:
    """The better bunt, and what it is worth. The house chart speaks for a printed one."""
    at, bases, chart = stakes(state), state.bases, table.charts["bunting"]
    worths = [(kind, _worth(at, bases, state.outs, kind, _column(chart, kind))) for kind in _kinds(state)]
    return max(worths, key=itemgetter(1))


@remembered
def _column(chart: Chart, kind: str) -> tuple[str, ...]:
    return tuple(chart.cell(kind, row).text for row in PAIR_ROWS)


@lru_cache(maxsize=4096)
def _worth(at: Stakes, bases: str, outs: int, kind: str, texts: tuple[str, ...]) -> float:
    ends = zip(WAYS.values(), (_ending(bases, outs, kind, text) for text in texts), strict=True)
    return sum([ways * worth(at, *end) for ways, end in ends]) / 36


@cache
def _ending(bases: str, outs: int, kind: str, text: str) -> tuple[str, int, int]:
    state = outlook.situation(bases, outs)
    return outlook.after(state, _play(state, kind, text))


def _odds(table: Table, kind: str) -> str:
    if not table.explaining:
        return ""
    chance = chart_chance(table, "bunting", kind, (D6, D6), lambda text: text in ("batter out", "single"))
    return percent(chance, "works")
