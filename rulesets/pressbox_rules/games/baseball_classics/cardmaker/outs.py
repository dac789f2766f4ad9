"""How a generated card's outs in play are shared among the kinds of out.

A league's thrift, from -1 to 1, is how many runs it made of its hits and walks. A thrifty league gets more
of the outs that move a runner up, fewer double plays, and slightly better Run ratings.
"""

from pressbox_rules.baseball.stats import League
from pressbox_rules.baseball.teams import Position
from pressbox_rules.cardmaker import runs, talent
from pressbox_rules.cardmaker.scales import clamp
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.games.baseball_classics.cardmaker import grades

ADVANCES = Rates(single=0.8, double=2.2, triple=3.6, home_run=2.0, walk=0.1, hit_by_pitch=0.1)
MOST_ERRORS, MOST_STEALS = 1.7, 2  # a team-game; a red team makes that many errors
# From scripts/fit_baseball_classics.py: the advanced game's runs for each of `makings`, at no thrift.
RUNS_FOR = (0.827, 0.245, 0.341)
THRIFT_IS_WORTH = 0.08  # of a league's runs
SHORT_GAME = 24  # outs

# Turns with a runner on first, fewer than two out and no one going, for each time a man reaches first.
DOUBLE_PLAY_CHANCES = 0.6
MOST_FOR_A_GROUNDER = 1.25  # double plays of every kind
LEAST_DIVISOR = 0.1  # for a league that seldom reaches first, or a card with hardly any outs
# Shares of the outs in play, and how far a thrift of 1 changes them.
GROUNDERS, FLIES, POPOUTS, LINEOUTS = 0.48, 0.34, 0.1, 0.08
FEWEST_DOUBLE_PLAYS, MOST_DOUBLE_PLAYS, DOUBLE_PLAYS_SAVED = 0.02, 0.42, 0.1
MOVING_GROUNDERS, MORE_MOVING_GROUNDERS = 0.55, 0.45
MIDDLING_FLIES = 0.4  # the rest are short or deep, in equal parts at no thrift


def makings(league: League, plunked: float) -> tuple[float, float, float]:
    """A team-game's Base Runs with the simulator's rate of hit batters, its errors and its steals."""
    hitting = runs.base_runs(talent.league_rates(league)._replace(hit_by_pitch=plunked), ADVANCES)
    steals = league.batting.steals / max(league.team_games, 1)
    return hitting, min(grades.errors_a_game(league), MOST_ERRORS), min(steals, MOST_STEALS)


def thrift(league: League, plunked: float) -> float:
    """0 for a league whose games were short or whose runs were not kept."""
    scored, games = league.batting.runs, league.team_games
    if not (scored and games) or league.pitching.outs < SHORT_GAME * games:
        return 0.0
    expected = sum(each * count for each, count in zip(RUNS_FOR, makings(league, plunked), strict=True))
    return clamp((scored / games / expected - 1) / THRIFT_IS_WORTH, -1, 1)


def double_play_chances(league: League) -> float:
    """For each plate appearance.

    The game has few double plays but grounders, so the chances are counted low enough for those to make up
    all that the league's first basemen were part of.
    """
    rates = talent.league_rates(league)
    chances = DOUBLE_PLAY_CHANCES * max(rates.single + rates.walk + rates.hit_by_pitch, LEAST_DIVISOR)
    first_base = talent.fielding_at(Position.FIRST_BASE, league)
    grounded = talent.league_double_plays(league) * max(league.batting.plate_appearances, 1)
    for_a_grounder = clamp(first_base.double_plays / grounded if first_base else 1, 1, MOST_FOR_A_GROUNDER)
    return max(chances - talent.bunts(league.batting, league), chances / 2) / for_a_grounder


def shares(double_plays: float, in_play: float, thrift: float) -> dict[str, float]:
    """`double_plays` are for each chance of one, and `in_play` is the share of the card left for outs."""
    doubled = double_plays / max(in_play, LEAST_DIVISOR) * (1 - DOUBLE_PLAYS_SAVED * thrift)
    doubled = clamp(doubled, FEWEST_DOUBLE_PLAYS, MOST_DOUBLE_PLAYS)
    moving, short_or_deep = MOVING_GROUNDERS + MORE_MOVING_GROUNDERS * thrift, (1 - MIDDLING_FLIES) / 2
    return {
        "Double Play": doubled,
        "Groundout": (GROUNDERS - doubled) * (1 - moving),
        "Groundout*": (GROUNDERS - doubled) * moving,
        "Flyout": FLIES * short_or_deep * (1 - thrift),
        "(Flyout)": FLIES * MIDDLING_FLIES,
        "Flyout*": FLIES * short_or_deep * (1 + thrift),
        "Popout": POPOUTS,
        "Lineout": LINEOUTS,
    }
