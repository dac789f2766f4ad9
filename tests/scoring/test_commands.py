import json
import random

import pytest
from click.testing import CliRunner

from pressbox.cli.main import main
from pressbox.storage import Store
from tests.scoring.table import new_session, play_out


def pressbox(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def saved():
    with Store.open() as store:
        return play_out(random.Random(1), new_session(store))


def test_a_saved_game_and_its_export_have_the_same_box_score(saved, tmp_path):
    events = pressbox("export", saved.id, "--format", "retrosheet", "--out", tmp_path / "new" / "folder")
    both = pressbox("box", saved.id, events.stdout.splitlines()[0], "--json")
    ours, again = map(json.loads, both.stdout.splitlines())
    assert (ours["away"]["R"], ours["home"]["R"]) == saved.state.score
    for side in ("away", "home"):
        assert [ours[side][key] for key in ("line", "batters", "pitchers")] == [
            again[side][key] for key in ("line", "batters", "pitchers")
        ]


def test_the_box_score_for_people(saved):
    text = pressbox("box", saved.id).stdout
    assert saved.setup.teams[0].name in text and "Win: " in text and text.count("Proof: ") == 2


def test_bad_sources_are_named_and_the_rest_are_printed(saved, tmp_path):
    (tmp_path / "bad.EVA").write_text("id,X\n")
    done = pressbox("box", tmp_path / "bad.EVA", "no-such-game", saved.id, "--json")
    assert (done.exit_code, json.loads(done.stdout)["game_id"]) == (2, saved.id)
    assert "bad.EVA, line 1" in done.stderr and "no saved game 'no-such-game'" in done.stderr


def test_reading_a_file_saves_nothing(shared, home):
    done = pressbox("box", shared / "baseball" / "retrosheet" / "2017" / "2017WS.EVE")
    assert (done.exit_code, done.stdout.count("copyrighted by Retrosheet"), home.exists()) == (0, 7, False)


def test_exporting_on_to_a_file_is_refused(saved, tmp_path):
    (tmp_path / "taken").touch()
    done = pressbox("export", saved.id, "--format", "pdf", "--out", tmp_path / "taken")
    assert done.exit_code == 2 and "it is a file, not a folder" in done.stderr
