"""Pitching Rotation, as far as it binds within one game."""

from pressbox_rules.baseball.facts import Fact, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.games.baseball_strategy.rules import cards
from pressbox_rules.games.baseball_strategy.rules.options import PITCHING_LIMITS
from pressbox_rules.table.forced_changes import must_leave
from pressbox_rules.table.stints import Stint
from pressbox_rules.table.table import Table

RELIEF_INNINGS = {cards.ACE: 5, cards.FIRST_LINE: 3, cards.SECOND_LINE: 5}  # paragraph 2
STARTERS_INNINGS = 5  # paragraph 1b


def spent_reliever(state: State, table: Table, stint: Stint) -> list[Fact]:
    """A reliever leaves at his limit. House: he stays in if no one is left who may relieve him."""
    if stint.started or PITCHING_LIMITS not in table.rules:
        return []
    side = state.fielding
    innings = RELIEF_INNINGS[cards.grade(table, side, state.pitcher)]
    if stint.outs < 3 * innings or not any(_may_relieve(table, side, one) for one in state.bench(side)):
        return []
    return [must_leave(side, state.pitcher, f"has pitched his {innings} innings")]


def _may_relieve(table: Table, side: Side, player: Player) -> bool:
    return player.is_pitcher and cards.known(table, side, player, "role") != cards.STARTER


def objection(state: State, table: Table, change: Substitution) -> str | None:
    side, dugout, team = change.side, state.dugouts[change.side], state.team(change.side)
    if PITCHING_LIMITS not in table.rules or change.player == dugout.pitcher:
        return None
    player, new_pitcher = team.player(change.player), change.position is Position.PITCHER
    role = cards.known(table, side, player, "role")
    if new_pitcher and not state.plays:
        return f"{player.surname} is a reliever and cannot start." if role == cards.RELIEVER else None
    batted_for = change.slot and change.slot == dugout.slot_of(dugout.pitcher)
    if (new_pitcher or batted_for) and _must_stay(state, table, side):
        name = team.player(dugout.pitcher).surname
        return f"{name} stays for five innings, unless he allows a run or loads the bases with none out."
    if new_pitcher and role == cards.STARTER and not cards.is_sore(table, side, player):
        return f"{player.surname} is a starter and cannot relieve."
    return None


def _must_stay(state: State, table: Table, side: Side) -> bool:
    stint = table.stint(state, side)
    if not stint.started or stint.outs >= 3 * STARTERS_INNINGS or state.score[side.other]:
        return False
    faced = (moment.after for moment in stint.moments if moment.after.fielding is side)
    return not any(then.bases == "123" and then.outs == 0 for then in faced)


def note(state: State, table: Table) -> str | None:
    if PITCHING_LIMITS not in table.rules:
        return None
    side, pitcher, stint = state.fielding, state.pitcher, table.stint(state)
    if stint.started:
        role = cards.known(table, side, pitcher, "role")
        return "A reliever may not start" if role == cards.RELIEVER else None
    grade = cards.known_grade(table, side, pitcher)
    return f"Relief outs left: {max(3 * RELIEF_INNINGS[grade] - stint.outs, 0)}" if grade else None
