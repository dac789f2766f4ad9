"""Strat-O-Matic games set up so that a test says only what the card and the dice show."""

from functools import cache

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.advance import fold
from pressbox_rules.baseball.teams import Side
from pressbox_rules.formats.team_file import sample_clubs, unnamed_club
from pressbox_rules.games.strat_o_matic import RULESET
from pressbox_rules.games.strat_o_matic.rules import cards, rating_forms
from pressbox_rules.games.strat_o_matic.rules.cards import AVERAGE_RATINGS, PITCHERS_RESULTS
from pressbox_rules.games.strat_o_matic.rules.ratings import WINNING
from pressbox_rules.table.cards import Card, Club
from tests.rules.harness import Game

MISC, OWN = "1", "2"  # the d6 that picks the chart
SIDE, EVERYTHING = "advanced-side", RULESET.level("advanced")
KNOWN = rating_forms.UNNAMED | {"bats": "Right", "throws": "Right"}


@cache
def samples():
    return sample_clubs(RULESET)


def printed():
    return [unnamed_club("Visitors"), unnamed_club("Home")]


def game(
    bases="---", outs=0, rules=("rare-plays", "tiring"), winning=".500", ratings=AVERAGE_RATINGS, **more
):
    """Printed cards of which only `ratings` are known. `winning` is the home team's, which fields first."""
    clubs = [
        Club(club.team, {one.id: Card(dict(ratings)) for one in club.team.players}) for club in printed()
    ]
    made = Game(RULESET, rules=rules, clubs=clubs, **more)
    made.setup = replace(made.setup, info=made.setup.info | {WINNING.key(Side.HOME): winning})
    made.state = made.state.but(setup=made.setup)
    return made.place(bases, outs) if (bases, outs) != ("---", 0) else made


def last_of_the_ninth(bases, outs, behind=0, winning=".500", ratings=AVERAGE_RATINGS):
    """`winning` is the visitors', who are in the field."""
    made = game(ratings=ratings)
    made.state = made.state.but(
        setup=replace(made.setup, info=made.setup.info | {WINNING.key(Side.AWAY): winning})
    )
    made.state = fold(made.state, [plays.strikeout()] * 51)
    return made.place(bases, outs, (behind, 0))


def put_on_card(made, text, row=7):
    """In column 4 of the pitcher's card, where `4 3 4` finds row 7."""
    cells = {f"column 4 {row}": PITCHERS_RESULTS.parse(text)}
    return made.set_cells(made.state.fielding, made.state.pitcher, cells)


def swing(made, text, *lines, calls=()):
    return put_on_card(made, text).play(*calls, "4 3 4", *lines)


def rare(made, chart, entry, *lines, calls=()):
    """`chart` is "misc" or a fielder, such as "p"."""
    text = f"gb({'p' if chart == 'misc' else chart})X"
    return swing(made, text, "1 1", MISC if chart == "misc" else OWN, str(entry), *lines, calls=calls)


def strike_out(made, batters=1):
    for _ in range(batters):
        outcome = swing(made, "strikeout")
    return outcome


def playing(*rules, bases="---", outs=0, park=None, **ratings):
    """Everyone has these ratings. An underscore in a name is a space."""
    cells = KNOWN | {key.replace("_", " "): text for key, text in ratings.items()}
    return game(bases, outs, rules, ratings=cells, park=park)


def read(made, text, *lines, column=4, hand="R", move_on=False):
    """The text is put in row 7, and thrown for."""
    key = cards.cell_key(column, 7, hand)
    side, player = (Side.AWAY, made.state.batter) if column < 4 else (Side.HOME, made.state.pitcher)
    made.set_cells(side, player, {key: cards.CELL_FORMS[key].parse(text)})
    return (made.play if move_on else made.ask)(f"{column} 3 4", *lines)
