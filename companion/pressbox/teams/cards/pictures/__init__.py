"""Reading printed cards from pictures and PDFs. docs/building/card-reading.md tells how."""

from pressbox.teams.cards.pictures.card_reader import known_name, read_file, read_picture
from pressbox.teams.cards.pictures.scanned import Doubt, ScannedCard, agreed

__all__ = ["Doubt", "ScannedCard", "agreed", "known_name", "read_file", "read_picture"]
