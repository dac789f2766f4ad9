"""The end of a game's log."""

from collections.abc import Sequence

from pressbox.storage import Game, Step
from pressbox.storage.game import Moment


def moments_made_by(last: Step, game: Game) -> Sequence[Moment]:
    """The moments of that step's facts. It must be the last step that has any."""
    count = sum(len(turn.facts) for turn in last.turns)
    return game.moments()[len(game.facts) - count :]
