"""Championship Baseball (Milton Bradley, 1984). Its rulebook is cited by section heading."""

from pathlib import Path

from pressbox_rules.games.championship_baseball.cardmaker.maker import MAKER
from pressbox_rules.games.championship_baseball.computer.scout import SCOUT
from pressbox_rules.games.championship_baseball.formats.insight import INSIGHT
from pressbox_rules.games.championship_baseball.formats.layout import LAYOUT, PAPER, PRINTED
from pressbox_rules.games.championship_baseball.formats.sheets import SHEETS
from pressbox_rules.games.championship_baseball.rules import (
    at_bat,
    attempts,
    cards,
    chart_forms,
    dugout,
    markers,
)
from pressbox_rules.games.championship_baseball.season.carry import CARRY
from pressbox_rules.table.ruleset import Ruleset

RULESET = Ruleset(
    id="championship-baseball",
    name="Championship Baseball",
    folder=Path(__file__).parent,
    dice=(cards.D6, cards.D6),
    play=at_bat.play,
    chart_forms=chart_forms.CHART_FORMS,
    cell_forms=cards.CELL_FORMS,
    average_ratings=cards.AVERAGE_RATINGS,
    stand_in=cards.stand_in,
    options=(markers.HIT_MARKERS, attempts.HOPELESS_TRIES),  # the book itself has no optional rules
    built_in_cards=cards.BUILT_IN,
    notes=dugout.notes,
    objection=dugout.objection,
    scout=SCOUT,
    maker=MAKER,
    carry=CARRY,
    layout=LAYOUT,
    paper=PAPER,
    printed=PRINTED,
    sheets=SHEETS,
    insight=INSIGHT,
    always_dh=True,  # "Picking your lineup"
)
