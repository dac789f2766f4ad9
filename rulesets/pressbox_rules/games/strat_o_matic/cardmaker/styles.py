"""Which kinds of single, double and out a generated card has.

A league's liveliness moves runners further on hits and outs. It stands for all that the basic game has too
little of: errors on throws, wild pitches and daring running.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pressbox_rules.baseball.stats import League
from pressbox_rules.cardmaker.runs import runs_an_inning
from pressbox_rules.cardmaker.scales import interpolate
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.computer.worth import Ending
from pressbox_rules.games.strat_o_matic.cardmaker import fitting, grades
from pressbox_rules.games.strat_o_matic.computer import outlook
from pressbox_rules.games.strat_o_matic.rules import card_odds, cards
from pressbox_rules.games.strat_o_matic.rules.card_odds import Odds
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.charts import Chart

LIVELINESS_TRIED = (-1.2, 0.0, 1.0, 2.0)  # from the least allowed to the most
# Each kind's usual share, and what a liveliness of 1 adds to it.
SINGLES = {"SINGLE**": (0.35, 0.35), "SINGLE": (0.3, -0.08), "SINGLE*": (0.35, -0.27)}
DOUBLES = {"DOUBLE***": (0.15, 0.35), "DOUBLE": (0.35, 0), "DOUBLE**": (0.5, -0.35)}
FLIES = {"A": (0.1, 0.1), "B": (0.55, 0), "B?": (0.12, 0), "C": (0.23, -0.1)}
GROUNDER_A, GROUNDER_C = (0.42, -0.17), (0.27, 0.17)  # the rest are B
LEAST_SHARE, MOST_GROUNDER_A = 0.02, 0.85
DRAWN_IN = 1 / 3  # the share of a batter's groundball A that has a ++
# Shares of the outs in play; the rest are flies. A pitcher's X chances are mostly grounders already.
BATTERS_GROUNDERS, PITCHERS_GROUNDERS = 0.54, 0.36
OTHER_OUTS = {"popout": 0.09, "foulout": 0.02, "lineout": 0.03}


class Style(NamedTuple):
    """The share of each kind among a side's singles, its doubles and its outs in play."""

    singles: Odds
    doubles: Odds
    outs: Odds


def style(liveliness: float, double_plays: float = 1.0, pitching: bool = False) -> Style:
    """`double_plays` is a multiple of the league's."""

    def share(usual: float, step: float) -> float:
        return max(usual + step * liveliness, LEAST_SHARE)

    def mix(kinds: Mapping[str, tuple[float, float]]) -> Odds:
        shares = {kind: share(*leaning) for kind, leaning in kinds.items()}
        return {kind: part / sum(shares.values()) for kind, part in shares.items()}

    doubled = min(share(*GROUNDER_A) * double_plays, MOST_GROUNDER_A)
    moved_up = min(share(*GROUNDER_C), 1 - doubled)
    drawn_in = 0 if pitching else DRAWN_IN * doubled
    grounders = {"A": doubled - drawn_in, "A++": drawn_in, "B": 1 - doubled - moved_up, "C": moved_up}
    on_the_ground = PITCHERS_GROUNDERS if pitching else BATTERS_GROUNDERS
    in_the_air = 1 - on_the_ground - sum(OTHER_OUTS.values())
    outs = {f"groundball {letter}": on_the_ground * part for letter, part in grounders.items()}
    outs |= {f"flyball {letter}": in_the_air * part for letter, part in mix(FLIES).items()}
    return Style(mix(SINGLES), mix(DOUBLES), outs | OTHER_OUTS)


@remembered
def liveliness(charts: Mapping[str, Chart], league: League) -> float:
    """That at which the league's average cards and fielders score its real runs."""
    if not (league.pitching.outs and league.pitching.runs):
        return 0.0
    rating, towards_next = divmod(grades.usual_fielding(league), 1)
    ratings = {int(rating): 1 - towards_next, int(rating) + 1: towards_next}
    fielded = fitting.x_chances(dict.fromkeys(cards.X_WAYS, ratings), charts)
    batter, pitcher = fitting.average_sides(league)
    pitcher = pitcher.minus(fitting.as_rates(fielded)).at_least_nothing()

    def runs(lively: float) -> float:
        odds: Odds = {}
        pitching = _odds(pitcher, style(lively, pitching=True), fitting.PITCHERS_ROOM)
        for part in (_odds(batter, style(lively), room=1), pitching, fielded):
            card_odds.add(odds, part, 0.5)

        def endings(bases: str, outs: int) -> Iterator[tuple[Ending, float]]:
            for kind, share in odds.items():
                for end, chance in outlook.of_result(kind, bases, outs).items():
                    yield end, share * chance

        return runs_an_inning(endings)

    real = 3 * league.pitching.runs / league.pitching.outs
    return interpolate(real, [(runs(lively), lively) for lively in LIVELINESS_TRIED])


def _odds(side: Rates, mixes: Style, room: float) -> Odds:
    odds = {"TRIPLE": side.triple, "HOMERUN": side.home_run, "strikeout": side.strikeout}
    odds["WALK"] = side.walk + side.hit_by_pitch
    card_odds.add(odds, mixes.singles, side.single)
    card_odds.add(odds, mixes.doubles, side.double)
    card_odds.add(odds, mixes.outs, max(room - sum(side), 0))
    return odds
