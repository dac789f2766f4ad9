"""What really happened, in a season as played: the real records, and the games that are not replayed."""

from collections.abc import Iterator, Mapping

from pressbox.season.league.plan import ELSEWHERE, Plan, RealResult
from pressbox.season.league.standings import Standing
from pressbox.storage.leagues import NO_END, LeagueRows, Match, Status

FORFEITED = {"V": (9, 0), "H": (0, 9), "T": (0, 0)}  # the score that stands


def _as_match(real: RealResult) -> Match:
    runs = FORFEITED.get(real.forfeit, real.runs)
    return Match(real.fixture, 0, 0, real.day, real.away, real.home, Status.FINAL, None, *runs)


def _day_reached(rows: LeagueRows, plan: Plan) -> int:
    """That of the latest finished game. Once the season's last is finished, it is past them all."""
    latest = rows.latest_final(plan.season_games)
    if latest is None:
        return 0
    return NO_END if latest.number == plan.season_games else latest.day


def _taken(rows: LeagueRows, plan: Plan) -> Iterator[RealResult]:
    reached = _day_reached(rows, plan)
    return (real for real in plan.real_results if not real.fixture and real.day <= reached)


def add_results(rows: LeagueRows, plan: Plan, standings: Mapping[int, Standing]) -> None:
    """Counts the games that are taken from history, as far as the replay has come."""
    for real in _taken(rows, plan):
        for team in {real.away, real.home} - {ELSEWHERE}:
            standings[team].count(_as_match(real), +1)


def real_records(rows: LeagueRows, plan: Plan) -> dict[int, Standing]:
    """Each team's, up to the latest of its games that has been replayed or taken from history."""
    records = {team: Standing(team) for team in range(len(plan.members))}
    add_results(rows, plan, records)
    latest = {team: rows.latest_final(plan.season_games, team) for team in records}
    reached = {team: match.number for team, match in latest.items() if match}
    for number, real in plan.real_fixtures.items():
        for team in (real.away, real.home):
            if number <= reached.get(team, 0):
                records[team].count(_as_match(real), +1)
    return records
