"""Reads the cards in a picture or a file, or says in one sentence why there are none."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox.teams.cards.pictures.frames import Frame, find_frames
from pressbox.teams.cards.pictures.names import name_line, plain_lines, read_names
from pressbox.teams.cards.pictures.ratings import BATS, THROWS, RatingsReader, left_over
from pressbox.teams.cards.pictures.results import Findings, read_results
from pressbox.teams.cards.pictures.scanned import ScannedCard, likeness
from pressbox.teams.cards.pictures.unlabelled import find_unlabelled
from pressbox.teams.cards.pictures.verdict import Lexicon
from pressbox.wording import counted
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.parts.sheet_form import bare
from pressbox_rules.table.ruleset import Ruleset
from pressbox_vision.cards import Area, Page, Phrase, headlines, read_pages
from pressbox_vision.cards.files import file_pages
from pressbox_vision.dice import Picture, VisionError

SMALLEST_LINE = 15  # pixels. Smaller print is misread now and then.
LEAST_SURE = 0.5  # of a card's cells
FEWEST_CELLS = 3
CLEAR_PRINT = 0.8  # the share of a sharp picture's lines that are plainly read
KNOWN_NAME, CLEAR_LEAD = 0.85, 0.08  # how like the name it must be, and how much more than like any other
UNNAMED = "Unnamed card"
NO_CARD = "No card was found. Lay one flat and face up, with all of it in the picture."
TOO_SMALL = "The print is too small in this picture. Take it from closer, or scan it at 300 dpi."
GLARE = "Glare or the picture's edge hides too much of the card. Move the card or the lamp, and try again."
BLURRED = "The picture is too blurred to read. Hold the camera still, in good light, and try again."


def read_picture(picture: Picture, ruleset: Ruleset) -> list[ScannedCard]:
    """At least one card. Raises PressboxError."""
    try:
        cards, refusals = _read_all(read_pages(picture), Lexicon(ruleset))
    except VisionError as error:
        raise PressboxError(str(error)) from None
    if not cards:
        raise PressboxError(next(iter(refusals), NO_CARD))
    return cards


def read_file(
    path: Path,
    ruleset: Ruleset,
    progress: Callable[[int, int], object] | None = None,
    notes: list[str] | None = None,
) -> list[ScannedCard]:
    """At least one card. `progress` is told the pages done and in all, and `notes` what was left out."""
    cards, left_out, lexicon = list[ScannedCard](), list[tuple[str, str]](), Lexicon(ruleset)
    try:
        for number, count, pages in file_pages(path):
            place = f"{path}, page {number}" if count > 1 else str(path)
            found, refusals = _read_all(pages, lexicon)
            cards += [replace(card, place=place) for card in found]
            left_out += [(place, words) for words in refusals]
            if progress:
                progress(number, count)
    except (VisionError, OSError) as error:
        raise PressboxError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
    if not cards:
        raise PressboxError(f"{path}: {left_out[0][1] if left_out else NO_CARD}")
    if notes is not None:
        notes += [f"{place}: something here was left out. {words}" for place, words in left_out]
        notes += [note for card in cards for note in _notes(card)]
    return cards


def _notes(card: ScannedCard) -> Iterator[str]:
    if not card.name_is_sure:
        yield f"{card.place}: the name was hard to read. Check that it is {card.name}."
    if card.doubts:
        keys = ", ".join(doubt.key for doubt in card.doubts)
        count = counted(len(card.doubts), "cell")
        yield f"{card.place}: {card.name} has {count} to be asked for in play: {keys}."


def known_name(picture: Picture, names: Iterable[str]) -> str | None:
    """Which of these names heads the card in the picture. It reads only a few lines."""
    try:
        lines = [line.text for line in headlines(picture)]
    except VisionError:
        return None
    texts = [*lines, *map(" ".join, pairwise(lines))]
    distinct = {bare(name): name for name in names}.values()
    scores = sorted((max((likeness(name, text) for text in texts), default=0), name) for name in distinct)
    (second, _), (best, name) = [(0.0, ""), (0.0, ""), *scores][-2:]
    return name if best >= KNOWN_NAME and (best == 1 > second or best - second >= CLEAR_LEAD) else None


def _read_all(pages: Iterable[Page], lexicon: Lexicon) -> tuple[list[ScannedCard], list[str]]:
    """The cards, and why any paper or card was refused."""
    cards, refusals = [], []
    for page in pages:
        found = list(_read_page(page, lexicon)) if not _is_too_small(page) else []
        legible = list(filter(_is_legible, found))
        cards += legible
        if not found or len(legible) < len(found):
            refusals.append(_refusal(page, lexicon.ruleset))
    return cards, refusals


def _is_too_small(page: Page) -> bool:
    return 0 < page.line_height < SMALLEST_LINE * page.zoom


def _is_legible(card: ScannedCard) -> bool:
    return len(card.cells) >= max(FEWEST_CELLS, LEAST_SURE * (len(card.cells) + len(card.doubts)))


def _refusal(page: Page, ruleset: Ruleset) -> str:
    if _is_too_small(page):
        return TOO_SMALL
    for other in (find_ruleset(one) for one in ruleset_ids() if one != ruleset.id):
        if other.printed and any(map(_is_legible, _read_page(page, Lexicon(other)))):
            return f"This is a {other.name} card, not a {ruleset.name} one. Choose that game, and try again."
    if not page.lines:
        return BLURRED
    if sum(page.hides(line.left, line.top, line.right + line.height, line.bottom) for line in page.lines) > 3:
        return GLARE
    long = [line for line in page.lines if len(line.text) > 3]
    if sum(line.clarity > CLEAR_PRINT for line in long) < CLEAR_PRINT * len(long):
        return BLURRED
    return f"No {ruleset.name} card was found. Show all of the side that has the dice results."


def _read_page(page: Page, lexicon: Lexicon) -> Iterator[ScannedCard]:
    faces = lexicon.ruleset.printed
    if not faces:
        yield _card(page, None, page.lines, lexicon)
        return
    frames = list(find_frames(page, lexicon))
    for face in (face for face in faces if face.unlabelled_lanes):
        if not any(len(rows) > len(grid.rows) / 2 for frame in frames for grid, rows in frame.rows.items()):
            frames = list(find_unlabelled(page, lexicon, face)) or frames
    used = {letter for frame in frames for letter in frame.used}
    rest = [part for line in page.lines for part in left_over(line, used)]
    for frame in frames:
        left, top, right, bottom = _room(frame, frames, rest, page, lexicon.ruleset)
        card = _card(
            page, frame, [one for one in rest if left <= one.x < right and top <= one.y < bottom], lexicon
        )
        height, width = page.picture.shape[:2]
        yield replace(
            card, picture=page.crop(max(left, 0), max(top, 0), min(right, width), min(bottom, height))
        )


def _room(
    frame: Frame, frames: Sequence[Frame], lines: Sequence[Phrase], page: Page, ruleset: Ruleset
) -> Area:
    """This card's part of the page. Of two cards, one above the other, the lower begins at its name."""
    margin = page.line_height
    start, top, end, bottom = frame.area
    areas = [one.area for one in frames if one is not frame]
    level = [area for area in areas if area[1] < bottom and area[3] > top]
    left = start - margin if any(area[0] < start for area in level) else -math.inf
    right = min((area[0] - margin for area in level if area[0] > start), default=math.inf)

    def border(upper: float, lower: float) -> float:
        between = [line for line in lines if left <= line.x < right and upper < line.y < lower]
        name = name_line(plain_lines(between, ruleset))
        edge = name.top if name else (upper + lower) / 2
        for line in sorted(between, key=lambda line: -line.y):
            if line.y < edge < line.bottom + margin:
                edge = line.top
        return edge

    stacked = [area for area in areas if area[0] < end and area[2] > start]
    above = max((area[3] for area in stacked if area[3] <= top), default=None)
    below = min((area[1] for area in stacked if area[1] >= bottom), default=None)
    return (
        left,
        -math.inf if above is None else border(above, top),
        right,
        math.inf if below is None else border(bottom, below),
    )


def _card(page: Page, frame: Frame | None, lines: Sequence[Phrase], lexicon: Lexicon) -> ScannedCard:
    findings, head_ends = Findings(page), frame.area[1] if frame else math.inf
    if frame:
        read_results(frame, lexicon, findings)
    ratings = RatingsReader(lexicon, findings, pitching=bool(frame and frame.face.pitching))
    ratings.read(lines, head_ends)
    names = read_names(ratings.unread, head_ends, lexicon.ruleset)
    is_hidden = any(findings.is_hidden(line.area, lines_beneath=2) for line in lines)
    is_unclear = any(
        one.y < head_ends and len(one.text) > 3 and one.clarity < CLEAR_PRINT for one in ratings.unread
    )
    numbered = lexicon.ruleset.sheets.numbered(names.number, findings.cells) if names.number else UNNAMED
    return ScannedCard(
        names.name or numbered,
        findings.cells,
        tuple(findings.doubts.values()),
        page.picture,
        names.is_sure,
        names.year,
        names.team,
        " ".join(position.short for position in dict.fromkeys(ratings.positions)),
        ratings.about.get(BATS, ""),
        ratings.about.get(THROWS, ""),
        may_lack_ratings=is_hidden or is_unclear,
        crops=findings.crops,
    )
