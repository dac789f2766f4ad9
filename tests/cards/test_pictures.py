"""Cards read from pictures and PDFs. A PDF's own text needs no model, so layouts are tested on those."""

import io
import subprocess
import sys
from dataclasses import replace
from random import Random

import cv2
import numpy as np
import pypdfium2
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from pressbox.errors import PressboxError
from pressbox.output.print.documents import printout
from pressbox.teams.cards.pictures import Doubt, ScannedCard, agreed, known_name, read_file, read_picture
from pressbox.teams.cards.pictures.card_reader import NO_RESULTS
from pressbox.teams.cards.pictures.page_cards import cards_on
from pressbox.teams.cards.pictures.ratings import RatingsReader
from pressbox.teams.cards.pictures.results import Findings
from pressbox.teams.cards.pictures.verdict import Lexicon
from pressbox.teams.cards.pile import Pile
from pressbox.teams.cards.reader import Reading
from pressbox_rules.formats.rosters import carded
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from pressbox_rules.games.strat_o_matic.rules.cards import is_whole
from pressbox_rules.table.cards import Card
from pressbox_vision.cards import Letter, Page, Phrase, find_outlines, ink, read_pages
from tests import drawn_cards, printed
from tests.cards.files import CLASSICS, STATIS, STRAT, cards_in, lines, run, saved

CHAMPIONSHIP = find_ruleset("championship-baseball")
BLANK = np.zeros((20, 20, 3), np.uint8)


def players(ruleset):
    """Three batters, and then a pitcher."""
    listed = sorted(carded(sample_clubs(ruleset)[0]), key=lambda pair: pair[0].is_pitcher)
    return [*listed[:3], listed[-1]]


def photo(ruleset, style=0, seed=1, **camera):
    player, card = players(ruleset)[0]
    paper, cells = drawn_cards.draw(ruleset, player, card, drawn_cards.STYLES[style], dpi=drawn_cards.DPI)
    return drawn_cards.photographed(paper, Random(seed), **camera), player, cells


def pdf_of(*pages):
    file = io.BytesIO()
    canvas = Canvas(file)
    for rows in pages:
        for number, words in enumerate(rows):
            canvas.drawString(50, 780 - 14 * number, words)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def imported(card, ruleset):
    reading = Reading(ruleset)
    reading.take("camera", [card.fields(ruleset)])
    (club,) = reading.finish(None)
    return carded(club)[0][1]


@pytest.mark.parametrize("style", [0, 1, 2])
@pytest.mark.parametrize("ruleset", [STRAT, STATIS, CLASSICS], ids=lambda one: one.id)
def test_a_sheet_gives_every_card_whatever_its_layout(tmp_path, ruleset, style):
    listed = players(ruleset)
    pdf, shown = drawn_cards.drawn_pdf(ruleset, listed, drawn_cards.STYLES[style], across=2)
    cards = read_file(saved(tmp_path, pdf, "cards.pdf"), ruleset)
    assert [card.cells for card in cards] == shown
    assert [(card.name, card.year, card.team, card.doubts) for card in cards] == [
        (player.name, "1971", "Mill Road", ()) for player, _ in listed
    ]


@pytest.mark.parametrize("ruleset", [STRAT, STATIS, CLASSICS, CHAMPIONSHIP], ids=lambda one: one.id)
def test_a_team_that_pressbox_printed_imports_again(tmp_path, ruleset):
    club = sample_clubs(ruleset)[0]
    path = saved(tmp_path, printout(["cards"], ruleset, [club], {}, "letter").pdf, "team.pdf")
    reading = Reading(ruleset)
    reading.add(path)
    read = {player.name: (player, card) for one in reading.finish(None) for player, card in carded(one)}
    assert {card.team for card in reading.scanned} == {club.team.name}
    for player, card in carded(club):
        again, its = read[player.name]
        assert again.positions == player.positions
        if len(card.cells) > 2:  # a Championship pitcher has no key
            fronts = (face for face in ruleset.card_faces(player, card) if not face.banner)
            known = {one.key: one.text for face in fronts for one in face.entries if one.key in card.cells}
            known.pop("throws", None)
            assert known.items() <= its.cells.items()
            assert (again.bats, again.throws) == (player.bats, player.throws)
    assert [one.team.name for one in reading.finish(None)] == [club.team.name]
    assert not [note for note in reading.notes if "left out" in note]


@pytest.mark.parametrize("at", [0, 1, 3])
@pytest.mark.parametrize("ruleset", [STRAT, STATIS, CLASSICS], ids=lambda one: one.id)
def test_a_card_with_no_results_is_named_as_left_out(tmp_path, monkeypatch, ruleset, at):
    listed, (design, *size) = players(ruleset), drawn_cards.DESIGNS[ruleset.id]
    lost = listed[at][0]

    def spoiled(pen, ruleset, player, team):
        if player == lost:
            pen.text(player.name, 4, 6, True, {STRAT.id: 1.45, STATIS.id: 1.6, CLASSICS.id: 1.5}[ruleset.id])
        else:
            design(pen, ruleset, player, team)

    monkeypatch.setitem(drawn_cards.DESIGNS, ruleset.id, (spoiled, *size))
    notes = []
    path = saved(tmp_path, drawn_cards.drawn_pdf(ruleset, listed, across=2)[0], "cards.pdf")
    names = [card.name for card in read_file(path, ruleset, notes=notes)]
    assert names == [player.name for player, _ in listed if player != lost]
    assert [note for note in notes if "left out" in note] == [
        f"{path}: {lost.name} was left out. {NO_RESULTS}"
    ]


def test_a_photo_of_a_pitchers_card_with_no_key_gives_the_pitcher():
    *_, (player, paper, _) = drawn_cards.own_cards(CHAMPIONSHIP, sample_clubs(CHAMPIONSHIP)[0])
    (card,) = read_picture(drawn_cards.photographed(paper, Random(1)), CHAMPIONSHIP)
    assert (card.name, card.positions, card.cells) == (player.name, "P", {})
    assert agreed(card, card) == card


@pytest.mark.parametrize(
    ("ruleset", "seed", "spread"), [(STRAT, 1, 5), (STRAT, 1, 7), (STATIS, 1, 7), (CHAMPIONSHIP, 2, 5)]
)
def test_a_card_that_is_mostly_under_glare_gets_one_message(ruleset, seed, spread):
    with pytest.raises(PressboxError, match=r"^Glare .* Move the card or the lamp"):
        read_picture(photo(ruleset, seed=seed, glare=2, spread=spread)[0], ruleset)


def test_the_last_row_may_end_in_one_number_on_a_line_of_its_own(tmp_path):
    player, card = players(STRAT)[0]
    card = Card(cells={**card.cells, "column 3 12": "HOMERUN 1-19 SINGLE** 20"})
    pdf, shown = drawn_cards.drawn_pdf(STRAT, [(player, card)])
    (read,) = read_file(saved(tmp_path, pdf, "card.pdf"), STRAT)
    assert [read.cells] == shown
    assert not read.crops and not read.picture.size  # nothing is in doubt


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_pdf_may_be_any_way_up(tmp_path, turn):
    pdf, shown = drawn_cards.drawn_pdf(STRAT, players(STRAT)[:1])
    turned = pypdfium2.PdfDocument.new()
    page = turned.new_page(800, 800)
    drawing = pypdfium2.PdfDocument(pdf).page_as_xobject(0, turned).as_pageobject()
    drawing.transform(pypdfium2.PdfMatrix().rotate(turn).translate(400, 400))
    page.insert_obj(drawing)
    page.gen_content()
    turned.save(tmp_path / "turned.pdf")
    assert [card.cells for card in read_file(tmp_path / "turned.pdf", STRAT)] == shown


def test_a_fans_pdf_with_balks_and_errors_reads_as_it_was_typed(shared):
    folder = shared / "cards/pictures/strat-fan-pdf"
    ((_, typed),), ((_, read),) = (cards_in(folder / f"yu_darvish.{end}", STRAT) for end in ("txt", "pdf"))
    assert read == typed
    assert (read.cells["column 4 12"], read.cells["column 5 12"]) == (
        "strikeout 1-16 balk 17-20",
        "one-base error",
    )


def test_a_photo_imports_from_the_command_line(tmp_path):
    picture, player, cells = photo(STRAT, style=1, curl=1)
    cv2.imwrite(str(tmp_path / "photo.jpg"), picture)
    (line,) = lines("cards", "import", tmp_path / "photo.jpg", "--ruleset", STRAT.id, "--dry-run", "--json")
    assert line["card"]["name"] == player.name
    assert line["card"]["cells"].items() <= cells.items()
    assert len(line["card"]["cells"]) >= 0.95 * len(cells)


@pytest.mark.parametrize("style", [0, 2, 4])
def test_results_beside_pictures_of_dice_are_read_by_their_place(style):
    picture, player, cells = photo(CHAMPIONSHIP, style)
    (card,) = read_picture(picture, CHAMPIONSHIP)
    assert (card.name, card.cells) == (player.name, cells)


def test_a_pitchers_card_with_white_titles_on_dark_bars_is_read_with_its_marker_covered():
    *_, (player, paper, cells) = drawn_cards.own_cards(STRAT, sample_clubs(STRAT)[0])
    picture = drawn_cards.photographed(paper, Random(1), curl=1)
    (page,) = read_pages(picture)
    assert {"4", "5", "6"} <= {line.text for line in page.lines}
    (card,) = cards_on(page, Lexicon(STRAT))
    assert card.name == player.name
    assert card.cells.items() <= cells.items() and len(card.cells) >= 0.95 * len(cells)


def test_cells_under_glare_are_left_in_doubt_with_their_pictures():
    picture, _, cells = photo(CLASSICS, seed=4, glare=2, curl=1)
    (card,) = read_picture(picture, CLASSICS)
    assert card.doubts and card.cells.items() <= cells.items()
    assert card.cells.keys() | {doubt.key for doubt in card.doubts} == cells.keys()
    assert all(20 < len(doubt.picture) < len(card.picture) / 3 for doubt in card.doubts)
    assert imported(card, CLASSICS).cells == card.cells


def test_a_scan_in_a_pdf_is_read_from_its_picture(tmp_path):
    paper, cells = drawn_cards.draw(STATIS, *players(STATIS)[3])
    Image.fromarray(np.rot90(paper)).save(tmp_path / "scan.pdf", resolution=printed.DPI)
    assert [card.cells for card in read_file(tmp_path / "scan.pdf", STATIS)] == [cells]


def test_a_known_card_is_found_in_the_frame_and_recognised_by_its_name():
    picture, player, _ = photo(STATIS, per_mm=4)
    (outline,) = find_outlines(picture)
    assert outline.covers((len(picture) // 2, len(picture) // 2, 10, 10)) and not outline.covers(
        (0, 0, 10, 10)
    )
    others = [one.name for one in sample_clubs(STATIS)[1].team.players]
    assert known_name(picture, [*others, player.name]) == player.name
    assert known_name(picture, others) is None


@pytest.mark.parametrize(
    ("camera", "advice"),
    [
        ({"per_mm": 2.6, "blur": 0.05}, "too small"),
        ({"blur": 0.45}, "too blurred"),
        ({}, "is a Statis-Pro card"),
    ],
)
def test_a_poor_picture_or_another_games_card_gets_one_message(camera, advice):
    with pytest.raises(PressboxError, match=advice):
        read_picture(photo(STATIS, **camera)[0], STATIS if camera else STRAT)


def test_an_empty_tray_has_no_card():
    with pytest.raises(PressboxError, match="No card was found"):
        read_picture(printed.any_floor(Random(1), (640, 480)), STRAT)


def png_of(size):
    file = io.BytesIO()
    Image.new("1", size).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"%PDF-1.7 and no more", "damaged, or it needs a password"),
        (lambda: png_of((400, 400))[:60], "cannot be opened"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(50), "as a JPEG or a PNG"),
        (lambda: png_of((8000, 7000)), "limit of 50,000,000 pixels"),
        (lambda: png_of((3, 3)), "No card was found"),
        (lambda: pdf_of(*[["A page"]] * 101), "limit of 100 pages"),
        (lambda: pdf_of(["Minutes of the league's winter meeting"] * 5), "No Strat-O-Matic card was found"),
    ],
)
def test_a_bad_file_is_refused_in_one_line_and_nothing_is_kept(tmp_path, home, content, cause):
    result = run("cards", "import", saved(tmp_path, content(), "file"), "--ruleset", STRAT.id)
    assert result.exit_code and cause in result.stderr and len(result.stderr.splitlines()) == 1
    assert not list(home.rglob("*.yaml"))


def test_ranges_that_leave_a_gap_are_doubted_and_the_rest_are_kept_number_by_number(tmp_path):
    rows = [
        "Ada One",
        "OBR: A   SP: B   Sac: AA",
        "1Bf: 11",
        "1B7: 12-13",
        "1B8: 14-15",
        "1B9: 16",
        "2B8: 17",
    ]
    rows += ["HR: 18", "K: 21-32", "W: 38-42", "HPB: 43", "Out: 44-88"]
    (card,) = read_file(saved(tmp_path, pdf_of(rows), "ada.pdf"), STATIS)
    assert {doubt.key: doubt.guesses for doubt in card.doubts} == {"bat k": ("21-32",), "bat w": ("38-42",)}
    cells = imported(card, STATIS).cells
    assert (cells["bat 18"], cells["bat 88"], cells.get("bat 21")) == ("HR", "Out", None)
    assert (
        imported(card.settled("bat k", "21-37").settled("bat w", "38-42"), STATIS).cells["bat k"] == "21-37"
    )


def spelt(*letters):
    """Each is a sure text, or one letter's chances."""
    chances = [
        one for part in letters for one in ([part] if isinstance(part, dict) else [{s: 1} for s in part])
    ]
    return Phrase(tuple(Letter(max(one, key=one.get) or " ", one, 0, 0, 1, 1) for one in chances))


@pytest.mark.parametrize(
    ("phrase", "best", "is_sure"),
    [
        (spelt("flyball (if) b"), "flyball (lf) B", True),
        (spelt("homerun 1-", {"6": 0.6, "8": 0.4}, " double 9-20"), "HOMERUN 1-8 DOUBLE 9-20", True),
        (spelt("single", {"*": 0.9, "**": 0.1}), "SINGLE*", False),
        (spelt('single"'), "SINGLE**", False),
        (spelt("wal", {"x": 0.999, "k": 0.001}), "WALK", False),
    ],
)
def test_a_cell_is_sure_only_if_one_legal_result_wins_and_fits(phrase, best, is_sure):
    verdict = Lexicon(STRAT).cell("column 1 2", phrase)
    assert (verdict.best, verdict.is_sure) == (best, is_sure)


def test_a_smudge_is_no_label_and_figures_alone_are_no_positions():
    page = Page(BLANK, ())
    ratings = RatingsReader(Lexicon(STATIS), Findings(page), pitching=False)
    ratings.read([spelt({"p": 0.9, "r": 0.1}, {"4": 0.8, "r": 0.2}, " 1"), spelt("2-7 4")], head_ends=9)
    assert (ratings.findings.cells, ratings.positions) == ({}, [])


def test_a_label_that_was_found_in_one_box_with_the_value_beneath_it_is_parted_from_it():
    grey = np.full((60, 60), 255, np.uint8)
    grey[12:20, 15:40], grey[28:42, 20:30] = 170, 0
    box = np.array([(5, 5), (50, 5), (50, 50), (5, 50)], np.float32)
    assert [one[:, 1].mean() for one in ink.parted(grey, box)] == pytest.approx([16, 35])
    grey[12:17] = 255  # what is left is only an accent
    assert len(ink.parted(grey, box)) == 1


def test_a_second_picture_must_agree():
    cells = {f"column 1 {row}": "WALK" for row in range(2, 9)}
    first = ScannedCard("Ada One", cells | {"column 2 2": "SINGLE", "column 2 3": "HBP"}, (), BLANK)
    doubts = (Doubt("column 2 3", BLANK, ("HBP", "WALK")),)
    second = replace(first, cells=cells | {"column 2 2": "SINGLE**"}, doubts=doubts)
    both = agreed(first, second)
    assert both.cells == cells | {"column 2 3": "HBP"}
    assert both.doubts == (Doubt("column 2 2", BLANK, ("SINGLE", "SINGLE**")),)
    assert agreed(first, replace(first, name="Jo Ten")) is None


def test_a_rating_that_could_not_be_read_is_asked_for_and_not_taken_as_average():
    player, card = players(STRAT)[0]
    at = player.positions[0].short
    whole = ScannedCard("Ada One", card.cells, (), BLANK, positions=at)
    assert is_whole(imported(whole, STRAT))
    assert not is_whole(imported(replace(whole, positions=""), STRAT))
    for missed in ("running", "stealing", f"fielding {at.lower()}"):
        cells = {key: text for key, text in card.cells.items() if key != missed}
        assert not is_whole(imported(replace(whole, cells=cells), STRAT))
    assert not is_whole(imported(replace(whole, doubts=(Doubt("running", BLANK),)), STRAT))
    assert not is_whole(imported(replace(whole, may_lack_ratings=True), STRAT))


def test_ratings_that_a_card_may_lack_are_named_as_filled_in(tmp_path):
    player, card = players(STRAT)[3]
    pdf, _ = drawn_cards.drawn_pdf(STRAT, [(player, Card(card.cells | {"fielding p": "2"}))])
    notes, pile = [], Pile(STRAT)
    pile.add(*read_file(saved(tmp_path, pdf, "card.pdf"), STRAT, notes=notes))
    note = f"Ratings not found, so Pressbox fills them in (wild pitch, balk, pow): {player.name}."
    assert notes == [note] and note in pile.summary(pile.plan())


def test_the_library_is_not_loaded_until_a_card_is_read():
    script = "import sys, pressbox.cli.cards, pressbox.teams.cards.pictures; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert {"onnxruntime", "rapidocr", "pypdfium2"}.isdisjoint(loaded.split())
