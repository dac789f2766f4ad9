"""Sorts a page's columns into cards, and gives each row the print that belongs to it."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from statistics import median

from pressbox.teams.cards.pictures.columns import (
    Column,
    Label,
    Run,
    find_runs,
    fits,
    in_bands,
    in_columns,
    rows_by_label,
)
from pressbox.teams.cards.pictures.marks import astray, marks_before
from pressbox.teams.cards.pictures.verdict import Lexicon
from pressbox_rules.table.parts.grid import Grid, PrintedFace
from pressbox_vision.cards import Area, Page, Phrase

# Distances are in heights of a line.
SAME_LINE = 0.45
LEVEL = 0.35  # a range any further above or below its label may be its neighbour's
CLOSE, NEXT_LINE = 1.3, 2.1
WIDE_GAP = 2.0
TITLE_REACH = 2.6
LEAST_MERIT = 8  # about seven rows: fewer are a part of some other card
BLURRED = 0.8  # the chance of the least certain letter
NOTHING = Phrase(())
OF_A_PITCHER = re.compile(r"(?i)\b(pitching|pitcher|wild ?pitch|starter|relie(f|ver)|e\.?r\.?a|ipg?|whip)\b")


@dataclass(frozen=True)
class Row:
    key: str
    phrase: Phrase
    area: Area
    is_bounded: bool = True  # False if some of its print may be another row's
    label: Phrase = NOTHING
    mark: Phrase = NOTHING  # any signs before the label


@dataclass
class Frame:
    """One card's results. `used` has their letters, with those of their labels and titles.

    `ratings` are those in its banners: each one's key, its value, and all of its print.
    """

    face: PrintedFace
    rows: dict[Grid, list[Row]]
    used: set[int] = field(default_factory=set)
    ratings: list[tuple[str, Phrase, Phrase]] = field(default_factory=list)

    @property
    def area(self) -> Area:
        lefts, tops, rights, bottoms = zip(
            *(row.area for rows in self.rows.values() for row in rows), strict=True
        )
        return min(lefts), min(tops), max(rights), max(bottoms)

    def use(self, phrase: Phrase) -> None:
        self.used.update(map(id, phrase.letters))


def find_frames(page: Page, lexicon: Lexicon, banners: Sequence[Phrase] = ()) -> Iterator[Frame]:
    """Each is taken for a face that has no banner."""
    faces = [face for face in lexicon.ruleset.printed if not face.banner]
    grids = [grid for face in faces for grid in face.grids]
    runs = find_runs(page.lines, grids)
    labels = [label for run in runs for label in run.labels]
    marks = marks_before(labels, page.lines, lexicon.marks)
    signs = (*marks.values(), *astray(labels, page.lines, lexicon.marks))
    taken = {id(letter) for sign in signs for letter in sign.letters}
    lines = [rest for line in _cut_at_labels(page.lines, runs) for rest in left_over(line, taken)]
    for band in in_bands(runs, banners):
        lanes = {run: Lane(run, band, lines, lexicon) for run in band}
        columns = in_columns(band, grids)
        while columns:
            scores = {way: _merit(*way, columns, lanes, grids) for way in _ways(faces, columns)}
            face, chosen = max(scores, key=scores.__getitem__, default=(None, ()))
            if face and scores[face, chosen] >= LEAST_MERIT:
                yield _frame(face, dict(zip(chosen, columns, strict=False)), lanes, marks)
            else:
                chosen = ()
            del columns[: len(chosen) or 1]


def _cut_at_labels(lines: Sequence[Phrase], runs: Sequence[Run]) -> Iterator[Phrase]:
    """Without the labels, and the marks after them."""
    spans: dict[Phrase, list[tuple[int, int]]] = {}
    for label in (label for run in runs for label in run.labels):
        mark = re.match(r" ?[-:.=]?", label.line.text[label.end :])
        spans.setdefault(label.line, []).append((label.start, label.end + (mark.end() if mark else 0)))
    for line in lines:
        cuts = [(0, 0), *sorted(spans.get(line, ())), (len(line.text), 0)]
        yield from filter(None, (line[start:end] for (_, start), (end, _) in pairwise(cuts)))


def _ways(
    faces: Sequence[PrintedFace], columns: Sequence[Column]
) -> Iterator[tuple[PrintedFace, tuple[Grid, ...]]]:
    """Each way to take the first few columns as one card's."""
    for face in faces:
        for count in range(1, min(len(face.grids), len(columns)) + 1):
            for grids in combinations(face.grids, count):
                if all(map(fits, grids, columns)):
                    yield face, grids


def _merit(
    face: PrintedFace,
    chosen: tuple[Grid, ...],
    columns: Sequence[Column],
    lanes: dict[Run, "Lane"],
    grids: Sequence[Grid],
) -> float:
    """With a column missing, only their titles can tell which the others are."""
    is_whole = all(grid in chosen or grid.needs_title for grid in face.grids)
    merit = float(is_whole)
    for grid, column in zip(chosen, columns, strict=False):
        lane = lanes[column[0]]
        titles = {one.title for one in grids} & {word.text.casefold() for word in lane.title.words()}
        if grid.title not in titles and (titles or grid.needs_title or not is_whole):
            return 0
        if grid.needs_title and grid is chosen[0]:
            return 0
        merit += sum(len(run.labels) for run in column) + 2 * len(titles)
    return merit + 0.5 * (face.pitching == lanes[columns[0][0]].speaks_of_pitching())


def _frame(
    face: PrintedFace, columns: dict[Grid, Column], lanes: dict[Run, "Lane"], marks: dict[Label, Phrase]
) -> Frame:
    frame = Frame(face, {})
    for grid, column in columns.items():
        keys, numbers = list(grid.rows), rows_by_label(grid)
        seen = {numbers[label.name] for run in column for label in run.labels}
        rows = frame.rows[grid] = []
        for run in column:
            if grid.title in (title := lanes[run].title.text.casefold().split()) and len(title) <= 2:
                frame.use(lanes[run].title)
            for label, (phrase, area, is_level) in zip(run.labels, lanes[run].rows(face), strict=True):
                number = numbers[label.name]
                is_bounded = is_level if face.ranges else number + 1 in (*seen, len(keys))
                rows.append(
                    Row(
                        keys[number],
                        phrase,
                        area,
                        is_bounded,
                        label.line[label.start : label.end + 1],
                        marks[label],
                    )
                )
                frame.use(marks[label])
                frame.use(phrase)
                frame.use(label.line[label.start : label.end + 2])  # with its mark
    return frame


class Lane:
    """The print to the right of one run of labels, as far as the next run."""

    def __init__(self, run: Run, band: Sequence[Run], lines: Sequence[Phrase], lexicon: Lexicon) -> None:
        self.run, self.lexicon, self.height, self.lines = run, lexicon, run.height, lines
        beside = [one for one in band if one.left > run.left + WIDE_GAP * self.height]
        self.neighbour = min(beside, key=lambda one: one.left, default=None)
        self.is_first = all(one.left > run.left - WIDE_GAP * self.height for one in band)
        self.parts = sorted(filter(None, map(self._part, lines)), key=lambda part: part.y)
        first = run.labels[0].phrase.y
        above = [part for part in self.parts if SAME_LINE < (first - part.y) / self.height < TITLE_REACH]
        title = Phrase.joining(in_lines(above, self.height)[-1] if above else ())
        self.title = title if len(title.pieces(WIDE_GAP)) == 1 else NOTHING  # not a row of ratings

    def _part(self, line: Phrase) -> Phrase:
        if line.right < self.run.left - self.height or (
            self.neighbour and line.left > self.neighbour.left + self.height
        ):
            return Phrase(())
        right = self.neighbour.edge(line.y) if self.neighbour else math.inf
        left = self.run.edge(line.y)
        return Phrase.joining(word for word in line.words() if left <= word.left < right)

    def speaks_of_pitching(self) -> bool:
        reach = 6 * self.height
        near = (line for line in self.lines if self.run.top - reach < line.y < self.run.bottom + reach / 2)
        return any(
            OF_A_PITCHER.search(line.text)
            and (self._part(line) or (self.is_first and line.x < self.run.left))
            for line in near
        )

    def rows(self, face: PrintedFace) -> Iterator[tuple[Phrase, Area, bool]]:
        """For each label: its print, the room that it has, and whether that print is level with it."""
        labels = [label.phrase for label in self.run.labels]
        pitch = min(self.height, median(below.y - above.y for above, below in pairwise(labels)))
        tops = [label.y - SAME_LINE * pitch for label in labels]
        for label, top, bottom in zip(labels, tops, [*tops[1:], math.inf], strict=True):
            end = min(bottom, label.y + 0.6 * pitch) if face.ranges else bottom
            parts = [part for part in self.parts if top <= part.y < end and part.right > label.left]
            kept = self._own(label, parts, is_last=end == math.inf)
            right = max((part.right for part in kept), default=label.right + 4 * self.height)
            area = label.left, label.top, right, max(part.bottom for part in (label, *kept))
            yield Phrase.joining(kept), area, all(abs(part.y - label.y) < LEVEL * pitch for part in kept)

    def _own(self, label: Phrase, parts: Sequence[Phrase], is_last: bool) -> list[Phrase]:
        """In reading order, without what stands far to the right or, after the last row, beneath the grid."""
        kept: list[Phrase] = []
        y = label.y
        for line in in_lines(parts, self.height):
            down = (line[0].y - y) / self.height
            if is_last and down > SAME_LINE and not self._goes_on(Phrase.joining(line), down):
                break
            for part in line:
                right = max((one.right for one in kept), default=math.inf)
                if part.left < right + WIDE_GAP * self.height or self.lexicon.is_of_results(part):
                    kept.append(part)
            y = line[0].y
        return kept

    def _goes_on(self, line: Phrase, down: float) -> bool:
        """Whether a line that far beneath the last row is more of it."""
        if down < CLOSE and (line.clarity < BLURRED or line.text.isdigit()):  # a range may be one number
            return True
        return down < NEXT_LINE and self.lexicon.is_of_results(line)


def in_lines(parts: Sequence[Phrase], height: float) -> list[list[Phrase]]:
    """From the top down, and each from left to right."""
    lines: list[list[Phrase]] = []
    for part in sorted(parts, key=lambda part: part.y):
        if lines and part.y - lines[-1][0].y < SAME_LINE * height:
            lines[-1].append(part)
        else:
            lines.append([part])
    return [sorted(line, key=lambda part: part.left) for line in lines]


def left_over(line: Phrase, used: set[int]) -> list[Phrase]:
    """The stretches of the line whose letters are not among those used."""
    marks = "".join("x" if id(letter) in used and letter.text != " " else "-" for letter in line.letters)
    return [rest for found in re.finditer("-+", marks) if (rest := line[found.start() : found.end()])]
