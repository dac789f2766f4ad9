"""A replay's results beside the real ones, laid out for the terminal."""

from collections.abc import Iterator
from itertools import groupby

from rich import box
from rich.table import Column
from rich.table import Table as Grid
from rich.text import Text

from pressbox.season.figures import OUTS_AN_INNING, Counts, real_counts, thousandths, total, total_bases
from pressbox.season.sim.games import Replay
from pressbox.season.sim.totals import Totals, rate, real_rates

LEADERS = 10


def report(replay: Replay, totals: Totals) -> Iterator[Grid]:
    yield _standings(replay, totals)
    yield _rates(replay, totals)

    batters = _grid("Most total bases", "Batter", "AB", "AVG", "HR", "Real AB", "AVG", "HR")
    everyone = [(name, one.id) for name, its in replay.entrants.items() for one in its.club.team.players]
    for who in sorted(everyone, key=lambda who: -total_bases(totals.batters.get(who, {})))[:LEADERS]:
        _add_player(batters, replay, *who, "batting", totals.batters.get(who, {"AB": 0}))
    yield batters

    pitchers = _grid("Most innings", "Pitcher", "IP", "ERA", "SO", "Real IP", "ERA", "SO")
    for who in sorted(totals.pitchers, key=lambda who: -totals.pitchers[who]["outs"])[:LEADERS]:
        _add_player(pitchers, replay, *who, "pitching", totals.pitchers[who])
    yield pitchers


def _grid(title: str, first: str, *headings: str) -> Grid:
    columns = (Column(heading, justify="right") for heading in headings)
    return Grid(first, *columns, title=Text(title), title_justify="left", box=box.SIMPLE_HEAD)


def _standings(replay: Replay, totals: Totals) -> Grid:
    def league(name: str) -> str:
        """The two teams of a series are listed together."""
        season = replay.entrants[name].season
        return season.league.id if season and len(replay.entrants) > 2 else ""

    headings = ("W", "L", "RS", "RA")
    grid = _grid("Standings", "Team", *headings, "Real W-L")
    for _, names in groupby(sorted(replay.entrants, key=league), league):
        grid.add_section()
        for name in sorted(names, key=lambda name: totals.teams[name]["L"] - totals.teams[name]["W"]):
            team = replay.entrants[name]
            real = f"{team.season.wins}-{team.season.losses}" if team.season else ""
            grid.add_row(Text(team.club.team.name), *(str(totals.teams[name][key]) for key in headings), real)
    return grid


def _rates(replay: Replay, totals: Totals) -> Grid:
    seasons = [team.season for team in replay.entrants.values() if team.season]
    real = real_rates(seasons) if len(seasons) == len(replay.entrants) else {}
    headings = ("Replay", "Real", "Off by") if real else ("Replay",)
    grid = _grid("All teams (% is of plate appearances)", "", *headings)
    for name, replayed in totals.rates().items():
        spell = thousandths if name.endswith("average") else "{:.2f}".format
        ours, theirs = replayed or 0, real.get(name)
        beside = [spell(theirs), f"{ours / theirs - 1:+.1%}"] if theirs else []
        grid.add_row(name, spell(ours), *beside)
    return grid


def _add_player(grid: Grid, replay: Replay, name: str, player: str, part: str, replayed: Counts) -> None:
    team, season = replay.entrants[name].club.team, replay.entrants[name].season
    records = season.records if season else ()
    real = [real_counts(record, part) for record in records if record.player.id == player]
    cells = [str(cell) for counts in (replayed, *real) if counts for cell in _cells(counts, part)]
    grid.add_row(Text(f"{team.player(player).name}, {team.nickname}"), *cells)


def _cells(counts: Counts, part: str) -> tuple[int, str, int]:
    if part == "batting":
        return total(counts, "AB"), thousandths(rate(counts, "AVG")), total(counts, "HR")
    return total(counts, "outs") // OUTS_AN_INNING, f"{rate(counts, 'ERA'):.2f}", total(counts, "SO")
