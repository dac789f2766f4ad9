"""When a real team's manager takes his pitcher out: as soon, and as often, as he really did.

A starter is judged by his strain, which is his runs and half his hits. He may finish with as much as he
would stay under in the share of starts that he really finished. Earlier in a game he is allowed more, by
just enough that he lasts his real innings. A reliever is lifted at the rate that gives his real outing.
"""

from functools import lru_cache
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from pressbox_rules.baseball.habits import PlayerHabits
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import PITCHER, SLOTS, Side
from pressbox_rules.computer.scouting import SAVE_LEAD, Scouting, Whim, innings_left, lead, leverage, whim
from pressbox_rules.season.staff_habits import OUTS_A_GAME
from pressbox_rules.table.caches import MOST_REMEMBERED
from pressbox_rules.table.table import Table

# For a man whose own figures are not known.
USUAL_RUNS, USUAL_START, USUAL_RELIEF = 4.5, 15.0, 5.0
A_HIT, A_RUNNER = 0.5, 0.5  # strain, the second while he is on base
HITS, HITS_A_RUN = 5.2, 0.8  # a game: with no runs, and for each run
SPREAD = 0.85  # of the square root of a game's strain, which is close to normal
# These are fitted to replays, for all seasons alike.
FINISH, USUAL_EXIT, STEEPEST = 0.17, 0.88, 0.9
BETWEEN_INNINGS, IN_TROUBLE, AT_BAT = 2.3, 0.42, 1.9

LAST_INNING = 24  # outs before it
NEXT_INNING = 1.5  # outs: between innings he looks this far ahead
EXTRA_OUT = 0.4  # strain
LONGEST, LONGEST_MORE = 1.5, 2  # a start is at most so many times his usual one, and so many outs more
OPENER = 12  # outs: a shorter start was meant to be
SHUTOUTS_ARE_FINISHED = 0.1  # in a league that completed this share of its games
NO_HITTER = 12  # outs, after which it is noticed
# Shares of the strain that he may finish with: more with a lead, and less for each save a game of a closer.
AHEAD, A_CLOSER_WAITS = 0.15, 2.6
NEEDS_RUNS, NEEDS_A_RUN = 2.5, 1.0  # the strain of coming to bat late when behind, or level
LATE = 3  # innings to come

OPEN_ENDED = 7.5  # outs: the usual outing of a reliever who is left in to the end
FOR_RUNS = 2.5  # how much likelier a reliever is to be batted for when behind late
FEWEST_CHANGES = 0.01  # for an out in relief
ROUGH_START = 2  # runs that are enough to lift a man who has yet to get an out
OUTS_A_RUN = 1.5  # what a run takes off a reliever's outing
CLOSER = 0.15  # saves a game: with so many more than the man on the mound, he always gets the last inning
WAITS_FOR_HIS_TURN = 0.75  # where pitchers bat, more of the changes are made by a pinch hitter
COASTING = 0.7  # how often a reliever is lifted with a safe lead, against other times
HIS_SAVE = 0.15  # how often the best closer is lifted with a lead, against other times
WRONG_HAND = 40  # how much likelier a change is, for each run a batter that the matchup costs


class Leash(NamedTuple):
    finish: float  # the strain that he may have in the last inning
    slope: float  # and how much more for each out before it
    most_outs: float


@lru_cache(MOST_REMEMBERED)
def leash(habits: PlayerHabits) -> Leash:
    runs, usual = habits.runs_allowed or USUAL_RUNS, habits.start_outs or USUAL_START
    a_game = runs + A_HIT * (HITS + HITS_A_RUN * runs)
    share = min(max(habits.complete_games or 0, 0.001), 0.99)
    finish = max(sqrt(a_game) + FINISH + SPREAD * NormalDist().inv_cdf(share), 0) ** 2
    at_usual_exit = USUAL_EXIT * a_game * usual / OUTS_A_GAME + 1
    slope = (at_usual_exit - finish) / max(LAST_INNING - usual, 2)
    return Leash(finish, min(max(slope, 0), STEEPEST), LONGEST * usual + LONGEST_MORE)


def is_done(scouting: Scouting, state: State, table: Table, side: Side) -> bool:
    """Whether to take that side's pitcher out now, or to bat for him if his side is up."""
    team, pitcher = state.team(side), state.dugouts[side].pitcher
    if pitcher == team.lineup.pitcher or table.stint(state, side).started:
        return _starter_is_done(scouting, state, table, side, team.by_id[pitcher].habits)
    return _reliever_is_done(scouting, state, table, side, team.by_id[pitcher].habits)


def _closers_saves(scouting: Scouting, state: State, table: Table, side: Side) -> float:
    return max((arm.player.habits.saves or 0 for arm in scouting.relievers(state, table, side)), default=0)


def _starter_is_done(
    scouting: Scouting, state: State, table: Table, side: Side, habits: PlayerHabits
) -> bool:
    finish, slope, most_outs = leash(habits)
    batters, outs, batting = state.dugouts[side.other], state.outs_made(side.other), side is state.batting
    whole, runners = 3 * state.setup.innings, 0 if batting else len(state.occupied)
    shutout = not batters.runs and outs < whole and (habits.start_outs or USUAL_START) >= OPENER
    if shutout and (state.team(side).habits.league_complete_games or 0) >= SHUTOUTS_ARE_FINISHED:
        return False
    reached = outs + (0 if runners else NEXT_INNING)
    if reached >= most_outs:
        return True
    if not batters.hits and NO_HITTER <= outs < whole:
        return False
    allowed = finish + slope * max(whole - 3 - reached, 0) - EXTRA_OUT * max(reached - whole, 0)
    ahead = lead(state, side)
    if ahead > 0:
        allowed += AHEAD * finish
        if ahead <= SAVE_LEAD and innings_left(state) <= LATE - 1:
            allowed -= A_CLOSER_WAITS * finish * _closers_saves(scouting, state, table, side)
    elif batting and ahead <= 0 and innings_left(state) <= LATE:
        if ahead < 0 and innings_left(state) <= 0:
            return True
        allowed -= NEEDS_RUNS if ahead else NEEDS_A_RUN
    return batters.runs + A_HIT * batters.hits + A_RUNNER * runners > allowed


def _reliever_is_done(
    scouting: Scouting, state: State, table: Table, side: Side, habits: PlayerHabits
) -> bool:
    stint, usual, ahead = table.stint(state, side), habits.relief_outs or USUAL_RELIEF, lead(state, side)
    batting = side is state.batting
    if not (stint.outs or batting or stint.runs >= ROUGH_START):
        return False
    # The end of the game cuts many outings short, so changes come less often than one an outing.
    rate = max(1 / usual - 1 / OPEN_ENDED, FEWEST_CHANGES)
    chance = rate * min((stint.outs + OUTS_A_RUN * stint.runs) / usual + 0.2, 2)
    waits = WAITS_FOR_HIS_TURN if PITCHER in state.dugouts[side].covers else 1
    if batting:
        if ahead < 0 and innings_left(state) <= 0:
            return True
        chance *= BETWEEN_INNINGS * AT_BAT * (FOR_RUNS if ahead < 0 and innings_left(state) <= 2 else 1)
    elif state.occupied:
        chance *= waits
        trouble = (len(state.occupied) + stint.runs) * min(leverage(state) + 0.5, 2)
        chance *= IN_TROUBLE * trouble * max(1 - WRONG_HAND * scouting.pitchers_edge(state, table), 0.2)
    else:
        chance *= 0 if _has_just_batted(state) else BETWEEN_INNINGS * waits
    if ahead > SAVE_LEAD:
        chance *= COASTING
    elif ahead > 0 and innings_left(state) <= 1:
        closer = _closers_saves(scouting, state, table, side)
        if (own := habits.saves or 0) > closer:
            chance *= HIS_SAVE
        elif innings_left(state) <= 0 and not batting:
            chance += ((closer - own) / CLOSER) ** 2
    return whim(state, Whim.RELIEVE) < chance


def _has_just_batted(state: State) -> bool:
    defence = state.defence
    slot = defence.slot_of(defence.pitcher)
    return bool(slot) and (defence.due_up - 1 - slot) % SLOTS < 3
