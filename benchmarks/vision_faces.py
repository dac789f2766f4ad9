"""Finds the worst die and the worst face in a folder of mosaics, each of one die's rolls.

python benchmarks/vision_faces.py FOLDER
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

import cv2

from pressbox_hardware.camera import load_picture
from pressbox_vision import Reader

FEWEST_ROLLS = 10  # for a face to be ranked


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    cv2.setNumThreads(1)
    reader = Reader()
    dice: dict[str, Counter[str]] = defaultdict(Counter)
    faces: dict[str, Counter[str]] = defaultdict(Counter)
    for label in map(json.loads, (folder / "labels.jsonl").read_text().splitlines()):
        sheet = load_picture(folder / label["file"])
        for die in label["dice"]:
            x, y, width, height = die["box"]
            [seen] = reader.read_face(sheet[y : y + height, x : x + width], [die["kind"]])
            result = "asked" if not seen.sure else "right" if seen.value == die["value"] else "wrong"
            dice[label["die_id"]][result] += 1
            faces[f"{label['die_id']}, face {die['value']}"][result] += 1
    for groups, shown in ((dice, len(dice)), (faces, 5)):
        ranked = [
            (c["right"] / c.total(), name, c) for name, c in groups.items() if c.total() >= FEWEST_ROLLS
        ]
        for share, name, counts in sorted(ranked)[:shown]:
            print(f"{name}: {share:.1%} read; {dict(counts)}")


if __name__ == "__main__":
    main()
