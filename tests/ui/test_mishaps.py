"""Quick rounds of the benchmarks that kill the game and spoil its saves."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks import mishaps
from pressbox.cli.launch import only_copy

ROOT = Path(__file__).parents[2]


def benchmark(name, *arguments):
    command = [sys.executable, "-m", f"benchmarks.{name}", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)


def test_kills_lose_nothing_unless_the_store_saves_late():
    sound = benchmark("kills", "--kills", "8", "--ruleset", "baseball-classics")
    late = benchmark("kills", "--kills", "8", "--ruleset", "baseball-classics", "--save-late")
    assert sound.returncode == 0 and "\n0 shown plays lost" in sound.stdout
    assert late.returncode == 1 and "'LOST'" in late.stdout


def test_a_full_disk_and_a_read_only_folder(tmp_path):
    mounting = [*mishaps.IN_NAMESPACE, "mount", "-t", "tmpfs", "tmpfs", tmp_path]
    if not shutil.which("unshare") or subprocess.run(mounting, capture_output=True).returncode:
        pytest.skip("needs a mount namespace")
    done = benchmark("mishaps", "full_disk", "read_only")
    assert done.returncode == 0 and done.stdout.count("ok ") > 20, done.stdout + done.stderr


def test_damage_is_named_on_the_screen():
    findings = list(mishaps.damage(mishaps.Touch(), flips=3, every=8))
    assert findings and not [finding for finding in findings if not finding[1]]


def test_a_damaged_list_of_games_is_named_at_launch(launch, home):
    robot = launch()
    robot.tap("New game", "Play ball")
    query = "SELECT rootpage FROM sqlite_master WHERE name = 'games'"
    (page,) = robot.console.store.database.connection.execute(query).fetchone()
    with robot.console.store.database.path.open("r+b") as file:
        file.seek((page - 1) * mishaps.PAGE)
        file.write(bytes(mishaps.PAGE))
    assert "The saves are damaged" in launch().says


def test_only_one_touch_app_has_the_data_folder():
    with only_copy() as first, only_copy() as second:
        assert (first, second) == (True, False)
    with only_copy() as later:
        assert later
