"""Asking about what a device could not settle: one die's face, or which die is which."""

from collections.abc import Callable
from functools import partial

from pressbox.devices.events import Sighting
from pressbox.play.dice_colours import WhichDie
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.die import draw_die
from pressbox.ui.play.pad import Entry, draw_keys
from pressbox_rules.table.asks import Die

MOST_GUESSES = 3


def doubt_in_words(die: Die, seen: Sighting | None) -> str:
    if seen is None:
        return f"The {die.name} is missing. Throw it, or tap it."
    name = f"{seen.colour.name} {'binary die' if die.kind == 'binary' else die.kind}".strip()
    return f"The {name} is cocked. Throw it again." if seen.cocked else f"What does the {name} show?"


def draw_doubt(
    sheet: Sheet, box: Box, entry: Entry, seen: Sighting | None, give: Callable[[int], None]
) -> None:
    """The die enlarged beside its likeliest faces, with every face below."""
    if seen is None or seen.picture is None:
        across = min(len(entry.values), 7)
        height = min(box.height, 92 * -(-len(entry.values) // across))
        keys = Box.around(*box.centre, min(box.width, 110 * across), height)
        return draw_keys(sheet, keys.grid(across, -(-len(entry.values) // across), gap=4), entry, give)
    if len(entry.values) > 8:
        left, keys = box.columns(152, 0)
        portrait, likely = left.rows(0, 48, gap=4)
        cells = keys.grid(5, 4, gap=4)
    else:
        top, keys = box.rows(0, 60)
        portrait, likely = top.columns(top.height, 0, gap=16)
        likely = Box.around(*likely.centre, likely.width, min(likely.height, 92))
        cells = keys.grid(max(len(entry.values), 6), 1, gap=4)
    sheet.picture(portrait, seen.picture)
    guesses = [] if seen.cocked else [guess for guess in seen.guesses if guess in entry.values]
    for rank, (guess, cell) in enumerate(zip(guesses, likely.grid(MOST_GUESSES, 1, gap=4), strict=False)):
        draw_die(sheet, cell, entry.kind, guess, entry.ink, ringed=not rank)
        sheet.target(cell, f"guess {guess}", partial(give, guess))
    return draw_keys(sheet, cells, entry, give)


def draw_which(sheet: Sheet, box: Box, which: WhichDie, tell: Callable[[Sighting | None], None]) -> None:
    top, hint, dice = box.rows(64, 24, 0)
    title, neither = top.columns(0, 110)
    if which.may_be_none:
        sheet.button(neither, "None of these", partial(tell, None))
    sheet.label(title, f"Which is the {which.name}?", 26, bold=True)
    sheet.label(hint, "You are asked only once for these dice.", 17, theme.QUIET)
    cells = dice.grid(len(which.candidates), 1)
    for number, (die, cell) in enumerate(zip(which.candidates, cells, strict=True), 1):
        face, name = Box.around(*cell.centre, cell.width, min(cell.height, cell.width + 28)).rows(
            0, 24, gap=4
        )
        if die.picture is None:
            draw_die(
                sheet, face.square(), die.kind or "", die.value, theme.NAMED.get(die.colour.name, theme.KEY)
            )
        else:
            sheet.picture(face, die.picture)
        sheet.label(name, die.colour.name, 18, align="center")
        sheet.target(cell, f"this die {number}", partial(tell, die))
