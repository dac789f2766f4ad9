"""A game log's season as a league keeps it: fixtures, real results, and each team's lineups."""

from collections.abc import Sequence

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.season.league.plan import ELSEWHERE, Entrant, Others, Plan, RealResult
from pressbox.storage.leagues import Match
from pressbox.teams import find
from pressbox.teams.game_logs import RealSeason, RealSide


def as_played(
    plan: Plan, entrants: Sequence[Entrant], log: RealSeason
) -> tuple[Plan, list[Entrant], list[Match]]:
    """The plan and the teams with the log's games, and the fixtures.

    A game against a team that is not in the league is taken from history.
    """
    numbers = {find.real_id(one.team.id): team for team, one in enumerate(entrants)}
    schedule = [game for game in log.schedule if any(team in numbers for team in log.team_ids(game))]
    opening = schedule[0].date
    sides: list[dict[int, RealSide]] = [{} for _ in entrants]
    results: list[RealResult] = []
    matches: list[Match] = []
    for logged in schedule:
        away, home = teams = [numbers.get(team, ELSEWHERE) for team in log.team_ids(logged)]
        day, runs = (logged.date - opening).days + 1, (logged.teams[0].runs, logged.teams[1].runs)
        result = RealResult(day, away, home, runs, logged.forfeit)
        if ELSEWHERE not in teams and (plan.others is not Others.HISTORY or plan.mine in teams):
            game, number = log.game(logged), len(matches) + 1
            matches.append(Match(number, 0, 0, day, away, home))
            sides[away][number], sides[home][number] = game.sides
            park_of = numbers.get(game.park_of, ELSEWHERE)
            result = replace(
                result,
                fixture=number,
                number=game.number,
                home_bats_first=game.home_bats_first,
                park_of=park_of,
            )
        results.append(result)
    if not matches:
        raise PressboxError("The game log has no games between these teams.")
    entrants = [
        replace(one, real_sides=its, gone=log.gone(find.real_id(one.team.id) or ""))
        for one, its in zip(entrants, sides, strict=True)
    ]
    return replace(plan, opening_day=opening, real_results=tuple(results)), entrants, matches
