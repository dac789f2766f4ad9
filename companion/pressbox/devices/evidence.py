"""What is kept in case of a bug report: the log, and the last throws that the player had to put right."""

import logging
import time
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

import msgspec

from pressbox.files.data_folder import data_folder

FOLDER = ".evidence"  # disposable, and left out of backups
LOG_BYTES, MOST_THROWS = 200_000, 10


def evidence_folder() -> Path:
    return data_folder() / FOLDER


class _Log(RotatingFileHandler):
    """Its folder is made with the first line, and a disk that refuses it stops nothing."""

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
            super().emit(record)


def start_log() -> None:
    """Pressbox's faults, and what its devices say, go to a file as well as to the terminal."""
    log = _Log(evidence_folder() / "log.txt", maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8", delay=True)
    log.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    logger = logging.getLogger("pressbox")
    logger.handlers = [log, logging.StreamHandler()]
    logger.setLevel(logging.INFO)


def keep_throw(jpeg: bytes, account: dict[str, object]) -> None:
    """A picture, beside what was read in it and what the player said. The oldest make way."""
    folder, name = evidence_folder(), f"throw-{time.time_ns()}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.jpg").write_bytes(jpeg)
        (folder / f"{name}.json").write_bytes(msgspec.json.encode(account))
        # A Pi with no network may have its clock set back, so the newest is not always the last by name.
        older = sorted(path for path in folder.glob("throw-*.jpg") if path.stem != name)
        for old in older[: max(len(older) + 1 - MOST_THROWS, 0)]:
            old.unlink()
            old.with_suffix(".json").unlink(missing_ok=True)
