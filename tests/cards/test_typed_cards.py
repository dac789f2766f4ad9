"""Strat-O-Matic cards typed as text."""

import re

import pytest

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet import Sheet
from pressbox.files.spreadsheet.workbook import as_workbook
from tests.cards.files import STRAT, TYPED, cards_in, saved


def read(tmp_path, text):
    return cards_in(saved(tmp_path, text, "cards.txt"), STRAT)


def test_heads_wrapped_results_and_splits(tmp_path):
    (ada, batting), (jo, pitching) = read(tmp_path, TYPED)
    assert (ada.id, ada.name, [at.short for at in ada.positions]) == (
        "ada-mckeon-1999",
        "Ada McKeon",
        ["2B", "CF"],
    )
    assert len(batting.cells) == 37
    assert batting.cells.items() >= {
        ("fielding 2b", "2"),
        ("running", "1-15"),
        ("column 1 2", "lineout (2b) into as many outs as possible"),
        ("column 1 7", "SINGLE* 1-19 lineout (3b) 20"),
        ("column 2 8", "TRIPLE 1 SINGLE** 2-20"),
        ("column 3 12", "flyball (lf) B plus injury"),
    }
    assert jo.is_pitcher
    assert pitching.cells.items() >= {
        ("fielding p", "2"),
        ("pow", "7"),
        ("column 4 2", "GROUNDBALL (1b) X"),
        ("column 6 12", "HOMERUN 1-4 flyball (rf) B 5-20"),
    }


def side_by_side(text, join):
    def across(found):
        columns = [part.splitlines() for part in found[0].strip().split("\n\n")]
        depth = max(map(len, columns))
        return (
            "\n".join(map(join, zip(*(one + [""] * (depth - len(one)) for one in columns), strict=True)))
            + "\n"
        )

    return re.sub(r"(?s)Column [14].*?\n(?=\n1999)", across, text)


ONE_LINE = TYPED.replace("\n  ", " ")
WAYS = {
    "capitals": TYPED.upper(),
    "small letters": TYPED.lower(),
    "no indents": TYPED.replace("\n  ", "\n"),
    "all indented": TYPED.replace("\n", "\n\t"),
    "no blank lines": re.sub("\n+ *", "\n", TYPED),
    "double spaced": TYPED.replace("\n", "\n\n"),
    "en dashes": TYPED.replace("-", "\N{EN DASH}").replace("'", "\N{RIGHT SINGLE QUOTATION MARK}"),
    "spaced dashes": TYPED.replace("-", " - "),
    "a title": "My 1999 cards\n=====\n\n" + TYPED,
    "a line a row": ONE_LINE,
    "colons": re.sub(r"(?m)^(\d+|stealing)-", r"\1: ", TYPED),
    "spaces": re.sub(r"(?m)^(\d+)-", r"\1 ", TYPED),
    "ranges first": ONE_LINE.replace("HOMERUN 1-12 DOUBLE 13-20", "1-12 HR / 13-20 DO").replace(
        "TRIPLE 1 SINGLE** 2-20", "1 TRIPLE\n  2-20 SINGLE**"
    ),
    "ranges in brackets": ONE_LINE.replace("1-12 DOUBLE 13-20", "(1 to 12), DOUBLE (13-20)"),
    "dates": TYPED.replace("  1-12", "  12-Jan").replace("1-15", "15-Jan").replace("  7-20", "  20-Jul"),
    "short forms": TYPED.replace("groundball", "gb").replace("strikeout", "K").replace("plus injury", "+inj"),
    "other headings": re.sub(r"Column (\d)", r"COL. \1:", TYPED).replace(
        "2nd base-2\ncenterfield-3", "2b-2, cf-3"
    ),
    "bare headings": TYPED.replace("Column ", ""),
    "columns across": side_by_side(TYPED, lambda cells: "".join(cell.ljust(26) for cell in cells)),
    "columns by tabs": side_by_side(TYPED, "\t".join),
    "through a spreadsheet": "\n".join(f'"{line}",,' for line in TYPED.splitlines()),
    "in a workbook": as_workbook([Sheet("Cards", [[line] for line in TYPED.splitlines()])]),
}


@pytest.mark.parametrize("way", WAYS)
def test_other_ways_of_typing_give_the_same_cards(tmp_path, way):
    assert read(tmp_path, WAYS[way]) == read(tmp_path, TYPED)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("3-WALK\n", "", r"line 10 \(column 1, row 3\): a gap"),
        ("6-strikeout\n7-SINGLE*", "7-strikeout\n7-SINGLE*", "row 7 twice"),
        ("13-20", "12-20", r"line 16 \(column 1, row 4\): The ranges"),
        ("plus injury", "plus injry", "is not a Strat-O-Matic result"),
        ("centerfield-3", "centerfeld-3", "line 4: 'centerfeld-3' is not a rating"),
        ("stealing-B", "stealing-Q", "line 5: 'q' is not one of"),
        ("Column 3", "Column 7", "columns 1 to 6"),
        ("ADA MCKEON\n", "", "no name"),
    ],
)
def test_a_slip_is_named_with_its_line(tmp_path, old, new, cause):
    with pytest.raises(PressboxError, match=cause):
        read(tmp_path, TYPED.replace(old, new, 1).replace("MILL ROAD", ""))


def test_a_card_cut_short_is_refused(tmp_path):
    with pytest.raises(PressboxError, match="a gap: column 3 2"):
        read(tmp_path, TYPED.partition("Column 3")[0])


@pytest.mark.parametrize(
    ("head", "positions", "ratings"),
    [
        ("2 pitcher-starter\nrelief\n\nPITCHING CARD\nNEW YORK (NL)", "P", {}),
        (
            "firstbase-4\n3rd base-1\nstealing-AA\n\nA Hero Card",
            "1B 3B",
            {"fielding 1b", "fielding 3b", "stealing"},
        ),
        ("CALIFORNIA\n", "", {}),
    ],
)
def test_other_heads_and_a_record_with_no_year(tmp_path, head, positions, ratings):
    columns = TYPED[TYPED.index("Column 1") : TYPED.index("1999")]
    ((player, card),) = read(tmp_path, f"AL NEW\n{head}\n\n{columns}BATTING RECORD\nSLG%  .462\nAT BATS 5\n")
    assert (player.id, " ".join(at.short for at in player.positions)) == ("al-new", positions)
    assert {key for key in card.cells if "column" not in key} == set(ratings)
