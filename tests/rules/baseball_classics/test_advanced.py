"""Section 6 but for the simulator, and the pitchers' roles of pages 36 and 37."""

import pytest

from pressbox_rules.baseball import plays, running, substitutions
from pressbox_rules.baseball.facts import Event
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.errors import RulesError
from pressbox_rules.games.baseball_classics import RULESET
from pressbox_rules.games.baseball_classics.rules import fatigue, roles
from pressbox_rules.games.baseball_classics.rules.cards import COLOURS
from tests.rules.baseball_classics.table_for_tests import BAT, EVENT, PITCH, QUIET, Classics


@pytest.mark.parametrize(
    ("result", "bases", "tally"),
    [
        ("Single", "12-", (1, 0, "1-3")),
        ("Double", "1--", (0, 0, "-23")),
        ("Lineout", "12-", (0, 3, "---")),
        ("Groundout", "1--", (0, 1, "-2-")),
        ("Double Play", "1-3", (1, 1, "-2-")),
        ("Popout", "1--", (0, 1, "1--")),
    ],
)
def test_hit_and_run(result, bases, tally):
    assert Classics(bases, 0, "hit-and-run").bats(result).play("hit-and-run", BAT).tally == tally


def test_a_strikeout_on_a_hit_and_run_makes_the_lead_runner_steal():
    game = Classics("1--", 0, "hit-and-run").bats("Strikeout").rate(1, steal="yellow")
    assert game.ask("hit-and-run", BAT, "2 4 2").tally == (0, 2, "---")
    outcome = game.ask("hit-and-run", BAT, "4 3 3")
    assert outcome.tally == (0, 1, "-2-")
    assert box_score(game.setup, [*game.history, *outcome.facts]).away.batter("nico-ferris").stolen_bases == 1
    assert game.rate(1, steal="red").ask("hit-and-run", BAT).tally == (0, 2, "---")
    assert game.place("1--", 2).ask("hit-and-run", BAT).tally == (0, 3, "---")


def test_on_that_strikeout_the_trailing_runner_moves_up_too():
    game = Classics("12-", 0, "hit-and-run").bats("Strikeout").rate(2, steal="green")
    assert game.ask("hit-and-run", BAT, "4 3 3").tally == (0, 1, "-23")
    assert game.ask("hit-and-run", BAT, "6 6 2").tally == (0, 2, "-2-")


def test_the_book_puts_out_a_red_runner_with_no_roll_only_on_a_pitchout():
    game = Classics("1--", 0, "hit-and-run").bats("Strikeout").rate(1, steal="red")
    assert game.ask("hit-and-run", BAT).why[-1].endswith("out with no roll (house)")
    game = Classics("1--", 0, "stealing play-action").simulator_says("pitchout").rate(1, steal="blue")
    assert game.ask("steal", EVENT).why[-1].endswith("out with no roll (rulebook)")


def test_contact_play_and_infield_in():
    game = Classics("1-3", 0, "contact-play infield-in").bats("Groundout*")
    assert game.ask(BAT).tally == game.ask("infield-in", BAT).tally == (0, 1, "-23")
    assert game.ask("contact", BAT).tally == (1, 1, "-2-")
    for calls in (("contact", "infield-in"), ("infield-in", "contact")):
        outcome = game.ask(*calls, BAT)
        assert (outcome.result, outcome.tally) == ("fielders_choice", (0, 1, "12-"))


@pytest.mark.parametrize("result", ["Triple Play", "[Strikeout]", "[Home Run]"])
def test_the_infield_in_against_a_contact_play_opens_a_hole_on_the_pitchers_card(result):
    game = Classics("--3", 0, "contact-play infield-in").pitches(result).bats("Triple Play")
    assert game.ask("contact", "infield-in", PITCH).result == "single"
    assert game.ask("contact", "infield-in", BAT).result == "double_play"
    assert getattr(game.ask("infield-in", PITCH), "result", None) != "single"


def test_with_no_contact_rule_the_runner_always_goes():
    assert Classics("--3", 1, "infield-in").bats("Groundout*").play("infield-in", BAT).tally == (0, 2, "1--")


def test_holding_a_runner_opens_the_same_hole():
    game = Classics("1--", 0, "holding-runners play-action").pitches("[Strikeout]")
    assert game.ask("hold", QUIET, PITCH).result == "single"
    assert game.ask(QUIET, PITCH, "0").result == "strikeout"


def test_without_the_simulator_the_manager_orders_up_to_three_throws():
    game = Classics("1--", 0, "holding-runners").pitches("Triple Play")
    assert game.ask("pickoff", "4 4 4").tally == (0, 1, "---")
    assert [game.play("pickoff", "4 4 3").result for _ in range(3)] == ["no_play"] * 3
    assert game.calls == ["walk"]
    assert game.play(PITCH).result == "single"


@pytest.mark.parametrize(("colour", "highest"), list(zip(COLOURS, (2, 3, 4, 5), strict=True)))
def test_overthrows_go_by_the_catchers_rating(colour, highest):
    game = Classics("1--", 0, "stealing overthrows").catcher(colour)
    assert not game.ask("steal", f"4 1 {highest}").plays[0].misplays
    assert game.ask("steal", f"4 1 {highest - 1}", "6 6 6").tally == (1, 0, "---")
    assert game.play("steal", f"4 1 {highest - 1}", "1 3 3").tally == (0, 0, "--3")
    box = box_score(game.setup, game.history)
    assert (box.away.batter("nico-ferris").stolen_bases, box.home.errors) == (1, 1)


def test_an_overthrow_with_no_one_left_on_base_needs_no_roll_for_its_bases():
    outcome = Classics("--3", 0, "stealing overthrows").rate(3, steal="blue").play("steal", "4 1 1")
    assert (outcome.result, outcome.tally) == ("stolen_base", (1, 0, "---"))
    assert len(outcome.plays[0].misplays) == 1


def whose_card(game, roll):
    row = sum(map(int, roll.split()[1:]))
    return {"single": "batter", "strikeout": "pitcher"}[
        game.bats("Single", row).pitches("Strikeout", row).ask(roll).result
    ]


def test_crowd_noise_example_1():
    assert whose_card(Classics(rules="crowd-noise").skip_halves(13), "0 5 1 1") == "batter"


@pytest.mark.parametrize(
    ("halves", "bases", "score", "park", "roll", "card"),
    [
        (13, "1--", (3, 0), "outdoor", "0 5 6 6", "batter"),
        (13, "---", (3, 0), "outdoor", "0 5 6 6", "pitcher"),
        (13, "---", (0, 1), "outdoor", "0 5 6 6", "pitcher"),
        (13, "---", (0, 0), "outdoor", "0 5 1 2", "pitcher"),
        (13, "---", (0, 0), "dome", "0 5 1 2", "batter"),
        (12, "---", (0, 1), "outdoor", "1 5 1 1", "pitcher"),
        (12, "---", (0, 2), "outdoor", "1 5 1 1", "batter"),
        (10, "---", (0, 1), "outdoor", "1 5 1 1", "batter"),
    ],
)
def test_when_the_crowd_is_loud(halves, bases, score, park, roll, card):
    game = Classics(rules="crowd-noise", park=park).skip_halves(halves).place(bases, 0, score)
    assert whose_card(game, roll) == card


def test_fatigue_formula_example():
    game = Classics(rules="fatigue").pitcher(ipg=None, innings="200", walks="50", games="30")
    assert game.notes == "Pitched 0 of 8 1/3"
    game.add(running.reach_on_error(game.state))
    game.add(plays.free_pass(game.state, Event.HIT_BY_PITCH))
    assert game.notes == "Pitched 0 of 7 2/3"


def test_fatigue_example_1_one_inning_past():
    game = Classics(rules="fatigue").pitcher(ipg="6 IP").skip_halves(14)
    assert whose_card(game, "0 4 6 6") == "batter"


@pytest.mark.parametrize(
    ("innings", "outs", "faces"),
    [(6, 0, 0), (6, 2, 0), (7, 0, 4), (7, 2, 4), (8, 0, 5), (8, 2, 5), (9, 0, 6)],
)
def test_the_odd_die_takes_over_from_the_binary_die(innings, outs, faces):
    game = Classics(rules="fatigue").pitcher(ipg="6 IP").skip_halves(2 * innings).place("---", outs)
    assert [whose_card(game, f"0 {odd} 3 3") for odd in range(1, 7)].count("batter") == faces
    assert whose_card(game, "1 6 3 3") == ("pitcher" if faces in (4, 5) else "batter")


def test_a_reliever_starts_fresh_and_a_printed_ipg_is_asked_for_when_it_could_matter():
    game = Classics(rules="fatigue").skip_halves(18)
    game.add(*substitutions.relieve(game.state, "sid-varga")).pitcher(ipg=None).bats("Walk")
    assert game.ask(BAT).result == "walk"
    assert game.skip_halves(2).place("---", 1).ask(BAT).options[0] == "1/3 IP"
    assert "Past his IPG" in game.ask(BAT, "1/3 IP").why[0]


def test_ipg_is_rounded_to_the_nearest_third_and_read_in_any_usual_form():
    assert fatigue.outs_per_game(3 * 70, 25, 60) == 5
    assert {RULESET.cell_forms["ipg"].parse(text) for text in ("7 2/3", "7.2", "7.66")} == {"7 2/3 IP"}
    with pytest.raises(RulesError):
        RULESET.cell_forms["games"].parse("0")


def test_a_starter_may_not_relieve_nor_a_reliever_start():
    def barred(game):
        pitchers = [player for player in game.state.bench(game.state.fielding) if player.is_pitcher]
        changes = [substitutions.relieve(game.state, player.id)[0] for player in pitchers]
        return [change.player for change in changes if RULESET.objection(game.state, game.table(), change)]

    assert barred(Classics(rules="pitcher-roles")) == ["max-thorne", "sid-varga"]
    assert barred(Classics(rules="pitcher-roles").add(plays.strikeout())) == ["dom-petrak", "joel-ashby"]
    assert barred(Classics().add(plays.strikeout())) == []


def test_the_limits_on_innings():
    game = Classics(rules="pitcher-roles").add(plays.strikeout()).skip_halves(18)
    assert game.calls == ["walk"]
    game.skip_halves(2).play()
    assert game.ask().text == "Winslow has pitched 10 innings. Who comes in?"
    game.play("Art Gilroy")
    assert game.skip_halves(8).ask().text.startswith("Bexley has caught 14 innings")
    game.play("Leave him in")
    assert game.calls == ["walk"]
    assert game.skip_halves(6).ask().text.startswith("Gilroy has relieved for 7 innings")
    game.play("Replace him")
    game.play("Max Thorne")
    assert game.state.pitcher.surname == "Thorne"


@pytest.mark.parametrize(
    ("role", "started", "outs", "rest"),
    [
        ("starter", True, 21, "4 games"),
        ("starter", True, 20, "3 games"),
        ("starting-relief", False, 5, "1 game"),
        ("relief-starting", False, 6, "1 game"),
        ("relief-starting", True, 6, "2 games"),
        ("reliever", False, 5, "0 games"),
        (None, False, 15, "2 games"),
    ],
)
def test_pitching_rest_table(role, started, outs, rest):
    assert RULESET.charts["rest"].cell(*roles.rest_place(role, started, outs)).text == rest


def test_roles_and_limits_come_on_with_the_books_intermediate_section():
    assert "pitcher-roles" in RULESET.level("intermediate") - RULESET.level("basic")
