"""The result pad, and the keys for printed cards."""

import pytest

from benchmarks.keeping_score import keep_score, nine_inning_games
from benchmarks.taps import SureCamera
from pressbox.devices.events import Sighting, Thrown
from pressbox.play.card_keys import keys_of, pages_of, vocabularies
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.scoring import box_score, notation
from pressbox_rules.games import find_ruleset
from tests.app.table import say
from tests.ui.scoring_tour import start
from tests.ui.test_layout import faults


def signs(session):
    moments = session.store.load(session.game.id).moments()
    return [notation(one.before, one.fact) for one in moments if isinstance(one.fact, Play)]


@pytest.mark.parametrize("size", [(800, 480), (480, 320)], ids=str)
def test_an_inning_with_fielders_and_runners(launch, size):
    robot = launch(size)
    session, found = start(robot), set()
    taps = ("single", "stolen-base", "single", "runner 3", "More plays", "balk", "ground-out", "fielder 6")
    for name in (*taps, "Fix last play", "2 to 2", "error", "fielder 5", "double-play", "fielder 4"):
        robot.tap(name)
        found.update(faults(robot))
    assert signs(session) == ["1B", "SB", "1B", "BK", "6-3", "E5", "4-6-3"]
    assert session.state.bottom and session.state.score == (1, 0) and not found
    robot.tap("Undo")
    assert (session.state.bases, session.state.outs) == ("12-", 1)


def test_the_pad_is_remembered_in_a_game_with_dice(launch):
    robot = launch()
    start(robot, "strat-o-matic")
    robot.tap("Result", "home-run")
    robot = launch()
    session = start(robot, "baseball-classics")
    robot.tap("walk")
    assert signs(session) == ["BB"]


def test_any_other_game_only_shows_the_dice(launch):
    camera = SureCamera()
    robot = launch(devices=camera)
    session = start(robot)
    camera.switch_on()
    dice = (Sighting("d20", 17), Sighting("d20", 19, sure=False))
    robot.console.perform(lambda: robot.console.act(Thrown("camera", None, dice)))
    assert {"17", "?"} <= set(robot.canvas.texts) and "19" not in robot.canvas.texts
    assert not session.game.steps
    robot.tap("triple")
    assert "17" not in robot.canvas.texts


def test_a_printed_cards_fielder_is_an_optional_tap_that_is_learned(robot):
    session = start(robot, "championship-baseball", printed=True)
    robot.console.perform(lambda: say(session, "1 5"))
    robot.tap("OUT; GB", "fielder 6")
    assert signs(session) == ["6-3"] and session.game.cards[0]["b1"].cells["key 1-5"] == "OUT; GB SS"
    robot.tap("Undo")
    assert not signs(session) and "OUT; GB" in robot.buttons


def test_a_fielder_that_the_rules_need_is_asked_for(robot):
    session = start(robot, "strat-o-matic", printed=True)
    robot.console.perform(lambda: say(session, "4 3 4"))
    robot.tap("GROUNDBALL X")
    assert robot.says.count("'s card") == 1  # the question does not repeat the headline
    assert not set(faults(robot)) and len(session.game.steps) == 1
    robot.tap("fielder 5")
    assert session.game.steps[1].answer.text == "GROUNDBALL (3b) X"


@pytest.mark.parametrize(
    ("game", "cells"),
    [("strat-o-matic", ("column 1 2", "column 4 2")), ("statis-pro", ("bat 11", "pitch 11"))],
)
def test_a_result_has_one_place_on_a_batters_card_and_a_pitchers(game, cells):
    ruleset = find_ruleset(game)
    forms = [ruleset.cell_forms[cell] for cell in cells]
    batters, pitchers = ([key.label for key in pages_of(one, vocabularies(ruleset))[0]] for one in forms)
    assert all(batters.index(label) == pitchers.index(label) for label in {*batters} & {*pitchers})
    for form, page in zip(forms, (batters, pitchers), strict=True):
        assert all(keys_of(form)[word.text].label in page for word in form.common)


def test_strats_keys_keep_their_places_on_a_split_and_leave_no_gap():
    ruleset = find_ruleset("strat-o-matic")
    forms = [ruleset.cell_forms[cell] for cell in ("column 1 2", "column 4 2", "column 1 2 on 7")]
    pages = [pages_of(form, vocabularies(ruleset))[0] for form in forms]
    assert all(key.word or key.by_fielder for page in pages for key in page)
    batters, _, splits = ([key.label for key in page] for page in pages)
    assert batters[1:] == splits[1:] and {"DOUBLE", "TRIPLE", "flyball A"} <= set(batters)
    assert batters[10:13] == ["groundball A", "groundball B", "groundball C"]


@pytest.mark.parametrize("size", [(800, 480), (480, 320)], ids=str)
def test_one_tap_holds_a_runner_or_throws_him_out(launch, size):
    robot = launch(size)
    session = start(robot)
    robot.tap("triple", "walk", "ground-out")
    assert session.state.score == (1, 0) and "All move up" in robot.says and not set(faults(robot))
    robot.tap("Runner holds")
    assert (session.state.score, session.state.bases) == ((0, 0), "-23")
    assert "Runner holds" not in robot.buttons
    robot.tap("stolen-base", "Caught stealing")
    assert signs(session)[-1].startswith("CS") and session.state.outs == 2


def test_a_runner_caught_on_a_double_steal_leaves_the_other_his_base(robot):
    session = start(robot)
    robot.tap("walk", "walk", "stolen-base", "runner 1", "Caught stealing")
    assert (session.state.bases, session.state.outs) == ("-2-", 1)
    assert "Caught stealing" not in robot.buttons
    lines = box_score(session.game.setup, session.game.facts).teams[0].batting
    assert [(line.stolen_bases, line.caught_stealing) for line in lines[:2]] == [(0, 1), (0, 0)]


def test_one_tap_has_the_lead_runner_out_on_a_fielders_choice(robot):
    session = start(robot)
    robot.tap("triple", "fielders-choice", "Runner is out", "fielder 6")
    assert (session.state.bases, session.state.outs, session.state.score) == ("1--", 1, (0, 0))
    assert signs(session)[-1] == "FC 6-2"


def test_all_are_not_said_to_move_up_when_one_held(robot):
    session = start(robot)
    robot.tap("walk", "double", "ground-out", "Fix last play", "2 to 2")
    assert session.state.bases == "-2-" and "ll move up" not in robot.says


def test_a_real_game_is_kept_to_the_right_lines(shared):
    (game,) = nine_inning_games(shared / "baseball" / "retrosheet" / "2017" / "2017WS.EVE", 1)
    kept = keep_score(game)
    assert kept.faults == [] and kept.taps <= 1.6 * kept.batters
