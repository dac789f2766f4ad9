"""`pressbox sim`: a series or a season, played by the computer."""

import atexit
import gc
import secrets
from collections.abc import Iterable
from contextlib import nullcontext
from functools import partial
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from pressbox.cli.options import jobs_option, level_option, ruleset_option, seed_option
from pressbox.cli.output import json_option, warn
from pressbox.errors import PressboxError
from pressbox.game.chart_overrides import owners_charts
from pressbox.game.computer import stand_ins
from pressbox.season.parallel.processes import hired, jobs_for
from pressbox.season.sim.event_files import event_files
from pressbox.season.sim.games import Contender, Replay
from pressbox.season.sim.outputs import Output, output
from pressbox.season.sim.report import report
from pressbox.season.sim.totals import Totals
from pressbox.teams import find
from pressbox_rules.baseball.teams import Side
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games import find_ruleset, with_rules

MOST_GAMES = 100_000
SEASON_GAMES = 2430  # today; it is only a guide to how many processes are worth starting
SEEDS = 1_000_000  # few enough that one which is drawn is easy to type again


@click.command("sim")
@ruleset_option
@click.option("--season", type=int, metavar="YEAR", help="Every AL and NL team's real number of games.")
@click.option("--away", metavar="TEAM")
@click.option("--home", metavar="TEAM")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), metavar="N", help="1 by default.")
@click.option(
    "--game-log", type=click.Path(path_type=Path), metavar="FILE", help="Retrosheet's log of the --season."
)
@click.option("--park", metavar="CODE", help="For every game, in place of the host's own.")
@level_option
@seed_option
@jobs_option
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
    game_log: Path | None,
    park: str | None,
    level: str,
    seed: int | None,
    jobs: int | None,
    retrosheet: Path | None,
    as_json: bool,
) -> None:
    """Have the computer play a series or a season, and compare it with the real one. Nothing is saved."""
    ruleset = with_rules(find_ruleset(ruleset_id), "play by itself")
    if season is not None and (away or home or games):
        raise PressboxError("Give either --season, or --away, --home and --games.")
    if game_log and season is None:
        raise PressboxError("--game-log needs --season YEAR.")
    ruleset.park(park)  # refuses one that the game lacks
    atexit.register(gc.freeze)  # or Python takes a while to go through the caches as it ends
    charts, seed = owners_charts(ruleset), secrets.randbelow(SEEDS) if seed is None else seed
    keep = partial(output, as_json=as_json, as_events=retrosheet is not None)
    jobs = jobs or jobs_for(SEASON_GAMES if season else games or 1)
    with hired(jobs, ruleset, keep, may_fork=True) as workers:
        if season is None:
            visitors = Contender(ruleset, find.find_club(ruleset, away, Side.AWAY))
            hosts = Contender(ruleset, find.find_club(ruleset, home, Side.HOME))
            replay = Replay.of_series(visitors, hosts, games or 1, park)
        else:
            replay = Replay.of_season(ruleset, season, game_log=game_log, park=park, workers=workers)
        for caveat in replay.caveats:
            warn(caveat)
        simulator = Simulator(ruleset, ruleset.level(level), seed, charts)
        totals = _take_down(replay.results(simulator, keep, workers), replay.games, retrosheet, as_json)
    if simulator.stood_in:
        warn(stand_ins(simulator.stood_in))
    if not as_json:
        click.echo(f"{ruleset.name}, {level}: {replay.games:,} played with seed {seed}.\n")
        Console(highlight=False).print(*report(replay, totals))


def _take_down(played: Iterable[Output], games: int, retrosheet: Path | None, as_json: bool) -> Totals:
    errors, totals = Console(stderr=True), Totals()
    # JSON on the same terminal would tear the bar.
    quiet = not errors.is_terminal or (as_json and Console().is_terminal)
    with event_files(retrosheet) if retrosheet else nullcontext() as files:
        for game in track(played, "Playing", games, console=errors, transient=True, disable=quiet):
            if files and game.events:
                files.add(game.events)
            if as_json:
                click.echo(game.json)
            totals.count(game.teams)
    return totals
