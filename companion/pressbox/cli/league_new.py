"""`pressbox league new`."""

from collections.abc import Sequence
from pathlib import Path

import click
from msgspec.structs import replace

from pressbox.cli.league_views import name_argument
from pressbox.cli.options import level_option, ruleset_option
from pressbox.cli.output import json_option, print_result, warn
from pressbox.errors import PressboxError
from pressbox.retrosheet import CREDIT
from pressbox.season.league import eras, listings, new_league
from pressbox.season.league.league import League
from pressbox.season.league.plan import Form, Others, Plan
from pressbox.storage import Store
from pressbox.teams import find, game_logs, majors
from pressbox.teams.majors.search import best_matches
from pressbox.wording import printable
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import find_ruleset

FOR_A_SEASON = ("groups", "game_log", "no_game_log", "team", "others", "book_rest", "real_playoffs")
MOST_NOTES = 10


@click.command()
@name_argument
@click.argument("teams", metavar="TEAM...", nargs=-1)
@ruleset_option
@click.option("--games", type=int, metavar="N", help="For each pair of teams; with --season, for each team.")
@click.option("--series", type=int, metavar="N", help="The best of N. The second team opens at home.")
@click.option(
    "--season", type=int, metavar="YEAR", help="That year's teams, as played if its log is imported."
)
@click.option("--league", "groups", multiple=True, metavar="AL|NL", help="Only this league of the season.")
@click.option("--game-log", type=click.Path(path_type=Path), metavar="FILE", help="Real dates and lineups.")
@click.option("--no-game-log", is_flag=True, help="Make up the schedule, though the log is imported.")
@click.option("--team", metavar="TEAM", help="Replay only this team's games of the season.")
@click.option(
    "--others",
    type=click.Choice([Others.HISTORY.value, Others.QUICK_PLAY.value]),
    help="With --team, what becomes of the other games. By default they are taken from history.",
)
@click.option("--book-rest", is_flag=True, help="The book's rest and injuries overrule the real lineups.")
@click.option("--park", metavar="CODE", help="Every game's. By default each is in its host's.")
@click.option("--playoffs", type=int, default=0, metavar="TEAMS", help="2, 4, 8 or 16.")
@click.option("--best-of", type=int, default=7, show_default=True, metavar="N", help="In each playoff round.")
@click.option("--real-playoffs", is_flag=True, help="The playoffs that the season had.")
@level_option
@click.option("--with", "turned_on", multiple=True, metavar="RULE", help="Turn on one optional rule.")
@click.option("--without", "turned_off", multiple=True, metavar="RULE", help="Turn one off.")
@click.option("--innings", type=int, default=9, show_default=True, metavar="5|7|9")
@click.option("--dh/--no-dh", default=None, help="By default, as the home team is used to.")
@json_option
@click.pass_context
def new(
    context: click.Context,
    name: str,
    teams: tuple[str, ...],
    ruleset_id: str,
    games: int | None,
    series: int | None,
    season: int | None,
    groups: tuple[str, ...],
    game_log: Path | None,
    no_game_log: bool,
    team: str | None,
    others: str | None,
    book_rest: bool,
    park: str | None,
    playoffs: int,
    best_of: int,
    real_playoffs: bool,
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
    for option in context.command.params:
        if season is None and option.name in FOR_A_SEASON and context.params[option.name]:
            raise PressboxError(f"{option.opts[0]} goes with --season YEAR.")
    if games is None and series is None and season is None:
        raise PressboxError("Give --games N for a round robin, --series N, or --season YEAR.")
    if games is not None and games < 1:
        raise PressboxError(f"--games is 1 or more, not {games}.")
    if len(teams) > new_league.MOST_TEAMS:
        raise PressboxError(f"A league has 2 to {new_league.MOST_TEAMS} teams, not {len(teams)}.")
    if game_log and (games or no_game_log):
        raise PressboxError("--game-log gives the real games, so it goes without --games or --no-game-log.")
    if others and team is None:
        raise PressboxError("--others goes with --team.")
    if real_playoffs and playoffs:
        raise PressboxError("Give either --playoffs or --real-playoffs.")
    if park is not None and not ruleset.parks:
        raise PressboxError(f"{ruleset.name} has no parks.")
    rules = ruleset.switched(level, turned_on, turned_off)
    form = Form.SEASON if season is not None else Form.ROUND_ROBIN if series is None else Form.SERIES
    best_of = best_of if series is None else series
    plan = Plan(form, ruleset.id, rules, innings, dh, park, playoff_teams=playoffs, best_of=best_of)
    ruleset.park(park)  # refuses one that the game lacks
    log = None
    if season is None:
        entered = [find.find_club(ruleset, words, Side(at % 2)) for at, words in enumerate(teams)]
    else:
        new_league.real_leagues(season)  # refuses an unknown year before its log is looked for
        log = None if games or no_game_log else game_logs.season_log(season, game_log)
        entries = new_league.season_entries(season, groups, log)
        plan = replace(plan, year=season, book_rest=book_rest)
        if team is not None:
            plan = replace(plan, mine=_one_of(entries, team), others=Others(others or Others.HISTORY))
        if real_playoffs:
            plan = _with_real_playoffs(plan, entries)
        entered = [find.real_club(ruleset, entry.id) for entry in entries]
    with Store.open() as store:
        league = new_league.found(store, name, plan, entered, games or 0, log)
        record = {"name": league.name, "teams": len(entered), "games": league.rows.last_number}
        print_result(as_json, record, f"{league.name}: {len(entered)} teams. {listings.headline(league)}.")
        if log:
            _explain(league, log.shortfall)


def _one_of(entries: Sequence[majors.Entry], words: str) -> int:
    """The place of the team that the words name, with or without its year."""
    year, ids = entries[0].year, [entry.id for entry in entries]
    exact = majors.find_entry(words) or majors.find_entry(f"{year}-{words.strip()}")
    found = [one for one in ([exact] if exact else best_matches(f"{year} {words}")) if one.id in ids]
    if len(found) != 1:
        listing = ", ".join(entry.club for entry in found or entries)
        how_many = "More than one team" if found else "No team"
        raise PressboxError(f"{how_many} in this season matches {words[:60]!r}. Choose from {listing}.")
    return ids.index(found[0].id)


def _with_real_playoffs(plan: Plan, entries: Sequence[majors.Entry]) -> Plan:
    if era := eras.real_playoffs(plan.year, (entry.league for entry in entries)):
        return replace(plan, real_playoffs=era)
    raise PressboxError(f"These teams had no playoffs in {plan.year}. --playoffs gives them some.")


def _explain(league: League, shortfall: str) -> None:
    """Each lineup that is not quite the real one, and whose the log is."""
    notes = list(listings.lineup_notes(league, league.rows.matches()))
    more = f"{len(notes) - MOST_NOTES:,} more are under `lineup_notes` in `league schedule --json`."
    for line in filter(None, (*notes[:MOST_NOTES], more if notes[MOST_NOTES:] else "", shortfall, CREDIT)):
        warn(printable(line))
