import hashlib
import json
import sqlite3
import subprocess
import sys
import threading
import time
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from pressbox.cli.launch import only_copy
from pressbox.files.transaction import FIRST_JOURNAL, LOCK, change_files, recover
from pressbox.storage import StorageError, Store, backup
from pressbox.storage.leagues import list_leagues
from pressbox.storage.restore import KEPT, kept_folders, make_whole
from pressbox.storage.settings import Settings, load_settings, save_settings
from pressbox.storage.store import FILE_NAME
from tests.app.table import SAMPLES, sample_game
from tests.league.office import made_up, quick, run

OTHERS = ("teams/statis-pro/é.yaml", "cards/a/b.yaml", "charts/a/b.yaml", "seasons/imported.zip")


def contents(folder):
    found = {}
    for path in folder.rglob("*"):
        name = str(path.relative_to(folder))
        if path.is_file() and not name.startswith((KEPT, LOCK)) and not name.endswith("-journal"):
            found[name] = path.read_bytes()
            if found[name].startswith(backup.SQLITE):
                with closing(sqlite3.connect(path)) as connection:
                    found[name] = list(connection.iterdump())
    return found


@pytest.fixture
def backed_up(home, tmp_path):
    with Store.open() as store:
        quick(made_up(store))
    save_settings(Settings(innings=7))
    for name in OTHERS:
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text(name)
    (home / "dice").mkdir()
    with closing(sqlite3.connect(home / "dice/mine.dice")) as connection:
        connection.execute("CREATE TABLE lessons AS SELECT 6")
    assert run("backup", tmp_path / "all.pressbox")[0] == 0
    return tmp_path / "all.pressbox"


def move_on(home):
    with Store.open() as store:
        sample_game(store)
    (home / OTHERS[0]).unlink()
    (home / "later.json").write_text("{}")
    return contents(home)


def test_restoring_brings_back_everything_and_keeps_what_it_replaces(backed_up, home):
    then, now = contents(home), move_on(home)
    assert len(then) == 7
    assert run("restore", "--check", backed_up)[0] == 0 and contents(home) == now
    assert run("restore", backed_up)[0] == 0
    assert contents(home) == then and contents(kept_folders(home)[0]) == now
    assert run("restore", "--undo")[0] == 0
    assert contents(home) == now and [contents(one) for one in kept_folders(home)] == [then]


def test_a_damaged_database_is_not_backed_up_but_can_be_replaced(backed_up, home, tmp_path):
    then = contents(home)
    (home / FILE_NAME).write_bytes(b"rubbish" * 999)
    code, _, errors = run("backup", tmp_path / "out" / "second.pressbox")
    assert code == 2 and "No backup was made" in errors and not list((tmp_path / "out").iterdir())
    assert run("restore", backed_up)[0] == 0 and contents(home) == then


def test_undo_takes_back_the_last_restore_though_the_clock_has_jumped_back(backed_up, home, monkeypatch):
    for year in (2030, 1970, 1970, 1971):
        monkeypatch.setattr(time, "strftime", lambda _, year=year: f"{year}0101-000000")
        (home / "later.json").write_text(str(len(kept_folders(home))))
        run("restore", backed_up)
    assert [(one / "later.json").read_text() for one in kept_folders(home)] == list("3210")
    assert run("restore", "--undo")[0] == 0 and (home / "later.json").read_text() == "3"


def test_a_half_made_change_to_cards_is_not_backed_up_and_cannot_spoil_a_restore(backed_up, home, tmp_path):
    def cut_short(part):
        (note := home / FIRST_JOURNAL / part / OTHERS[1]).parent.mkdir(parents=True)
        note.write_bytes((home / OTHERS[1]).read_bytes())
        (home / OTHERS[1]).write_text("half")

    then = contents(home)
    cut_short("was")
    run("backup", tmp_path / "second.pressbox")
    recover(home)
    cut_short("added")
    run("restore", tmp_path / "second.pressbox")
    recover(home)
    assert contents(home) == then


def test_a_copy_left_open_through_a_restore_cannot_save_to_the_replaced_file(backed_up, home):
    with Store.open() as store:
        sample_game(store)
        now = contents(home)
        assert run("restore", backed_up)[0] == 0
        with pytest.raises(StorageError):
            sample_game(store)
    assert contents(kept_folders(home)[0]) == now


def test_a_backup_never_replaces_a_file(backed_up):
    data = backed_up.read_bytes()
    assert run("backup", backed_up)[0] == 2 and backed_up.read_bytes() == data
    assert len({run("backup", backed_up.parent)[1] for _ in range(2)}) == 2


def packed(path, files, version=1, **lies):
    listed = {
        name: {"size": len(data), "sha256": hashlib.sha256(data).hexdigest(), **lies}
        for name, data in files.items()
    }
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(backup.MANIFEST, json.dumps({"version": version, "files": listed}))
        for name, data in files.items():
            archive.writestr(backup.INSIDE + name, data)


def newer_saves(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    return path.read_bytes()


FAULTS = {
    "no such file": lambda path: None,
    "not a Pressbox backup": lambda path: path.write_text("hello"),
    "it is not a Pressbox": lambda path: zipfile.ZipFile(path, "w").close(),
    "'../out' is not a place": lambda path: packed(path, {"../out": b"x"}),
    "is not a place": lambda path: packed(path, {str(path.with_name("out")): b"x"}),
    "'.restoring/new/a' is not": lambda path: packed(path, {".restoring/new/a": b"x"}),
    "over the limit": lambda path: packed(path, {"a": b"x"}, size=10**13),
    "wrong size": lambda path: packed(path, {"a": b"x" * 999}, size=1),
    "a is damaged": lambda path: packed(path, {"a": b"x"}, sha256="0"),
    "holds nothing": lambda path: packed(path, {}),
    "made by a newer": lambda path: packed(path, {"a": b"x"}, version=2),
    "not a database": lambda path: packed(path, {FILE_NAME: b"rubbish" * 999}),
    "saved by a newer": lambda path: packed(path, {FILE_NAME: newer_saves(path.with_name("newer"))}),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_backup_is_refused_and_changes_nothing(home, tmp_path, cause):
    save_settings(Settings(innings=5))
    before = contents(home)
    FAULTS[cause](tmp_path / "bad")
    code, _, errors = run("restore", tmp_path / "bad")
    assert code == 2 and cause in errors
    assert contents(home) == before and len(list(home.iterdir())) == 1 and not (tmp_path / "out").exists()


def test_a_spoilt_or_cut_backup_is_refused_or_restores_the_same(backed_up, home, tmp_path):
    whole, then, codes = backed_up.read_bytes(), contents(home), []
    for at in [*range(0, len(whole), len(whole) // 15), *range(len(whole) - 700, len(whole), 23)]:
        for spoilt in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x41]) + whole[at + 1 :]):
            (tmp_path / "spoilt").write_bytes(spoilt)
            codes.append(run("restore", "--check", tmp_path / "spoilt")[0])
    assert set(codes) <= {0, 2} and codes.count(2) > 0.7 * len(codes) and contents(home) == then


class PowerCut(BaseException):
    pass


@pytest.mark.parametrize("moves", [0, 1, 4, 10, 13, 16])
def test_a_restore_cut_short_is_finished_at_the_next_start(backed_up, home, monkeypatch, moves):
    then, now, rename, left = contents(home), move_on(home), Path.rename, iter(range(moves))

    def failing(path, target):
        if next(left, None) is None:
            raise PowerCut
        return rename(path, target)

    with closing(backup.Restore(home, backed_up)) as restore, monkeypatch.context() as patch:
        list(restore.checking())
        patch.setattr(Path, "rename", failing)
        with pytest.raises(PowerCut):
            restore.finish()
    Store.open().close()
    assert [contents(one) for one in (home, *kept_folders(home))] == ([then, now] if moves else [now])


@pytest.mark.parametrize(
    "left",
    [
        {"a": "1", "b": "1", ".restoring/new/a": "2", ".restoring/new/c": "2"},
        {".restoring/old/a": "1", "b": "1", ".restoring/new/a": "2", ".restoring/new/c": "2"},
        {".restoring/old/a": "1", ".restoring/old/b": "1", "a": "2", ".restoring/entering/c": "2"},
        {".restoring/old/a": "1", ".restoring/old/b": "1", "a": "2", "c": "2"},
    ],
)
def test_a_restore_that_the_first_release_left_half_made_is_finished(home, left):
    (home / ".restoring/old").mkdir(parents=True)
    for name, text in left.items():
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text(text)
    make_whole(home)
    assert [contents(one) for one in (home, *kept_folders(home))] == [
        {"a": b"2", "c": b"2"},
        {"a": b"1", "b": b"1"},
    ]


def test_a_change_to_cards_that_the_first_release_left_half_made_is_taken_back(home):
    left = {".cards-undo/was/t/a": "1", ".cards-undo/was/t/b": "1", ".cards-undo/added/t/c": "", "t/a": "2"}
    for name, text in (left | {"t/c": "2", ".cards-undo/2": "2"}).items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    recover(home)
    assert contents(home) == {"t/a": b"1", "t/b": b"1"}


def test_cards_can_be_changed_while_the_touch_app_has_the_data_folder(home):
    change = threading.Thread(target=change_files, args=(home, {home / "a": b"1"}, []), daemon=True)
    with only_copy():
        change.start()
        change.join(20)
        assert (home / "a").read_bytes() == b"1"


def test_the_touch_apps_claim_ends_with_its_process():
    script = "from pressbox.cli.launch import only_copy\nwith only_copy(): print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as app:
        app.stdout.readline()
        with only_copy() as beside_it:
            app.kill()
    with only_copy() as after_it:
        assert (beside_it, after_it) == (False, True)


def test_a_version_1_backup_restores(home):
    assert run("restore", SAMPLES / "backup-1.pressbox")[0] == 0
    with Store.open() as store:
        assert list_leagues(store.database) == [(1, "Sample")] and store.load("L1-1").state.over
    assert load_settings().roles["odd d6"].name == "green"
