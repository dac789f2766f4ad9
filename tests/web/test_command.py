"""`pressbox play --text --share`."""

import json
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from pressbox.storage import Store
from tests.app.table import PRESSBOX, Running, json_lines, pressbox
from tests.web.table import LOOPBACK, Network

GAME = ("--ruleset", "baseball-strategy", "--share", LOOPBACK)


@pytest.fixture
def network():
    with closing(Network(lambda: None)) as made:
        yield made


def test_the_links_come_first_and_the_end_of_input_keeps_the_game():
    done = pressbox("play", "--text", "--json", *GAME, typed="1\n1\n")
    share, state, *rest = json_lines(done)
    assert done.returncode == 0 and list(share) == ["event", "watch", "away", "home"]
    assert (share["event"], state["event"]) == ("share", "state") and "play" in [one["event"] for one in rest]
    assert all(share[role].startswith("http://127.0.0.1:") for role in ("watch", "away", "home"))
    assert share["away"][-26:] not in done.stderr
    assert json_lines(pressbox("play", "--text", "--json", "--resume"))[0]["plays"] == 1


def test_pages_and_typed_lines_play_one_game_to_its_end(network):
    with Running(*GAME) as game:
        links = game.until("share")
        home, watch = network.page(links["home"]), network.page(links["watch"])
        assert game.until("ask")["side"] == "home" and home.order("choose", option=0)["done"]
        assert game.until("ask")["side"] == "away"
        game.say("1")
        assert game.until("play")["plays"] == 1
        game.say("withdraw home")
        new = game.until("share")
        assert new["watch"] == links["watch"] and network.get(links["home"]).status == 404
        assert network.get(new["home"]).status == 200
        game.say("quick game")
        game.until("final")
        watch.until("Final")
        assert game.process.wait(30) == 0


def test_the_terminal_says_only_that_it_waits_for_a_manager_with_a_page(network):
    command = ["timeout", "60", PRESSBOX, "play", "--text", *GAME]  # so that no read below waits for ever
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as game:
        link = next(line.split()[1] for line in game.stdout if line.startswith("  away"))
        away = network.page(link)
        assert game.stderr.readline() == "Connected: Lamplighters.\n"
        print("1\n", file=game.stdin, flush=True)
        away.until("Which swing")
        game.stdin.close()
        _, _, after = game.stdout.read().partition("Waiting for the Lamplighters. Press Enter")
        assert "Swing 1" in after and game.wait(30) == 0


def test_a_port_that_is_taken_is_named_and_leaves_no_game():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = pressbox("play", "--text", "--json", "--share", f"127.0.0.1:{port}")
    assert (done.returncode, done.stdout) == (2, "") and f"port {port}: address already in use" in done.stderr
    with Store.open() as store:
        assert not store.summaries(1)


def test_with_sharing_off_none_of_it_is_loaded():
    program = """
import json, sys
from pressbox.cli import play
from pressbox.ui.robot import Robot
from pressbox.ui.start import warm_up
robot = Robot()
warm_up()
robot.tap("Teams and cards", "Scan", "Back", "Import", "Back", "Back", "Settings", "Back")
robot.tap("New game", "Play ball", "Menu", "Export", "Report")
robot.console.tick()
print(json.dumps(list(sys.modules)))
"""
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True, timeout=120
    )
    loaded = json.loads(done.stdout.splitlines()[-1])
    assert "pressbox.ui.play.menu" in loaded
    assert not [name for name in loaded if name.startswith(("pressbox.web", "aiohttp", "segno", "ifaddr"))]
