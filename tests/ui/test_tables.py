"""Tables of players, the scorecard, paging, and what a game with no cards leaves out."""

import pytest

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games import find_ruleset, ruleset_ids
from tests.ui.test_layout import faults

SMALL = (480, 320)


def test_a_pinch_hitter_and_a_reliever_take_three_taps_each(playing):
    for names in (("Lineup", "Pinch hit", "Ben Rourke"), ("Lineup", "Bullpen", "Sid Varga")):
        for name in names:
            assert name in playing.buttons  # with no page to turn
            playing.tap(name)
    state = playing.console.controller.session.state
    assert (state.batter.name, state.pitcher.name) == ("Ben Rourke", "Sid Varga")


def test_only_the_batter_can_be_pinch_hit_for(playing):
    playing.tap("Lineup", "5.*")
    assert "Pinch hit" not in playing.buttons
    playing.tap("Card")
    assert "Hal Whitlock" in playing.says


@pytest.mark.parametrize("size", [(800, 480), SMALL], ids=str)
@pytest.mark.parametrize("game", ruleset_ids())
def test_a_lineup_shows_the_games_own_ratings(launch, game, size):
    robot, ruleset = launch(size), find_ruleset(game)
    robot.console.change_settings(ruleset=game)
    robot.tap("New game")
    club = robot.console.screens[-1].clubs[0]
    robot.tap(f"{club.team.nickname} lineup", "1.*")
    spot = club.team.lineup.order[0]
    ratings = ruleset.insight.batter(club.team.player(spot.player), club.cards[spot.player], spot.position)
    assert "\n".join(one.text for one in ratings if one.text) in robot.says
    assert {one.heading for one in ratings if one.text} <= set(robot.canvas.texts)
    assert ratings and not list(faults(robot))
    robot.tap("Pitching*", "Replace")
    assert not list(faults(robot))


@pytest.mark.parametrize("size", [(800, 480), SMALL], ids=str)
def test_the_scorecard_has_all_nine_batters_and_their_steals(launch, size):
    robot = launch(size)
    robot.tap("New game", "Play ball")
    session = robot.console.controller.session
    session.enter([plays.hit(session.state, 1)])
    for base in (1, 2):
        session.enter([running.steal([base])])
    robot.tap("Menu", "Scorecard")
    assert {"1 Okafor", "9 Ferris", "1B", "2 SB"} <= set(robot.canvas.texts)
    assert not list(faults(robot))
    robot.tap("slot 1 column 1", "See the play")
    assert "score it another way" in robot.says


def test_rules_say_what_they_do_and_which_page_this_is(robot):
    robot.tap("New game", "Rules")
    assert "Page 1 of 3" in robot.canvas.texts
    said = set(robot.canvas.texts)
    while "Next" in robot.buttons:
        robot.tap("Next")
        said.update(robot.canvas.texts)
    assert "Page 3 of 3" in robot.canvas.texts
    assert {rule.does for rule in find_ruleset("baseball-classics").options} <= said


@pytest.mark.parametrize("screen", ["Box score", "Scorecard"])
def test_a_notice_leaves_the_score_along_the_top_in_view(playing, screen):
    playing.tap("Menu", screen)
    room = playing.canvas.wipe(adapts=True)
    assert playing.console.screens[-1].notice_box(room).y > room.centre[1]


def test_any_other_game_offers_no_cards_charts_or_rules(robot):
    lacking = {"Rules", "Card", "Charts", "Fix a card", "Roll for me", "Quick-play", "Print", "His card"}
    lacking |= {"Pressbox's cards", "My printed cards", "The rest of the game", "Computer's pick"}
    journeys = (
        ("New game", "Baseball Classics", "Any other game", "Granite Bay*", "By season", "2023", "Reds"),
        ("Reds lineup", "Back", "Play ball", "Lineup", "Back", "Menu", "Computer", "Back"),
        ("Menu", "Leave the game", "Leagues", "New league", "Start", "Play next", "Back", "Back", "Back"),
        ("Teams and cards", "New team", "A blank roster", "key a", "Done", "Add a player", "Pitcher"),
        ("key b", "Done", "Back", "More"),
    )
    for journey in journeys:
        for name in journey:
            robot.tap(name)
            assert name in ("New game", "Baseball Classics") or not lacking & set(robot.buttons), name
    assert robot.console.screens[-2].binder.club.team.player("b").positions == (Position.PITCHER,)
