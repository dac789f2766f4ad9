"""What no book states is `house`."""

import pytest

from pressbox_rules.baseball.teams import Player
from pressbox_rules.games import find_ruleset
from pressbox_rules.games.baseball_strategy.rules.cards import BUILT_IN, known_split
from pressbox_rules.games.strat_o_matic.rules.rare import booklet, incidents
from pressbox_rules.games.strat_o_matic.rules.scene import Scene
from pressbox_rules.table.cards import Origin
from tests.rules.baseball_classics.table_for_tests import BAT, Classics
from tests.rules.baseball_strategy.board import Board
from tests.rules.harness import Game

STRAT = find_ruleset("strat-o-matic")


def stated(ruleset, chart):
    cells = find_ruleset(ruleset).charts[chart].cells
    return {place for place, cell in cells.items() if cell.origin is Origin.RULEBOOK}


def test_an_example_that_lost_its_column_states_no_cell():
    assert stated("baseball-classics", "play-action") == {
        ("1 empty", "9"),
        ("1 green", "13"),
        ("1 green", "15"),
    }
    assert ("lowest excellent", "catcher") not in stated("baseball-strategy", "defense-values")


def test_classics_fatigue_rests_on_a_ruling():
    game = Classics(rules="fatigue").pitcher(ipg="1 IP").skip_halves(4).bats("Walk")
    assert game.ask(BAT).why[0].endswith("the batter's card (house)")


def test_strategys_made_up_split_and_unforced_run():
    _, split = known_split(Player("7", "Seven", bats="L"), BUILT_IN["player-7"], "R")
    assert (split.text, split.origin) == (".259", Origin.HOUSE)
    ruling = "What a runner who is not forced does here (house)"
    assert ruling in Board("1-3").swing_for(6, "Batter out").why
    assert ruling not in Board("1--").swing_for(6, "Batter out").why


def test_strats_drawn_in_single():
    game = Game(STRAT, "--3")
    game.set_cells(game.state.batting, game.state.batter, {"column 1 7": "groundball (ss) A++"})
    assert game.play("infield-in", "1 3 4").why[-1] == "++ with the infield in: SINGLE** (house)"


def test_strats_roof_is_the_booklets_only_where_the_entry_says_so(monkeypatch):
    monkeypatch.setattr(Scene, "x_chart", lambda scene: None)

    def origin(entry, *arguments):
        game = Game(STRAT, "1--", park="indoors")
        scene = Scene(game.state, game.table())
        entry(scene, *arguments)
        return scene.table.why[0].split()[-1]

    assert (origin(incidents.rain_delay), origin(incidents.rain_lowers_pow, 2, 2)) == (
        "(rulebook)",
        "(house)",
    )


def test_strategys_book_names_no_hard_hit_ball_and_no_speed_for_player_7():
    assert "Result 1 is a hard-hit ball (house)" in Board().swing_for(1, "2").why
    assert [BUILT_IN["player-7"].cell(key).origin for key in ("power", "speed")] == ["rulebook", "house"]


def test_classics_showdown_does_not_say_that_every_pitchout_is_no_pitch():
    chart = find_ruleset("baseball-classics").charts["showdown"]
    inferred = chart.cells.keys() - stated("baseball-classics", "showdown")
    assert len(inferred) == 5 and {chart.cell(*place).text for place in inferred} == {"no pitch"}


@pytest.mark.parametrize(("behind", "origin"), [(0, "(rulebook)"), (1, "(house)"), (2, "(rulebook)")])
def test_classics_crowd_is_the_books_in_a_tie_or_with_the_tying_run_on_deck(behind, origin):
    game = Classics(rules="crowd-noise").skip_halves(13).place("---", 0, (behind, 0))
    assert game.ask("0 5 1 1").why[0].endswith(f"the batter's card {origin}")


@pytest.mark.parametrize(("roll", "origin"), [("2 2", "(rulebook)"), ("2 3", "(house)"), ("8 8", "(house)")])
def test_statis_pros_hit_and_run_between_and_past_its_ranges(roll, origin):
    game = Game(find_ruleset("statis-pro"), "1--")
    game.set_cells(game.state.batting, game.state.batter, {"hit and run": "HR 0"})
    (reason,) = (line for line in game.play("hit-and-run", roll).why if line.startswith("Hit and run,"))
    assert reason.endswith(origin)


def test_strats_booklet_lacks_one_entry():
    made_up = [
        one for chart in booklet.CHARTS.values() for one in chart.entries if one.origin is Origin.HOUSE
    ]
    assert [(entry.page, entry.span) for entry in made_up] == [(8, range(3, 4))]
