"""Finds the cards on a page that have no grid of results. Only their names show that they are there."""

from collections.abc import Sequence
from statistics import median

from pressbox.teams.cards.pictures.names import NEARLY_TALLEST, plain_lines
from pressbox_rules.table.ruleset import Ruleset
from pressbox_vision.cards import Area, Page, Phrase

TALLEST_HEAD, NAME_SIZE = 24, 1.35  # in heights of a line
SAME_HEAD = 2  # in heights of a name


def stray_names(page: Page, lines: Sequence[Phrase], grids: Sequence[Area], ruleset: Ruleset) -> list[Phrase]:
    """Lines as large as the other cards' names, over none of the grids. With no grids, the largest."""
    margin = page.line_height
    large = [line for line in plain_lines(lines, ruleset) if line.height > NAME_SIZE * margin]
    named = [(name, grid) for grid in grids if (name := _name_over(grid, large, margin))]
    if not (named if grids else large):
        return []
    size = median(name.height for name, _ in named) if grids else max(line.height for line in large)
    reach = SAME_HEAD * size
    taken = [(left, name.y - reach, right, bottom) for name, (left, _, right, bottom) in named]
    strays = []
    for line in large:
        is_taken = any(_overlaps(line, area) and area[1] < line.y < area[3] for area in taken)
        if NEARLY_TALLEST <= line.height / size <= 1 / NEARLY_TALLEST and not is_taken:
            strays.append(line)
            taken.append((line.left - size, line.y - reach, line.right + size, line.y + reach))
    return strays


def _overlaps(line: Phrase, area: Area) -> bool:
    left, _, right, _ = area
    return line.left < right and line.right > left


def _name_over(grid: Area, large: Sequence[Phrase], margin: float) -> Phrase | None:
    """The nearest of the largest."""
    over = [line for line in large if _overlaps(line, grid) and 0 < grid[1] - line.y < TALLEST_HEAD * margin]
    tallest = max((line.height for line in over), default=0)
    return next((line for line in reversed(over) if line.height >= NEARLY_TALLEST * tallest), None)


def stray_room(name: Phrase, others: Sequence[Area], page: Page) -> Area:
    """From just over the name, as far as the next card. `others` are the page's names and grids."""
    (height, width), margin, reach = page.picture.shape[:2], page.line_height, SAME_HEAD * name.height
    lowest = name.y + TALLEST_HEAD * margin
    near = [(start, end) for start, top, end, bottom in others if bottom > name.top and top < lowest]
    left = name.left - reach if any(end < name.left for _, end in near) else 0
    right = min((start - margin for start, _ in near if start > name.right + reach), default=width)
    below = (area[1] - reach for area in others if area[1] > name.y + reach and _overlaps(name, area))
    return left, name.top - reach, right, min(below, default=height)
