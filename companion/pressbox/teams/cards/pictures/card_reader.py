"""Reads the cards in a picture or a file, or says in one sentence why there are none."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from pressbox.errors import PressboxError
from pressbox.teams.cards.pictures.page_cards import CLEAR_PRINT, UNNAMED, cards_on
from pressbox.teams.cards.pictures.scanned import ScannedCard, filled_in_notes, likeness
from pressbox.teams.cards.pictures.verdict import Lexicon
from pressbox.wording import counted
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.parts.sheet_form import bare
from pressbox_rules.table.ruleset import Ruleset
from pressbox_vision.cards import Page, headlines, read_pages
from pressbox_vision.cards.files import file_pages
from pressbox_vision.cards.outline import MOST_OUTLINES
from pressbox_vision.dice import Picture, VisionError

SMALLEST_LINE = 15  # pixels. Smaller print is misread now and then.
LEAST_SURE = 0.5  # of a card's cells
FEWEST_CELLS = 3
FEWEST_HIDDEN = 4  # lines, for glare to be the cause
MOST_HIDDEN = 0.1  # or this much of the page
LEAST_CLEAR = 0.8  # of a sharp picture's lines
LONGEST_FILE_NAME = 30  # letters of it, in the name of a card that shows none
KNOWN_NAME, CLEAR_LEAD = 0.85, 0.08  # how like the name it must be, and how much more than like any other
NO_CARD = "No card was found. Lay one flat and face up, with all of it in the picture."
TOO_SMALL = "The print is too small in this picture. Take it from closer, or scan it at 300 dpi."
GLARE = "Glare or the picture's edge hides too much of the card. Move the card or the lamp, and try again."
BLURRED = "The picture is too blurred to read. Hold the camera still, in good light, and try again."
NO_BANNER = (
    "This is the advanced side of a card, but the words over its columns, for left or right, were not read. "
    "Show all of it, and try again."
)
NO_RESULTS = "Its dice results could not be read. Try it in a picture of its own, or type it in."
TOO_MANY = "Show fewer in one picture."


class Refusal(NamedTuple):
    """What was left out, and why."""

    cause: str
    what: str = "something here"


def read_picture(picture: Picture, ruleset: Ruleset) -> list[ScannedCard]:
    """At least one card. Raises PressboxError."""
    lexicon = Lexicon(ruleset)
    try:
        cards, refusals = _read_all(read_pages(picture, bool(lexicon.marks)), lexicon)
    except VisionError as error:
        raise PressboxError(str(error)) from None
    if not cards:
        raise PressboxError(refusals[0].cause if refusals else NO_CARD)
    return cards


def read_file(
    path: Path,
    ruleset: Ruleset,
    progress: Callable[[int, int], object] | None = None,
    notes: list[str] | None = None,
) -> list[ScannedCard]:
    """At least one card. `progress` is told the pages done and in all, and `notes` what was left out."""
    cards, left_out, lexicon = list[ScannedCard](), list[tuple[str, Refusal]](), Lexicon(ruleset)
    try:
        for number, count, pages in file_pages(path, bool(lexicon.marks)):
            place = f"{path}, page {number}" if count > 1 else str(path)
            found, refusals = _read_all(pages, lexicon)
            for card in found:
                numbered = f"{UNNAMED} {len(cards) + 1} of {bare(path.stem)[-LONGEST_FILE_NAME:]}"
                name = numbered if card.name == UNNAMED else card.name
                cards.append(replace(_without_sure_pictures(card), place=place, name=name))
            if not pages:
                refusals.append(Refusal(NO_CARD))
            if len(pages) >= MOST_OUTLINES:
                refusals.append(Refusal(TOO_MANY, f"any card after the first {MOST_OUTLINES}"))
            left_out += [(place, refusal) for refusal in refusals]
            if progress:
                progress(number, count)
    except VisionError as error:
        raise PressboxError(f"{path}: {error}") from None
    except OSError as error:
        raise PressboxError(f"{path}: {error.strerror}.") from None
    if not cards:
        raise PressboxError(f"{path}: {left_out[0][1].cause if left_out else NO_CARD}")
    if notes is not None:
        notes += [
            f"{place}: {what} was left out{f' ({count} like this)' if count > 1 else ''}. {cause}"
            for (place, (cause, what)), count in Counter(left_out).items()
        ]
        notes += [note for card in cards for note in _notes(card)]
        notes += filled_in_notes(cards, ruleset)
    return cards


def _without_sure_pictures(card: ScannedCard) -> ScannedCard:
    """A file may have hundreds of cards, so only the pictures of what is in doubt are kept."""
    return replace(card, crops={}, picture=card.picture[:0].copy() if card.name_is_sure else card.picture)


def _notes(card: ScannedCard) -> Iterator[str]:
    if not card.name_is_sure:
        yield f"{card.place}: the name was hard to read. Check that it is {card.name}."
    if card.doubts:
        count, keys = counted(len(card.doubts), "cell"), ", ".join(doubt.key for doubt in card.doubts)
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
    is_clear = best - second >= CLEAR_LEAD or (best == 1 and second < 1)
    return name if best >= KNOWN_NAME and is_clear else None


def _read_all(pages: Iterable[Page], lexicon: Lexicon) -> tuple[list[ScannedCard], list[Refusal]]:
    """The cards, and why any paper or card was refused."""
    cards, refusals = list[ScannedCard](), list[Refusal]()
    for page in pages:
        kept, refused = _read_page(page, lexicon)
        cards += kept
        refusals += refused
    return cards, refusals


def _read_page(page: Page, lexicon: Lexicon) -> tuple[list[ScannedCard], list[Refusal]]:
    if 0 < page.line_height < SMALLEST_LINE * page.zoom:
        return [], [Refusal(TOO_SMALL)]
    found = list(cards_on(page, lexicon))
    kept = [card for card in found if _is_legible(card) or _needs_no_results(card, lexicon.ruleset)]
    if found and len(kept) == len(found):
        return kept, []
    if any(card.lacks_banner for card in found):
        cause = NO_BANNER
    else:
        cause = _cause(page, lexicon.ruleset, is_among_others=bool(kept))
    lost = [card.name if card.name_is_sure else "a card" for card in found if card not in kept]
    return kept, [Refusal(cause, what) for what in lost] or [Refusal(cause)]


def _is_legible(card: ScannedCard) -> bool:
    return len(card.cells) >= max(FEWEST_CELLS, LEAST_SURE * (len(card.cells) + len(card.doubts)))


def _needs_no_results(card: ScannedCard, ruleset: Ruleset) -> bool:
    """Whether it is a pitcher's, in a game whose pitchers' cards have none."""
    has_bare_pitchers = any(face.pitching and not face.grids for face in ruleset.printed)
    return has_bare_pitchers and card.is_bare and card.positions == Position.PITCHER.short


def _is_mostly_hidden(page: Page) -> bool:
    """Print that glare has burnt out leaves no lines to count."""
    return page.is_glared or (page.hidden is not None and bool(page.hidden.mean() > MOST_HIDDEN))


def _cause(page: Page, ruleset: Ruleset, is_among_others: bool) -> str:
    for other in (find_ruleset(one) for one in ruleset_ids() if one != ruleset.id):
        if other.printed and any(map(_is_legible, cards_on(page, Lexicon(other)))):
            return f"This is a {other.name} card, not a {ruleset.name} one. Choose that game, and try again."
    lines = [line for line in page.lines if len(line.text) > 3]
    hidden = [one for one in lines if page.hides(one.left, one.top, one.right + one.height, one.bottom)]
    if len(hidden) >= FEWEST_HIDDEN or _is_mostly_hidden(page):
        return GLARE
    if not lines or sum(line.clarity > CLEAR_PRINT for line in lines) < LEAST_CLEAR * len(lines):
        return BLURRED
    if is_among_others:
        return NO_RESULTS
    advice = "Show all of the side that has the dice results." if ruleset.printed else "Show one at a time."
    return f"No {ruleset.name} card was found. {advice}"
