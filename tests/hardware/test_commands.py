"""`pressbox tower` and `pressbox doctor`, as real processes."""

import json
import subprocess

import pytest
from click.testing import CliRunner

from pressbox.cli.main import main
from pressbox.storage.settings import Settings, save_settings, settings_path
from pressbox_rules.games import plug_ins
from tests.hardware.bench import PATIENCE, pressbox


def finished(*words):
    with pressbox(*words, stderr=subprocess.PIPE) as process:
        printed, warned = process.communicate(timeout=PATIENCE)
    return process.returncode, printed, warned


def test_the_simulator_plays_a_whole_game():
    with pressbox("tower", "simulate", "--every", "0.05", "--seed", "1") as tower:
        port = tower.stdout.readline().strip()
        with pressbox("play", "--text", "--innings", "5", "--tower", port, "--json") as game:
            events = []
            for event in map(json.loads, game.stdout):
                events.append(event)
                if event.get("ask") == "choice":
                    print(1, file=game.stdin, flush=True)
    assert events[-1]["event"] == "final"
    assert {event["source"] for event in events if event["event"] == "roll"} == {"tower"}


def test_listen_shows_what_is_typed_at_the_simulator(tmp_path):
    port = tmp_path / "tower"
    with pressbox("tower", "simulate", "--port", port) as tower:
        tower.stdout.readline()
        with pressbox("tower", "listen", "--port", port, "--json") as listener:
            events = map(json.loads, listener.stdout)
            assert any("Simulated tower" in event["text"] for event in events)
            tower.communicate("drop\nd20:red=17?\n", timeout=PATIENCE)
            assert next(events) == {"event": "dice_dropped"}
            assert next(events)["dice"] == [{"value": 17, "kind": "d20", "colour": "red", "sure": False}]
    assert (tower.returncode, listener.returncode, port.is_symlink()) == (0, 0, False)


@pytest.mark.parametrize(
    ("port", "camera", "cause"),
    [
        ("absent", ".", "Nothing is plugged in"),
        ("tower", "absent", "no camera"),
        ("tower", ".", "no pictures"),
    ],
)
def test_serve_names_a_bad_port_or_source(cable, tmp_path, port, camera, cause):
    status, _, warned = finished("tower", "serve", "--port", tmp_path / port, "--camera", tmp_path / camera)
    assert (status, warned.count("\n")) == (2, 1)
    assert cause in warned


def test_doctor_tries_the_devices_in_the_settings(tmp_path):
    save_settings(Settings(camera=str(tmp_path / "absent")))
    status, printed, warned = finished("doctor", "--json")
    checks = {check["name"]: check for check in map(json.loads, printed.splitlines())}
    assert (status, warned, checks["Camera"]["ok"], checks["Disk"]["ok"]) == (1, "", False, True)


def test_doctor_names_each_added_game_that_cannot_be_used(monkeypatch):
    def failures():
        printed = CliRunner().invoke(main, ["doctor", "--json"]).stdout
        return [check for check in map(json.loads, printed.splitlines()) if check["name"] == "Game"]

    assert not failures()
    monkeypatch.setitem(plug_ins().faults, "added", "The added game cannot be used.")
    (check,) = failures()
    assert (check["ok"], check["found"]) == (False, "The added game cannot be used.") and check["fix"]


def test_doctor_writes_a_report_where_it_is_told(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ([], ["stick"]):
        said = CliRunner().invoke(main, ["doctor", "--json", "--report", *folder]).stderr
        (report,) = tmp_path.joinpath(*folder).glob("pressbox-report-*.zip")
        assert report.name in said


def test_listen_shows_the_lines_that_it_could_not_use(cable):
    with pressbox("tower", "listen", "--port", cable.port) as listener:
        assert "Listening" in listener.stdout.readline()
        cable.write(b"Shaking...\nDice 1: 3  Dice 2: 5\n")
        assert listener.stdout.readline() == "not used: Shaking...\n"
        assert listener.stdout.readline() == "tower_roll: 3 5\n"


def test_doctor_goes_on_past_damaged_settings(home):
    home.mkdir()
    settings_path().write_text("{")
    status, printed, _ = finished("doctor")
    assert status == 1
    assert printed.startswith("FAIL  Settings")
    assert "ok    Disk" in printed
