"""One cell of a scorecard as shapes, for the PDF and the web page to draw. y runs downwards."""

from collections.abc import Iterator

from pressbox.output.shapes import FAINT, GREEN, INK, PALE, PAPER, RED, Anchor, Label, Point, Ring, Stroke
from pressbox_rules.baseball.facts import FIRST, THIRD
from pressbox_rules.baseball.scoring import Cell

WIDTH, HEIGHT = 50, 44
KEY = (
    "A filled diamond is a run, and a pale one an unearned run. Red dots are runs batted in. A ringed "
    "number is an out, and a black corner ends the inning. A red bar on the left is a new batter, and one on "
    "top a new pitcher."
)
PLATE = (25, 38)
BASES: tuple[Point, ...] = (PLATE, (41, 22), (25, 6), (9, 22), PLATE)
# Where the note on the way to each base goes: in the corner beside that base path.
NOTE_PLACES: dict[int, tuple[float, float, Anchor]] = {
    1: (48, 41.5, "end"),
    2: (48, 8, "end"),
    3: (2, 8, "start"),
    4: (2, 36, "start"),
}


def shapes(cell: Cell | None) -> Iterator[Stroke | Ring | Label]:
    yield Stroke(BASES, FAINT, 0.5)
    if cell is None:
        return
    solid = cell.scored and not cell.unearned
    if cell.reached:
        fill = GREEN if solid else PALE
        yield Stroke(BASES[: cell.reached + 1], GREEN, 1.7, fill if cell.scored else "")
    if cell.out_at > cell.reached:
        yield from _cut_down(BASES[cell.reached], BASES[cell.out_at])
    ink = GREEN if cell.notation in ("1B", "2B", "3B", "HR") else INK
    yield Label(cell.notation, 25, 25, 9, PAPER if solid else ink, 22 if cell.reached else 42, bold=True)
    for base, note in cell.notes.items():
        x, y, anchor = NOTE_PLACES[base]
        yield Label(note, x, y, 5.5, INK, 18, anchor)
    for run in range(cell.rbi):
        yield Ring(4 + 4.2 * run, 40.3, 1.5, RED, RED)
    if cell.out:
        y = 31 if FIRST in cell.notes else 37
        yield Ring(43, y, 3.8, RED, PAPER)
        yield Label(str(cell.out), 43, y + 2.1, 6, RED, 6, bold=True)
    if cell.pinch_runner and THIRD not in cell.notes:
        yield Label("PR", 2, 8, 5.5, RED, 18, "start")
    if cell.ends_inning:
        yield Stroke(((WIDTH - 5, HEIGHT), (WIDTH, HEIGHT - 5), (WIDTH, HEIGHT)), INK, 0.3, INK)
    if cell.new_batter:
        yield Stroke(((0.9, 1), (0.9, HEIGHT - 1)), RED, 1.8)
    if cell.new_pitcher:
        yield Stroke(((1, 0.9), (WIDTH - 1, 0.9)), RED, 1.8)


def _cut_down(start: Point, end: Point) -> Iterator[Stroke]:
    """Half the base path, with a bar across it."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    x, y = start[0] + dx / 2, start[1] + dy / 2
    yield Stroke((start, (x, y)), GREEN, 1.7)
    yield Stroke(((x - dy / 7, y + dx / 7), (x + dy / 7, y - dx / 7)), RED, 1.2)
