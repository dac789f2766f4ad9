"""Results that have pictures of dice for labels, and so are known by their place."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from pressbox.teams.cards.pictures.frames import WIDE_GAP, Frame, Row, in_lines
from pressbox.teams.cards.pictures.verdict import LEAST_FIT, Lexicon
from pressbox_rules.table.parts.grid import PrintedFace
from pressbox_vision.cards import Page, Phrase

MOST_LINES_A_ROW = 2
MOST_UNEVEN = 1.7  # the widest step from row to row, beside the narrowest
NOT_PRINT = re.compile(r"[^A-Za-z]*(?=[A-Za-z]{2})")  # what the dice were read as


def find_unlabelled(page: Page, lexicon: Lexicon, face: PrintedFace) -> Iterator[Frame]:
    """The card, if it has the right number of lanes and each has the right number of results."""
    (grid,) = face.grids
    keys, each = list(grid.rows), len(grid.rows) // face.unlabelled_lanes
    parts = [part for line in page.lines for part in _parts(line) if lexicon.is_of_results(part)]
    lanes: list[list[Phrase]] = []
    for part in sorted(parts, key=lambda part: part.left):
        if lanes and part.left - lanes[-1][0].left < WIDE_GAP * part.height:
            lanes[-1].append(part)
        else:
            lanes.append([part])
    results = [rows for lane in lanes if (rows := _results(lane, each, keys[0], lexicon))]
    if len(results) == face.unlabelled_lanes:
        phrases = [phrase for rows in results for phrase in rows]
        rows = [
            Row(key, one, (one.left, one.top, one.right, one.bottom))
            for key, one in zip(keys, phrases, strict=True)
        ]
        frame = Frame(face, {grid: rows})
        for phrase in phrases:
            frame.use(phrase)
        yield frame


def _parts(line: Phrase) -> Iterator[Phrase]:
    """Cut at wide gaps, where one line has run on into the next lane."""
    pieces: list[list[Phrase]] = []
    for word in line.words():
        if pieces and word.left - pieces[-1][-1].right < line.height:
            pieces[-1].append(word)
        else:
            pieces.append([word])
    for piece in map(Phrase.joining, pieces):
        if re.match(r"\d[A-Za-z]{2}", piece.text):  # as in 3RD
            yield piece
        elif found := NOT_PRINT.match(piece.text):
            yield piece[found.end() :]


def _results(lane: Sequence[Phrase], count: int, key: str, lexicon: Lexicon) -> list[Phrase]:
    """The one way to cut the lane into that many evenly spaced results, of which one may be illegible."""
    lines = [Phrase.joining(line) for line in in_lines(lane, lane[0].height)]
    if not count <= len(lines) <= MOST_LINES_A_ROW * count + 2:
        return []
    spans = {
        (start, end): Phrase.joining(lines[start:end])
        for start, end in combinations(range(len(lines) + 1), 2)
        if end - start <= MOST_LINES_A_ROW
    }
    legal = {span for span, phrase in spans.items() if lexicon.cell(key, phrase).fit >= LEAST_FIT}
    ways: dict[int, list[list[Phrase]]] = {}
    for cuts in combinations(range(len(lines) + 1), count + 1):
        rows = list(pairwise(cuts))
        if all(row in spans for row in rows):
            steps = [spans[below].top - spans[above].top for above, below in pairwise(rows)]
            faults = sum(row not in legal for row in rows) + cuts[0] + len(lines) - cuts[-1]
            one_line = lines[0].height
            if faults <= 2 and max(steps) < MOST_UNEVEN * min(steps) + one_line * (len(lines) > count):
                ways.setdefault(faults, []).append([spans[row] for row in rows])
    best = ways[min(ways)] if ways else []
    return best[0] if len(best) == 1 else []
