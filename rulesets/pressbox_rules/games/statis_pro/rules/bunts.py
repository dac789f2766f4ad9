"""Skipping the 2-12 Dice to Bunt: one d6 against the batter's Sac rating."""

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import THIRD, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.statis_pro.rules.cards import SAC
from pressbox_rules.games.statis_pro.rules.chart_forms import FOULED_OFF, SACRIFICE
from pressbox_rules.games.statis_pro.rules.dice import D6
from pressbox_rules.games.statis_pro.rules.ratings import of_batter, pitcher_is_up
from pressbox_rules.table.asks import Call
from pressbox_rules.table.odds import chart_chance, percent
from pressbox_rules.table.spots import ChartSpot
from pressbox_rules.table.table import Table

# Only runners on first and second move, so they need room: the book has no squeeze.
BUNTING_BASES = ("1--", "-2-", "12-", "1-3")
ANY_PITCHER = "BB"


def bunt_call(state: State, table: Table) -> Call | None:
    if state.bases not in BUNTING_BASES:
        return None
    odds = ""
    if state.outs == 2:
        odds = "ends the inning"
    elif table.explaining:
        grade = ANY_PITCHER if pitcher_is_up(state, table) else of_batter(state, table, SAC).known
        if grade:
            chance = chart_chance(table, "bunts", grade, [D6], lambda cell: cell == SACRIFICE)
            odds = percent(chance, "works")
    return Call("bunt", "Bunt", state.batting, odds)


def bunt(state: State, table: Table) -> list[Play]:
    (d6,) = table.roll(f"{state.batter.surname} bunts", (D6,))
    if pitcher_is_up(state, table):
        table.why.append(f"Every pitcher bunts as Sac {ANY_PITCHER} (rulebook)")
        grade: str | None = ANY_PITCHER
    else:
        rating = of_batter(state, table, SAC)
        grade = rating.read_if_it_matters(lambda grade: table.peek("bunts", grade, d6))
    cell = table.charts["bunts"].cell(grade or ANY_PITCHER, str(d6))
    if grade and table.explaining:
        table.spots.append(ChartSpot("bunts", grade, str(d6)))
    result = table.cite(f"Bunt, {grade or 'any Sac'}, row {d6}", cell)
    runners = [base for base in state.occupied if base != THIRD]
    if result == SACRIFICE:
        return [running.sacrifice_bunt(runners)]
    if result == FOULED_OFF:
        return [replace(plays.strikeout(), bunt=True, note="He bunts foul with two strikes.")]
    return [replace(running.runner_out(state, runners[0], runners), bunt=True)]
