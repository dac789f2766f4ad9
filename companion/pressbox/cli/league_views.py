"""The `pressbox league` commands that only look."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from pressbox.cli.options import folder_option
from pressbox.cli.output import json_option, print_json, print_result, warn
from pressbox.errors import PressboxError
from pressbox.season.league import listings, new_league, players, reports
from pressbox.season.league.carry_over import Carrier
from pressbox.season.league.league import League
from pressbox.season.league.listings import Listing
from pressbox.storage import StorageError, Store
from pressbox.storage.leagues import Match, list_leagues
from pressbox.wording import printable

name_argument = click.argument("name")
playoffs_option = click.option("--playoffs", is_flag=True, help="The playoffs' figures, not the season's.")


@contextmanager
def opened(name: str) -> Iterator[League]:
    with Store.open() as store:
        league = League(store, new_league.find_league(store, name))
        league.settle()
        yield league


def find_team(league: League, words: str) -> int:
    wanted = words.casefold()
    names = [member.name.casefold() for member in league.plan.members]
    exact = [
        team for team in league.teams if wanted in (names[team], league.entrant(team).team.id.casefold())
    ]
    found = exact or [team for team in league.teams if all(word in names[team] for word in wanted.split())]
    if len(found) != 1:
        listing = ", ".join(league.short(team) for team in found or league.teams)
        how_many = "More than one team" if found else "No team"
        raise PressboxError(f"{how_many} in {league.name} matches {words[:60]!r}. Choose from {listing}.")
    return found[0]


def show(shown: Iterable[Listing], as_json: bool = False) -> None:
    """Never cut to the terminal's width, so that a pipe gets every figure."""
    for number, table in enumerate(one for one in shown if one.rows):
        if as_json:
            for row in table.rows:
                print_json({"table": table.title} | {key: row.get(key) for key in table.headings})
            continue
        lines = [table.headings, *(list(map(printable, table.cells(row))) for row in table.rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        click.echo(f"\n{table.title}" if number else table.title)
        for line in lines:
            cells = enumerate(zip(line, widths, strict=True))
            padded = (
                cell.ljust(size) if at < table.words else cell.rjust(size) for at, (cell, size) in cells
            )
            click.echo("  ".join(padded).rstrip())


def catch_up(league: League) -> None:
    for _ in Carrier(league).catching_up():
        pass


@click.command("list")
@click.option("--deleted", is_flag=True, help="Those that can be brought back.")
@json_option
def list_(deleted: bool, as_json: bool) -> None:
    """List the leagues, the one played last first."""
    with Store.open() as store:
        for league_id, name in list_leagues(store.database, deleted):
            try:
                league = League(store, league_id)
                league.settle()
                plan, status = league.plan, listings.headline(league)
            except StorageError as error:
                warn(f"pressbox: {error}")
                continue
            record = {"name": name, "form": plan.form, "ruleset": plan.ruleset, "status": status}
            print_result(as_json, record, printable(f"{name}  ({plan.form}, {plan.ruleset})  {status}"))


@click.command()
@name_argument
@json_option
def standings(name: str, as_json: bool) -> None:
    """The standings, the best first. Playoff games are not in them."""
    with opened(name) as league:
        if as_json:
            real = league.real_records()
            for one in league.standings():
                member = league.plan.members[one.team]
                record = {"W": one.wins, "L": one.losses, "T": one.ties, "RS": one.scored, "RA": one.allowed}
                if real:
                    record |= {"real_W": real[one.team].wins, "real_L": real[one.team].losses}
                place = {"league": member.group, "division": member.division} if member.group else {}
                print_json({"team": member.name, **record, **place})
        else:
            show([*listings.standings(league), listings.playoffs(league)])
            click.echo(f"\n{printable(listings.headline(league))}")
        for doubt in league.doubts():
            warn(doubt)


@click.command()
@name_argument
@click.option("--team", metavar="TEAM", help="Only its games.")
@json_option
def schedule(name: str, team: str | None, as_json: bool) -> None:
    """Every game, with the id that `pressbox box` and `export` take."""
    with opened(name) as league:
        matches = league.rows.matches() if team is None else league.rows.of_team(find_team(league, team))
        if not as_json:
            return show([listings.schedule(league, matches)])
        for match in listings.wanted(league, matches):
            away, home = (league.plan.members[one].name for one in match.teams)
            print_json(
                {"number": match.number, "day": match.day, "round": match.round, "away": away, "home": home}
                | {"status": listings.progress(match), "game": match.game}
                | {"score": [match.away_runs, match.home_runs] if match.game else None}
                | _as_played(league, match)
            )
    return None


def _as_played(league: League, match: Match) -> dict[str, object]:
    if (date := league.plan.real_date(match.day)) is None:
        return {}
    real, notes = league.plan.real_fixtures.get(match.number), list(listings.lineup_notes(league, [match]))
    return {"date": f"{date:%Y%m%d}", "real_score": real.runs if real else None, "lineup_notes": notes}


@click.command()
@name_argument
@click.option("--top", type=click.IntRange(1, sys.maxsize), default=5, show_default=True, metavar="N")
@playoffs_option
@json_option
def leaders(name: str, top: int, playoffs: bool, as_json: bool) -> None:
    """The leading batters and pitchers, beside their real figures."""
    with opened(name) as league:
        found = players.Leaders(league, playoffs)
        show((found.table(category, top) for category in players.CATEGORIES), as_json)


@click.command("players")
@name_argument
@click.argument("team")
@click.option("--splits", is_flag=True, help="Against left-handers and right-handers.")
@playoffs_option
@json_option
def players_(name: str, team: str, splits: bool, playoffs: bool, as_json: bool) -> None:
    """A team's totals, each man's above his real ones."""
    with opened(name) as league:
        found = players.seasons(league, find_team(league, team), playoffs)
        if splits:
            warn(players.NO_REAL_SPLITS)
            show((players.splits_table(found, part) for part in players.SPLIT_PARTS), as_json)
        elif as_json:
            for one in found:
                parts = [part for part in players.PARTS if part in one.parts]
                real = {part: one.real_figures(part) for part in parts} if one.real else None
                figures = {part: one.figures(part) for part in parts}
                print_json({"id": one.player.id, "player": one.player.name, **figures, "real": real})
        else:
            show(players.totals_table(found, part) for part in players.PARTS)


@click.command()
@name_argument
@json_option
def news(name: str, as_json: bool) -> None:
    """Injuries, suspensions and whatever else the book carries from game to game."""
    with opened(name) as league:
        catch_up(league)
        show([reports.news_table(league)], as_json)


@click.command()
@name_argument
@click.option(
    "--format", "format_name", type=click.Choice(reports.FORMATS, case_sensitive=False), default="html"
)
@folder_option
@json_option
def report(name: str, format_name: str, folder: Path, as_json: bool) -> None:
    """Write standings, leaders, totals, splits and the schedule. No file is ever replaced."""
    with opened(name) as league:
        catch_up(league)
        paths = list(map(str, reports.write_report(league, format_name, folder)))
    print_result(as_json, {"files": paths}, "\n".join(paths))


VIEWS = (list_, standings, schedule, leaders, players_, news, report)
