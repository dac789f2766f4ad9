"""A possible hit is caught when the hit marker matches the fielder's space ("Possible hits")."""

from pressbox_rules.baseball.facts import Ball
from pressbox_rules.baseball.plays import HITS
from pressbox_rules.baseball.state import State
from pressbox_rules.games.championship_baseball.rules.actions import Action
from pressbox_rules.table.ruleset import OptionalRule
from pressbox_rules.table.table import Table

HIT_MARKERS = OptionalRule(
    "hit-markers",
    "Hit markers and fielders on screen",
    does="You pick the hit marker and the fielder's space here, in place of the board.",
)
SPACES = (1, 2, 3)
MARKERS = tuple(f"Marker {space}" for space in SPACES)
PLACES = tuple(f"Space {space}" for space in SPACES)
CAUGHT_OR_HIT = ("Caught", "A hit")
CAUGHT = 1 / len(SPACES)  # when neither manager can read the other
EVENLY = (CAUGHT,) * len(SPACES)
BALLS = {Ball.FLY: "Fly", Ball.GROUND: "Grounder", Ball.LINE: "Liner"}


def is_caught(state: State, table: Table, action: Action) -> bool:
    assert action.ball
    where = f" to {action.fielder.words}" if action.fielder else ""
    table.news = f"{BALLS[action.ball]}{where}"
    ball = f"{table.news}. A possible {HITS[action.bases].value}."
    if HIT_MARKERS.id in table.rules or table.solo:
        return _on_screen(state, table, ball)
    details = ("the hit marker's number is the fielder's space", "the marker shows another number")
    # People report what their board shows, and need no advice. A replay has no board, so it goes by the odds.
    odds = None if table.explaining else lambda: (CAUGHT, 1 - CAUGHT)
    caught = table.choose(state.fielding, f"{ball} Caught or a hit?", CAUGHT_OR_HIT, details, odds) == 0
    table.why.append(
        f"Hit marker and fielder's space {'match: caught' if caught else 'differ: a hit'} (rulebook)"
    )
    return caught


def _on_screen(state: State, table: Table, ball: str) -> bool:
    """The managers are asked after the roll, and about one fielder, as no other space is ever looked at.

    Knowing the roll helps neither manager: the marker is still chosen first, and unseen.
    """
    marker = table.choose_secretly(
        state.batting, f"{ball} Which hit marker?", MARKERS, SPACES, advice=lambda: EVENLY
    )
    space = table.choose(state.fielding, f"{ball} Where is the fielder?", PLACES, advice=lambda: EVENLY)
    verdict = "caught" if marker == space else "a hit"
    table.why.append(f"Marker {SPACES[marker]}, fielder on {SPACES[space]}: {verdict} (rulebook)")
    return marker == space
