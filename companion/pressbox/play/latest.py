"""The end of a game's log."""

from collections.abc import Sequence

from pressbox.storage import Game, Step
from pressbox.storage.game import Moment


def moments_made_by(last: Step, game: Game) -> Sequence[Moment]:
    """No step after `last` may have facts of its own."""
    count = sum(len(turn.facts) for turn in last.turns)
    return game.moments()[len(game.facts) - count :]
