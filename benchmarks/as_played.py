"""Makes a league of each game log in a folder, quick-plays it, and checks its saved games against the log."""

import argparse
import bisect
import csv
import itertools
import sys
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path

from pressbox.season.league import listings, new_league
from pressbox.season.league.league import League
from pressbox.season.league.plan import Form, Plan
from pressbox.season.league.quick_play import QuickPlay
from pressbox.storage import Store
from pressbox.storage.leagues import Status
from pressbox.teams import find, game_logs
from pressbox_rules.baseball.teams import Team
from pressbox_rules.games import find_ruleset, ruleset_ids

GOAL = 0.99
SIDES = (3, 101, 105), (6, 103, 132)  # where a line has the team, its pitcher and its order


def logged_lineups(path: Path) -> dict[tuple[str, str, str], list[str]]:
    """By date, number and team: the pitcher, then each batter and his position. It is read here afresh."""
    with zipfile.ZipFile(path) as archive:
        rows = csv.reader(archive.read(archive.namelist()[0]).decode("latin-1").splitlines())
    return {
        (row[0], row[1], row[team]): [row[pitcher], *(row[order + at] for at in range(27) if at % 3 != 1)]
        for row in rows
        for team, pitcher, order in SIDES
    }


def lineup_of(team: Team) -> list[str]:
    spots = ((team.player(spot.player).retro_id, str(spot.position.value)) for spot in team.lineup.order)
    return [team.player(team.lineup.pitcher).retro_id, *itertools.chain(*spots)]


def check(league: League, path: Path) -> bool:
    logged, same, unexplained, misplaced = logged_lineups(path), 0, 0, 0
    starts = defaultdict(list)
    for (date, _, code), men in sorted(logged.items()):
        for man in {men[0], *men[1::2]}:
            starts[man].append((date, code))
    matches = league.rows.with_status(Status.FINAL)
    for match in matches:
        setup = league.store.load(match.game or "", whole=False).setup
        date = setup.date.replace("-", "")
        for number, team in zip(match.teams, setup.teams, strict=True):
            as_played = lineup_of(team) == logged[date, setup.info["number"], team.retro_id]
            same += as_played
            unexplained += not (as_played or league.entrant(number).real_sides[match.number].note)
            for his in (starts[player.retro_id] for player in team.players):
                at = bisect.bisect(his, (date, ""))  # between two starts for another team?
                misplaced += 0 < at < len(his) and his[at - 1][1] == his[at][1] != team.retro_id
    seasons = {team: league.entrant(team).season for team in league.teams}
    records = sum(
        (one.wins, one.losses) == (season.wins, season.losses)
        for team, one in league.real_records().items()
        if (season := seasons[team])
    )
    print(
        f"{league.name}, {league.game_name}: {len(matches):,} of {len(logged) // 2:,} games;"
        f" {same:,} of {2 * len(matches):,} lineups as played, {unexplained} unexplained;"
        f" {misplaced} times a man was with the wrong team; {records} of {len(seasons)} real records right.",
        *listings.lineup_notes(league, matches),
        sep="\n  ",
        flush=True,
    )
    return same >= GOAL * len(logged) and not unexplained


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="+", type=Path, metavar="glYEAR.zip")
    parser.add_argument("--ruleset", action="append", choices=ruleset_ids(), help="by default, each in turn")
    parser.add_argument("--games", type=int, default=sys.maxsize, help="stop after this many")
    parser.add_argument("--jobs", type=int)
    arguments, sound = parser.parse_args(), []
    rulesets = itertools.cycle(map(find_ruleset, arguments.ruleset or ruleset_ids()))
    for path, ruleset in zip(arguments.logs, rulesets, strict=False):
        year = int(path.stem.removeprefix("gl"))
        log = game_logs.season_log(year, path)
        clubs = [find.real_club(ruleset, entry.id) for entry in new_league.season_entries(year, log=log)]
        plan = Plan(Form.SEASON, ruleset.id, ruleset.level("advanced"), year=year)
        with tempfile.TemporaryDirectory() as folder, Store.open(Path(folder)) as store:
            league = new_league.found(store, str(year), plan, clubs, log=log)
            for _ in QuickPlay(league, 1, arguments.jobs).playing(
                lambda match: match.number <= arguments.games
            ):
                pass
            sound.append(check(league, path))
    sys.exit(not all(sound))


if __name__ == "__main__":
    main()
