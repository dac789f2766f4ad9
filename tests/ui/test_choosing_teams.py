from pressbox.errors import PressboxError
from tests.ui.teams_tour import type_in


def pick(robot, replacing, words, team):
    robot.tap(replacing, "Search")
    type_in(robot, words)
    robot.tap(team)


def teams(robot):
    return robot.console.controller.session.game.setup.teams


def test_real_teams_by_touch_and_again_next_time(launch):
    robot = launch()
    robot.tap("New game", "Harbor Herons", "By season", "1980s", "1983", "Orioles")
    pick(robot, "Summit Foxes", "27yanks", "1927 New York Yankees")
    robot.tap("Pressbox's cards", "Play ball")
    assert [(team.id, team.lineup.has_dh) for team in teams(robot)] == [
        ("1983-BAL:printed", False),
        ("1927-NYA", False),
    ]
    first, second = robot.console.controller.session.game.cards
    assert not first and len(second) == 25
    robot = launch()
    robot.tap("New game", "1983 Baltimore Orioles")
    assert robot.buttons.index("1927 New York Yankees") < robot.buttons.index("Harbor Herons")
    robot.tap("Back", "Play ball")
    assert [team.id for team in teams(robot)] == ["1983-BAL:printed", "1927-NYA"]


def test_an_edited_lineup_is_remembered_until_the_usual_one_is_asked_for(launch):
    robot = launch()
    robot.tap("New game")
    pick(robot, "Summit Foxes", "1927 nya", "1927 New York Yankees")
    robot.tap("Yankees lineup")
    assert "Babe Ruth\nRF\nL\n.356\n.486\n60" in robot.says and "22-7, 2.63 ERA" in robot.says
    robot.tap("More")
    assert "Usual lineup" not in robot.buttons
    robot.tap("Back", "Replace", "Herb Pennock", "Back", "Designated hitter")
    assert "Pennock pitches" in robot.says
    robot = launch()
    robot.tap("New game", "Summit Foxes", "1927 New York Yankees", "Baseball Classics", "Statis*")
    assert "Pennock pitches" in robot.says
    robot.tap("Yankees lineup", "More", "Usual lineup")
    robot = launch()
    robot.tap("New game", "Summit Foxes", "1927 New York Yankees")
    assert "Hoyt pitches" in robot.says


def test_text_entry_keeps_the_text_when_it_is_refused(robot):
    from pressbox.ui.dialogs.keyboard import TextEntry

    names = []

    def done(name):
        if name == "Mud":
            raise PressboxError("That name is taken.")
        names.append(name)

    robot.console.perform(lambda: robot.console.show(TextEntry(robot.console, "Name", "", done)))
    type_in(robot, "mud")
    robot.tap("Done")
    assert "That name is taken." in robot.says
    robot.tap("Back", "Space", "key h", "Shift", "key x", "Symbols", "key é", "key -", "Delete")
    robot.window.dispatch("on_key_down", ord("u"), 0, "u", [])
    robot.tap("Done")
    assert names == ["Mud HXéu"] and "New game" in robot.buttons
