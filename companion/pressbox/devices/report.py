"""The doctor's report: one file to attach to a bug report. It is sent nowhere, and holds no game."""

import io
import platform
import time
import zipfile
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

from pressbox.devices.doctor import Check, Machine
from pressbox.devices.evidence import evidence_folder
from pressbox.files.atomic import save_new, writing_to
from pressbox.storage.settings import settings_path
from pressbox_hardware import system

LARGEST_FILE = 8_000_000


def write_report(folder: Path, checks: Sequence[Check], machine: Machine | None = None) -> Path:
    """A zip file with a name of its own in that folder. A file that cannot be read is named in it."""
    lines, packed = list(_account(checks, machine or Machine())), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in (settings_path(), *sorted(evidence_folder().glob("*"))):
            try:
                if path.is_file() and path.stat().st_size <= LARGEST_FILE:
                    archive.writestr(path.name, path.read_bytes())
            except OSError as error:
                lines.append(f"{path.name} is left out: {error.strerror}.")
        archive.writestr("report.txt", "\n".join([*lines, ""]).encode(errors="replace"))
    stem = f"pressbox-report-{time.strftime('%Y-%m-%d')}"
    with writing_to(folder):
        (path,) = save_new(folder, stem, {".zip": packed.getvalue()})
    return path


def _account(checks: Sequence[Check], machine: Machine) -> Iterator[str]:
    from pressbox_hardware.camera import list_cameras  # OpenCV loads slowly

    yield f"Pressbox report, {time.strftime('%Y-%m-%d %H:%M')}"
    yield f"{system.pi_model(machine.root) or platform.machine()}, {platform.platform()}"
    yield f"Python {platform.python_version()}"
    yield "\nChecks"
    for check in checks:
        yield f"{'ok  ' if check.ok else 'FAIL'}  {check.name}: {check.found} {check.fix}".rstrip()
    yield "\nPlugged in"
    yield from (f"Screen: {screen}" for screen in system.screens(machine.root))
    yield from (f"Camera: {camera.label}" for camera in list_cameras(machine.root))
    yield from (f"Serial port: {port}" for port in machine.find_ports())
    yield "\nVersions"
    yield from sorted({f"{each.name} {each.version}" for each in metadata.distributions()}, key=str.lower)
