import random
import resource
import shutil
import sqlite3
from contextlib import closing

import msgspec
import pytest

from pressbox.errors import PressboxError
from pressbox.game.session import Session
from pressbox.storage import StorageError, Store, set_aside
from pressbox.storage.settings import Colour, Settings, load_settings, save_settings, settings_path
from pressbox.storage.store import FILE_NAME
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.table.cards import Club
from tests.app.table import (
    SAMPLES,
    any_answer,
    json_lines,
    pressbox,
    printed_game,
    reopened,
    sample_game,
    say,
)


def test_a_version_1_file_opens_whole(home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript((SAMPLES / "saves-1.sql").read_text())
    with Store.open() as store:
        game = store.load("20261225-1")
        box = box_score(game.setup, game.facts)
        assert (game.state.score, game.state.bases, game.state.outs, box.proves) == ((2, 0), "---", 2, True)
        assert [line.day for line in box.away.batting[:3]] == [["E"], ["HR"], []]
        assert (game.state.pitcher.id, game.held) == ("p1", (1, None, 4, None))
        assert Session(store, game).question.text == "Three against Reliever 1"
        assert store.faces()["green d6"] == {4: 1}
        assert store.chart_cells("baseball-classics") == {("running", "red", "9"): "out"}
        assert store.with_learned_cells("baseball-classics", _without_cards(game)).cards["ada-two"].cells == {
            "bat 8": "Home Run"
        }


def _without_cards(game):
    return Club(game.setup.teams[0], {})


def test_a_full_disk_loses_nothing_and_play_goes_on_when_there_is_room(store):
    session, chance = sample_game(store), random.Random(2)
    store.database.connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="disk is full"):
        while True:
            before = (session.state, session.question)
            session.answer(any_answer(session.question, chance))
    assert (session.state, session.question) == before == (reopened(session).state, session.question)
    store.database.connection.execute("PRAGMA max_page_count = 100000")
    steps = len(session.game.steps)
    session.answer(any_answer(session.question, chance))
    assert len(reopened(session).game.steps) == steps + 1


def test_a_play_that_cannot_be_written_is_not_shown():
    pressbox("play", "--text", typed="walk\n")
    no_room = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))  # noqa: E731
    events = json_lines(pressbox("play", "--text", "--resume", "--json", typed="walk\n", preexec_fn=no_room))
    assert [event["event"] for event in events] == ["state", "ask", "rejected", "ask"]
    assert "full" in events[2]["text"]
    assert json_lines(pressbox("play", "--text", "--resume", "--json"))[0] == events[0]


def test_a_damaged_file_is_named_and_left_alone(home):
    home.mkdir()
    path, rubbish = home / FILE_NAME, random.Random(1).randbytes(9000)
    path.write_bytes(rubbish)
    done = pressbox("play", "--text")
    assert (done.returncode, path.read_bytes()) == (2, rubbish)
    assert f"{path} is damaged" in done.stderr
    assert set_aside(path).read_bytes() == rubbish
    assert pressbox("play", "--text").returncode == 0


def test_one_flipped_digit_is_noticed_and_spares_the_other_games(store):
    spoilt, sound = say(printed_game(store), "1 3 2 2", "Single"), say(sample_game(store), "walk")
    store.database.connection.execute(
        """UPDATE log SET entry = CAST(replace(entry, '"end":1', '"end":3') AS BLOB) WHERE game = ?""",
        (spoilt.game.id,),
    )
    with pytest.raises(StorageError, match="checksum"):
        store.load(spoilt.game.id)
    assert reopened(sound).state == sound.state


def test_damage_anywhere_gives_the_same_game_or_a_message(store, home, tmp_path):
    session = say(printed_game(store), "1 3 2 2", "Single", "walk")
    whole, chance, refused = (home / FILE_NAME).read_bytes(), random.Random(3), 0
    used = [at for at, byte in enumerate(whole) if byte]
    for trial in range(150):
        spoilt = bytearray(whole)
        spoilt[chance.choice(used)] ^= 1 << chance.randrange(8)
        path = tmp_path / f"{trial}.sqlite"
        path.write_bytes(spoilt)
        try:
            with Store(path) as copy:
                copy.summaries()
                assert copy.load(session.game.id).state == session.state
        except StorageError:
            refused += 1
    assert refused > 30


def test_a_second_copy_cannot_write_over_the_first(store):
    first = sample_game(store)
    with Store.open() as other:
        second = Session(other, other.load(first.game.id))
        say(first, "walk")
        with pytest.raises(StorageError, match="Another copy"):
            say(second, "walk")
    assert reopened(first).state == first.state


def test_a_newer_file_is_refused(store):
    store.database.connection.execute("PRAGMA user_version = 99")
    with pytest.raises(StorageError, match="newer Pressbox"):
        Store.open()


def test_a_data_folder_that_cannot_be_made(home):
    home.write_text("a file")
    done = pressbox("play", "--text")
    assert done.returncode == 2 and "Cannot make the data folder" in done.stderr


def test_version_1_settings_open_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-1.json", settings_path())
    saved = msgspec.json.decode(settings_path().read_bytes())
    loaded = msgspec.json.decode(msgspec.json.encode(load_settings()))
    assert {key: loaded[key] for key in saved} == saved
    assert load_settings().roles["odd d6"] == Colour("green", (55.0, -50.0, 40.0))


@pytest.mark.parametrize(
    ("text", "cause"), [("{", "damaged"), ('{"innings": 6}', "innings"), ('{"version": 2}', "newer")]
)
def test_bad_settings_name_their_cause(text, cause):
    save_settings(Settings())
    settings_path().write_text(text)
    with pytest.raises(PressboxError, match=cause):
        load_settings()
