"""A picture of part of a card, and keys for what it may say."""

from collections.abc import Sequence
from dataclasses import replace

from pressbox.devices.card_reader import decoded
from pressbox.ui.kit import Box, Callback, Canvas, Option, theme

FEWEST_ROWS = 3
GAP = 4


def draw_pictures(canvas: Canvas, box: Box, jpegs: Sequence[bytes]) -> None:
    for jpeg, place in zip(jpegs, box.grid(1, len(jpegs), gap=GAP), strict=True):
        if (picture := decoded(jpeg)) is not None:
            canvas.picture(place, picture)


def other_key(guesses: Sequence[str], action: Callback) -> Option:
    return Option("Something else" if guesses else "Tap what it says", action)


def draw_guesses(canvas: Canvas, box: Box, guesses: Sequence[Option], other: Option) -> None:
    """From the top down, the best first. The key for anything else is always at the foot."""
    rows = box.grid(1, max(len(guesses) + 1, FEWEST_ROWS), gap=GAP)
    for guess, row in zip(guesses, rows, strict=False):
        replace(guess, fill=theme.GREEN).draw(canvas, row, 21)
    other.draw(canvas, rows[-1])
