"""Puts together each card on a page: its results, its ratings and its name."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pressbox.teams.cards.pictures.banners import as_sides, find_banners
from pressbox.teams.cards.pictures.frames import Frame, find_frames, left_over
from pressbox.teams.cards.pictures.names import name_line, plain_lines, read_names
from pressbox.teams.cards.pictures.ratings import BATS, THROWS, RatingsReader
from pressbox.teams.cards.pictures.results import Findings, read_results
from pressbox.teams.cards.pictures.scanned import ScannedCard
from pressbox.teams.cards.pictures.strays import NAME_SIZE, TALLEST_HEAD, stray_names, stray_room
from pressbox.teams.cards.pictures.unlabelled import find_unlabelled
from pressbox.teams.cards.pictures.verdict import Lexicon
from pressbox_rules.table.parts.grid import PrintedFace
from pressbox_rules.table.ruleset import Ruleset
from pressbox_vision.cards import SIGNS, Area, Page, Phrase

CLEAR_PRINT = 0.8  # the chance of a line's least certain letter
LIKE_A_RATING = re.compile(r"[a-z][-:=] ?\d\b")  # whose label was misread
MOST_BARE_LINES = 9  # fewer than any grid of results has
MOST_SMUDGES = 2  # that may pass for marks, on a side that has none
UNNAMED = "Unnamed card"


def cards_on(page: Page, lexicon: Lexicon) -> Iterator[ScannedCard]:
    """However little of each is sure. A game with no grid has nothing to tell two cards apart by."""
    height, width = page.picture.shape[:2]
    if not lexicon.ruleset.printed:
        findings = Findings(page)
        card = _card(findings, page.lines, (0, 0, width, height), lexicon)
        if not findings.repeats:
            yield card
        return
    frames = _frames(page, lexicon)
    used = {letter for frame in frames for letter in frame.used}
    rest = [part for line in page.lines for part in left_over(line, used)]
    grids = [frame.area for frame in frames]
    strays = stray_names(page, rest, grids, lexicon.ruleset)
    for frame in frames:
        findings = Findings(page)
        read_results(frame, lexicon, findings)
        room = _room(frame, frames, strays, rest, page, lexicon.ruleset)
        lines = _within(room, rest)
        card = _card(findings, lines, room, lexicon, frame.area[1], frame.face)
        if _is_of_another_side(frame, lines, frames, lexicon):
            card = replace(card, cells={}, doubts=(), crops={}, lacks_banner=True)
        yield card
    for name in strays:
        room = stray_room(name, [*grids, *(one.area for one in strays)], page)
        lines = _within(room, rest)
        card = _card(Findings(page), lines, room, lexicon)
        is_bare = len(lines) <= MOST_BARE_LINES and not page.hides(*name.area)
        yield replace(card, cells={}, doubts=(), crops={}, is_bare=is_bare)


def _is_of_another_side(
    frame: Frame, lines: Sequence[Phrase], frames: Sequence[Frame], lexicon: Lexicon
) -> bool:
    """Whether a frame with no banner belongs under one that was missed. `lines` are the rest of its card."""
    if frame.face.banner or not frame.face.back:
        return False
    rows = [row for rows in frame.rows.values() for row in rows]
    texts = [phrase.text for phrase in (*lines, *(row.phrase for row in rows))]
    marked = [row for row in rows if row.mark or set(SIGNS).intersection(row.phrase.text)]
    if len(marked) > MOST_SMUDGES or any(re.search(frame.face.back, text) for text in texts):
        return True
    is_named = name_line(plain_lines([one for one in lines if one.y < frame.area[1]], lexicon.ruleset))
    return not is_named and any(one.face.banner for one in frames)


def _within(room: Area, lines: Sequence[Phrase]) -> list[Phrase]:
    left, top, right, bottom = room
    return [line for line in lines if left <= line.x < right and top <= line.y < bottom]


def _frames(page: Page, lexicon: Lexicon) -> list[Frame]:
    banners = find_banners(page, lexicon)
    frames = as_sides(
        list(find_frames(page, lexicon, [one.words for one in banners])), banners, page, lexicon
    )
    if any(len(rows) > len(grid.rows) / 2 for frame in frames for grid, rows in frame.rows.items()):
        return frames
    faces = (face for face in lexicon.ruleset.printed if face.unlabelled_lanes)
    return [frame for face in faces for frame in find_unlabelled(page, lexicon, face)] or frames


def _room(
    frame: Frame,
    frames: Sequence[Frame],
    strays: Sequence[Phrase],
    lines: Sequence[Phrase],
    page: Page,
    ruleset: Ruleset,
) -> Area:
    """This card's part of the page. Of two cards, one above the other, the lower begins at its name."""
    (height, width), margin = page.picture.shape[:2], page.line_height
    start, top, end, bottom = frame.area
    others = [one.area for one in frames if one is not frame]
    beside = [first for first, high, _, low in others if high < bottom and low > top]
    level = [one for one in strays if top - TALLEST_HEAD * margin < one.y < top]
    beside += [one.left for one in level if one.right < start or one.left > end]
    left = start - margin if any(one < start for one in beside) else 0
    right = min((one - margin for one in beside if one > start), default=width)
    lane = [line for line in lines if left <= line.x < right]

    stacked = [(high, low) for first, high, last, low in others if first < end and last > start]
    above = [low for _, low in stacked if low <= top]
    below = [high for high, _ in stacked if high >= bottom]
    ceiling, floor = max([0, top - TALLEST_HEAD * margin, *above]), min([height, *below])
    head = [line for line in lane if ceiling < line.y < top]
    foot = [line for line in lane if bottom < line.y < floor]
    name, next_name = (name_line(plain_lines(part, ruleset)) for part in (head, foot))
    if above:
        ceiling = _top_of_head(name, head, margin) if name else (ceiling + top) / 2
    # The card beneath may have no results that were found, and then only its name shows that it is there.
    if next_name and (below or (name and min(name.height, next_name.height) > NAME_SIZE * margin)):
        floor = _top_of_head(next_name, foot, margin)
    elif below:
        floor = (bottom + floor) / 2
    return left, ceiling, right, floor


def _top_of_head(name: Phrase, lines: Sequence[Phrase], margin: float) -> float:
    """A line over the name is on the same card if it is close, or much closer than the line over that."""
    edge = name.top
    for line in sorted(lines, key=lambda line: -line.y):
        gap_above = min((line.top - one.bottom for one in lines if one.y < line.top), default=0)
        if line.y < edge < line.bottom + max(margin, gap_above / 2):
            edge = line.top
    return edge


def _card(
    findings: Findings,
    lines: Sequence[Phrase],
    room: Area,
    lexicon: Lexicon,
    head_ends: float = math.inf,
    face: PrintedFace | None = None,
) -> ScannedCard:
    ratings = RatingsReader(lexicon, findings, bool(face and face.pitching), bool(face and face.marks))
    ratings.read(lines, head_ends)
    names = read_names(ratings.unread, head_ends, lexicon.ruleset)
    numbered = lexicon.ruleset.sheets.numbered(names.number, findings.cells) if names.number else UNNAMED
    hidden = [line for line in lines if findings.is_hidden(line.area, lines_beneath=2)]
    unread = [line for line in ratings.unread if line.y < head_ends and len(line.text) > 3]
    return ScannedCard(
        names.name or numbered,
        findings.cells,
        tuple(findings.doubts.values()),
        findings.page.crop(*room),
        names.is_sure and not any(line in hidden for line in names.lines),
        names.year,
        names.team,
        " ".join(position.short for position in dict.fromkeys(ratings.positions)),
        ratings.about.get(BATS, ""),
        ratings.about.get(THROWS, ""),
        may_lack_ratings=bool(hidden)
        or any(line.clarity < CLEAR_PRINT or LIKE_A_RATING.search(line.text) for line in unread),
        crops=findings.crops,
    )
