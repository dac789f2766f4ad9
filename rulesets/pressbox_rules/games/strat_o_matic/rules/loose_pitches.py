"""Wild pitches, balks and passed balls. The at-bat dice call for a check, so most batters need no more."""

from typing import NamedTuple

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import Event, Mark, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules import marks, ratings
from pressbox_rules.games.strat_o_matic.rules.dice import d6, d20, within
from pressbox_rules.games.strat_o_matic.rules.switches import EVERY_PITCH, WILD_PITCHES
from pressbox_rules.table.table import Table


class Check(NamedTuple):
    key: str  # of the rating
    whose: Position
    event: Event


WILD_PITCH = Check("wild pitch", Position.PITCHER, Event.WILD_PITCH)
BALK = Check("balk", Position.PITCHER, Event.BALK)
PASSED_BALL = Check("passed ball", Position.CATCHER, Event.PASSED_BALL)
# By the pair's total. These come about as often as a d20 before each pitch would call for them.
CALLED_FOR = {11: WILD_PITCH, 2: BALK, 12: PASSED_BALL}


def loose_pitch(state: State, table: Table, row: int) -> Play | None:
    """What happens, if anything, before the at-bat roll is read. There must be a man on."""
    if EVERY_PITCH in table.rules:
        check = _by_the_d20(table)
    else:
        check = CALLED_FOR.get(row) if WILD_PITCHES in table.rules else None
    if check is None:
        return None
    table.news = f"{check.key.capitalize()}?"
    player = running.fielder(state, check.whose)
    top = int(ratings.rating(table, state.fielding, player, check.key))
    if within(table, f"A {check.key} by {player.surname} on 1-{top}", top):
        return running.all_move_up(state, check.event)
    return None


def _by_the_d20(table: Table) -> Check | None:
    table.news = "The pitch"
    number = d20(table, "A 1 may be a wild pitch, and a 2 a balk or a passed ball")
    if number == 2:
        return BALK if d6(table, "1-3 may be a balk, and 4-6 a passed ball") <= 3 else PASSED_BALL
    return WILD_PITCH if number == 1 else None


def let_it_stand(state: State, column: int, row: int) -> Mark:
    """Throwing again would make the cells that call for a check rarer than the card means them to be."""
    return Mark(marks.ROLL_STANDS, f"{column} {row} {_at_bat(state)}")


def standing_roll(state: State) -> tuple[int, int] | None:
    """The column and row that are still to be read, unless the batter or the pitcher has changed."""
    column, row, at_bat = state.marks[marks.ROLL_STANDS].split(" ", 2)
    return (int(column), int(row)) if at_bat == _at_bat(state) else None


def _at_bat(state: State) -> str:
    return f"{state.inning} {state.batter.id} {state.pitcher.id}"
