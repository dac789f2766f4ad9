"""Shows cards with no marker to a simulated camera, and counts the cells that are read, asked and wrong.

    python -m benchmarks.card_reading drawn|advanced|own|own-advanced|speed
        [--ruleset R] [--cards 5] [--seed 1]

`drawn` cards are in the publishers' manner, in five types, inks and layouts, on slightly curled paper.
`advanced` cards are Strat-O-Matic's other side, drawn likewise, with its two grids side by side.
`own` cards are those that Pressbox prints, with their markers covered, under glare and with more curl.
`own-advanced` are the halves of the advanced sides that it prints, in the same light.
`speed` times drawn cards beside rapidocr's own pipeline, both on one thread, in CPU seconds.
"""

import argparse
import resource
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from random import Random
from statistics import fmean

import cv2

from pressbox.errors import PressboxError
from pressbox.teams.cards.pictures import read_picture
from pressbox_rules.formats.rosters import carded
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.ruleset import Ruleset
from pressbox_vision import Picture
from tests import drawn_advanced, drawn_cards

Shown = tuple[str, Picture, dict[str, str]]  # a name, a photo, and the cells that are on the card
FEWEST_CELLS = 3  # a Championship pitcher has no more than his ratings
COLUMNS = ("cards", "refused", "named", "read", "asked", "wrong")


def drawn(ruleset: Ruleset, count: int, chance: Random) -> Iterator[Shown]:
    if ruleset.id not in drawn_cards.DESIGNS:
        return
    players = [
        pair for club in sample_clubs(ruleset) for pair in carded(club) if len(pair[1].cells) >= FEWEST_CELLS
    ]
    for (player, card), style in zip(chance.sample(players, count), cycle(drawn_cards.STYLES)):
        paper, cells = drawn_cards.draw(ruleset, player, card, style, dpi=drawn_cards.DPI)
        yield player.name, drawn_cards.photographed(paper, chance, curl=0.5), cells


def advanced(ruleset: Ruleset, count: int, chance: Random) -> Iterator[Shown]:
    players = [pair for club in sample_clubs(ruleset) for pair in carded(club)]
    for (player, card), style in zip(chance.sample(players, count), cycle(drawn_cards.STYLES)):
        both = player, drawn_advanced.with_advanced_side(player, card, chance)
        pdf, (cells,) = drawn_cards.drawn_pdf(ruleset, [both], style, design=drawn_advanced.design())
        yield player.name, drawn_cards.photographed(drawn_cards.rendered(pdf), chance, curl=0.5), cells


def own(ruleset: Ruleset, count: int, chance: Random, is_advanced: bool = False) -> Iterator[Shown]:
    club = chance.choice(sample_clubs(ruleset))
    cards = [
        card for card in drawn_cards.own_cards(ruleset, club, is_advanced) if len(card[2]) >= FEWEST_CELLS
    ]
    for player, paper, cells in chance.sample(cards, min(count, len(cards))):
        glare, curl = chance.uniform(0.3, 1.5), chance.uniform(0.5, 1.5)
        yield player.name, drawn_cards.photographed(paper, chance, glare=glare, curl=curl), cells


def score(ruleset: Ruleset, name: str, photo: Picture, cells: dict[str, str]) -> Counter[str]:
    try:
        card = read_picture(photo, ruleset)[0]
    except PressboxError as error:
        print(f"  {name}: {error}")
        return Counter(cards=1, refused=1, asked=len(cells))
    wrong = {key: text for key, text in card.cells.items() if cells.get(key) != text}
    for key, text in wrong.items():
        print(f"  {name}, {key}: {text!r} for {cells.get(key)!r}")
    read, asked = len(card.cells) - len(wrong), len(cells.keys() - card.cells.keys())
    return Counter(cards=1, named=int(card.name == name), read=read, asked=asked, wrong=len(wrong))


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def speed(rulesets: list[Ruleset], count: int, chance: Random) -> None:
    photos = [(ruleset, photo) for ruleset in rulesets for _, photo, _ in drawn(ruleset, count, chance)]
    read_picture(photos[0][1], photos[0][0])  # loads the models
    ours = [seconds(read_picture, photo, ruleset) for ruleset, photo in photos]
    print(f"Most memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")

    from rapidocr import RapidOCR

    library = RapidOCR(
        params={"EngineConfig.onnxruntime.intra_op_num_threads": 1, "Global.log_level": "error"}
    )
    library(photos[0][1])
    theirs = [seconds(library, photo) for _, photo in photos]
    worst = max(one / other for one, other in zip(ours, theirs, strict=True))
    print(f"A card, of {len(photos)}: {fmean(ours):.2f} s; rapidocr {fmean(theirs):.2f} s")
    print(f"Ratio: {sum(ours) / sum(theirs):.2f} in all, {worst:.2f} at worst")


MEASURES = {"drawn": drawn, "advanced": advanced, "own": own, "own-advanced": partial(own, is_advanced=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=[*MEASURES, "speed"])
    parser.add_argument("--ruleset", choices=ruleset_ids(), action="append")
    parser.add_argument("--cards", type=int, default=5, help="of each game")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    rulesets = [find_ruleset(one) for one in asked.ruleset or ruleset_ids()]
    cv2.setNumThreads(1)
    if asked.measure == "speed":
        speed(rulesets, asked.cards, Random(asked.seed))
        return
    cards = MEASURES[asked.measure]
    if "advanced" in asked.measure:
        rulesets = [find_ruleset("strat-o-matic")]
    for ruleset in rulesets:
        shown = cards(ruleset, asked.cards, Random(asked.seed))
        if counts := sum((score(ruleset, *one) for one in shown), Counter[str]()):
            print(f"{ruleset.name}:", ", ".join(f"{counts[word]} {word}" for word in COLUMNS), flush=True)


if __name__ == "__main__":
    main()
