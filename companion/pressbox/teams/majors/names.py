"""What clubs and players are called."""

import re

TWO_WORDS = re.compile(
    r"\b(\w+ Sox|Blue Jays|Devil Rays|Colt \.45'?s|Red Caps|Blue Birds|Black \w+|(American|Elite|Royal"
    r"|Lincoln|Bacharach|Leland|X) Giants|Cuban Stars( East| West)?)$"
)
LONGEST = 55


def nickname(club: str) -> str:
    """The Boston Red Sox are the Red Sox."""
    club = re.sub(r" of (Anaheim|Havana)$| Club$", "", club)
    match = TWO_WORDS.search(club)
    return match[0] if match else club.rpartition(" ")[2]


def clean_name(text: str) -> str:
    """Printable, on one line, and short enough for a team file."""
    printable = "".join(char for char in text if char.isprintable() or char.isspace())
    return " ".join(printable.split())[:LONGEST].strip()
