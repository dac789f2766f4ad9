"""A possible hit is caught when the hit marker matches the fielder's space ("Possible hits")."""

from pressbox_rules.baseball.facts import Ball
from pressbox_rules.baseball.plays import HITS
from pressbox_rules.baseball.state import State
from pressbox_rules.games.championship_baseball.actions import Action
from pressbox_rules.games.championship_baseball.options import HIT_MARKERS
from pressbox_rules.table.table import Table

SPACES = (1, 2, 3)
MARKERS = tuple(f"Marker {space}" for space in SPACES)
PLACES = tuple(f"Space {space}" for space in SPACES)
CAUGHT_OR_HIT = ("Caught", "A hit")
BALLS = {Ball.FLY: "Fly", Ball.GROUND: "Grounder", Ball.LINE: "Liner"}


def is_caught(state: State, table: Table, action: Action) -> bool:
    assert action.ball
    where = f" to {action.fielder.words}" if action.fielder else ""
    ball = f"{BALLS[action.ball]}{where}, a possible {HITS[action.bases].value}."
    if HIT_MARKERS.id in table.rules:
        return _on_screen(state, table, ball)
    details = ("the numbers match", "the numbers differ")
    caught = table.choose(state.fielding, f"{ball} Caught or a hit?", CAUGHT_OR_HIT, details) == 0
    table.why.append(f"The numbers {'match: caught' if caught else 'differ: a hit'} (rulebook)")
    return caught


def _on_screen(state: State, table: Table, ball: str) -> bool:
    """Asked after the roll, and of one fielder, as no other choice is ever looked at.

    Knowing the roll helps neither manager: the marker is still chosen first, and unseen.
    """
    marker = table.choose_secretly(state.batting, f"{ball} Which hit marker?", MARKERS, SPACES)
    space = table.choose(state.fielding, f"{ball} Where is the fielder?", PLACES)
    verdict = "caught" if marker == space else "a hit"
    table.why.append(f"Marker {SPACES[marker]}, fielder on {SPACES[space]}: {verdict} (rulebook)")
    return marker == space
