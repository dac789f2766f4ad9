"""Bytes to text. Every file that people may have edited or saved from another program is decoded here."""

import io
import math
from typing import IO

from charset_normalizer import from_bytes

# Of the encodings that fit, the one of lowest rank is taken, since the library's own choice for a short text
# in UTF-8 is sometimes Windows-1252. Latin-1 fits any bytes. The last two are UTF-16 with no byte-order mark.
RANKS = {"utf_8": 0, "utf_16": 1, "utf_32": 1, "cp1252": 2, "latin_1": 3, "utf_16_le": 4, "utf_16_be": 4}
SAMPLE_BYTES = 10_000_000  # a stream's encoding is told from this much of it


def decode(data: bytes) -> str:
    """The text, without any byte-order mark. It never fails: what is not text has control characters."""
    return data.decode(_encoding(data))


def text_stream(file: IO[bytes]) -> IO[str]:
    """For a file that may be too long to hold in memory. Every line ends in a line feed."""
    buffered = io.BufferedReader(file, SAMPLE_BYTES)  # type: ignore[type-var]
    return io.TextIOWrapper(buffered, _encoding(buffered.peek()), errors="replace")


def _encoding(data: bytes) -> str:
    def rank(encoding: str) -> tuple[bool, int]:
        """UTF-16 that is read a byte at a time is about half NULs, so such a reading comes last."""
        text = data.decode(encoding, errors="replace").rstrip("\0")
        return text.count("\0") > len(text) / 3, RANKS[encoding]

    readings = from_bytes(data, cp_isolation=list(RANKS), threshold=math.inf, preemptive_behaviour=False)
    best = min((encoding for reading in readings for encoding in reading.could_be_from_charset), key=rank)
    return "utf_8_sig" if best == "utf_8" else best
