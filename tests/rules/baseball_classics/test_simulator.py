"""The Play Action Simulator, pages 39 to 45."""

import pytest

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Event
from tests.rules.baseball_classics.table_for_tests import BAT, EVENT, PITCH, PRINTED, QUIET, Classics


def simulating(event, bases="---", rules="", **more):
    return Classics(bases, 0, f"play-action {rules}", **more).simulator_says(event)


def test_simulator_example_1_no_runners_batter_swings_away():
    outcome = Classics(rules="play-action").bats("Single").play("1 3 3 3", BAT)
    assert (outcome.result, outcome.why[0]) == (
        "single",
        "Play action, binary 1, bases empty, row 9: swing away (rulebook)",
    )


def test_simulator_example_2_wild_pitch():
    game = Classics("1--", 0, "play-action").bats("Walk")
    assert game.catcher("green").ask("0 6 6 5", BAT).result == "walk"
    outcome = game.catcher("yellow").play("0 6 6 5")
    assert (outcome.result, outcome.tally) == ("wild_pitch", (0, 0, "-2-"))
    assert game.play("1 5 2 4", BAT).result == "walk"


def test_simulator_example_3_pickoff_attempt_and_a_pitchout():
    game = Classics("1-3", 1, "play-action holding-runners stealing team-fielding")
    game.rate(1, steal="green").rate(3, steal="red").bats("Walk")
    assert game.play("hold", "Ferris", "1 5 5 5", "2 4 6", "4 4 3").tally == (0, 1, "1-3")
    assert game.ask("hold", "Ferris", "steal", QUIET, "2 4 2").result == "stolen_base"
    outcome = game.play("hold", "Ferris", "steal", "1 6 2 5", "2 4 2")
    assert (outcome.result, outcome.tally) == ("caught_stealing", (0, 2, "--3"))
    assert game.play("0 4 3 3", BAT).result == "walk"


@pytest.mark.parametrize(
    ("event", "result", "tally"),
    [
        ("balk", "balk", (1, 0, "-2-")),
        ("passed ball", "passed_ball", (1, 0, "-2-")),
        ("interference", "interference", (0, 0, "123")),
        ("hit batter", "hit_by_pitch", (0, 0, "123")),
        ("pitchout", "no_play", (0, 0, "1-3")),
    ],
)
def test_events_take_the_place_of_the_pitch(event, result, tally):
    outcome = simulating(event, "1-3", "bunting").catcher("green").play("bunt", "Safety", EVENT)
    assert (outcome.result, outcome.tally) == (result, tally)


@pytest.mark.parametrize("event", ["balk", "wild pitch", "pickoff", "pitchout", "rain", "injury"])
def test_an_event_that_cannot_happen_is_a_swing(event):
    assert simulating(event).bats("Walk").play(EVENT, BAT).result == "walk"


def test_a_dropped_strike_matters_only_on_a_strikeout():
    game = simulating("dropped strike", "1-3").bats("Strikeout").pitches("Popout")
    outcome = game.ask(EVENT, BAT)
    assert (outcome.result, outcome.tally) == ("strikeout", (1, 0, "12-"))
    assert game.ask(EVENT, PITCH).tally == (0, 1, "1-3")


def test_a_pickoff_needs_a_held_runner_and_three_alike():
    game = simulating("pickoff", "1--", "holding-runners").bats("Walk")
    assert game.ask(EVENT, BAT).result == "walk"
    assert game.ask("hold", EVENT, "5 5 5").result == "pickoff"
    assert game.ask("hold", EVENT, "5 5 4").result == "no_play"


def test_a_wild_pickoff_throw_moves_everyone_up():
    game = simulating("pickoff", "1-3", "team-fielding")
    assert game.play(EVENT, "5 5 5", "3 1 1", "1 1 1", "1 3 3").tally == (1, 0, "-2-")


def test_a_pitchout_gets_a_blue_runner_with_no_roll_and_turns_a_suicide_squeeze_into_a_steal():
    assert simulating("pitchout", "1--", "stealing").rate(1, steal="blue").play("steal", EVENT).tally[1] == 1
    game = simulating("pitchout", "--3", "bunting").rate(3, steal="green")
    assert game.play("bunt", "Suicide", EVENT, "2 4 2").result == "caught_stealing"


def test_a_second_argument_by_the_same_man_is_an_ejection():
    game = simulating("argument").bats("Walk").pitches("Single")
    for roll in (BAT, PITCH):
        assert game.play(EVENT, roll).plays[0].note.startswith("Argument")
    game.play(EVENT, BAT)
    assert game.ask().text == "Winslow is ejected. Who comes in?"


@pytest.mark.parametrize(
    ("result", "hurt"),
    [("Strikeout", "Winslow"), ("Walk", "Winslow"), ("Lineout", "Winslow"), ("Double", "Okafor")],
)
def test_the_cards_say_who_is_injured(result, hurt):
    game = simulating("injury", rules="injuries").bats(result)
    assert "stays in" in game.ask(EVENT, BAT, "4 3 3").plays[0].note
    game.play(EVENT, BAT, "1 1 3")
    assert game.ask().text == f"{hurt} is injured. Who comes in?"
    assert "3 games" in game.state.marks.values()


def test_hitting_a_batter_after_a_home_run_warns_the_benches_and_the_next_is_an_ejection():
    game = simulating("hit batter")
    game.add(plays.hit(game.state, 4)).play(EVENT)
    assert (game.notes, game.calls) == ("Benches warned", ["walk"])
    game.play(EVENT)
    assert game.ask().text == "Winslow is ejected. Who comes in?"


@pytest.mark.parametrize(("halves", "warned"), [(0, False), (1, True), (2, False), (3, True), (5, False)])
def test_hitting_a_batter_in_answer_warns_the_benches(halves, warned):
    game = simulating("hit batter")
    game.add(plays.free_pass(game.state, Event.HIT_BY_PITCH)).skip_halves(halves)
    assert ("warns" in game.play(EVENT).plays[0].note) is warned


def test_the_weather_is_rolled_once_and_never_in_a_dome():
    game = Classics(rules="play-action", sky=None)
    assert game.play("0 6 6 4").plays[0].note.startswith("Clear skies")
    assert game.calls == Classics(rules="play-action", sky=None, park="dome").calls == ["walk"]


def test_three_rain_delays_end_the_game_and_the_second_takes_out_both_pitchers():
    game = simulating("rain", sky=None)
    game.play("1 6 6 4")
    assert game.notes == "Dark skies"
    game.play(EVENT)
    game.play("1 6 6 4")
    game.play("Art Gilroy")
    assert game.skip_halves(1).ask().text == "Castell has stiffened up. Who comes in?"
    game.play("Ned Sorley")
    assert game.play(EVENT).after.over


def test_a_printed_steal_rating_is_not_asked_for_when_every_column_agrees():
    game = Classics("1-3", 0, "play-action", clubs=PRINTED)
    assert game.ask(QUIET).text == "Batter 1 against Starter"
    assert game.ask("1 5 5 5").text.endswith("Steal rating?")
