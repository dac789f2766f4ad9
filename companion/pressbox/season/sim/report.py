"""A replay's results beside the real ones, as tables for the terminal."""

from collections.abc import Iterator

from rich import box
from rich.table import Column, Table
from rich.text import Text

from pressbox.season.sim.games import Replay
from pressbox.season.sim.totals import Totals, real_rates
from pressbox_rules.baseball.stats import Batting, Pitching

LEADERS = 10


def _table(title: str, first: str, *headings: str) -> Table:
    columns = (Column(heading, justify="right") for heading in headings)
    return Table(first, *columns, title=Text(title), title_justify="left", box=box.SIMPLE_HEAD)


def _average(value: float) -> str:
    return f"{value:.3f}".removeprefix("0")


def report(replay: Replay, totals: Totals) -> Iterator[Table]:
    yield _standings(replay, totals)
    seasons = [one.season for one in replay.entrants.values() if one.season]
    real = real_rates(seasons) if len(seasons) == len(replay.entrants) else {}
    rates = _table("All teams (% is of plate appearances)", "", "Replay", *["Real", "Off by"] * bool(real))
    for name, replayed in totals.rates().items():
        spell, theirs = _average if name.endswith("average") else "{:.2f}".format, real.get(name)
        beside = [spell(theirs), f"{(replayed or 0) / theirs - 1:+.1%}"] if theirs else []
        rates.add_row(name, spell(replayed or 0), *beside)
    yield rates
    yield _batters(replay, totals)
    yield _pitchers(replay, totals)


def _standings(replay: Replay, totals: Totals) -> Table:
    table = _table("Standings", "Team", "W", "L", "RS", "RA", "Real W-L")

    def place(name: str) -> tuple[str, int]:
        season, record = replay.entrants[name].season, totals.teams[name]
        return season.league.id if season and len(replay.entrants) > 2 else "", record["losses"] - record[
            "wins"
        ]

    names = sorted(replay.entrants, key=place)
    for name, following in zip(names, [*names[1:], names[-1]], strict=True):
        entrant, record = replay.entrants[name], totals.teams[name]
        real = f"{entrant.season.wins}-{entrant.season.losses}" if entrant.season else ""
        counts = (str(record[key]) for key in ("wins", "losses", "runs", "against"))
        table.add_row(
            Text(entrant.club.team.name), *counts, real, end_section=place(name)[0] != place(following)[0]
        )
    return table


def _batters(replay: Replay, totals: Totals) -> Table:
    table = _table("Most total bases", "Batter", "AB", "AVG", "HR", "Real AB", "AVG", "HR")
    lines: list[tuple[Batting, str, Batting | None]] = []
    for name, entrant in replay.entrants.items():
        real = {one.player.id: one.batting for one in entrant.season.records} if entrant.season else {}
        team = entrant.club.team
        lines += [
            (totals.batting(name, one.id), f"{one.name}, {team.nickname}", real.get(one.id))
            for one in team.players
        ]
    lines.sort(key=lambda one: -(one[0].hits + one[0].doubles + 2 * one[0].triples + 3 * one[0].home_runs))
    for ours, who, theirs in lines[:LEADERS]:
        both = (ours, theirs) if theirs else (ours,)
        table.add_row(
            Text(who),
            *(str(cell) for one in both for cell in (one.at_bats, _average(one.average), one.home_runs)),
        )
    return table


def _pitchers(replay: Replay, totals: Totals) -> Table:
    table = _table("Most innings", "Pitcher", "IP", "ERA", "SO", "Real IP", "ERA", "SO")
    for (name, player), counts in sorted(totals.pitchers.items(), key=lambda pair: -pair[1]["outs"])[
        :LEADERS
    ]:
        entrant = replay.entrants[name]
        records = entrant.season.records if entrant.season else ()
        both = [
            Pitching(**counts),
            *(one.pitching for one in records if one.player.id == player and one.pitching),
        ]
        cells = (
            str(cell)
            for one in both
            for cell in (one.outs // 3, f"{one.earned_run_average:.2f}", one.strikeouts)
        )
        table.add_row(Text(f"{entrant.club.team.player(player).name}, {entrant.club.team.nickname}"), *cells)
    return table
