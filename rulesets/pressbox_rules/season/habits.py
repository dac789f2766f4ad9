"""A team's habits and its players', worked out from their season's figures."""

from msgspec.structs import replace

from pressbox_rules.baseball.habits import PlayerHabits, TeamHabits
from pressbox_rules.baseball.stats import Batting, League, Record, TeamSeason
from pressbox_rules.season import bench_habits, staff_habits

# The seasons in which scorers counted some flies as sacrifices, and about how many a plate appearance: those
# that scored a run, or for five years any that moved a runner.
FLIES_AS_SACRIFICES = {range(1908, 1926): 0.007, range(1926, 1931): 0.012, range(1939, 1940): 0.007}
LEAST_BUNTED = 0.2  # of a man's sacrifices in those seasons
# Where they were not counted: the share of walks that were intentional, and of a slugger's at most.
INTENTIONAL, MOST_INTENTIONAL = 0.07, 0.15


def with_habits(season: TeamSeason) -> TeamSeason:
    used = bench_habits.runners(season), staff_habits.pitchers(season)

    def filled(record: Record) -> Record:
        habits = _his(record, season.league)
        for rates in used:
            habits = replace(habits, **_rounded(rates.get(record.player.id, {})))
        return replace(record, player=replace(record.player, habits=habits))

    records = tuple(map(filled, season.records))
    changes = _rounded(staff_habits.team(season) | bench_habits.team(season))
    its = TeamHabits(intentional_walks=_walks_given(season), **changes)
    team = replace(season.team, players=tuple(one.player for one in records), habits=its)
    return replace(season, team=team, records=records)


def _rounded(rates: staff_habits.Rates) -> staff_habits.Rates:
    return {name: round(rate, 3 if rate < 1 else 2) for name, rate in rates.items()}


def _rate(count: float | None, chances: float) -> float | None:
    return round(count / chances, 4) if count is not None and chances > 0 else None


def sacrifice_bunts(line: Batting, league: League) -> float:
    """Without the flies that were once counted with them."""
    if line.sacrifice_flies is not None:
        return line.sacrifices
    flies = sum(rate for years, rate in FLIES_AS_SACRIFICES.items() if league.year in years)
    return max(line.sacrifices - flies * line.plate_appearances, LEAST_BUNTED * line.sacrifices)


def intentional_walks(line: Batting, league: League) -> float:
    """Where they were not counted, more of a man's walks are taken for intentional the harder he hit."""
    if line.intentional_walks is not None:
        return min(line.intentional_walks, line.walks)
    usual = _extra_bases(league.batting)
    return line.walks * min(INTENTIONAL * (_extra_bases(line) / usual if usual else 1), MOST_INTENTIONAL)


def _extra_bases(line: Batting) -> float:
    return line.extra_bases / max(line.at_bats, 1)


def _his(record: Record, league: League) -> PlayerHabits:
    line = record.batting
    # A pinch runner is on base more often than his batting says.
    on_first = max(line.singles + line.walks + line.hit_by_pitch, line.runs - line.home_runs, line.steals)
    return PlayerHabits(
        steals=_rate(line.steals, on_first),
        bunts=_rate(sacrifice_bunts(line, league), line.plate_appearances),
        intentional_walks=_rate(intentional_walks(line, league), line.plate_appearances),
    )


def _walks_given(season: TeamSeason) -> float | None:
    staff, everyone = [one.pitching for one in season.records if one.pitching], season.league.pitching
    counted = [line for line in staff if line.intentional_walks is not None]
    usual = (everyone.intentional_walks or 0) / max(everyone.batters, 1)
    walks = sum(line.intentional_walks or 0 for line in counted)
    return _rate(walks, usual * sum(line.batters for line in counted))
