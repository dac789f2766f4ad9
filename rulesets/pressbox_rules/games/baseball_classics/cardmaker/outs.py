"""How a generated card's outs in play are shared among the kinds of out.

A league's hits and walks do not settle its runs. Its thrift, from -1 to 1, makes up the difference, with
more or fewer of the outs that move a runner up, and slightly better or worse Run ratings.
"""

from pressbox_rules.baseball.stats import League
from pressbox_rules.cardmaker import talent
from pressbox_rules.games.baseball_classics.cardmaker import grades

# Swings with a runner on first, fewer than two out and no one going, for each time a man reaches first.
DOUBLE_PLAY_CHANCES = 0.63
GROUNDERS, FLIES, POPOUTS, LINEOUTS = 0.48, 0.34, 0.1, 0.08
MOST_ERRORS = 1.85  # a game, which is what a red team makes
# From `scripts/fit_baseball_classics.py runs`: the advanced game's runs for each of `makings`, at no thrift.
RUNS_FOR = (0.84, 0.472, 0.148)
THRIFT_IS_WORTH = 0.1  # of a league's runs


def makings(league: League, plunked: float) -> tuple[float, float, float]:
    """A team-game's Base Runs with the simulator's hit batters, its errors and its steals."""
    rates = talent.league_rates(league)
    free = rates.walk + plunked
    bases = rates.single + 2 * rates.double + 3 * rates.triple + 4 * rates.home_run
    moving = 1.4 * bases - 0.6 * rates.hit - 3 * rates.home_run + 0.1 * free
    outs = max(1 - rates.hit - free, 0.1)
    runs = (rates.hit + free - rates.home_run) * moving / (moving + outs) + rates.home_run
    steals = league.batting.steals / max(league.team_games, 1)
    return 27 * runs / outs, min(grades.errors_a_game(league), MOST_ERRORS), min(steals, 2)


def thrift(league: League, plunked: float) -> float:
    """0 for a league whose games were short or whose runs were not kept."""
    runs, games = league.batting.runs, league.team_games
    if not (runs and games) or league.pitching.outs < 24 * games:
        return 0.0
    expected = sum(each * count for each, count in zip(RUNS_FOR, makings(league, plunked), strict=True))
    return max(-1.0, min((runs / games / expected - 1) / THRIFT_IS_WORTH, 1.0))


def double_play_chances(league: League) -> float:
    rates = talent.league_rates(league)
    return DOUBLE_PLAY_CHANCES * max(rates.single + rates.walk + rates.hit_by_pitch, 0.1)


def shares(double_plays: float, in_play: float, thrift: float) -> dict[str, float]:
    """`double_plays` are for each chance of one, and `in_play` is the share of the card left for outs."""
    doubled = max(0.02, min(double_plays / max(in_play, 0.1) * (1 - 0.3 * thrift), 0.4))
    moving = 0.55 + 0.45 * thrift
    return {
        "Double Play": doubled,
        "Groundout": (GROUNDERS - doubled) * (1 - moving),
        "Groundout*": (GROUNDERS - doubled) * moving,
        "Flyout": FLIES * 0.3 * (1 - thrift),
        "(Flyout)": FLIES * 0.4,
        "Flyout*": FLIES * 0.3 * (1 + thrift),
        "Popout": POPOUTS,
        "Lineout": LINEOUTS,
    }
