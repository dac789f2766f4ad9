"""The dice as read, each a button that puts it right."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pressbox.dice.roller import Roller
from pressbox.ui.console import Console
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.die import draw_die
from pressbox.ui.kit.sheet import Sheet
from pressbox.ui.play.fix_die import FixDie
from pressbox.ui.play.outcome import latest_rolls
from pressbox.ui.play.pad import Entry, dice_entries, total_entries
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Roll

Fixable = tuple[Entry, Callable[[int], None]]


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
        sheet.target(cell, f"fix {number}", partial(console.show, FixDie(console, entry, fix)))
