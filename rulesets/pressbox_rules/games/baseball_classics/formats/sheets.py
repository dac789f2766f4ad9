"""Baseball Classics cards in tables. A bare roll, such as `7`, is on the card of the player's own kind."""

import re
from collections.abc import Iterator

from pressbox_rules.games.baseball_classics.rules.cards import GLOVES, ROWS
from pressbox_rules.table.parts.sheet_form import Fields, Remarks, SheetForm, bare

SHORT_FORMS = {"g": "green", "y": "yellow", "b": "blue", "r": "red", "homer": "HR", "sp": "starter"}
SHORT_FORMS |= {"rp": "reliever", "relief": "reliever", "s": "Single", "d": "Double", "t": "Triple"}
SHORT_FORMS |= {"lo": "Lineout", "po": "Popout", "popup": "Popout", "gidp": "DP", "gb": "Groundout"}
SHORT_FORMS |= dict.fromkeys(("fo", "fb", "fly", "flyball"), "Flyout") | {"groundball": "Groundout"}


def _rolls(face: str, *prefixes: str) -> dict[str, tuple[str, ...]]:
    return {f"{prefix}{row}": (f"{face} {row}",) for prefix in prefixes for row in ROWS}


class Sheets(SheetForm):
    wholes = tuple(tuple(f"{face} {row}" for row in ROWS) for face in ("bat", "pitch"))
    aliases = (
        _rolls("bat", "", "r", "roll", "batting", "batter")
        | _rolls("pitch", "pitching", "pitcher")
        | {f"fielding{bare(at.short)}": (key,) for at, key in GLOVES.items()}
        | dict.fromkeys(("field", "fielding", "defence", "defense"), ("field {}",))
        | {"bunting": ("bunt",), "stealing": ("steal",), "running": ("run",), "speed": ("run",)}
        | {"batcard": ("batting card",), "batswith": ("batting card",)}
    )
    pitchers_aliases = _rolls("pitch", "", "r", "roll") | {
        "ip": ("innings",),
        "bb": ("walks",),
        "g": ("games",),
    }
    pitchers_headings = ("role", "battingcard", "batcard", "batswith")
    pitchers_cell = f"pitch {ROWS[0]}"

    def unpack(self, record: Fields, remarks: Remarks) -> Fields:
        """A figure under `Bat` is a pitcher's batting card, not his hand."""
        return [
            one._replace(heading="batting card")
            if bare(one.heading) == "bat" and one.text[:1].isdigit()
            else one
            for one in record
        ]

    def spellings(self, key: str, text: str) -> Iterator[str]:
        marked = re.fullmatch(r"([\[(]*)([a-z ]+)([*)\]]*)", text.casefold())
        if marked and (word := SHORT_FORMS.get(bare(marked[2]))):
            yield marked[1] + word + marked[3]
        if key == "batting card":
            yield f"pitcher-{bare(text).removeprefix('pitcher')}"


SHEETS = Sheets()
