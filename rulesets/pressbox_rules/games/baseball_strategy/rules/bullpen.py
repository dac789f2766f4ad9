"""Pitching Rotation, as far as it binds within one game."""

from pressbox_rules.baseball.facts import Fact, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.games.baseball_strategy.rules import cards
from pressbox_rules.games.baseball_strategy.rules.options import PITCHING_LIMITS
from pressbox_rules.games.baseball_strategy.rules.outing import Outing, outing
from pressbox_rules.table.forced_changes import must_leave
from pressbox_rules.table.table import Table

RELIEF_INNINGS = {cards.ACE: 5, cards.FIRST_LINE: 3, cards.SECOND_LINE: 5}  # paragraph 2
FEWEST_RELIEF_INNINGS = min(RELIEF_INNINGS.values())
STARTERS_INNINGS = 5  # paragraph 1b


def spent_reliever(state: State, table: Table, so_far: Outing) -> list[Fact]:
    """House: he stays in if no one is left who may relieve him."""
    if so_far.outs < 3 * FEWEST_RELIEF_INNINGS or PITCHING_LIMITS not in table.rules:
        return []
    side = state.fielding
    innings = RELIEF_INNINGS[cards.grade(table, side, state.pitcher)]
    if so_far.outs < 3 * innings or not any(
        _may_relieve(table, side, player) for player in state.bench(side)
    ):
        return []
    return [must_leave(side, state.pitcher, f"has pitched his {innings} innings")]


def _may_relieve(table: Table, side: Side, player: Player) -> bool:
    return player.is_pitcher and cards.known(table, side, player, "role") != cards.STARTER


def objection(state: State, table: Table, change: Substitution) -> str | None:
    if PITCHING_LIMITS not in table.rules:
        return None
    side, dugout = change.side, state.dugouts[change.side]
    team, so_far = state.team(side), outing(state, side, table)
    new_pitcher = change.position is Position.PITCHER and change.player != dugout.pitcher
    player = team.player(change.player)
    role = cards.known(table, side, player, "role")
    if new_pitcher and not state.plays:
        return f"{player.surname} is a reliever and cannot start." if role == cards.RELIEVER else None
    batted_for = (
        change.slot and change.slot == dugout.slot_of(dugout.pitcher) and change.player != dugout.pitcher
    )
    if (new_pitcher or batted_for) and _must_stay(state, side, so_far):
        name = team.player(dugout.pitcher).surname
        return f"{name} stays for five innings, unless he allows a run or loads the bases with none out."
    if new_pitcher and role == cards.STARTER and not cards.is_sore(table, side, player):
        return f"{player.surname} is a starter and cannot relieve."
    return None


def _must_stay(state: State, side: Side, so_far: Outing) -> bool:
    early = so_far.started and so_far.outs < 3 * STARTERS_INNINGS
    return early and not state.score[side.other] and not so_far.loaded_with_none_out


def note(state: State, table: Table, so_far: Outing) -> str | None:
    side, pitcher = state.fielding, state.pitcher
    if PITCHING_LIMITS not in table.rules:
        return None
    if so_far.started:
        return (
            "A reliever may not start"
            if cards.known(table, side, pitcher, "role") == cards.RELIEVER
            else None
        )
    grade = cards.known_grade(table, side, pitcher)
    return grade and f"Relief outs left: {max(3 * RELIEF_INNINGS[grade] - so_far.outs, 0)}"
