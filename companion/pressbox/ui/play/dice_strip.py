"""The dice as read, each a button that puts it right."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pressbox.play.roller import Roller
from pressbox.ui.app import Console
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.die import draw_die
from pressbox.ui.play.fix_die import Fixable, FixDice
from pressbox.ui.play.outcome import latest_rolls
from pressbox.ui.play.pad import Entry, dice_entries, total_entries
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Roll


def coloured(entry: Entry, colour: str | None) -> Entry:
    return replace(entry, ink=theme.NAMED.get(colour or "", entry.ink))


def open_dice(table: Roller, roll: Roll) -> list[Fixable]:
    """Those of the roll that is partly in."""
    colours = {place: die.colour.name for place, die in table.seen.items()}
    entries = enumerate(dice_entries(roll, table.faces))
    return [(coloured(entry, colours.get(place)), partial(table.tap, place)) for place, entry in entries]


def answered_dice(table: Roller, most: int) -> list[Fixable]:
    """Those of the play on show: as many of its latest rolls as there is room for."""
    session = table.session
    dice: list[Fixable] = []
    for step, rolled in reversed(latest_rolls(session.game)):
        try:
            roll = session.roll_at(step)
        except RulesError:
            break
        colours = table.colours(rolled)
        entries = dice_entries(roll, rolled.faces) if rolled.faces else total_entries(roll, rolled.totals)
        if dice and len(dice) + len(entries) > most:
            break
        dice[:0] = [
            (coloured(entry, colours.get(place)), partial(table.correct, step, place))
            for place, entry in enumerate(entries)
        ]
    return dice


def draw_strip(sheet: Sheet, cells: Sequence[Box], console: Console, dice: Sequence[Fixable]) -> None:
    for number, ((entry, fix), cell) in enumerate(zip(dice, cells, strict=False), 1):
        draw_die(sheet, cell, entry.kind, entry.value, entry.ink)
        sheet.target(cell, f"fix {number}", partial(console.show, FixDice(console, [(entry, fix)])))


def draw_small_dice(sheet: Sheet, box: Box, console: Console, dice: Sequence[Fixable]) -> None:
    """Where room is short, they are one button."""
    if dice:
        for (entry, _), cell in zip(dice, box.grid(len(dice), 1, gap=2), strict=True):
            draw_die(sheet, cell.square(), entry.kind, entry.value, entry.ink)
        sheet.target(box, "fix", partial(console.show, FixDice(console, dice)))


def draw_last_roll(
    sheet: Sheet,
    box: Box,
    console: Console,
    dice: Sequence[Fixable],
    why: Sequence[str],
    title: str = "Last roll",
) -> None:
    """Small and in a well of its own, so as not to be taken for the keys beside it. It is one button."""
    if dice or why:
        sheet.panel(box, theme.BACKGROUND, 8)
    caption, strip, reason = box.inset(6, 3).rows(18, 32, 0, gap=2) if dice else (box, box, box.inset(6, 3))
    sheet.reasons(reason, why)
    if dice:
        sheet.label(caption, f"{title}: tap to fix", 15, theme.QUIET)
        for (entry, _), cell in zip(dice, strip.grid(max(len(dice), 4), 1, gap=3), strict=False):
            draw_die(sheet, cell.square(), entry.kind, entry.value, entry.ink)
        sheet.target(box, "fix", partial(console.show, FixDice(console, dice)))
