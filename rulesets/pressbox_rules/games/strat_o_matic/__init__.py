"""Strat-O-Matic, with Chris Witt's Rare Play Booklet (version 1), whose pages are cited."""

from pathlib import Path

from pressbox_rules.games.strat_o_matic.cardmaker.maker import MAKER
from pressbox_rules.games.strat_o_matic.computer.scout import SCOUT
from pressbox_rules.games.strat_o_matic.formats.extras import EXTRAS
from pressbox_rules.games.strat_o_matic.formats.insight import INSIGHT
from pressbox_rules.games.strat_o_matic.formats.layout import LAYOUT, PAPER
from pressbox_rules.games.strat_o_matic.formats.printed import PRINTED
from pressbox_rules.games.strat_o_matic.formats.sheets import SHEETS
from pressbox_rules.games.strat_o_matic.rules import (
    at_bat,
    cards,
    dice,
    injuries,
    rating_forms,
    ratings,
    switches,
    weather,
)
from pressbox_rules.games.strat_o_matic.rules.chart_forms import CHART_FORMS
from pressbox_rules.games.strat_o_matic.rules.rare import booklet
from pressbox_rules.games.strat_o_matic.season.carry import CARRY
from pressbox_rules.table.ruleset import Ruleset

RULESET = Ruleset(
    id="strat-o-matic",
    name="Strat-O-Matic",
    folder=Path(__file__).parent,
    dice=(dice.WHITE, *dice.PAIR),
    play=at_bat.play,
    chart_forms=CHART_FORMS,
    cell_forms=cards.CELL_FORMS,
    average_ratings=rating_forms.UNNAMED,
    stand_in=cards.stand_in,
    options=(*switches.OPTIONS, *booklet.OPTIONS),
    other_dice=(dice.D20,),
    parks=weather.PARKS,
    home_park=weather.home_park,
    team_ratings=(ratings.WINNING,),
    notes=at_bat.notes,
    objection=injuries.objection,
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
