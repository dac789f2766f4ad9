"""Times how soon rendered throws are reported, or scores a video of several throws.

PYTHONPATH=vision python benchmarks/vision_watching.py [--throws 30] [--rate 15] [--sway 0]
PYTHONPATH=vision python benchmarks/vision_watching.py --video throws.json

The file names its video (`file`) and lists its `throws`, each with a `frame` at rest and the `dice`.
"""

import argparse
import json
import math
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import cv2
import numpy as np
from vision_renders import SETS, any_throw, any_tray

from pressbox_hardware.camera import open_camera
from pressbox_vision import Picture, Reader, Throw, Watcher, nets
from training.tray import Tray, TrayDie

REST = 0.4  # seconds for which each rendered throw lies
TUMBLES = 3  # frames before it does


def verdict(throw: Throw, values: list[int]) -> str:
    sure = Counter(die.value for die in throw.dice if die.sure)
    if sure - Counter(values):
        return "wrong"
    return "right" if sure == Counter(values) and len(throw.dice) == len(values) else "asked or in part"


def frames(rng: Random, tray: Tray, dice: list[TrayDie], rate: int) -> Iterator[Picture]:
    for _ in range(TUMBLES):
        rolling = any_throw(rng, tray, [die.kind for die in dice])
        yield tray.render(
            die._replace(position=at.position, lean=30) for die, at in zip(dice, rolling, strict=True)
        )[0]
    yield from [tray.render(dice)[0]] * math.ceil(REST * rate)


def swayed(picture: Picture, seconds: float, reach: float) -> Picture:
    shift = np.array([[1, 0, reach * math.sin(5 * seconds)], [0, 1, reach * math.cos(3 * seconds)]])
    return cv2.warpAffine(picture, shift, picture.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


def time_renders(reader: Reader, throws: int, rate: int, sway: float) -> None:
    """The wait runs from the last frame with movement, and counts the work as if frames queued behind it."""
    rng, kinds, waits = Random(1), SETS["statis-pro"], []
    counts: Counter[str] = Counter()
    for _ in range(throws):
        tray = any_tray(rng)
        dice, watcher = any_throw(rng, tray, kinds), Watcher(reader, kinds)
        watcher.feed(swayed(tray.render([])[0], 0, sway), 0)
        clock, result = 0.0, "missed"
        for number, still in enumerate(frames(rng, tray, dice, rate), 1):
            picture = swayed(still, number / rate, sway)
            started = time.process_time()
            throw = watcher.feed(picture, number / rate)
            clock = max(clock, number / rate) + time.process_time() - started
            if throw:
                result = verdict(throw, [die.value for die in dice])
                waits += [clock - TUMBLES / rate] if result == "right" else []
                break
        counts[result] += 1
    print(f"{throws} throws of five dice at {rate} frames a second, each lying for {REST} s: {dict(counts)}")
    print(f"sure dice were reported after {statistics.median(waits):.3f} s (longest {max(waits):.3f} s)")


def score_video(reader: Reader, labels: Path) -> None:
    label, watcher = json.loads(labels.read_text()), Watcher(reader)
    counts: Counter[str] = Counter()
    with open_camera(str(labels.with_name(label["file"]))) as camera:
        for frame in camera.frames():
            if throw := watcher.feed(frame.picture, frame.seconds):
                truth = min(label["throws"], key=lambda each: abs(each["frame"] - frame.index))
                result = verdict(throw, [die["value"] for die in truth["dice"]])
                counts[result] += 1
                print(f"frame {frame.index}: {result}")
    print(f"{len(label['throws'])} throws: {dict(counts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throws", type=int, default=30)
    parser.add_argument("--rate", type=int, default=15, help="frames a second")
    parser.add_argument("--sway", type=float, default=0, help="pixels, as of a tray held in the hand")
    parser.add_argument("--video", type=Path)
    parser.add_argument("--models", type=Path, default=nets.MODELS)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    reader = Reader(models=arguments.models)
    if arguments.video:
        score_video(reader, arguments.video)
    else:
        time_renders(reader, arguments.throws, arguments.rate, arguments.sway)


if __name__ == "__main__":
    main()
