"""Skipping the 2-12 Dice to Bunt: one d6 against the batter's Sac rating."""

from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import FIRST, THIRD, Ball, Event, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.statis_pro.computer import tactics
from pressbox_rules.games.statis_pro.rules.card_lookup import bats_as_pitcher
from pressbox_rules.games.statis_pro.rules.cards import SAC
from pressbox_rules.games.statis_pro.rules.chart_forms import FOULED_OFF, LEAD_RUNNER_OUT, SACRIFICE
from pressbox_rules.games.statis_pro.rules.dice import D6
from pressbox_rules.games.statis_pro.rules.matchup import Matchup
from pressbox_rules.games.statis_pro.rules.ratings import of_batter
from pressbox_rules.table.asks import Call
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.odds import percent
from pressbox_rules.table.table import Table

# Only runners on first and second move, so they need room: the book has no squeeze.
# With each, the bases after a sacrifice and after the lead runner is thrown out.
BUNTING_BASES = {"1--": ("-2-", "1--"), "-2-": ("--3", "1--"), "12-": ("-23", "12-"), "1-3": ("-23", "1-3")}
ANY_PITCHER = "BB"


def _is_pitcher(state: State, table: Table) -> bool:
    return bats_as_pitcher(table.card(state.batting, state.batter), state.batter)


def bunt_call(state: State, table: Table, met: Matchup) -> Call | None:
    if state.bases not in BUNTING_BASES:
        return None
    if state.outs == 2:
        return Call("bunt", "Sacrifice bunt", state.batting, "ends the inning")
    pitcher = bats_as_pitcher(met.batter.card, state.batter)
    grade = ANY_PITCHER if pitcher else met.batter.cells.get(SAC.key)
    often = tactics.PITCHERS_BUNT if pitcher else tactics.BUNTS.get(grade or "", 0.0)
    odds, advice = "", 0.0
    if grade and (table.explaining or often):
        results = _column(table.charts["bunts"], grade)
        if table.explaining:
            odds = percent(Fraction(results.count(SACRIFICE), len(results)), SACRIFICE)
        if table.advising:
            gain = tactics.gain_over_swinging(state, met, endings(state.bases, results))
            advice = often * (gain > -tactics.BUNTERS_LEEWAY.get(grade, tactics.LEEWAY))
    return Call("bunt", "Sacrifice bunt", state.batting, odds, advice)


_columns: dict[str, tuple[Chart, tuple[str, ...]]] = {}  # by grade, from the chart last used


def _column(chart: Chart, grade: str) -> tuple[str, ...]:
    kept = _columns.get(grade)
    if not kept or kept[0] is not chart:
        kept = _columns[grade] = chart, tuple(chart.cell(grade, row).text for row in chart.form.rows)
    return kept[1]


@cache
def endings(bases: str, results: tuple[str, ...]) -> tactics.Endings:
    moved_up, cut_down = BUNTING_BASES[bases]
    left = {SACRIFICE: moved_up, FOULED_OFF: bases, LEAD_RUNNER_OUT: cut_down}
    return tactics.Endings.among([(left[result], 1, 0) for result in results], len(results))


def bunt(state: State, table: Table) -> Play:
    (d6,) = table.roll(f"{state.batter.surname} bunts", (D6,))
    if _is_pitcher(state, table):
        table.why.append(f"Every pitcher bunts as Sac {ANY_PITCHER} (rulebook)")
        grade: str | None = ANY_PITCHER
    else:
        rating = of_batter(state, table, SAC)
        grade = rating.read_if_it_matters(lambda grade: table.peek("bunts", grade, d6))
    cell = table.charts["bunts"].cell(grade or ANY_PITCHER, str(d6))
    result = table.cite(f"Bunt, {grade or 'any Sac'}, row {d6}", cell)
    runners = [base for base in state.occupied if base != THIRD]
    if result == SACRIFICE:
        return running.sacrifice_bunt(runners)
    if result == FOULED_OFF:
        return replace(plays.strikeout(), bunt=True, note="He bunts foul with two strikes.")
    forced = FIRST in runners
    out = replace(plays.force_out(runners[0]), force=forced)
    moves = (out, *plays.advances(runners[1:]), plays.BATTER_SAFE)
    return Play(Event.OUT if forced else Event.FIELDERS_CHOICE, moves, Ball.GROUND, bunt=True)
