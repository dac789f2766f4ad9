"""Where files are exported to and imported from: USB sticks, and folders of the player's own."""

import os
from itertools import islice
from pathlib import Path

from pressbox.errors import PressboxError

MOUNT_POINTS = (Path("/media"), Path("/run/media"), Path("/Volumes"))
MOST_ENTRIES = 2000


def usb_sticks(roots: tuple[Path, ...] = MOUNT_POINTS) -> list[Path]:
    """Desktops mount them as /media/<user>/<label> or /media/<label>."""
    places = (path for root in roots for pattern in ("*", "*/*") for path in sorted(root.glob(pattern)))
    return [path for path in places if os.path.ismount(path)]


def listing(folder: Path) -> list[Path]:
    """Folders first, and nothing hidden."""
    try:
        with os.scandir(folder) as entries:
            found = [
                (not entry.is_dir(), entry.name.casefold(), Path(entry.path))
                for entry in islice(entries, MOST_ENTRIES)
                if not entry.name.startswith(".")
            ]
    except OSError as error:
        raise PressboxError(f"Cannot look in {folder}: {error.strerror}.") from error
    return [path for *_, path in sorted(found)]
