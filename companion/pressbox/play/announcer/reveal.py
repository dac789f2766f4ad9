"""The secret choices of the play just finished, turned face up."""

from msgspec.structs import replace

from pressbox.game.session import Session
from pressbox_rules.computer.solo_table import Pick


def turned_up(session: Session) -> list[Pick]:
    """The computer's picks are not saved, so the play is run again to see them."""
    steps = session.game.steps
    if not (steps and steps[-1].answer and steps[-1].turns):
        return []
    game = session.game.with_steps((*steps[:-1], replace(steps[-1], turns=(), drawn=())))
    table = session.referee.table(game)
    session.referee.turn(game, table)
    return table.duel[:2]
