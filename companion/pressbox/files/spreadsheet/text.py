"""A file's text, whatever its encoding and line ends."""

import codecs
import re
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet.sheet import MOST_BYTES

MARKED = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
# What Excel's three kinds of CSV are written in, in the Americas and western Europe.
WESTERN = ("cp1252", "mac_roman", "cp850")
LIKELY = set("áéíóúñüàèçãõâêôäöëïøåßÁÉÍÓÚÑÜÖ\N{EN DASH}\N{EM DASH}\N{NO-BREAK SPACE}\N{SOFT HYPHEN}")
APOSTROPHE = "\N{RIGHT SINGLE QUOTATION MARK}"


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise PressboxError(f"{path}: not a file.")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise PressboxError(f"{path}: cannot be read ({error.strerror}).") from error
    if len(data) > MOST_BYTES:
        raise PressboxError(f"{path}: larger than the limit of {MOST_BYTES:,} bytes.")
    return data


def read_text(path: Path) -> str:
    return decode(str(path), read_bytes(path))


def decode(name: str, data: bytes) -> str:
    """Every line ends in a line feed."""
    text = data.decode(_encoding(data), errors="replace").rstrip("\x00\x1a").lstrip("\ufeff")
    if re.search("[\x00-\x08\x0e-\x1a]", text):
        raise PressboxError(f"{name}: not a text file or an xlsx workbook. Save it as CSV or xlsx.")
    if not text.strip():
        raise PressboxError(f"{name}: the file is empty.")
    return re.sub("\r+\n|\r", "\n", text)


def _encoding(data: bytes) -> str:
    for marks, encoding in MARKED:
        if data.startswith(marks):
            return encoding
    head = data[:400]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return _old_encoding(data)
    return "utf-8"


def _old_encoding(data: bytes) -> str:
    """A roster has too few accents for a general detector, so that is left for other alphabets."""
    sample = b" ".join(re.findall(rb"[A-Za-z]{0,2}[\x80-\xff]+[A-Za-z]{0,2}", data[:200_000]))
    if len(re.findall(rb"[\x80-\xff]{4}", sample)) > 3:
        from charset_normalizer import from_bytes

        if best := from_bytes(data[:200_000]).best():
            return best.encoding
    return max(WESTERN, key=lambda encoding: _likelihood(sample.decode(encoding, errors="replace")))


def _likelihood(text: str) -> int:
    """Its usual accents, less the capitals in the middle of a word that a wrong guess makes."""
    usual = sum(letter in LIKELY for letter in text) + len(re.findall(f"[A-Z]{APOSTROPHE}[A-Za-z]", text))
    return usual - 2 * len(re.findall("[a-z][À-Þ]|[0-9][À-ÿ]", text))
