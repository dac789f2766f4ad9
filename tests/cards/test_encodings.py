"""Every reader of a file that people can edit gives José his accent, however the file was saved."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox.retrosheet import read_games
from pressbox.storage.settings import load_settings, settings_path
from pressbox.teams import majors
from pressbox.teams.majors import sabr
from pressbox.teams.own_stats.files import read_seasons
from pressbox.teams.recent import choices_path, load_choices
from pressbox_rules.files.text import decode
from pressbox_rules.formats.team_file import read_club
from tests.cards.files import BATTERS, CLASSICS, SAMPLES, STRAT, TYPED, cards_in, saved
from tests.majors.download import tables, write_zip
from tests.scoring.test_reader import game


@pytest.fixture(params=["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def encoding(request):
    return request.param


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_table_of_cards(tmp_path, encoding, separator):
    (player, _), _ = cards_in(saved(tmp_path, BATTERS.replace(",", separator).encode(encoding)))
    assert player.name == "José O'Neil"


def test_a_typed_card(tmp_path, encoding):
    (player, _), _ = cards_in(saved(tmp_path, TYPED.replace("ADA", "JOSÉ").encode(encoding)), STRAT)
    assert player.name == "José McKeon"


def test_a_file_of_statistics(tmp_path, encoding):
    (season,) = read_seasons([saved(tmp_path, "Name,AB,H\nJosé,60,20\n".encode(encoding))], 1984)
    assert season.team.player("josé").name == "José"


def test_a_team_file(tmp_path, encoding):
    path = saved(tmp_path, (SAMPLES / "team-1.yaml").read_text("utf-8").encode(encoding), "team.yaml")
    assert read_club(path, CLASSICS).team.player("josé-no").name.startswith("José")
    assert "josé-no" in [player.id for player, _ in cards_in(path, CLASSICS)]


def test_an_event_file_and_its_roster(tmp_path, encoding):
    saved(tmp_path, "o20,Peña,José,L,L,OWL,P\n".encode(encoding), "OWL1990.ROS")
    events = "\n".join(game("o1 K")).replace("Zoë O1,", "José,")
    (recorded,) = read_games(saved(tmp_path, events.encode(encoding), "1990HEN.EVN"))
    visitors = recorded.setup.teams[0]
    assert (visitors.player("o1").name, visitors.player("o20").name) == ("José, Jr.", "José Peña")


@pytest.mark.parametrize("separator", ",;\t")
def test_sabrs_download(tmp_path, encoding, separator):
    rows = {name: [line.replace(",", separator) for line in lines] for name, lines in tables().items()}
    sabr.import_download(write_zip(tmp_path / "lahman.zip", rows, encoding))
    assert majors.load_team("2031-OWL").team.player("OWLb5").name == "José Peñaf"


def test_settings_and_choices(home, encoding):
    home.mkdir()
    settings_path().write_text('{"camera": "José"}', encoding)
    choices_path().write_text('{"recent": ["José"]}', encoding)
    assert (load_settings().camera, load_choices().recent) == ("José", ["José"])


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_valid_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize("text", ["name: Иван\nbats: L\n", "Ann LeeéAnn Lee", "# coding: cp1252\nJosé"])
def test_nor_is_a_short_text_that_the_library_would_misjudge(text):
    assert decode(text.encode()) == text
