"""Tells a picture or a PDF by how the file begins, without loading anything that reads one."""

import re
from pathlib import Path

# PDF, JPEG, PNG, TIFF, WebP, BMP, GIF, and an iPhone's HEIC, so that it is refused as a picture.
SIGNATURE = re.compile(
    rb"\s*%PDF-|\xff\xd8\xff|\x89PNG|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0|GIF8[79]a|....ftyp(hei|mif|avif)",
    re.DOTALL,
)


def is_picture(path: Path) -> bool:
    """False for a file that cannot be opened: whatever reads it next says why."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return bool(SIGNATURE.match(file.read(32)))
    except OSError:
        return False
