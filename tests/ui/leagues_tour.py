"""The screens for leagues, deleted games and backups."""

from pressbox.ui.dialogs.progress import Working
from pressbox.ui.robot import Robot
from tests.majors import made_up_log


def tap(robot, *names):
    """Waits for any long work that a tap starts."""
    for name in names:
        robot.tap(name)
        robot.wait_for(lambda: not isinstance(robot.console.screens[-1], Working), 120)


def _visit(robot, name, *taps, back=1):
    tap(robot, *taps)
    yield name, robot
    robot.tap(*["Back"] * back)


def leagues(size):
    yield from _made_up_leagues(size)
    yield from as_played(size)


def as_played(size):
    files = {"gl1998.zip": made_up_log.zipped(made_up_log.season(1998, days=2))}
    files["glws.zip"] = made_up_log.zipped(made_up_log.series(1998, "SDN", "NYA"))
    with made_up_log.site(files) as address:
        robot = Robot(size, log_address=address)
        try:
            robot.tap("Leagues", "New league", "Real season")
            robot.tap(str(robot.console.screens[-1].season.year), "1990s", "1998")
            yield from _visit(robot, "get-log", "As played", back=0)
            yield from _visit(robot, "whose-season", "Download", "Every team", back=0)
            yield from _visit(robot, "other-games", "Cubs", back=0)
            yield from _visit(robot, "new-as-played", "From history", back=0)
            yield from _visit(robot, "real-matchday", "Start", "Play next", back=0)
            yield from _visit(robot, "real-standings", "Quick-play", back=0)
            yield from _visit(robot, "real-schedule", "Schedule", back=3)
            yield from _visit(robot, "real-days", "New game", "Real game", "1990s", "1998", back=0)
            yield from _visit(robot, "real-games", "11")
            yield from _visit(robot, "world-series", "World Series", "Download", back=0)
            yield from _visit(robot, "real-game", "Padres at Yankees game 1*", back=0)
            yield from _visit(
                robot, "real-final", "Play ball", "Menu", "Computer", "The rest of the game", back=0
            )
        finally:
            robot.close()


def _made_up_leagues(size):
    robot = Robot(size)
    try:
        robot.console.change_settings(ruleset="baseball-classics", innings=9)
        yield from _visit(robot, "leagues", "Leagues", back=0)
        yield from _visit(robot, "new-league", "New league", back=0)
        yield from _visit(robot, "series", "Start", back=0)
        yield from _visit(robot, "series-on", "Quick-play", "The next game", "Quick-play", "The next game")
        yield from _visit(robot, "league-teams", "New league", "Round robin", "2 teams")
        robot.tap("Real season", str(robot.console.screens[-1].season.year), "1950s", "1954")
        robot.tap("AL and NL", "NL", "Full season", "6 for each team", "None", "2 teams")
        yield "new-season", robot
        tap(robot, "Start", "More", "My team", "Giants")
        yield from _visit(robot, "quick-play", "Quick-play", back=0)
        tap(robot, "The day's games", "Quick-play", "The day's games", "Quick-play", "The day's games")
        robot.console.perform(lambda: None)
        yield "standings", robot
        yield from _visit(robot, "schedule", "Schedule", back=0)
        yield from _visit(robot, "schedule-find", "Find", back=2)
        yield from _visit(robot, "leaders", "Leaders")
        yield from _visit(robot, "league-players", "Players", "Giants", back=0)
        yield from _visit(robot, "league-batter", "Willie Mays", "His season")
        yield from _visit(robot, "league-pitcher", "Pitching", "His season", back=2)
        yield from _visit(robot, "news", "News")
        yield from _visit(robot, "league-more", "More")
        yield from _visit(robot, "matchday", "Play next", back=0)
        yield from _visit(robot, "availability", "Giants availability")
        yield from _visit(robot, "league-lineup", "Giants lineup", back=0)
        yield from _visit(robot, "league-starters", "Replace", back=2)
        yield from _visit(robot, "league-bench", "Play ball", "Lineup", back=0)
        yield from _visit(robot, "out-today", "Who is out", back=2)
        yield from _visit(robot, "league-final", "Menu", "Computer", "The rest of the game", back=0)
        yield from _visit(robot, "playoffs", "League", "Quick-play", "All that are left", back=2)
        robot.tap("Past games")
        yield from _visit(robot, "delete-game", robot.buttons[-1], "Delete", back=0)
        yield from _visit(robot, "deleted-games", "Delete it", "Deleted", back=2)
        yield from _visit(robot, "backups", "Settings", "Backups", back=0)
        yield from _visit(robot, "backed-up", "Back up everything", "Pressbox folder")
        yield from _visit(
            robot, "restore", "Backups", "Restore a backup", "Home folder", "pressbox-*", back=0
        )
        robot.console.perform(lambda: robot.console.show(Working(robot.console, "Quick-playing", (), print)))
        yield "working", robot
    finally:
        robot.close()
