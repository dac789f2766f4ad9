"""What no book states is `house`."""

from pressbox_rules.baseball.teams import Player
from pressbox_rules.games import find_ruleset
from pressbox_rules.games.baseball_strategy.rules.cards import BUILT_IN, known_split
from pressbox_rules.games.strat_o_matic.rules.rare import incidents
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
