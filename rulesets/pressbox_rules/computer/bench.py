"""Pinch hitters, pinch runners and defensive changes."""

from math import inf

from pressbox_rules.baseball.facts import FIRST, THIRD, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, PINCH_HITTER, PITCHER, Position, can_play
from pressbox_rules.computer import bullpen
from pressbox_rules.computer.scouting import (
    EASY,
    LAST_FOUR,
    LAST_THREE,
    LAST_TWO,
    SAVE_LEAD,
    Scouting,
    Spare,
    innings_left,
    leverage,
    runs_behind,
)
from pressbox_rules.table.table import Table

WORTH_A_BAT = 0.06  # runs a plate appearance, times the leverage
CLEARLY_BETTER = 0.015  # whatever the leverage
LEAST_LEVERAGE = 0.01
SLOW, WORTH_A_RUNNER = -0.2, 0.8  # on a report's scale of speed
WORTH_A_GLOVE, WORTH_A_NEW_FIELDER = 0.06, 0.18  # runs a game: to guard a lead, and to replace a pinch man
WELL_BEHIND = 3  # runs
NEARLY_SPENT = 2  # outs that a pitcher has left
BEHIND_THE_PITCHER = frozenset(FIELD[1:])
NOT_RUN_FOR = (PITCHER, Position.PINCH_RUNNER)


def _last_chance(state: State) -> bool:
    return innings_left(state) <= 0 and runs_behind(state) > 0


def can_be_spared(spares: list[Spare], state: State, position: Position) -> list[Spare]:
    """Those who can bat or run for a man and leave his position covered. The last catcher is kept."""
    if _last_chance(state):  # there may be no more fielding
        return spares
    if position is not PITCHER and not any(can_play(spare.player, position) for spare in spares):
        return []
    catchers = [spare for spare in spares if Position.CATCHER in spare.player.positions[:1]]
    if len(catchers) == 1 and position is not Position.CATCHER:
        return [spare for spare in spares if spare not in catchers]
    return spares


def _bats_for_pitcher(scouting: Scouting, state: State, table: Table) -> bool:
    side, to_come, behind = state.batting, innings_left(state), runs_behind(state)
    in_scoring_position = any(base > FIRST for base in state.occupied)
    worth_it_early = to_come <= LAST_FOUR and (behind >= WELL_BEHIND or in_scoring_position)
    needs_runs = behind > 0 and (to_come <= LAST_TWO or worth_it_early)
    if not needs_runs:
        stint = table.stint(state, side)
        report = scouting.report(table, side, state.team(side).player(stint.player))
        if bullpen.outs_left(state, stint, report) >= NEARLY_SPENT:
            return False
    return has_relief(scouting, state, table)


def has_relief(scouting: Scouting, state: State, table: Table) -> bool:
    """The last arm is kept back while there may be more innings."""
    return len(scouting.relievers(state, table, state.batting)) >= (1 if _last_chance(state) else 2)


def better_bats(scouting: Scouting, state: State, table: Table, margin: float) -> list[Spare]:
    """Those who are so much better than the batter against this pitcher, in the order to send them up."""
    side, worth = state.batting, scouting.against_the_pitcher(state, table)
    least = worth(Spare(state.batter, scouting.report(table, side, state.batter))) + margin
    spares = scouting.spares(state, table, side)
    if not (better := [spare for spare in spares if worth(spare) >= least]):
        return []
    allowed = can_be_spared(spares, state, state.offence.order[state.offence.due_up - 1].position)
    # The best bat is saved for when it counts.
    return sorted((one for one in better if one in allowed), key=worth, reverse=leverage(state) >= EASY)


def bat_for_pitcher(scouting: Scouting, state: State, table: Table) -> Substitution | None:
    better = better_bats(scouting, state, table, CLEARLY_BETTER)
    return scouting.first_allowed(state, table, state.batting, better, state.offence.due_up, PINCH_HITTER)


def pinch_hitter(scouting: Scouting, state: State, table: Table) -> Substitution | None:
    slot, to_come = state.offence.due_up, innings_left(state)
    position = state.offence.order[slot - 1].position
    if position is PITCHER:
        return bat_for_pitcher(scouting, state, table) if _bats_for_pitcher(scouting, state, table) else None
    if to_come > LAST_THREE or runs_behind(state) < 0 or position >= PINCH_HITTER:
        return None
    margin = WORTH_A_BAT * (1 + max(to_come, 0) / 2) / max(leverage(state), LEAST_LEVERAGE)
    better = better_bats(scouting, state, table, margin)
    return scouting.first_allowed(state, table, state.batting, better, slot, PINCH_HITTER)


def pinch_runner(scouting: Scouting, state: State, table: Table) -> Substitution | None:
    """For a slow man who carries the tying or winning run."""
    side, offence, behind = state.batting, state.offence, runs_behind(state)
    if innings_left(state) > LAST_TWO or not 0 <= behind <= WELL_BEHIND:
        return None
    for runners_ahead, base in enumerate(state.occupied):
        runner = state.runners[base - 1]
        assert runner
        if base == THIRD or behind - runners_ahead not in (0, 1):
            continue
        own = scouting.report(table, side, state.player_on(base)).speed
        if own > SLOW or offence.order[runner.slot - 1].position in NOT_RUN_FOR:
            continue
        spares = can_be_spared(scouting.spares(state, table, side), state, offence.covers[runner.slot - 1])
        faster = [spare for spare in spares if spare.report.speed > own + WORTH_A_RUNNER]
        faster.sort(key=lambda spare: -spare.report.speed)
        if change := scouting.first_allowed(state, table, side, faster, runner.slot, Position.PINCH_RUNNER):
            return change
    return None


def defensive_change(scouting: Scouting, state: State, table: Table) -> Substitution | None:
    """Between innings: for a pinch hitter who cannot play the position, or to guard a late lead."""
    side, defence = state.fielding, state.defence
    guarding = innings_left(state) <= 0 and 0 < runs_behind(state) <= SAVE_LEAD
    if not (guarding or defence.pinch_men):
        return None
    spares = scouting.spares(state, table, side)
    for slot, (spot, position) in enumerate(zip(defence.order, defence.covers, strict=True), 1):
        if not (guarding or spot.position >= PINCH_HITTER) or position not in BEHIND_THE_PITCHER:
            continue
        player = state.team(side).player(spot.player)
        least = -inf
        if can_play(player, position):
            least = scouting.report(table, side, player).fielding.get(position, 0.0)
            least += WORTH_A_GLOVE if guarding else WORTH_A_NEW_FIELDER
        better = _better_gloves(spares, position, least)
        if change := scouting.first_allowed(state, table, side, better, slot, position):
            return change
    return None


def _better_gloves(spares: list[Spare], position: Position, least: float) -> list[Spare]:
    def glove(spare: Spare) -> float:
        return spare.report.fielding.get(position, 0.0)

    better = [spare for spare in spares if glove(spare) > least and can_play(spare.player, position)]
    return sorted(better, key=glove, reverse=True)
