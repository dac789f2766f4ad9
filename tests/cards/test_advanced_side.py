"""Strat-O-Matic's advanced side: read from pictures, joined to the basic side, printed and exported."""

from random import Random

import cv2
import numpy as np
import pytest
from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.output.print.documents import printout
from pressbox.output.print.marker_codes import Code
from pressbox.teams.cards.cell_words import cell_name
from pressbox.teams.cards.doubts import doubts_of
from pressbox.teams.cards.exports import exported, formats
from pressbox.teams.cards.pictures import Doubt, ScannedCard, agreed, read_file, read_picture
from pressbox.teams.cards.pile import Pile
from pressbox.teams.cards.reader import read_cards
from pressbox.teams.cards.sides import with_kept_sides
from pressbox_rules.formats.rosters import carded, loose_club
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games.strat_o_matic.rules.rating_forms import ADVANCED
from pressbox_rules.table.cards import Card, Club
from pressbox_vision.cards import ink, signs
from pressbox_vision.markers import find_cards
from tests import drawn_advanced, drawn_cards, printed
from tests.cards.files import STRAT, cards_in, lines, run, saved
from tests.cards.test_pictures import BLANK, players

BOTH = [
    (player, drawn_advanced.with_advanced_side(player, card, Random(1))) for player, card in players(STRAT)
]
BATTER, PITCHER = BOTH[0], BOTH[-1]
IMPORT = ("cards", "import", "--ruleset", STRAT.id, "--json")


def drawn(listed, style=0, across=1, **design):
    look = drawn_advanced.design(**design)
    return drawn_cards.drawn_pdf(STRAT, listed, drawn_cards.STYLES[style], across=across, design=look)


def side(card, advanced):
    return Card(
        {k: text for k, text in card.cells.items() if (k.startswith("vs ") or k in ADVANCED) == advanced}
    )


@pytest.mark.parametrize(("style", "design"), [(0, {}), (1, {"stacked": True}), (2, {"online": True})])
def test_a_sheet_gives_both_grids_with_their_marks_and_the_ratings(tmp_path, style, design):
    pdf, shown = drawn(BOTH[2:], style, across=1 + style % 2, **design)
    cards = read_file(saved(tmp_path, pdf, "cards.pdf"), STRAT)
    assert [card.cells for card in cards] == shown
    assert [(card.name, card.year, card.team) for card in cards] == [
        (player.name, "1971", "Mill Road") for player, _ in BOTH[2:]
    ]


def test_a_photo_is_read_with_its_marks_and_a_blot_beside_a_number_is_asked_about():
    pdf, (cells,) = drawn([PITCHER], style=2)
    paper, per_mm = drawn_cards.rendered(pdf), drawn_cards.DPI / 25.4
    x, y = round(3.9 * per_mm), round(29.7 * per_mm)  # in the gutter of the first row
    paper[y - 12 : y + 12, x - 12 : x + 12] = 255
    cv2.drawMarker(paper, (x, y), (30, 30, 30), cv2.MARKER_SQUARE, 14, 9)
    (card,) = read_picture(drawn_cards.photographed(paper, Random(1), curl=0.5), STRAT)
    assert "vs left column 4 2" in {doubt.key for doubt in card.doubts}
    assert card.cells.items() <= cells.items() and len(card.cells) >= 0.9 * len(cells)
    assert all(f"[{mark}]" in str(card.cells) for mark in ("diamond", "triangle", "open triangle", "dot"))


def test_a_mark_that_is_drawn_and_not_written_leaves_its_cell_in_doubt(tmp_path, monkeypatch):
    def blot(pen, sign, x, y, anchor=""):
        pen.block(x - 1.5 * (anchor == "Right"), y - 1.6, 1.5 * bool(sign), 1.5 * bool(sign))

    monkeypatch.setattr(drawn_advanced, "_sign", blot)
    pdf, (cells,) = drawn([PITCHER])
    text = {key: text for key, text in cells.items() if "[" not in text}
    (card,) = read_file(saved(tmp_path, pdf, "card.pdf"), STRAT)
    assert card.cells == text and {doubt.key for doubt in card.doubts} == cells.keys() - text.keys()


def test_a_bold_star_is_no_dot():
    grey, size = np.full((60, 200), 255, np.uint8), ink.LETTER
    for left in (20, 40, 110, 130):
        cv2.rectangle(grey, (left, 20), (left + size // 2, 20 + size), 0, 2)
    cv2.circle(grey, (62, 24), 5, 0, -1)
    cv2.circle(grey, (155, 29), 5, 0, -1)
    assert [(sign.text, round(sign.x, -1)) for sign in signs.without_solid_signs(grey)[1]] == [("●", 160)]


@pytest.mark.parametrize("pair", [BATTER, PITCHER], ids=["batter", "pitcher"])
def test_a_grid_with_no_banner_is_never_taken_for_the_basic_side(tmp_path, pair):
    with pytest.raises(PressboxError, match="advanced side of a card, but the words over its columns"):
        read_file(saved(tmp_path, drawn([pair], banners=())[0], "card.pdf"), STRAT)
    notes, (pdf, (cells,)) = [], drawn([pair], banners="L")
    (card,) = read_file(saved(tmp_path, pdf, "card.pdf"), STRAT, notes=notes)
    assert card.cells.items() <= cells.items() and "vs left column" in str(card.cells)
    assert any("was left out" in note for note in notes)


@pytest.fixture
def pictures(tmp_path):
    """Of one man's two sides, and the cells on them."""
    (front, (basic,)), (back, (advanced,)) = drawn_cards.drawn_pdf(STRAT, [BATTER]), drawn([BATTER])
    return saved(tmp_path, front, "front.pdf"), saved(tmp_path, back, "back.pdf"), basic | advanced


def test_pictures_of_both_sides_make_one_card(pictures):
    front, back, cells = pictures
    (line,) = lines(*IMPORT, back, front)
    assert line["card"]["cells"] == cells
    pile = Pile(STRAT)
    for path in (front, back, back):
        pile.add(*read_file(path, STRAT))
    assert len(pile.cards) == 2 and agreed(*pile.cards) is None
    assert [one.card.cells for one in pile.plan().lines] == [cells]


@pytest.mark.parametrize("way", [1, -1])
def test_a_side_that_comes_later_is_added_and_the_first_is_not_lost(pictures, way):
    first, second = pictures[:2][::way]
    seen = [lines(*IMPORT, path)[0] for path in (first, second, first)]
    assert [line["status"] for line in seen] == ["new", "new", "same"]
    (kept,) = lines("cards", "show", "loose", "--ruleset", STRAT.id, "--json")
    assert kept["card"]["cells"] == pictures[2]


def typed(folder, pair, advanced, name, head=""):
    player, card = pair
    text = (
        exported(loose_club([(player, side(card, advanced))]), STRAT, "csv").decode("utf-8-sig").splitlines()
    )
    return saved(
        folder, f"{text[0]},Year,Team,running\n{text[1]},{head}\n" if head else "\n".join(text), name
    )


def test_sides_are_one_mans_if_their_years_and_towns_agree(tmp_path):
    def read(front, back):
        files = [typed(tmp_path, BATTER, False, "a.csv", front), typed(tmp_path, BATTER, True, "b.csv", back)]
        return read_cards(files, STRAT)

    (club,), notes = read("1971,Mill Road,", ",Mill Road Owls,1-3")
    assert club.cards[f"{BATTER[0].id}-1971"].cells == BATTER[1].cells
    assert "running is 1-3 here" in notes[0]
    assert len(read("1971,Mill Road,", "1972,Mill Road,")[0]) == 2
    assert len(read("1971,Mill Road,", "1971,Oak Hill,")[0]) == 2


def test_a_kept_team_takes_its_advanced_sides_and_keeps_its_lineup(tmp_path):
    club = sample_clubs(STRAT)[0]
    team = replace(club.team, id="owls", name="Owls")
    both = {one.id: drawn_advanced.with_advanced_side(one, card, Random(1)) for one, card in carded(club)}
    for advanced, order in ((False, 1), (True, -1)):
        its = replace(team, lineup=replace(team.lineup, order=team.lineup.order[::order]))
        cards = {one: side(card, advanced) for one, card in both.items()}
        lines(*IMPORT, saved(tmp_path, exported(Club(its, cards), STRAT, "csv")))
    run("cards", "export", "owls", "--ruleset", STRAT.id, "--out", tmp_path / "kept.yaml")
    (kept,), _ = read_cards([tmp_path / "kept.yaml"], STRAT)
    assert kept.cards == both and kept.team.lineup == team.lineup


def test_both_sides_join_the_real_team(tmp_path):
    mays = replace(BATTER[0], id="willie-mays", name="Willie Mays"), BATTER[1]
    for advanced in (False, True):
        (line,) = lines(*IMPORT, typed(tmp_path, mays, advanced, "mays.csv", "1965,,"))
        assert line["real"] == "1965-SFN/mayswi01"
    shown = lines("cards", "show", "1965-SFN:printed", "--ruleset", STRAT.id, "--json")
    assert [one["card"]["cells"] for one in shown if one["card"]["name"] == "Willie Mays"] == [
        BATTER[1].cells
    ]


def test_each_side_keeps_the_pictures_of_its_doubts():
    (player, card), pile = BATTER, Pile(STRAT)
    for advanced, key in ((False, "column 1 2"), (True, "vs left column 1 2")):
        cells = {one: text for one, text in side(card, advanced).cells.items() if one != key}
        pile.add(ScannedCard(player.name, cells, (Doubt(key, BLANK),), BLANK))
    pile.keep_doubts()
    assert {one.key for one in doubts_of(STRAT, player, card.cells)} == {"column 1 2", "vs left column 1 2"}


@pytest.mark.parametrize("kind", formats(STRAT))
def test_every_export_brings_back_both_sides_or_the_one(tmp_path, kind):
    pairs = [BATTER, PITCHER, (BOTH[1][0], side(BOTH[1][1], advanced=True))]
    path = saved(tmp_path, exported(loose_club(pairs), STRAT, kind), f"cards.{kind}")
    assert cards_in(path, STRAT) == pairs


def test_a_card_with_more_read_out_than_a_table_has_columns_comes_back(tmp_path):
    player, card = BATTER
    splits = [key for key in card.cells if key.startswith("vs left")]
    cells = card.cells | dict.fromkeys(splits, "split")
    cells |= {f"{key} on {number}": "SINGLE" for key in splits for number in range(1, 21)}
    pair = player, Card(cells, owned=frozenset(cells))
    assert cards_in(saved(tmp_path, exported(loose_club([pair]), STRAT, "csv")), STRAT) == [pair]


def test_a_table_may_head_the_grids_in_short(tmp_path):
    cells = {key: text for key, text in BATTER[1].cells.items() if key.startswith("vs ")}
    headings = ["{1[0]}{3}-{4}".format(*key.upper().split()) for key in cells]
    path = saved(tmp_path, f"Name,{','.join(headings)}\nAda One,{','.join(cells.values())}\n")
    assert headings[0] == "L1-2" and cards_in(path, STRAT)[0][1].cells == cells


def test_the_printed_halves_have_his_marker_and_import_again(tmp_path):
    club = sample_clubs(STRAT)[0]
    two = Club(replace(club.team, players=(BATTER[0], PITCHER[0])), {one.id: card for one, card in BOTH})
    pdf = printout(["cards", "advanced"], STRAT, [two], {}, "letter").pdf
    read = cards_in(saved(tmp_path, pdf, "cards.pdf"), STRAT)
    assert [card.cells for _, card in read] == [BATTER[1].cells, PITCHER[1].cells]
    found = sorted(card.code for card in find_cards(list(printed.rasterise(pdf, dpi=80))[1]))
    assert found == sorted(
        2 * [Code.of(STRAT.id, club.team.id, one.id, True).number for one in two.team.players]
    )


def test_a_printed_range_is_kept_only_where_it_is_not_his_basic_fielding(tmp_path):
    player, card = BATTER
    at = player.positions[0].short.lower()
    ratings = {f"fielding {at}": "2", "fielding c": "4", "errors c": "9", "range c": "3"}
    both = loose_club([(player, Card(card.cells | ratings, card.origin))])
    for parts in (["cards", "advanced"], ["advanced"]):
        pdf = printout(parts, STRAT, [both], {}, "letter").pdf
        ((_, read),) = cards_in(saved(tmp_path, pdf, "cards.pdf"), STRAT)
        joined = with_kept_sides(STRAT, loose_club([(player, read)]), both)
        assert joined.cards[player.id].cells == card.cells | ratings


def test_a_card_with_one_side_prints_that_side():
    player, card = BATTER
    back, front = (loose_club([(player, side(card, advanced))]) for advanced in (True, False))
    made = [
        printout(parts, STRAT, [back], {}, "a4").pdf
        for parts in (["cards"], ["advanced"], ["cards", "advanced"])
    ]
    assert len(set(made)) == 1
    with pytest.raises(PressboxError, match="None of these cards has an advanced side"):
        printout(["advanced"], STRAT, [front], {}, "a4")


def test_it_is_shown_as_it_is_printed(tmp_path):
    player, card = BATTER
    marked = {"vs left column 1 2": "HOMERUN 1-16 flyball (lf) B 17-20 [diamond]"}
    card = Card(card.cells | marked)
    path = saved(tmp_path, exported(loose_club([(player, card)]), STRAT, "yaml"), "card.yaml")
    words = run("cards", "show", path, "--ruleset", STRAT.id).stdout
    assert "Batting vs. lefties Power vs left:" in words and "◆ 2: HR 1-16 fly (lf) B 17-20 | " in words
    assert cell_name(STRAT, player, card, *marked) == "vs. lefties, column 1, ◆ 2"
    lit = STRAT.insight.column(player, card, *marked)
    assert (lit.column.title, lit.row) == (f"{player.surname} vs. lefties, column 1", 0)
