"""When a real team's manager takes his starter out: as soon, and as often, as he really did.

A starter is judged by his strain, which is his runs and half his hits. He may finish with as much as he
would stay under in the share of starts that he really finished. Earlier in a game he is allowed more, by
just enough that he lasts his real innings.

The constants are the same for every season. They are fitted so that replays of 1914, 1927, 1961, 1983, 1998
and 2017 have their real complete games and innings a start.
"""

from functools import lru_cache
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from pressbox_rules.baseball.habits import PlayerHabits
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.computer.scouting import LAST_FOUR, LAST_THREE, SAVE_LEAD, innings_left
from pressbox_rules.table.caches import MOST_REMEMBERED

OUTS_A_GAME, LAST_INNING = 27, 24  # the second is the outs before it
USUAL_RUNS, USUAL_START = 4.5, 15.0  # for a man whose own are not known
A_HIT, A_RUNNER = 0.5, 0.5  # strain, the second while he is on base
HITS, HITS_A_RUN = 5.2, 0.8  # a game: with no runs, and for each run
SHIFT, SPREAD = 0.14, 0.88  # of the normal curve that the square root of a game's strain follows
USUAL_EXIT = 0.86  # the share of his usual strain that he is allowed after his usual innings
STEEPEST, EXTRA_OUT = 0.9, 0.4  # strain for an out: before the last inning, and after it
NEXT_INNING = 1.5  # outs: between innings the manager looks this far ahead
LONGEST = 1.55  # a start is at most so many times his usual one, and an out more
SHUTOUTS_ARE_FINISHED = 0.1  # in a league that completed this share of its games
NO_HITTER = 12  # outs, after which it is noticed
# Shares of the strain that he may finish with. He has more with a lead, and less with a small late one if the
# team has a closer. He then has more at all other times, so that he still finishes as often as he did.
WITH_A_LEAD = 0.25
CLOSER_WAITING, CLOSER_MADE_UP = 4.2, 0.7  # for each save a game
BATS_BEHIND, BATS_LEVEL = 2.5, 1.0  # the strain of coming to bat late in a game


class Leash(NamedTuple):
    finish: float  # the strain that he may have in the last inning
    slope: float  # and how much more for each out before it
    most_outs: float


@lru_cache(MOST_REMEMBERED)
def _leash(habits: PlayerHabits) -> Leash:
    runs, usual = habits.runs_allowed or USUAL_RUNS, habits.start_outs or USUAL_START
    a_game = runs + A_HIT * (HITS + HITS_A_RUN * runs)
    share = min(max(habits.complete_games or 0, 0.001), 0.99)
    finish = max(sqrt(a_game) + SHIFT + SPREAD * NormalDist().inv_cdf(share), 0) ** 2
    at_usual_exit = USUAL_EXIT * a_game * usual / OUTS_A_GAME + 1
    slope = (at_usual_exit - finish) / max(LAST_INNING - usual, 2)
    return Leash(finish, min(max(slope, 0), STEEPEST), LONGEST * usual + 1)


def is_done(state: State, side: Side, habits: PlayerHabits) -> bool:
    finish, slope, most_outs = _leash(habits)
    team, batting = state.setup.teams[side].habits, side is state.batting
    opponents, runners = (state.defence, 0) if batting else (state.offence, len(state.occupied))
    outs, whole_game = 3 * len(opponents.line) + (0 if batting else state.outs - 3), 3 * state.setup.innings
    if not opponents.runs and outs < whole_game:
        if (team.league_complete_games or 0) >= SHUTOUTS_ARE_FINISHED:
            return False
        # With a no-hitter he finishes any inning that he was fit to begin.
        if not opponents.hits and outs >= NO_HITTER and outs - outs % 3 <= most_outs - NEXT_INNING:
            return False
    reached, closer = outs if runners else outs + NEXT_INNING, team.closers_saves or 0
    allowed = finish + slope * (whole_game - 3 - reached) if reached < whole_game - 3 else finish
    if reached > whole_game:
        allowed -= EXTRA_OUT * (reached - whole_game)
    allowed += CLOSER_MADE_UP * closer * finish
    ahead, to_come = state.dugouts[side].runs - opponents.runs, innings_left(state)
    if ahead > 0:
        allowed += WITH_A_LEAD * finish
        if ahead <= SAVE_LEAD and to_come <= LAST_THREE:
            allowed -= CLOSER_WAITING * closer * finish
    elif batting and to_come <= LAST_FOUR:
        if ahead and to_come <= 0:
            return True
        allowed -= BATS_BEHIND if ahead else BATS_LEVEL
    return reached > most_outs or opponents.runs + A_HIT * opponents.hits + A_RUNNER * runners > allowed
