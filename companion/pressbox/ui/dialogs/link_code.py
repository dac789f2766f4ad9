"""A shared table's link on the screen: a QR code for a phone, and its address for a TV or a laptop."""

from functools import lru_cache
from itertools import groupby

import segno

from pressbox.ui.kit import Box, Canvas, theme
from pressbox.web.links import Role
from pressbox.web.sharing import Sharing

WHITE, BLACK = theme.from_code("ffffff"), theme.from_code("000000")
BORDER = 4  # squares of white, which a reader needs around the code
NO_NETWORK = "No phone can reach this address. Is the console on your Wi-Fi?"


@lru_cache(maxsize=len(Role))
def _dark_runs(link: str) -> tuple[int, list[Box]]:
    """How many squares the code is across, and each run of dark ones in a row."""
    rows, runs = list(segno.make_qr(link).matrix_iter(border=BORDER)), []
    for down, row in enumerate(rows):
        across = 0
        for dark, squares in groupby(row):
            length = len(list(squares))
            if dark:
                runs.append(Box(across, down, length, 1))
            across += length
    return len(rows), runs


def draw_link(canvas: Canvas, box: Box, sharing: Sharing, role: Role) -> None:
    link = sharing.link(role)
    picture, words = box.rows(0, 42, gap=2)
    _draw_code(canvas, picture.square(), link)
    address, _, secret = link.rpartition("/")
    canvas.label(words, f"{address}/\n{secret}", 18, align="center")


def _draw_code(canvas: Canvas, box: Box, link: str) -> None:
    """Each square is a whole number of pixels, so that its edges are sharp."""
    squares, runs = _dark_runs(link)
    side = int(box.width * canvas.unit / squares) / canvas.unit
    paper = Box.around(*box.centre, side * squares)
    left, top = (round(edge * canvas.unit) / canvas.unit for edge in (paper.x, paper.y))
    canvas.panel(Box(left, top, paper.width, paper.height), WHITE, 0)
    for run in runs:
        canvas.panel(Box(left + run.x * side, top + run.y * side, run.width * side, side), BLACK, 0)


def draw_advice(canvas: Canvas, box: Box, sharing: Sharing, words: str) -> None:
    """What to do with the code, unless there is no network to do it on."""
    if sharing.is_on_a_network:
        canvas.label(box, words, 19, theme.GOLD)
    else:
        canvas.label(box, NO_NETWORK, 19, theme.BAD)
