"""When a real team's manager takes a reliever out: by a draw, at the rate that gives his real outing.

The constants are the same for every season. They are fitted so that replays of 1914, 1927, 1961, 1983, 1998
and 2017 have their real pitchers a game and saves.
"""

from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Play
from pressbox_rules.baseball.habits import PlayerHabits
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.substitutions import pitchers_slot
from pressbox_rules.baseball.teams import SLOTS, Side
from pressbox_rules.computer.scouting import (
    LAST_THREE,
    LAST_TWO,
    SAVE_LEAD,
    Scouting,
    Whim,
    innings_left,
    lead,
    leverage,
    whim,
)
from pressbox_rules.table.stints import Stint
from pressbox_rules.table.table import Table

USUAL_RELIEF = 5.0  # outs, for a man whose own are not known
# The usual outs of a man who is left in to the end of the game, and of one with a safe lead.
OPEN_ENDED, COASTING = 7.0, 4.5
# The least chance of a change for each out, and what is added for his team's relievers a game, squared.
FEWEST_CHANGES, DEEP_BULLPEN = 0.012, 0.0035
RUNS_WITH_NO_OUT = 2  # these are enough to lift a man who has yet to get an out
OUTS_A_RUN = 1.5  # what a run takes off his outing
FRESH, MOST_WORN = 0.2, 2.0  # how worn he is, in usual outings: on coming in, and at most
# How much likelier a change is at each kind of moment.
BETWEEN_INNINGS, IN_TROUBLE, AT_BAT, AT_BAT_BEHIND = 3.0, 0.42, 4.8, 12.0
WAITS_FOR_HIS_TURN = 0.75  # where pitchers bat, as more of the changes are then made by a pinch hitter
HIS_SAVE = 0.15  # for the best closer, with a lead
WRONG_HAND, MOST_FOR_HANDS = 40, 0.8  # for each run a batter that the matchup costs, and at most
CLOSER = 0.15  # saves a game: with so many more than the man on the mound, he always gets the last inning


def is_done(
    scouting: Scouting, state: State, table: Table, side: Side, habits: PlayerHabits, stint: Stint
) -> bool:
    batting = side is state.batting
    if not (stint.outs or batting or stint.runs >= RUNS_WITH_NO_OUT):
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
        chance *= AT_BAT_BEHIND if ahead < 0 and to_come <= LAST_THREE else AT_BAT
    if 0 < ahead <= SAVE_LEAD and to_come <= LAST_TWO:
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
