"""`pressbox sim`: a series or a season, played by the computer."""

import secrets
from contextlib import nullcontext
from pathlib import Path

import click
import msgspec
from rich.console import Console
from rich.progress import track

from pressbox.cli.options import level_option, ruleset_option, seed_option
from pressbox.cli.output import json_option, warn
from pressbox.errors import PressboxError
from pressbox.game.chart_overrides import owners_charts
from pressbox.game.computer import stand_ins
from pressbox.output.reports.box_json import box_record
from pressbox.season.sim.event_files import event_files
from pressbox.season.sim.games import Contender, Replay
from pressbox.season.sim.report import report
from pressbox.season.sim.totals import Totals
from pressbox.teams import find
from pressbox_rules.baseball.teams import Side
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games import find_ruleset, with_rules

MOST_GAMES = 100_000
SEEDS = 1_000_000  # few enough that one which is drawn is easy to type again


@click.command("sim")
@ruleset_option
@click.option("--season", type=int, metavar="YEAR", help="Every AL and NL team's real number of games.")
@click.option("--away", metavar="TEAM")
@click.option("--home", metavar="TEAM")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), metavar="N", help="1 by default.")
@level_option
@seed_option
@click.option(
    "--retrosheet", type=click.Path(path_type=Path), metavar="FOLDER", help="Write event files here."
)
@json_option
def command(
    ruleset_id: str,
    season: int | None,
    away: str | None,
    home: str | None,
    games: int | None,
    level: str,
    seed: int | None,
    retrosheet: Path | None,
    as_json: bool,
) -> None:
    """Have the computer play a series or a season, and compare it with the real one. Nothing is saved."""
    ruleset = with_rules(find_ruleset(ruleset_id), "play by itself")
    if season is None:
        visitors = Contender(ruleset, find.find_club(ruleset, away, Side.AWAY))
        hosts = Contender(ruleset, find.find_club(ruleset, home, Side.HOME))
        replay = Replay.of_series(visitors, hosts, games or 1)
    elif away or home or games:
        raise PressboxError("Give either --season, or --away, --home and --games.")
    else:
        replay = Replay.of_season(ruleset, season)
    seed = secrets.randbelow(SEEDS) if seed is None else seed
    simulator, totals = Simulator(ruleset, ruleset.level(level), seed, owners_charts(ruleset)), Totals()
    errors = Console(stderr=True)
    # JSON on the same terminal would tear the bar.
    quiet = not errors.is_terminal or (as_json and Console().is_terminal)
    with event_files(retrosheet) if retrosheet else nullcontext() as files:
        played = replay.play(simulator)
        for game in track(played, "Playing", replay.games, console=errors, transient=True, disable=quiet):
            if files:
                files.add(game)
            if as_json:
                click.echo(msgspec.json.encode(box_record(game.id, game.box)))
            else:
                totals.add(game.names, game.box)
    if simulator.stood_in:
        warn(stand_ins(simulator.stood_in))
    if not as_json:
        click.echo(f"{ruleset.name}, {level}: {replay.games:,} played with seed {seed}.\n")
        Console(highlight=False).print(*report(replay, totals))
