import json

import cv2
import pytest
from click.testing import CliRunner

from pressbox.cli.main import main
from training.tray import TrayDie, render_tray

DICE = [("d6", 4, "red", (0.3, 0.5)), ("d20", 17, "blue", (0.7, 0.5))]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cv2.imwrite("throw.png", render_tray(DICE))
    return tmp_path


def run(line):
    return CliRunner().invoke(main, line.split() if isinstance(line, str) else line, catch_exceptions=False)


def records(line):
    result = run(line)
    assert result.exit_code == 0, result.output
    return [json.loads(text) for text in result.stdout.splitlines()]


def values(record):
    return [die["value"] for die in record["dice"] if die["sure"]]


def test_read():
    [record] = records("read throw.png --json")
    assert (record["file"], values(record)) == ("throw.png", [4, 17])
    assert "ms" in record
    assert {"kind", "value", "sure", "colour", "box"} <= record["dice"][0].keys()
    assert run("read throw.png").stdout == "throw.png: red d6 4, blue d20 17\n"
    assert values(records("read throw.png --kind d6 --json")[0]) == [4]


def test_watch_a_folder(folder):
    cv2.imwrite("z.png", render_tray(DICE[:1]))
    assert [(r["frame"], values(r)) for r in records("watch . --json")] == [(0, [4, 17]), (1, [4])]


@pytest.mark.parametrize("line", [0, 1])
def test_each_real_video_holds_one_throw(shared, line):
    videos = shared / "dice/check/videos"
    label = json.loads((videos / "labels.jsonl").read_text().splitlines()[line])
    throws = records(["watch", str(videos / label["file"]), "--json"])
    assert [sorted(values(throw)) for throw in throws] == [sorted(die["value"] for die in label["dice"])]


def test_teach_a_logo_face(folder):
    (folder / "lessons/6").mkdir(parents=True)
    for number, name in enumerate(["lessons/6/a.png", "lessons/6/b.png", "lessons/6/c.png", "new.png"]):
        cv2.imwrite(name, render_tray([TrayDie("d6", 6, "white", (0.3 + number / 10, 0.5), emblem=True)]))
    cv2.imwrite("lessons/6/empty.png", render_tray([]))
    result = run("teach club --kind d6 lessons")
    assert result.stdout == "Learnt 3 of 4 pictures.\n"
    assert "empty.png: it shows 0 dice" in result.stderr
    assert values(records("read new.png --json")[0]) == []
    assert values(records("read new.png --json --profile club")[0]) == [6]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("read missing.png", "missing.png"),
        ("read notes.txt", "notes.txt is not a picture"),
        ("read tiny.png", "tiny.png: The picture is 8x8"),
        ("read throw.png --kind d7", "d7"),
        ("read throw.png --profile nobody", "No dice have been taught under the name 'nobody'"),
        ("watch missing.mp4", "missing.mp4"),
        ("watch lessons/9", "holds no pictures"),
        ("teach club --kind d6 lessons", "a d6 shows 1 to 6"),
        ("teach club --kind d6 lessons/9", "needs a folder for each value"),
        ("teach club --kind d6 missing", "missing"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(folder, line, message):
    (folder / "notes.txt").write_text("dice")
    (folder / "lessons/9").mkdir(parents=True)
    cv2.imwrite("tiny.png", render_tray([])[:8, :8])
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
