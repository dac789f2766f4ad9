"""Which kinds of single, double and out a generated card has.

A league's liveliness moves runners further on hits and outs. It stands for all that the basic game has too
little of: errors on throws, wild pitches and daring running.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pressbox_rules.baseball.stats import League
from pressbox_rules.baseball.teams import Position
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.runs import runs_an_inning
from pressbox_rules.cardmaker.scales import interpolate
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.computer.outcomes import sample_state
from pressbox_rules.computer.worth import Ending, ending
from pressbox_rules.games.strat_o_matic.cardmaker import advanced_grades, fitting, grades, other_plays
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
GROUNDER_A_TRIED = (0.1, MOST_GROUNDER_A)
# On the advanced side the cards aim at these multiples of the league's runs, and of its first basemen's
# double plays. They allow for rare plays, and for double plays that he has no part in.
RUNS_ON_CARDS, DOUBLE_PLAYS_ON_CARDS = 0.99, 1.17


class Style(NamedTuple):
    """The share of each kind among a side's singles, its doubles and its outs in play."""

    singles: Odds
    doubles: Odds
    outs: Odds


class Lean(NamedTuple):
    """What a league's cards have in common."""

    liveliness: float
    grounder_a: float  # the share of grounders that are A


def _share(usual: float, step: float, liveliness: float) -> float:
    return max(usual + step * liveliness, LEAST_SHARE)


def basic_lean(liveliness: float) -> Lean:
    return Lean(liveliness, _share(*GROUNDER_A, liveliness))


def style(lean: Lean, double_plays: float = 1.0, pitching: bool = False) -> Style:
    """`double_plays` is a multiple of the league's."""

    def mix(kinds: Mapping[str, tuple[float, float]]) -> Odds:
        shares = {kind: _share(*leaning, lean.liveliness) for kind, leaning in kinds.items()}
        return {kind: part / sum(shares.values()) for kind, part in shares.items()}

    doubled = min(lean.grounder_a * double_plays, MOST_GROUNDER_A)
    moved_up = min(_share(*GROUNDER_C, lean.liveliness), 1 - doubled)
    drawn_in = 0 if pitching else DRAWN_IN * doubled
    grounders = {"A": doubled - drawn_in, "A++": drawn_in, "B": 1 - doubled - moved_up, "C": moved_up}
    on_the_ground = PITCHERS_GROUNDERS if pitching else BATTERS_GROUNDERS
    in_the_air = 1 - on_the_ground - sum(OTHER_OUTS.values())
    outs = {f"groundball {letter}": on_the_ground * part for letter, part in grounders.items()}
    outs |= {f"flyball {letter}": in_the_air * part for letter, part in mix(FLIES).items()}
    return Style(mix(SINGLES), mix(DOUBLES), outs | OTHER_OUTS)


class _Average:
    """A league's average cards, with what its X chances come to and any plays that come between swings."""

    def __init__(self, league: League, fielded: Odds, others: Sequence[other_plays.Other]) -> None:
        self.batter, pitcher = fitting.average_sides(league)
        self.pitcher = pitcher.minus(fitting.as_rates(fielded)).at_least_nothing()
        self.fielded, self.others = fielded, others

    def endings(self, lean: Lean) -> Callable[[str, int], Iterator[tuple[Ending, float]]]:
        odds: Odds = {}
        pitching = _odds(self.pitcher, style(lean, pitching=True), fitting.PITCHERS_ROOM)
        for part in (_odds(self.batter, style(lean), room=1), pitching, self.fielded):
            card_odds.add(odds, part, 0.5)

        def endings(bases: str, outs: int) -> Iterator[tuple[Ending, float]]:
            others = [one for one in self.others if bases in one.bases and outs in one.outs]
            turns = 1 + sum(one.odds for one in others)
            for one in others:
                yield ending(one.play(sample_state(bases, outs)), bases, outs), one.odds / turns
            for kind, share in odds.items():
                for end, chance in outlook.of_result(kind, bases, outs).items():
                    yield end, share * chance / turns

        return endings

    def runs(self, lean: Lean) -> float:
        """In an inning."""
        return runs_an_inning(self.endings(lean))

    def double_plays(self, lean: Lean) -> float:
        """In an inning. They are counted as its runs would be."""
        endings = self.endings(lean)
        return runs_an_inning(
            lambda bases, outs: (
                (Ending(end.bases, end.outs, int(end.outs - outs > 1)), chance)
                for end, chance in endings(bases, outs)
            )
        )


@remembered
def basic(charts: Mapping[str, Chart], league: League) -> Lean:
    """That at which the league's average cards, with its steals and bunts, score its real runs."""
    if not (league.pitching.outs and league.pitching.runs):
        return basic_lean(0.0)
    average = _Average(
        league, fitting.x_chances(_usual_defence(league), charts), other_plays.steals_and_bunts(league)
    )
    points = [(average.runs(basic_lean(lively)), lively) for lively in LIVELINESS_TRIED]
    return basic_lean(interpolate(3 * league.pitching.runs / league.pitching.outs, points))


@remembered
def advanced(charts: Mapping[str, Chart], league: League) -> Lean:
    """The same with its real errors and wild pitches. They also turn its double plays."""
    pitching = league.pitching
    if not (pitching.outs and pitching.runs):
        return basic_lean(0.0)
    errors = {position: round(advanced_grades.usual_errors(league, position)) for position in cards.X_WAYS}
    fielded = fitting.x_chances({at: {card_odds.AVERAGE_FIELDER: 1.0} for at in errors}, charts, errors)
    average = _Average(
        league, fielded, [other_plays.loose_pitches(league), *other_plays.steals_and_bunts(league)]
    )
    first = talent.fielding_at(Position.FIRST_BASE, league)
    grounder_a = GROUNDER_A[0]
    if first and first.double_plays:
        real = 3 * first.double_plays / pitching.outs * DOUBLE_PLAYS_ON_CARDS
        points = [(average.double_plays(Lean(0.0, share)), share) for share in GROUNDER_A_TRIED]
        grounder_a = interpolate(real, points)
    points = [(average.runs(Lean(lively, grounder_a)), lively) for lively in LIVELINESS_TRIED]
    return Lean(interpolate(3 * pitching.runs / pitching.outs * RUNS_ON_CARDS, points), grounder_a)


def _usual_defence(league: League) -> fitting.Defence:
    rating, towards_next = divmod(grades.usual_fielding(league), 1)
    return {at: {int(rating): 1 - towards_next, int(rating) + 1: towards_next} for at in cards.X_WAYS}


def _odds(side: Rates, mixes: Style, room: float) -> Odds:
    odds = {"TRIPLE": side.triple, "HOMERUN": side.home_run, "strikeout": side.strikeout}
    odds["WALK"] = side.walk + side.hit_by_pitch
    card_odds.add(odds, mixes.singles, side.single)
    card_odds.add(odds, mixes.doubles, side.double)
    card_odds.add(odds, mixes.outs, max(room - sum(side), 0))
    return odds
