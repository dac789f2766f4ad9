"""A player's ratings, from his statistics."""

from bisect import bisect
from math import log

from pressbox_rules.baseball.stats import League, Record
from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.cardmaker import talent
from pressbox_rules.games.strat_o_matic.rules import cards

# Steals for each time on first that earn D, C, B, A, AA and AAA, for a runner who is safe two times in three.
STEALS = (0.012, 0.03, 0.07, 0.14, 0.25, 0.38)
OUT_OF_POSITION = 5
STARTING_OUTS, RELIEF_OUTS = 15, 6  # allowed for each game in a pitcher's lesser role
OUTFIELD = FIELD[6:]


def running(record: Record, league: League) -> dict[str, str]:
    tries, safe = talent.stealing(record, league)
    grade = cards.STEALING[-1 - bisect(STEALS, tries * safe * safe / 0.67)]
    return {"running": f"1-{round(12.5 + 4.6 * talent.speed(record, league))}", "stealing": grade}


def usual_fielding(league: League) -> float:
    """The middling rating, which is worse in a league that makes many errors."""
    errors = sum(line.errors for line in league.fielding) / max(league.batting.plate_appearances, 1)
    return _within(2.55 + 25 * errors, 3, 4) if errors else 3


def fielding(record: Record, league: League) -> dict[Position, int]:
    """At every position. An outfielder is one worse in a field that he never played."""
    usual, rated = usual_fielding(league), {}
    for position in FIELD:
        if glove := talent.glove(record, league, position):
            reach = 0.5 * (glove.arm - 1) if position is Position.CATCHER else glove.range - 1
            # A pitcher's, catcher's or first baseman's few plays say less of his range.
            reach *= 3 if position <= Position.FIRST_BASE else 7
            rated[position] = round(_within(usual - reach + 1.5 * log(max(glove.errors, 0.1)), 1, 5))
        elif position in record.player.positions or not (record.player.positions or record.fielding):
            rated[position] = round(usual)
    outfield = min(
        (rated[position] + 1 for position in OUTFIELD if position in rated), default=OUT_OF_POSITION
    )
    unplayed = dict.fromkeys(FIELD, OUT_OF_POSITION) | dict.fromkeys(OUTFIELD, min(outfield, OUT_OF_POSITION))
    return unplayed | rated


def pitching(record: Record, league: League) -> dict[str, str]:
    """Wild pitches and balks are for each 200 innings."""
    line = record.pitching
    if line is None or not line.games:
        return {
            "pow": "2",
            "wild pitch": cards.AVERAGE_RATINGS["wild pitch"],
            "balk": cards.AVERAGE_RATINGS["balk"],
        }
    if 4 * line.starts >= line.games:
        point = _within((line.outs - RELIEF_OUTS * max(line.games - line.starts, 0)) / line.starts / 3, 4, 9)
    else:
        point = _within(
            (line.outs - STARTING_OUTS * line.starts) / (line.games - line.starts) / 3 + 0.1, 1, 3
        )
    cells = {"pow": str(round(point))}
    for key, own, everyone in (
        ("wild pitch", line.wild_pitches, league.pitching.wild_pitches),
        ("balk", line.balks, league.pitching.balks),
    ):
        usual = (
            everyone / league.pitching.outs
            if everyone and league.pitching.outs
            else int(cards.AVERAGE_RATINGS[key]) / 600
        )
        rate = usual if own is None else talent.against(own, line.outs, usual, 150)
        cells[key] = str(round(_within(600 * rate, 0, 20)))
    return cells


def _within(number: float, low: float, high: float) -> float:
    return max(low, min(number, high))
