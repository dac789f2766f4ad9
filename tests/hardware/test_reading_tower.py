"""`pressbox tower serve` with the real reader, on real photos and film."""

import json
import threading
from collections import Counter

import numpy as np
import pytest

from benchmarks.tower_game import joined_ports, tower_game
from pressbox.cli.camera_tower import ReadingTower
from pressbox_hardware.camera import ScriptedCamera
from pressbox_hardware.tower.station import Station
from pressbox_vision import Reader
from tests.hardware.bench import PATIENCE, Console, pressbox, until


@pytest.fixture
def ports(tmp_path):
    with joined_ports(tmp_path) as ports:
        yield ports


@pytest.fixture
def film(shared):
    folder = shared / "dice/check/videos"
    label = json.loads((folder / "labels.jsonl").read_text().splitlines()[0])
    return str(folder / label["file"]), Counter(die["value"] for die in label["dice"])


def test_real_photos_answer_a_games_rolls(shared):
    tally = tower_game(shared / "dice/check/byler-d6", innings=5)
    assert (tally["games finished"], tally["wrong with no question"]) == (1, 0)
    # How many the reader is sure of is its own affair. Each of those must reach the game.
    assert tally["read by the tower with no question"] >= tally["seen as three sure dice and no more"] >= 5


def test_a_filmed_throw_is_sent_once(ports, film):
    with (
        Console(ports[1]) as console,
        pressbox("tower", "serve", "--port", ports[0], "--camera", film[0]) as tower,
    ):
        console.link.want(["d6"] * 5)
        assert tower.wait(4 * PATIENCE) == 0
        assert list(map(Counter, console.values)) == [film[1]]


def test_a_camera_that_fails_is_shown_at_the_console_and_tried_again(ports):
    broken, mended = ScriptedCamera(), ScriptedCamera([np.zeros((96, 128, 3), np.uint8)])
    broken.unplug()
    seen = threading.Event()

    def open_camera(source):
        return mended if seen.is_set() else broken

    with Console(ports[1]) as console, Station(ports[0], "reading-tower") as station:
        serving = threading.Thread(target=ReadingTower(station, Reader(), open_camera).serve, args=["0"])
        serving.start()
        try:
            until(lambda: "cannot work: The camera was unplugged" in console.state.text)
            seen.set()
            until(lambda: console.state.connected)
        finally:
            seen.set()
            mended.close()
            serving.join()


def test_the_station_reopens_its_port(cable):
    with Station(cable.port, "reading-tower"):
        until(lambda: b"HELLO reading-tower" in cable.read())
        cable.unplug()
        cable.plug_in()
        assert until(lambda: b"HELLO reading-tower" in cable.read())
