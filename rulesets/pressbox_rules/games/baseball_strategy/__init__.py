"""Baseball Strategy. The book has no page numbers, so its sections are cited by name."""

from pathlib import Path

from pressbox_rules.games.baseball_strategy.cardmaker.maker import MAKER
from pressbox_rules.games.baseball_strategy.computer.scout import SCOUT
from pressbox_rules.games.baseball_strategy.formats.insight import INSIGHT
from pressbox_rules.games.baseball_strategy.formats.layout import LAYOUT, PAPER
from pressbox_rules.games.baseball_strategy.formats.sheets import SHEETS
from pressbox_rules.games.baseball_strategy.rules import at_bat, cards, chart_forms
from pressbox_rules.games.baseball_strategy.rules.options import OPTIONS
from pressbox_rules.games.baseball_strategy.season.carry import CARRY
from pressbox_rules.table.ruleset import Ruleset

RULESET = Ruleset(
    id="baseball-strategy",
    name="Baseball Strategy",
    folder=Path(__file__).parent,
    dice=(chart_forms.D6,),
    play=at_bat.play,
    chart_forms=chart_forms.CHART_FORMS,
    cell_forms=cards.CELL_FORMS,
    average_ratings=cards.AVERAGE_RATINGS,
    stand_in=cards.stand_in,
    options=OPTIONS,
    built_in_cards=cards.BUILT_IN,
    parks=chart_forms.PARKS,
    notes=at_bat.notes,
    objection=at_bat.objection,
    scout=SCOUT,
    maker=MAKER,
    carry=CARRY,
    layout=LAYOUT,
    paper=PAPER,
    sheets=SHEETS,
    insight=INSIGHT,
    limits_relief=True,
)
