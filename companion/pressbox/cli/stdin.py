"""Lines from standard input, whatever bytes arrive."""

import queue
import sys
import threading
from collections.abc import Iterator
from typing import IO

LONGEST_LINE = 10_000
MOST_WAITING = 1000
MOST_BYTES = 4 * (LONGEST_LINE + 1)  # a character takes up to four in UTF-8


def lines_of(stream: IO[bytes]) -> Iterator[str]:
    """A line past the limit is cut just beyond it, so that the caller can refuse it."""
    while line := stream.readline(MOST_BYTES):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MOST_BYTES)
        yield line.decode("utf-8-sig", errors="replace").rstrip("\r\n")[: LONGEST_LINE + 1]


def typed_lines() -> queue.Queue[str | None]:
    """Standard input's lines as they come, and None at its end."""
    lines: queue.Queue[str | None] = queue.Queue(MOST_WAITING)

    def read() -> None:
        try:
            # Unbuffered, because Python cannot exit while a thread waits inside sys.stdin.
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as typed:
                for line in lines_of(typed):
                    lines.put(line)
        except (OSError, AttributeError):
            pass  # a closed or hung-up terminal is the end of input
        lines.put(None)

    threading.Thread(target=read, daemon=True).start()
    return lines
