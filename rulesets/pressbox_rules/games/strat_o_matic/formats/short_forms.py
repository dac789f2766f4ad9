"""A cell of the advanced side as it is printed: in short forms, with signs for its marks."""

import re

from pressbox_rules.games.strat_o_matic.rules.cell_marks import DOT, SIGNS, Marked
from pressbox_rules.games.strat_o_matic.rules.cell_text import Split, spell_cell

ALWAYS = {
    "CATCHER'S CARD X": "CATCH-X",
    " into as many outs as possible": " max",
    "GROUNDBALL": "GB",
    "FLYBALL": "FLY",
    "groundball": "gb",
    "flyball": "fly",
    "lineout": "lo",
    "++": "+",
}
IN_A_SPLIT = {"SINGLE": "SI", "DOUBLE": "DO", "TRIPLE": "TR", "HOMERUN": "HR"}
WORDS = tuple(re.findall(r"\w\w+", " ".join((ALWAYS | IN_A_SPLIT).values())))


def _shortened(split: Split) -> str:
    text = spell_cell(split)
    for long, short in (ALWAYS | IN_A_SPLIT if len(split) > 1 else ALWAYS).items():
        text = text.replace(long, short)
    return text


def as_printed(row: int, cell: Marked) -> tuple[str, str]:
    """Its label, with the signs that go before it, and its words."""
    before = [SIGNS[mark] for mark in cell.marks if mark != DOT]
    words = " / ".join(_shortened(split) for split in (cell.split, cell.beneath) if split)
    return " ".join((*before, str(row))), f"{words} {SIGNS[DOT]}" if DOT in cell.marks else words
