"""Where each result and bunt leaves an inning, found by running the rules."""

from functools import cache

from pressbox_rules.baseball import running
from pressbox_rules.computer.outcomes import outcomes, sample_state
from pressbox_rules.computer.worth import Ending, ending
from pressbox_rules.games.strat_o_matic.rules import bunts, results
from pressbox_rules.games.strat_o_matic.rules.cell_text import read_result
from pressbox_rules.games.strat_o_matic.rules.chart_forms import ERRORS
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.table import Table

Endings = dict[Ending, float]  # the chance of each

# A result that turns on a manager's choice, or on who fields it, is taken as an even mix of plain ones.
_MIXES = {
    "SINGLE": ("SINGLE*", "SINGLE*", "SINGLE**"),
    "DOUBLE": ("DOUBLE**", "DOUBLE**", "DOUBLE***"),
    "flyball B?": ("flyball B", "flyball C"),
    **{
        f"groundball {letter}": (f"groundball (ss) {letter}", f"groundball (3b) {letter}")
        for letter in ("A", "B", "A++", "B++")
    },
}


@cache
def of_result(kind: str, bases: str, outs: int, infield_in: bool = False) -> Endings:
    state, texts = sample_state(bases, outs), _MIXES.get(kind, (kind,))

    def rule(table: Table) -> Ending:
        if kind in ERRORS:
            return ending(running.reach_on_error(state, ERRORS[kind]), bases, outs)
        result = read_result(texts[table.draw(kind, texts, [1] * len(texts))])
        return ending(results.play_for(state, table, result, infield_in), bases, outs)

    return outcomes(rule, charts={})


@remembered
def of_bunt(chart: Chart, bases: str, outs: int, kind: str) -> Endings:
    state = sample_state(bases, outs)
    return outcomes(lambda table: ending(bunts.bunt(state, table, kind), bases, outs), {"bunting": chart})
