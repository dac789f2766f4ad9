"""Reads the rows of a card's grids, and keeps what is sure apart from what is in doubt."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, product

from pressbox.teams.cards.pictures.frames import Frame, Row
from pressbox.teams.cards.pictures.marks import GUTTER
from pressbox.teams.cards.pictures.scanned import Doubt
from pressbox.teams.cards.pictures.verdict import LEAST_FIT, Lexicon, Verdict, ranked
from pressbox_rules.table.parts.grid import Grid
from pressbox_vision.cards import Area, Page
from pressbox_vision.dice import Picture

MOST_CHAINS = 200
REACH = 0.8  # in heights of a line: glare this near the end of some print may hide more of it
BENEATH = 0.7  # print this far under the last row, that no line was found in, may be more of it
EDGE = 0.2  # this much of a row's top and bottom may be its neighbours'


@dataclass
class Findings:
    page: Page
    cells: dict[str, str] = field(default_factory=dict)
    crops: dict[str, Picture] = field(default_factory=dict)
    doubts: dict[str, Doubt] = field(default_factory=dict)
    repeats: int = 0  # of a cell that was already found

    def _crop(self, area: Area) -> Picture:
        left, top, right, bottom = area
        margin = self.page.line_height
        return self.page.crop(left - margin / 2, top - margin / 4, right + margin, bottom + margin / 4)

    def is_hidden(self, area: Area, lines_beneath: int = 0) -> bool:
        left, top, right, bottom = area
        height = self.page.line_height
        return self.page.hides(left, top, right + REACH * height, bottom + 0.7 * lines_beneath * height)

    def keep(self, key: str, text: str, area: Area) -> None:
        self.repeats += key in self.cells
        if self.cells.get(key, text) != text:
            self.doubt(key, (self.cells[key], text), area)
        elif text and key not in self.doubts:
            self.cells[key], self.crops[key] = text, self._crop(area)

    def doubt(self, key: str, guesses: tuple[str, ...], area: Area) -> None:
        self.cells.pop(key, None)
        self.doubts[key] = Doubt(key, self._crop(area), guesses)


def read_results(frame: Frame, lexicon: Lexicon, findings: Findings) -> None:
    verdicts = {row.key: lexicon.cell(row.key, row.phrase) for rows in frame.rows.values() for row in rows}
    unsure = _may_lack_a_mark(frame, verdicts, findings.page) if frame.face.marks else set()
    for key, value, whole in frame.ratings:
        verdict = lexicon.cell(key, value)
        if verdict.is_sure and verdict.best and not findings.is_hidden(whole.area):
            findings.keep(key, verdict.best, whole.area)
        else:
            findings.doubt(key, lexicon.guesses(key, value, verdict), whole.area)
    for rows in frame.rows.values():
        if frame.face.ranges:
            sure = _chain(rows, verdicts, lexicon, findings)
        else:
            sure = {
                row.key: verdict.best
                for row in rows
                if (verdict := verdicts[row.key]).is_sure and verdict.best and row.is_bounded
                if row.key not in unsure and not findings.is_hidden(row.area, lines_beneath=1)
            }
        for row in rows:
            area = _with_gutter(row, findings.page) if frame.face.marks else row.area
            if row.key in sure:
                findings.keep(row.key, sure[row.key], area)
            else:
                findings.doubt(row.key, lexicon.guesses(row.key, row.phrase, verdicts[row.key]), area)
    if not frame.face.ranges:
        for grid in frame.face.grids:
            _doubt_the_unseen(grid, frame, findings)


def _with_gutter(row: Row, page: Page) -> Area:
    left, top, right, bottom = row.area
    return left - GUTTER * page.line_height, top, right, bottom


def _may_lack_a_mark(frame: Frame, verdicts: dict[str, Verdict[str]], page: Page) -> set[str]:
    """The rows with ink that is no part of a legal result, or a hidden gutter, or a stray sign."""
    height, rows = page.line_height, [row for rows in frame.rows.values() for row in rows]
    legal = [row.phrase for row in rows if verdicts[row.key].fit >= LEAST_FIT]
    read, unsure = [*legal, *(row.label for row in rows)], set()
    for its in frame.rows.values():
        widest = max(row.area[2] for row in its)
        for row in its:
            left, top, right, bottom = _with_gutter(row, page)
            area = left, top + EDGE * height, max(widest, right + height), bottom - EDGE * height
            beneath = row.area[0], bottom, right + height, bottom + BENEATH * height
            goes_on = row is its[-1] and page.has_unread_print(beneath, page.lines)
            is_out_of_place = any(sign in frame.face.marks for sign in row.phrase.text[len(row.mark.text) :])
            is_unlikely = frame.face.unlikely and re.search(frame.face.unlikely, verdicts[row.key].best or "")
            if (
                is_out_of_place
                or is_unlikely
                or goes_on
                or page.hides(*area)
                or page.has_unread_print(area, read)
            ):
                unsure.add(row.key)
    return unsure


def _doubt_the_unseen(grid: Grid, frame: Frame, findings: Findings) -> None:
    """A row whose label was not found is shown with those above and below it."""
    areas, keys = {row.key: row.area for row in frame.rows.get(grid, ())}, list(grid.rows)
    for at, key in enumerate(keys):
        if key not in areas:
            near = [areas[one] for one in keys[max(at - 1, 0) : at + 2] if one in areas] or [frame.area]
            lefts, tops, rights, bottoms = zip(*near, strict=True)
            reach = 2 * findings.page.line_height if len(near) == 1 else 0
            findings.doubt(key, (), (min(lefts), min(tops) - reach, max(rights), max(bottoms) + reach))


def _chain(
    rows: Sequence[Row], verdicts: dict[str, Verdict[str]], lexicon: Lexicon, findings: Findings
) -> dict[str, str]:
    """The sure ranges. They must cover the dice once each, which settles some and casts doubt on others."""
    flaws, keys = lexicon.ruleset.sheets.flaws, [row.key for row in rows]
    clear = [row.key for row in rows if row.is_bounded and not findings.is_hidden(row.area)]
    choices = [list(verdicts[key].chances.items())[: 1 if verdicts[key].is_sure else 3] for key in keys]
    chains = {}
    for chain in islice(product(*choices), MOST_CHAINS):
        texts, chances = zip(*chain, strict=True)
        if not list(flaws({key: text for key, text in zip(keys, texts, strict=True) if text})):
            chains[texts] = math.prod(chances)
    if (whole := ranked(chains)).is_sure and whole.best and len(clear) == len(keys):
        return dict(zip(keys, whole.best, strict=True))
    sure = {key: verdicts[key].best or "" for key in clear if verdicts[key].is_sure}
    read = {key: verdicts[key].best or "" for key in keys}
    for flaw in flaws({key: text for key, text in read.items() if text}):
        # The fault is in this range, in one of those beside it, or in a blank between them.
        at = keys.index(flaw.key)
        start = max((one for one in range(at) if read[keys[one]]), default=0)
        is_last = not any(read[key] for key in keys[at + 1 :])
        for key in keys[start : None if is_last else at + 1]:
            sure.pop(key, None)
    return sure
