"""Baseball Classics. Pages cited are those of the Field Manager's Rulebook, revision 16."""

from pathlib import Path

from pressbox_rules.games.baseball_classics.cardmaker.maker import MAKER
from pressbox_rules.games.baseball_classics.computer.scout import SCOUT
from pressbox_rules.games.baseball_classics.formats.extras import EXTRAS
from pressbox_rules.games.baseball_classics.formats.insight import INSIGHT
from pressbox_rules.games.baseball_classics.formats.layout import LAYOUT, PAPER, PRINTED
from pressbox_rules.games.baseball_classics.formats.sheets import SHEETS
from pressbox_rules.games.baseball_classics.rules import cards, chart_forms, dice, notes, options, roles, turn
from pressbox_rules.games.baseball_classics.season.carry import CARRY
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
    home_park=options.home_park,
    notes=notes.notes,
    objection=roles.objection,
    scout=SCOUT,
    maker=MAKER,
    carry=CARRY,
    layout=LAYOUT,
    paper=PAPER,
    extras=EXTRAS,
    printed=PRINTED,
    sheets=SHEETS,
    insight=INSIGHT,
)
