"""Strat-O-Matic cards in tables, where `1-7` heads column 1, row 7, and the keys that spell a result."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from pressbox_rules.baseball.teams import FIELD
from pressbox_rules.games.strat_o_matic.formats import typed_cards
from pressbox_rules.games.strat_o_matic.formats.typed_heads import TypedLine, rated_positions, read_head
from pressbox_rules.games.strat_o_matic.rules.cards import (
    BASIC,
    BATTING,
    GRIDS,
    HANDS,
    PITCHING,
    RATINGS,
    ROWS,
    UNSTATED,
    WHOLES,
    cell_key,
    fielding_key,
)
from pressbox_rules.games.strat_o_matic.rules.cell_marks import DIAMOND, DOT, OMEGA, PARK_MARKS, SIGNS
from pressbox_rules.games.strat_o_matic.rules.rating_forms import range_key
from pressbox_rules.games.strat_o_matic.rules.switches import ADVANCED_SIDE
from pressbox_rules.table.parts.sheet_form import Field, Fields, Pad, Remarks, SheetForm, bare

PLACES = {cell_key(column, row): f"{column}{row}" for column in (*BATTING, *PITCHING) for row in ROWS}
HAND_HEADINGS = {"L": ("l", "vl", "vsl", "left", "vsleft"), "R": ("r", "vr", "vsr", "right", "vsright")}
ADVANCED_PLACES = {
    cell_key(column, row, hand): [f"{heading}{column}{row}" for heading in headings]
    for hand, headings in HAND_HEADINGS.items()
    for column in (*BATTING, *PITCHING)
    for row in ROWS
}
RATING_HEADINGS = {"stealing": "steal stl", "running": "run speed", "wild pitch": "wp", "balk": "bk"}
RATING_HEADINGS |= {
    "passed ball": "pb",
    "bunting": "bunt",
    "power vs left": "powervsl",
    "power vs right": "powervsr",
}
RATINGS_LINE = "ratings line"
WITH_POSITIONS = ("pos", "position", "positions", "field", "fielding")
WORDINGS = {
    r"(?<=\d) ?(?:to|thru) ?(?=\d)": "-",
    r"[(\[] ?(\d+(?: ?- ?\d+)?) ?[)\]]": r" \1 ",
    r"\[(\w\w?)\]": r"(\1)",
    r"[|=]|\b(?:or|else|on|d20|split)\b": " ",
    r"\bgrounder\b|\bgo\b": "groundball",
    r"\bline ?drive\b|\bliner\b": "lineout",
    r"\bpop ?fly\b": "popout",
    r"\blo ?max ?(\(\w+\))": r"lo \1 max",
    r"\bbase on balls\b": "walk",
    r"\bhp\b|\bhpb\b": "hbp",
    r"(?:(?:plus|\+|with) ?)?\(?\binj(?:ury)?\b\)?": " plus injury",
    r"\bmax(?:imum)? outs\b|\b(?:into )?as many outs as possible\b": " max",
    r"\bcatcher\W?s? ?(?:card ?)?\(c\)": "catcher",
}
RESULT_PAD = Pad(
    (
        ("SINGLE", "DOUBLE", "TRIPLE", "HOMERUN", "WALK", "HBP"),
        ("strikeout", "groundball", "flyball", "lineout", "popout", "foulout"),
        tuple(f"({position.short.lower()})" for position in FIELD),
        ("*", "A", "B", "C", "X", "?", "++", "max", "injury"),
        (*"1234567890", "-"),
    ),
    "HOMERUN 1-11 flyball (cf) B 12-20",
)
_MORE_KEYS = (("N-HR",), (), tuple(SIGNS[mark] for mark in PARK_MARKS), (SIGNS[OMEGA], SIGNS[DOT]), ())
MARKED_PAD = Pad(
    tuple(row + more for row, more in zip(RESULT_PAD.rows, _MORE_KEYS, strict=True)),
    f"{SIGNS[DIAMOND]} {RESULT_PAD.example}",
)
LEAD_PAD = Pad((tuple("123456"), tuple("7890-,"), ("*", "/", "(", ")"), (UNSTATED,)), "*8-10/11,12 (19-14)")


def _line_of_ratings(field: Field, remarks: Remarks) -> Fields:
    """As the head of a typed card has them. Any other line comes back as a name, which no rating is."""
    pitching = field.heading != RATINGS_LINE
    return read_head([TypedLine(field.text, field.place)], pitching, remarks)


class Sheets(SheetForm):
    typed = typed_cards
    wholes = WHOLES
    sides = tuple(GRIDS[BATTING, hand] + GRIDS[PITCHING, hand] for hand in (BASIC, *HANDS))
    ratings_line = RATINGS_LINE
    pitchers_cell = cell_key(PITCHING[0], ROWS[0])
    aliases = (
        {prefix + place: (key,) for key, place in PLACES.items() for prefix in ("", "col", "c")}
        | {heading: (key,) for key, headings in ADVANCED_PLACES.items() for heading in headings}
        | {heading: (key,) for key, headings in RATING_HEADINGS.items() for heading in headings.split()}
        | {f"field{bare(position.short)}": (fielding_key(position),) for position in FIELD}
        | dict.fromkeys(("field", "fielding"), ("fielding {}",))
    )

    def columns(self, cells: Iterable[str]) -> list[str]:
        return [*RATINGS, *PLACES, *ADVANCED_PLACES]

    def unpack(self, record: Fields, remarks: Remarks) -> Fields:
        """Positions may come with their ratings, as in `cf-1, lf-2`."""
        unpacked: Fields = []
        for field in record:
            if field.heading.endswith(RATINGS_LINE):
                unpacked += _line_of_ratings(field, remarks)
                continue
            rated = rated_positions(field, remarks) if bare(field.heading) in WITH_POSITIONS else []
            unpacked += rated or [field]
        return unpacked

    def spellings(self, key: str, text: str) -> Iterator[str]:
        if "column" in key:
            text = text.casefold()
            for wording, usual in WORDINGS.items():
                text = re.sub(wording, usual, text)
            yield text.strip() or "-"

    def repeated(self, cells: Mapping[str, str]) -> set[str]:
        ranged = (at for at in FIELD if range_key(at) in cells)
        return {range_key(at) for at in ranged if cells[range_key(at)] == cells.get(fielding_key(at))}

    def shows_side_in_play(self, cells: Collection[str], rules: frozenset[str]) -> bool:
        return not (ADVANCED_PLACES if ADVANCED_SIDE in rules else PLACES).keys().isdisjoint(cells)

    def pad(self, key: str) -> Pad | None:
        if key in ADVANCED_PLACES:
            return MARKED_PAD
        if key == "lead":
            return LEAD_PAD
        return RESULT_PAD if key in PLACES else None


SHEETS = Sheets()
