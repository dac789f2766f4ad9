"""Real seasons: as played from a game log, or with made-up dates; their parks, divisions and playoffs."""

import tarfile
from collections import Counter

import pytest
from msgspec.structs import replace

from pressbox.season import schedules
from pressbox.season.league import eras, listings, new_league
from pressbox.season.league.available_players import Selector
from pressbox.season.league.league import League
from pressbox.season.league.plan import Form, Member, Plan
from pressbox.season.sim.games import Replay
from pressbox.storage.leagues import LeagueRows, Status
from pressbox.teams import find, majors
from pressbox_rules.games import find_ruleset
from tests.cards.files import lines
from tests.league.office import decide, from_sample, quick, run, statuses
from tests.majors.made_up_log import line, series, text

LOG = [
    line("19610411", "MIN", "NYA", (6, 0)),
    line("19610411", "BOS", "LAA", (1, 2)),
    line("19610413", "MIN", "NYA", (2, 2), number=1),  # the same two pitchers, on a day's rest
    line("19610413", "MIN", "NYA", (7, 1), number=2, turn=1, changes={15: "H", 160: "HTBF"}),
    line("19610414", "LAA", "BOS", (5, 3), turn=1),
]


def printed(*arguments):
    return lines(*arguments, "--json")


@pytest.fixture
def start(store, tmp_path):
    def start(*options, rows=LOG, ruleset="statis-pro"):
        (tmp_path / "log.txt").write_text(text(rows))
        season = "--season", rows[0][0][:4], "--game-log", tmp_path / "log.txt"
        printed("league", "new", "Real", "--ruleset", ruleset, *season, *options)
        return League(store, new_league.find_league(store, "Real"))

    return start


def records(*keys):
    return {
        one["team"].split()[-1]: tuple(map(one.get, keys)) for one in printed("league", "standings", "Real")
    }


def test_it_has_the_real_dates_lineups_ids_and_parks(start, store, tmp_path):
    league = quick(start())
    schedule = printed("league", "schedule", "Real")
    assert [(one["date"], one["real_score"]) for one in schedule] == [(row[0], row[9:11]) for row in LOG]
    for fixture, row in zip(schedule, LOG, strict=True):
        (box,) = printed("box", fixture["game"])
        assert (box["date"], box["home_bats_first"]) == (row[0], bool(row[159]))
        for side, code, pitcher, order in (("away", 3, 101, 105), ("home", 6, 103, 132)):
            firsts = {one["slot"]: one["id"] for one in reversed(box[side]["batters"])}
            assert [firsts[slot] for slot in range(1, 10)] == row[order : order + 27 : 3]
            assert (box[side]["team"], box[side]["pitchers"][0]["id"]) == (row[code], row[pitcher])
    setups = [store.load(match.game).setup for match in league.rows.matches()]
    assert [setup.info["park"] for setup in setups] == ["NYY", "LAA", "NYY", "NYY", "Bost"]
    assert "cervbo01" not in setups[0].teams[1].by_id  # he began the year with the Angels
    assert records("real_W", "real_L") == {
        "Twins": (1, 1),
        "Yankees": (1, 1),
        "Sox": (0, 2),
        "Angels": (2, 0),
    }
    assert "The real game was forfeited to the Yankees." in run("box", "L1-4")[1]
    run("export", "L1-4", "--format", "retrosheet", "--out", tmp_path / "out")
    assert (tmp_path / "out/TEAM1961").read_text().startswith("MIN,A,")
    assert next(tmp_path.glob("out/*.EV?")).read_text().startswith("id,NYA196104132")


def test_the_book_overrules_the_real_lineups_only_if_asked(start):
    league = quick(start(), last=1)

    def starter_is_real():
        squad = Selector(league).squads(league.match(3))[1]
        return squad.team.lineup.pitcher == squad.real.lineup.pitcher

    assert starter_is_real()
    league.use_book_rest(True)
    assert not starter_is_real()
    assert statuses(quick(league)) == "FFFFF"


def test_one_team_alone_takes_the_other_games_from_history_day_by_day(start):
    league = start("--team", "yankees", "--park", "Col")
    assert statuses(league) == "DDD" and set(records("W", "L", "real_W").values()) == {(0, 0, 0)}
    assert decide(league, 1, 0, 1).game.setup.info["park"] == "Col"
    assert records("W", "L", "real_W", "real_L") == {
        "Yankees": (1, 0, 0, 1),
        "Twins": (0, 1, 1, 0),
        "Angels": (1, 0, 1, 0),
        "Sox": (0, 1, 0, 1),
    }
    assert listings.result(league, league.match(1)).endswith("The real score: Twins 6, Yankees 0.")
    assert listings.headline(league) == "1 of 3 games played"
    quick(league)
    assert records("W", "RS")["Angels"] == (2, 7)  # with the game after the Yankees' last


def test_the_others_can_be_quick_played_before_each_of_his_games(start):
    league = start("--team", "1961-BOS", "--others", "quick-play")
    assert run("league", "play", "Real")[0] == 0
    assert statuses(league) == "FBDDD"


def test_a_game_with_a_team_outside_the_league_comes_from_history(start):
    rows = [line("20170411", "BOS", "NYN", (4, 1)), line("20170412", "BOS", "TOR", (1, 0))]
    league = start("--league", "AL", rows=rows, ruleset="baseball-classics")
    assert decide(league, 1, 2, 3).game.setup.info["park"] == "dome"
    assert records("W", "L", "real_W") == {"Sox": (1, 1, 2), "Jays": (1, 0, 0)}


def test_a_doubleheader_of_2020_or_2021_has_seven_innings(start, store, tmp_path):
    days = [("20200728", 1), ("20200802", 1), ("20200802", 2), ("20200803", 0)]
    league = quick(start(rows=[line(date, "CIN", "DET", number=number) for date, number in days]))
    assert [store.load(match.game).setup.innings for match in league.rows.matches()] == [9, 7, 7, 9]
    assert listings.when(league, league.match(3)) == "Aug 2, game 2 of a 7-inning doubleheader"
    games = Replay.of_season(league.ruleset, 2020, game_log=tmp_path / "log.txt").schedule
    assert [game.real.innings for game in games] == [9, 7, 7, 9]


def test_a_log_of_the_world_series_alone_makes_a_league_of_it(start):
    assert statuses(start(rows=[*series(1961, "CIN", "NYA", 5), *series(1927, "PIT", "NYA")])) == "DDDDD"


def test_an_imported_log_is_used_unless_it_is_declined(store, tmp_path):
    (tmp_path / "gl1961.txt").write_text(text(LOG))
    run("teams", "import", tmp_path / "gl1961.txt")
    season = "--ruleset", "scorebook", "--season", 1961, "--team", "NYA"
    _, out, said = run("league", "new", "A", *season)
    assert "of 3 games" in out and "only 5 of the 811 games" in said and "copyrighted by Retrosheet" in said
    assert printed("league", "new", "B", *season, "--no-game-log")[0]["games"] == 163
    assert Replay.of_season(find_ruleset("championship-baseball"), 1961).games == 1430  # the log is short


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--games 2 --team yankees", "--team goes with --season"),
        ("--season 1961 --game-log nowhere.zip", "nowhere.zip cannot be read"),
        ("--season 1961 --game-log nowhere.zip --games 6", "without --games"),
        ("--season 1961 --team mets", "No team in this season"),
        ("--season 1961 --team 1927-NYA", "No team in this season"),
        ("--season 1961 --park moon", "has no park 'moon'"),
        ("--season 1904 --real-playoffs", "no playoffs in 1904"),
    ],
)
def test_options_that_do_not_fit_are_refused(options, said):
    status, _, error = run("league", "new", "A", "--ruleset", "statis-pro", *options.split())
    assert status == 2 and said in error


@pytest.mark.parametrize("year", [1904, 1914, 1961, 1981, 1999, 2017])
def test_with_no_log_each_team_has_exactly_its_real_games(year):
    entries = dict(enumerate(majors.entries(year)))
    leagues = {one.league for one in entries.values()}
    groups = [
        {team: one.games for team, one in entries.items() if one.league == its} for its in sorted(leagues)
    ]
    divisions = {team: one.division for team, one in entries.items()}
    for days in (list(schedules.season(groups, divisions)), list(schedules.season_days(groups))):
        played = Counter(team for day in days for pair in day for team in pair)
        assert played == {team: one.games for team, one in entries.items()} and len(days) < 190


def with_real_standings(store, year, leagues=("AL", "NL")):
    """A league whose season is over, with each team as far ahead of the next as it really was."""
    entries = new_league.season_entries(year, leagues)
    members = tuple(Member(one.name, one.short, one.league, division=one.division) for one in entries)
    era = eras.real_playoffs(year, [one.league for one in entries])
    rows = LeagueRows.create(
        store.database, "Real", Plan(Form.SEASON, "", members=members, real_playoffs=era), []
    )
    for team, one in enumerate(entries):
        rows.set_sums("record", team, 0, {"team": team, "wins": one.wins, "losses": one.losses})
    return League(store, rows.id)


def played_out(league):
    """The home team of the first game wins each series. Gives each as its name, length and teams."""
    with league.store.database.writing():
        while league.draw_playoffs() or league.next_match():
            hosts = {match: one.teams[1] for one in league.series() for match in one.matches}
            for match in league.rows.with_status(Status.DUE):
                runs = {
                    "away_runs": int(match.away == hosts[match]),
                    "home_runs": int(match.home == hosts[match]),
                }
                league.rows.update(
                    replace(match, status=Status.FINAL, game=f"{league.id}-{match.number}", **runs)
                )
    return [
        (league.plan.round_name(one.round), one.best_of, *map(league.short, one.teams))
        for one in league.series()
    ]


def test_each_eras_playoffs(store):
    assert played_out(with_real_standings(store, 1919)) == [("World Series", 9, "White Sox", "Reds")]
    assert played_out(with_real_standings(store, 1975)) == [
        ("League Championship", 5, "Red Sox", "Athletics"),
        ("League Championship", 5, "Pirates", "Reds"),
        ("World Series", 7, "Athletics", "Reds"),
    ]
    assert played_out(with_real_standings(store, 2017, ["AL"])) == [
        ("Wild Card", 1, "Twins", "Yankees"),
        ("Division Series", 5, "Yankees", "Indians"),
        ("Division Series", 5, "Red Sox", "Astros"),
        ("League Championship", 7, "Astros", "Indians"),
    ]
    # The Twins won a division, so they are at home to a wild card with a better record.
    assert ("Wild Card", 3, "Blue Jays", "Twins") in played_out(with_real_standings(store, 2023))
    assert len(played_out(with_real_standings(store, 2020))) == 15
    assert eras.real_playoffs(1961, ["AL"] * 10) is None


@pytest.mark.parametrize(
    ("team", "deep_drive", "roof"),
    [
        ("1964-HOU", "Hou", False),
        ("1965-HOU", "Hou", True),
        ("1955-BRO", "Neutral", False),
        ("1986-MON", "Neutral", False),
        ("1987-MON", "Neutral", True),
        ("1983-CAL", "LAA", False),
    ],
)
def test_a_real_host_has_its_own_park(team, deep_drive, roof):
    host = find.season_of(team)
    assert find_ruleset("statis-pro").park(None, host) == {"park": deep_drive}
    assert (find_ruleset("baseball-classics").park(None, host)["park"] == "dome") == roof


def test_a_version_3_file_opens_whole(home):
    with from_sample(home, "saves-3.sql") as store:
        league = League(store, 1)
        assert statuses(league) == "FDD" and league.real_records()[league.match(1).home].wins == 1
        store.record(store.load("20261231-1"), undo=1)  # the rain
        assert statuses(league) == "FBD" and statuses(quick(league))[:3] == "FBF"
        assert store.load("L1-3").setup.date == "1906-04-12"


def test_a_released_league_goes_on_with_the_schedule_that_it_had(shared, home):
    with tarfile.open(shared / "released/7b9777e/home.tar.gz") as archive:
        archive.extractall(home.parent, filter="data")
    name = "statis-pro"
    before = printed("league", "schedule", name)
    assert run("league", "delete", name, "--game", 6)[0] == 0
    assert printed("league", "quick-play", name, "--all")[0]["played"] == 1
    after = printed("league", "schedule", name)
    assert [one | {"score": 0} for one in after] == [one | {"score": 0} for one in before]
    assert "real_W" not in printed("league", "standings", name)[0]
