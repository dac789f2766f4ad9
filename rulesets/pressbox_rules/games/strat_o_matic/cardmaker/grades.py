"""A player's ratings, and his team's, from their statistics."""

from math import log

from pressbox_rules.baseball.stats import League, Record
from pressbox_rules.baseball.teams import FIELD, OUTFIELD, Position
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.scales import clamp, grade
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.ratings import WINNING

# Steals for each time on first that earn D, C, B, A, AA and AAA, for a runner who is safe as often as usual.
STEALS, USUALLY_SAFE = (0.012, 0.03, 0.07, 0.14, 0.25, 0.38), 0.67
MIDDLING_RUNNER, RUNNING_SPREAD = 12.5, 4.6  # faces of the d20

BEST, WORST = 1, 5  # fielding ratings
# A league's middling rating runs from 3 to 4, by its errors for each plate appearance.
WITH_NO_ERRORS, FOR_LEAGUE_ERRORS = 2.55, 25
# What a fielder's errors, range and arm are worth in ratings. A pitcher, catcher or first baseman makes few
# plays, which say less of his range.
FOR_ERRORS, FOR_RANGE, FOR_RANGE_IN_FEW_PLAYS, FOR_A_CATCHERS_ARM = 1.5, 7, 3, 1.5
FEWEST_ERRORS = 0.1  # times the league's

STARTING_OUTS, RELIEF_OUTS = 15, 6  # allowed for each game in a pitcher's lesser role
STARTERS_SHARE = 0.25  # of his games, from which he is rated by his starts
STARTERS_POW, RELIEVERS_POW, UNKNOWN_POW = (4, 9), (1, 3), 2
RELIEVERS_EXTRA = 0.1  # innings
# The outs in which a rating of 1 gives one. A wild pitch is checked for twice as often as the others.
RATED_OUTS = {"wild pitch": 600, "balk": 1200, "passed ball": 1200}
DOUBT_OF_WILDNESS, WILDEST = 150, 20


def running(record: Record, league: League) -> dict[str, str]:
    tries, safe = talent.stealing(record, league)
    return {
        "running": f"1-{round(MIDDLING_RUNNER + RUNNING_SPREAD * talent.speed(record, league))}",
        "stealing": grade(tries * safe * safe / USUALLY_SAFE, STEALS, cards.STEALING[::-1]),
    }


def usual_fielding(league: League) -> float:
    """The middling rating, which is worse in a league that makes many errors."""
    errors = talent.league_errors(league) / max(league.batting.plate_appearances, 1)
    return clamp(WITH_NO_ERRORS + FOR_LEAGUE_ERRORS * errors, 3, 4)


def reach(glove: talent.Glove, position: Position) -> float:
    """The ratings by which his range is better than usual."""
    if position is Position.CATCHER:
        return FOR_A_CATCHERS_ARM * (glove.arm - 1)
    return (FOR_RANGE_IN_FEW_PLAYS if position <= Position.FIRST_BASE else FOR_RANGE) * (glove.range - 1)


def fielding(record: Record, league: League) -> dict[Position, int]:
    """At every position. Where he never played he is the worst, but an outfielder is only one worse."""
    usual, rated = usual_fielding(league), {}
    for position in FIELD:
        if glove := talent.glove(record, league, position):
            errors = FOR_ERRORS * log(max(glove.errors, FEWEST_ERRORS))
            rated[position] = round(clamp(usual - reach(glove, position) + errors, BEST, WORST))
        elif position in record.player.positions or not (record.player.positions or record.fielding):
            rated[position] = round(usual)
    outfield = min([WORST, *(rated[position] + 1 for position in OUTFIELD if position in rated)])
    return dict.fromkeys(FIELD, WORST) | dict.fromkeys(OUTFIELD, outfield) | rated


def pitching(record: Record, league: League) -> dict[str, str]:
    line, everyone = record.pitching, league.pitching
    if line is None or not line.games:
        return {"pow": str(UNKNOWN_POW)} | {key: cards.AVERAGE_RATINGS[key] for key in ("wild pitch", "balk")}
    in_relief = max(line.games - line.starts, 0)
    if line.starts >= STARTERS_SHARE * line.games:
        innings = clamp((line.outs - RELIEF_OUTS * in_relief) / line.starts / 3, *STARTERS_POW)
    else:
        innings = (line.outs - STARTING_OUTS * line.starts) / in_relief / 3
        innings = clamp(innings + RELIEVERS_EXTRA, *RELIEVERS_POW)
    cells = {"pow": str(round(innings))}
    wildness = {
        "wild pitch": (line.wild_pitches, everyone.wild_pitches),
        "balk": (line.balks, everyone.balks),
    }
    for key, (own, leagues) in wildness.items():
        rate = int(cards.AVERAGE_RATINGS[key]) / RATED_OUTS[key]
        if leagues and everyone.outs:
            rate = leagues / everyone.outs
        if own is not None:
            rate = talent.against(own, line.outs, rate, DOUBT_OF_WILDNESS)
        cells[key] = check_number(key, rate)
    return cells


def check_number(key: str, rate: float) -> str:
    """The rating that gives so many wild pitches, balks or passed balls for each out."""
    return str(round(clamp(RATED_OUTS[key] * rate, 0, WILDEST)))


def winning(wins: int, losses: int) -> dict[str, str]:
    """The nearest of the screen's winning percentages that the booklet treats as it does the true one."""
    true = round(1000 * wins / (wins + losses)) if wins + losses else 500
    offered = {text: int(text.removeprefix(".")) for text in WINNING.values}
    alike = [text for text, points in offered.items() if _booklets_tests(points) == _booklets_tests(true)]
    return {WINNING.id: min(alike, key=lambda text: abs(offered[text] - true))}


def _booklets_tests(points: int) -> tuple[bool, ...]:
    return points < 400, points < 500, points > 600
