"""`pressbox league`: series, round robins and seasons."""

from collections.abc import Generator, Sequence
from contextlib import closing

import click
from rich.console import Console
from rich.progress import Progress

from pressbox.cli.league_new import new
from pressbox.cli.league_views import VIEWS, catch_up, find_team, name_argument, opened
from pressbox.cli.options import jobs_option, seed_option
from pressbox.cli.output import json_option, print_result, warn
from pressbox.errors import PressboxError
from pressbox.game.computer import BENCHES
from pressbox.season.league import fixtures, listings, new_league
from pressbox.season.league.available_players import Selector, Squad
from pressbox.season.league.league import League
from pressbox.season.league.plan import Others
from pressbox.season.league.quick_play import QuickPlay, one_day, season_only, until_team
from pressbox.storage import Store, trash
from pressbox.storage.leagues import Match, Status
from pressbox_rules.baseball import lineups

MOST_LISTED = 10  # of the games left unfinished
INTERRUPTED = 130  # the exit status that shells give for Ctrl-C

game_option = click.option("--game", "number", type=int, metavar="N", help="By its number in the schedule.")


@click.group("league", commands=(new, *VIEWS))
def command() -> None:
    """Series, round robins and real seasons, with standings and totals."""


@command.command("quick-play")
@name_argument
@click.option("--all", "everything", is_flag=True, help="Every game that has not been begun, playoffs too.")
@click.option("--season", is_flag=True, help="Up to the playoffs.")
@click.option("--day", is_flag=True, help="The next day's games.")
@click.option("--until", metavar="TEAM", help="Up to that team's next game.")
@game_option
@seed_option
@jobs_option
@json_option
def quick_play(
    name: str,
    everything: bool,
    season: bool,
    day: bool,
    until: str | None,
    number: int | None,
    seed: int | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Have the computer play the next game, or more. Stop it at any time: what is played is saved."""
    if sum((everything, season, day, until is not None, number is not None)) > 1:
        raise PressboxError("Give only one of --all, --season, --day, --until and --game.")
    with opened(name) as league:
        quick = QuickPlay(league, seed, jobs)
        match = league.next_match() if number is None else league.match(number)
        if match and match.status == Status.BEGUN:
            caveat, played = fixtures.finish(league, match), 1
        else:
            if everything:
                work = quick.playing()
            elif season:
                work = quick.playing(season_only)
            elif until is not None:
                work = quick.playing(until_team(find_team(league, until)))
            elif day:
                work = quick.playing(one_day(league))
            else:
                work = quick.playing(first=match)
            _with_progress(quick, work)
            caveat, played = quick.caveat, quick.played
        league.settle()
        if caveat:
            warn(caveat)
        if left := league.rows.with_status(Status.BEGUN, MOST_LISTED):
            numbers = ", ".join(str(one.number) for one in left)
            warn(f"Left unfinished at the table: {numbers}. `quick-play --game N` plays one out.")
        status, said = listings.headline(league), f"Quick-played {played:,}."
        if match and played == 1 and league.plan.real_results:
            said += f" {listings.result(league, league.match(match.number))}"
        print_result(as_json, {"played": played, "status": status}, f"{said} {status}.")


def _with_progress(quick: QuickPlay, work: Generator[None, None, None]) -> None:
    errors = Console(stderr=True)
    with closing(work), Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=quick.league.rows.count(Status.DUE))
        try:
            for _ in work:
                bar.update(task, completed=quick.played)
        except KeyboardInterrupt:
            warn(f"Stopped. {quick.played:,} games are saved; run it again to go on.")
            raise click.exceptions.Exit(INTERRUPTED) from None


@command.command()
@name_argument
@game_option
@click.option("--team", metavar="TEAM", help="That team's next game.")
@click.option("--computer", type=click.Choice(list(BENCHES)), help="The sides that the computer manages.")
@click.option("--start", "starters", multiple=True, metavar="PLAYER", help="Give this pitcher the start.")
@click.option("--allow", "allowed", multiple=True, metavar="PLAYER", help="Overrule the book: he may play.")
@click.option("--camera", metavar="SOURCE")
@click.option("--tower", metavar="PORT")
@json_option
@click.pass_context
def play(
    context: click.Context,
    name: str,
    number: int | None,
    team: str | None,
    computer: str | None,
    starters: tuple[str, ...],
    allowed: tuple[str, ...],
    camera: str | None,
    tower: str | None,
    as_json: bool,
) -> None:
    """Play the next game with dice in the terminal, or go on with an unfinished one."""
    from pressbox.cli.play import command as play_command

    with opened(name) as league:
        match = _to_play(league, number, team)
        game = match.game
        if game and (starters or allowed):
            raise PressboxError(f"Game {match.number} has been begun, so it keeps its lineups.")
        if game is None:
            fixtures.check_due(league, match)
            if league.plan.others is Others.QUICK_PLAY and league.plan.mine in match.teams:
                quick = QuickPlay(league)
                _with_progress(quick, quick.playing(until_team(league.plan.mine)))
            squads = Selector(league).squads(match)
            _choose(squads, starters, allowed)
            game = fixtures.begin(league, match, squads, BENCHES[computer or "none"]).game.id
            computer = None
        warn(f"{league.name}, {listings.when(league, match)}.")
    context.invoke(
        play_command, text=True, game=game, computer=computer, camera=camera, tower=tower, as_json=as_json
    )
    with opened(name) as league:
        match = league.match(match.number)
        if listings.real_score(league, match):
            warn(listings.result(league, match))


def _to_play(league: League, number: int | None, words: str | None) -> Match:
    if number is not None:
        return league.match(number)
    if words is not None:
        match = league.up_next(find_team(league, words))
    else:
        match = league.my_next() if league.plan.others else league.up_next()
    if match:
        return match
    raise PressboxError(f"There is no such game left to play. {listings.headline(league)}.")


def _choose(squads: Sequence[Squad], starters: Sequence[str], allowed: Sequence[str]) -> None:
    for words in (*starters, *allowed):
        found = [
            (squad, player)
            for squad in squads
            for player in squad.team.players
            if words.casefold() in (player.id.casefold(), player.name.casefold(), player.surname.casefold())
        ]
        if len(found) != 1:
            raise PressboxError(f"{len(found)} players in this game match {words[:60]!r}. Give a full name.")
        squad, player = found[0]
        squad.allowed.add(player.id)
        if words in starters:
            squad.change(lineups.with_player(squad.team.lineup, 0, player.id))
    for squad in squads:
        if squad.real and squad.real.note:
            warn(f"{squad.team.nickname}: {squad.real.note}")
        for player_id, words in squad.bulletin().items():
            if player_id not in squad.readiness.cannot_start or squad.reason(player_id):
                warn(f"{squad.team.nickname}: {squad.team.player(player_id).name} {words}.")


@command.command()
@name_argument
@game_option
def delete(name: str, number: int | None) -> None:
    """Delete a league, or one of its games, which is then to be played again. `undelete` brings it back."""
    with Store.open() as store:
        league_id = new_league.find_league(store, name)
        if number is None:
            new_league.delete(store, league_id)
            click.echo("The league is deleted. `pressbox league undelete` brings it back.")
            return
        if (game := League(store, league_id).match(number).game) is None:
            raise PressboxError(f"Game {number} has not been begun.")
        trash.delete_game(store, game)
    click.echo(f"Game {number} is deleted. `pressbox league undelete NAME --game {number}` undoes that.")


@command.command()
@name_argument
@game_option
def undelete(name: str, number: int | None) -> None:
    """Bring back a deleted league, or the game that was last deleted from that place in one."""
    with Store.open() as store:
        if number is None:
            league_id = new_league.find_league(store, name, deleted=True)
            click.echo(f"{new_league.bring_back(store, league_id)} is back.")
        else:
            game = trash.deleted_from(store, new_league.find_league(store, name), number)
            click.echo(trash.bring_back(store, game))


@command.command()
@name_argument
@click.argument("new_name")
def rename(name: str, new_name: str) -> None:
    """Give a league another name."""
    with Store.open() as store:
        new_league.rename(store, new_league.find_league(store, name), new_name)


@command.command()
@name_argument
def recount(name: str) -> None:
    """Work out every total, and all that carries over, afresh from the games."""
    with Store.open() as store:
        league = League(store, new_league.find_league(store, name))
        league.rows.forget_sums()
        catch_up(league)
        click.echo(f"{listings.headline(league)}.")
