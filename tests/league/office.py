"""Setting up leagues for a test, and checking them against their games."""

import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

from click.testing import CliRunner
from msgspec.structs import replace

from pressbox.cli.main import main
from pressbox.output.reports.columns import BATTING, FIELDING, PITCHING, counts
from pressbox.season.league import new_league, players
from pressbox.season.league.available_players import Selector
from pressbox.season.league.fixtures import begin
from pressbox.season.league.plan import Form, Plan
from pressbox.season.league.quick_play import QuickPlay
from pressbox.storage.leagues import Status
from pressbox.storage.store import FILE_NAME, Store
from pressbox_rules.baseball.facts import Adjustment, Ball, GameCalled
from pressbox_rules.baseball.plays import batter_out
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from tests.app.table import SAMPLES


def made_up(store, teams=2, games=2, form=Form.ROUND_ROBIN, ruleset="baseball-classics", name="Test", **plan):
    rules = find_ruleset(ruleset)
    samples = sample_clubs(rules)
    entered = [
        replace(club, team=replace(club.team, id=f"t{n}", name=f"Team {n}", short=f"T{n}"))
        for n in range(teams)
        for club in [samples[n % 2]]
    ]
    return new_league.found(store, name, Plan(form, ruleset, rules.level("advanced"), **plan), entered, games)


def quick(league, last=10**9, seed=1):
    list(QuickPlay(league, seed).playing(lambda match: match.number <= last))
    return league


def at_the_table(league, number, computer=()):
    league.settle()
    match = league.match(number)
    return begin(league, match, Selector(league).squads(match), computer)


def decide(league, number, away, home):
    """The umpire gives the game that score."""
    session = at_the_table(league, number)
    session.enter(
        [*[batter_out(Ball.FLY)] * 3, Adjustment(0, (None, None, None), (away, home)), GameCalled()]
    )
    league.settle()
    return session


def win(league, number, team):
    return decide(league, number, *((1, 0) if league.match(number).away == team else (0, 1)))


def run(*arguments):
    done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    return done.exit_code, done.stdout, done.stderr


def from_box_scores(league, postseason=False):
    """Summed here from each saved game, with none of the league's own counting."""
    sums = defaultdict(Counter)
    for match in league.rows.matches():
        game = match.game and league.store.load(match.game)
        if not (game and game.state.over) or league.plan.is_postseason(match.round) != postseason:
            continue
        box = box_score(game.setup, game.facts)
        for team, its, other in zip(match.teams, box.teams, box.teams[::-1], strict=True):
            result = "W" if its.runs > other.runs else "L" if its.runs < other.runs else "T"
            sums[team].update({result: 1, "RS": its.runs, "RA": other.runs})
            for line in its.batting:
                sums[team, line.player.id, "batting"].update({"G": 1, **counts(line, BATTING)})
            for line in its.pitching:
                marks = [
                    {"S": "SV", "H": "HLD"}.get(mark, mark) for mark in line.decision.split(", ") if mark
                ]
                marks += ["CG", *["SHO"] * (not other.runs)] * (len(its.pitching) == 1)
                sums[team, line.player.id, "pitching"].update(["G", *marks])
                sums[team, line.player.id, "pitching"].update(counts(line, PITCHING))
            for line in its.fielding:
                sums[team, line.player.id if line.player else "", "fielding"].update(counts(line, FIELDING))
    return {key: +line for key, line in sums.items() if +line}


def as_kept(league, postseason=False):
    league.settle()
    kept = {}
    for one in league.standings(postseason):
        kept[one.team] = Counter(W=one.wins, L=one.losses, T=one.ties, RS=one.scored, RA=one.allowed)
        for season in players.seasons(league, one.team, postseason):
            for part in season.parts.keys() & {"batting", "pitching", "fielding"}:
                kept[one.team, season.player.id, part] = Counter(season.parts[part])
    return {key: +line for key, line in kept.items() if +line}


def statuses(league):
    league.settle()
    return "".join("DBFS"[Status(match.status)] for match in league.rows.matches())


def from_sample(home, name):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript((SAMPLES / name).read_text())
    return Store.open()
