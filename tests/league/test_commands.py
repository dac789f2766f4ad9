import json
import subprocess
import time

import pytest

from pressbox.season.league.league import League
from pressbox.storage.leagues import Status
from tests.app.table import PRESSBOX, SAMPLES, json_lines, pressbox
from tests.league.office import as_kept, from_box_scores, made_up, run

NEW = ("league", "new", "Cup", "--ruleset", "baseball-classics")


def lines(*arguments):
    code, out, errors = run(*arguments, "--json")
    assert code == 0, errors
    return [json.loads(line) for line in out.splitlines()]


def test_the_contract():
    run(*NEW, "--games", 2, "1927-NYA", "1961 yankees", "herons")
    run("league", "quick-play", "cup", "--all", "--seed", 3)
    table = lines("league", "standings", "Cup")
    assert [list(row) for row in table] == [["team", "W", "L", "T", "RS", "RA"]] * 3
    assert [row["W"] + row["L"] + row["T"] for row in table] == [4] * 3
    games = lines("league", "schedule", "Cup")
    assert sum(row["RS"] for row in table) == sum(sum(game["score"]) for game in games)
    assert len(lines("box", *(game["game"] for game in games))) == 6
    assert "real" in run("league", "players", "Cup", "1927")[1]
    assert lines("league", "leaders", "Cup")[0]["table"] == "Batting average"
    run("league", "delete", "Cup")
    run(*NEW, "--games", 2, "1927-NYA", "1961 yankees", "herons")
    run("league", "quick-play", "Cup", "--all", "--seed", 3)
    assert lines("league", "standings", "Cup") == table
    assert run("league", "undelete", "Cup")[1] == "Cup 2 is back.\n"


def test_a_league_keeps_its_own_copy_of_a_team(tmp_path):
    team = tmp_path / "team.yaml"
    team.write_bytes((SAMPLES / "team-1.yaml").read_bytes())
    assert run(*NEW, "--series", 1, team, "foxes")[0] == 0
    team.unlink()
    assert lines("league", "quick-play", "Cup", "--all")[0]["played"] == 1


def test_playing_with_dice_and_leaving_it(store):
    run(*NEW, "--games", 3, "--level", "basic", "herons", "foxes")
    events = json_lines(pressbox("league", "play", "Cup", "--json", typed="walk\n"))
    assert "play" in [event["event"] for event in events]
    assert "Left unfinished at the table: 1" in run("league", "quick-play", "Cup", "--all")[2]
    pressbox("league", "play", "Cup", typed="walk\n")
    assert store.load(League(store, 1).match(1).game).state.bases == "12-"
    run("league", "quick-play", "Cup", "--game", 1)
    whole = lines("league", "standings", "Cup")
    run("league", "delete", "Cup", "--game", 2)
    assert [game["status"] for game in lines("league", "schedule", "Cup")] == ["final", "to play", "final"]
    run("league", "undelete", "Cup", "--game", 2)
    assert lines("league", "standings", "Cup") == whole


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((*NEW, "--games", 2, "herons"), "2 to 64 teams"),
        ((*NEW, "--games", 2, "herons", "herons"), "twice"),
        ((*NEW, "--games", 0, "herons", "foxes"), "1 or more"),
        ((*NEW, "--games", 10**30, "herons", "foxes"), "up to 50,000"),
        ((*NEW, "--series", 4, "herons", "foxes"), "odd number"),
        ((*NEW, "--games", 1, "--playoffs", 4, "herons", "foxes"), "can have 0, 2"),
        ((*NEW, "--season", 1492), "no season 1492"),
        ((*NEW, "--season", 1954, "--league", "XL"), "no league 'XL'"),
        ((*NEW, "herons", "foxes"), "--games N"),
        (("league", "new", "TEST", *NEW[3:], "--games", 1, "herons", "foxes"), "already a league"),
        (("league", "new", "a\udcff", *NEW[3:], "--games", 1, "herons", "foxes"), "printable"),
        (("league", "standings", "Cup"), "There is: Test"),
        (("league", "quick-play", "Test", "--game", 10**30), "no game"),
        (("league", "delete", "Test", "--game", 1), "not been begun"),
        (("league", "undelete", "Test", "--game", 10**30), "not been deleted"),
        (("league", "players", "Test", "team"), "More than one"),
        (("league", "play", "Test", "--start", "nobody"), "0 players"),
    ],
)
def test_bad_input_names_its_cause(store, arguments, cause):
    made_up(store)
    code, out, errors = run(*arguments)
    assert (code, out) == (2, "") and cause in errors
    assert len(lines("league", "list")) == 1 and not store.summaries()


def test_a_kill_during_quick_play_leaves_the_league_whole(store, home):
    league, path = made_up(store, games=2000), store.database.path
    size, deadline = path.stat().st_size, time.monotonic() + 60
    with subprocess.Popen([PRESSBOX, "league", "quick-play", "Test", "--all"]) as playing:
        try:
            while path.stat().st_size < size + 100_000 and time.monotonic() < deadline:
                time.sleep(0.01)
        finally:
            playing.kill()
    played = league.rows.count(Status.FINAL)
    assert 0 < played == len(store.summaries()) < 2000
    assert as_kept(league) == from_box_scores(league)
    assert lines("league", "quick-play", "Test")[0]["played"] == 1
