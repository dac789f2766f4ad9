"""Statis-Pro Baseball with five dice. The book has no pages, so its headings are cited."""

from pathlib import Path

from pressbox_rules.games.statis_pro.cardmaker.maker import MAKER
from pressbox_rules.games.statis_pro.computer.scout import SCOUT
from pressbox_rules.games.statis_pro.formats.insight import INSIGHT
from pressbox_rules.games.statis_pro.formats.layout import LAYOUT, PAPER, PRINTED
from pressbox_rules.games.statis_pro.formats.sheets import SHEETS
from pressbox_rules.games.statis_pro.rules import at_bat, built_in, cards, chart_forms, dice, fatigue
from pressbox_rules.games.statis_pro.season.carry import CARRY
from pressbox_rules.table.ruleset import Ruleset

RULESET = Ruleset(
    id="statis-pro",
    name="Statis-Pro",
    folder=Path(__file__).parent,
    dice=dice.FIVE_DICE,
    play=at_bat.play,
    chart_forms=chart_forms.CHART_FORMS,
    cell_forms=cards.CELL_FORMS,
    average_ratings=built_in.AVERAGE_RATINGS,
    stand_in=built_in.stand_in,
    built_in_cards=built_in.BUILT_IN,
    parks=chart_forms.PARKS,
    home_park=chart_forms.home_park,
    notes=fatigue.notes,
    scout=SCOUT,
    maker=MAKER,
    carry=CARRY,
    layout=LAYOUT,
    paper=PAPER,
    printed=PRINTED,
    sheets=SHEETS,
    insight=INSIGHT,
    edition="with dice, not Fast Action Cards",
)
