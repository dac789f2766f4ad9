"""The Showdown Manager (pages 35, 36, 55 and 56): with a runner on, both managers choose in secret."""

from collections.abc import Sequence

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import THIRD, Event, Fact
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games.baseball_classics.computer import showdown_picks
from pressbox_rules.games.baseball_classics.rules import bunts, calls, ratings, steals
from pressbox_rules.games.baseball_classics.rules.chart_forms import DEFENCE_PLANS, OFFENCE_PLANS
from pressbox_rules.games.baseball_classics.rules.orders import Count, Orders, Plan
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce, walk_call

PITCHOUTS = DEFENCE_PLANS[1:4]
LABELS = {"bunt": "Sacrifice or safety bunt", "no play": "No play called", "pickoff": "Pickoff attempt"}


def declare(state: State, table: Table, count: Count) -> tuple[Orders | list[Fact], Count]:
    """The orders for the pitch, or what happened instead; and the count with this call in it."""
    if table.call(walk_call(state)):
        return [plays.free_pass(state, Event.INTENTIONAL_WALK)], count
    if not state.occupied or count.must_swing:
        return Orders(), count
    attacks, guards = _offence_may(state, table), _defence_may(count)
    # Both mixes are settled before either manager picks, so neither can depend on a secret.
    mixes = (
        showdown_picks.Showdown(state, table, count).mixes(attacks, guards) if table.advising else ([], [])
    )
    offence = _secretly(state, table, state.batting, OFFENCE_PLANS, attacks, mixes[0])
    defence = _secretly(state, table, state.fielding, DEFENCE_PLANS, guards, mixes[1])
    consequence = table.look_up("showdown", offence, defence)
    if consequence == "pickoff":
        return calls.throw_over(state, table, count), count
    if defence in PITCHOUTS:
        count = replace(count, pitchouts=count.pitchouts + 1)
    elif defence == "pickoff":
        count = replace(count, pickoffs=count.pickoffs + 1, rattled=offence == "steal")
    # An owner's chart could send a runner who is not there.
    if consequence == "steal of home" and THIRD in state.occupied:
        return [count.mark(state, must_swing=True), steals.attempt(state, table, (THIRD,))], count
    if consequence in ("no pitch", "steal of home"):
        called = LABELS.get(offence, offence).lower()  # in the option's words, for the announcer to skip
        return [count.mark(state), announce(defence.capitalize(), f"The call was {called}. No play.")], count
    if offence == "steal" or consequence == "slowed steal":
        slowed = consequence == "slowed steal"
        if not (runners := steals.who_goes(state, table, slowed)):
            return [count.mark(state), steals.called_off()], count
        if slowed:
            return [count.mark(state, must_swing=True), steals.attempt(state, table, runners, slowed)], count
        return Orders(Plan.STEAL, runners), count
    plan = _plan(state, table, offence)
    return Orders(plan, contact=offence == "contact play", infield_in=consequence == "infield in"), count


def _secretly(
    state: State, table: Table, side: Side, plans: Sequence[str], legal: Sequence[str], mix: Sequence[float]
) -> str:
    """Each option keeps its number on the manager's die, whichever others are left out."""
    labels = [LABELS.get(plan, plan.capitalize()) for plan in legal]
    text = f"Showdown: what do {state.team(side).nickname} call?"
    faces = [plans.index(plan) + 1 for plan in legal]
    return legal[table.choose_secretly(side, text, labels, faces, advice=lambda: mix)]


def _offence_may(state: State, table: Table) -> list[str]:
    kinds, groups = bunts.kinds(state), steals.groups(state.occupied, ratings.stealers(state, table))
    legal = (True, groups, True, kinds, Plan.SUICIDE in kinds, Plan.SUICIDE in kinds)
    return [plan for plan, allowed in zip(OFFENCE_PLANS, legal, strict=True) if allowed]


def _defence_may(count: Count) -> list[str]:
    """The pitchouts come in their order, so only the next is offered."""
    pickoff = ["pickoff"] * (count.pickoffs < calls.MOST_PICKOFFS)
    return ["no play", *PITCHOUTS[count.pitchouts :][:1], *pickoff, "infield in"]


def _plan(state: State, table: Table, offence: str) -> Plan:
    if offence == "bunt":
        return bunts.which_kind(
            state, table, [kind for kind in bunts.kinds(state) if kind is not Plan.SUICIDE]
        )
    return Plan.SWING if offence == "contact play" else Plan(offence)
