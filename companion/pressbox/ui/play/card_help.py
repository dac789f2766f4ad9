"""A question about a scanned card, asked with the picture of the cell and the likeliest answers."""

from collections.abc import Callable
from functools import partial

from pressbox.play.actions import Action
from pressbox.play.laid_cards import CardHelp
from pressbox.ui.dialogs.cell_picture import draw_guesses, draw_pictures, other_key
from pressbox.ui.kit import Box, Callback, Canvas, Option, theme
from pressbox_rules.table.asks import Reading


def draw_doubtful_cell(
    canvas: Canvas,
    field: Box,
    panel: Box,
    reading: Reading,
    card: CardHelp,
    act: Callable[[Action], None],
    usual_keys: Callback,
) -> None:
    """The question and the picture lie over the field."""
    canvas.panel(field)
    asked, picture = field.inset(8, 4).rows(54, 0, gap=2)
    canvas.label(asked, reading.text, 20, theme.GOLD, bold=True)
    draw_pictures(canvas, picture, card.pictures)
    guesses = [Option(guess, partial(act, reading.says(guess))) for guess in card.guesses]
    draw_guesses(canvas, panel, guesses, other_key(card.guesses, usual_keys))
