"""Setting up one play of Championship Baseball."""

from pressbox_rules.formats.team_file import unnamed_club
from pressbox_rules.games.championship_baseball import RULESET
from tests.rules.harness import Game

ROLL = "1 2"


def board(line="STRIKEOUT", bases="---", outs=0, speed=2, power=1, rules=()):
    """`ROLL` finds `line` on the batter's key. He and every runner have that speed."""
    return rated(Game(RULESET, bases, outs, rules), line, speed, power)


def rated(game, line, speed, power):
    side = game.state.batting
    for base in game.state.occupied:
        game.set_cells(side, game.state.player_on(base), {"speed": str(speed)})
    return game.set_cells(
        side, game.state.batter, {"key 1-2": line, "speed": str(speed), "power": str(power)}
    )


def last_of_the_ninth(line, bases, outs=0):
    """A tied game."""
    game = Game(RULESET)
    for _ in range(17):
        game.place("---", 3)
    return rated(game.place(bases, outs), line, speed=4, power=3)


def with_card(game, card_id):
    game.cards[game.state.batting][game.state.batter.id] = RULESET.built_in_cards[card_id]
    return game


def printed(bases="---", outs=0, rules=()):
    """Two teams whose cards are all on the table, and none in Pressbox."""
    return Game(RULESET, bases, outs, rules, clubs=[unnamed_club("Visitors"), unnamed_club("Home")])
