"""The reason that a screen always has room for."""

import pytest

from pressbox.play.outcome import deciding_cell_first
from pressbox_rules.games import find_ruleset
from tests.rules.harness import Game


@pytest.mark.parametrize(
    ("ruleset", "answers", "first"),
    [
        ("statis-pro", ["3 3 4 1 14"], "Quintero's pitching card, 41: "),
        ("statis-pro", ["4 4 8 4 13"], "Okafor's card, 84: "),
        ("baseball-strategy", ["Pitch B", "Swing 1"], "Offense chart, pitch B, swing 1: "),
        ("strat-o-matic", ["3 2 3"], "Navarre's card, 3-5: "),
        ("championship-baseball", ["2 4"], "Quill's key, 2-4: "),
    ],
)
def test_the_cell_that_decided_the_play_comes_before_any_rating(ruleset, answers, first):
    why = Game(find_ruleset(ruleset)).play(*answers).why
    shown = deciding_cell_first(why)
    assert shown[0].startswith(first) and sorted(shown) == sorted(why)
