"""A generated card's colours, role and innings per game."""

from math import sqrt

from pressbox_rules.baseball.stats import League, Record, TeamSeason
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
STEALS = (0.008, 0.07, 0.16)  # bases stolen for each time on first
SPEEDS = (-0.38, 0.08, 0.5)
BUNTS = (0.001, 0.003, 0.007)  # sacrifices a plate appearance
USUAL_STEALS, USUALLY_SAFE = 0.018, 0.68  # over all eras: for each plate appearance, and of the tries
# Pitchers are asked to bunt far more often than others, so their sacrifices count for less.
WORTH_OF_A_PITCHERS_BUNTS = 0.2
SPEED_FROM_THRIFT = 0.35

# Fielding points run from 1 for green to 4 for red. These are a league's errors a team-game, and the points
# of its average man. The error table is the same in every era, so only colours can tell 1908 from 2017.
POINTS_BY_ERRORS = ((0.5, 1), (0.735, 1.68), (0.9, 2.18), (1.23, 2.72), (1.62, 3.4), (1.8, 3.6))
OVERTHROWS_A_STEAL = 0.12  # the errors that come with steals are left out of those
USUAL_ERRORS = 0.85
# A team-game's wild pitches under the house simulator, with a green catcher and with any other.
WILD_WITH_GREEN, WILD_OTHERWISE = 0.04, 0.39
DOUBT_OF_WILDNESS = 40  # games
LEAST_BUT_GREEN = 2  # points
# The points for twice the league's errors, range or arm. A pitcher, catcher or first baseman makes few plays.
FOR_ERRORS, FOR_RANGE, FOR_RANGE_IN_FEW_PLAYS, FOR_A_CATCHERS_ARM = 2.2, 4, 1, 1.5

IPG_WORDS = {outs: text for text, outs in IPG_OUTS.items()}
STARTERS_OUTS, RELIEVERS_OUTS = 18, 6  # for one who has no record


def as_a_bunter(record: Record, league: League) -> str:
    if record.player.is_pitcher:
        usual = talent.bunts(league.pitchers_batting, league)
        return grade(WORTH_OF_A_PITCHERS_BUNTS * talent.bunting(record, league, usual), BUNTS, WORST_FIRST)
    return grade(talent.bunting(record, league, talent.bunts(league.batting, league) / 2), BUNTS, WORST_FIRST)


def on_the_bases(record: Record, league: League, thrift: float) -> dict[str, str]:
    turns = max(league.batting.plate_appearances, 1)
    tries, safe = talent.stealing(record, league)
    # Where all ran, it takes more to stand out.
    crowded = max(league.batting.steals / turns / USUAL_STEALS, 1)
    return {
        "bunt": as_a_bunter(record, league),
        "steal": grade(tries * safe * sqrt(safe / USUALLY_SAFE / crowded), STEALS, WORST_FIRST),
        "run": grade(talent.speed(record, league) + SPEED_FROM_THRIFT * thrift, SPEEDS, WORST_FIRST),
    }


def errors_a_game(league: League) -> float:
    return talent.league_errors(league) / max(league.team_games, 1) or USUAL_ERRORS


def _share_of_green_catching(season: TeamSeason) -> float | None:
    """A green catcher stops most wild pitches, and nothing else does. None if they were not kept."""
    everyone, staff = season.league.pitching, [one.pitching for one in season.records if one.pitching]
    if everyone.wild_pitches is None or not everyone.outs:
        return None
    counted = [line for line in staff if line.wild_pitches is not None]
    games = sum(line.outs for line in counted) / talent.OUTS_A_GAME
    usual = talent.OUTS_A_GAME * everyone.wild_pitches / everyone.outs
    wild = talent.against(sum(line.wild_pitches or 0 for line in counted), games, usual, DOUBT_OF_WILDNESS)
    return interpolate(wild, [(WILD_WITH_GREEN, 1), (WILD_OTHERWISE, 0)])


def _points(record: Record, league: League, position: Position) -> float:
    """Above those of the league's average man."""
    if not (glove := talent.glove(record, league, position)):
        return 0.0
    for_range = FOR_RANGE_IN_FEW_PLAYS if position <= Position.FIRST_BASE else FOR_RANGE
    points = FOR_ERRORS * (glove.errors - 1) - for_range * (glove.range - 1)
    return points - FOR_A_CATCHERS_ARM * (glove.arm - 1) if position is Position.CATCHER else points


def green_catchers(season: TeamSeason) -> set[str] | None:
    """The team's best, as many as come nearest to catching the share that its wild pitches call for."""
    if (share := _share_of_green_catching(season)) is None:
        return None
    lines = {one: line for one in season.records if (line := talent.fielding_at(Position.CATCHER, one))}
    left, green = share * sum(line.outs for line in lines.values()), set()
    for record in sorted(lines, key=lambda one: _points(one, season.league, Position.CATCHER)):
        if lines[record].outs < 2 * left:
            green.add(record.player.id)
            left -= lines[record].outs
    return green


def gloves(season: TeamSeason) -> dict[str, dict[str, str]]:
    """Each player's. The other eight make up the points by which the catchers differ from the era's."""
    league = season.league
    overthrows = OVERTHROWS_A_STEAL * league.batting.steals / max(league.team_games, 1)
    usual = interpolate(errors_a_game(league) - overthrows, POINTS_BY_ERRORS)
    share, green = _share_of_green_catching(season), green_catchers(season)
    catching = usual if share is None else share + (1 - share) * max(usual, LEAST_BUT_GREEN)
    elsewhere = usual + (usual - catching) / (len(FIELD) - 1)
    cells = {}
    for record in season.records:
        points = _everywhere(record, season, elsewhere)
        if green is not None and Position.CATCHER in points:
            otherwise = max(points[Position.CATCHER], LEAST_BUT_GREEN)
            points[Position.CATCHER] = 1 if record.player.id in green else otherwise
        colours = {at: COLOURS[round(clamp(points[at], 1, len(COLOURS))) - 1] for at in sorted(points)}
        cells[record.player.id] = {GLOVES[at]: colour for at, colour in colours.items()}
    return cells


def _everywhere(record: Record, season: TeamSeason, usual: float) -> dict[Position, float]:
    """His points where he played. Anywhere else a house card is red, but an outfielder is a colour worse."""
    listed = [spot.position for spot in season.team.lineup.order if spot.player == record.player.id]
    played = (*record.player.positions, *listed, *(line.position for line in record.fielding))
    points = {at: usual + _points(record, season.league, at) for at in played if at in FIELD}
    if outfield := [points[position] for position in OUTFIELD if position in points]:
        return dict.fromkeys(OUTFIELD, max(outfield) + 1) | points
    return points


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
