"""Real seasons and real games, by touch."""

import threading

import pytest

from pressbox.retrosheet.game_log import parse_log
from pressbox.season.league.league import League
from pressbox.teams.game_logs import shelf
from pressbox.teams.recent import load_choices
from tests.league.office import statuses
from tests.majors.made_up_log import line, site, text, zipped
from tests.ui.leagues_tour import tap

LOG = [line("19610411", "MIN", "NYA", (6, 0)), line("19610412", "BOS", "LAA", number=2)]


def to_the_download(robot):
    robot.tap("Leagues", "New league", "Real season")
    robot.tap(str(robot.console.screens[-1].season.year), "1960s", "1961", "As played")
    assert "copyrighted by Retrosheet" in robot.says


def test_one_tap_downloads_a_season_whose_lineups_can_be_changed(launch):
    with site({"gl1961.zip": zipped(LOG)}) as address:
        robot = launch(log_address=address)
        to_the_download(robot)
        tap(robot, "Download", "Every team", "Angels", "Quick-played", "Start", "Play next")
    league = League(robot.console.store, 1)
    assert statuses(league) == "FD" and "Apr 12, game 2 of a doubleheader" in robot.says
    tap(robot, "Angels lineup", "Replace", "Ron Moeller", "Done")
    assert "The real lineup, changed." in robot.says
    tap(robot, "Play ball", "Menu", "Computer", "The rest of the game")
    assert "The real score: Red Sox 3, Angels 4." in robot.says
    assert robot.console.controller.session.game.setup.teams[1].lineup.pitcher == "moellro01"
    tap(robot, "League", "More", "Rest and injuries", "By the book")
    assert League(robot.console.store, 1).plan.book_rest


@pytest.mark.parametrize("stopped", [False, True])
def test_a_download_that_fails_or_is_stopped_stores_nothing(launch, stopped):
    over = threading.Event()
    with site({"gl1961.zip": (lambda _: over.wait(30)) if stopped else b"<html>"}) as address:
        robot = launch(log_address=address)
        to_the_download(robot)
        if stopped:
            robot.tap("Download", "Stop")
        else:
            tap(robot, "Download")
        over.set()
    assert ("Download" in robot.buttons) if stopped else ("Nothing was saved" in robot.says)
    assert not shelf.path_of(1961).exists()


def test_a_real_game_from_a_file_keeps_its_lineups_through_a_change_of_game(robot, tmp_path):
    (tmp_path / "gl1961.txt").write_text(text(LOG))
    robot.tap(
        "New game", "Real game", "1960s", "1961", "The season", "From a file", "Home folder", "gl1961.txt"
    )
    robot.tap(
        "11", "Twins at Yankees", "Baseball Classics", "Statis-Pro", "Designated hitter", "Pitchers bat"
    )
    robot.tap("Pressbox's cards", "Yankees lineup", "Replace", "Bob Turley", "Done", "Play ball")
    setup = robot.console.controller.session.game.setup
    twins, yankees = setup.teams
    assert (setup.date, setup.info["park"]) == ("1961-04-11", "NYY")
    assert [twins.player(spot.player).retro_id for spot in twins.lineup.order] == LOG[0][105:132:3]
    assert yankees.lineup.pitcher == "turlebo01" and "cervbo01" not in yankees.by_id
    assert not load_choices().without_dh  # one day's lineup is not the team's usual one


def test_a_log_that_is_short_can_be_got_again(launch):
    shelf.keep([("part", parse_log(zipped(LOG[:1]), "part"))])
    with site({"gl1961.zip": zipped(LOG)}) as address:
        robot = launch(log_address=address)
        robot.tap("New game", "Real game", "1960s", "1961", "Get the rest")
        assert "Download" in robot.buttons
        robot.tap("Back", "Back", "Back", "Back")
        to_the_download(robot)
        tap(robot, "Download")
    assert "some of the games" in robot.says and len(shelf.kept_log(1961).games) == 2


def test_a_real_season_has_its_own_playoffs_unless_he_says_otherwise(robot):
    robot.tap("Leagues", "New league", "Real season")
    robot.tap(str(robot.console.screens[-1].season.year), "1900s", "1904")
    robot.tap("None", "Back", "1904", "1900s", "1905", "As in 1905", "None", "1905", "1900s", "1906")
    assert "None" in robot.buttons


def test_a_seven_inning_real_game_does_not_shorten_later_games(robot):
    shelf.keep([("log", parse_log(zipped([line("20210411", "BOS", "NYA", number=1)]), "log"))])
    robot.tap("New game", "Real game", "2021", "11", "Red Sox at Yankees game 1", "Play ball")
    assert (robot.console.controller.session.game.setup.innings, robot.console.settings.innings) == (7, 9)


def test_next_game_goes_on_with_a_real_series_until_it_ends(robot):
    rows = [line("19611004", "CIN", "NYA", count=1), line("19611007", "NYA", "CIN", count=2, turn=1)]
    shelf.keep([("log", parse_log(zipped(rows), "log"))])
    robot.tap("New game", "Real game", "1960s", "1961", "World Series", "Reds at Yankees game 1*")
    tap(robot, "Play ball", "Menu", "Computer", "The rest of the game", "Next game")
    assert "The game of October 7, 1961" in robot.says
    tap(robot, "Play ball", "Menu", "Computer", "The rest of the game")
    reds = robot.console.controller.session.game.setup.teams[1]
    assert reds.player(reds.lineup.pitcher).retro_id == rows[1][103]
    robot.tap("Next game")
    assert "New game" in robot.says
