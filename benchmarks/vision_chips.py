"""Throws rendered d20 and d8 with one numeral chipped to look like another, with no teaching.

PYTHONPATH=vision python benchmarks/vision_chips.py [--throws 200] [--seed 1] [--sheet FILE.png]

Each die has its own font, colour, light and shuffled layout, so the usual layout is no help.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

import cv2
import numpy as np
from vision_renders import any_throw, any_tray, outcome

from pressbox_vision import VALUES, Picture, Reader, SeenDie, Watcher, nets
from training.tray import Chip, Tray, TrayDie

CHIPS = {
    "8 as 3": Chip(8, -0.36, 0, 0.32),
    "8 as 9": Chip(8, -0.3, -0.24, 0.2),
    "8 as 6": Chip(8, 0.3, 0.25, 0.2),
    "6 as 5": Chip(6, -0.3, -0.2, 0.2),
}


def chipped_dice(rng: Random) -> Iterator[tuple[str, Tray, TrayDie]]:
    for kind in ("d20", "d8"):
        for name, chip in CHIPS.items():
            tray = any_tray(rng)
            tray = replace(tray, size=(640, 480), die_share=2 * tray.die_share)  # as many pixels to a die
            yield f"{kind}, {name}", tray, any_throw(rng, tray, [kind])[0]._replace(chip=chip)


def thrown(rng: Random, die: TrayDie) -> TrayDie:
    position = rng.uniform(0.15, 0.85), rng.uniform(0.2, 0.8)
    return die._replace(value=rng.choice(VALUES[die.kind]), position=position)


def best(dice: list[SeenDie]) -> SeenDie | None:
    return max(dice, key=lambda die: die.confidence, default=None)


def close_up(tray: Tray, die: TrayDie) -> Picture:
    assert die.chip
    close = replace(tray, size=(200, 200), die_share=0.7, field=10)
    return close.render([die._replace(value=die.chip.value, position=(0.5, 0.5), turn=0)])[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throws", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--models", type=Path, default=nets.MODELS)
    parser.add_argument("--sheet", type=Path, help="draw the chipped faces here")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    reader, rng = Reader(models=arguments.models), Random(arguments.seed)
    dice = list(chipped_dice(rng))
    if arguments.sheet:
        cv2.imwrite(str(arguments.sheet), np.hstack([close_up(tray, die) for _, tray, die in dice]))
    for name, tray, die in dice:
        watcher = Watcher(reader, [die.kind])
        in_play: Counter[str] = Counter()
        alone: Counter[str] = Counter()
        for _ in range(arguments.throws):
            throw = thrown(rng, die)
            picture = tray.render([throw])[0]
            in_play[outcome(throw, best(watcher.read_throw(picture)))] += 1
            if die.chip and throw.value == die.chip.value:
                alone[outcome(throw, best(reader.read(picture, [die.kind])))] += 1
        read = in_play["right"] / arguments.throws
        print(f"{name}: {read:.1%} read, {in_play['wrong']} sure and wrong; that face alone, {dict(alone)}")


if __name__ == "__main__":
    main()
