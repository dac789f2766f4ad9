"""Dice read through the stand-in Pi camera, on three trays, before and after the lamp is halved or doubled.

    python benchmarks/pi_camera.py [--throws 20] [--view pi] [--sensor imx219] [--dioptres 1.5]

The camera starts on an empty tray, and every throw counts from the first.
A die is read if it is reported once, sure and right.
`--unattended` leaves the camera as it first measured.
"""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path

import cv2

sys.path.insert(0, str(Path(__file__).parents[1]))

from pressbox_vision import VALUES
from tests.hardware.rpicam import SENSORS, TRAYS, Table
from training.tray import COLOURS, TrayDie

TARGET = 0.97
LAMPS = {"as lit": 1.0, "halved": 0.5, "relit": 1.0, "doubled": 2.0}
KINDS = ("d6", "d6", "d6", "d8", "d20")
PLACES = [(x, y) for x in (0.22, 0.41, 0.6, 0.79) for y in (0.26, 0.5, 0.74)]


def any_throw(chance: random.Random, colours: list[str]) -> list[TrayDie]:
    places = [(x + chance.uniform(-0.03, 0.03), y + chance.uniform(-0.04, 0.04)) for x, y in PLACES]
    dice = zip(KINDS, colours, chance.sample(places, len(KINDS)), strict=True)
    return [TrayDie(kind, chance.choice(VALUES[kind]), colour, place) for kind, colour, place in dice]


def evening(tray: str, options: argparse.Namespace) -> bool:
    chance = random.Random(f"{tray} {options.seed}")
    colours = ["white", *chance.sample([colour for colour in COLOURS if colour not in ("white", tray)], 4)]
    table = Table(tray, options.view, options.sensor, options.dioptres, options.seed)
    table.camera.adjustable = not options.unattended
    met = True
    for name, lamp in LAMPS.items():
        table.stand_in.lamp, changes = lamp, len(table.camera.adjustments)
        unasked = table.wait(3)
        if name == "relit":
            continue
        read = wrong = 0
        for _ in range(options.throws):
            dice = any_throw(chance, colours)
            first, *later = table.throw(dice) or [()]
            sure = Counter((die.kind, die.value) for die in first if die.sure)
            truth = Counter((die.kind, die.value) for die in dice)
            read += (sure & truth).total()
            wrong += (sure - truth).total()
            unasked += later
        total = options.throws * len(KINDS)
        met &= read >= TARGET * total and not unasked
        print(
            f"{tray:6}{name:8} read {read} of {total} ({read / total:.1%}), sure and wrong {wrong}, "
            f"phantom throws {len(unasked)}, adjustments {len(table.camera.adjustments) - changes}",
            flush=True,
        )
    return met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throws", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--view", choices=("pi", "pi-mast"), default="pi-mast")
    parser.add_argument("--sensor", choices=SENSORS, default="imx708")
    parser.add_argument("--dioptres", type=float, default=2.8)
    parser.add_argument("--unattended", action="store_true")
    cv2.setNumThreads(1)
    results = [evening(tray, parser.parse_args()) for tray in TRAYS]
    sys.exit(0 if all(results) else 1)
