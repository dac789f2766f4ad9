"""The sacrifice and the squeeze, from the house bunting chart."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from operator import itemgetter

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import THIRD, Ball, Event, Move, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.worth import Stakes, rough_stakes, worth
from pressbox_rules.games.strat_o_matic.computer import outlook
from pressbox_rules.games.strat_o_matic.computer.tactics import Matchup
from pressbox_rules.games.strat_o_matic.rules.card_odds import WAYS
from pressbox_rules.games.strat_o_matic.rules.dice import D6, two_d6
from pressbox_rules.table.asks import Call
from pressbox_rules.table.caches import for_the_latest
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.odds import chart_chance, percent
from pressbox_rules.table.table import Table

LABELS = {"sacrifice": "Sacrifice: third holds", "squeeze": "Squeeze: both runners go"}


def bunt_call(state: State, table: Table, matchup: Matchup | None, infield_in: bool) -> Call:
    advice = 0.0
    if matchup:
        kind, bunting = _weigher(table.charts["bunting"])(*matchup.situation)
        advice = matchup.bunt(kind, bunting, infield_in)
    if not table.explaining or len(_kinds(state.bases)) > 1:
        return Call("bunt", "Bunt", state.batting, "", advice)
    (kind,) = _kinds(state.bases)
    return Call("bunt", f"{kind.capitalize()} bunt", state.batting, _odds(table, kind), advice)


def bunt(state: State, table: Table) -> Play:
    kinds = _kinds(state.bases)
    labels, details = [LABELS[kind] for kind in kinds], [_odds(table, kind) for kind in kinds]

    def advice() -> int:
        kind, _ = _weigher(table.charts["bunting"])(rough_stakes(state), state.bases, state.outs)
        return kinds.index(kind)

    kind = kinds[table.choose(state.batting, "Which bunt?", labels, details, advice)]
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


def _kinds(bases: str) -> tuple[str, ...]:
    if "3" not in bases:
        return ("sacrifice",)
    return ("sacrifice", "squeeze") if bases == "1-3" else ("squeeze",)


@for_the_latest
def _weigher(chart: Chart) -> Callable[[Stakes, str, int], tuple[str, float]]:
    @lru_cache(maxsize=4096)
    def best(at: Stakes, bases: str, outs: int) -> tuple[str, float]:
        """The better bunt, and what it is worth. The house chart speaks for a printed one."""
        worths = dict.fromkeys(_kinds(bases), 0.0)
        for kind, (row, ways) in product(worths, WAYS.items()):
            ending = _ending(bases, outs, kind, chart.cell(kind, str(row)).text)
            worths[kind] += ways / 36 * worth(at, *ending)
        return max(worths.items(), key=itemgetter(1))

    return best


@cache
def _ending(bases: str, outs: int, kind: str, text: str) -> tuple[str, int, int]:
    state = outlook.situation(bases, outs)
    return outlook.after(state, _play(state, kind, text))


def _odds(table: Table, kind: str) -> str:
    if not table.explaining:
        return ""
    chance = chart_chance(table, "bunting", kind, (D6, D6), lambda text: text in ("batter out", "single"))
    return percent(chance, "works")
