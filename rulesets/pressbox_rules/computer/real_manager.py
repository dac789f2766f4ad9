"""A real team's substitutions: as many as its own manager made, with the men that he used for each job.

Each is made by a whim, whose chance is the team's real rate times how well the moment suits it.
"""

from bisect import bisect
from itertools import accumulate
from math import exp

from pressbox_rules.baseball.facts import THIRD, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.substitutions import Changes
from pressbox_rules.baseball.teams import PINCH_HITTER, PITCHER, Position, Side
from pressbox_rules.computer import bench, bullpen, reliever_hook, starter_hook
from pressbox_rules.computer.scouting import (
    LAST_THREE,
    SAVE_LEAD,
    Scouting,
    Spare,
    Whim,
    innings_left,
    leverage,
    runs_behind,
    whim,
)
from pressbox_rules.table.table import Table

WORN_OUT = 9  # a reliever's outs and runs, before the only man left is used
# Double switches came in with the deep bullpen. These are relievers a game: for none, and for all that offer.
NO_SWITCHES, ALL_SWITCHES = 1.3, 2.6

SELDOM = 0.002  # the reliefs a game of a man who made none
STRETCH = 1.5  # a man could finish a game that has so many of his usual outings to go
LONG_RELIEF = 12  # outs to go
FOR_A_SAVE, ANYONE_ELSE = 130, 0.02  # for a save: the weights of his saves squared, and of his reliefs
KEPT_LATE, KEPT_EARLY = 2, 5  # how firmly a closer is kept for saves
BETTER_ARM = 25  # how much a run saved a batter adds to a claim, for each point of leverage
USUAL_STAKE, MOST_LEVERAGE = 0.8, 2  # leverage: below the first, the worse arms go first

# These turn a team's rate for a game into a chance for the best of moments. They are fitted to replays.
HITTING, RUNNING = 0.64, 1.75
WITH_A_LEAD = 0.3  # how often it pinch-hits, against other times
MUCH_BETTER, AS_GOOD = 0.06, 0.015  # runs a plate appearance: the most that counts, and a gap that does not
SAFE_ENOUGH = 2  # runs ahead, past which nobody is run for
USED_TO_RUNNING = 5  # speed, for each time a game that he really ran for others


def pitching_change(scouting: Scouting, state: State, table: Table) -> Changes:
    side = state.fielding
    if not bullpen.was_batted_for(state):
        if not _pitcher_is_done(scouting, state, table, side):
            return ()
        arms, stint = scouting.relievers(state, table, side), table.stint(state)
        may_use_last_arm = stint.started or _is_a_save(state) or stint.outs + stint.runs >= WORN_OUT
        if len(arms) == 1 and not may_use_last_arm:
            return ()
    relievers = state.team(side).habits.relievers or 0
    switching = whim(state, Whim.SWITCH) < (relievers - NO_SWITCHES) / (ALL_SWITCHES - NO_SWITCHES)
    return bullpen.bring_in(scouting, state, table, _in_turn(scouting, state, table), switching)


def _pitcher_is_done(scouting: Scouting, state: State, table: Table, side: Side) -> bool:
    """Whether to take that side's pitcher out now, or to bat for him if his side is up."""
    team, pitcher = state.setup.teams[side], state.dugouts[side].pitcher
    habits = team.by_id[pitcher].habits
    if pitcher != team.lineup.pitcher and not (stint := table.stint(state, side)).started:
        return reliever_hook.is_done(scouting, state, table, side, habits, stint)
    return starter_hook.is_done(state, side, habits)


def _is_a_save(state: State) -> bool:
    return 0 < runs_behind(state) <= max(SAVE_LEAD, len(state.occupied) + 2)


def _in_turn(scouting: Scouting, state: State, table: Table) -> list[Spare]:
    """One is drawn by how often he was really called on at such a time. The rest follow, best first."""
    to_go, at_stake = 3 * max(innings_left(state), 0) + 3 - state.outs, min(leverage(state), MOST_LEVERAGE)
    saving, edge = _is_a_save(state), scouting.against_those_due(state, table)

    def claim(arm: Spare) -> float:
        habits = arm.player.habits
        reliefs, saves = habits.reliefs or SELDOM, habits.saves or 0
        outs, closing = habits.relief_outs or reliever_hook.USUAL_RELIEF, min(saves / reliefs, 0.9)
        could_finish = to_go <= max(3, STRETCH * outs)
        if saving and could_finish:
            share = FOR_A_SAVE * saves**2 + ANYONE_ELSE * reliefs
        elif could_finish and at_stake >= 1 and runs_behind(state) >= 0:
            share = reliefs
        else:
            share = reliefs * (1 - closing) ** (KEPT_LATE if could_finish else KEPT_EARLY)
        if to_go > LONG_RELIEF:
            share *= outs
        return share * exp(BETTER_ARM * (arm.runs_saved * (at_stake - USUAL_STAKE) + edge(arm) * at_stake))

    arms = scouting.relievers(state, table, state.fielding)
    ends = list(accumulate(map(claim, arms)))
    return [arms[bisect(ends, whim(state, Whim.ARM) * ends[-1])], *arms] if arms else []


def pinch_hitter(scouting: Scouting, state: State, table: Table) -> Substitution | None:
    side, slot = state.batting, state.offence.due_up
    position, rate = state.offence.order[slot - 1].position, state.team(side).habits.pinch_hitters
    if position is PITCHER:
        wanted = _pitcher_is_done(scouting, state, table, side) and bench.has_relief(scouting, state, table)
        return bench.bat_for_pitcher(scouting, state, table) if wanted else None
    if rate is None:
        return bench.pinch_hitter(scouting, state, table)
    if innings_left(state) > LAST_THREE or position >= PINCH_HITTER:
        return None
    if (drawn := whim(state, Whim.HIT)) >= HITTING * rate:
        return None
    chance = HITTING * rate * (min(leverage(state), MOST_LEVERAGE) + 0.5) / (MOST_LEVERAGE + 0.5)
    if runs_behind(state) < 0:
        chance *= WITH_A_LEAD
    if drawn >= chance:
        return None
    # The nearer the whim came to failing, the more the new man must add.
    better = bench.better_bats(scouting, state, table, MUCH_BETTER * drawn / chance - AS_GOOD)
    return scouting.first_allowed(state, table, side, better, slot, PINCH_HITTER)


def pinch_runner(scouting: Scouting, state: State, table: Table) -> Substitution | None:
    """For the slowest man on base, late in a close game. Those who really ran for others go first."""
    side, offence, rate = state.batting, state.offence, state.team(state.batting).habits.pinch_runners
    if rate is None:
        return bench.pinch_runner(scouting, state, table)
    to_come = innings_left(state)
    if to_come > LAST_THREE or not -SAFE_ENOUGH <= runs_behind(state) <= SAVE_LEAD:
        return None
    if (drawn := whim(state, Whim.RUN)) >= RUNNING * rate:
        return None
    chance = RUNNING * rate * min(leverage(state) / MOST_LEVERAGE, 1) / max(to_come, 1)
    if drawn >= chance:
        return None
    slots = {
        runner.slot: scouting.report(table, side, state.player_on(base)).speed
        for base, runner in enumerate(state.runners, 1)
        if runner and base != THIRD and offence.order[runner.slot - 1].position not in bench.NOT_RUN_FOR
    }
    if not slots:
        return None
    slot = min(slots, key=slots.__getitem__)
    free = bench.can_be_spared(scouting.spares(state, table, side), state, offence.covers[slot - 1])
    faster = [spare for spare in free if spare.report.speed > slots[slot] + drawn / chance]
    faster.sort(
        key=lambda spare: -spare.report.speed - USED_TO_RUNNING * (spare.player.habits.pinch_runs or 0)
    )
    return scouting.first_allowed(state, table, side, faster, slot, Position.PINCH_RUNNER)
