"""What each result on a card means (pages 16 and 17)."""

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import FIRST, SECOND, THIRD, Ball, Move, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics import grounders
from pressbox_rules.games.baseball_classics.cards import RATINGS, THREE_D6
from pressbox_rules.table.table import Table

HITS = {"Single": 1, "Double": 2, "Triple": 3, "Home Run": 4}
CATCHES = {"Flyout": Ball.FLY, "Popout": Ball.POP, "Lineout": Ball.LINE}


def play_for(result: str, state: State, table: Table) -> Play:
    if result in HITS:
        return plays.hit(state, HITS[result])
    if result in CATCHES:
        return plays.batter_out(CATCHES[result])
    match result:
        case "Walk":
            return plays.free_pass(state)
        case "Strikeout":
            return plays.strikeout()
        case "Groundout":
            return grounders.groundout(state, table)
        case "Groundout*":
            return plays.batter_out(Ball.GROUND, *plays.advances(state.occupied))
        case "Double Play":
            return grounders.double_play(state, table)
        case "Triple Play":
            return plays.lineout_and_more(state)
        case "Flyout*":
            return plays.batter_out(
                Ball.FLY, *plays.advances(base for base in state.occupied if base != FIRST)
            )
        case "(Flyout)":
            return plays.batter_out(Ball.FLY, *_tag_up(state, table))
    raise AssertionError(f"{result} has no rule")


def _tag_up(state: State, table: Table) -> tuple[Move, ...]:
    """A runner on third scores. A lead runner on second may try for third."""
    lead = max(state.occupied, default=0)
    if state.outs == 2 or lead < SECOND:
        return ()
    if lead == THIRD:
        return plays.advances([THIRD])
    runner = state.player_on(SECOND)
    options = ("Hold at second", "Tag up and try for third")
    if not table.choose(state.batting, f"Fly ball caught. Does {runner.surname} run?", options):
        return ()
    rating = table.read(state.batting, runner, "run", RATINGS, f"What is {runner.surname}'s Run rating?")
    (row,) = table.roll(f"{runner.surname} tries for third", THREE_D6)
    verdict = table.look_up("running", rating.text, row)
    # The catch has been made, so it counts towards the table's "two out".
    safe = verdict == "safe" or (verdict == "safe with two out" and state.outs == 1)
    return (Move(SECOND, THIRD, out=not safe),)
