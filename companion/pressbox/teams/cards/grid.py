"""Finding the cards in a sheet: a row for each card, a column for each card, or a row for each roll."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from pressbox.files.spreadsheet import Sheet, column_letter
from pressbox.files.spreadsheet.sheet import MOST_COLUMNS
from pressbox.teams.cards.headings import NAMING, Headings
from pressbox_rules.formats.dated_ranges import undated
from pressbox_rules.table.cards import Origin
from pressbox_rules.table.parts.sheet_form import Field, Fields, Remarks, bare

ROWS_TO_SEARCH = 60
FEWEST_HEADINGS = 3  # that are known, in a row of headings
ROLL_HEADINGS_SCORE = 30  # `Roll, Result` is as sure a sign of headings as this many known ones
LONGEST_FOOTNOTE = 4  # cells
ROLL = ("roll", "row", "dice", "diceroll", "total", "dicetotal", "2d6", "3d6", "cell")
RESULT = ("result", "outcome", "play", "action", "reading", "value", "text")
COLUMN = ("column", "col", "white", "whitedie", "face", "side")
SUMS = ("total", "totals", "teamtotal", "teamtotals", "grandtotal", "sum", "average")
ORIGINS = frozenset(Origin)
FOOTNOTE = re.compile(r"(?i).*:$|(sources?|notes?|exported|generated|created|printed|updated|copyright)\b")
ANY_ROLLS = ("7", "1-1")  # a heading that makes a cell's key with one of these heads a column of results
TELL_CARDS_APART = (*NAMING, "First name", "Year", "Team")


def _has_origin(row: Sequence[str]) -> bool:
    """Pressbox exports each card with its origin, so such a row is a card whatever its name looks like."""
    return len(row) > 1 and not ORIGINS.isdisjoint(row)


class Grid:
    """A sheet as it is searched for cards. With `turned`, `rows` are the sheet's columns.

    `top` is the first row of headings, and `score` says how much the likeliest row looks like them.
    """

    def __init__(self, where: str, sheet: Sheet, headings: Headings, remarks: Remarks, turned: bool) -> None:
        self.where, self.headings, self.remarks, self.turned = where, headings, remarks, turned
        rows = sheet.rows[:MOST_COLUMNS] if turned else sheet.rows
        self.rows = [list(column) for column in zip_longest(*rows, fillvalue="")] if turned else rows
        if turned and len(self.rows) > 1:
            self._name_the_corner()
        self.name, self.title = sheet.name, ""
        scores = [0 if _has_origin(row) else self._score(row) for row in self.rows[:ROWS_TO_SEARCH]]
        self.score = max(scores, default=0)
        best = scores.index(self.score) if scores else 0
        self.top = next((at for at in range(best) if scores[at] and self._is_header(self.rows[at])), best)

    def _name_the_corner(self) -> None:
        """With a column for each card, the row of names is often headed `Roll`, or not at all."""
        labels = self.rows[0] = self._restored(self.rows[0])
        filled = (at for at, text in enumerate(labels) if self.headings.knows(text) and self.rows[1][at])
        first = next(filled, 0)
        if not first or any(self.headings.names_the_card(text) for text in labels):
            return
        if bare(labels[first - 1]) in (*ROLL, ""):
            labels[first - 1] = "Name"
        elif len(self.rows) == 2 and not self.rows[1][first - 1]:  # one card, under its name
            labels[first - 1], self.rows[1][first - 1] = "Name", labels[first - 1]

    @property
    def is_named(self) -> bool:
        return bool(self.score) and self._is_header(self.rows[self.top])

    @property
    def can_name_cards(self) -> bool:
        """Figures alone can look like headings, but then no column says whose card a row is."""
        header = self.rows[self.top]
        return any(map(self.headings.names_the_card, header)) or bool(self._result_columns(header))

    @property
    def is_mostly_unknown(self) -> bool:
        """Whether few of the headings are known, and those not a card's results."""
        header = [text for text in self._restored(self.rows[self.top]) if text]
        has_results = self._result_columns(header) or self.headings.give_results(header)
        return not has_results and 2 * sum(map(self.headings.knows, header)) < len(header)

    def _place(self, row: int, column: int, heading: str = "") -> str:
        row, column = (column, row) if self.turned else (row, column)
        place = f"{self.where}, row {row + 1}, column {column_letter(column)}"
        return f"{place} ({heading[:30]})" if heading else place

    def _restored(self, row: Sequence[str]) -> list[str]:
        """The row, with headings such as 1-7 brought back from dates: all month first or all day first."""
        choices = [undated(text)[:2] if not self.headings.knows(text) else [] for text in row]
        choices = [its[:1] if its[:1] == ["1-1"] else its for its in choices]  # not a month and a year
        month_first = [its[0] if its else text for text, its in zip(row, choices, strict=True)]
        day_first = [its[-1] if its else text for text, its in zip(row, choices, strict=True)]

        def known(way: Sequence[str]) -> int:
            return sum(map(self.headings.knows, way))

        if known(month_first) != known(day_first):
            return max(month_first, day_first, key=known)
        alike = list(map(self.headings.cells, month_first)) == list(map(self.headings.cells, day_first))
        return month_first if alike and known(month_first) > known(row) else list(row)

    def _result_columns(self, row: Sequence[str]) -> list[int]:
        """Empty unless these are the headings of a table with a row for each roll."""
        if not any(bare(text) in ROLL for text in row):
            return []

        def has_results(text: str) -> bool:
            is_a_column = any(self.headings.is_cell(f"{text} {roll}") for roll in ANY_ROLLS)
            return bare(text) in RESULT or (is_a_column and bare(text) not in (*ROLL, ""))

        return [at for at, text in enumerate(row) if has_results(text)]

    def _score(self, row: Sequence[str]) -> int:
        """How much the row looks like headings. One of figures alone may be a card, so it scores nothing."""
        known = {bare(text) for text in self._restored(row) if text and self.headings.knows(text)}
        if self._result_columns(row):
            return len(known) + ROLL_HEADINGS_SCORE
        return len(known) if len(known) > 1 and not all(map(str.isdigit, known)) else 0

    def _is_header(self, row: Sequence[str]) -> bool:
        named = any(self.headings.names_the_card(text) for text in row if text)
        texts = [text for text in row if text]
        return named and self._score(row) >= max(FEWEST_HEADINGS, len(texts) // 4)

    def cards(self) -> Iterator[Fields]:
        above = [text for row in self.rows[: self.top] for text in row if text]
        self.title = above[-1] if above else ""
        tops = [at for at in range(self.top + 1, len(self.rows)) if self._starts_again(self.rows[at])]
        head = [at for at in range(self.top) if any(self.rows[at])]
        for top, end in zip([self.top, *tops], [*tops, len(self.rows)], strict=True):
            header = self._restored(self.rows[top])
            body = [at for at in range(top + 1, end) if any(self.rows[at])]
            if self._result_columns(header):
                cut = self._next_head(body) if end < len(self.rows) else len(body)
                yield from self._cards_by_roll(top, header, body[:cut], head)
                head = body[cut:]
            else:
                yield from self._cards_by_row(header, body)

    def _texts(self, at: int) -> list[str]:
        """The row's filled cells. A lone one such as `Bats: L` is split into a label and a value."""
        texts = [text for text in self.rows[at] if text]
        return [part.strip() for part in texts[0].split(":", 1)] if len(texts) == 1 else texts

    def _next_head(self, body: Sequence[int]) -> int:
        """Where the lines above the next card's headings begin: at its name, after this one's last roll."""
        cut = len(body)
        for n, at in reversed(list(enumerate(body))):
            first, *rest = self._texts(at)
            if re.match(r"\d{1,2}\b", first) or (rest and not self.headings.knows(first)):
                break
            if not rest or self.headings.names_the_card(first):
                cut = n
        return cut

    def _head(self, rows: Sequence[int], top: int) -> Fields:
        """What stands above a card's rolls: labelled values, and its name among any titles."""
        record, titles = [], []
        for at in rows:
            first, *rest = self._texts(at)
            if rest and self.headings.knows(first):
                pairs = zip([first, *rest][::2], rest[::2], strict=False)
                record += [Field(label, text, self._place(at, 0, label)) for label, text in pairs]
            else:
                titles.append(Field("Name", next(filter(None, self.rows[at])), self._place(at, 0)))
        if not any(self.headings.names_the_card(field.heading) for field in record):
            names = [one for one in titles if not re.search(r"(?i)\d{4}|\bcards?\b", one.text)] or titles
            record.insert(0, names[-1] if names else Field("Name", self.name, self._place(top, 0)))
        for title in titles:
            if title not in record:
                self.remarks.note(title.place, f"{title.text[:40]!r} is not read.")
        return record

    def _starts_again(self, row: Sequence[str]) -> bool:
        return row == self.rows[self.top] or (not _has_origin(row) and self._is_header(row))

    def _fields(self, header: Sequence[str], at: int) -> Fields:
        cells = zip_longest(header, self.rows[at], fillvalue="")
        return [Field(heading, text, self._place(at, n, heading)) for n, (heading, text) in enumerate(cells)]

    def _note_unread(self, header: Sequence[str], body: Sequence[int], read: Sequence[int]) -> None:
        used = {n for at in body for n, text in enumerate(self.rows[at]) if text}.difference(read)
        names = [header[n][:30] if n < len(header) and header[n] else column_letter(n) for n in sorted(used)]
        if names:
            self.remarks.note(self.where, f"these columns are not read: {', '.join(names[:30])}.")

    def _cards_by_row(self, header: list[str], body: list[int]) -> Iterator[Fields]:
        read = [n for n, heading in enumerate(header) if self.headings.knows(heading)]
        cards = []
        for at in body:
            texts = [text for text in self.rows[at] if text]
            footnote = len(texts) <= LONGEST_FOOTNOTE and FOOTNOTE.match(texts[0])
            aside = len(texts) == 1 or bare(texts[0]) in SUMS or texts[0].startswith("# ") or footnote
            if aside and not _has_origin(texts):
                first = self.rows[at].index(texts[0])
                self.remarks.note(self._place(at, first), f"{texts[0][:40]!r} is not a card.")
            elif not all(re.fullmatch(r"[-:=]+", text) for text in texts):
                cards.append(at)
        self._note_unread(header, cards, read)
        for at in cards:
            fields = self._fields(header, at)
            yield [fields[n] for n in read]

    def _cards_by_roll(
        self, top: int, header: list[str], body: list[int], head: list[int]
    ) -> Iterator[Fields]:
        results = self._result_columns(header)
        roll = next(n for n, text in enumerate(header) if bare(text) in ROLL)
        column = next((n for n, text in enumerate(header) if bare(text) in COLUMN), None)
        known = [n for n, text in enumerate(header) if self.headings.knows(text)]
        others = [n for n in known if n not in (roll, *results)]
        naming = [n for n in others if self.headings.title(header[n]) in TELL_CARDS_APART]
        self._note_unread(header, body, [*results, *others, roll, *([] if column is None else [column])])
        records: dict[tuple[str, ...], Fields] = {}
        who: dict[int, str] = dict.fromkeys(naming, "")
        prefix = ""
        for at in body:
            fields = self._fields(header, at)
            if sum(bool(field.text) for field in fields) == 1 and not re.match(r"\d", fields[roll].text):
                self.remarks.note(self._place(at, 0), "this row is not read.")
                continue
            # A name, or a column's number, is often given only on its first row.
            who |= {n: fields[n].text for n in naming if fields[n].text}
            prefix = prefix if column is None else fields[column].text or prefix
            record = records.setdefault(tuple(who.values()), [])
            record += [fields[n] for n in others if fields[n].text]
            record += [fields[n]._replace(text=text) for n, text in who.items() if text]
            for n in results:
                start = prefix if bare(header[n]) in RESULT else header[n]
                rolls = (fields[roll].text, *sorted(undated(fields[roll].text)))
                found = next((one for text in rolls if self.headings.is_cell(one := f"{start} {text}")), None)
                if found:
                    record.append(fields[n]._replace(heading=found))
                elif fields[n].text:
                    wanted = f"{start} {fields[roll].text}".strip()
                    self.remarks.fault(fields[roll].place, f"a card has no roll {wanted[:30]!r}.")
        for record in records.values():
            named = any(self.headings.names_the_card(field.heading) for field in record)
            yield record if named else [*self._head(head, top), *record]


def find_grid(where: str, sheet: Sheet, headings: Headings, remarks: Remarks) -> Grid | None:
    upright = Grid(where, sheet, headings, remarks, turned=False)
    if upright.is_named:
        return upright
    turned = Grid(where, sheet, headings, remarks, turned=True)
    best = turned if turned.score > 2 * upright.score else upright
    return best if best.score and best.can_name_cards else None
