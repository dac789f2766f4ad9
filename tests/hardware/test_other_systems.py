"""Windows, as far as it can be imitated here: by hiding what only POSIX has."""

import os
import subprocess
import sys

from pressbox.devices import finder
from tests.hardware.bench import PATIENCE

AS_ON_WINDOWS = """
import importlib, os, pathlib, pkgutil, signal, sys

# These libraries have their own ways on Windows, so they are loaded before anything is hidden.
import click.testing, filelock, gpiozero, serial.tools.list_ports, subprocess, tempfile

for module in "fcntl termios tty pty pwd grp resource".split():
    sys.modules[module] = None
for name in "sync fdatasync openpty fork mkfifo killpg setsid nice chown O_DIRECTORY".split():
    delattr(os, name)
for name in "SIGKILL SIGHUP SIGALRM SIGPIPE SIGUSR1 alarm".split():
    delattr(signal, name)

import pressbox.files.atomic

def no_folders(path, flags, *rest, opens=os.open, **named):
    if sys._getframe(1).f_globals["__name__"].startswith("pressbox") and os.path.isdir(path):
        raise PermissionError(13, "Permission denied")
    return opens(path, flags, *rest, **named)

os.open, pressbox.files.atomic.WINDOWS = no_folders, True
platform, sys.platform = sys.platform, "win32"
import pressbox_hardware.tower.ports
sys.platform = platform

from pressbox.cli.main import COMMANDS, main

runner = click.testing.CliRunner(catch_exceptions=False)
for words in [*(f"{command} --help" for command in COMMANDS), "doctor --report out", *sys.argv[1:]]:
    result = runner.invoke(main, words.split(), input="")
    print(words, result.exit_code, result.stderr.strip()[:70].replace("\\n", " "), sep="|")
"""


def test_the_commands_need_nothing_that_only_posix_has(tmp_path):
    commands = ["play --text", "backup kept.pressbox", "restore kept.pressbox", "games", "tower simulate"]
    done = subprocess.run(
        [sys.executable, "-c", AS_ON_WINDOWS, *commands],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=4 * PATIENCE,
    )
    assert done.returncode == 0, done.stderr
    results = {
        words: (status, said)
        for words, status, said in (line.split("|") for line in done.stdout.splitlines())
    }
    assert "Linux or macOS" in results.pop("tower simulate")[1]
    assert list((tmp_path / "out").glob("*.zip")) and results.pop("doctor --report out")
    assert {words: result for words, result in results.items() if result[0] != "0"} == {}


def test_the_app_fails_with_a_message_rather_than_run_unseen(tmp_path):
    """SDL, finding no display that it can use, would draw off screen."""
    hidden = ("DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    environment |= {"WAYLAND_DISPLAY": "nowhere", "XDG_RUNTIME_DIR": str(tmp_path)}
    script = "from pressbox.ui.window import open_window; open_window((800, 480))"
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert "PressboxError: No window would open" in done.stderr


def test_a_tower_that_is_plugged_in_later_is_noticed_with_no_device_files(monkeypatch, tmp_path):
    ports = []
    for folder in ("DEVICES", "NAMED_CAMERAS", "NAMED_PORTS"):
        monkeypatch.setattr(finder, folder, tmp_path / "absent")
    monkeypatch.setattr("pressbox_hardware.tower.find_ports", ports.copy)
    assert finder.plugged_in() == ()
    ports.append("COM3")
    assert [device.source for device in finder.plugged_in()] == ["COM3"]
