"""Drawing the playoffs, and keeping the draw true to results that may be corrected.

A round in which a game has been begun stands. Any other follows the results, or waits for them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from msgspec.structs import replace

from pressbox.season.league.plan import Form, Plan, RealPlayoffs
from pressbox.season.league.standings import Standing
from pressbox.storage.leagues import LeagueRows, Match, Status
from pressbox.teams.majors import MAJOR_LEAGUES

DAYS_BEFORE_A_ROUND = 2
BYE = -1  # in the place of an opponent
Pair = tuple[int, int]  # the challenger, and the team with the first game at home


@dataclass(frozen=True)
class Series:
    round: int
    matches: list[Match]
    best_of: int

    @property
    def teams(self) -> Pair:
        return self.matches[0].teams

    @property
    def wins(self) -> Pair:
        away, home = (sum(match.winner == team for match in self.matches) for team in self.teams)
        return away, home

    @property
    def games_to_come(self) -> int:
        """The fewest that could end the series."""
        return max(self.best_of // 2 + 1 - max(self.wins), 0)

    @property
    def winner(self) -> int | None:
        away, home = self.wins
        if self.games_to_come or away == home:
            return None
        return self.teams[0] if away > home else self.teams[1]


def drawn(rows: LeagueRows, plan: Plan) -> list[Series]:
    """The series that have been drawn, round by round."""

    def place(match: Match) -> Pair:
        return match.round, match.series

    matches = sorted(rows.matches(plan.season_games), key=place) if plan.rounds else []
    return [Series(at, list(its), plan.series_length(at)) for (at, _), its in groupby(matches, place)]


def earned(rows: LeagueRows, plan: Plan, order: Sequence[Standing], round_: int) -> list[Pair] | None:
    """Who should meet in that round, as the results now stand. None while they are not all in."""
    if plan.form is Form.SERIES:
        return [(0, 1)]
    waiting = (match for status in (Status.DUE, Status.BEGUN) for match in rows.with_status(status, 1))
    if round_ == 1 and any(not match.round for match in waiting):
        return None
    ranking = [one.team for one in order]
    groups = _qualifiers(plan, ranking)
    places = [place for group in groups for place in _bracket(group)]
    first_round = list(zip(places[::2], places[1::2], strict=True))
    if round_ == 1:
        teams = [team for pair in first_round if BYE not in pair for team in pair]
    else:
        winners = [series.winner for series in drawn(rows, plan) if series.round == round_ - 1]
        teams = [team for team in winners if team is not None]
        if not winners or len(teams) < len(winners):
            return None
        if round_ == 2:
            teams = [one if other == BYE else teams.pop(0) for one, other in first_round]
    if len(set(teams)) < len(teams):  # a correction has given a bye to a team that has played
        return None

    def home_last(*pair: int) -> Pair:
        """Within a real league the higher seed has the home field, and otherwise the better record."""
        its = next((group for group in groups if plan.real_playoffs and set(pair) <= set(group)), ranking)
        home, away = sorted(pair, key=its.index)
        return away, home

    return list(map(home_last, teams[::2], teams[1::2]))


def _qualifiers(plan: Plan, order: Sequence[int]) -> list[list[int]]:
    """The best seed first. Real leagues that send equal numbers are kept apart, so that they meet last."""
    names = dict.fromkeys(member.group for member in plan.members)
    groups = {name: [team for team in order if plan.members[team].group == name] for name in names}
    if era := plan.real_playoffs:
        return [_seeded(plan, era, its) for name, its in groups.items() if name in MAJOR_LEAGUES]
    each, over = divmod(plan.playoff_teams, len(groups))
    if over or any(len(group) < each for group in groups.values()):
        return [list(order[: plan.playoff_teams])]
    return [group[:each] for group in groups.values()]


def _seeded(plan: Plan, era: RealPlayoffs, order: Sequence[int]) -> list[int]:
    """Division winners, any runners-up that the era sent, and then the wild cards."""
    divisions = [plan.members[team].division for team in order]
    ahead = {team: divisions[:at].count(divisions[at]) for at, team in enumerate(order)}
    return sorted(order, key=lambda team: min(ahead[team], era.from_a_division))[: era.teams]


def _bracket(seeded: Sequence[int]) -> list[int]:
    """Each team beside its first opponent, the best against the worst. The best may have a bye."""
    seeds = [0]
    while len(seeds) < len(seeded):
        seeds = [one for seed in seeds for one in (seed, 2 * len(seeds) - 1 - seed)]
    return [seeded[seed] if seed < len(seeded) else BYE for seed in seeds]


def draw(rows: LeagueRows, plan: Plan, order: Sequence[Standing]) -> None:
    for round_ in range(1, plan.rounds + 1):
        from_here = [series for series in drawn(rows, plan) if series.round >= round_]
        if not any(match.game for series in from_here for match in series.matches):
            pairs = earned(rows, plan, order, round_)
            if pairs != [series.teams for series in from_here if series.round == round_]:
                for later in range(round_, plan.rounds + 1):
                    rows.withdraw(plan.season_games, later)
                if pairs is None:
                    return
                rows.add(_fixtures(rows, plan, round_, pairs))
        for series in drawn(rows, plan):
            if series.round == round_:
                _call_games(rows, series)


def _hosts(best_of: int) -> list[bool]:
    """Whether each game is at the higher team's park: 1-1-1, 2-2-1, 2-3-2, and after that by twos."""
    parks = {3: "HAH", 7: "HHAAAHH"}.get(best_of, "HHAA" * best_of)
    return [park == "H" for park in parks[: best_of - 1]] + [True]  # it always hosts the last


def _fixtures(rows: LeagueRows, plan: Plan, round_: int, pairs: Sequence[Pair]) -> list[Match]:
    """Every game that the round may need. There is a day off whenever the teams change parks."""
    number, matches, hosts = rows.last_number, [], _hosts(plan.series_length(round_))
    day = next((match.day + DAYS_BEFORE_A_ROUND for match in rows.matches(number - 1)), 0)
    for game, at_home in enumerate(hosts):
        travelled = game > 0 and hosts[game - 1] != at_home
        day += 2 if travelled else 1
        for series, (low, high) in enumerate(pairs):
            number += 1
            away, home = (low, high) if at_home else (high, low)
            matches.append(Match(number, round_, series, day, away, home, Status.SPARE))
    return matches


def _call_games(rows: LeagueRows, series: Series) -> None:
    """Only games that are sure to be needed are due. A tie that leaves too few adds one."""
    wanted = max(series.games_to_come, 1) if series.winner is None else 0
    wanted -= sum(match.status == Status.BEGUN for match in series.matches)
    for match in series.matches:
        if not match.game:
            status = Status.DUE if wanted > 0 else Status.SPARE
            wanted -= 1
            if status != match.status:
                rows.update(replace(match, status=status))
    last, highest = series.matches[-1], rows.last_number
    extras = range(1, wanted + 1)
    rows.add(Match(highest + n, last.round, last.series, last.day + n, *series.teams) for n in extras)
