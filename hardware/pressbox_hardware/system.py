"""The computer itself: its screen, backlight, power supply and off switch."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from pressbox_hardware import HardwareError

ROOT = Path("/")
DIMMEST = 5  # per cent; a black screen could not be turned up again
POWER_OFF = ("systemctl", "poweroff", "--no-ask-password")
GET_THROTTLED = ("vcgencmd", "get_throttled")
# The firmware's flags. Each is repeated 16 bits higher for "since it was switched on".
LOW_VOLTAGE, TOO_HOT = 1 << 0, 1 << 3


def pi_model(root: Path = ROOT) -> str | None:
    model = _text(root / "proc/device-tree/model").strip("\0")
    return model if model.startswith("Raspberry Pi") else None


def screens(root: Path = ROOT) -> list[str]:
    """Each screen that is plugged in, as in "DSI-1 800x480"."""
    return [
        " ".join([connector.name.partition("-")[2], *_text(connector / "modes").split()[:1]])
        for connector in sorted(root.glob("sys/class/drm/card*-*"))
        if _text(connector / "status") == "connected"
    ]


def can_dim(root: Path = ROOT) -> bool:
    return bool(_backlights(root))


def set_brightness(percent: int, root: Path = ROOT) -> None:
    """Set the backlight, from DIMMEST to 100."""
    if not can_dim(root):
        raise HardwareError("This screen cannot be dimmed from here. Use its own controls.")
    for backlight in _backlights(root):
        level = int(_text(backlight / "max_brightness")) * min(max(percent, DIMMEST), 100) / 100
        try:
            (backlight / "brightness").write_text(str(max(1, round(level))))
        except OSError as error:
            raise HardwareError(
                f"Cannot dim the screen: {error.strerror}. On a Pi, hardware/pi/install allows it."
            ) from error


def power_warnings(command: Sequence[str] = GET_THROTTLED) -> list[str]:
    """What a Pi's firmware has noticed about its supply and its heat."""
    answer = _run(command, "Cannot ask the Pi about its power")
    try:
        flags = int(answer.partition("=")[2], 16)
    except ValueError as error:
        raise HardwareError(f"Cannot ask the Pi about its power: it said {answer.strip()!r}.") from error
    warnings = []
    for flag, fault in ((LOW_VOLTAGE, "Low voltage"), (TOO_HOT, "Overheating")):
        if flags & (flag | flag << 16):
            warnings.append(f"{fault} {'now' if flags & flag else 'since it was switched on'}.")
    return warnings


def shut_down(command: Sequence[str] = POWER_OFF) -> None:
    """Switch the computer off cleanly. Whoever is logged in at its screen may, with no password."""
    _run(command, "Cannot shut down")


def _run(command: Sequence[str], failure: str) -> str:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=10)
    except OSError as error:
        raise HardwareError(f"{failure}: {command[0]} would not start ({error.strerror}).") from error
    except subprocess.TimeoutExpired as error:
        raise HardwareError(f"{failure}: {command[0]} did not answer.") from error
    if done.returncode:
        raise HardwareError(f"{failure}: {(done.stderr or done.stdout).strip() or f'{command[0]} failed.'}")
    return done.stdout


def _backlights(root: Path) -> list[Path]:
    return [each for each in root.glob("sys/class/backlight/*") if _text(each / "max_brightness").isdigit()]


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""
