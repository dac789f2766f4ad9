#!/usr/bin/env python3
"""Whether Pressbox slows down as games pile up, and what a quick-played season costs.

benchmarks/many_games.py [--games 25000]     # exits 1 if anything takes over twice as long as with 250
benchmarks/many_games.py --season YEAR --ruleset R

The first 250 games are really played, and the rest are copies of their rows. Times are medians of CPU
time, taken turn about on each data folder, through the real screens.
"""

import argparse
import os
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace

from pressbox.game.session import Session
from pressbox.season import schedules
from pressbox.season.league import new_league
from pressbox.season.league.available_players import Selector
from pressbox.season.league.fixtures import begin
from pressbox.season.league.league import RECORD, League
from pressbox.season.league.plan import Form, Plan
from pressbox.season.league.quick_play import QuickPlay
from pressbox.storage import Store
from pressbox.storage.leagues import Match, Status
from pressbox.storage.store import FILE_NAME, NEXT_TOUCH
from pressbox.teams import find
from pressbox.ui.robot import Robot
from pressbox_rules.baseball.teams import Side
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.asks import Roll

FEW = 250
RULESET = "baseball-classics"
ROUNDS, LAUNCHES = 15, 3
DICE_GAME_IN = 50  # of the player's own games, one in this many has a log entry for each roll
LAUNCH = "from pressbox.ui.robot import Robot; assert 'Resume' in Robot().buttons"


def season(store: Store, ruleset_id: str, year: int) -> League:
    ruleset = find_ruleset(ruleset_id)
    teams = [find.real_club(ruleset, entry.id) for entry in new_league.season_entries(year)]
    plan = Plan(Form.SEASON, ruleset.id, ruleset.level("advanced"), playoff_teams=8, year=year)
    return new_league.found(store, "Season", plan, teams)


def play_by_rolls(store: Store) -> str:
    ruleset = find_ruleset(RULESET)
    (away, home), chance = sample_clubs(ruleset), random.Random(1)
    session = Session.new(store, ruleset, away, home, computer=tuple(Side))
    while isinstance(question := session.question, Roll):
        session.answer(question.by_faces([chance.choice(die.faces) for die in question.dice]))
    return session.game.id


def fill_few(folder: Path) -> str:
    """One game played roll by roll, and the start of a season."""
    with Store.open(folder) as store, store.database.writing():
        own, league = play_by_rolls(store), season(store, RULESET, 2019)
        for _ in QuickPlay(league, 1).playing(lambda match: match.number < FEW - 1):
            pass
        league.follow(0)
    return own


def copy_game(store: Store, source: str, game_id: str, quick: bool) -> None:
    connection = store.database.connection
    connection.execute(
        f"INSERT INTO games SELECT ?, header, crc, held, entries, {NEXT_TOUCH}, over, summary, ?, 0, hands"
        " FROM games WHERE id = ?",
        (game_id, quick, source),
    )
    connection.execute(
        "INSERT INTO log SELECT ?, number, entry, crc FROM log WHERE game = ?", (game_id, source)
    )


def add_own(store: Store, own: str, games: int) -> None:
    for number in range(games):
        source = f"L1-{number % (FEW - 2) + 1}" if number % DICE_GAME_IN else own
        copy_game(store, source, f"COPY{number}", quick=False)


def add_to_league(store: Store, games: int) -> None:
    """The season is made longer, and its first days are played over and over."""
    league, connection = League(store, 1), store.database.connection
    played, records = league.rows.with_status(Status.FINAL), {one.team: one for one in league.standings()}
    league.rows.withdraw(FEW - 1, 0)
    for number in range(FEW, FEW + games):
        source = played[number % len(played)]
        match = replace(source, number=number, day=number // 15, game=f"L1-{number}")
        copy_game(store, f"L1-{source.number}", f"L1-{number}", quick=True)
        league.rows.add([match])
        connection.execute(
            "INSERT INTO sums SELECT league, kind, team, ?1, value FROM sums WHERE league = 1"
            " AND kind IN ('lines', 'news') AND team IN (?2, ?3) AND number = ?4",
            (number, *source.teams, source.number),
        )
        for team in match.teams:
            records[team].count(match, +1)
    for team, record in records.items():
        league.rows.set_sums(RECORD, team, 0, record)
    last = league.rows.last_number
    rest = schedules.numbered(schedules.round_robin(len(records), 5))
    league.rows.add(Match(last + one.number, 0, 0, last + one.day, *one.teams) for one in rest)
    league.rows.set_plan(replace(league.plan, season_games=last + len(rest)))


def begin_next(few: Path) -> None:
    """So that the roll that is timed is a league game's."""
    with Store.open(few) as store:
        league = League(store, 1)
        match = league.match(FEW - 1)
        begin(league, match, Selector(league).squads(match), tuple(Side))


def folders(scratch: Path, games: int) -> dict[str, Path]:
    few = scratch / "few"
    os.environ["PRESSBOX_HOME"] = str(few)
    own = fill_few(few)
    begin_next(few)
    found = {f"{FEW} games": few}
    fillers: dict[str, Callable[[Store], None]] = {
        f"{games:,}, his own": lambda store: add_own(store, own, games - FEW),
        f"{games:,}, one league": lambda store: add_to_league(store, games - FEW),
    }
    for name, fill in fillers.items():
        found[name] = folder = Path(shutil.copytree(few, scratch / str(len(found))))
        with Store.open(folder) as store, store.database.writing() as connection:
            fill(store)
            assert connection.execute("SELECT count(*) FROM games").fetchone()[0] == games
    return found


def timed(action: Callable[[], object]) -> float:
    began = time.process_time()
    action()
    return time.process_time() - began


def one_round() -> Iterator[tuple[str, float]]:
    robots: list[Robot] = []
    yield "Launch, once Kivy is loaded", timed(lambda: robots.append(Robot()))
    (robot,) = robots
    yield "Open the standings", timed(lambda: robot.tap("Leagues", "Season"))
    assert "Pct" in robot.canvas.texts
    robot.tap("Back", "Back")
    yield "Open Past games", timed(lambda: robot.tap("Past games"))
    robot.tap("Back", "Resume")
    assert robot.console.controller
    session = robot.console.controller.session
    entries = session.game.entries
    yield "Answer a roll", timed(lambda: robot.tap("Roll for me"))
    assert session.game.entries > entries
    robot.tap("Undo")
    robot.close()


def launch() -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    subprocess.run([sys.executable, "-c", LAUNCH], check=True, timeout=120)
    return spent() - before


def compare(scratch: Path, games: int) -> bool:
    homes = folders(scratch, games)
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for turn in range(ROUNDS):
        for name, home in homes.items():
            os.environ["PRESSBOX_HOME"] = str(home)
            for what, seconds in [*([("Launch", launch())] if turn < LAUNCHES else []), *one_round()]:
                times[what][name].append(seconds)
    print(f"{'':28}" + "".join(f"{name:>24}" for name in homes))
    worst = 0.0
    for what, columns in times.items():
        medians = [statistics.median(column) for column in columns.values()]
        worst = max(worst, max(medians) / medians[0])
        print(f"{what:28}" + "".join(f"{1000 * one:14.1f} ms {one / medians[0]:5.2f}x" for one in medians))
    sizes = ((home / FILE_NAME).stat().st_size / 1e6 for home in homes.values())
    print(f"{'The file':28}" + "".join(f"{size:14.1f} MB{'':7}" for size in sizes))
    return worst <= 2


def whole_season(scratch: Path, ruleset_id: str, year: int) -> None:
    os.environ["PRESSBOX_HOME"] = str(scratch)
    with Store.open() as store:
        quick = QuickPlay(season(store, ruleset_id, year), 1, jobs=1)  # so that all its CPU time is seen
        seconds = timed(lambda: list(quick.playing()))
    size = (scratch / FILE_NAME).stat().st_size / 1e6
    print(f"{ruleset_id}, {year}: {quick.played:,} games in {seconds:.0f} CPU seconds, and {size:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=25_000)
    parser.add_argument("--season", type=int, metavar="YEAR")
    parser.add_argument("--ruleset", default=RULESET, metavar="R")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.season:
            whole_season(Path(scratch), arguments.ruleset, arguments.season)
        elif not compare(Path(scratch), arguments.games):
            sys.exit("Something took over twice as long.")


if __name__ == "__main__":
    main()
