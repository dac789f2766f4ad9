"""How good a card is, in a word, for a player who has no season's figures to judge him by."""

import math

from pressbox_rules.baseball.teams import Player
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.insight import Grade, Rating
from pressbox_rules.table.ruleset import Ruleset

# Each word needs a card that is at least this many runs per batter better than average.
WORDS: tuple[tuple[float, str, Grade], ...] = (
    (0.045, "great", "good"),
    (0.012, "good", ""),
    (-0.03, "fair", ""),
    (-math.inf, "poor", "poor"),
)
PITCHERS_SPREAD = 0.6  # pitchers differ less than batters do


def card_grade(ruleset: Ruleset, player: Player, card: Card, pitching: bool) -> Rating:
    """The rating is blank for a card whose every cell came from its owner, as it may be incomplete."""
    heading = "Pitching" if pitching else "Hitting"
    if card.cells.keys() <= card.owned:
        return Rating(heading)
    report = ruleset.scout.report(player, card, ruleset.charts)
    if not pitching:
        runs = report.batting
    elif report.pitching:
        runs = report.pitching / PITCHERS_SPREAD
    else:  # the game does not tell one pitcher from another
        return Rating(heading)
    return next(Rating(heading, word, grade) for least, word, grade in WORDS if runs >= least)
