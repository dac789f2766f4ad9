"""A league as listings and lines of text, which the screens, the terminal and the reports all show."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from pressbox.output.reports.summary import real_game
from pressbox.season.figures import Row, thousandths
from pressbox.season.league.league import League
from pressbox.season.league.plan import DIVISIONS
from pressbox.season.league.playoffs import Series
from pressbox.storage.leagues import Match, Status
from pressbox.teams.game_logs.real_games import scheduled_innings

PROGRESS = {
    Status.DUE: "to play",
    Status.BEGUN: "unfinished",
    Status.FINAL: "final",
    Status.SPARE: "if needed",
}


@dataclass(frozen=True)
class Listing:
    """The first `words` columns are text, and the rest are figures. A row may have more than is shown."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Row]
    words: int = 1

    def cells(self, row: Row) -> list[str]:
        return [str(row.get(heading, "")) for heading in self.headings]


def standings(league: League) -> list[Listing]:
    """One for each real league or division in it. A row's `team` is the team's number."""
    members, order, real, tables = league.plan.members, league.standings(), league.real_records(), []
    headings = ("Team", "W", "L", "T", "Pct", "GB", "RS", "RA", *(["Real"] if real else []))
    for place in product(dict.fromkeys(member.group for member in members), ("", *DIVISIONS.values())):
        its = [one for one in order if (members[one.team].group, members[one.team].division) == place]
        rows: list[Row] = [
            {
                "team": one.team,
                "Team": members[one.team].name,
                "W": one.wins,
                "L": one.losses,
                "T": one.ties,
                "Pct": thousandths(one.wins, one.wins + one.losses),
                "GB": f"{one.behind(its[0]):g}" if one.behind(its[0]) else "-",
                "RS": one.scored,
                "RA": one.allowed,
                "Real": f"{real[one.team].wins}-{real[one.team].losses}" if real else "",
            }
            for one in its
        ]
        if rows:
            tables.append(Listing(" ".join(place).strip() or "Standings", headings, rows))
    return tables


def meeting(league: League, match: Match) -> str:
    away, home = map(league.short, match.teams)
    return f"{away} {match.away_runs}, {home} {match.home_runs}" if match.game else f"{away} at {home}"


def result(league: League, match: Match) -> str:
    """A finished game's score, and the real one."""
    real, names = league.plan.real_fixtures.get(match.number), list(map(league.short, match.teams))
    return f"{meeting(league, match)}. {real_game(names, real.runs, real.forfeit) if real else ''}".strip()


def real_score(league: League, match: Match) -> str:
    """Only once the game has been replayed, so that it gives nothing away."""
    real = league.plan.real_fixtures.get(match.number)
    if real is None or match.status != Status.FINAL:
        return ""
    return "forfeit" if real.forfeit else f"{real.runs[0]}-{real.runs[1]}"


def lineup_notes(league: League, matches: Iterable[Match]) -> Iterator[str]:
    """Why a lineup of a season as played is not quite the real one."""
    for match in matches:
        for team in match.teams:
            if (real := league.entrant(team).real_sides.get(match.number)) and real.note:
                yield f"{league.short(team)}, {day(league, match)}: {real.note}"


def day(league: League, match: Match) -> str:
    date = league.plan.real_date(match.day)
    return f"{date:%b} {date.day}" if date else f"day {match.day}"


def progress(match: Match) -> str:
    return PROGRESS[Status(match.status)]


def when(league: League, match: Match) -> str:
    plan = league.plan
    stage = f", {plan.round_words(match.round)}" if plan.is_postseason(match.round) else ""
    if real := plan.real_fixtures.get(match.number):
        short = scheduled_innings(str(plan.real_date(match.day)), real.number) == 7
        kind = "a 7-inning doubleheader" if short else "a doubleheader"
        return day(league, match) + (f", game {real.number} of {kind}" if real.number else "")
    return f"game {match.number}, {day(league, match)}{stage}"


def wanted(league: League, matches: Iterable[Match]) -> Iterator[Match]:
    """The matches, less the spare games of series that are over."""
    over = {(one.round, one.matches[0].series) for one in league.series() if one.winner is not None}
    return (one for one in matches if one.status != Status.SPARE or (one.round, one.series) not in over)


def schedule(league: League, matches: Iterable[Match]) -> Listing:
    members = league.plan.members
    rows: list[Row] = [
        {
            "Game": match.number,
            "Day": match.day,
            "Date": str(league.plan.real_date(match.day)),
            "Round": league.plan.round_name(match.round),
            "Visitors": members[match.away].name,
            "Home": members[match.home].name,
            "Status": progress(match),
            "Saved as": match.game or "",
            "Away R": match.away_runs if match.game else "",
            "Home R": match.home_runs if match.game else "",
            "Real score": real_score(league, match),
        }
        for match in wanted(league, matches)
    ]
    date, real = (["Date"], ["Real score"]) if league.plan.real_results else ([], [])
    headings = ("Game", "Day", *date, "Round", "Visitors", "Home", "Status", "Saved as")
    return Listing("Schedule", (*headings, "Away R", "Home R", *real), rows, words=len(headings))


def series_score(league: League, series: Series) -> str:
    (most, leader), (least, other) = sorted(zip(series.wins, series.teams, strict=True), reverse=True)
    ahead, behind = league.short(leader), league.short(other)
    if most == least:
        return f"{behind} and {ahead} tied, {most}-{least}" if most else f"{behind} meet {ahead}"
    return f"{ahead} {'lead' if series.winner is None else 'beat'} {behind}, {most}-{least}"


def playoffs(league: League) -> Listing:
    rows: list[Row] = [
        {"Round": league.plan.round_name(one.round), "Series": series_score(league, one)}
        for one in league.series()
    ]
    return Listing("Playoffs", ("Round", "Series"), rows, words=2)


def headline(league: League) -> str:
    if (champion := league.champion) is not None:
        return f"Champions: {league.plan.members[champion].name}"
    if series := league.series():
        latest = [one for one in series if one.round == series[-1].round]
        name = league.plan.round_name(latest[0].round)
        score = series_score(league, latest[0]) if len(latest) == 1 else f"{len(latest)} series"
        return f"{name}: {score}"
    return f"{league.rows.count(Status.FINAL):,} of {league.plan.season_games:,} games played"
