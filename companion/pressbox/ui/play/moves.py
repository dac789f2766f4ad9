"""The computer's moves, which stay beside the field until the play that they were made for is over."""

from collections.abc import Sequence

from pressbox.game import computer
from pressbox.game.session import Session
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet

MOST_SHOWN = 4
LINE = 21


def computers_moves(session: Session) -> list[str]:
    """Its changes since the last play, for which cards must be swapped, and its calls in this one."""
    if not session.computer or session.state.over:
        return []
    game = session.game
    changes = computer.latest_changes(game.with_steps(game.steps[: game.settled]))
    return [*changes, *dict.fromkeys(session.computers_calls)]


def height_of(moves: Sequence[str]) -> float:
    return 24 + LINE * min(len(moves), MOST_SHOWN) if moves else 0


def draw_moves(sheet: Sheet, box: Box, moves: Sequence[str]) -> None:
    sheet.panel(box, theme.GOLD)
    more = f", and {len(moves) - MOST_SHOWN} more in the play-by-play" * (len(moves) > MOST_SHOWN)
    title, *lines = box.inset(8, 3).rows(18, *[0] * len(moves[-MOST_SHOWN:]), gap=0)
    sheet.label(title, f"The computer{more}", 15, theme.BACKGROUND)
    for words, line in zip(moves[-MOST_SHOWN:], lines, strict=True):
        sheet.label(line, words, 19, theme.BACKGROUND, bold=True)
