"""Every screen fits, at every size."""

import random
from itertools import combinations

import pytest

from pressbox_rules.games import find_ruleset, ruleset_ids
from tests.ui.tour import answer_by_tap, tour

SIZES = [(800, 480), (480, 320), (1024, 600), (1280, 720)]


def only_selects(robot, target):
    console, screen = robot.console, robot.console.screens[-1]
    before, was = list(console.screens), screen.selected
    screen.selected = None
    others = {name: value for name, value in vars(screen).items() if name != "selected"}
    robot.tap_at(*target.center)
    chosen = vars(screen).pop("selected")
    harmless = chosen is not None and console.screens == before and vars(screen) == others
    console.perform(lambda: setattr(screen, "selected", was))
    return harmless


def faults(robot):
    """A target may be as low as 30 where a tap only selects. One of each height is tapped, to be sure."""
    canvas = robot.canvas
    yield from (f"cut short: {text}" for text in canvas.cut)
    usual, lowest = 48 * canvas.unit - 0.01, 30 * canvas.unit - 0.01
    low = {round(target.height): target for target in robot.targets if target.height < usual}
    for target in robot.targets:
        if target.width < usual or target.height < lowest:
            yield f"too small: {target.name} {target.size}"
        if target.x < 0 or target.y < 0 or target.right > canvas.width or target.top > canvas.height:
            yield f"off the screen: {target.name}"
    for one, other in combinations(robot.targets, 2):
        if one.collide_widget(other):
            yield f"overlap: {one.name} and {other.name}"
    yield from (f"too low: {one.name} {one.size}" for one in low.values() if not only_selects(robot, one))


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_screen_fits(size):
    found = {name: list(faults(robot)) for name, robot in tour(size)}
    assert len(found) > 45
    assert {name: its for name, its in found.items() if its} == {}


@pytest.mark.parametrize(("size", "printed"), [((800, 480), False), ((480, 320), True)], ids=str)
@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_a_whole_game_of_each_ruleset_by_taps(launch, ruleset, size, printed):
    robot, chance, found = launch(size), random.Random(7), set()
    robot.tap(
        "New game",
        *["Innings"] * robot.canvas.is_small,
        "5",
        "Baseball Classics",
        find_ruleset(ruleset).name,
        "Rules",
    )
    robot.tap("Advanced" if "Advanced" in robot.buttons else "Basic", *["My printed charts"] * printed)
    found.update(faults(robot))
    robot.tap("Back")
    if printed:
        robot.tap(robot.console.screens[-1].clubs[0].team.name, "My printed cards", "Batting", "Pitchers bat")
    robot.tap("Play ball")
    session = robot.console.controller.session
    while session.question:
        for _ in answer_by_tap(robot, chance, calls=0.1):
            found.update(faults(robot))
    assert "Final" in robot.says and session.state.plays >= 20
    assert found == set()
