"""Skipping the 2-12 Dice to Bunt: one d6 against the batter's Sac rating."""

from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import FIRST, THIRD, Ball, Event, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.statis_pro import tactics
from pressbox_rules.games.statis_pro.cards import SAC
from pressbox_rules.games.statis_pro.chart_forms import FOULED_OFF, LEAD_RUNNER_OUT, SACRIFICE
from pressbox_rules.games.statis_pro.dice import D6
from pressbox_rules.games.statis_pro.digest import digest_of
from pressbox_rules.games.statis_pro.ratings import of_batter
from pressbox_rules.games.statis_pro.reading import bats_as_pitcher
from pressbox_rules.table.asks import Call
from pressbox_rules.table.odds import percent
from pressbox_rules.table.table import Table

# Only runners on first and second move, so they need room: the book has no squeeze.
# With each, the bases after a sacrifice and after the lead runner is thrown out.
BUNTING_BASES = {"1--": ("-2-", "1--"), "-2-": ("--3", "1--"), "12-": ("-23", "12-"), "1-3": ("-23", "1-3")}
ANY_PITCHER = "BB"


def _is_pitcher(state: State, table: Table) -> bool:
    return bats_as_pitcher(table.card(state.batting, state.batter), state.batter)


def bunt_call(state: State, table: Table) -> Call | None:
    if state.bases not in BUNTING_BASES:
        return None
    if state.outs == 2:
        return Call("bunt", "Sacrifice bunt", state.batting, "ends the inning")
    card = digest_of(table, state.batting, state.batter)
    pitcher = bats_as_pitcher(card.card, state.batter)
    grade = ANY_PITCHER if pitcher else card.cells.get(SAC.key)
    often = tactics.PITCHERS_BUNT if pitcher else tactics.BUNTS.get(grade or "", 0.0)
    odds, advice = "", 0.0
    if grade and (table.explaining or often):
        results = tuple([table.charts["bunts"].cells[grade, row].text for row in "123456"])
        if table.explaining:
            odds = percent(Fraction(results.count(SACRIFICE), len(results)), SACRIFICE)
        if table.advising:
            gain = tactics.gain_over_swinging(state, table, card, endings(state.bases, results))
            advice = often * (gain > -tactics.BUNTERS_LEEWAY.get(grade, tactics.LEEWAY))
    return Call("bunt", "Sacrifice bunt", state.batting, odds, advice)


@cache
def endings(bases: str, results: tuple[str, ...]) -> tactics.Endings:
    moved_up, cut_down = BUNTING_BASES[bases]
    left = {SACRIFICE: moved_up, FOULED_OFF: bases, LEAD_RUNNER_OUT: cut_down}
    return tuple((results.count(result) / len(results), left[result], 1, 0) for result in left)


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
