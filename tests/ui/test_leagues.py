"""Leagues, deleting and backups, by touch."""

from pressbox.files import usb
from pressbox.season.league.league import League
from pressbox.storage.leagues import Status
from pressbox.storage.store import FILE_NAME
from tests.league.office import as_kept, from_box_scores, made_up, quick, statuses
from tests.ui.leagues_tour import tap
from tests.ui.tour import roll_for


def test_a_resumed_league_game_leads_back_to_its_league(launch):
    robot = launch()
    tap(robot, "Leagues", "New league", "Best of 3", "Start", "Play next", "Play ball")
    roll_for(robot, "Strikeout")
    robot = launch()
    tap(robot, "Resume", "Menu", "Computer", "The rest of the game", "League")
    assert "lead" in robot.says
    tap(
        robot,
        "Schedule",
        "Herons *",
        "Reopen",
        "Undo",
        "Menu",
        "Leave the game",
        "Leagues",
        "Herons vs. Foxes",
    )
    assert "Resume" in robot.buttons and statuses(League(robot.console.store, 1)) == "BDS"


def test_a_resting_pitcher_can_be_overruled_before_and_during_a_game(robot):
    tap(robot, "Leagues", "New league", "Start", "Quick-play", "The next game")
    first = robot.console.store.load("L1-1").setup.teams
    away, home = (team.player(team.lineup.pitcher) for team in first)
    tap(robot, "Play next")
    assert f"{home.surname} rests" in robot.says
    tap(robot, "Herons lineup", "Replace")
    listed = [name for name in robot.buttons if name in {one.name for one in first[0].players}]
    assert listed.index(away.name) > 0  # those who are fit come first
    tap(robot, away.name, "Start him anyway", "Back", "Play ball")
    session = robot.console.controller.session
    assert session.state.dugouts[0].pitcher == away.id and home not in session.state.bench(1)
    tap(robot, "Lineup", "Foxes", "Who is out", home.name, "Let him play", "Bullpen", home.name)
    if "Do it anyway" in robot.buttons:
        robot.tap("Do it anyway")
    assert robot.console.store.load(session.game.id).state.pitcher == home


def test_a_long_quick_play_shows_progress_and_stops(robot):
    league = made_up(robot.console.store, games=2000)
    robot.tap("Leagues", "Test", "Quick-play", "All that are left", "Play them")
    assert "of 2,000 games played" in robot.says
    robot.tap("Stop")
    assert 0 < league.rows.count(Status.FINAL) < 2000 and as_kept(league) == from_box_scores(league)
    robot.tap("Back", "Back", "Past games")
    assert "No games yet" in robot.says


def test_up_to_my_teams_game_and_a_report_on_a_stick(robot, tmp_path, monkeypatch):
    monkeypatch.setattr(usb, "usb_sticks", lambda: [tmp_path / "STICK"])
    league = made_up(robot.console.store, 5, 1)
    tap(robot, "Leagues", "Test", "Quick-play", "Up to my team's next game", "T0")
    played = league.rows.with_status(Status.FINAL)
    assert played and all(0 not in one.teams for one in played) and 0 in league.next_match().teams
    tap(robot, "More", "Report", "STICK")
    assert "Team 4" in (tmp_path / "STICK/Pressbox/Test.html").read_text()


def test_damaged_sums_are_recounted(robot):
    league = quick(made_up(robot.console.store))
    robot.console.store.database.connection.execute("UPDATE sums SET value = x'78ff'")
    tap(robot, "Leagues", "Test", "Recount")
    assert "Champions" in robot.says and as_kept(league) == from_box_scores(league)


def test_deleting_a_game_asks_first_and_can_be_undone(playing):
    robot = playing
    tap(robot, "Menu", "Leave the game", "Past games", "Herons*", "Delete", "Back", "Back", "Back")
    assert "Resume" in robot.buttons
    tap(robot, "Past games", "Herons*", "Delete", "Delete it", "Back")
    assert "Resume" not in robot.buttons
    tap(robot, "Past games", "Deleted", "Herons*", "Back", "Back", "Resume")
    assert robot.console.controller


def test_backing_up_and_restoring_over_damaged_saves(launch, home):
    robot = launch()
    tap(
        robot, "New game", "Play ball", "Menu", "Settings", "Backups", "Back up everything", "Pressbox folder"
    )
    tap(robot, "Back", "Sound")
    (home / FILE_NAME).write_bytes(b"rubbish" * 999)
    robot = launch()
    tap(
        robot,
        "Back",
        "Settings",
        "Backups",
        "Restore a backup",
        "Home folder",
        "pressbox-*",
        "Restore",
        "Back",
    )
    assert robot.console.settings.sound
    tap(robot, "Resume", "Roll for me", "Menu", "Settings")
    tap(robot, "Backups", "Restore a backup", "Home folder", "pressbox-*", "Restore", "Back", "Resume")
    assert not robot.console.controller.session.game.steps
