"""A page on which one manager picks a column and the other a row."""

from pressbox.output.box import Box
from pressbox.output.print.charts import WHOSE
from pressbox.output.print.pages import LEADING, RULE, TINTS, WASH, Pages
from pressbox.output.shapes import GREEN, INK, PAPER
from pressbox_rules.table.cards import Origin
from pressbox_rules.table.parts.extras import Board, BoardRow

SIZE, HEADLINE, PAD = 8.8, 9.6, 4
SIDE, HEAD, INDENT = 66, 42, 72  # the room for the rows' labels, the columns', and those under the board


def draw_board(pages: Pages, game: str, name: str, board: Board) -> None:
    origins = ", ".join(WHOSE[origin] for origin in Origin if origin in board.origins)
    room = pages.start(name, game, f"As Pressbox plays it, in its own words. The cells are: {origins}.")
    corner, *heads = _lanes(Box(room.x, room.y, room.width, HEAD), board)
    pages.block(Box(room.x, room.y, room.width, HEAD), INK)
    pages.text(f"{board.across} across", corner.x + PAD, corner.y + 15, SIZE, SIDE - PAD, PAPER)
    pages.text(f"{board.down} down", corner.x + PAD, corner.y + 28, SIZE, SIDE - PAD, PAPER)
    for number, (label, head) in enumerate(zip(board.columns, heads, strict=True), 1):
        _draw_label(pages, head, number, label, PAPER)
    y = room.y + HEAD
    for number, row in enumerate(board.rows, 1):
        y = _draw_row(pages, Box(room.x, y, room.width, 0), board, number, row)
    y += 2 * PAD
    for label, words in board.how.items():
        pages.paragraph(label, room.x, y, HEADLINE, INDENT, bold=True)
        y = pages.paragraph(words, room.x + INDENT, y, HEADLINE, room.width - INDENT) + PAD / 2


def _lanes(box: Box, board: Board) -> list[Box]:
    return box.columns(SIDE, *[0] * len(board.columns), gap=0)


def _draw_label(pages: Pages, box: Box, number: int, label: str, ink: str) -> None:
    pages.text(str(number), box.x + PAD, box.y + 15, 14, box.width, ink, bold=True)
    for down, line in enumerate(pages.wrapped(label, HEADLINE, box.width - PAD, bold=True)):
        pages.text(line, box.x + PAD, box.y + 27 + down * HEADLINE, HEADLINE, box.width - PAD, ink, bold=True)


def _draw_row(pages: Pages, top: Box, board: Board, number: int, row: BoardRow) -> float:
    """Gives where it ends."""
    side, *lanes = _lanes(top, board)
    bottom = top.y + HEAD
    for (headline, *sentences), lane in zip(row.cells, lanes, strict=True):
        y = pages.paragraph(headline, lane.x + PAD, top.y + PAD, HEADLINE, lane.width - 2 * PAD, bold=True)
        for sentence in sentences:
            y = pages.paragraph(sentence, lane.x + PAD, y + 1, SIZE, lane.width - 2 * PAD)
        bottom = max(bottom, y + PAD)
    for lane in lanes[1:]:
        pages.line(lane.x, top.y, lane.x, bottom, RULE)
    if row.note:
        width = top.width - SIDE
        height = len(pages.wrapped(row.note, SIZE, width - 2 * PAD)) * LEADING * SIZE + PAD
        pages.block(Box(side.right, bottom, width, height), TINTS["yellow"])
        pages.paragraph(row.note, side.right + PAD, bottom + PAD / 3, SIZE, width - 2 * PAD)
        bottom += height
    pages.block(Box(top.x, top.y + 0.4, SIDE, bottom - top.y), WASH)
    _draw_label(pages, side, number, row.label, GREEN)
    pages.line(top.x, bottom, top.right, bottom, INK, 0.8)
    return bottom
