"""Drawing dice."""

from collections.abc import Sequence

from pressbox.output.box import Box
from pressbox.ui.kit import theme
from pressbox.ui.kit.canvas import Canvas
from pressbox.ui.kit.theme import Ink
from pressbox_rules.table.asks import Die

# Places on a three-by-three grid.
PIPS = {1: (4,), 2: (0, 8), 3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
COLOURS = {"binary": ("white",), "d6": ("green", "blue"), "d8": ("red", "yellow"), "d20": ("purple",)}
OTHER_COLOURS = ("orange", "pink", "grey")  # shared among the dice of every other kind
CUBES = {"d6": "?", "binary": "0/1"}  # and what each shows while it waits to be thrown
MOST_SIDES_OF_A_DIAMOND = 10  # from above, a die with more looks like a hexagon


def inks(dice: Sequence[Die]) -> list[Ink]:
    """A colour for each die. Dice of one role share it, and a kind keeps its own from roll to roll."""

    def ink(die: Die) -> Ink:
        if die.role in theme.NAMED:
            return theme.NAMED[die.role]
        colours = COLOURS.get(die.kind, OTHER_COLOURS)
        sharing = [
            one
            for one in dict.fromkeys(dice)
            if COLOURS.get(one.kind, OTHER_COLOURS) == colours and one.role not in theme.NAMED
        ]
        return theme.NAMED[colours[sharing.index(die) % len(colours)]]

    return [ink(die) for die in dice]


def draw_die(canvas: Canvas, box: Box, kind: str, face: int | None, fill: Ink, ringed: bool = False) -> None:
    """Pips for a d6, a numeral for anything else, and a question mark for a die that is not in."""
    if face is None:
        fill = theme.dimmed(fill)
    canvas.panel(box, fill, min(9, box.width / 5))
    if ringed or fill is theme.NAMED["black"]:
        canvas.outline(box, theme.GOLD if ringed else theme.FAINT, 2.5 if ringed else 1, 9)
    if kind == "d6" and face in PIPS:
        cells = box.square().inset(box.square().width * 0.13).grid(3, 3, gap=0)
        for place in PIPS[face]:
            canvas.disc(cells[place].inset(cells[place].width * 0.14), theme.on(fill))
    else:
        words = "?" if face is None else str(face)
        size = min(box.height, box.width) * 0.58 * min(1, 2 / len(words))  # two digits fit at full size
        canvas.label(box, words, size, theme.on(fill), bold=True, align="center")


def draw_wanted(canvas: Canvas, box: Box, dice: Sequence[Die]) -> None:
    """The dice to throw, side by side at the right of the box, each in its own shape."""
    side = min(box.height, box.width / len(dice) - 3)
    _, *cells = box.columns(0, *[side] * len(dice), gap=3)
    for die, ink, cell in zip(dice, inks(dice), cells, strict=True):
        shape = cell.square()
        if die.kind in CUBES:
            canvas.panel(shape, ink, side / 5)
        elif len(die.faces) <= MOST_SIDES_OF_A_DIAMOND:
            canvas.diamond(shape.inset(-2), ink)
        else:
            canvas.hexagon(shape.inset(-2), ink)
        words = CUBES.get(die.kind, die.kind)
        size = side * (0.65 if len(words) == 1 else 0.42)
        canvas.label(shape, words, size, theme.on(ink), bold=True, align="center")
