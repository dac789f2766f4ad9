"""Cards typed as text: a head, three columns of numbered rows that may wrap, and a record that is skipped."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from pressbox_rules.errors import RulesError
from pressbox_rules.formats.dated_ranges import undated
from pressbox_rules.games.strat_o_matic.formats.typed_heads import LABELLED, TypedLine, read_head
from pressbox_rules.games.strat_o_matic.rules.cards import BATTING, PITCHING, ROWS, cell_key
from pressbox_rules.table.parts.sheet_form import UNKNOWN, Field, Fields, Remarks

LONGEST_LINE = 400
COLUMN = re.compile(r"(?i)\W*col(?:umn)?\W*(\d)\W*")
SIDE_BY_SIDE = re.compile(r"(?i)(?:col(?:umn)?\W{0,3})?[1-6]")
ROW = re.compile(r"(?i)(\d{1,2})(?: ?([-.:)=,;]) ?| )((?:[a-z?]|[123]b\b|\d+ ?- ?\d+ ?[a-z]|1 [a-z]).*|)")
RECORD = re.compile(
    r"(?i)\W*(\d{4})?\W*(?:[a-z]+ )?(?:batting|pitching|hitting|season) (?:record|stat\w*)\W*(\d{4})?\W*"
)
FIGURES = re.compile(r"[^:]*[ .:]\d+(/3)?%?|[^:]*: ?[\d.]+|[\d.]+")
# What the wrapped end of a result can be made of.
RESULT_WORDS = re.compile(
    r"(?i)(?:[\W\d]|\b[abcpx]\b|[123]b|ss|[lcr]f|ball|card|plus|injury|into|as|many|outs?|possible|max|single|double"
    r"|triple|home ?run|walk|strike|ground|fly|line|pop|foul|hr|si|do|tr|gb|lo)+"
)
RULE = re.compile(r"[-=_*~|+ ]{3,}|(#(?! ?\d)|//).*")


@dataclass
class Draft:
    """One card so far. `rows` are each one's lines, by column and row."""

    head: list[TypedLine] = field(default_factory=list)
    columns: dict[int, str] = field(default_factory=dict)
    rows: dict[tuple[int, int], list[TypedLine]] = field(default_factory=dict)
    year: Field | None = None
    closed: bool = False

    @property
    def column(self) -> int:
        return next(reversed(self.columns), 0)

    @property
    def open_row(self) -> tuple[int, int] | None:
        last = next(reversed(self.rows), None)
        return last if last and last[0] == self.column and not self.closed else None


def recognises(lines: Sequence[str]) -> bool:
    texts = [line.text for line in _lines("", [line[:LONGEST_LINE] for line in lines])]
    rows = sum(
        bool((row := ROW.fullmatch(text)) and row[2] == "-" and not re.search("[,;].*[,;]", text))
        for text in texts
    )
    return any(COLUMN.fullmatch(text) for text in texts) or rows >= 2 * len(ROWS)


def read(file: str, lines: Sequence[str], remarks: Remarks) -> list[Fields]:
    drafts, waiting, in_record = [Draft()], list[TypedLine](), False
    tidy = list(_lines(file, lines))
    for line, following in zip(tidy, [*tidy[1:], TypedLine("", "")], strict=False):
        draft = drafts[-1]
        row = None if in_record else _row(line, draft)
        column = _column(line, following, draft, row)
        if column:
            if draft.columns and (draft.closed or column in draft.columns):
                drafts.append(draft := Draft())
            draft.head += waiting
            draft.columns[column], waiting, in_record = line.place, [], False
        if row and draft.columns and not draft.closed:
            if (draft.column, row[0]) in draft.rows:
                remarks.fault(line.place, f"column {draft.column} has row {row[0]} twice.")
            draft.rows.pop((draft.column, row[0]), None)
            draft.rows[draft.column, row[0]] = [line._replace(text=row[1])]
        elif column:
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
    return [_record(draft, remarks) for draft in drafts if draft.columns]


def _range(text: str) -> str | None:
    """A line of a split that a spreadsheet has turned into a date."""
    spans = [span for span in undated(text) if 1 <= int(span.split("-")[0]) <= int(span.split("-")[1]) <= 20]
    return spans[0] if len(spans) == 1 else None


def _row(line: TypedLine, draft: Draft) -> tuple[int, str] | None:
    """The number and result of the row that starts here. A split's `3 SINGLE` looks like a row too."""
    found = ROW.fullmatch(line.text)
    if not found or _range(line.text):
        return None
    number, mark, result = int(found[1]), found[2], found[3]
    last = draft.open_row
    due = number == (last[1] + 1 if last and last[1] < ROWS[-1] else ROWS[0])
    level = not last or line.indent <= draft.rows[last][0].indent
    is_row = (level or due) if mark else (level and due)
    return (number, result) if is_row else None


def _column(line: TypedLine, following: TypedLine, draft: Draft, row: tuple[int, str] | None) -> int:
    """The column that starts here: under a heading, a bare number, or rows that begin again."""
    if heading := COLUMN.fullmatch(line.text):
        return int(heading[1])
    last = draft.open_row
    between = draft.closed or not draft.columns or (last is not None and last[1] == ROWS[-1])
    first = ROW.fullmatch(following.text)
    if between and re.fullmatch(r"\W?[1-6]\W?", line.text) and first and first[1] == str(ROWS[0]):
        return int(re.sub(r"\W", "", line.text))
    if between and row and row[0] == ROWS[0] and last and len(draft.columns) < len(BATTING):
        return draft.column + 1
    return 0


def _wraps(line: TypedLine, draft: Draft) -> bool:
    """Whether the line goes on with the open row. After a card's last row it must look like a result."""
    assert draft.open_row
    column, row = draft.open_row
    if row != ROWS[-1] or column not in (BATTING[-1], PITCHING[-1]):
        return True
    indented = line.indent > draft.rows[column, row][0].indent
    looks_it = RESULT_WORDS.sub("", line.text) == "" or re.match(r"(?i)plus\b|into\b", line.text)
    return bool(looks_it or _range(line.text) or (indented and not line.after_blank))


def _record(draft: Draft, remarks: Remarks) -> Fields:
    pitching = next(iter(draft.columns)) in PITCHING
    record = read_head(draft.head, pitching, remarks)
    if draft.year and not any(one.heading.casefold() == "year" for one in record):
        record.append(draft.year)
    for (column, row), lines in draft.rows.items():
        place = f"{lines[0].place} (column {column}, row {row})"
        if column in (*BATTING, *PITCHING) and row in ROWS:
            record.append(Field(cell_key(column, row), " ".join(line.text for line in lines).strip(), place))
        else:
            remarks.fault(place, "a card has columns 1 to 6, and rows 2 to 12.")
    for column, place in draft.columns.items():
        missing = (row for row in ROWS if (column, row) not in draft.rows and column in (*BATTING, *PITCHING))
        record += [
            Field(cell_key(column, row), "", f"{place} (column {column}, row {row})") for row in missing
        ]
    return record


def _lines(file: str, lines: Sequence[str]) -> Iterator[TypedLine]:
    """Without blank lines and rules, and with columns that were typed side by side one after another."""
    after_blank = tabbed = False
    starts: list[int] = []
    columns: list[list[TypedLine]] = []
    for number, raw in enumerate(lines, 1):
        place, raw = f"{file}, line {number}", raw.rstrip()
        if len(raw) > LONGEST_LINE and not LABELLED.match(raw):
            raise RulesError(f"{place}: longer than the limit of {LONGEST_LINE} characters.")
        text = " ".join(raw.split())
        if not text or RULE.fullmatch(text):
            after_blank = True
            continue
        tabbed = bool(re.search(r"[\t|]", raw.strip())) or (tabbed and bool(columns))
        pieces = _pieces(raw, tabbed)
        heads = [piece for piece in pieces if SIDE_BY_SIDE.fullmatch(piece[1])]
        numbers = tuple(int(head[-1]) for _, head in heads)
        if numbers in (BATTING, PITCHING) and len(pieces) == len(heads):
            yield from (line for column in columns for line in column)
            starts, columns = (
                [start for start, _ in heads],
                [[TypedLine(f"Column {n}", place)] for n in numbers],
            )
        elif columns and not RECORD.fullmatch(text) and not (after_blank and not text[0].isdigit()):
            row = f"{pieces.pop(0)[1]}-" if len(pieces) > len(columns) and pieces[0][1].isdigit() else ""
            for order, (start, piece) in enumerate(pieces):
                nearest = min(range(len(starts)), key=lambda at: abs(starts[at] - start))
                columns[order if len(pieces) == len(columns) else nearest].append(
                    TypedLine(row + piece, place)
                )
        else:
            yield from (line for column in columns for line in column)
            columns = []
            yield TypedLine(text, place, len(raw) - len(raw.lstrip()), after_blank)
        after_blank = False
    yield from (line for column in columns for line in column)


def _pieces(raw: str, tabbed: bool) -> list[tuple[int, str]]:
    """The parts of a line that tabs, bars or wide spaces keep apart, each with how far along it is."""
    if tabbed:
        return [(at, part.strip()) for at, part in enumerate(re.split(r"[\t|]", raw)) if part.strip()]
    return [(found.start(), found[0]) for found in re.finditer(r"\S+(?: \S+)*", raw)]


def write(row: Mapping[str, str]) -> str:
    """Whatever is not a result goes on a labelled line, which is read as a table's column would be."""
    left = dict(row)
    sides = [side for side in (BATTING, PITCHING) if cell_key(side[0], ROWS[0]) in left]
    pitcher = left.get("Positions", "").split()[:1] == ["P"]
    body: list[str] = []
    for side in (sides[::-1] if pitcher else sides) or [PITCHING if pitcher else BATTING]:
        for column in side:
            body += ["", f"Column {column}", *(f"{n}-{left.pop(cell_key(column, n), UNKNOWN)}" for n in ROWS)]
    left.setdefault("Positions", "")
    return "\n".join([*(f"{heading}: {text}".rstrip() for heading, text in left.items()), *body, ""])
