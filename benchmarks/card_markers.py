"""Shows real printed cards and pages to a simulated tray camera, and counts what is identified.

PYTHONPATH=.:vision python benchmarks/card_markers.py [--cards 1000] [--dice 150] [--compare 150]
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable
from itertools import cycle, islice
from random import Random

import cv2
import numpy as np

from pressbox.output.print.card import MARKER_INSET
from pressbox.output.print.pages import MARKER
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_vision import Picture, Reader
from pressbox_vision.markers import find_cards
from tests import printed

# At the widest, a 16 mm die would be 51 and 32 pixels across.
CAMERAS = {(1280, 960): (180, 400), (640, 480): (180, 320)}
Card = tuple[int, Picture]


def count(wanted: set[int], picture: Picture) -> Counter[str]:
    found = {card.code for card in find_cards(picture)}
    return Counter(identified=len(found & wanted), missed=len(wanted - found), wrong=len(found - wanted))


def report(name: str, tally: Counter[str]) -> None:
    total = tally["identified"] + tally["missed"]
    share = tally["identified"] / max(total, 1)
    print(f"{name}: {total} cards, {share:.2%} identified, {tally['missed']} missed, {tally['wrong']} wrong")


def past_the_limit(cards: list[Card], trials: int, chance: Random) -> None:
    """Many are missed here, which is what could make one wrong."""
    tally: Counter[str] = Counter()
    for code, picture in islice(cycle(cards), trials):
        view = printed.any_view(picture, chance, (640, 480), (320, 520), 55, blur=(1, 3), light=(0.1, 0.6))
        tally += count({code}, view)
    report("Too far, blurred and dark at 640x480", tally)


def compare(cards: list[Card], trials: int, chance: Random) -> None:
    """Other symbols in the same square of the same cards. Four ArUco tags hold 40 bits, and no check."""
    tags = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_5X5_1000)
    aruco, qr = cv2.aruco.ArucoDetector(tags), cv2.QRCodeDetector()
    grid = np.full((15, 15), 255, np.uint8)
    ids = [17, 402, 655, 938]
    for tag, (row, column) in zip(ids, ((0, 0), (0, 8), (8, 0), (8, 8)), strict=True):
        grid[row : row + 7, column : column + 7] = tags.generateImageMarker(tag, 7)

    def reads_tags(picture: Picture) -> bool:
        found = aruco.detectMarkers(picture)[1]
        return found is not None and set(ids) <= set(found.ravel().tolist())

    symbols: dict[str, tuple[Picture | None, Callable[[Picture], object]]] = {
        "Pressbox's": (None, find_cards),
        "four ArUco tags": (grid, reads_tags),
        "QR": (
            cv2.QRCodeEncoder.create().encode("12345678901234")[2:-2, 2:-2],
            lambda p: qr.detectAndDecode(p)[0],
        ),
    }
    inset, side = (round(points * printed.DPI / 72) for points in (MARKER_INSET, MARKER))
    seed = chance.random()
    for name, (symbol, read) in symbols.items():
        same, hits, times = Random(seed), 0, []
        for _, picture in islice(cycle(cards), trials):
            card = picture.copy()
            if symbol is not None:
                drawn = cv2.resize(symbol, (side + 2, side + 2), interpolation=cv2.INTER_NEAREST_EXACT)
                card[inset - 1 : inset + side + 1, -inset - side - 1 : 1 - inset] = drawn[..., None]
            view = printed.any_view(card, same, across=CAMERAS[1280, 960])
            started = time.process_time()
            hits += bool(read(view))
            times.append(time.process_time() - started)
        print(f"{name}: {hits} of {trials} read, in {statistics.median(times) * 1000:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=1000, help="for each camera, and again as whole pages")
    parser.add_argument("--dice", type=int, default=150, help="cards to look for dice on")
    parser.add_argument("--compare", type=int, default=0, help="cards to try with ArUco and QR too")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    cv2.setNumThreads(1)
    chance, cards, pages = Random(asked.seed), [], []
    for ruleset in map(find_ruleset, ruleset_ids()):
        for club in sample_clubs(ruleset):
            its, sheets = printed.printed_cards(ruleset, club)
            cards += [(code, picture) for _, code, picture in its]
            each = 6 if its[0][2].shape[1] > its[0][2].shape[0] else 9
            pages += [({one[1] for one in its[n * each :][:each]}, sheet) for n, sheet in enumerate(sheets)]
    chance.shuffle(cards)
    for size, across in CAMERAS.items():
        tally: Counter[str] = Counter()
        for code, picture in islice(cycle(cards), asked.cards):
            tally += count({code}, printed.any_view(picture, chance, size, across))
        report(f"One card at {size[0]}x{size[1]}", tally)
    tally = Counter()
    for codes, sheet in cycle(pages):
        if tally["identified"] + tally["missed"] >= asked.cards:
            break
        tally += count(codes, printed.any_view(sheet, chance, across=(480, 520), most_tilt=15))
    report("Whole pages at 1280x960", tally)
    reader, dice = Reader(), Counter[str]()
    for _, picture in islice(cycle(cards), asked.dice):
        view = printed.any_view(picture, chance, across=CAMERAS[1280, 960])
        dice["with"] += len(reader.read(view))
        dice["without"] += len(reader.read(view, cards=()))
    print(f"Dice read on {asked.dice} cards: {dice['with']}, and {dice['without']} with markers ignored")
    past_the_limit(cards, asked.cards, Random(asked.seed))
    if asked.compare:
        compare(cards, asked.compare, chance)


if __name__ == "__main__":
    main()
