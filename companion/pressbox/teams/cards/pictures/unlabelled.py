"""Results that have pictures of dice for labels, and so are known by their place."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from pressbox.teams.cards.pictures.frames import Frame, Row, in_lines
from pressbox.teams.cards.pictures.verdict import LEAST_FIT, Lexicon
from pressbox_rules.table.parts.grid import PrintedFace
from pressbox_vision.cards import Page, Phrase

# Distances are in heights of a line.
DICE = 3.0  # their width
FLUSH = 0.3
WORD_GAP = 1.5
LANE_WANDERS = 1.2
MOST_UNEVEN = 0.6  # between the steps from row to row, unless a row of two lines takes more room
MOST_LINES_A_ROW = 2
MOST_SIGNS = 4  # that a pair of dice is read as
MOST_ILLEGIBLE = 2  # in a lane


def find_unlabelled(page: Page, lexicon: Lexicon, face: PrintedFace) -> Iterator[Frame]:
    """The card, if it has the right number of lanes and each has the right number of results."""
    (grid,) = face.grids
    keys, each, height = list(grid.rows), len(grid.rows) // face.unlabelled_lanes, page.line_height
    words = [_without_dice(word, lexicon) for line in page.lines for word in line.words()]
    lanes = [lane for lane in _starts(words, lexicon, height) if len(lane) >= each]
    if len(lanes) != face.unlabelled_lanes:
        return
    results: list[Phrase] = []
    for lane, following in zip(lanes, [*lanes[1:], []], strict=True):
        lines = _lines(lane, following, words, lexicon, height)
        results += _results(lines, each, keys[0], lexicon, height)
    if len(results) == len(keys):
        frame = Frame(face, {grid: [Row(key, one, one.area) for key, one in zip(keys, results, strict=True)]})
        for word in words:
            if word.y > frame.area[1] - height / 2 and word.y < frame.area[3]:
                frame.use(word)
        yield frame


def _without_dice(word: Phrase, lexicon: Lexicon) -> Phrase:
    """The dice may have been read as a few signs, joined to the first word."""
    ends = (word[start:] for start in range(MOST_SIGNS + 1) if not lexicon.has(word.text[:start]))
    return next((end for end in ends if _is_known(end, lexicon)), word)


def _is_known(word: Phrase, lexicon: Lexicon) -> bool:
    """Whether it begins with one of the game's words. The space after that may have been missed."""
    first = re.match(r"\w+", word.text)
    return first is not None and lexicon.has(first[0])


def _starts(words: Sequence[Phrase], lexicon: Lexicon, height: float) -> list[list[Phrase]]:
    """The game's words that follow no other closely, gathered where they stand one under another."""
    known = [word for word in words if _is_known(word, lexicon)]
    lanes: list[list[Phrase]] = []
    for word in sorted(known, key=lambda word: word.left):
        level = (one for one in known if abs(one.y - word.y) < height / 2 and one.left < word.left)
        if all(word.left - one.right > DICE * height / 2 for one in level):
            if not lanes or word.left - lanes[-1][0].left > LANE_WANDERS * height:
                lanes.append([])
            lanes[-1].append(word)
    return lanes


def _edge(lane: Sequence[Phrase], y: float) -> float:
    return min(lane, key=lambda word: abs(word.y - y)).left if lane else math.inf


def _lines(
    lane: Sequence[Phrase],
    following: Sequence[Phrase],
    words: Sequence[Phrase],
    lexicon: Lexicon,
    height: float,
) -> list[Phrase]:
    """All the print from this lane's edge to the next one's dice."""
    top, bottom = min(word.y for word in lane), max(word.y for word in lane)
    own = []
    for word in (word for word in words if top - height / 2 < word.y < bottom + 1.3 * height):
        end = _edge(following, word.y) - (FLUSH if _is_known(word, lexicon) else DICE) * height
        if _edge(lane, word.y) - FLUSH * height <= word.left < end:
            own.append(word)
    # What stands apart, far to the right, is the next lane's dice.
    lines = [Phrase.joining(line).pieces(WORD_GAP)[0] for line in in_lines(own, height)]
    lines = [line for line in lines if line.left < _edge(lane, line.y) + DICE * height]
    return [line for line in lines if line.y < bottom + height / 2 or lexicon.is_of_results(line)]


def _results(lines: Sequence[Phrase], count: int, key: str, lexicon: Lexicon, height: float) -> list[Phrase]:
    """The one best way to cut the lines into that many results, evenly spaced and nearly all legal."""
    if not count <= len(lines) <= MOST_LINES_A_ROW * count:
        return []
    spans = {
        (start, end): Phrase.joining(lines[start:end])
        for start, end in combinations(range(len(lines) + 1), 2)
        if end - start <= MOST_LINES_A_ROW
    }
    legal = {span for span, phrase in spans.items() if lexicon.cell(key, phrase).fit >= LEAST_FIT}
    ways: dict[int, list[list[Phrase]]] = {}
    for cuts in combinations(range(1, len(lines)), count - 1):
        rows = list(pairwise((0, *cuts, len(lines))))
        if all(row in spans for row in rows):
            steps = [lines[end].y - lines[start].y for start, end in rows[:-1]]
            gaps = [lines[end].y - lines[end - 1].y for _, end in rows[:-1]]
            if min(max(one) - min(one) for one in (steps, gaps)) < MOST_UNEVEN * height:
                ways.setdefault(len(set(rows) - legal), []).append([spans[row] for row in rows])
    fewest = min(ways, default=count)
    return ways[fewest][0] if fewest <= MOST_ILLEGIBLE and len(ways[fewest]) == 1 else []
