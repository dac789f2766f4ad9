"""The touch app's memory and time while it scans cards, with the real reader. Linux only.

python benchmarks/scanning.py [--cards 20] [--game strat-o-matic]
python benchmarks/scanning.py --play

The cards are drawn by another process, so the peak is the app's own, with a software screen.
With --play it counts the taps to scan 20 cards and play a game with them and a dice camera.
"""

import argparse
import os
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT), str(ROOT / "vision")]
STILL_SIZE, FRAME_SIZE = (1920, 1440), (960, 720)  # a Camera Module 3 on the mast
FELT = (50, 80, 35)


def stills(game: str, count: int) -> list[bytes]:
    """Two of each card, as JPEGs."""
    import cv2
    import numpy as np

    from pressbox_rules.games import find_ruleset
    from tests import printed
    from tests.ui.scanning import AN_INCH_ON, HERE, MAST_VIEW, cards_of

    cards = [card for team in ("1971-PIT", "1971-BAL") for card in cards_of(team, 10, find_ruleset(game))]
    felt = np.full((*STILL_SIZE[::-1], 3), FELT, np.uint8)
    return [
        cv2.imencode(".jpg", printed.lay(felt, card.picture, place, MAST_VIEW, turn=7))[1].tobytes()
        for card in cards[:count]
        for place in (HERE, AN_INCH_ON)
    ]


def peak() -> str:
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"


def scan(game: str, jpegs: list[bytes]) -> None:
    import cv2
    import numpy as np

    from pressbox.devices.card_reader import decoded
    from pressbox.devices.hub import Devices
    from pressbox.ui.robot import Robot
    from pressbox_hardware.camera import ScriptedCamera
    from pressbox_rules.games import find_ruleset

    camera = ScriptedCamera([np.full((*FRAME_SIZE[::-1], 3), FELT, np.uint8)] * 8)
    robot = Robot(devices=Devices(opener=lambda source: camera), overrides={"camera": "pi-mast"})
    robot.tap("Teams and cards", "Baseball Classics", find_ruleset(game).name, "Scan")
    robot.wait_for(lambda: robot.console.devices.camera.is_live)
    print(f"Before the first card: {peak()}")
    began = time.process_time()
    for number, jpeg in enumerate(jpegs):
        camera.finer = decoded(jpeg)
        camera.hold(cv2.resize(camera.finer, FRAME_SIZE, interpolation=cv2.INTER_AREA), 0.5)
        robot.wait_for(lambda heard=number: len(robot.sounds) > heard, seconds=120)
    robot.tap("Done")
    robot.wait_for(lambda: "Scan my cards" not in robot.says, seconds=1800)
    seconds, pile = time.process_time() - began, robot.console.screens[2].pile
    doubts = sum(len(card.doubts) for card in pile.cards)
    print(f"{len(pile.cards)} of {len(jpegs) // 2} cards read, with {doubts} cells in doubt")
    print(f"{2 * seconds / len(jpegs):.1f} CPU seconds a card, for both pictures. Peak: {peak()}")
    robot.close()


def play() -> None:
    from pressbox.devices.card_reader import CardReader
    from pressbox.ui.robot import Robot
    from tests.ui.scanned_game import scan_and_play
    from tests.ui.scanning import CardTable

    table = CardTable(CardReader(), stills=True)
    robot = table.start(Robot)
    taps, choices = scan_and_play(table)
    state = robot.console.controller.session.state
    print(f"{state.inning} innings, {state.plays} plays and {len(choices)} managers' choices")
    print(f"{len(taps)} other taps: {', '.join(taps)}")
    robot.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=20, choices=range(1, 21), metavar="1-20")
    parser.add_argument("--game", default="strat-o-matic")
    parser.add_argument("--play", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["PRESSBOX_HOME"] = home
        if arguments.play:
            play()
            return
        with ProcessPoolExecutor(1) as drawer:
            jpegs = drawer.submit(stills, arguments.game, arguments.cards).result()
        scan(arguments.game, jpegs)


if __name__ == "__main__":
    main()
