"""Pictures and PDFs of printed cards in, lines of text out. What the text may say is the caller's to know."""

from pressbox_vision.cards.ocr import SIGNS
from pressbox_vision.cards.outline import Outline, find_outlines
from pressbox_vision.cards.page import Page, headlines, read_pages
from pressbox_vision.cards.phrase import Area, Letter, Phrase

__all__ = ["SIGNS", "Area", "Letter", "Outline", "Page", "Phrase", "find_outlines", "headlines", "read_pages"]
