"""The pictures of cells that could not be read, kept until the dice first land on them.

Each card has one file, named by its surname. It is known by its other cells, so it follows the card
onto any team. docs/building/file-formats.md has the format.
"""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from pressbox.errors import PressboxError
from pressbox.files.atomic import name_part, save_or_explain
from pressbox.files.data_folder import data_folder
from pressbox.files.json_file import load_json
from pressbox_rules.baseball.teams import Player
from pressbox_rules.table.ruleset import Ruleset

if TYPE_CHECKING:
    from pressbox.teams.cards.pictures import Doubt, ScannedCard

VERSION = 1
MOST_BYTES = 4_000_000
WIDEST_PICTURE = 480  # pixels
SAME_CARD = 0.9  # the share of its sure cells that a card must still have, as a few may have been changed
DIGEST_LETTERS = 8


class KeptDoubt(Struct, frozen=True):
    key: str
    guesses: tuple[str, ...] = ()
    jpeg: bytes = b""


class CardDoubts(Struct, frozen=True):
    """`cells` are those that were sure."""

    version: int = VERSION
    cells: dict[str, str] = {}
    doubts: tuple[KeptDoubt, ...] = ()


def _place(ruleset: Ruleset, player: Player) -> tuple[Path, str]:
    """The folder, and how his files' names begin."""
    return data_folder() / "doubts" / ruleset.id, name_part(player.surname.casefold()) or "card"


def keep_doubts(ruleset: Ruleset, player: Player, cells: Mapping[str, str], card: "ScannedCard") -> None:
    if not card.doubts:
        return
    kept = CardDoubts(VERSION, dict(cells), tuple(map(_kept, card.doubts)))
    digest = hashlib.sha256(msgspec.json.encode(kept.cells, order="sorted")).hexdigest()[:DIGEST_LETTERS]
    folder, stem = _place(ruleset, player)
    failure = "The card is kept, but not the pictures of its doubtful entries"
    save_or_explain(folder / f"{stem}-{digest}.json", msgspec.json.encode(kept), failure)


def _kept(doubt: "Doubt") -> KeptDoubt:
    import cv2  # slow to load, and only needed once a card has been read

    scale = min(1, WIDEST_PICTURE / max(doubt.picture.shape[:2]))
    small = cv2.resize(doubt.picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return KeptDoubt(doubt.key, tuple(doubt.guesses), cv2.imencode(".jpg", small)[1].tobytes())


def doubts_of(ruleset: Ruleset, player: Player, cells: Mapping[str, str]) -> list[KeptDoubt]:
    """Those of the card that has these cells. Of each side, the scan that read the most counts."""
    doubts: list[KeptDoubt] = []
    seen: set[str] = set()
    for scan in sorted(_scans(ruleset, player), key=lambda one: -len(one.cells)):
        if _is_of(scan, cells) and len(seen & scan.cells.keys()) < len(scan.cells) / 2:
            doubts += scan.doubts
            seen |= scan.cells.keys()
    return doubts


def _scans(ruleset: Ruleset, player: Player) -> Iterator[CardDoubts]:
    """A damaged file is passed over. The cell is still asked for, without its picture."""
    folder, stem = _place(ruleset, player)
    for path in sorted(folder.glob(f"{stem}-{'?' * DIGEST_LETTERS}.json")):
        with suppress(PressboxError):
            yield load_json(path, CardDoubts, VERSION, MOST_BYTES)


def _is_of(scan: CardDoubts, cells: Mapping[str, str]) -> bool:
    return len(scan.cells.items() & cells.items()) >= max(SAME_CARD * len(scan.cells), 1)
