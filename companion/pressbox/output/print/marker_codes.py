"""What a marker says. It is worked out from names, so there is no register of cards to lose.

`pressbox_vision.markers` reads the pattern.
docs/building/file-formats.md has the format, which printed cards rely on.
"""

import binascii
import hashlib
import unicodedata
from typing import NamedTuple

VERSION = 1
CHECK_SEED = 0x5042
FIELDS = (2, 1, 6, 19, 20)  # bits, in the order of a Code
PIECES = ""  # the team that pitch cards and the like belong to


class Code(NamedTuple):
    version: int
    wide: int  # the card's shape, so that the camera knows how much of the tray it covers
    game: int
    team: int
    player: int

    @classmethod
    def of(cls, ruleset: str, team: str, player: str = "", wide: bool = False) -> "Code":
        names = (ruleset, team, player)
        return cls(VERSION, wide, *(_digest(names[: n + 1], bits) for n, bits in enumerate(FIELDS[2:])))

    @classmethod
    def read(cls, number: int) -> "Code":
        parts = []
        for bits in reversed(FIELDS):
            number, part = divmod(number, 2**bits)
            parts.append(part)
        return cls(*reversed(parts))

    @property
    def number(self) -> int:
        number = 0
        for part, bits in zip(self, FIELDS, strict=True):
            number = number * 2**bits + part
        return number

    def names(self, ruleset: str, team: str, player: str) -> bool:
        return self == Code.of(ruleset, team, player, bool(self.wide))

    def is_for(self, ruleset: str, team: str) -> bool:
        return self._replace(player=0) == Code.of(ruleset, team, "", bool(self.wide))._replace(player=0)

    def pattern(self) -> list[list[bool]]:
        """Ten rows of ten squares, True for black: a border round the number and its check."""
        data = self.number.to_bytes(6)
        data += binascii.crc_hqx(data, CHECK_SEED).to_bytes(2)
        rows = [[True, *(bit == "1" for bit in f"{byte:08b}"), True] for byte in data]
        return [[True] * 10, *rows, [True] * 10]


def _digest(names: tuple[str, ...], bits: int) -> int:
    text = unicodedata.normalize("NFC", "\n".join(names))
    return int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest()[:4]) >> (32 - bits)
