"""The Showdown Manager (pages 35, 36, 55 and 56): with a runner on, both managers choose in secret."""

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import THIRD, Event, Fact
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games.baseball_classics.rules import bunts, steals, topics
from pressbox_rules.games.baseball_classics.rules.chart_forms import DEFENCE_PLANS, OFFENCE_PLANS, PITCHOUTS
from pressbox_rules.games.baseball_classics.rules.orders import NO_ORDERS, Count, Orders, Plan
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce, walk_call

LABELS = {"bunt": "Sacrifice or safety bunt", "no play": "No play called", "pickoff": "Pickoff attempt"}


def declare(state: State, table: Table, count: Count) -> tuple[Orders | list[Fact], Count]:
    """The orders for the pitch, or what happened instead; and the count with this call in it."""
    if table.call(walk_call(state)):
        return [plays.free_pass(state, Event.INTENTIONAL_WALK)], count
    if not state.occupied or count.must_swing:
        return NO_ORDERS, count
    table.news = "Showdown"
    offence = _secretly(state, table, state.batting, OFFENCE_PLANS, offence_may(state, table))
    defence = _secretly(state, table, state.fielding, DEFENCE_PLANS, defence_may(count))
    consequence = table.look_up("showdown", offence, defence)
    if consequence == "pickoff":
        return steals.throw_over(state, table, count), count
    count = count_after(count, offence, defence)
    # An owner's chart could send a runner who is not there.
    if consequence == "steal of home" and THIRD in state.occupied:
        return [count.mark(state, must_swing=True), steals.attempt(state, table, (THIRD,))], count
    if consequence in ("no pitch", "steal of home"):
        called = LABELS.get(offence, offence).lower()  # in the option's words, for the announcer to skip
        return [count.mark(state), announce(defence.capitalize(), f"The call was {called}. No play.")], count
    slowed = consequence == "slowed steal"
    if offence == "steal" or slowed:
        if not (runners := steals.who_goes(state, table, slowed)):
            return [count.mark(state), steals.CALLED_OFF], count
        if slowed:
            return [count.mark(state, must_swing=True), steals.attempt(state, table, runners, slowed)], count
        return Orders(Plan.STEAL, runners), count
    if offence == "bunt":
        plan = bunts.which_kind(state, table, [one for one in bunts.kinds(state) if one is not Plan.SUICIDE])
    else:
        plan = Plan.SWING if offence == "contact play" else Plan(offence)
    return Orders(plan, contact=offence == "contact play", infield_in=consequence == "infield in"), count


def count_after(count: Count, offence: str, defence: str) -> Count:
    if defence in PITCHOUTS:
        return replace(count, pitchouts=count.pitchouts + 1)
    if defence == "pickoff":
        return replace(count, pickoffs=count.pickoffs + 1, rattled=offence == "steal")
    return count


def _secretly(state: State, table: Table, side: Side, plans: tuple[str, ...], legal: list[str]) -> str:
    """Each option keeps its number on the manager's die, whichever others are left out."""
    labels = [LABELS.get(plan, plan.capitalize()) for plan in legal]
    text = f"Showdown. What do {state.team(side).nickname} call?"
    faces = [plans.index(plan) + 1 for plan in legal]
    advice = table.consult(state, topics.SecretCall(side))
    return legal[table.choose_secretly(side, text, labels, faces, advice=advice)]


def offence_may(state: State, table: Table) -> list[str]:
    kinds = bunts.kinds(state)
    allowed = {"steal": bool(steals.groups(state, table)), "bunt": bool(kinds)}
    allowed["suicide squeeze"] = allowed["contact play"] = Plan.SUICIDE in kinds
    return [plan for plan in OFFENCE_PLANS if allowed.get(plan, True)]


def defence_may(count: Count) -> list[str]:
    """The pitchouts come in their order, so only the next is offered."""
    pickoff = ["pickoff"] if count.pickoffs < steals.MOST_PICKOFFS else []
    return ["no play", *PITCHOUTS[count.pitchouts : count.pitchouts + 1], *pickoff, "infield in"]
