"""Same-position substitutions, and the notes beside the field."""

import pytest

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games.championship_baseball import RULESET
from tests.rules.championship_baseball.board import board, printed

CENTRE_FIELDER, DESIGNATED_HITTER, CATCHER = 1, 5, 8


@pytest.mark.parametrize(
    ("player", "slot", "position", "objection"),
    [
        ("teo-marchand", CENTRE_FIELDER, "PH", None),
        ("walt-kessering", CENTRE_FIELDER, "PH", "does not play the outfield"),
        ("teo-marchand", CATCHER, "PR", "does not play catcher"),
        ("walt-kessering", CATCHER, "C", None),
        ("dom-achterberg", DESIGNATED_HITTER, "PH", None),
        ("nico-ferrante", DESIGNATED_HITTER, "PH", "pitchers do not bat"),
        ("nico-ferrante", 0, "P", None),
        ("teo-marchand", 0, "P", "does not play pitcher"),
        ("jory-quill", CENTRE_FIELDER, "LF", None),
    ],
)
def test_substitutions_to_your_lineup(player, slot, position, objection):
    game = board()
    change = Substitution(Side.AWAY, player, slot, Position.named(position))
    said = RULESET.objection(game.state, game.table(), change)
    assert objection in said if objection else said is None


def test_a_player_whose_position_is_not_known_may_go_anywhere():
    game = printed()
    change = Substitution(Side.HOME, "s1", 1, Position.CATCHER)
    assert RULESET.objection(game.state, game.table(), change) is None


def test_the_notes_show_the_ratings_that_are_known():
    game = board(bases="123", speed=3, power=2)
    assert RULESET.notes(game.state, game.table()) == [
        "Batter: speed 3, power 2",
        "Speed: first 3, second 3, third 3",
    ]
    game = printed("123")
    assert RULESET.notes(game.state, game.table()) == []
