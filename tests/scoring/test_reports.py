import csv
import errno
import json
import os
import re
import shutil
import subprocess
from html.parser import HTMLParser

import msgspec
import pytest
from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.output.reports import FORMATS, export
from pressbox.output.reports.plain_text import box_text
from pressbox_rules.baseball.facts import Fact
from tests.scoring.ballpark import AWKWARD_NAMES, Game, team
from tests.scoring.random_games import random_game


@pytest.fixture
def awkward():
    game = Game("S8 HR.1-H").finish()
    game.setup = replace(game.setup, teams=(team("../<b>Owls", names=AWKWARD_NAMES), team("=Hens")))
    return game


def write(game, format_name, folder, game_id="7"):
    return export(game_id, game.setup, game.facts, format_name, folder)


def pdf_text(path):
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext, from Poppler")
    return subprocess.run(
        ["pdftotext", "-layout", path, "-"], capture_output=True, text=True, check=True
    ).stdout


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("format_name", FORMATS)
def test_every_format_copes_with_wild_and_empty_games(format_name, tmp_path):
    for setup, facts in [(Game().setup, []), *(random_game(seed, umpire=True) for seed in (0, 3))]:
        paths = export("../x", setup, facts, format_name, tmp_path).paths
        assert all(path.parent == tmp_path and path.stat().st_size for path in paths)


def test_the_web_page_stands_alone_and_names_stay_text(awkward, tmp_path):
    page = Page(write(awkward, "html", tmp_path).paths[0])
    assert all(name in page.text for name in AWKWARD_NAMES)
    assert "script" not in page.tags and not {"src", "href"} & page.attributes
    assert page.tags.count("svg") == 2 * 9 * 9 + 1


def test_the_pdf_has_a_page_for_each_team(awkward, tmp_path):
    done = write(awkward, "pdf", tmp_path)
    away, home, _ = pdf_text(done.paths[0]).split("\f")
    assert all(name in away for name in ("<script>alert(1)</script>", "José Ñúñez", "Иван Петров"))
    assert len(re.findall(r"\bK\b", away)) == len(re.findall(r"\bK\b", home)) == 27
    assert len(done.warnings) == 1 and "王貞治" in done.warnings[0]


def test_a_long_game_goes_on_to_more_pages(tmp_path):
    pages = pdf_text(write(Game("--- " * 29 + "HR"), "pdf", tmp_path).paths[0]).split("\f")[:-1]
    assert ["CONTINUED" in page for page in pages] == [False, True, False, True]


def test_the_pdf_says_when_it_cannot_print_a_name(tmp_path):
    game = Game()
    assert write(game, "pdf", tmp_path).warnings == ()
    game.setup = replace(game.setup, teams=(team("Owls", names=["सचिन"]), team("Hens")))
    assert "सचिन" in write(game, "pdf", tmp_path).warnings[0]


def test_csv_cells_are_never_formulas(awkward, tmp_path):
    tables = {}
    for path in write(awkward, "csv", tmp_path).paths:
        with path.open(encoding="utf-8-sig", newline="") as file:
            tables[path.stem.rpartition("-")[2]] = list(csv.DictReader(file))
    first, second = tables["batting"][:2]
    assert (first["player"], second["player"], second["RBI"]) == (
        AWKWARD_NAMES[0],
        "'" + AWKWARD_NAMES[1],
        "2",
    )
    assert not any(
        cell[:1] in ("=", "+", "@") for rows in tables.values() for row in rows for cell in row.values()
    )
    assert ([row["R"] for row in tables["teams"]], len(tables["plays"])) == (["2", "0"], len(awkward.facts))


def test_json_holds_the_box_score_and_the_facts(awkward, tmp_path):
    record = json.loads(write(awkward, "json", tmp_path).paths[0].read_text())
    assert (record["away"]["R"], record["plays"][1]["notation"]) == (2, "HR")
    assert msgspec.convert(record["facts"], list[Fact]) == awkward.facts


def test_names_cannot_command_the_terminal(awkward):
    text = box_text("7", awkward.box, awkward.facts)
    assert "\x1b" not in text and "two lines" in text


@pytest.mark.parametrize("format_name", FORMATS)
def test_another_game_with_the_same_id_is_not_replaced(format_name, tmp_path):
    first = write(Game("HR"), format_name, tmp_path).paths[0]
    before = first.read_bytes()
    assert write(Game("K"), format_name, tmp_path).paths[0] != first
    assert write(Game("HR"), format_name, tmp_path).paths[0] == first
    assert first.read_bytes() == before


@pytest.mark.parametrize(
    ("number", "cause"), [(errno.ENOSPC, "it is full"), (errno.EROFS, "it is read-only")]
)
def test_a_failed_write_names_the_cause_and_leaves_nothing(number, cause, tmp_path, monkeypatch):
    def fail(_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(PressboxError, match=f"Cannot write to .*stick: {cause}"):
        write(Game("HR"), "html", tmp_path / "stick")
    assert list((tmp_path / "stick").iterdir()) == []
