"""A generated card's colours, role and innings per game."""

from math import sqrt

from pressbox_rules.baseball.stats import League, Record
from pressbox_rules.baseball.teams import FIELD, OUTFIELD, Position, Team
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.scales import clamp, grade, interpolate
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

WORST_FIRST = COLOURS[::-1]
# Where blue, yellow and green begin.
STEALS = (0.025, 0.07, 0.16)  # bases stolen for each time on first
SPEEDS = (-0.38, 0.08, 0.5)
BUNTS = (0.3, 0.6, 1.4)  # as a multiple of the usual rate of sacrifices
# What is usual over all eras: steals and sacrifices for each plate appearance, and the share of tries safe.
USUAL_STEALS, USUAL_SACRIFICES, USUALLY_SAFE = 0.018, 0.01, 0.68
# Pitchers are asked to bunt far more often than others, so their sacrifices count for less.
ANY_PITCHERS_BUNTS, WORTH_OF_A_PITCHERS_BUNTS = 0.45, 0.25
SPEED_FROM_THRIFT = 0.25

# Fielding points run from 1 for green to 4 for red. These are a league's errors a team-game, and the points
# of its average man. The error table is the same in every era, so only colours can tell 1908 from 2017.
POINTS_BY_ERRORS = ((0.5, 1), (0.85, 1.75), (1.1, 2.25), (1.3, 2.5), (1.55, 2.72), (1.75, 3.1), (1.855, 3.3))
USUAL_ERRORS = 0.85
# The points for twice the league's errors, range or arm. A pitcher, catcher or first baseman makes few plays.
FOR_ERRORS, FOR_RANGE, FOR_RANGE_IN_FEW_PLAYS, FOR_A_CATCHERS_ARM = 2.2, 4, 1, 1.5

IPG_WORDS = {outs: text for text, outs in IPG_OUTS.items()}
STARTERS_OUTS, RELIEVERS_OUTS = 18, 6  # for one who has no record


def on_the_bases(record: Record, league: League, thrift: float) -> dict[str, str]:
    turns = max(league.batting.plate_appearances, 1)
    tries, safe = talent.stealing(record, league)
    crowded = max(
        league.batting.steals / turns / USUAL_STEALS, 1
    )  # where all ran, it takes more to stand out
    # Bunters are held to a standard halfway between their league's and every era's.
    usual = max(league.batting.sacrifices, 1) / turns
    bunts = talent.bunting(record, usual) / usual * sqrt(talent.sacrifices(league.batting) / USUAL_SACRIFICES)
    if record.player.is_pitcher:
        bunts = ANY_PITCHERS_BUNTS + WORTH_OF_A_PITCHERS_BUNTS * bunts
    return {
        "bunt": grade(bunts, BUNTS, WORST_FIRST),
        "steal": grade(tries * safe * sqrt(safe / USUALLY_SAFE / crowded), STEALS, WORST_FIRST),
        "run": grade(talent.speed(record, league) + SPEED_FROM_THRIFT * thrift, SPEEDS, WORST_FIRST),
    }


def errors_a_game(league: League) -> float:
    return talent.league_errors(league) / max(league.team_games, 1) or USUAL_ERRORS


def gloves(record: Record, league: League, team: Team) -> dict[str, str]:
    """Where he played. Anywhere else a house card is red, but an outfielder is only a colour worse."""
    player, usual = record.player, interpolate(errors_a_game(league), POINTS_BY_ERRORS)
    listed = [spot.position for spot in team.lineup.order if spot.player == player.id]
    points = {position: usual for position in (*player.positions, *listed) if position in FIELD}
    for position in (line.position for line in record.fielding if line.position in FIELD):
        if glove := talent.glove(record, league, position):
            for_range = FOR_RANGE_IN_FEW_PLAYS if position <= Position.FIRST_BASE else FOR_RANGE
            points[position] = usual + FOR_ERRORS * (glove.errors - 1) - for_range * (glove.range - 1)
            if position is Position.CATCHER:
                points[position] -= FOR_A_CATCHERS_ARM * (glove.arm - 1)
    if outfield := [points[position] for position in OUTFIELD if position in points]:
        points = dict.fromkeys(OUTFIELD, max(outfield) + 1) | points
    return {GLOVES[at]: COLOURS[round(clamp(points[at], 1, len(COLOURS))) - 1] for at in sorted(points)}


def on_the_mound(record: Record, team: Team) -> dict[str, str]:
    """Page 36's four roles, and page 47's IPG. One who is down to start is never a reliever only."""
    line, starts = record.pitching, talent.is_down_to_start(record, team)
    if line is None or not line.games:
        role, outs = (MOSTLY_STARTER, STARTERS_OUTS) if starts else (MOSTLY_RELIEVER, RELIEVERS_OUTS)
        return {"role": role, "ipg": IPG_WORDS[outs]}
    if not line.starts:
        role = MOSTLY_RELIEVER if starts else RELIEVER
    elif line.starts >= line.games:
        role = STARTER
    else:
        role = MOSTLY_STARTER if 2 * line.starts >= line.games else MOSTLY_RELIEVER
    outs = fatigue.outs_per_game(line.outs, line.walks, line.games)
    return {"role": role, "ipg": IPG_WORDS[round(clamp(outs, min(IPG_WORDS), max(IPG_WORDS)))]}
