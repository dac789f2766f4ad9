"""What clubs and players are called."""

import re

TWO_WORDS = re.compile(
    r"\b(\w+ Sox|Blue Jays|Devil Rays|Colt \.45'?s|Red Caps|Blue Birds|Black \w+|(American|Elite|Royal"
    r"|Lincoln|Bacharach|Leland|X) Giants|Cuban Stars( East| West)?)$"
)
LONGEST = 55


def nickname(club: str) -> str:
    """ "Red Sox" for the Boston Red Sox."""
    club = re.sub(r" of (Anaheim|Havana)$| Club$", "", club)
    match = TWO_WORDS.search(club)
    return match[0] if match else club.rpartition(" ")[2]


def tidy(text: str) -> str:
    """Printable, on one line, and short enough for a team file."""
    return " ".join("".join(c for c in " ".join(text.split()) if c.isprintable()).split())[:LONGEST].strip()
