"""A card's columns of results, in the largest type that the room allows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from pressbox.output.box import Box
from pressbox.output.print.pages import RULE, TINTS, Pages
from pressbox.output.shapes import INK, PAPER
from pressbox_rules.table.parts.layout import Column, Entry

SIZES = tuple(size / 4 for size in range(40, 7, -1))
AMPLE = 7.5  # larger type than this is no reason to cut a column
LEADING, PADDING, TITLE = 1.06, 0.2, 1.45  # in sizes of the type
NEARLY_LONGEST = 0.85  # a column with this share of the longest one's rows is cut too
TOO_SMALL = 0.8  # of the best size so far: no smaller type is tried
GAP, MOST_LANES, MOST_STRETCH = 4, 4, 2.2


@dataclass(frozen=True)
class Block:
    """A column, or a part of one, with its text broken into lines."""

    title: str
    indent: float
    rows: tuple[tuple[Entry, list[str]], ...]

    @property
    def height(self) -> float:
        return TITLE + sum(len(lines) * LEADING + PADDING for _, lines in self.rows)


@dataclass(frozen=True)
class Plan:
    """One way to set the results: a size of type, and the blocks in lanes that stand side by side."""

    size: float
    lanes: list[list[Block]]

    @property
    def merit(self) -> float:
        """The size of its type, marked down for broken lines, uneven lanes and columns that are cut."""
        blocks = [block for lane in self.lanes for block in lane]
        rows = [lines for block in blocks for _, lines in block.rows]
        if not rows:
            return 0
        size = min(self.size, AMPLE + (self.size - AMPLE) / 10)
        unbroken = len(rows) / sum(map(len, rows))
        even = sum(block.height for block in blocks) / _tallest(self.lanes) / len(self.lanes)
        return float(size * unbroken**1.5 * even**0.2 * 0.9 ** len(blocks) * 1.05 ** len(self.lanes))


def is_bold(entry: Entry) -> bool:
    return entry.tone == "green"


def draw_results(pages: Pages, area: Box, columns: Sequence[Column]) -> None:
    plans = (
        _largest(pages, area, _cut(columns, parts), lanes)
        for parts in (1, 2, 4)
        for lanes in range(1, MOST_LANES + 1)
    )
    plan = max(plans, key=lambda plan: plan.merit)
    width = _lane_width(area, len(plan.lanes))
    tallest = _tallest(plan.lanes) * plan.size
    rows = [sum(len(block.rows) for block in lane) for lane in plan.lanes]
    for number, lane in enumerate(plan.lanes):
        # Lanes with as many rows end level, as the columns of one table should.
        used = _tallest([lane]) * plan.size if len(set(rows)) == 1 else tallest
        spare = min((area.height - used) / (max(rows) or 1), MOST_STRETCH * plan.size)
        y = area.y
        for block in lane:
            y = _draw_block(pages, area.x + number * (width + GAP), y, width, block, plan.size, spare)


def _cut(columns: Sequence[Column], parts: int) -> list[Column]:
    """The columns, with the longest ones cut into that many parts."""
    longest = max(len(column.entries) for column in columns)
    cut = []
    for column in columns:
        count = len(column.entries)
        rows = math.ceil(longest / parts) if count > NEARLY_LONGEST * longest else longest
        cut += [Column(column.title, column.entries[start : start + rows]) for start in range(0, count, rows)]
    return cut


def _lane_width(area: Box, lanes: int) -> float:
    return (area.width - GAP * (lanes - 1)) / lanes


def _largest(pages: Pages, area: Box, columns: Sequence[Column], lanes: int) -> Plan:
    width = _lane_width(area, lanes)
    best = Plan(0, [[]])
    for size in SIZES if lanes <= len(columns) else ():
        packed = _packed([_block(pages, one, size, width) for one in columns], lanes, area.height / size)
        if packed:
            best = max(best, Plan(size, packed), key=lambda plan: plan.merit)
            unbroken = all(len(lines) == 1 for lane in packed for block in lane for _, lines in block.rows)
            if unbroken or size < TOO_SMALL * best.size:
                break
    return best


def _block(pages: Pages, column: Column, size: float, width: float) -> Block | None:
    indent = max(pages.width(entry.label, size, True) for entry in column.entries) + 0.6 * size + 1.5
    room = width - indent - 1
    rows = tuple((one, pages.cell_lines(one.text, size, room, is_bold(one))) for one in column.entries)
    widest = max(pages.width(line, size, is_bold(entry)) for entry, lines in rows for line in lines)
    return Block(column.title, indent, rows) if max(widest, 2 * size) <= room else None


def _packed(fitted: list[Block | None], lanes: int, height: float) -> list[list[Block]]:
    """The blocks in order, in lanes as even as can be. Empty if they do not fit."""
    blocks = [block for block in fitted if block]
    if len(blocks) < max(len(fitted), lanes):
        return []
    ways = (
        [blocks[start:end] for start, end in pairwise((0, *cuts, len(blocks)))]
        for cuts in combinations(range(1, len(blocks)), lanes - 1)
    )
    packed = min(ways, key=_tallest)
    return packed if _tallest(packed) <= height else []


def _tallest(lanes: list[list[Block]]) -> float:
    return max(sum(block.height for block in lane) for lane in lanes)


def _draw_block(
    pages: Pages, x: float, y: float, width: float, block: Block, size: float, spare: float
) -> float:
    pages.block(Box(x, y, width, (TITLE - 0.15) * size), INK)
    title = block.title.upper()
    pages.text(title, x + width / 2, y + 0.95 * size, 0.82 * size, width - 2, PAPER, "middle", bold=True)
    y, rules = y + TITLE * size, []
    for entry, lines in block.rows:
        height = (len(lines) * LEADING + PADDING) * size + spare
        if entry.tone in TINTS:
            pages.block(Box(x, y, width, height), TINTS[entry.tone])
        base = y + spare / 2 + (PADDING / 2 + 0.88) * size
        pages.text(entry.label, x + block.indent - 0.6 * size, base, size, width, bold=True, anchor="end")
        for number, line in enumerate(lines):
            down = base + number * LEADING * size
            pages.text(line, x + block.indent, down, size, width - block.indent, bold=is_bold(entry))
        y += height
        rules.append(y)
    for down in rules:  # last, or the next row's tint would cover them
        pages.line(x, down, x + width, down, RULE, 0.25)
    return y
