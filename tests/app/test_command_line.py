import json
import os
import random
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from pressbox_hardware.tower.simulator import PtyCable
from pressbox_rules.games import ruleset_ids
from pressbox_rules.table.asks import faces_of
from tests.app.table import PRESSBOX, SAMPLES, Running, json_lines, pressbox

ROOT = Path(__file__).parents[2]
PRINTED = ("play", "--text", "--json", "--away", "printed")
START = {"plays": 0, "inning": 1, "half": "top", "outs": 0, "bases": "---", "score": [0, 0]}


def test_a_game_speaks_the_documented_json():
    state, ask, rejected, again, roll, card, play, _, undone, reopened = json_lines(
        pressbox(*PRINTED, typed="1 3 2 7\n1,3,2,2\n6\nundo\n")
    )
    assert state == undone == {"event": "state"} | START
    assert ask == again and (ask["ask"], ask["dice"], ask["calls"]) == (
        "roll",
        ["binary", "d6", "d6", "d6"],
        ["walk"],
    )
    assert rejected == {"event": "rejected", "text": "A d6 shows 1 to 6, not 7."}
    assert (roll["values"], roll["source"]) == ([1, 3, 2, 2], "manual")
    assert card == reopened and (card["ask"], card["options"][5]) == ("choice", "Strikeout")
    assert play.items() >= (START | {"event": "play", "result": "strikeout", "plays": 1, "outs": 1}).items()


def test_no_bad_line_moves_the_game():
    lines = [
        b"",
        b"1 7",
        b"1 2 3 4 5",
        b"steal",
        b"undo",
        b"-1 1 1 1",
        b"\xff\xfe\x00",
        b"1" * 50_000,
        b"total 1 2",
        "1 ² 3 3".encode(),
    ]
    events = json_lines(pressbox(*PRINTED, typed=b"\n".join(lines) + b"\n"))
    assert [event["event"] for event in events[2:]] == ["rejected", "ask"] * len(lines)


def test_totals_and_substitutions_can_be_typed():
    done = pressbox(
        "play",
        "--text",
        "--no-dh",
        typed="pinch-hit hollis\nrelieve varga\nfield 1B stamper\ntotal 1 10\nlineup\nrelieve winslow\n",
    )
    for words in (
        "Hollis bats for Okafor.",
        "Varga relieves Winslow.",
        "Stamper replaces Trevino",
        "Hollis's card, row 10",
        "cannot come back",
    ):
        assert words in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "--text", "--resume"], "no unfinished game"),
        (["play", "--text", "--ruleset", "cricket"], "no ruleset 'cricket'"),
        (["play", "--text", "--away", "1927 mudhens"], "No team matches"),
        (["play", "--text", "--home", "none.yaml"], "none.yaml: cannot be read"),
        (["play", "--text", "--with", "mulligans"], "no optional rule"),
        (["play", "--text", "--game", "x'; DROP TABLE games"], "no saved game"),
        (["resolve", "baseball-classics", "--bases", "13"], "three characters"),
        (["resolve", "baseball-classics", "--outs", "3"], "0, 1 or 2 outs"),
        (["resolve", "baseball-classics", "--batter", "ruth"], "no card 'ruth'"),
        (["resolve", "baseball-classics", "--roll", "1 3 2 2", "--card", "Dinger"], "'Dinger' is not one of"),
        (["resolve", "baseball-classics", "--call", "steal"], "cannot be called"),
        ([], "no display"),
    ],
)
def test_bad_input_exits_2_with_its_cause(arguments, cause):
    unseen = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL" not in key}
    done = pressbox(*arguments, env=unseen | {"SSH_CONNECTION": "yes"})
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_resolve_answers_each_batch_line_and_saves_nothing(home):
    play = {"ruleset": "baseball-classics", "bases": "12-"}
    queries = [
        play,
        play | {"roll": ["1 3 2 2"]},
        play | {"roll": ["1 3 2 2"], "card": ["groundout"]},
        play | {"outs": "two"},
    ]
    queries.append(queries[2] | {"choose": [3, 1]})
    typed = "\n".join([*map(json.dumps, queries), "{", "[" * 5000])
    roll, card, choice, bad, done, *junk = json_lines(pressbox("resolve", "--batch", typed=typed))
    assert [one["needs"]["ask"] for one in (roll, card, choice)] == ["roll", "card", "choice"]
    assert "outs" in bad["error"] and [list(one) for one in junk] == [["error"]] * 2
    assert (done["result"], done["runs"], done["outs"], done["bases"]) == ("out", 0, 1, "-23")
    assert done["why"][0] == "Batter's card, row 7: Groundout (owner)"
    assert not home.exists()


def test_text_play_loads_neither_kivy_nor_opencv():
    done = pressbox("play", "--text", typed="roll\n", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "msgspec" in loaded and not loaded & {"kivy", "cv2", "numpy"}


def test_a_whole_game_through_a_tower_on_a_pty(tmp_path):
    chance, thrown = random.Random(5), 0
    with PtyCable(tmp_path / "tower") as cable, Running("--tower", cable.port, "--innings", 5) as game:
        while (event := game.until("ask", "final"))["event"] == "ask":
            if event["ask"] == "choice":
                game.say(1)
                continue
            values = [chance.choice(faces_of(kind)) for kind in event["dice"]]
            line = ",".join(map(str, values))
            if len(values) == 4 and thrown % 2:
                line = "d6:blue={2} binary={0} d6:green={1} d6:blue={3}".format(*values)
            cable.write(b"\x00\xffboot 1.2 ok\n" + line.encode() + b"\r\n")
            thrown += 1
            roll = game.until("roll")
            assert (roll["values"], roll["source"]) == (values, "tower")
    assert thrown >= 27 and event["score"][0] != event["score"][1]


def test_missing_devices_do_not_stop_the_game(tmp_path):
    done = pressbox(*PRINTED, "--camera", tmp_path / "none.mp4", "--tower", tmp_path / "none", typed="walk\n")
    assert (done.returncode, json_lines(done)[2]["result"]) == (0, "walk")
    assert "no camera or video file" in done.stderr


def test_a_folder_gives_one_picture_a_roll_and_the_rest_is_asked_for(tmp_path):
    import cv2

    from tests.rig import Rig, classics_dice

    rig = Rig()
    for name, faces in (("a.png", (None, 5, 3, 2)), ("b.png", (0, 1, 6, 6))):
        cv2.imwrite(str(tmp_path / name), rig.frame(classics_dice(*faces)))
    done = pressbox("play", "--text", "--json", "--camera", tmp_path, typed="1\n")
    events = json_lines(done)
    assert [event["dice"] for event in events[1:3]] == [["binary", "d6", "d6", "d6"], ["binary"]]
    rolls = [(event["values"], event["source"]) for event in events if event["event"] == "roll"]
    assert rolls == [([1, 5, 3, 2], "camera"), ([0, 1, 6, 6], "camera")]
    assert "no more pictures" in done.stderr


def test_import_saves_the_sound_games_once():
    first = pressbox("import", SAMPLES / "2001TST.EVN", "--json")
    assert (first.returncode, json_lines(first)) == (2, [{"game": "TST200106010"}])
    assert "2001TST.EVN, line 59" in first.stderr
    assert "Already saved: 1" in pressbox("import", SAMPLES / "2001TST.EVN").stdout
    assert json_lines(pressbox("box", "TST200106010", "--json")) == json_lines(
        pressbox("box", SAMPLES / "2001TST.EVN", "--json")
    )


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_the_rulebooks_worked_plays_and_games_with_kills(shared, ruleset):
    def tool(name, *arguments):
        command = [sys.executable, shared / "tools" / name, *arguments]
        done = subprocess.run(
            command, env=os.environ | {"PRESSBOX": PRESSBOX}, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr

    cases = shared / "rulebooks/cases.jsonl"
    if f'"{ruleset}"' in cases.read_text():
        tool("score_rules.py", cases, ruleset)
    tool("play_games.py", ruleset, "--games", "1", "--level", "advanced", "--kills", "5")


def test_the_wheel_has_every_file_of_the_four_packages(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    packed = set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    files = (
        path
        for package in ROOT.glob("*/pressbox*")
        if package.parent.name != ".venv"
        for path in package.rglob("*")
    )
    needed = {
        "/".join(path.relative_to(ROOT).parts[1:])
        for path in files
        if path.is_file() and path.suffix != ".pyc"
    }
    assert needed <= packed and any(name.endswith(".onnx") for name in needed)
    assert not any("training" in name for name in packed)


def test_the_terminal_asks_once_which_die_is_which(tmp_path):
    with PtyCable(tmp_path / "tower") as cable:
        for asked in (True, False):
            with Running("--ruleset", "statis-pro", "--tower", cable.port) as game:
                game.until("ask")
                cable.write(b"d6=4 d6=5 d8:red=2 d8:blue=7 d20=3\n")
                if asked:
                    assert game.until("ask")["options"][1] == "the blue one, showing 7"
                    game.say(2)
                assert game.until("roll", "ask")["values"] == [4, 5, 7, 2, 3]
                game.until("ask")


def test_a_pinch_hitter_who_could_not_stay_in_draws_the_objection_that_field_does():
    typed = "pinch-hit thrush\npinch-hit thrush!\nundo\npinch-hit quillen\n"
    done = pressbox("play", "--text", "--ruleset", "baseball-strategy", typed=typed)
    assert (done.stdout + done.stderr).count("cannot play CF while Quillen is on the bench") == 1
    assert "Thrush bats for" in done.stdout and "Quillen bats for" in done.stdout
