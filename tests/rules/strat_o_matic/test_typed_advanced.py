"""The advanced side typed as people type it."""

import re
from itertools import zip_longest

import pytest
from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.teams.cards.exports import exported
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.rosters import loose_club
from pressbox_rules.games.strat_o_matic import RULESET
from pressbox_rules.games.strat_o_matic.formats.typed_heads import TypedLine, read_head
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.cell_marks import read_marked
from pressbox_rules.table.lookup import Query, Resolved, resolve
from pressbox_rules.table.parts.sheet_form import Remarks
from tests.cards.files import cards_in, lines, saved

HEAD = "ADA MCKEON\nLAKEPORT\n1999\nL\nlf-1(-3)e8/ 1b-4 e12\nstealing- (A)  *8-10/11,12 (19-14)\nbunting-B\n"
ROWS = [
    "Ω 2-SINGLE (cf)",
    "3-WALK",
    "◆ 4-HR\n  1-16\n  fly (lf) B\n  17-20",
    "▼ 5-gb (ss) A+",
    "△ 6-gb (p) A\n  SI*\n  1-5\n  lo (ss)\n  6-20",
    *(f"{row}-strikeout" for row in range(7, 12)),
    "△ 12-SINGLE (rf)\n  SI*\n  1\n  lo (2b)\n  2-20",
]
GRID = "".join(f"\nColumn {column}\n" + "\n".join(ROWS) + "\n" for column in (1, 2, 3))
LEFT, RIGHT = "24% AGAINST LEFT-HAND PITCHERS   Power-W", "76% AGAINST RIGHT-HAND PITCHERS   Power-N"
CARD = f"{HEAD}\n{LEFT}\n{GRID}\n{RIGHT}\n{GRID.replace('WALK', 'HBP')}"
BASIC = "".join(f"Column {n}\n" + "".join(f"{row}-popout\n" for row in cards.ROWS) for n in (1, 2, 3))


def read(tmp_path, text):
    return cards_in(saved(tmp_path, text, "cards.txt"), RULESET)


def test_a_batters_head_grids_and_marks(tmp_path):
    ((ada, card),) = read(tmp_path, CARD)
    assert (ada.id, ada.bats, [at.short for at in ada.positions]) == ("ada-mckeon-1999", "L", ["LF", "1B"])
    assert {key: text for key, text in card.cells.items() if "column" not in key} == {
        **{"fielding lf": "1", "outfield arm": "-3", "errors lf": "8", "fielding 1b": "4", "errors 1b": "12"},
        **{"stealing": "A", "lead": "*8-10/11,12 (19-14)", "bunting": "B"},
        **{"power vs left": "W", "power vs right": "N"},
    }
    assert [card.cells[f"vs left column 3 {row}"] for row in (2, 3, 4, 5, 6, 12)] == [
        "SINGLE (cf) [omega]",
        "WALK",
        "HOMERUN 1-16 flyball (lf) B 17-20 [diamond]",
        "groundball (ss) A++ [triangle]",
        "groundball (p) A [open triangle] SINGLE* 1-5 lineout (ss) 6-20",
        "SINGLE (rf) [open triangle] SINGLE* 1 lineout (2b) 2-20",
    ]
    assert card.cells["vs right column 1 3"] == "HBP"


def side_by_side(text):
    head, *columns = re.split(r"\n(?=Column)", text.replace(RIGHT, "").replace(LEFT, f"{LEFT}   {RIGHT}"))
    rows = zip_longest(*(column.strip().split("\n") for column in columns), fillvalue="")
    return "\n".join([head, *("".join(cell.ljust(24) for cell in row) for row in rows)])


WAYS_OF_TYPING = {
    "keyboard signs": lambda text: text.translate(str.maketrans("◆▼△Ω", "#>^$")),
    "no space after a sign": lambda text: re.sub("([◆▼△Ω]) ", r"\1", text),
    "sign after the number": lambda text: re.sub(r"([◆▼△Ω]) (\d+-)", r"\2\1 ", text),
    "sign last": lambda text: re.sub(r"([◆▼△Ω]) (.*)", r"\2 \1", text),
    "signs in words": lambda text: re.sub("◆ (.*)", r"\1 (diamond)", text),
    "one line a cell": lambda text: text.replace("\n  ", " "),
    "no indents": lambda text: text.replace("\n  ", "\n"),
    "lower case": lambda text: "ADA MCKEON" + text.removeprefix("ADA MCKEON").lower(),
    "short banners": lambda text: text.replace(LEFT, "vs. LHP (W power)").replace(RIGHT, "vs RHP: power N"),
    "online banners": lambda text: text.replace("AGAINST LEFT-HAND", "VS.LEFTY"),
    "power on its own line": lambda text: text.replace("   Power", "\nPower"),
    "share after the banner": lambda text: re.sub(r"(\d+%) (.*ERS)", r"\2 (\1)", text),
    "bare column numbers": lambda text: text.replace("Column ", ""),
    "one column heading": lambda text: re.sub("Column [23]\n", "", text),
    "six columns side by side": side_by_side,
    "ratings on one line": lambda text: text.replace("e12\n", "e12 ").replace(")\nbunt", ") bunt"),
    "spaced ratings": lambda text: text.replace("lf-1(-3)e8/", "leftfield - 1 (-3) e-8,"),
    "labelled lines": lambda text: text.replace("\nL\n", "\nBats: left\n").replace("  *8", "\nLead: *8"),
    "hand before the positions": lambda text: text.replace("\nL\n", "\nL  "),
    "hand in short": lambda text: text.replace("\nL\n", "\nLHB\n"),
    "positions wrapped": lambda text: text.replace("e8/ ", "e8/\n"),
    "a title": lambda text: f"My 1999 cards\n{text}",
}


@pytest.mark.parametrize("way", WAYS_OF_TYPING)
def test_other_ways_of_typing_give_the_same_card(tmp_path, way):
    assert read(tmp_path, WAYS_OF_TYPING[way](CARD)) == read(tmp_path, CARD)


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        ("bk- 0 wp- 8 e43 #8NR pitcher-2 starter(8)", {"errors p": "43", "hitting card": "8", "pow": "8"}),
        ("#1WL\npitcher-4 relief(2)/6 ●", {"power vs left": "W", "pow": "2", "fielding p": "4"}),
        ("relief(3)/N starter(7)*", {"pow": "7", "relief pow": "3"}),
        ("throws LEFT hold -1 bunting-C", {"hold": "-1", "bunting": "C"}),
        ("hold +9", {"hold": "+9"}),
        ("hold: 2", {"hold": "+2"}),
        ("hold--6", {"hold": "-6"}),
        ("c-2(+1)e3,T-1-6(pb-2)", {"catcher arm": "+1", "errors c": "3", "passed ball": "2"}),
        ("stealing-(E) -/- (13-5)\nhit & run-D", {"lead": "-/- (13-5)", "hit and run": "D"}),
        ("2-6,12/11 (17-13)", {"lead": "2-6,12/11 (17-13)"}),
    ],
)
def test_ratings_as_cards_print_them(tmp_path, line, cells):
    grid = re.sub(r"Column (\d)", lambda found: f"Column {int(found[1]) + 3}", GRID)
    ((jo, card),) = read(tmp_path, f"JO TEN\nBOSTON (AL)\n{line}\nvs L\n{grid}\nvs R\n{grid}")
    assert jo.name == "Jo Ten"
    assert card.cells.items() >= cells.items()


@pytest.mark.parametrize("between", ["", "running 1-14\n", "ADA MCKEON\n1999\nrunning 1-14\n"])
def test_a_front_and_a_back_are_one_card(tmp_path, between):
    front = f"{HEAD}\n{BASIC}\n{between}\n{CARD.removeprefix(HEAD)}"
    ((_, card),) = read(tmp_path, front)
    assert card.cells.keys() >= cards.KEYS[cards.BATTING] | cards.BOTH_GRIDS[cards.BATTING] | {"lead"}


def test_two_players_stay_two_and_come_back_from_an_export(tmp_path):
    pairs = read(tmp_path, f"{CARD}\nBEA TWO\nss-2\n{BASIC}\n{CARD.replace('ADA', 'CY')}")
    assert sorted(len(card.cells) for _, card in pairs) == [34, 76, 76]
    again = read(tmp_path, exported(loose_club(pairs), RULESET, "txt"))
    assert again == pairs


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (f"{RIGHT}\n{GRID.replace('WALK', 'HBP')}", "", "a gap: vs right column 1 2"),
        ("*8-10/11,12", "*8-11/11,12", "both a good lead and an out"),
        ("(19-14)", "(14-19)", "the higher one first"),
        ("(-3)", "(-9)", "'-9' is not one of"),
        ("\n  SI*\n  1-5\n  lo (ss)\n  6-20", "", "the split beneath it"),
        ("▼ 5", "▼◆ 5", "two ballpark marks"),
        ("Power-W", "Power-X", "line 9: '24% AGAINST"),
    ],
    ids=["one grid", "lead", "safe numbers", "arm", "open triangle", "marks", "power"],
)
def test_a_fault_is_named(tmp_path, old, new, cause):
    with pytest.raises(PressboxError, match=re.escape(cause)):
        read(tmp_path, CARD.replace(old, new, 1))


@pytest.mark.parametrize("text", ["[omega]", "◆ ▼", "△ WALK", "● " * 150])
def test_a_cell_of_marks_alone_is_refused(text):
    with pytest.raises(RulesError):
        read_marked(text)


RESULTS = {"HOMERUN": "home_run", "N-HR": "home_run", "HBP": "hit_by_pitch", "strikeout": "strikeout"}


@pytest.mark.parametrize("name", ["judge-2024", "gossage-1982", "drysdale-1965"])
def test_every_cell_of_a_real_card_plays_as_printed(shared, name):
    path = shared / "cards" / f"strat-advanced-{name}.txt"
    ((player, card),) = cards_in(path, RULESET)
    role, hand = ("pitcher", "bats") if player.is_pitcher else ("batter", "throws")
    columns = cards.PITCHING if player.is_pitcher else cards.BATTING
    for key in cards.BOTH_GRIDS[columns]:
        against, column, row = cards.place_of(key)
        rolls = (f"{column} {row // 2} {row - row // 2}", "1")
        query = Query(RULESET.id, rules=("advanced-side",), roll=rolls, **{role: "it", hand: against})
        first = read_marked(card.cells[key]).split[0].result
        if first.word == "X":
            query = replace(
                query,
                roll=(rolls[0], "20 6 6 5" if card.cells["errors p"] != "0" or first.fielder != 1 else "20"),
            )
        outcome = resolve(RULESET, query, find=lambda _: (player, card))
        assert isinstance(outcome, Resolved), key
        assert card.cells[key] in outcome.why[0]
        wanted = RESULTS.get(first.kind) or ("out" if first.is_out else first.kind.lower())
        assert outcome.result == wanted or first.word == "X", key


def test_resolve_takes_the_batters_side(shared):
    lines(
        "cards", "import", shared / "cards/strat-advanced-gossage-1982.txt", "--ruleset", RULESET.id, "--json"
    )
    asked = ("resolve", RULESET.id, "--pitcher", "goose-gossage-1982", "--roll", "4 4 5", "--json")
    results = [lines(*asked, "--bats", hand)[0]["result"] for hand in "LRS"]
    assert results == ["walk", "strikeout", "walk"]


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        ("starter*(7)", {"pow": "7"}),
        ("starter(7)* ● relief(2) closer(6)", {"pow": "7", "relief-pow": "2"}),
        ("RHP Balance: 2R", {"throws": "r"}),
        ("DH only", {"positions": "DH"}),
        ("B", {"bats": "B"}),
        ("stealing-(E) --/-- (-)", {"stealing": "e"}),
        ("stealing-(E) (3-1)", {"stealing": "e", "lead": "(3-1)"}),
        ("#99", {}),
    ],
)
def test_other_lines_of_a_head(line, cells):
    head = [TypedLine(text, "") for text in ("ADA ONE", "NEW YORK (AL)", line, "bunting-B")]
    said = {one.heading: one.text.strip() for one in read_head(head, False, Remarks(), advanced=True)}
    assert said.items() >= (cells | {"name": "ADA ONE"}).items()


@pytest.mark.parametrize(
    ("line", "name", "bats"),
    [
        ("AARON JUDGE R", "AARON JUDGE", "R"),
        ("Ken Griffey Jr. (L) 1997", "Ken Griffey Jr.", "L"),
        ("J.T. SNOW S", "J.T. SNOW", "S"),
        *(
            (name, name, None)
            for name in (
                "JUDGE R",
                "RICHARD J R",
                "VAN SLYKE R",
                "SMITH, JOHN R",
                "JOHN SMITH R.",
                "KEN LEE JR",
            )
        ),
    ],
)
def test_a_hand_after_a_name_is_read_and_an_initial_is_kept(line, name, bats):
    said = {one.heading: one.text for one in read_head([TypedLine(line, "")], False, Remarks())}
    assert (said["name"], said.get("bats")) == (name, bats)


@pytest.mark.parametrize(
    ("lines", "name", "throws"),
    [
        (["ADA ONE L"], "ADA ONE", ["L"]),
        (["ADA ONE L", "LHP"], "ADA ONE", ["l"]),
        (["ADA ONE L", "RHP"], "ADA ONE L", ["r"]),
        (["ADA ONE S"], "ADA ONE S", []),
    ],
)
def test_a_letter_that_is_not_a_pitchers_hand_stays_in_his_name(lines, name, throws):
    head = read_head([TypedLine(text, "") for text in lines], True, Remarks())
    assert [one.text for one in head if one.heading == "name"] == [name]
    assert [one.text for one in head if one.heading == "throws"] == throws


def test_an_advanced_side_calls_every_fielding_rating_a_range(tmp_path):
    ((ada, card),) = read(tmp_path, CARD)
    face = RULESET.card_faces(ada, replace(card, cells=card.cells | {"range 1b": "2"}))[0]
    gloves = {one.label: one.text for one in face.ratings if one.label.startswith(("At ", "Range "))}
    assert gloves == {"Range LF": "1", "Range 1B": "2"}
