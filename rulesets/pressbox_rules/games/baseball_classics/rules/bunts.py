"""Bunts (pages 22 to 25), with the Showdown Manager's changes to them (page 55)."""

from collections.abc import Sequence

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import BATTER, FIRST, THIRD, Ball, Fact, Move, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.rules import dice, extra_bases, fielding, ratings, steals, topics
from pressbox_rules.games.baseball_classics.rules.chart_forms import FAILURES, WORKS_ON
from pressbox_rules.games.baseball_classics.rules.options import TEAM_FIELDING
from pressbox_rules.games.baseball_classics.rules.orders import BUNTS, Count, Orders, Plan
from pressbox_rules.games.baseball_classics.rules.results import groundout, third_holds
from pressbox_rules.table.odds import chart_chance, percent
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

RUNNER_HOLDS = "groundout, third holds"
POPPED_UP = ("popout", "double play")


def kinds(state: State) -> tuple[Plan, ...]:
    if state.outs == 2 or not state.occupied:
        return ()
    return BUNTS if THIRD in state.occupied else (Plan.SACRIFICE,)


def odds(state: State, table: Table, kind: Plan) -> str:
    if not (table.explaining and (colour := ratings.known(state, table, BATTER, "bunt"))):
        return ""
    fair = (*WORKS_ON[kind], *FAILURES)
    good = chart_chance(table, "bunting", colour, dice.THREE_D6, lambda cell: cell in WORKS_ON[kind])
    foul = chart_chance(table, "bunting", colour, dice.THREE_D6, lambda cell: cell not in fair)
    return "" if good is None else f"{percent(good, 'works')}, {percent(foul, 'foul')}"


def which_kind(state: State, table: Table, offered: Sequence[Plan]) -> Plan:
    labels, details = [kind.capitalize() for kind in offered], [odds(state, table, kind) for kind in offered]
    advice = table.consult(state, topics.WhichBunt(offered))
    return offered[table.choose(state.batting, "Which kind of bunt?", labels, details, advice)]


def attempt(state: State, table: Table, orders: Orders, count: Count) -> list[Fact]:
    kind, table.news = orders.plan, "Bunt"
    throw = dice.three(table, f"{state.batter.surname} bunts: {kind}", apart=TEAM_FIELDING in table.rules)
    colour = ratings.known(state, table, BATTER, "bunt")
    cell = ratings.look_up(
        table, "bunting", throw.row, colour, lambda: ratings.read(state, table, BATTER, "bunt")
    )
    good = cell in WORKS_ON[kind]
    if not good and cell not in FAILURES:
        return _foul(state, table, kind, count)
    cell = _showdown_change(table, cell, orders, count)
    if error := fielding.check(state, table, throw):
        ball = Ball.POP if cell in POPPED_UP else Ball.GROUND
        scores = good or (cell == "groundout" and FIRST in state.occupied)
        play = replace(running.reach_on_error(state, error.bases, error.by, ball, scores), sacrifice=good)
        play = extra_bases.after_hit(state, table, play)
    elif good:
        play = running.sacrifice_bunt(state.occupied)
    else:
        play = _failure(state, table, cell)
    return [replace(play, bunt=True)]


def _foul(state: State, table: Table, kind: Plan, count: Count) -> list[Fact]:
    table.why.append(f"That is a foul on a {kind} (rulebook)")
    if count.strikes < 2:
        strike = "two" if count.strikes else "one"
        return [count.mark(state, strikes=count.strikes + 1), announce("Foul bunt", f"Strike {strike}.")]
    play = steals.on_strike_three(state, table, (THIRD,)) if kind is Plan.SUICIDE else plays.strikeout()
    return [replace(play, bunt=True, note=f"He bunted foul with two strikes. {play.note}".strip())]


def _failure(state: State, table: Table, cell: str) -> Play:
    if cell == "popout":
        return plays.batter_out(Ball.POP)
    if cell == "double play":
        lead = state.occupied[0]
        return plays.batter_out(Ball.POP, Move(lead, lead, out=True))
    play = third_holds(state, table) if cell == RUNNER_HOLDS else groundout(state, table)
    # Rule 9.08(a): if the defence settles for the batter and a runner moves up, it is still a sacrifice.
    return replace(play, sacrifice=plays.BATTER_OUT in play.moves and len(play.moves) > 1)


def _showdown_change(table: Table, cell: str, orders: Orders, count: Count) -> str:
    """Page 55. Two pitchouts soften one of the failures in the air, and three soften both."""
    if cell not in POPPED_UP:
        return cell
    if orders.infield_in:
        changed = "double play" if cell == "popout" else "popout"
        table.why.append(f"Infield in: the {cell} becomes a {changed} (rulebook)")
        return changed
    softened_first = "popout" if orders.plan is Plan.SUICIDE else "double play"
    if count.pitchouts >= (2 if cell == softened_first else 3):
        table.why.append(f"{count.pitchouts} pitchouts: it becomes a {RUNNER_HOLDS} (rulebook)")
        return RUNNER_HOLDS
    return cell
