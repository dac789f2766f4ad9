"""Baseball Classics. Pages cited are those of the Field Manager's Rulebook, revision 16."""

from pathlib import Path

from pressbox_rules.games.baseball_classics import cards, chart_forms, dice, notes, options, roles, turn
from pressbox_rules.table.ruleset import Ruleset

RULESET = Ruleset(
    id="baseball-classics",
    name="Baseball Classics",
    folder=Path(__file__).parent,
    dice=(dice.BINARY, *dice.THREE_D6),
    play=turn.play,
    chart_forms=chart_forms.CHART_FORMS,
    cell_forms=cards.CELL_FORMS,
    average_ratings=cards.AVERAGE,
    stand_in=cards.stand_in,
    options=options.OPTIONS,
    built_in_cards=cards.BUILT_IN,
    parks=options.PARKS,
    notes=notes.notes,
    objection=roles.objection,
)
