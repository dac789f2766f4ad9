"""Play a game whose d6 come from real photos, through `pressbox tower serve` and a pair of ptys.

    python -m benchmarks.tower_game FOLDER

The folder's photos of exactly three d6 are used in turn, again and again. They show no binary die, so
that is typed, as is any die that the game asks about.
"""

import argparse
import json
import random
import sys
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import Popen

import cv2

from pressbox_hardware.camera import load_picture
from pressbox_hardware.tower.dice import parse_dice
from pressbox_hardware.tower.simulator import PtyCable
from tests.hardware.bench import pressbox

THROWS = 600  # more than any game takes
SIDE = 960  # about what the tower's own camera gives


@contextmanager
def joined_ports(folder: Path) -> Iterator[tuple[str, str]]:
    """Two ports with a cable between them."""
    done = threading.Event()

    def carry(source: PtyCable, sink: PtyCable) -> None:
        while not done.is_set():
            sink.write(source.read())

    with PtyCable(folder / "tower") as tower, PtyCable(folder / "console") as console:
        wires = [threading.Thread(target=carry, args=ends) for ends in ((tower, console), (console, tower))]
        for wire in wires:
            wire.start()
        try:
            yield tower.port, console.port
        finally:
            done.set()
            for wire in wires:
                wire.join()


def lay_out_throws(photos: Path, folder: Path) -> dict[str, list[int]]:
    """Fill `folder`/throws, and say what each picture there shows."""
    labels = map(json.loads, (photos / "labels.jsonl").read_text().splitlines())
    threes = [label for label in labels if [die["kind"] for die in label["dice"]] == ["d6"] * 3]
    for number, label in enumerate(threes):
        picture = load_picture(photos / label["file"])
        scale = min(1, SIDE / max(picture.shape))
        small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        cv2.imwrite(str(folder / f"{number}.jpg"), small)
    (folder / "throws").mkdir()
    shown = {}
    for throw in range(THROWS):
        name, number = f"{throw:03}.jpg", throw % len(threes)
        (folder / "throws" / name).symlink_to(folder / f"{number}.jpg")
        shown[name] = [die["value"] for die in threes[number]["dice"]]
    return shown


def play(game: Popen[str], tower: Popen[str], shown: dict[str, list[int]]) -> Counter[str]:
    luck, tally, thrown = random.Random(1), Counter[str](), False
    for event in map(json.loads, game.stdout):
        if event.get("ask") == "choice":
            print(1, file=game.stdin, flush=True)
        elif event.get("ask") == "roll" and "d6" not in event["dice"]:
            print(luck.randrange(2), file=game.stdin, flush=True)
        elif event.get("ask") == "roll" and not thrown:
            name, _, sent = tower.stdout.readline().strip().partition(": ")
            thrown, truth, questioned = True, shown[name], False
            sure = Counter(die.value for die in parse_dice(sent) if die.sure)
            tally["seen as three sure dice and no more"] += sure.total() == len(sent.split()) == 3
        elif event.get("ask") == "roll":
            questioned = True
            owed = [*(Counter(truth) - sure).elements(), *truth] if event["dice"].count("d6") < 3 else truth
            d6 = iter(owed)
            faces = [next(d6) if kind == "d6" else luck.randrange(2) for kind in event["dice"]]
            print(*faces, file=game.stdin, flush=True)
        elif event["event"] == "roll" and thrown:
            thrown, right = False, sorted(event["values"][-3:]) == sorted(truth)
            tally["rolls of three d6"] += 1
            tally["read by the tower with no question"] += not questioned and event["source"] == "tower"
            tally["wrong with no question"] += not questioned and not right
        elif event["event"] == "final":
            tally["games finished"] += 1
    return tally


def tower_game(photos: Path, innings: int = 9) -> Counter[str]:
    with tempfile.TemporaryDirectory() as scratch, joined_ports(Path(scratch)) as (near, far):
        shown = lay_out_throws(photos, Path(scratch))
        with (
            pressbox("tower", "serve", "--port", near, "--camera", Path(scratch) / "throws") as tower,
            pressbox("play", "--text", "--json", "--innings", innings, "--tower", far, home=scratch) as game,
        ):
            return play(game, tower, shown)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("photos", type=Path, help="a folder with a labels.jsonl")
    result = tower_game(parser.parse_args().photos)
    for what, count in result.items():
        print(f"{count:>5}  {what}")
    sys.exit(0 if result["games finished"] and not result["wrong with no question"] else 1)
