"""Pictures and PDFs on disk, as pages. A PDF's own text is taken where it has any."""

import math
import threading
import warnings
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median_low
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageOps

from pressbox_vision.cards.ocr import plain_sign
from pressbox_vision.cards.page import Page, read_pages
from pressbox_vision.cards.phrase import Letter, Phrase
from pressbox_vision.dice import Picture, VisionError

MOST_BYTES = 100_000_000
MOST_PIXELS = 50_000_000
KEPT_PIXELS = 13_000_000  # a larger picture is shrunk to this
MOST_PAGES = 100
MOST_LETTERS = 50_000  # on a page
FEWEST_LETTERS, FEWEST_FIGURES = 60, 20  # on any card
TEXT_SCALE, SCAN_SCALE = 2.5, 300 / 72  # pixels a point
SPACE, WIDE_GAP = 0.17, 0.9  # in heights of a line
PDFIUM = threading.Lock()  # it is not safe in two threads at once


def is_pdf(path: Path) -> bool:
    with path.open("rb") as file:
        return b"%PDF-" in file.read(1024)


def file_pages(path: Path, with_signs: bool = False) -> Iterator[tuple[int, int, list[Page]]]:
    """For each of the file's pages: its number, how many there are, and the paper on it."""
    if path.stat().st_size > MOST_BYTES:
        raise VisionError(
            f"It is larger than the limit of {MOST_BYTES // 10**6} MB. Save it smaller, or in parts."
        )
    if is_pdf(path):
        yield from _pdf_pages(path, with_signs)
    else:
        yield 1, 1, list(read_pages(_picture(path), with_signs))


def _picture(path: Path) -> Picture:
    too_large = VisionError(
        f"The picture has more than the limit of {MOST_PIXELS:,} pixels. Save it smaller."
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            if (pixels := image.width * image.height) > MOST_PIXELS:
                raise too_large
            if getattr(image, "n_frames", 1) > 1 and image.format == "TIFF":
                raise VisionError("This TIFF has several pages. Save it as a PDF.")
            scale = min(1, math.sqrt(KEPT_PIXELS / pixels))
            image.thumbnail((image.width * scale, image.height * scale), reducing_gap=1)
            return _on_white(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise VisionError("This picture cannot be opened. Save it again as a JPEG or a PNG.") from None


def _on_white(image: Image.Image) -> Picture:
    if image.mode.startswith("I"):  # 16 bits of grey
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return cv2.cvtColor(np.asarray(image.convert("RGB")), cv2.COLOR_RGB2BGR)


def _pdf_pages(path: Path, with_signs: bool) -> Iterator[tuple[int, int, list[Page]]]:
    import pypdfium2

    try:
        with PDFIUM, closing(pypdfium2.PdfDocument(path)) as document:
            if (count := len(document)) > MOST_PAGES:
                raise VisionError(f"It has more than the limit of {MOST_PAGES} pages. Split it in parts.")
            for number in range(count):
                with closing(document[number]) as page:
                    yield number + 1, count, _pdf_page(page, with_signs)
    except pypdfium2.PdfiumError:
        raise VisionError("This PDF is damaged, or it needs a password. Save it again without one.") from None


def _pdf_page(page: Any, with_signs: bool) -> list[Page]:
    with closing(page.get_textpage()) as text:
        if text.count_chars() > MOST_LETTERS:
            raise VisionError(f"A page has over {MOST_LETTERS:,} letters. Save only the pages with cards.")
        turn = _own_texts_turn(page, text)
        if turn is not None:
            page.set_rotation(turn)
        wanted = SCAN_SCALE if turn is None else TEXT_SCALE
        scale = min(wanted, math.sqrt(KEPT_PIXELS / max(math.prod(page.get_size()), 1)))
        bitmap = page.render(scale=scale)
        picture = bitmap.to_numpy()[..., :3].copy()
        if turn is None:
            return list(read_pages(picture, with_signs))
        return [Page(picture, tuple(_lines(_letters(text, bitmap.get_posconv(page)))))]


def _own_texts_turn(page: Any, text: Any) -> int | None:
    """The degrees that set its text upright. None for a scan, even with a caption or unseen text."""
    from pypdfium2 import raw

    turns, figures = [], 0
    for at in range(text.count_chars()):
        drawn, sign = raw.FPDFText_GetTextObject(text, at), chr(raw.FPDFText_GetUnicode(text, at))
        shown = drawn and raw.FPDFTextObj_GetTextRenderMode(drawn) != raw.FPDF_TEXTRENDERMODE_INVISIBLE
        if shown and sign.isalnum():
            turns.append(-round(raw.FPDFText_GetCharAngle(text, at) / (math.pi / 2)) % 4 * 90)
            figures += sign.isdigit()
    is_caption = figures < FEWEST_FIGURES and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    return median_low(turns) if len(turns) >= FEWEST_LETTERS and not is_caption else None


def _letters(text: Any, places: Any) -> Iterator[Letter]:
    from pypdfium2 import raw

    for at in range(text.count_chars()):
        is_hyphen = raw.FPDFText_IsHyphen(text, at)
        sign = "-" if is_hyphen else plain_sign(chr(raw.FPDFText_GetUnicode(text, at)))
        if sign.isprintable() and not raw.FPDFText_IsGenerated(text, at):
            box = text.get_charbox(at, loose=True)
            (left, right), (top, bottom) = map(
                sorted, zip(places.to_bitmap(*box[:2]), places.to_bitmap(*box[2:]), strict=True)
            )
            if bottom > top:
                yield Letter(sign, {sign.lower(): 1.0}, left, top, right, bottom)


def _lines(letters: Iterator[Letter]) -> Iterator[Phrase]:
    words: list[list[Letter]] = [[]]
    for letter in letters:
        if words[-1]:
            last = words[-1][-1]
            height = last.bottom - last.top
            gap = (letter.left - last.right) / height
            if not -1 < gap < WIDE_GAP or abs(letter.bottom - last.bottom) > height / 2:
                yield Phrase.joining(Phrase(tuple(word)) for word in words)
                words = [[]]
            elif gap > SPACE:
                words.append([])
        if not letter.text.isspace():
            words[-1].append(letter)
    if words[-1]:
        yield Phrase.joining(Phrase(tuple(word)) for word in words)
