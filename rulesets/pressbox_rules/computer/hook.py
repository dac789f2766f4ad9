"""When a real team's manager takes his pitcher out: as soon, and as often, as he really did.

A starter is judged by his strain, which is his runs and half his hits. He may finish with as much as he
would stay under in the share of starts that he really finished. Earlier in a game he is allowed more, by
just enough that he lasts his real innings. A reliever is lifted at the rate that gives his real outing.
"""

from functools import lru_cache
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Play
from pressbox_rules.baseball.habits import PlayerHabits
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.substitutions import pitchers_slot
from pressbox_rules.baseball.teams import SLOTS, Side
from pressbox_rules.computer.scouting import SAVE_LEAD, Scouting, Whim, innings_left, lead, leverage, whim
from pressbox_rules.season.staff_habits import OUTS_A_GAME
from pressbox_rules.table.caches import MOST_REMEMBERED
from pressbox_rules.table.stints import Stint
from pressbox_rules.table.table import Table

# The constants are the same for every season. They are fitted so that replays of 1914, 1927, 1961, 1983, 1998
# and 2017 have their real complete games, innings a start, pitchers a game and saves.
USUAL_RUNS, USUAL_START, USUAL_RELIEF = 4.5, 15.0, 5.0  # for a man whose own are not known
LATE = 2  # innings to come

# Starters.
A_HIT, A_RUNNER = 0.5, 0.5  # strain, the second while he is on base
HITS, HITS_A_RUN = 5.2, 0.8  # a game: with no runs, and for each run
TO_FINISH, SPREAD = 0.14, 0.88  # the square root of a game's strain is about normal: its shift and deviation
USUAL_EXIT = 0.86  # the share of his usual strain that he is allowed after his usual innings
STEEPEST, EXTRA_OUT = 0.9, 0.4  # strain for an out: before the last inning, and after it
LAST_INNING = 24  # outs before it
NEXT_INNING = 1.5  # outs: between innings the manager looks this far ahead
LONGEST, LONGEST_MORE = 1.55, 1  # a start is at most so many times his usual one, and so many outs more
SHUTOUTS_ARE_FINISHED = 0.1  # in a league that completed this share of its games
NO_HITTER = 12  # outs, after which it is noticed
# Shares of the strain that he may finish with: more with a lead, and less for each save a game of a closer.
AHEAD, A_CLOSER_WAITS = 0.25, 4.2
MADE_UP = 0.7  # and more at all times for each, so that he finishes no less often for having one
NEEDS_RUNS, NEEDS_A_RUN = 2.5, 1.0  # the strain of coming to bat late when behind, or level

# Relievers.
OPEN_ENDED, COASTING = 7.0, 4.5  # the usual outs of a man who is left in to the end; and with a safe lead
FEWEST_CHANGES, DEEP_BULLPEN = 0.012, 0.0035  # for an out; and more for his team's relievers a game, squared
ROUGH_START = 2  # runs that are enough to lift a man who has yet to get an out
OUTS_A_RUN = 1.5  # what a run takes off his outing
FRESH, MOST_WORN = 0.2, 2.0  # in usual outings
# How much likelier a change is at each kind of moment.
BETWEEN_INNINGS, IN_TROUBLE, AT_BAT, AT_BAT_BEHIND = 3.0, 0.42, 4.8, 12.0
WAITS_FOR_HIS_TURN = 0.75  # where pitchers bat, as more of the changes are then made by a pinch hitter
HIS_SAVE = 0.15  # for the best closer, with a lead
WRONG_HAND, MOST_FOR_HANDS = 40, 0.8  # for each run a batter that the matchup costs, and at most
CLOSER = 0.15  # saves a game: with so many more than the man on the mound, he always gets the last inning


class Leash(NamedTuple):
    finish: float  # the strain that he may have in the last inning
    slope: float  # and how much more for each out before it
    most_outs: float


@lru_cache(MOST_REMEMBERED)
def leash(habits: PlayerHabits) -> Leash:
    runs, usual = habits.runs_allowed or USUAL_RUNS, habits.start_outs or USUAL_START
    a_game = runs + A_HIT * (HITS + HITS_A_RUN * runs)
    share = min(max(habits.complete_games or 0, 0.001), 0.99)
    finish = max(sqrt(a_game) + TO_FINISH + SPREAD * NormalDist().inv_cdf(share), 0) ** 2
    at_usual_exit = USUAL_EXIT * a_game * usual / OUTS_A_GAME + 1
    slope = (at_usual_exit - finish) / max(LAST_INNING - usual, 2)
    return Leash(finish, min(max(slope, 0), STEEPEST), LONGEST * usual + LONGEST_MORE)


def is_done(scouting: Scouting, state: State, table: Table, side: Side) -> bool:
    """Whether to take that side's pitcher out now, or to bat for him if his side is up."""
    team, pitcher = state.setup.teams[side], state.dugouts[side].pitcher
    habits = team.by_id[pitcher].habits
    if pitcher != team.lineup.pitcher and not (stint := table.stint(state, side)).started:
        return _reliever_is_done(scouting, state, table, side, habits, stint)
    return _starter_is_done(state, side, habits)


def _starter_is_done(state: State, side: Side, habits: PlayerHabits) -> bool:
    finish, slope, most_outs = leash(habits)
    batting, whole, to_come = side is state.batting, 3 * state.setup.innings, innings_left(state)
    batters, runners = (state.defence, 0) if batting else (state.offence, len(state.occupied))
    outs = 3 * len(batters.line) + (0 if batting else state.outs - 3)
    if not batters.runs and outs < whole:
        if (state.team(side).habits.league_complete_games or 0) >= SHUTOUTS_ARE_FINISHED:
            return False
        # A man is given no inning that he could not finish, but one that he has begun is his.
        if not batters.hits and outs >= NO_HITTER and outs - outs % 3 <= most_outs - NEXT_INNING:
            return False
    reached, ahead = outs if runners else outs + NEXT_INNING, state.dugouts[side].runs - batters.runs
    allowed = finish + slope * (whole - 3 - reached) if reached < whole - 3 else finish
    if reached > whole:
        allowed -= EXTRA_OUT * (reached - whole)
    closer = state.setup.teams[side].habits.closers_saves or 0
    allowed += MADE_UP * closer * finish
    if ahead > 0:
        allowed += AHEAD * finish
        if ahead <= SAVE_LEAD and to_come <= LATE:
            allowed -= A_CLOSER_WAITS * closer * finish
    elif batting and to_come <= LATE + 1:
        if ahead and to_come <= 0:
            return True
        allowed -= NEEDS_RUNS if ahead else NEEDS_A_RUN
    return reached > most_outs or batters.runs + A_HIT * batters.hits + A_RUNNER * runners > allowed


def _reliever_is_done(
    scouting: Scouting, state: State, table: Table, side: Side, habits: PlayerHabits, stint: Stint
) -> bool:
    batting = side is state.batting
    if not (stint.outs or batting or stint.runs >= ROUGH_START):
        return False
    usual, ahead, to_come = habits.relief_outs or USUAL_RELIEF, lead(state, side), innings_left(state)
    # The end of the game cuts many outings short, so changes come less often than one an outing.
    rate = 1 / usual - 1 / (COASTING if ahead > SAVE_LEAD else OPEN_ENDED)
    rate = max(rate, FEWEST_CHANGES + DEEP_BULLPEN * (state.setup.teams[side].habits.relievers or 0) ** 2)
    chance = rate * min(FRESH + (stint.outs + OUTS_A_RUN * stint.runs) / usual, MOST_WORN)
    if not batting:
        chance *= _on_the_mound(scouting, state, table, stint)
    elif ahead < 0 and to_come <= 0:
        return True
    else:
        chance *= AT_BAT_BEHIND if ahead < 0 and to_come <= LATE else AT_BAT
    if 0 < ahead <= SAVE_LEAD and to_come < LATE:
        waiting = [arm.player.habits.saves or 0 for arm in scouting.relievers(state, table, side)]
        outranked = max(waiting, default=0) - (habits.saves or 0)
        if outranked < 0:
            chance *= HIS_SAVE
        elif to_come <= 0 and not batting:
            chance += (outranked / CLOSER) ** 2
    return whim(state, Whim.RELIEVE) < chance and (batting or not _owes_batters(state, stint))


def _owes_batters(state: State, stint: Stint) -> bool:
    """Under the three-batter rule he stays until he has faced so many, or has ended an inning."""
    fewest, first = state.team(state.fielding).habits.fewest_batters, stint.moments[:1]
    if not (fewest and first and first[0].before.inning == state.inning):
        return False
    facts = (moment.fact for moment in stint.moments)
    return sum(isinstance(fact, Play) and fact.event in PLATE_APPEARANCES for fact in facts) < fewest


def _on_the_mound(scouting: Scouting, state: State, table: Table, stint: Stint) -> float:
    """How well the moment suits a change. A man who has just been left in to bat takes the field."""
    defence = state.defence
    slot = pitchers_slot(state)
    waits = WAITS_FOR_HIS_TURN if slot else 1
    if not state.occupied:
        has_just_batted = slot and (defence.due_up - 1 - slot) % SLOTS < 3
        return 0 if has_just_batted else BETWEEN_INNINGS * waits
    trouble = (len(state.occupied) + stint.runs) * min(leverage(state) + 0.5, 2)
    hands = min(max(WRONG_HAND * scouting.pitchers_edge(state, table), -MOST_FOR_HANDS), MOST_FOR_HANDS)
    return IN_TROUBLE * waits * trouble * (1 - hands)
