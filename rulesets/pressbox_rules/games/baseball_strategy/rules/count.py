"""The two-ball count (The Offense Table, paragraphs 6 and 7)."""

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import Event, Fact, Mark, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

KEY = "two balls"
# The wordings of the Defense chart for a passed ball come to one of these.
STILL_UP = (Event.PASSED_BALL, Event.NO_PLAY, Event.OTHER_ADVANCE)


def _instant(state: State) -> str:
    """The count holds for this instant alone, so any other result clears it, even one the umpire enters."""
    return f"{state.plays} {state.inning} {state.half} {state.offence.due_up}"


def two_balls(state: State) -> bool:
    return KEY in state.marks and state.marks[KEY] == _instant(state)


def wasted_pitch(state: State, table: Table, headline: str, on_the_bases: Play | None = None) -> list[Fact]:
    """A passed ball or a no result: two balls, or a walk if he has two already."""
    moved = [plays.settle(state, on_the_bases)] if on_the_bases and on_the_bases.moves else []
    after = apply(state, moved[0]) if moved else state
    if after.over or after.batting is not state.batting:
        return [*moved]
    if two_balls(state):
        table.why.append(f"{headline} on a two-ball count: a walk (rulebook)")
        return [*moved, plays.free_pass(after)]
    words = f"Two balls on {state.batter.surname}."
    play = replace(moved[0], note=words) if moved else announce(headline, words)
    return [play, kept_through(state, play)]


def kept_through(state: State, play: Play) -> Mark:
    """The batter has two balls once this play is over."""
    return Mark(KEY, _instant(apply(state, play)))
