"""The Showdown Manager, pages 55 and 56."""

import pytest

from tests.rules.baseball_classics.table_for_tests import BAT, EVENT, PITCH, Classics

SWING, STEAL, HIT_AND_RUN, SUICIDE, CONTACT = "Swing", "Steal", "Hit and run", "Suicide", "Contact"
BUNT, NONE, PICKOFF, IN = "Sacrifice or", "No play", "Pickoff", "Infield in"
PITCHOUTS = ("First", "Second", "Third")
POPOUT, DOUBLE_PLAY, MISS = "4 3 3", "6 3 4", "1 2 3"  # for a yellow bunter, and a pickoff throw


def showdown(bases="--3", outs=0, pitchouts=0, rules=""):
    game = Classics(bases, outs, f"showdown {rules}").rate(0, bunt="yellow")
    for base in game.state.occupied:
        game.rate(base, steal="green")
    for pitchout in PITCHOUTS[:pitchouts]:
        game.play(SWING, pitchout)
    return game


def test_showdown_example_1_a_steal_and_then_the_at_bat():
    game = showdown("1--").bats("Single")
    game.play(SWING, PICKOFF, MISS)
    assert game.play(STEAL, NONE, "2 4 2").result == "stolen_base"
    assert game.play(BAT).result == "single"
    assert game.ask().secret


def test_showdown_example_2_two_pitchouts_make_a_starred_groundout_a_walk():
    outcome = showdown("1--", 1, pitchouts=2).pitches("Groundout*").play(HIT_AND_RUN, NONE, PITCH)
    assert (outcome.result, outcome.tally) == ("walk", (0, 1, "12-"))


def test_showdown_example_3_a_suicide_squeeze_with_the_infield_in():
    game = showdown("--3", 1)
    assert game.ask(SUICIDE, IN, POPOUT).tally == (0, 3, "---")
    assert game.ask(SUICIDE, IN, DOUBLE_PLAY).tally == (0, 2, "--3")


def test_the_no_play_row():
    game = showdown().bats("Groundout")
    assert game.ask(SWING, NONE, BAT).tally == (0, 1, "--3")
    assert game.ask(STEAL, NONE, "2 4 2").tally == (1, 0, "---")
    assert game.ask(HIT_AND_RUN, NONE, BAT).tally == (1, 1, "---")
    assert game.ask(BUNT, NONE, "Sacrifice", "2 3 2").tally == (1, 1, "---")
    assert game.ask(SUICIDE, NONE, "2 4 2").tally == (1, 1, "---")
    assert game.ask(CONTACT, NONE, BAT).tally == (1, 1, "---")


@pytest.mark.parametrize("bases", ["1-3", "-23", "123"])
def test_on_a_contact_play_the_run_scores_wherever_the_defence_throws(bases):
    assert {runs for runs, _, _ in showdown(bases).bats("Groundout").endings(CONTACT, NONE, BAT)} == {1}


@pytest.mark.parametrize("call", [SWING, HIT_AND_RUN, CONTACT])
@pytest.mark.parametrize(
    ("before", "walks"), [(0, []), (1, ["Groundout*"]), (2, ["Groundout*", "Double Play"])]
)
def test_a_pitchout_to_a_swing_is_no_play_and_may_cost_a_walk(call, before, walks):
    game = showdown(pitchouts=before)
    assert game.play(call, PITCHOUTS[before]).result == "no_play"
    results = ("Groundout*", "Double Play", "Groundout")
    assert [one for one in results if game.bats(one).ask(SWING, NONE, BAT).result == "walk"] == walks


@pytest.mark.parametrize(
    ("before", "defence", "walks"), [(0, "First", 0), (1, "Second", 1), (2, "Third", 2), (0, PICKOFF, 1)]
)
def test_a_steal_into_a_pitchout_or_a_pickoff_is_a_rating_lower(before, defence, walks):
    game = showdown("1--", pitchouts=before)
    assert game.play(STEAL, defence, "2 4 2").result == "caught_stealing"
    assert [game.bats(one).ask(BAT).result for one in ("Groundout*", "Double Play")].count("walk") == walks


def test_bunts_against_the_first_pitchout():
    assert showdown().play(BUNT, "First").result == "no_play"
    assert showdown().play(SUICIDE, "First", "2 4 2").result == "stolen_base"


@pytest.mark.parametrize(
    ("before", "lines", "roll", "softened"),
    [
        (1, (BUNT, "Second", "Safety"), DOUBLE_PLAY, True),
        (1, (BUNT, "Second", "Safety"), POPOUT, False),
        (1, (SUICIDE, "Second"), DOUBLE_PLAY, False),
        (1, (SUICIDE, "Second"), POPOUT, True),
        *(
            (2, lines, roll, True)
            for lines in ((BUNT, "Third", "Safety"), (SUICIDE, "Third"))
            for roll in (POPOUT, DOUBLE_PLAY)
        ),
    ],
)
def test_later_pitchouts_turn_a_popped_bunt_into_a_groundout(before, lines, roll, softened):
    outcome = showdown(pitchouts=before).play(*lines, roll)
    assert (outcome.plays[0].ball == "ground") is softened
    assert outcome.tally == (0, 1, "--3") or not softened


@pytest.mark.parametrize("call", [SWING, HIT_AND_RUN, BUNT, SUICIDE, CONTACT])
def test_the_second_pickoff_try_makes_a_starred_groundout_a_walk(call):
    game = showdown().bats("Groundout*")
    assert game.ask(call, PICKOFF, "2 2 2").result == "pickoff"
    for result in ("out", "walk"):
        game.play(call, PICKOFF, MISS)
        assert game.ask(SWING, NONE, BAT).result == result


@pytest.mark.parametrize("call", [SWING, HIT_AND_RUN, CONTACT])
def test_the_infield_in_row_for_swings(call):
    game = showdown().bats("Groundout").pitches("Groundout*")
    assert game.ask(call, IN, BAT).tally == (0, 1, "1--")
    assert game.ask(call, IN, PITCH).result == "single"


def test_the_infield_in_row_for_a_steal_and_a_sacrifice():
    game = showdown("1--")
    assert game.ask(STEAL, IN, "2 4 2").result == "stolen_base"
    assert game.ask(BUNT, IN, POPOUT).tally == (0, 2, "---")
    assert game.ask(BUNT, IN, DOUBLE_PLAY).tally == (0, 1, "1--")


def test_only_legal_calls_are_offered_each_under_its_own_die_face():
    game = showdown("1--", 2, pitchouts=1)
    assert (game.ask().faces, game.ask(SWING).faces) == ((1, 2, 3), (1, 3, 5, 6))
    assert showdown("---").ask().text == "Okafor against Winslow"


def test_the_defence_is_asked_the_same_whatever_the_offence_chose():
    game = showdown("123")
    (question,) = {game.ask(option) for option in game.ask().options}
    assert question.secret


def test_the_simulator_follows_a_showdown_but_calls_no_pitchout_of_its_own():
    game = showdown("1--", rules="play-action")
    assert game.simulator_says("balk").ask(STEAL, NONE, EVENT).result == "balk"
    assert game.simulator_says("pitchout").ask(STEAL, NONE, EVENT, "2 4 2").result == "stolen_base"
