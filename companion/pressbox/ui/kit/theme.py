"""Colours. None carries a meaning that a word or a shape does not carry too."""

Ink = tuple[float, float, float, float]


def from_code(code: str) -> Ink:
    red, green, blue = (value / 255 for value in bytes.fromhex(code))
    return red, green, blue, 1.0


BACKGROUND = from_code("0e1520")
PANEL = from_code("1a2433")
KEY = from_code("2b3a4f")
TEXT = from_code("f4f1ea")
QUIET = from_code("a9b6c8")
FAINT = from_code("5d6b7e")
GOLD = from_code("ffc53d")
GOOD = from_code("4ed27f")
BAD = from_code("ff8073")
GRASS = from_code("1e6b43")
DIRT = from_code("96683c")
LIGHT = 0.6  # a fill brighter than this takes dark ink

# By the names that cards and the camera use.
NAMED = {
    "green": from_code("237a46"),
    "yellow": from_code("8f6a00"),
    "blue": from_code("2e6bd6"),
    "red": from_code("a8392f"),
    "orange": from_code("b55714"),
    "brown": from_code("6e4a2c"),
    "purple": from_code("7146b8"),
    "pink": from_code("b8427f"),
    "black": from_code("05070a"),
    "grey": from_code("5d6b7e"),
    "white": TEXT,
}
GREEN, RED, BLUE = NAMED["green"], NAMED["red"], NAMED["blue"]


def on(fill: Ink) -> Ink:
    """The ink that can be read on this fill."""
    red, green, blue, _ = fill
    brightness = 0.3 * red + 0.6 * green + 0.1 * blue
    return BACKGROUND if brightness > LIGHT else TEXT


def dimmed(fill: Ink) -> Ink:
    return _mixed(fill, PANEL, 0.4)


def paled(fill: Ink) -> Ink:
    return _mixed(fill, TEXT, 0.22)


def _mixed(fill: Ink, ground: Ink, share: float) -> Ink:
    red, green, blue, _ = (share * one + (1 - share) * other for one, other in zip(fill, ground, strict=True))
    return red, green, blue, 1.0
