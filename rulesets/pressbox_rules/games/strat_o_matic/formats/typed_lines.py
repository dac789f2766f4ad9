"""The lines of a typed file, put in the order in which a card is read."""

import re
from collections.abc import Iterator, Sequence

from pressbox_rules.errors import RulesError
from pressbox_rules.games.strat_o_matic.formats.typed_banners import read_banner
from pressbox_rules.games.strat_o_matic.formats.typed_heads import LABELLED, TypedLine
from pressbox_rules.games.strat_o_matic.rules.cards import BATTING, PITCHING
from pressbox_rules.games.strat_o_matic.rules.cell_marks import A_MARK

LONGEST_LINE = 400
SIDE_BY_SIDE = re.compile(r"(?i)(?:col(?:umn)?\W{0,3})?[1-6]")
RULE = re.compile(r"[-=_*~|+ ]{3,}|(#(?! ?\d)|//).*")
RECORD = re.compile(
    r"(?i)\W*(\d{4})?\W*(?:[a-z]+ )?(?:batting|pitching|hitting|season) (?:record|stat\w*)\W*(\d{4})?\W*"
)


def tidy_lines(file: str, lines: Sequence[str]) -> Iterator[TypedLine]:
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
        if numbers in (BATTING, PITCHING, 2 * BATTING, 2 * PITCHING) and len(pieces) == len(heads):
            yield from (line for column in columns for line in column)
            starts, columns = (
                [start for start, _ in heads],
                [[TypedLine(f"Column {n}", place)] for n in numbers],
            )
        elif columns and not _ends_the_columns(text, after_blank):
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


def _ends_the_columns(text: str, after_blank: bool) -> bool:
    is_row = text[0].isdigit() or A_MARK.match(text)
    return bool(RECORD.fullmatch(text) or read_banner(text) or (after_blank and not is_row))


def _pieces(raw: str, tabbed: bool) -> list[tuple[int, str]]:
    """The parts of a line that tabs, bars or wide spaces keep apart, each with how far along it is."""
    if tabbed:
        return [(at, part.strip()) for at, part in enumerate(re.split(r"[\t|]", raw)) if part.strip()]
    return [(found.start(), found[0]) for found in re.finditer(r"\S+(?: \S+)*", raw)]
