"""Two folders that stand in for a USB stick: the files that pages have sent, and those they may fetch."""

import re
import tempfile
from collections.abc import AsyncIterable
from pathlib import Path, PureWindowsPath

from pressbox.errors import PressboxError
from pressbox.files.atomic import writing_to
from pressbox.web import limits
from pressbox_rules.formats.rosters import numbered

LONGEST_STEM, LONGEST_ENDING = 50, 10  # at four bytes a letter, a name still fits any disk


class TooMuch(PressboxError):
    """A file that would pass one of the limits."""


class DropBox:
    """Nothing in it is the player's until he imports it at the console, and it is emptied when it closes.

    The server's thread adds to `received` and `fetched`, and the console's to `remarks` on those received.
    """

    def __init__(self) -> None:
        with writing_to(Path(tempfile.gettempdir())):
            self._folder = tempfile.TemporaryDirectory(prefix="pressbox-", ignore_cleanup_errors=True)
            self.inbox, self.outbox = (
                Path(self._folder.name, name) for name in ("From a phone", "To a phone")
            )
            self.inbox.mkdir()
            self.outbox.mkdir()
        self.received: tuple[Path, ...] = ()
        self.remarks: dict[Path, str] = {}
        self.fetched: set[Path] = set()
        self._sizes: list[int] = []  # of those that have come, and of those on their way

    def close(self) -> None:
        self._folder.cleanup()

    def plainly(self, words: str) -> str:
        """A message about a saved file, without the name of a folder that the player never sees."""
        return words.replace(f"in {self.outbox}", "ready to fetch on the phone. Tap Back for its code.")

    def offered(self) -> dict[str, Path]:
        """By name, the latest first. A draft, which is hidden while it is written, is not among them."""
        found = {path.relative_to(self.outbox).as_posix(): path for path in self.outbox.rglob("*")}
        whole = [name for name, path in found.items() if "/." not in f"/{name}" and path.is_file()]
        whole.sort(key=lambda name: -found[name].stat().st_mtime)
        return {name: found[name] for name in whole}

    def unfetched(self) -> list[str]:
        return [name for name, path in self.offered().items() if path not in self.fetched]

    async def receive(self, name: str, size: int, chunks: AsyncIterable[bytes]) -> Path:
        """`size` is checked before anything is read. A file that is cut off leaves nothing."""
        self._check(size)
        self._sizes.append(size)
        try:
            with writing_to(self.inbox), tempfile.TemporaryDirectory(dir=self._folder.name) as scratch:
                draft = Path(scratch, "draft")
                with draft.open("wb") as file:
                    async for chunk in chunks:
                        file.write(chunk)
                path = draft.rename(self._free_path(name))
        except BaseException:
            self._sizes.remove(size)
            raise
        self.received += (path,)
        return path

    def _check(self, size: int) -> None:
        if size > limits.MOST_FILE_BYTES:
            raise TooMuch(f"It is larger than the limit of {limits.MOST_FILE_BYTES // limits.MEGABYTE} MB.")
        if len(self._sizes) >= limits.MOST_FILES or sum(self._sizes) + size > limits.MOST_BYTES_IN_ALL:
            most = f"{limits.MOST_FILES} files or {limits.MOST_BYTES_IN_ALL // limits.MEGABYTE} MB"
            raise TooMuch(
                f"That passes the limit of {most}. Stop sharing and start again, which clears them."
            )

    def _free_path(self, name: str) -> Path:
        """A phone may give all its photos one name. Folders and odd signs are left out of it."""
        plain = Path(re.sub(r"[^\w .()'&+,-]", "_", PureWindowsPath(name).name).strip(". ") or "file")
        stem, ending = plain.stem[:LONGEST_STEM], plain.suffix[:LONGEST_ENDING]
        paths = (self.inbox / f"{one}{ending}" for one in numbered(stem))
        return next(path for path in paths if not path.exists())
