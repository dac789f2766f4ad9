"""`pressbox sim`, and the schedules behind it."""

import csv
import json
import zipfile
from collections import Counter

import pytest
from click.testing import CliRunner

from pressbox.cli.main import main
from pressbox.season.schedules import date_of, season_days
from pressbox.season.sim.games import Contender, Replay
from pressbox.season.sim.totals import Totals, real_rates
from pressbox.teams import find, majors
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games import find_ruleset, ruleset_ids
from tests.scoring import chadwick

SERIES = ("--away", "1927 yankees", "--home", "1975-CIN")


def sim(*arguments):
    return CliRunner().invoke(main, ["sim", *map(str, arguments)], catch_exceptions=False)


def lines(done):
    assert done.exit_code == 0, done.output
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_chadwick_gets_the_same_box_scores(ruleset, tmp_path):
    games = lines(
        sim("--ruleset", ruleset, *SERIES, "--games", 8, "--seed", 1, "--retrosheet", tmp_path, "--json")
    )
    assert len(games) == 8 and all(game["finished"] and game["proves"] for game in games)
    theirs = chadwick.their_counts(sorted(tmp_path.glob("*.EVN")), "1975")
    assert theirs == {game["game_id"]: chadwick.counts_in(game) for game in games}


def test_a_seed_plays_the_same_games_and_another_seed_others():
    one, again, other = (
        lines(sim("--ruleset", "statis-pro", "--games", 2, "--seed", n, "--json")) for n in (4, 4, 5)
    )
    assert one == again != other


def test_the_report_sets_the_replay_beside_the_real_season():
    report = sim("--ruleset", "championship-baseball", *SERIES, "--games", 20, "--seed", 1).stdout
    ruth = next(line for line in report.splitlines() if "Babe Ruth" in line)
    assert ruth.split()[-3:] == ["540", ".356", "60"]
    assert "110-44" in report and "Batting average" in report


def test_a_game_log_gives_the_real_dates_and_lineups_and_a_short_one_is_told_of(shared, tmp_path):
    with zipfile.ZipFile(shared / "baseball/gamelogs/gl1961.zip") as log:
        sunday = [
            line for line in log.read(log.namelist()[0]).decode().splitlines() if "19610430" in line[:10]
        ]
    (path := tmp_path / "sunday.txt").write_text("\n".join(sunday))
    done = sim("--ruleset", "statis-pro", "--season", 1961, "--game-log", path, "--jobs", 1, "--json")
    played, real = {game["game_id"]: game for game in lines(done)}, list(csv.reader(sunday))
    assert len(played) == len(real) and "WS2196104302" in played and "The log has only" in done.stderr
    for row in real:
        visitors = played[row[6] + row[0] + row[1]]["away"]
        starters = {line["slot"]: line["id"] for line in reversed(visitors["batters"])}
        assert [starters[slot] for slot in range(1, 10)] == row[105:132:3]
        assert visitors["pitchers"][0]["id"] == row[101]


def test_a_game_is_in_its_hosts_park_unless_another_is_named():
    ruleset = find_ruleset("baseball-classics")
    clubs = [find.real_club(ruleset, team) for team in ("1975-CIN", "1975-HOU")]
    for named, park in ((None, "dome"), ("outdoor", "outdoor")):
        replay = Replay.of_series(*(Contender(ruleset, club) for club in clubs), 1, named)
        (game,) = replay.play(Simulator(ruleset, frozenset(), 1))
        assert game.setup.info["park"] == park


def test_a_second_run_replaces_no_event_file(tmp_path):
    for seed in (1, 2):
        sim("--ruleset", "championship-baseball", *SERIES, "--seed", seed, "--retrosheet", tmp_path)
    assert sorted(path.name for path in tmp_path.glob("*.EVN")) == ["1975CIN-2.EVN", "1975CIN.EVN"]


def test_unread_cards_are_played_with_house_ones_and_the_player_is_told():
    done = sim("--ruleset", "statis-pro", "--away", "printed", "--seed", 1, "--json")
    assert lines(done)[0]["finished"] and "House cells stood in" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--season", 1899), "no season 1899"),
        (("--season", 1927, "--games", 3), "either --season"),
        (("--games", 0), "--games"),
        (("--jobs", 0), "--jobs"),
        (("--park", "the moon"), "no park 'the moon'"),
        (("--game-log", "gl1927.zip"), "needs --season"),
        (("--season", 1927, "--game-log", "nowhere.zip", "--jobs", 1), "nowhere.zip"),
        (("--away", "1927 nobodies"), "No team matches"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    done = sim("--ruleset", "statis-pro", *arguments)
    assert done.exit_code == 2 and cause in done.stderr and not done.stdout


@pytest.mark.parametrize("year", [1901, 1914, 1918, 1981, 1994, 1998, 2016, 2020])
def test_every_team_plays_its_real_number_of_games_and_never_two_in_a_day(year):
    seasons = [majors.load_team(one) for one in majors.team_ids(year)]
    leagues = [{one.team.id: one.games for one in seasons if one.league.id == name} for name in ("AL", "NL")]
    days = list(season_days(leagues))
    assert Counter(team for day in days for game in day for team in game) == leagues[0] | leagues[1]
    assert all(len({team for game in day for team in game}) == 2 * len(day) for day in days)
    hosted = Counter(home for day in days for _, home in day)
    assert all(abs(2 * hosted[team] - games) <= 4 for league in leagues for team, games in league.items())


def test_a_long_series_never_uses_a_date_and_number_twice():
    assert len({date_of(1927, day) for day in range(6000)}) == 6000


def test_the_federal_league_sits_out_and_totals_add_up():
    ruleset = find_ruleset("championship-baseball")
    replay, totals, hits = Replay.of_season(ruleset, 1914, 0.02), Totals(), 0
    for game in replay.play(Simulator(ruleset, ruleset.level("advanced"), 1)):
        totals.add(game.names, game.box)
        hits += sum(team.hits for team in game.box.teams)
    assert len(totals.teams) == 16 and sum(line["H"] for line in totals.batters.values()) == hits > 0


def test_real_rates_are_the_leagues_own():
    rates = real_rates(majors.load_team(one) for one in majors.team_ids(1968))
    assert (round(rates["Batting average"], 3), round(rates["Runs a game"], 2)) == (0.237, 3.42)
