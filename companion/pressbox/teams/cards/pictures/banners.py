"""A side of a card that has several grids, told apart by the banners over them, as left and right are."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pressbox.teams.cards.pictures.frames import Frame, Row
from pressbox.teams.cards.pictures.names import name_line, plain_lines
from pressbox.teams.cards.pictures.scanned import SAME_NAME, likeness
from pressbox.teams.cards.pictures.strays import TALLEST_HEAD
from pressbox.teams.cards.pictures.verdict import Lexicon
from pressbox_rules.table.parts.grid import PrintedFace
from pressbox_vision.cards import Page, Phrase

# Distances are in heights of a line.
BANNER_REACH = 6
MOST_APART = 9  # two grids side by side
MOST_UNEVEN = 1.5  # the widest step from column to column, beside the narrowest


class Banner(NamedTuple):
    pattern: str
    words: Phrase
    line: Phrase


def find_banners(page: Page, lexicon: Lexicon) -> list[Banner]:
    patterns = dict.fromkeys(face.banner for face in lexicon.ruleset.printed if face.banner)
    return [
        Banner(pattern, line[slice(*found.span())], line)
        for pattern in patterns
        for line in page.lines
        for found in re.finditer(pattern, line.text)
    ]


def as_sides(frames: Sequence[Frame], banners: Sequence[Banner], page: Page, lexicon: Lexicon) -> list[Frame]:
    """Each frame under a banner takes that face's cells, and the frames of one card become one."""
    sides: list[Frame] = []
    for frame in frames:
        banner = _banner_over(frame, banners, page.line_height)
        face = _face_under(banner, frame, lexicon) if banner else None
        if not (banner and face):
            sides.append(frame)
        elif _is_even(frame):
            half = _as_face(frame, face, banner, page)
            other = next((one for one in sides if _are_one_card(one, half, page, lexicon)), None)
            if other:
                other.face = replace(other.face, grids=other.face.grids + face.grids)
                other.rows |= half.rows
                other.used |= half.used
                other.ratings += half.ratings
            else:
                sides.append(half)
    return sides


def _banner_over(frame: Frame, banners: Sequence[Banner], height: float) -> Banner | None:
    """None if there are two kinds over it: then its columns are not all of one grid."""
    left, top, right, _ = frame.area
    over = [
        one for one in banners if left < one.words.x < right and 0 < top - one.words.y < BANNER_REACH * height
    ]
    return over[0] if len({one.pattern for one in over}) == 1 else None


def _face_under(banner: Banner, frame: Frame, lexicon: Lexicon) -> PrintedFace | None:
    faces = (face for face in lexicon.ruleset.printed if face.banner == banner.pattern)
    return next((face for face in faces if face.pitching == frame.face.pitching), None)


def _is_even(frame: Frame) -> bool:
    """A wide step shows that a column was missed, and that the next grid's was taken for it."""
    edges = [min(row.area[0] for row in rows) for rows in frame.rows.values()]
    steps = [after - before for before, after in pairwise(edges)]
    return len(edges) < len(frame.face.grids) or max(steps, default=0) <= MOST_UNEVEN * min(steps, default=0)


def _as_face(frame: Frame, face: PrintedFace, banner: Banner, page: Page) -> Frame:
    rows = {}
    for plain, grid in zip(frame.face.grids, face.grids, strict=True):
        keys = dict(zip(plain.rows, grid.rows, strict=True))
        if plain in frame.rows:
            rows[grid] = [_rekeyed(row, keys[row.key]) for row in frame.rows[plain]]
    half = Frame(face, rows, frame.used, list(_ratings_in(banner, frame, face, page)))
    for phrase in (banner.line, *(whole for _, _, whole in half.ratings)):
        half.use(phrase)
    return half


def _rekeyed(row: Row, key: str) -> Row:
    return replace(row, key=key, phrase=Phrase.joining((row.mark, row.phrase)))


def _ratings_in(
    banner: Banner, frame: Frame, face: PrintedFace, page: Page
) -> Iterator[tuple[str, Phrase, Phrase]]:
    """Those that go with this grid alone."""
    (left, top, right, _), height = frame.area, page.line_height
    for line in (line for line in page.lines if banner.words.y - 1.5 * height < line.y < top):
        for key, pattern in face.banner_ratings.items():
            for found in re.finditer(pattern, line.text):
                whole = line[slice(*found.span())]
                if left - height < whole.x < right + height:
                    yield key, line[slice(*found.span(1))], whole


def _are_one_card(first: Frame, second: Frame, page: Page, lexicon: Lexicon) -> bool:
    """They stand side by side or one under the other, and the second does not repeat the name."""
    if (first.face, second.face) not in pairwise(lexicon.ruleset.printed):
        return False
    if not first.face.banner or first.face.pitching != second.face.pitching:
        return False
    (left, top, right, bottom), (start, high, end, low) = first.area, second.area
    reach = MOST_APART * page.line_height
    is_beside = high < bottom and low > top and left < start < right + reach
    is_beneath = start < right and end > left and top < high < bottom + TALLEST_HEAD * page.line_height
    if not (is_beside or is_beneath):
        return False
    one = _name_over(first, 0, page, lexicon)
    other = _name_over(second, bottom if is_beneath else 0, page, lexicon)
    if is_beneath:
        return not (one and other and other.height >= 0.9 * one.height)
    return not (one and other and likeness(one.text, other.text) >= SAME_NAME)


def _name_over(frame: Frame, ceiling: float, page: Page, lexicon: Lexicon) -> Phrase | None:
    left, top, right, _ = frame.area
    ceiling = max(ceiling, top - TALLEST_HEAD * page.line_height)
    head = [line for line in page.lines if left < line.x < right and ceiling < line.y < top]
    unused = [line for line in head if id(line.letters[0]) not in frame.used]
    return name_line(plain_lines(unused, lexicon.ruleset))
