import logging
import random
import threading
import zipfile
from dataclasses import replace

import pytest
from PIL import Image

from pressbox.devices import doctor as checks
from pressbox.devices import evidence
from pressbox.devices.report import write_report
from pressbox_hardware.pins import STANDARD_PINS, Pins
from pressbox_hardware.tower.simulator import SimulatedTower


@pytest.fixture
def pi(tmp_path, board):
    """A healthy Pi, made of files."""
    files = {
        "proc/device-tree/model": "Raspberry Pi 5 Model B\0",
        "sys/class/drm/card1-DSI-1/status": "connected\n",
        "sys/class/drm/card1-DSI-1/modes": "800x480\n",
        "sys/class/drm/card1-HDMI-A-1/status": "disconnected\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return checks.Machine(
        root=tmp_path,
        environment={},
        find_library=lambda name: f"lib{name}.so.1",
        find_ports=list,
        pin_factory=board,
        power_command=["echo", "throttled=0x0"],
        listen_seconds=0.05,
    )


def tray(folder, colour):
    Image.new("RGB", (64, 48), colour).save(folder / "tray.png")
    return str(folder)


def assert_fails(check, cause):
    assert not check.ok
    assert cause in check.found
    assert check.fix


def test_a_healthy_console_passes(pi, cable, tmp_path):
    results = list(checks.run_checks(tray(tmp_path, "green"), cable.port, STANDARD_PINS, pi))
    assert [check.name for check in results if check.ok] == [
        "Display",
        "Camera",
        "Tower",
        "GPIO",
        "Disk",
        "Power",
    ]
    assert results[0].found == "DSI-1 800x480"


def test_parts_that_are_not_in_use_pass_and_say_so(pi):
    unused = [check.name for check in checks.run_checks(None, None, None, pi) if "Not in use" in check.found]
    assert unused == ["Camera", "Tower", "GPIO"]


def test_display(pi, tmp_path):
    assert_fails(checks.check_display(replace(pi, root=tmp_path / "bare")), "No screen")
    assert_fails(checks.check_display(replace(pi, find_library=lambda name: None)), "OpenGL")
    assert_fails(checks.check_display(replace(pi, environment={"WAYLAND_DISPLAY": "wayland-0"})), "X11")


def test_camera(pi, tmp_path):
    assert_fails(checks.check_camera(str(tmp_path / "absent"), pi), "no camera")
    assert_fails(checks.check_camera(tray(tmp_path, "black"), pi), "nearly black")
    assert_fails(checks.check_camera(tray(tmp_path, "white"), pi), "nearly white")


def test_tower(pi):
    assert_fails(checks.check_tower("auto", pi), "No tower found")


def test_a_tower_that_is_found_is_named(pi, cable):
    tower, found = SimulatedTower(cable, random.Random(1)), []
    machine = replace(pi, find_ports=lambda: [cable.port], listen_seconds=2)
    doctor = threading.Thread(target=lambda: found.append(checks.check_tower("auto", machine).found))
    doctor.start()
    while doctor.is_alive():
        tower.step()
    assert found == [f"Simulated tower on {cable.port}."]


def test_gpio(pi, board):
    assert_fails(checks.check_gpio(Pins(undo=5, buzzer=5), pi), "both undo and buzzer")
    shorted = board.pin(17)
    shorted._set_pull = lambda pull: None  # a pin that no pull-up can raise
    assert_fails(checks.check_gpio(Pins(undo=17), pi), "Stuck down: undo")


def test_the_report_is_one_file_with_the_log_and_the_last_corrected_throws(pi, tmp_path, monkeypatch):
    logger = logging.getLogger("pressbox")
    monkeypatch.setattr(logger, "handlers", [])
    monkeypatch.setattr(logger, "level", logger.level)
    evidence.start_log()
    logging.getLogger("pressbox.devices.camera").info("The ribbon came loose")
    logger.handlers[0].close()
    for number in range(evidence.MOST_THROWS + 2):
        evidence.keep_throw(b"%d" % number, {"really": number})
    failure = checks.Check("Camera", False, "No picture.", "Plug it in.")
    first, second = (write_report(tmp_path / "out", found, pi) for found in ([failure], []))
    with zipfile.ZipFile(first) as report:
        files = {name: report.read(name).decode() for name in report.namelist()}
    for words in ("Raspberry Pi 5", "FAIL  Camera: No picture.", "Screen: DSI-1", "opencv"):
        assert words in files["report.txt"]
    assert "ribbon" in files["log.txt"] and first != second
    assert [int(text) for name, text in files.items() if name.endswith(".jpg")] == list(range(2, 12))


def test_disk(pi, tmp_path):
    assert_fails(checks.check_disk(tmp_path / "new", replace(pi, least_free_mb=10**12)), "MB free")
    assert_fails(checks.check_disk(tmp_path / "proc/device-tree/model/home", pi), "Cannot write")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("throttled=0x50005", "Low voltage now."),
        ("throttled=0x50000", "Low voltage since"),
        ("throttled=0x80008", "Overheating now."),
        ("VCHI initialization failed", "VCHI"),
    ],
)
def test_power(pi, answer, cause):
    assert_fails(checks.check_power(replace(pi, power_command=["echo", answer])), cause)
