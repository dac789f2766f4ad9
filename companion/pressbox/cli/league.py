"""`pressbox league`: series, round robins and seasons."""

from collections.abc import Generator, Sequence
from contextlib import closing

import click
from rich.console import Console
from rich.progress import Progress

from pressbox.cli.league_views import VIEWS, catch_up, find_team, name_argument, opened
from pressbox.cli.options import jobs_option, level_option, ruleset_option, seed_option
from pressbox.cli.output import json_option, print_result, warn
from pressbox.errors import PressboxError
from pressbox.game.computer import BENCHES
from pressbox.season.league import fixtures, listings, new_league
from pressbox.season.league.available_players import Selector, Squad
from pressbox.season.league.league import League
from pressbox.season.league.plan import Form, Plan
from pressbox.season.league.quick_play import QuickPlay, one_day, season_only, until_team
from pressbox.storage import Store, trash
from pressbox.storage.leagues import Match, Status
from pressbox.teams import find
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import find_ruleset

MOST_LISTED = 10  # of the games left unfinished
INTERRUPTED = 130  # the exit status that shells give for Ctrl-C

game_option = click.option("--game", "number", type=int, metavar="N", help="By its number in the schedule.")


@click.group("league", commands=VIEWS)
def command() -> None:
    """Series, round robins and real seasons, with standings and totals."""


@command.command()
@name_argument
@click.argument("teams", metavar="TEAM...", nargs=-1)
@ruleset_option
@click.option("--games", type=int, metavar="N", help="For each pair of teams; with --season, for each team.")
@click.option("--series", type=int, metavar="N", help="The best of N. The second team opens at home.")
@click.option("--season", type=int, metavar="YEAR", help="That year's teams.")
@click.option("--league", "groups", multiple=True, metavar="AL|NL", help="Only this league of the season.")
@click.option("--playoffs", type=int, default=0, metavar="TEAMS", help="2, 4, 8 or 16.")
@click.option("--best-of", type=int, default=7, show_default=True, metavar="N", help="In each playoff round.")
@level_option
@click.option("--with", "turned_on", multiple=True, metavar="RULE", help="Turn on one optional rule.")
@click.option("--without", "turned_off", multiple=True, metavar="RULE", help="Turn one off.")
@click.option("--innings", type=int, default=9, show_default=True, metavar="5|7|9")
@click.option("--dh/--no-dh", default=None, help="By default, as the home team is used to.")
@json_option
def new(
    name: str,
    teams: tuple[str, ...],
    ruleset_id: str,
    games: int | None,
    series: int | None,
    season: int | None,
    groups: tuple[str, ...],
    playoffs: int,
    best_of: int,
    level: str,
    turned_on: tuple[str, ...],
    turned_off: tuple[str, ...],
    innings: int,
    dh: bool | None,
    as_json: bool,
) -> None:
    """Start a round robin (--games), a series (--series) or a real season (--season)."""
    ruleset = find_ruleset(ruleset_id)
    if series is not None and (games is not None or season is not None or playoffs):
        raise PressboxError("--series goes with two teams, and without --games, --season or --playoffs.")
    if (season is None and groups) or (season is not None and teams):
        raise PressboxError("Give either teams, or --season with any --league.")
    if games is None and series is None and season is None:
        raise PressboxError("Give --games N for a round robin, --series N, or --season YEAR.")
    if games is not None and games < 1:
        raise PressboxError(f"--games is 1 or more, not {games}.")
    if len(teams) > new_league.MOST_TEAMS:
        raise PressboxError(f"A league has 2 to {new_league.MOST_TEAMS} teams, not {len(teams)}.")
    if season is None:
        form = Form.ROUND_ROBIN if series is None else Form.SERIES
        entered = [find.find_club(ruleset, words, Side(at % 2)) for at, words in enumerate(teams)]
    else:
        form = Form.SEASON
        entered = [find.real_club(ruleset, entry.id) for entry in new_league.season_entries(season, groups)]
    rules = ruleset.level(level) - ruleset.optional_rules(turned_off) | ruleset.optional_rules(turned_on)
    best_of = best_of if series is None else series
    plan = Plan(
        form, ruleset.id, rules, innings, dh, playoff_teams=playoffs, best_of=best_of, year=season or 0
    )
    with Store.open() as store:
        league = new_league.found(store, name, plan, entered, games or 0)
        record = {"name": league.name, "teams": len(entered), "games": league.rows.last_number}
        print_result(as_json, record, f"{league.name}: {len(entered)} teams. {listings.headline(league)}.")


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
        status = listings.headline(league)
        print_result(as_json, {"played": played, "status": status}, f"Quick-played {played:,}. {status}.")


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
            squads = Selector(league).squads(match)
            _choose(squads, starters, allowed)
            game = fixtures.begin(league, match, squads, BENCHES[computer or "none"]).game.id
            computer = None
        warn(f"{league.name}, {listings.when(league, match)}.")
    context.invoke(
        play_command, text=True, game=game, computer=computer, camera=camera, tower=tower, as_json=as_json
    )


def _to_play(league: League, number: int | None, words: str | None) -> Match:
    if number is not None:
        return league.match(number)
    if match := league.up_next(None if words is None else find_team(league, words)):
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
