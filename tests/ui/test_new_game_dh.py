"""New game follows a book that always has a designated hitter."""

from pressbox.teams import find
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import find_ruleset


def test_championship_baseball_has_one_even_in_cincinnati(robot):
    robot.tap("New game", "Pitchers bat")
    screen, ruleset = robot.console.screens[-1], find_ruleset("championship-baseball")
    screen._set_ruleset(ruleset)
    screen._set_club(Side.HOME, find.real_club(ruleset, "1975-CIN"))
    assert screen.dh and all(club.team.lineup.has_dh for club in screen.clubs)
