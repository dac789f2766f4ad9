"""Finds a page's columns of results from their labels, which stand in order one under another."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from statistics import median

from pressbox_rules.table.parts.grid import Grid
from pressbox_rules.table.parts.sheet_form import bare
from pressbox_vision.cards import Phrase

# Distances are in heights of a line.
MOST_ASKEW = 1.1  # between one label and the next
MOST_A_ROW = 6.5
MOST_SKIPPED = 7  # rows
FEWEST_ROWS = 3
MOST_LABELS, MOST_RUNS = 2000, 100  # on a page. A table of figures is full of both.
MISREAD = {"1": "[1il|]", "0": "[0o]", "b": "[b8]", "o": "[o0]", "8": "[8b]", "-": "[-.]?", " ": " ?"}


@dataclass(frozen=True, eq=False)
class Label:
    name: str  # bare, as the game gives it
    line: Phrase
    start: int
    end: int

    @cached_property
    def phrase(self) -> Phrase:
        return self.line[self.start : self.end]


@dataclass(frozen=True, eq=False)
class Run:
    """Labels in one lane. A long column may be printed as several runs."""

    labels: tuple[Label, ...]

    @cached_property
    def left(self) -> float:
        return min(label.phrase.left for label in self.labels)

    @cached_property
    def height(self) -> float:
        return median(label.phrase.height for label in self.labels)

    @property
    def top(self) -> float:
        return self.labels[0].phrase.top

    @property
    def bottom(self) -> float:
        return self.labels[-1].phrase.bottom

    def edge(self, y: float) -> float:
        """Where the lane begins at that height, on a card that may be curled."""
        near = sorted(self.labels, key=lambda label: abs(label.phrase.y - y))[:3]
        return min(label.phrase.left for label in near) - 0.45 * self.height


Column = tuple[Run, ...]


@cache
def rows_by_label(grid: Grid) -> dict[str, int]:
    return {bare(label): row for row, labels in enumerate(grid.rows.values()) for label in labels}


def fits(grid: Grid, runs: Sequence[Run]) -> bool:
    """Whether these labels are the grid's, in its order."""
    rows = [rows_by_label(grid).get(label.name, -1) for run in runs for label in run.labels]
    return rows[0] >= 0 and rows == sorted(set(rows))


def _pattern(label: str) -> str:
    """A label that ends in a figure is not the start of a longer number, nor one in a letter of a word."""
    before = r"(?<![\d(.-])" if label[0].isdigit() else r"(?<![^\s\d])"
    after = r"(?!\d)" if label[-1].isdigit() else "(?![a-z])"
    signs = "".join(MISREAD.get(sign, re.escape(sign)) for sign in label.casefold())
    return rf"{before}(?!(?<=[a-z])[a-z]){signs}{after}"


def _labels(lines: Sequence[Phrase], grids: Sequence[Grid]) -> Iterator[Label]:
    names = {label for grid in grids for labels in grid.rows.values() for label in labels}
    ordered = sorted(names, key=lambda name: (-len(name), name))
    pattern = re.compile("|".join(f"({_pattern(name)})" for name in ordered), re.IGNORECASE)
    for line in lines:
        for found in pattern.finditer(line.text):
            name = ordered[(found.lastindex or 0) - 1]
            span = re.match(r" ?- ?(?!10 ?\()(\d+)", line.text[found.end() :])  # `lo (2b)` is read as 10
            is_range = span and name.isdigit() and int(span[1]) > int(name)  # as `8-20` is
            if not is_range and not (bare(name).isdigit() and found[0].isalpha()):
                yield Label(bare(name), line, *found.span())


def _merit(label: Label) -> float:
    """A label usually begins its line, and is marked off from what follows."""
    is_marked = label.line.text[label.end :].lstrip()[:1] in ("-", ":")
    return 1 + 0.4 * (label.start == 0) + 0.3 * is_marked


def _best_runs(labels: Sequence[Label], grid: Grid) -> list[tuple[float, tuple[Label, ...]]]:
    """For each label, the best run that ends at it, and its merit. `labels` are from the top down."""
    rows = rows_by_label(grid)
    runs: list[tuple[float, tuple[Label, ...]]] = []
    for label in (label for label in labels if label.name in rows):
        here, best = label.phrase, (0.0, tuple[Label, ...]())
        for merit, run in reversed(runs):
            last, step = run[-1].phrase, rows[label.name] - rows[run[-1].name]
            if (down := (here.y - last.y) / here.height) > MOST_A_ROW + MOST_SKIPPED:
                break
            askew = min(abs(here.left - last.left), abs(here.right - last.right)) / here.height
            room = 0.5 * (step if label.name.isdigit() else 1)  # no card leaves a roll off
            if 0 < step <= MOST_SKIPPED and askew < MOST_ASKEW and room < down < MOST_A_ROW + step - 1:
                best = max(best, (merit - askew - 0.02 * down, run), key=lambda one: one[0])
        runs.append((best[0] + _merit(label), (*best[1], label)))
    return runs


def find_runs(lines: Sequence[Phrase], grids: Sequence[Grid]) -> list[Run]:
    """The best are taken first, and the search is made again when one wants a label that is taken."""
    labels = sorted(_labels(lines, grids), key=lambda label: label.phrase.y)[:MOST_LABELS]
    orders = {tuple(rows_by_label(grid)): grid for grid in grids}.values()
    runs: list[Run] = []
    while len(runs) < MOST_RUNS:
        found = sorted((one for grid in orders for one in _best_runs(labels, grid)), key=lambda one: -one[0])
        before, free = len(runs), set(labels)
        for best in (best for _, best in found if len(best) >= FEWEST_ROWS and best[-1] in free):
            if not free.issuperset(best):
                break
            runs.append(run := Run(best))
            free -= {*best, *(label for label in free if _is_within(label, run))}
        if len(runs) == before:
            break
        labels = [label for label in labels if label in free]
    return runs


def _is_within(label: Label, run: Run) -> bool:
    """A figure among a column's results may look like a label."""
    place = label.phrase
    return run.top <= place.y <= run.bottom and -run.height < place.left - run.left < 2.5 * run.height


def in_bands(runs: Sequence[Run], banners: Sequence[Phrase] = ()) -> list[list[Run]]:
    """The runs of each row of cards, in reading order. A banner begins a row too."""
    bands: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: run.top):
        bottom = max(one.bottom for one in bands[-1]) if bands else -math.inf
        if run.top < bottom + 3 * run.height and not any(bottom < one.y < run.top for one in banners):
            bands[-1].append(run)
        else:
            bands.append([run])

    def lane_then_height(run: Run, band: list[Run]) -> tuple[float, float]:
        return min(one.left for one in band if abs(one.left - run.left) < 2 * run.height), run.top

    return [sorted(band, key=lambda run: lane_then_height(run, band)) for band in bands]


def in_columns(band: Sequence[Run], grids: Sequence[Grid]) -> list[Column]:
    columns: list[Column] = []
    for run in band:
        if columns and any(fits(grid, (*columns[-1], run)) for grid in grids):
            columns[-1] += (run,)
        else:
            columns.append((run,))
    return columns
