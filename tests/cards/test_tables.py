"""Cards in tables and YAML, as people keep them."""

import pytest
import yaml

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet import Sheet
from pressbox.files.spreadsheet.workbook import as_workbook
from pressbox.teams.cards.reader import read_cards
from pressbox_rules.baseball.teams import Position
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import read_club
from pressbox_rules.games import find_ruleset
from tests.cards.files import BATTERS, CLASSICS, PITCHERS, STATIS, STRAT, TYPED, cards_in, saved

GRID = [line.split(",") for line in BATTERS.splitlines()]


def joined(rows, separator=","):
    return "\n".join(map(separator.join, rows))


def faults(tmp_path, content, ruleset=STATIS):
    with pytest.raises(PressboxError) as refusal:
        cards_in(saved(tmp_path, content), ruleset)
    return str(refusal.value).replace(f"{tmp_path}/", "").splitlines()


def test_a_batters_row_gives_every_cell(tmp_path):
    player, card = cards_in(saved(tmp_path, BATTERS))[0]
    assert (player.id, player.positions) == ("josé-o-neil", (Position.SHORTSTOP, Position.SECOND_BASE))
    assert card.cells == {
        **{"bat 1bf": "11-12", "bat 1b7": "13-24", "bat 2b8": "25-26", "bat hr": "27", "bat k": "28-44"},
        **{"bat w": "45-52", "bat hbp": "53", "bat out": "54-88", "bd 2b": "11-17", "bd hr": "18-23"},
        **{"obr": "A", "stl": "B", "hit and run": "HR 1", "sac": "DD", "cht": "LP"},
        **{"vs left": "12", "vs right": "88", "cd ss": "CD3", "e ss": "E4", "e 2b": "+1"},
    }


def test_a_row_with_a_pb_is_a_pitching_card(tmp_path):
    ((player, card),) = cards_in(saved(tmp_path, PITCHERS.replace("2-9", "9-Feb")))
    assert (player.is_pitcher, player.throws) == (True, "L")
    assert card.cells == {
        **{"pb": "2-9", "sr": "14", "rr": "4", "pitch 1bf": "11", "pitch 1b8": "12-23", "pitch bk": "24"},
        **{
            "pitch k": "25-44",
            "pitch w": "45-51",
            "pitch cd-c": "52",
            "pitch wp": "53",
            "pitch out": "54-88",
        },
    }


WAYS = {
    "capitals": BATTERS.upper(),
    "small letters": BATTERS.lower(),
    "titles and blank rows": "My cards\nName: Sam,Season: 1984\n\n"
    + BATTERS.replace("\n", "\n,,\n")
    + "Typed by Sam",
    "extra columns": joined([["", "Notes" if not n else "good", *row] for n, row in enumerate(GRID)]),
    "columns reversed": joined([row[::-1] for row in GRID], ";"),
    "a column a card": joined(zip(*GRID, strict=True), "\t"),
    "headings again": joined([*GRID[:2], GRID[0], GRID[2]]),
    "dashes": BATTERS.replace("11-", "11 \N{EN DASH} ").replace("-88", " to 88"),
    "dates": BATTERS.replace("11-12", "12-Nov").replace("11-23", "11/23/2026").replace("11-32", "Nov-32"),
    "decimals": BATTERS.replace(",27,", ",27.0,").replace(",1,", ",1.0,"),
    "marks for none": BATTERS.replace(",,,", ",-,N/A,").replace(",,", ",0,"),
    "other headings": BATTERS.replace("SP,HITRUN", "Steal,H&R").replace("K,W,HPB", "SO,BB,Hit by pitch"),
    "a workbook": as_workbook([Sheet("Notes", [["hello"]]), Sheet("Batters", GRID)]),
    "yaml": yaml.safe_dump({"cards": [dict(zip(GRID[0], row, strict=True)) for row in GRID[1:]]}),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_file_as_people_save_it_gives_the_same_cards(tmp_path, way):
    assert cards_in(saved(tmp_path, WAYS[way], "odd")) == cards_in(saved(tmp_path, BATTERS))


def test_all_faults_come_together_with_row_column_and_cause(tmp_path):
    faulty = BATTERS.replace("28-44", "31-45") + "Bea,,Z,,,,,11-9,,,,,,,,,\n"
    assert faults(tmp_path, "Title\n" + faulty) == [
        "cards.csv, row 3, column K (K): a gap on the card: 28 is in no range, before K (31-45).",
        "cards.csv, row 3, column L (W): an overlap on the card: 45 is in K (31-45) and W (45-52).",
        "cards.csv, row 5, column C (OBR): 'Z' is not one of A, B, C, D, E.",
        "cards.csv, row 5, column H (1B7): '11-9' is not a range such as 18-26. Each digit runs from 1 to 8.",
    ]


def test_a_date_that_could_be_two_ranges_is_refused(tmp_path):
    (fault,) = faults(tmp_path, "Name,Running\nAda,1/1/2012\n", STRAT)
    assert "row 2, column B" in fault and "1-1 or 1-12" in fault


def test_two_cards_of_one_name_are_refused_but_two_halves_join(tmp_path):
    assert "also at" in faults(tmp_path, BATTERS.replace("Ada Two", "José O'Neil"))[0]
    cards = cards_in(saved(tmp_path, PITCHERS + "\n" + BATTERS.replace("Ada Two", "Jo Ten")))
    assert [(card.cells.get("pitch k"), card.cells["bat k"]) for _, card in cards] == [
        ("25-44", "24-51"),
        (None, "28-44"),
    ]


def test_a_column_that_is_not_read_is_named(tmp_path):
    _, notes = read_cards([saved(tmp_path, BATTERS.replace("OBR", "OBX"))], STATIS)
    assert [note.rpartition(": ")[2] for note in notes] == ["OBX."]


def test_enough_players_with_a_team_become_that_team(tmp_path):
    spots = ("C 1B", "C", "2B", "3B", "SS", "OF", "OF", "OF", "P")
    rows = [f"Man {n},Mudcats,{at},green" for n, at in enumerate(spots)]
    (club,), _ = read_cards([saved(tmp_path, "\n".join(["Player,Team,Pos,Run", *rows]))], CLASSICS)
    assert club.team.name == "Mudcats"
    assert [spot.position.short for spot in club.team.lineup.order] == [
        "1B",
        "C",
        "2B",
        "3B",
        "SS",
        "LF",
        "CF",
        "RF",
        "P",
    ]
    clubs, _ = read_cards([saved(tmp_path, "\n".join(["Player,Team,Pos,Run", *rows[:8]]))], CLASSICS)
    assert len(clubs) == 8


def test_a_bare_roll_goes_by_the_players_position(tmp_path):
    rows = [["Name", "Pos", *map(str, range(3, 19))], ["Ada", "C", *["HR"] * 16], ["Jo", "P", *["K"] * 16]]
    (_, batter), (_, pitcher) = cards_in(saved(tmp_path, joined(rows)), CLASSICS)
    assert (batter.cells["bat 18"], pitcher.cells["pitch 3"]) == ("Home Run", "Strikeout")
    rows[1][5], rows[2][5] = "", "?"
    (fault,) = faults(tmp_path, joined(rows), CLASSICS)
    assert fault.startswith("cards.csv, row 2, column F (6): a gap")


def strat_tables(cells):
    at, rows = "column {} {}".format, range(2, 13)
    months = ("", "Jan", "Feb", "Mar")
    places = [(column, row) for column in (1, 2, 3) for row in rows]
    results = [cells[at(*place)] for place in places]
    yield [
        ["Ada"],
        ["Roll", "Column 1", "Column 2", "Column 3"],
        *([str(n), *(cells[at(c, n)] for c in (1, 2, 3))] for n in rows),
    ]
    yield [
        ["Name", "Column", "Row", "Result"],
        *(["Ada", str(c), str(n), cells[at(c, n)]] for c, n in places),
    ]
    yield [["Name", *(f"{c}-{n}" for c, n in places)], ["Ada", *results]]
    yield [["Name", *(f"{n}-{months[c]}" for c, n in places)], ["Ada", *results]]


def test_a_strat_card_as_a_grid_a_list_or_a_row(tmp_path):
    cells = cards_in(saved(tmp_path, TYPED), STRAT)[0][1].cells
    for table in strat_tables(cells):
        ((player, card),) = cards_in(saved(tmp_path, joined(table)), STRAT)
        assert (player.name, card.cells) == ("Ada", {key: cells[key] for key in cells if "column" in key})


def test_a_figure_after_a_position_is_never_the_catcher(tmp_path):
    ((player, card),) = cards_in(saved(tmp_path, "Name,Pos,Stealing\nAda,ss-2,A"), STRAT)
    assert (player.positions, card.cells["fielding ss"]) == ((Position.SHORTSTOP,), "2")
    assert "not a position" in faults(tmp_path, "Name,Pos,Run\nAda,ss-2,red", CLASSICS)[0]


def test_strategy_and_championship_tables(tmp_path):
    text = "Player;AVG;Pwr;Spd\nAda;0,28;1;S\n"
    ((_, card),) = cards_in(saved(tmp_path, text), find_ruleset("baseball-strategy"))
    assert card.cells == {"average": ".280", "power": "+1", "speed": "Slow"}
    pairs = [f"{low}-{high}" for low in range(1, 7) for high in range(low, 7)]
    text = "\n".join(["Ada", "Dice,Result", *(f"{pair},out fly lf" for pair in pairs)]).replace(
        "2-5", "5-Feb"
    )
    ((_, card),) = cards_in(saved(tmp_path, text), find_ruleset("championship-baseball"))
    assert card.cells == {f"key {pair}": "OUT; FLY LF" for pair in pairs}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("cards: &a [1]\nb: [*a, *a]", "aliases"),
        ("cards: " + "[" * 13 + "]" * 13, "nested deeper"),
        ("cards: []\n" + "#" * 1_000_000, "larger than"),
        ("Name,OBR\n" + "Ada,A\n" * 3001, "3,000 cards"),
        ("apples,pears\n1,2", "no Statis-Pro cards"),
        (TYPED, "no Statis-Pro cards"),
    ],
    ids=range(6),
)
def test_a_file_that_holds_no_cards_or_too_much(tmp_path, content, cause):
    assert cause in faults(tmp_path, content)[0]


def test_a_team_file_with_a_gap_does_not_load(tmp_path):
    text = (STATIS.folder / "teams/canal-city-barges.yaml").read_text().replace("out: 56-88", "out: 57-88", 1)
    with pytest.raises(RulesError, match=r"line \d+: a gap on the card: 56 is in no range"):
        read_club(saved(tmp_path, text, "team.yaml"), STATIS)
