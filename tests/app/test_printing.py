"""`pressbox cards print`, read back with Poppler."""

import re
import shutil
import subprocess
import sys

import cv2
import pytest
from msgspec.structs import replace

from pressbox.output.print.documents import printout
from pressbox.output.print.marker_codes import Code
from pressbox.teams import find
from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.cards import Card, Club
from pressbox_rules.table.charts import with_owners_cells
from pressbox_vision.markers import find_cards
from tests import printed
from tests.app.table import CLASSICS, HERONS, SAMPLES, json_lines, pressbox


def words_of(pdf):
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext, from Poppler")
    done = subprocess.run(["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True, check=True)
    return " ".join(done.stdout.decode().split())


def printed_words(parts, ruleset, *teams, charts=None):
    return words_of(printout(parts, ruleset, teams, charts or ruleset.charts, "letter").pdf)


def only(club, *players):
    return replace(club, team=replace(club.team, players=players))


@pytest.mark.parametrize("ruleset", [*map(find_ruleset, ruleset_ids())], ids=ruleset_ids())
def test_every_cell_of_a_card_and_a_chart_is_printed_whole(ruleset):
    club = sample_clubs(ruleset)[0]
    for player in (club.team.players[0], club.team.players[-1]):
        for card in (club.cards[player.id], ruleset.stand_in(player, ruleset.charts)):
            words = printed_words(
                ["cards", "advanced"], ruleset, replace(only(club, player), cards={player.id: card})
            )
            assert player.surname in words and "not the publisher's" in words and "…" not in words
            for face in ruleset.card_faces(player, card):
                assert all(entry.text in words for entry in face.ratings if entry.key != "throws")
                assert all(f"{one.label} {one.text}" in words for its in face.columns for one in its.entries)
    words = printed_words(["charts", "advanced-charts"], ruleset)
    assert "…" not in words
    for chart in ruleset.charts.values():
        if len(texts := {cell.text for cell in chart.cells.values()}) > 1:
            assert chart.title in words and all(text in words for text in texts - {chart.form.nothing})


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_a_guide_calls_dice_what_a_player_does(ruleset):
    assert not re.search(r"\bd\d+s?\b", str(find_ruleset(ruleset).paper.guide))


def test_a_chart_says_whose_each_cell_is():
    charts = with_owners_cells(CLASSICS.charts, {("running", "green", "3"): "out"})
    words = printed_words(["charts"], CLASSICS, charts={"running": charts["running"]})
    assert "Running table house, • rulebook, ‡ yours" in words and "3 out‡" in words


def test_a_real_team_has_its_lines_and_the_credit():
    club = find.find_club(CLASSICS, "1927-NYA", Side.AWAY)
    words = printed_words(["cards"], CLASSICS, only(club, club.team.player("ruthba01")))
    assert ".356 AVG · 540 AB · 60 HR" in words
    assert words.count("SABR Lahman Baseball Database") == 2  # on the card, and on the page


def test_awkward_names_stay_text():
    names = ["José Ñúñez-Šťastný Jr.", "(x) Tj <b>&amp;\\", "W" * 60, "王貞治"]
    team = only(HERONS, *(Player(str(n), name) for n, name in enumerate(names)))
    made = printout(["cards", "stickers"], CLASSICS, [Club(team.team, {"0": Card()})], {}, "a4")
    words = words_of(made.pdf)
    assert all(part in words for part in ("José Ñúñez-Šťastný Jr.", "(x) Tj <b>&amp;\\", "WWW…"))
    assert made.warnings == ["'王貞治' may not print properly."]


def test_stickers_carry_the_same_markers_as_cards(tmp_path):
    out = tmp_path / "new" / "stickers.pdf"
    done = pressbox("cards", "print", "printed", "--ruleset", CLASSICS.id, "--what", "stickers", "--out", out)
    assert done.stdout == f"{out}: 2 pages\n"
    found = [card.code for page in printed.rasterise(out.read_bytes(), dpi=80) for card in find_cards(page)]
    teams = [find.printed_club(side).team for side in Side]
    assert found == [Code.of(CLASSICS.id, team.id, one.id).number for team in teams for one in team.players]


def test_a_picture_of_a_page_is_identified(tmp_path):
    yankees = find.find_club(CLASSICS, "1927-NYA", Side.AWAY)
    teams = [only(yankees, yankees.team.player("ruthba01")), only(HERONS, Player("gone", "Long Gone"))]
    (page,) = printed.rasterise(printout(["stickers"], CLASSICS, teams, {}, "a4").pdf, dpi=80)
    cv2.imwrite(str(tmp_path / "page.jpg"), page)
    (line,) = json_lines(
        pressbox("cards", "identify", tmp_path / "page.jpg", "--ruleset", CLASSICS.id, "--json")
    )
    ruth, gone = line["cards"]
    assert ruth == {"name": "Babe Ruth", "team": "1927-NYA:printed", "player": "ruthba01"}
    assert "No team here" in gone["refused"]


def test_printing_takes_either_paper_and_no_opencv(tmp_path):
    script = "import sys, atexit; from pressbox.cli.main import main; "
    script += "atexit.register(lambda: print('cv2' in sys.modules)); main()"
    options = ["cards", "print", "herons", "--ruleset", CLASSICS.id, "--paper", "A4", "--out", "a.pdf"]
    done = subprocess.run([sys.executable, "-c", script, *options], cwd=tmp_path, capture_output=True)
    assert done.stdout.split()[-1] == b"False"
    assert re.search(rb"MediaBox \[ 0 0 595\.\d+ 841\.", (tmp_path / "a.pdf").read_bytes())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--out", "a.pdf"], "Name the team"),
        (["herons", "--out", "team.yaml"], "names a PDF file"),
        (["--what", "pieces", "--out", "a.pdf"], "has no pieces"),
        (["--what", "charts", "--out", "file/a.pdf"], "not a folder"),
    ],
)
def test_refusals_name_their_cause(tmp_path, arguments, cause):
    (tmp_path / "file").touch()
    done = pressbox("cards", "print", "--ruleset", CLASSICS.id, *arguments, cwd=tmp_path)
    assert done.returncode == 2 and cause in done.stderr
    assert not list(tmp_path.glob("*.*"))


def test_a_card_printed_by_the_first_version_is_still_known():
    (card,) = find_cards(cv2.imread(str(SAMPLES / "card-1.png")))
    assert Code.read(card.code).names("baseball-classics", "harbor-herons", "milo-okafor")


def test_no_two_games_share_a_code():
    assert len({Code.of(one, "").game for one in ruleset_ids()}) == len(ruleset_ids())
