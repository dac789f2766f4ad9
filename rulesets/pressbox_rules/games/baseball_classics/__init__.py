"""Baseball Classics. Pages cited are those of the Field Manager's Rulebook, revision 16."""

from pathlib import Path

from pressbox_rules.games.baseball_classics import at_bat, cards
from pressbox_rules.table.ruleset import Ruleset

RULESET = Ruleset(
    id="baseball-classics",
    name="Baseball Classics",
    folder=Path(__file__).parent,
    dice=(cards.BINARY, *cards.THREE_D6),
    play=at_bat.play,
    chart_forms=cards.CHART_FORMS,
    cell_forms=cards.CELL_FORMS,
    average_ratings={"run": "yellow"},
    stand_in=cards.stand_in,
    built_in_cards=cards.BUILT_IN,
)
