"""The touch app's watching link lasts from one evening to the next, and no other link does."""

import shutil
import socket
import zipfile
from urllib.parse import urlsplit

import pytest

from pressbox.errors import PressboxError
from pressbox.files.data_folder import data_folder
from pressbox.web import kept_link
from pressbox.web.links import Role
from pressbox.web.sharing import Sharing
from tests.app.table import SAMPLES
from tests.web.table import LOOPBACK, stop_and_wait


def an_evening(withdrawn=None, keeps=True):
    """The links that it began with."""
    sharing = Sharing(LOOPBACK, keeps)
    links = {role: urlsplit(sharing.link(role)) for role in Role}
    try:
        if withdrawn:
            sharing.withdraw(withdrawn)
    finally:
        stop_and_wait(sharing)
    return links


def test_only_the_watching_link_is_kept_and_only_until_it_is_withdrawn():
    first, second, third = an_evening(Role.HOME), an_evening(Role.WATCH), an_evening()
    assert [role for role in Role if first[role] == second[role]] == [Role.WATCH]
    assert third[Role.WATCH].path != second[Role.WATCH].path and an_evening()[Role.WATCH] == third[Role.WATCH]
    assert kept_link.path().stat().st_mode & 0o077 == 0


def test_a_terminal_game_neither_uses_nor_changes_it():
    kept = an_evening()[Role.WATCH]
    assert an_evening(Role.WATCH, keeps=False)[Role.WATCH].path != kept.path
    assert an_evening()[Role.WATCH] == kept


def test_a_port_that_has_been_taken_gives_way_to_a_free_one():
    kept = an_evening()[Role.WATCH]
    with socket.create_server(("127.0.0.1", kept.port)):
        moved = an_evening()[Role.WATCH]
    assert moved.port != kept.port and moved.path == kept.path


def test_the_first_format_opens():
    data_folder().mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLES / "watching-link-1.json", kept_link.path())
    assert kept_link.load() == kept_link.KeptLink(41873, "sampkesampkesampkesampke23")


@pytest.mark.parametrize("text", ["", "[", '{"secret": "short"}', '{"secret": ""}', '{"port": 70000}'])
def test_a_damaged_file_gives_a_new_link(text):
    data_folder().mkdir(parents=True, exist_ok=True)
    kept_link.path().write_text(text)
    link = an_evening()[Role.WATCH]
    assert len(link.path) == 27 and kept_link.load().secret == link.path[1:]


def test_it_shares_where_it_cannot_keep_the_link_and_says_when_it_cannot_forget_one():
    kept_link.path().mkdir(parents=True)
    assert an_evening()[Role.WATCH].path != an_evening()[Role.WATCH].path
    with pytest.raises(PressboxError, match="Cannot write"):
        an_evening(Role.WATCH)


def test_nothing_listens_until_it_is_turned_on_and_no_backup_holds_it(launch):
    kept = an_evening()[Role.WATCH]
    robot = launch((800, 480))
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((kept.hostname, kept.port), timeout=20)
    robot.tap("Settings", "Backups", "Back up everything", "Use a phone")
    robot.wait_for(robot.console.sharing.box.offered)
    assert robot.console.sharing.link(Role.WATCH) == kept.geturl()
    with zipfile.ZipFile(*robot.console.sharing.box.offered().values()) as backup:
        assert not any(kept.path[1:].encode() in backup.read(name) for name in backup.namelist())
