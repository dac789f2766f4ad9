"""Cards typed as text: a head, columns of numbered rows that may wrap, and a record that is skipped."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pressbox_rules.errors import RulesError
from pressbox_rules.formats.dated_ranges import undated
from pressbox_rules.games.strat_o_matic.formats.typed_banners import Banner, is_mistyped, read_banner
from pressbox_rules.games.strat_o_matic.formats.typed_heads import TypedLine, read_head
from pressbox_rules.games.strat_o_matic.formats.typed_lines import LONGEST_LINE, RECORD, tidy_lines
from pressbox_rules.games.strat_o_matic.rules.cards import (
    BASIC,
    BATTING,
    GRIDS,
    HANDS,
    PITCHING,
    ROWS,
    cell_key,
)
from pressbox_rules.games.strat_o_matic.rules.cell_marks import A_MARK, A_SIGN
from pressbox_rules.games.strat_o_matic.rules.rating_forms import power_key
from pressbox_rules.table.parts.sheet_form import UNKNOWN, Field, Fields, Remarks

COLUMN = re.compile(r"(?i)\W*col(?:umn)?\W*(\d)\W*")
_MARKS = rf"(?:{A_SIGN}\N{{VARIATION SELECTOR-16}}? ?){{0,3}}"
ROW = re.compile(
    rf"(?i)(?P<marks>{_MARKS})(?P<number>\d{{1,2}})(?: ?(?P<stop>[-.:)=,;]) ?| )"
    rf"(?P<result>{_MARKS}(?:(?:[a-z?\[]|[123]b\b|\d+ ?- ?\d+ ?[a-z]|1 [a-z]).*)?)"
)
FIGURES = re.compile(r"[^:]*[ .:]\d+(/3)?%?|[^:]*: ?[\d.]+|[\d.]+")
# What the wrapped end of a result can be made of.
RESULT_WORDS = re.compile(
    r"(?i)(?:[123]b|[\W\d]|\b[abcpx]\b|ss|[lcr]f|ball|card|plus|injury|into|as|many|outs?|possible|max|single|double"
    r"|triple|home ?run|walk|strike|ground|fly|line|pop|foul|n?-?hr|si|do|tr|gb|fb|lo)+"
)
SIDES = {"L": "LEFT", "R": "RIGHT"}


class Column(NamedTuple):
    hand: str
    number: int


@dataclass
class Draft:
    """One card so far. `rows` are each one's lines, by column and row."""

    head: list[TypedLine] = field(default_factory=list)
    columns: dict[Column, str] = field(default_factory=dict)
    rows: dict[tuple[Column, int], list[TypedLine]] = field(default_factory=dict)
    powers: Fields = field(default_factory=list)
    year: Field | None = None
    closed: bool = False

    @property
    def column(self) -> Column:
        return next(reversed(self.columns), Column(BASIC, 0))

    @property
    def open_row(self) -> tuple[Column, int] | None:
        last = next(reversed(self.rows), None)
        return last if last and last[0] == self.column and not self.closed else None


@dataclass
class Banners:
    """What the banners have said that no column has yet taken up."""

    hands: list[str] = field(default_factory=list)
    powers: list[TypedLine] = field(default_factory=list)
    fresh: bool = False  # the next column is the first under them

    def add(self, banner: Banner, line: TypedLine) -> None:
        self.hands += banner.hands
        self.powers += [line._replace(text=power) for power in banner.powers]
        self.fresh = self.fresh or bool(banner.hands)

    def hand_of(self, number: int, draft: Draft) -> str:
        """For the column that starts now. Under a line of two banners, one grid follows the other."""
        again = Column(draft.column.hand, number) in draft.columns
        if self.hands and (self.fresh or again):
            self.fresh = False
            return self.hands.pop(0)
        return BASIC if draft.closed else draft.column.hand

    def take_powers(self, hand: str) -> Fields:
        """One power over no banner is for both hands."""
        if not self.powers:
            return []
        power = self.powers.pop(0)
        hands = [hand] if hand else HANDS
        return [Field(power_key(one), power.text, power.place) for one in hands]


def recognises(lines: Sequence[str]) -> bool:
    texts = [line.text for line in tidy_lines("", [line[:LONGEST_LINE] for line in lines])]
    rows = sum(
        bool((row := ROW.fullmatch(text)) and row["stop"] == "-" and not re.search("[,;].*[,;]", text))
        for text in texts
    )
    return any(COLUMN.fullmatch(text) for text in texts) or rows >= 2 * len(ROWS)


def read(file: str, lines: Sequence[str], remarks: Remarks) -> list[Fields]:
    drafts, waiting, in_record, banners = [Draft()], list[TypedLine](), False, Banners()
    tidy = list(tidy_lines(file, lines))
    for line, following in zip(tidy, [*tidy[1:], TypedLine("", "")], strict=False):
        draft = drafts[-1]
        if banner := read_banner(line.text):
            banners.add(banner, line)
            in_record = False
            continue
        if is_mistyped(line.text):
            cause = "is not a banner such as AGAINST LEFT-HAND PITCHERS Power-N."
            raise RulesError(f"{line.place}: {line.text[:50]!r} {cause}")
        row = None if in_record else _row(line, draft)
        number = _column(line, following, draft, row, under_a_banner=bool(banners.hands))
        if number:
            column = Column(banners.hand_of(number, draft), number)
            if draft.columns and (draft.closed or column in draft.columns):
                drafts.append(draft := Draft())
            if column.hand != draft.column.hand or not draft.columns:
                draft.powers += banners.take_powers(column.hand)
            draft.head += waiting
            draft.columns[column], waiting, in_record = line.place, [], False
        if row and draft.columns and not draft.closed:
            if (draft.column, row[0]) in draft.rows:
                remarks.fault(line.place, f"column {draft.column.number} has row {row[0]} twice.")
            draft.rows.pop((draft.column, row[0]), None)
            draft.rows[draft.column, row[0]] = [line._replace(text=row[1])]
        elif number:
            continue
        elif record := RECORD.fullmatch(line.text):
            if year := record[1] or record[2]:
                draft.year = Field("year", year, line.place)
            draft.closed, in_record = bool(draft.columns), True
        elif draft.open_row and _wraps(line, draft):
            draft.rows[draft.open_row].append(line._replace(text=_range(line.text) or line.text))
        elif not (in_record and FIGURES.fullmatch(line.text)):
            if draft.columns and not draft.open_row and not draft.closed:
                remarks.fault(line.place, f"{line.text[:40]!r} is not a row such as 2-strikeout.")
                continue
            waiting.append(line)
            draft.closed, in_record = bool(draft.columns), False
    for line in waiting:
        remarks.note(line.place, f"{line.text[:40]!r} is not read.")
    for line in banners.powers:
        remarks.fault(line.place, "a power goes above its grid, as in AGAINST LEFT-HAND PITCHERS Power-N.")
    return _with_sides_together([_record(draft, remarks) for draft in drafts if draft.columns])


def _with_sides_together(records: list[Fields]) -> list[Fields]:
    """The back of a card may follow its front with no name over it."""
    cards: list[Fields] = []
    for record in records:
        headings = {one.heading.casefold() for one in record}
        sides = {one.heading for one in cards[-1] if "column" in one.heading} if cards else headings
        if headings.isdisjoint(("name", "player", *sides)):
            cards[-1] += record
        else:
            cards.append(record)
    return cards


def _range(text: str) -> str | None:
    """A line of a split that a spreadsheet has turned into a date."""
    spans = [span for span in undated(text) if 1 <= int(span.split("-")[0]) <= int(span.split("-")[1]) <= 20]
    return spans[0] if len(spans) == 1 else None


def _row(line: TypedLine, draft: Draft) -> tuple[int, str] | None:
    """The number and result of the row that starts here. A split's `3 SINGLE` looks like a row too."""
    found = ROW.fullmatch(line.text)
    if not found or _range(line.text):
        return None
    number, mark, result = int(found["number"]), found["stop"], found["marks"] + found["result"]
    last = draft.open_row
    due = number == (last[1] + 1 if last and last[1] < ROWS[-1] else ROWS[0])
    level = not last or bool(found["marks"]) or line.indent <= draft.rows[last][0].indent
    is_row = (level or due) if mark else (level and due)
    return (number, result) if is_row else None


def _column(
    line: TypedLine, following: TypedLine, draft: Draft, row: tuple[int, str] | None, under_a_banner: bool
) -> int:
    """The column that starts here: under a heading, a bare number, or rows that begin again."""
    if heading := COLUMN.fullmatch(line.text):
        return int(heading[1])
    last = draft.open_row
    between = draft.closed or not draft.columns or (last is not None and last[1] == ROWS[-1])
    first = ROW.fullmatch(following.text)
    if between and re.fullmatch(r"\W?[1-6]\W?", line.text) and first and first["number"] == str(ROWS[0]):
        return int(re.sub(r"\W", "", line.text))
    if not (between and row and row[0] == ROWS[0] and last):
        return 0
    number = draft.column.number
    if number not in (BATTING[-1], PITCHING[-1]):
        return number + 1
    return number + 1 - len(BATTING) if under_a_banner else 0


def _wraps(line: TypedLine, draft: Draft) -> bool:
    """Whether the line goes on with the open row. After a card's last row it must look like a result."""
    assert draft.open_row
    column, row = draft.open_row
    if row != ROWS[-1] or column.number not in (BATTING[-1], PITCHING[-1]):
        return True
    indented = line.indent > draft.rows[column, row][0].indent
    looks_it = RESULT_WORDS.sub("", A_MARK.sub("", line.text)) == "" or re.match(
        r"(?i)plus\b|into\b", line.text
    )
    return bool(looks_it or _range(line.text) or (indented and not line.after_blank))


def _record(draft: Draft, remarks: Remarks) -> Fields:
    pitching = next(iter(draft.columns)).number in PITCHING
    advanced = any(column.hand for column in draft.columns)
    record = read_head(draft.head, pitching, remarks, advanced) + draft.powers
    if draft.year and not any(one.heading.casefold() == "year" for one in record):
        record.append(draft.year)
    for (column, row), lines in draft.rows.items():
        place = _place(lines[0].place, column, row)
        if column.number in (*BATTING, *PITCHING) and row in ROWS:
            text = " ".join(line.text for line in lines).strip()
            record.append(Field(cell_key(column.number, row, column.hand), text, place))
        else:
            remarks.fault(place, "a card has columns 1 to 6, and rows 2 to 12.")
    for column, place in draft.columns.items():
        rows = ROWS if column.number in (*BATTING, *PITCHING) else ()
        record += [
            Field(cell_key(column.number, row, column.hand), "", _place(place, column, row))
            for row in rows
            if (column, row) not in draft.rows
        ]
    return record


def _place(line: str, column: Column, row: int) -> str:
    return f"{line} (column {column.number}, row {row})"


def write(row: Mapping[str, str]) -> str:
    """Whatever is not a result goes on a labelled line, which is read as a table's column would be."""
    left = dict(row)
    pitcher = left.get("Positions", "").split()[:1] == ["P"]
    own = PITCHING if pitcher else BATTING
    grids = [grid for grid, keys in GRIDS.items() if keys[0] in left] or [(own, BASIC)]
    body: list[str] = []
    for columns, hand in sorted(grids, key=lambda grid: (grid[1] != BASIC, grid[0] != own)):
        if hand:
            body += ["", f"AGAINST {SIDES[hand]}-HAND {'PITCHERS' if columns == BATTING else 'BATTERS'}"]
        for column in columns:
            rows = (f"{n}-{left.pop(cell_key(column, n, hand), UNKNOWN)}" for n in ROWS)
            body += ["", f"Column {column}", *rows]
    left.setdefault("Positions", "")
    return "\n".join([*(f"{heading}: {text}".rstrip() for heading, text in left.items()), *body, ""])
