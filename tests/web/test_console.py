"""Sharing as it is used at the touch app."""

import re
from contextlib import closing
from pathlib import Path

import cv2
import pytest
from click.testing import CliRunner

from pressbox import web
from pressbox.cli.main import main
from pressbox.storage import backup
from pressbox.teams.cards.exports import exported
from pressbox.teams.cards.shelf import Shelf
from pressbox.ui.kit import theme
from pressbox.web.links import Role
from pressbox_rules.baseball.results import Kind, Result
from pressbox_rules.baseball.teams import Position, Side
from tests.app.table import CLASSICS, HERONS, SAMPLES
from tests.web.table import Network, new_game


@pytest.fixture
def network(robot):
    with closing(Network(robot.console.tick)) as made:
        yield made


def start(robot, ruleset="baseball-strategy"):
    session = new_game(robot.console.store, ruleset)
    robot.console.perform(lambda: robot.console.play(session))
    return session


def open_page(robot, network, role):
    robot.console.tick()
    page = network.page(robot.console.share().link(role))
    robot.wait_for(lambda: robot.console.sharing.addresses(role))
    return page


@pytest.mark.parametrize("size", [(800, 480), (480, 320)], ids=str)
def test_each_code_on_the_screen_reads_as_its_link(launch, size, tmp_path):
    robot = launch(size)
    assert robot.console.sharing is None
    robot.tap("Settings", "Share this table")
    for role in Role:
        robot.tap(robot.console.sharing.name_of(role))
        robot.photograph(tmp_path / "screen.png")
        picture = cv2.resize(cv2.imread(str(tmp_path / "screen.png")), None, fx=2, fy=2)
        assert cv2.QRCodeDetectorAruco().detectAndDecode(picture)[0] == robot.console.sharing.link(role)


def test_the_share_option_opens_the_touch_app_on_its_codes(robot, monkeypatch):
    def open_touch_app(camera, tower, opening):
        robot.console.perform(lambda: opening(robot.console))

    monkeypatch.setattr("pressbox.cli.launch.open_touch_app", open_touch_app)
    assert CliRunner().invoke(main, ["play", "--share", "127.0.0.1:x"]).exit_code == 2
    assert robot.console.sharing is None
    assert CliRunner().invoke(main, ["play", "--share", "localhost:0"]).exit_code == 0
    assert "Stop sharing" in robot.buttons and "http://localhost:" in robot.says


def test_the_console_says_only_that_it_waits_and_can_still_answer(robot, network):
    session = start(robot)
    robot.tap("Menu", "Share this table", "Back")
    home = open_page(robot, network, Role.HOME)
    assert "Waiting for the Threshers" in robot.says and "Shared: Threshers" in robot.says
    assert "Pitch " not in robot.says
    home.order("choose", option=0)
    assert "Swing 1" in robot.buttons and "Pitch " not in robot.says
    robot.tap("Undo", "Waiting for the Threshers", "Pitch*")
    assert session.game.under_way
    home.until("Waiting for the <bdi>Lamplighters")


def test_the_links_follow_the_console_from_game_to_game_but_not_into_a_demonstration(robot, network):
    robot.tap("Settings", "Share this table")
    watch = open_page(robot, network, Role.WATCH)
    watch.until("No game is open")
    start(robot)
    watch.until("Threshers")
    robot.console.perform(robot.console.demonstrate)
    watch.until("No game is open")
    start(robot, "baseball-classics")
    watch.until("Herons")


def test_withdrawing_and_stopping(robot, network):
    start(robot)
    robot.tap("Menu", "Share this table", "Threshers")
    home, old = open_page(robot, network, Role.HOME), robot.console.sharing.link(Role.HOME)
    assert "1 connected" in robot.says
    robot.tap("Withdraw", "Withdraw it")
    with pytest.raises(ConnectionError, match="4001"):
        home.hear()
    assert network.get(old).status == 404 and old[-26:] not in robot.says
    open_page(robot, network, Role.HOME)
    robot.tap("Stop sharing")
    assert robot.console.sharing is None and "Pitch A" in robot.buttons


def test_a_tap_that_a_phone_has_overtaken_is_not_counted(robot, network):
    session = start(robot)
    robot.tap("Menu", "Share this table", "Back")
    home = open_page(robot, network, Role.HOME)
    robot.tap("Pinch hitter")
    home.order("call", name="walk")
    robot.tap(session.state.bench(Side.AWAY)[0].name)
    assert "a phone had moved the game on" in robot.says and len(session.game.facts) == 1
    robot.tap("Menu", "Umpire")
    home.until("Bases: 1--")
    home.order("call", name="walk")
    assert "Undo" in robot.buttons


def test_a_manager_with_a_page_is_asked_there_about_a_man_out_of_position(robot, network):
    session = start(robot, "baseball-classics")
    robot.tap("Menu", "Share this table", "Back")
    while session.state.offence.covers[session.state.offence.due_up - 1] is not Position.CATCHER:
        robot.console.perform(lambda: robot.console.act(Result(Kind.WALK)))
    away = open_page(robot, network, Role.AWAY)
    amado = next(one.id for one in session.state.bench(Side.AWAY) if one.surname == "Amado")
    assert away.order("change", name="pinch-hit", picks=[amado], anyway=True)["done"]
    for _ in range(3):
        robot.console.perform(lambda: robot.console.act(Result(Kind.STRIKEOUT)))
    away.until("Amado does not play catcher")
    assert "Undo" in robot.buttons


def test_a_sent_file_has_the_same_preview_and_checks_as_any_import(robot, network):
    robot.tap("Teams and cards", "Import", "Use a phone")
    link = robot.console.sharing.link(Role.FILES)
    network.upload(link, "herons.csv", exported(HERONS, CLASSICS, "csv").replace(b"Herons", b"Egrets"))
    robot.wait_for(lambda: "1 file sent" in robot.says)
    robot.tap("Go on")
    assert "Preview" in robot.buttons and "Up a folder" not in robot.buttons and "pressbox-" not in robot.says
    robot.tap("Back", "Import", "Use a phone")
    network.upload(link, "junk.yaml", b"players: [")
    robot.wait_for(lambda: "2 files sent" in robot.says)
    robot.tap("Go on", "junk.yaml", "Preview")
    assert "Nothing was imported" in robot.says
    robot.tap("Back", "junk.yaml", "herons.csv", "Preview")
    assert not Shelf(CLASSICS).kept(loose=False)
    robot.tap("Import")
    assert [kept.club.team.name for kept in Shelf(CLASSICS).kept(loose=False)] == ["Harbor Egrets"]


def test_an_event_file_comes_from_a_phone_and_a_backup_goes_to_it_and_back(robot, network, tmp_path):
    robot.tap("Settings", "Share this table", "Back", "Back")
    link, files = robot.console.sharing.link(Role.FILES), open_page(robot, network, Role.FILES)
    network.upload(link, "2001TST.EVN", (SAMPLES / "2001TST.EVN").read_bytes())
    robot.wait_for(lambda: "A file has come from a phone" in robot.says)
    robot.tap("Past games", "Import", "Use a phone", "Go on", "2001TST.EVN")
    robot.wait_for(lambda: "Imported" in robot.says)
    games = robot.console.store.summaries(10)
    robot.console.perform(robot.console.go_home)
    robot.tap("Settings", "Backups", "Back up everything", "Use a phone")
    files.until(backup.ENDING)
    assert "ready to fetch on the phone" in robot.says
    (name,) = re.findall(r'data-file="([^"]+)"', files.parts["offered"])
    fetched = network.get(f"{link}/files/{name}")
    assert fetched.headers["Content-Disposition"].startswith("attachment")
    start(robot)
    robot.console.perform(robot.console.go_home)
    network.upload(link, name, fetched.body)
    robot.tap("Settings", "Backups", "Restore a backup", "Use a phone", "Go on", name, "Restore")
    robot.wait_for(lambda: "Restored" in robot.says)
    assert games and robot.console.store.summaries(10) == games


def test_stopping_asks_first_only_while_a_file_has_not_been_fetched(robot, network):
    robot.tap("Settings", "Share this table")
    (robot.console.sharing.box.outbox / "all.pressbox").write_bytes(b"backup")
    robot.tap("Stop sharing")
    assert "all.pressbox" in robot.says and "Stop anyway" in robot.buttons
    network.get(f"{robot.console.sharing.link(Role.FILES)}/files/all.pressbox")
    robot.tap("Back", "Stop sharing")
    assert robot.console.sharing is None


def test_printed_cards_are_fetched(robot, network):
    robot.tap("Teams and cards", "Any team", "Harbor Herons", "More", "Print*", "Cards", "Use a phone")
    (name,) = re.findall(r'data-file="([^"]+)"', open_page(robot, network, Role.FILES).parts["offered"])
    assert network.get(f"{robot.console.sharing.link(Role.FILES)}/files/{name}").body.startswith(b"%PDF")


def test_the_pages_have_the_consoles_colours():
    style = Path(web.__file__).with_name("static").joinpath("page.css").read_text()
    colours = re.findall(r"--(\w+): #(\w+);", style)
    assert len(colours) > 10
    for name, code in colours:
        assert theme.from_code(code) == (theme.NAMED.get(name) or getattr(theme, name.upper()))
