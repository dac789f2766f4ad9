"""Who may start or relieve, for how long, and the rest he then needs (pages 36 and 37)."""

from pressbox_rules.baseball.facts import Fact, Mark, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import PITCHER, Position
from pressbox_rules.games.baseball_classics.rules import ledger, ratings
from pressbox_rules.games.baseball_classics.rules.cards import MOSTLY_STARTER, RELIEVER, STARTER
from pressbox_rules.games.baseball_classics.rules.chart_forms import OUTINGS
from pressbox_rules.games.baseball_classics.rules.options import ROLES
from pressbox_rules.table.forced_changes import must_leave
from pressbox_rules.table.table import Table

STARTERS_LIMIT, RELIEVERS_LIMIT, CATCHERS_LIMIT = 10, 7, 14  # innings


def objection(state: State, table: Table, change: Substitution) -> str | None:
    if ROLES not in table.rules or change.position is not PITCHER:
        return None
    if change.player == state.dugouts[change.side].pitcher:
        return None
    player = state.team(change.side).player(change.player)
    role, relieving = table.card(change.side, player).cells.get("role"), ledger.under_way(table.history)
    if role == STARTER and relieving:
        return f"{player.surname} is a starter only, and may not relieve."
    if role == RELIEVER and not relieving:
        return f"{player.surname} is a reliever only, and may not start."
    return None


def rest_place(role: str | None, started: bool, outs: int) -> tuple[str, str]:
    """The column and row of the rest table."""
    column = "starter" if role in (STARTER, MOSTLY_STARTER) or (started and role != RELIEVER) else "reliever"
    return column, OUTINGS[sum(outs >= 3 * innings for innings in (2, 5, 7))]


def limits(state: State, table: Table) -> list[Fact]:
    """A starter must come out. The book only advises it for the others, so their manager is asked."""
    if state.inning <= RELIEVERS_LIMIT or ROLES not in table.rules:
        return []
    pitched = ledger.stint(state, table)
    least = STARTERS_LIMIT if pitched.started else RELIEVERS_LIMIT
    if (pitched.outs < 3 * least and state.inning <= CATCHERS_LIMIT) or not state.bench(state.fielding):
        return []
    if pitched.started and pitched.outs >= 3 * STARTERS_LIMIT:
        return [must_leave(state.fielding, state.pitcher, f"has pitched {STARTERS_LIMIT} innings")]
    reason = f"has relieved for {RELIEVERS_LIMIT} innings"
    overworked = not pitched.started and pitched.outs >= 3 * RELIEVERS_LIMIT
    if overworked and (facts := _advise(state, table, PITCHER, reason)):
        return facts
    caught = ledger.of(state, table).catchers[state.fielding].outs
    if state.inning > CATCHERS_LIMIT and caught >= 3 * CATCHERS_LIMIT:
        return _advise(state, table, Position.CATCHER, f"has caught {CATCHERS_LIMIT} innings")
    return []


def _advise(state: State, table: Table, position: Position, reason: str) -> list[Fact]:
    side, player = state.fielding, ratings.fielder(state, position)
    key = f"left in {side.value} {player.id}"
    if key in state.marks:
        return []
    options = ("Replace him", "Leave him in")

    def best() -> int:
        return int(not any(position in one.positions for one in state.bench(side)))

    if table.choose(side, f"{player.surname} {reason}, the book's limit.", options, advice=best):
        return [Mark(key, reason)]
    return [must_leave(side, player, reason)]
