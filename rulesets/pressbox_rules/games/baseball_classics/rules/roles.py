"""Who may start or relieve, for how long, and the rest he then needs (pages 36 and 37)."""

from bisect import bisect

from pressbox_rules.baseball.facts import Event, Fact, Mark, Play, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.baseball_classics.rules import ratings, topics
from pressbox_rules.games.baseball_classics.rules.cards import MOSTLY_STARTER, RELIEVER, STARTER
from pressbox_rules.games.baseball_classics.rules.chart_forms import OUTINGS
from pressbox_rules.games.baseball_classics.rules.options import ROLES
from pressbox_rules.table.forced_changes import must_leave
from pressbox_rules.table.table import Table

STARTERS_LIMIT, RELIEVERS_LIMIT, CATCHERS_LIMIT = 10, 7, 14  # innings
LONGER_OUTINGS = (2, 5, 7)  # the innings at which each row of the rest table after the first begins


def play_has_begun(table: Table) -> bool:
    return any(isinstance(fact, Play) and fact.event is not Event.NO_PLAY for fact in table.history)


def objection(state: State, table: Table, change: Substitution) -> str | None:
    if ROLES not in table.rules or change.position is not Position.PITCHER:
        return None
    if change.player == state.dugouts[change.side].pitcher:
        return None
    player = state.team(change.side).player(change.player)
    role, relieving = table.card(change.side, player).cells.get("role"), play_has_begun(table)
    if role == STARTER and relieving:
        return f"{player.surname} is a starter only, and may not relieve."
    if role == RELIEVER and not relieving:
        return f"{player.surname} is a reliever only, and may not start."
    return None


def rest_place(role: str | None, started: bool, outs: int) -> tuple[str, str]:
    """The column and row of the rest table."""
    column = "starter" if role in (STARTER, MOSTLY_STARTER) or (started and role != RELIEVER) else "reliever"
    return column, OUTINGS[bisect(LONGER_OUTINGS, outs // 3)]


def limits(state: State, table: Table) -> list[Fact]:
    """A starter must come out. The book only advises it for the others, so their manager is asked."""
    if state.inning <= RELIEVERS_LIMIT or ROLES not in table.rules:
        return []
    stint = table.stint(state)
    facts: list[Fact] = []
    if stint.started and stint.outs >= 3 * STARTERS_LIMIT and state.bench(state.fielding):
        return [must_leave(state.fielding, state.pitcher, f"has pitched {STARTERS_LIMIT} innings")]
    if not stint.started and stint.outs >= 3 * RELIEVERS_LIMIT:
        facts = _ask_manager(state, table, Position.PITCHER, f"has relieved for {RELIEVERS_LIMIT} innings")
    if not facts and state.inning > CATCHERS_LIMIT and _outs_caught(state, table) >= 3 * CATCHERS_LIMIT:
        return _ask_manager(state, table, Position.CATCHER, f"has caught {CATCHERS_LIMIT} innings")
    return facts


def _outs_caught(state: State, table: Table) -> int:
    """By the man who is catching, before and after any time that he spent at another position."""
    catcher = ratings.fielder(state, Position.CATCHER)
    fielded = (moment for moment in table.so_far(state).moments if moment.before.fielding is state.fielding)
    return sum(one.outs for one in fielded if ratings.fielder(one.before, Position.CATCHER) == catcher)


def _ask_manager(state: State, table: Table, position: Position, reason: str) -> list[Fact]:
    side, player = state.fielding, ratings.fielder(state, position)
    key = f"left in {side.value} {player.id}"
    if key in state.marks or not state.bench(side):
        return []
    text, options = f"{player.surname} {reason}, the book's limit.", ("Replace him", "Leave him in")
    if table.choose(side, text, options, advice=table.consult(state, topics.LeaveIn(position))):
        return [Mark(key, reason)]
    return [must_leave(side, player, reason)]
