"""Putting a roll together from what devices see."""

import random

import pytest

from pressbox.devices.events import Sighting, Thrown
from pressbox.devices.hub import Devices
from pressbox.play import dice_colours
from pressbox.play.actions import Command
from pressbox.play.controller import Controller
from pressbox.play.dice_fairness import BIAS, fairness
from pressbox.play.roller import THROWN_AGAIN, Roller
from pressbox.storage.settings import Colour, Settings
from pressbox_hardware.speech import Speaker
from pressbox_rules.baseball import plays
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Called, Die, faces_of
from tests.app.table import made_up_game, printed_game, reopened, rolling_game

LABS = {"white": (92, 0, 2), "green": (55, -50, 40), "blue": (40, 15, -55), "red": (45, 62, 45)}
ODD, PAIR, TENS, ONES = Die("d6", "odd"), Die("d6", "pair"), Die("d8", "tens"), Die("d8", "ones")


def die(words, **more):
    colour, kind, value = words.split()
    return Sighting(kind, int(value), colour=Colour(colour, LABS[colour]), **more)


def throw(roller, *dice):
    return roller.take(
        Thrown(
            "camera", roller.wanted.ticket, tuple(die(one) if isinstance(one, str) else one for one in dice)
        )
    )


def taken(roller):
    return roller.session.game.steps[-1].answer.faces


def rolling(store, *parts, **more):
    return Roller(rolling_game(store, *parts), **more)


@pytest.fixture
def roller(store):
    return Roller(printed_game(store))


def test_the_odd_die_is_found_by_its_colour(roller):
    throw(roller, "blue d6 2", "white binary 0", "green d6 5", "blue d6 6")
    assert taken(roller) == (0, 5, 2, 6)
    assert roller.session.game.steps[-1].source == "camera"


def test_a_numeral_1_among_pips_is_the_binary_die(roller):
    throw(roller, "blue d6 1", die("white d6 1", numerals=True), "green d6 5", "blue d6 6")
    assert taken(roller) == (1, 5, 1, 6)


def test_of_three_alike_the_topmost_is_the_odd_one(store):
    roller = rolling(store, (ODD,), (PAIR, PAIR))
    throw(roller, "red d6 4", "red d6 1", "red d6 2")
    assert taken(roller) == (4, 1, 2)


def test_the_white_die_is_known_by_its_name(store):
    roller = rolling(store, (Die("d6", "white"),), (PAIR, PAIR))
    throw(roller, "red d6 4", "blue d6 1", "white d6 2")
    assert taken(roller) == (2, 4, 1)


def test_tens_and_ones_are_asked_about_once(store):
    remembered = []
    roller = rolling(store, (TENS,), (ONES,), remember=remembered.append)
    throw(roller, "red d8 3", "blue d8 7")
    assert (roller.which_die.name, roller.session.state.plays) == ("tens d8", 0)
    roller.tell(1)
    assert taken(roller) == (7, 3)
    another_day = rolling(store, (TENS,), (ONES,), known=remembered[-1])
    throw(another_day, "red d8 1", "blue d8 2")
    assert taken(another_day) == (2, 1)


def test_colours_are_not_asked_about_where_only_the_total_matters(roller):
    throw(roller, "white binary 1", "red d6 4", "green d6 1", "blue d6 2")
    assert sorted(taken(roller)[1:]) == [1, 2, 4]


def test_a_d6_stands_in_for_the_binary_die(roller):
    throw(roller, "blue d6 2", "red d6 5", "green d6 3", "blue d6 6")
    assert roller.which_die.name == dice_colours.STAND_IN
    roller.tell(1)
    assert taken(roller) == (1, 3, 2, 6)
    roller.undo()
    throw(roller, "red d6 4", "blue d6 1", "green d6 3", "blue d6 6")
    assert taken(roller) == (0, 3, 1, 6)


def test_only_the_unsure_die_is_asked_about_and_the_tap_teaches_it(roller):
    taught = []
    unsure = die("green d6 2", sure=False, learn=lambda *lesson: taught.append(lesson))
    throw(roller, "white binary 1", unsure, "blue d6 4", "blue d6 4")
    assert (roller.faces, roller.wanted.missing) == ([1, None, 4, 4], ("d6",))
    assert Roller(reopened(roller.session)).faces == [1, None, 4, 4]
    with pytest.raises(RulesError, match="have been thrown"):
        roller.roll_for_me()
    roller.give({1: 3})
    assert (taken(roller), taught) == ((1, 3, 4, 4), [("d6", 3)])
    roller.correct(0, 1, 5)
    assert (taken(roller), taught[-1]) == ((1, 5, 4, 4), ("d6", 5))
    assert roller.session.store.faces()["green d6"] == {5: 1}


def test_a_cocked_die_is_thrown_again_alone(roller):
    throw(roller, "white binary 1", "green d6 2", die("blue d6 4", sure=False, cocked=True), "blue d6 5")
    throw(roller, "blue d6 1")
    assert taken(roller) == (1, 2, 1, 5)


def test_throwing_everything_again_mixes_in_nothing_old(roller):
    throw(roller, "green d6 2", "blue d6 4", "blue d6 5")
    assert throw(roller, "white binary 0", "green d6 6", "blue d6 1") == THROWN_AGAIN
    assert roller.faces == [0, 6, 1, None]


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ([die("red d6 1")] * 5, "found 5 d6, but this roll takes 1 binary, 3 d6"),
        ([], "found no dice"),
        ([Sighting(None, value) for value in (1, 3, 2)], "found 3 numbers"),
        ([Sighting(None, value) for value in (1, 7, 2, 2)], "not 7"),
        ([die("white binary 1"), die("red d6 9")], "not 9"),
    ],
)
def test_a_throw_that_does_not_fit_takes_nothing(roller, dice, cause):
    with pytest.raises(RulesError, match=cause):
        throw(roller, *dice)
    assert roller.faces == [None] * 4


def test_a_throw_for_an_earlier_question_is_dropped(store):
    roller = rolling(store, (Die("d6"),))
    ticket = roller.wanted.ticket
    roller.give({0: 3})
    with pytest.raises(RulesError, match="earlier question"):
        roller.take(Thrown("tower", ticket, (Sighting(None, 4),)))
    assert roller.session.state.plays == 1


def split_on_a_six(state, table):
    if table.roll("Roll", (Die("d6"),)) == (6,):
        table.roll("Split", (Die("d20"),))
    return [plays.free_pass(state)]


def test_a_d20_thrown_with_the_rest_serves_that_play_only(store):
    roller = Roller(made_up_game(store, split_on_a_six, other_dice=(Die("d20"),)))
    throw(roller, "red d6 6", "blue d20 17")
    assert (taken(roller), roller.session.state.plays) == ((17,), 1)
    throw(roller, "red d6 1", "blue d20 4")
    throw(roller, "red d6 6")
    assert roller.wanted.missing == ("d20",)


def test_a_d20_that_goes_unused_is_named_once(store):
    session = made_up_game(store, split_on_a_six, other_dice=(Die("d20"),))
    game = Controller(session, Devices(), Settings(), Speaker())

    def notice(*dice):
        game.act(Thrown("camera", game.roller.ticket, dice))
        return game.follow().unused_dice

    unsure = die("red d6 6", sure=False)
    assert notice(die("red d6 6"), die("blue d20 17")) == ""
    assert notice(die("red d6 1"), die("blue d20 4")) == "The 4 on the d20 was not used."
    assert notice(unsure, die("blue d20 5")) == ""
    assert notice(unsure, die("blue d20 9")) == "The 5 on the d20 was not used."
    game.act(Command.UNDO)
    assert game.follow().unused_dice == "The 9 on the d20 was not used."
    assert notice(die("red d6 6")) == ""
    assert game.roller.wanted.missing == ("d20",)


def test_a_d20_is_kept_when_the_app_rolls_a_missing_die(store):
    def always_split(state, table):
        table.roll("Roll", (Die("d6"), Die("d6")))
        table.roll("Split", (Die("d20"),))
        return [plays.free_pass(state)]

    roller = Roller(made_up_game(store, always_split, other_dice=(Die("d20"),)))
    throw(roller, "red d6 6", "blue d20 17")
    roller.roll_for_me()
    assert taken(roller) == (17,)


def test_a_secret_choice_can_be_made_by_showing_a_die(store):
    def showdown(state, table):
        call = table.choose_secretly(Side.AWAY, "Your call", ("Swing", "Take"), faces=(1, 4))
        return [plays.free_pass(state) if call else plays.strikeout()]

    roller = Roller(made_up_game(store, showdown))
    with pytest.raises(RulesError, match="no call"):
        throw(roller, "green d6 2")
    throw(roller, "green d6 4")
    assert roller.session.state.bases == "1--"


def test_the_apps_own_rolls_are_not_counted_as_real_dice(roller):
    roller.give({0: 1})
    roller.roll_for_me()
    assert (taken(roller)[0], roller.session.store.faces()) == (1, {})


@pytest.mark.parametrize("kind", ["binary", "d3", "d6", "d8", "d10", "d20"])
def test_the_fairness_test_needs_the_throws_that_it_says(kind):
    chance, faces, throws = random.Random(kind), faces_of(kind), fairness(kind, {}).needed

    def alarms(favour):
        weights = [favour] + [(len(faces) - favour) / (len(faces) - 1)] * (len(faces) - 1)
        trials = (chance.choices(faces, weights, k=throws) for _ in range(300))
        return (
            sum(
                "loaded" in fairness(kind, {face: one.count(face) for face in faces}).verdict
                for one in trials
            )
            / 300
        )

    assert alarms(1) < 0.03
    assert 0.7 < alarms(1 + BIAS) < 0.9


def test_an_unreadable_fourth_cube_is_asked_about_as_the_binary_die(roller):
    throw(roller, die("white d6 5", sure=False), "green d6 2", "blue d6 4", "blue d6 5")
    assert (roller.faces, roller.seen[0].colour.name, roller.which_die) == ([None, 2, 4, 5], "white", None)


def test_clutter_is_not_a_die_too_many_but_a_faint_die_is_still_asked_about(roller):
    corner, worn = (die("white d6 1", sure=False, confidence=sureness) for sureness in (0.05, 0.1))
    throw(roller, corner, "green d6 2", worn, "blue d6 5", "white binary 0")
    assert (roller.faces.count(None), roller.seen[roller.missing[0]]) == (1, worn)


def test_a_real_binary_die_wins_over_a_remembered_stand_in(store):
    roller = Roller(printed_game(store), {dice_colours.STAND_IN: Colour("green", LABS["green"])})
    throw(roller, die("white d6 1", numerals=True), "green d6 6", "blue d6 5", "blue d6 5")
    assert taken(roller) == (1, 6, 5, 5)


def test_a_d6_grabbed_for_one_binary_roll_is_not_remembered(store):
    roller = rolling(store, (Die("binary"),))
    throw(roller, "green d6 4")
    roller.tell(0)
    assert (taken(roller), roller.known) == ((0,), {})


@pytest.mark.parametrize("knocked", ["blue d20 11", "blue d20 3", "red d6 3"])
def test_a_die_thrown_again_that_knocks_another_leaves_the_roll_alone(store, knocked):
    roller = rolling(store, (Die("d6"), Die("d6")), (Die("d8"),), (Die("d20"),))
    throw(roller, "red d6 3", die("red d6 2", sure=False, cocked=True), "green d8 7", "blue d20 11")
    assert ("not used" in throw(roller, knocked, "red d6 5")) == (knocked == "blue d20 3")
    assert taken(roller) == (3, 5, 7, 11)


def test_all_the_dice_thrown_for_a_second_roll_bring_a_warning(store):
    roller = rolling(store, (Die("binary"),))
    assert not throw(roller, "white binary 0")
    assert "not used" in throw(roller, "white binary 1", "green d6 6", "blue d6 5", "blue d6 5")


def test_three_colours_are_asked_about_only_once(store):
    roller = rolling(store, (ODD,), (PAIR, PAIR))
    throw(roller, "red d6 1", "green d6 2", "blue d6 3")
    roller.tell(1)
    for dice in (("blue d6 4", "red d6 5", "green d6 6"), ("red d6 4", "green d6 6", "blue d6 5")):
        throw(roller, *dice)
        assert taken(roller) == (6, 4, 5)


def test_the_die_that_was_missed_may_be_none_of_those_seen(store):
    roller = rolling(store, (Die("d6", "white"),), (PAIR, PAIR))
    throw(roller, "red d6 4", "red d6 1")
    roller.tell(None)
    assert roller.faces == [None, 4, 1]
    throw(roller, "white d6 2")
    throw(roller, "white d6 6")
    assert (roller.session.state.plays, roller.faces) == (1, [6, None, None])


@pytest.fixture
def puzzled(store):
    """Two dice are read, and it is asking which of them is the white one."""
    roller = rolling(store, (Die("d6", "white"),), (PAIR, PAIR))
    throw(roller, "red d6 4", "red d6 1")
    assert roller.which_die
    return roller


def test_a_die_thrown_while_asked_which_is_which_joins_those_that_were_read(puzzled):
    assert not throw(puzzled, "white d6 2")
    assert taken(puzzled) == (2, 4, 1)


def test_a_whole_throw_while_asked_which_is_which_says_that_it_took_their_place(puzzled):
    assert throw(puzzled, "red d6 6", "white d6 2", "red d6 5") == THROWN_AGAIN
    assert taken(puzzled) == (2, 6, 5)


@pytest.mark.parametrize("stray", ["white d6 2", Sighting(None, 2)])
def test_a_die_too_many_leaves_the_question_standing(store, stray):
    roller = rolling(store, (ODD,), (PAIR, PAIR))
    throw(roller, "red d6 1", "green d6 2", "blue d6 3")
    with pytest.raises(RulesError, match="not counted"):
        throw(roller, stray)
    roller.tell(1)
    assert taken(roller) == (2, 1, 3)


def test_named_dice_may_come_one_at_a_time(roller):
    for one in ("blue d6 2", "green d6 5", "white binary 0", "blue d6 6"):
        assert not throw(roller, one)
    assert (taken(roller)[0], sorted(taken(roller)[1:])) == (0, [2, 5, 6])


def test_one_die_that_the_game_has_no_use_for_is_mentioned(store):
    assert "The other die was not used" in throw(rolling(store, (Die("d6"),)), "red d6 2", "blue d8 7")


def test_no_call_is_made_once_dice_are_seen(roller):
    throw(roller, "white binary 1", "green d6 3")
    with pytest.raises(RulesError, match="ball is in play"):
        roller.answer(Called("walk"))
