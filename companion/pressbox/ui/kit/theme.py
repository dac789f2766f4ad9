"""Colours. None carries a meaning that a word or a shape does not carry too."""

Ink = tuple[float, float, float, float]


def _ink(code: str) -> Ink:
    red, green, blue = (value / 255 for value in bytes.fromhex(code))
    return red, green, blue, 1.0


BACKGROUND = _ink("0e1520")
PANEL = _ink("1a2433")
KEY = _ink("2b3a4f")
TEXT = _ink("f4f1ea")
QUIET = _ink("a9b6c8")
FAINT = _ink("5d6b7e")
GOLD = _ink("ffc53d")
GOOD = _ink("4ed27f")
BAD = _ink("ff8073")
GRASS = _ink("1e6b43")
DIRT = _ink("b9834f")
LIGHT = 0.6  # a fill brighter than this takes dark ink

# By the names that cards and the camera use.
NAMED = {
    "green": _ink("237a46"),
    "yellow": _ink("8f6a00"),
    "blue": _ink("2e6bd6"),
    "red": _ink("a8392f"),
    "orange": _ink("b55714"),
    "brown": _ink("6e4a2c"),
    "purple": _ink("7146b8"),
    "pink": _ink("b8427f"),
    "black": _ink("05070a"),
    "grey": _ink("5d6b7e"),
    "white": TEXT,
}
GREEN, RED, BLUE = NAMED["green"], NAMED["red"], NAMED["blue"]


def on(fill: Ink) -> Ink:
    """The ink that can be read on this fill."""
    red, green, blue, _ = fill
    brightness = 0.3 * red + 0.6 * green + 0.1 * blue
    return BACKGROUND if brightness > LIGHT else TEXT


def dimmed(fill: Ink) -> Ink:
    red, green, blue = (0.4 * part + 0.6 * back for part, back in zip(fill[:3], PANEL, strict=False))
    return red, green, blue, 1.0
