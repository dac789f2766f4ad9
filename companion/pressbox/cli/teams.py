"""`pressbox teams`: the real teams, and importing more."""

from pathlib import Path

import click

from pressbox.cli.output import json_option, print_json, print_result, warn
from pressbox.errors import PressboxError
from pressbox.teams import majors
from pressbox.teams.majors.library import import_fault
from pressbox.teams.majors.search import search


@click.command()
@click.argument("words", nargs=-1, metavar="[WORDS]... | import PATH...")
@json_option
def command(words: tuple[str, ...], as_json: bool) -> None:
    """List the real teams, or those that match: `pressbox teams 1927 yankees`.

    `pressbox teams import PATH` adds newer seasons and the Negro leagues from SABR's download of the Lahman
    database, as a zip or a folder of CSV files. Given Retrosheet's game logs, such as gl1961.zip, it adds
    those seasons' real dates and lineups.
    """
    if words[:1] == ("import",):
        return _import(list(map(Path, words[1:])), as_json)
    if fault := import_fault():
        warn(fault)
    found = search(" ".join(words))
    for entry in found:
        _print(entry, as_json)
    if not found:
        warn(f"No team matches {' '.join(words)[:60]!r}.")
    elif not as_json:
        warn(majors.CREDIT)
    return None


def _import(paths: list[Path], as_json: bool) -> None:
    from pressbox.retrosheet.log_file import looks_like_a_log

    if not paths:
        raise PressboxError("Give game logs, or one zip or folder of SABR's: pressbox teams import PATH...")
    if paths[1:] or looks_like_a_log(paths[0]):
        _import_logs(paths, as_json)
    else:
        _import_seasons(paths[0], as_json)


def _import_logs(paths: list[Path], as_json: bool) -> None:
    from pressbox.retrosheet import CREDIT
    from pressbox.retrosheet.game_log import read_log
    from pressbox.teams.game_logs import shelf

    added = shelf.keep((str(path), read_log(path)) for path in paths)
    for year in added.years if as_json else ():
        print_json({"year": year, "games": added.seasons[year], "postseason_games": added.postseasons[year]})
    click.echo(f"{added.summary}\n{CREDIT}", err=as_json)


def _import_seasons(path: Path, as_json: bool) -> None:
    from pressbox.teams.majors import sabr

    added = sabr.import_download(path)
    if as_json:
        for entry in added:
            _print(entry, as_json)
    click.echo(sabr.summary(added), err=as_json)


def _print(entry: majors.Entry, as_json: bool) -> None:
    record = {"id": entry.id, "name": entry.name, "year": entry.year, "league": entry.league}
    words = f"{entry.id:<10}{entry.league:<5}{entry.wins:>3}-{entry.losses:<5}{entry.name}"
    print_result(as_json, record | {"G": entry.games, "W": entry.wins, "L": entry.losses}, words)
