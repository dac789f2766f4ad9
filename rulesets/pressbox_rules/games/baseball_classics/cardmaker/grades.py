"""A generated card's colours, role and innings per game."""

from collections.abc import Sequence
from itertools import pairwise

from pressbox_rules.baseball.stats import League, Record
from pressbox_rules.baseball.teams import FIELD, Position, Team
from pressbox_rules.cardmaker import talent
from pressbox_rules.games.baseball_classics.rules import fatigue
from pressbox_rules.games.baseball_classics.rules.cards import (
    COLOURS,
    GLOVES,
    IPG_OUTS,
    MOSTLY_RELIEVER,
    MOSTLY_STARTER,
    RELIEVER,
    STARTER,
)

# The least for green, yellow and blue.
STEALS = (0.16, 0.07, 0.025)  # bases stolen for each time on first
SPEED = (0.5, 0.08, -0.38)
BUNTS = (1.4, 0.6, 0.3)
# A league's errors a team-game, and the fielding points of its average man. The error table has the same
# odds in every era, so only the colours can tell 1908 from 2017.
POINTS_BY_ERRORS = ((0.5, 1.0), (0.85, 1.75), (1.1, 2.25), (1.3, 2.5), (1.55, 2.72), (1.75, 3.1))
USUAL_ERRORS = 0.85
IPG_WORDS = {outs: text for text, outs in IPG_OUTS.items()}
OUTFIELD = FIELD[6:]


def _colour(score: float, least: Sequence[float]) -> str:
    return COLOURS[sum(score < edge for edge in least)]


def on_the_bases(record: Record, league: League, thrift: float) -> dict[str, str]:
    tries, safe = talent.stealing(record, league)
    # Where everyone ran, it takes more to stand out.
    crowded = max(league.batting.steals / max(league.batting.plate_appearances, 1) / 0.018, 1)
    usual = league.batting.sacrifices / max(league.batting.plate_appearances, 1)
    # Halfway between his league's standard and every era's. Pitchers are asked to bunt far more often.
    bunts = talent.bunting(record, league) * (100 * usual) ** 0.5
    return {
        "bunt": _colour(0.45 + bunts / 4 if record.player.is_pitcher else bunts, BUNTS),
        "steal": _colour(tries * safe * (safe / 0.68 / crowded) ** 0.5, STEALS),
        "run": _colour(talent.speed(record, league) + 0.25 * thrift, SPEED),
    }


def errors_a_game(league: League) -> float:
    return sum(line.errors for line in league.fielding) / max(league.team_games, 1) or USUAL_ERRORS


def usual_points(league: League) -> float:
    errors = errors_a_game(league)
    (low, fewer), (high, more) = next(
        (pair for pair in pairwise(POINTS_BY_ERRORS) if errors < pair[1][0]),
        POINTS_BY_ERRORS[-2:],
    )
    return max(1.0, min(fewer + (more - fewer) * (errors - low) / (high - low), 3.3))


def gloves(record: Record, league: League, team: Team, usual: float) -> dict[str, str]:
    """Where he played. Anywhere else a house card is red, but an outfielder may move along."""
    player = record.player
    listed = [spot.position for spot in team.lineup.order if spot.player == player.id]
    points = {position: usual for position in (*player.positions, *listed) if position in FIELD}
    for line in record.fielding:
        if line.position in FIELD and (glove := talent.glove(record, league, line.position)):
            arm = glove.arm - 1 if line.position is Position.CATCHER else 0
            reach = (glove.range - 1) * (1 if line.position <= Position.FIRST_BASE else 4)
            points[line.position] = usual + 2.2 * (glove.errors - 1) - reach - 1.5 * arm
    if outfield := [points[position] for position in OUTFIELD if position in points]:
        points = dict.fromkeys(OUTFIELD, max(outfield) + 1) | points
    return {GLOVES[at]: COLOURS[max(1, min(round(points[at]), 4)) - 1] for at in sorted(points)}


def on_the_mound(record: Record, team: Team) -> dict[str, str]:
    """Page 36's four roles, and page 47's IPG. One who is down to start is never a reliever only."""
    line, starts = record.pitching, record.player.id in (*team.rotation, team.lineup.pitcher)
    if line is None or not line.games:
        return {"role": MOSTLY_STARTER if starts else MOSTLY_RELIEVER, "ipg": IPG_WORDS[18 if starts else 6]}
    if not line.starts:
        role = MOSTLY_RELIEVER if starts else RELIEVER
    elif line.starts >= line.games:
        role = STARTER
    else:
        role = MOSTLY_STARTER if 2 * line.starts >= line.games else MOSTLY_RELIEVER
    outs = fatigue.outs_per_game(line.outs, line.walks, line.games)
    return {"role": role, "ipg": IPG_WORDS[max(min(IPG_WORDS), min(outs, max(IPG_WORDS)))]}
