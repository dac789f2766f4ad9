"""Scores the reader on rendered throws, in fonts and body colours that it was not trained on.

PYTHONPATH=vision python benchmarks/vision_renders.py [--throws 500]
"""

import argparse
import math
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from random import Random

import cv2

from pressbox_vision import KINDS, VALUES, Reader, SeenDie, nets
from pressbox_vision.finder import Spot
from training import fonts
from training.looks import HELD_OUT_COLOURS
from training.tray import Tray, TrayDie

SETS = {
    "baseball-classics": ("binary", "d6", "d6", "d6"),
    "statis-pro": ("d6", "d6", "d8", "d8", "d20"),
    "championship-baseball": ("d6", "d6"),
    "strat-o-matic": ("d6", "d6", "d6", "d20"),
}
# From 20 degrees to where the next face would be uppermost; a d20 gets there at 21.
LEANS = {"binary": (20, 45), "d6": (20, 45), "d8": (20, 35), "d20": (18, 21)}


def any_tray(rng: Random) -> Tray:
    return Tray(
        seed=rng.getrandbits(32),
        size=(1280, 960),
        die_share=rng.uniform(0.05, 0.1),
        tilt=rng.uniform(0, 8),
        field=rng.uniform(25, 50),
        floor=None,
        varied=True,
        fonts=tuple(fonts.HELD_OUT),
    )


def any_throw(rng: Random, tray: Tray, kinds: Sequence[str]) -> list[TrayDie]:
    """A third of the dice land touching another; a quarter of the sets have numeral d6."""
    dice: list[TrayDie] = []
    pips, reach = rng.random() < 0.75, tray.die_share * 1.05
    while len(dice) < len(kinds):
        x, y, angle = rng.uniform(0.15, 0.85), rng.uniform(0.1, 0.65), rng.uniform(0, 7)
        if dice and rng.random() < 0.33:
            beside = rng.choice(dice).position
            x, y = (
                beside[0] + reach * 1.01 * math.cos(angle),
                beside[1] * 0.75 + reach * 1.01 * math.sin(angle),
            )
        clear = all(math.dist((x, y), (die.position[0], die.position[1] * 0.75)) > reach for die in dice)
        if clear and 0.1 < x < 0.9 and 0.07 < y < 0.68:
            kind = kinds[len(dice)]
            blue, green, red = (round(255 * part) for part in rng.choice(HELD_OUT_COLOURS))
            value = rng.choice(VALUES.get(kind, range(1, 5)))
            dice.append(TrayDie(kind, value, (blue, green, red), (x, y / 0.75), pips=pips))
    return dice


def read(
    reader: Reader, tray: Tray, dice: list[TrayDie], kinds: Collection[str]
) -> tuple[list[SeenDie | None], int]:
    """What was seen of each die, and how many sure dice were seen where there is none."""
    picture, boxes = tray.render(dice)
    left = reader.read(picture, kinds)
    found: list[SeenDie | None] = []
    for spot in map(Spot.of, boxes):
        found.append(next((die for die in left if spot.distance(Spot.of(die.box)) < 0.4 * spot.size), None))
        left = [die for die in left if die is not found[-1]]
    return found, sum(die.sure for die in left)


def outcome(die: TrayDie, seen: SeenDie | None) -> str:
    if seen is None or not seen.sure:
        return "missed" if seen is None else "cocked" if seen.cocked else "asked"
    # A binary 1 and a numeral d6's 1 are the same mark; the game tells them apart.
    as_one = (die.kind, seen.kind, seen.value, seen.marks) == ("binary", "d6", 1, "numerals")
    return "right" if seen.value == die.value and (seen.kind == die.kind or as_one) else "wrong"


def score_throws(reader: Reader, rng: Random, throws: int) -> None:
    by_kind: dict[str, Counter[str]] = {kind: Counter() for kind in KINDS}
    for name, kinds in SETS.items():
        counts: Counter[str] = Counter()
        for _ in range(throws):
            tray = any_tray(rng)
            dice = any_throw(rng, tray, kinds)
            found, phantoms = read(reader, tray, dice, kinds)
            outcomes = list(map(outcome, dice, found))
            counts.update([*outcomes, *["phantom"] * phantoms])
            counts["clean"] += set(outcomes) == {"right"} and not phantoms
            for die, result in zip(dice, outcomes, strict=True):
                by_kind[die.kind][result] += 1
        print(
            f"{name}: {counts.pop('clean') / throws:.1%} of {throws} throws right with no tap; {dict(counts)}"
        )
    for kind, counts in by_kind.items():
        print(f"  {kind}: {counts['right'] / counts.total():.1%} read; {dict(counts)}")


def score_refusals(reader: Reader, rng: Random, throws: int) -> None:
    """One die that must not be read, thrown with a game's other dice; then, if it leans, alone."""
    cases = [(kind, False) for kind in (*KINDS, "d4", "d10", "d12")] + [(kind, True) for kind in KINDS]
    for kind, alone in cases:
        counts: Counter[str] = Counter()
        for _ in range(throws):
            tray, kinds = (
                any_tray(rng),
                list(rng.choice([s for s in SETS.values() if kind in s or kind not in KINDS])),
            )
            expected = set(kinds)
            kinds.remove(kind if kind in kinds else kinds[0])
            dice = any_throw(rng, tray, [kind] if alone else [kind, *kinds])
            dice[0] = dice[0]._replace(lean=rng.uniform(*LEANS.get(kind, (0, 0))))
            counts[outcome(dice[0], read(reader, tray, dice, expected)[0][0])] += 1
        name = f"cocked {kind}{', alone' * alone}" if kind in KINDS else kind
        print(f"{name}: {(counts['right'] + counts['wrong']) / throws:.1%} of {throws} sure; {dict(counts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--throws", type=int, default=500, help="for each game; a third as many for each refusal"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--models", type=Path, default=nets.MODELS)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    reader, rng = Reader(models=arguments.models), Random(arguments.seed)
    score_throws(reader, rng, arguments.throws)
    score_refusals(reader, rng, arguments.throws // 3)


if __name__ == "__main__":
    main()
