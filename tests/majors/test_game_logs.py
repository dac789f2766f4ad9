"""Reading, keeping and downloading game logs, and turning them into lineups."""

import datetime
import io
import json
import shutil
import socket
import threading
import zipfile

import pytest

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet import Sheet
from pressbox.files.spreadsheet.workbook import as_workbook
from pressbox.retrosheet import game_log, log_file
from pressbox.retrosheet.game_log import parse_log
from pressbox.teams import game_logs, majors
from pressbox.teams.game_logs import download, shelf
from pressbox_rules.baseball.teams import Position
from tests.app.table import SAMPLES
from tests.league.office import run
from tests.majors.made_up_log import line, season, series, site, text, zipped

OPENER = line("19610411", "MIN", "NYA", (6, 0))
HEADINGS = ["Date", *(f"Field {n}" for n in range(2, 162))]
SCHEDULE = 'Date,Num,Day,Visitor,League,Game,Home,League,Game,Day/Night,Postponed,Makeup\n"19610410","0"'


def written(tmp_path, rows, name="gl1961.txt"):
    (tmp_path / name).write_text(text(rows))
    return tmp_path / name


def real_games(tmp_path, rows):
    year = int(rows[0][0][:4])
    return game_logs.season_log(year, written(tmp_path, rows)).between(majors.team_ids(year))


def in_a_zip(**files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        zipped([OPENER]),
        in_a_zip(readme="Hello", schedule=SCHEDULE, log=text([OPENER])),
        text([OPENER]).encode("utf-16"),
        text([["My log", 1961], HEADINGS, OPENER, [], OPENER]).replace('"', "").replace(",", ";").encode()
        + b"\x1a",
        as_workbook([Sheet("gl1961", [HEADINGS, [*map(str, OPENER[:-1]), "Y"]])]),
    ],
    ids=["zip", "among other files", "UTF-16", "from a spreadsheet", "as a workbook"],
)
def test_a_log_is_read_however_it_was_saved(data):
    (game,) = parse_log(data, "log").games
    assert game.date == datetime.date(1961, 4, 11) and not game.postseason
    assert [(team.code, team.runs, len(team.order)) for team in game.teams] == [("MIN", 6, 9), ("NYA", 0, 9)]
    assert game.teams[1].order[0] == (game.teams[1].pitcher, 1)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (SCHEDULE.encode(), "is a schedule, not a game log"),
        (in_a_zip(one=SCHEDULE), "is a schedule, not a game log"),
        (b"id,NYA196104110\nversion,2\n", "is an event file"),
        (b"<html>Not found</html>", "not one of Retrosheet's game logs"),
        (bytes(range(256)) * 9, "not one of Retrosheet's game logs"),
        (b"", "has no games"),
        (zipped([OPENER])[:-30], "is damaged"),
        (text([OPENER, OPENER])[:-500].encode(), r"line 2: \d+ fields, not 161"),
        (text([OPENER, ["19611341", *OPENER[1:]]]).encode(), "line 2: '19611341' is not a date"),
        (text([line("19610411", "MIN", "NYA", ("six", 0))]).encode(), "line 1: 'six' is not a score"),
        (text([["n/a", *OPENER[1:]], OPENER]).encode(), "line 1: 'n/a' is not a date"),
        (text([line("19610411", "NYA", "NYA")]).encode(), "cannot play itself"),
    ],
    ids=range(12),
)
def test_what_is_not_a_log_is_named(data, said):
    with pytest.raises(PressboxError, match=said):
        parse_log(data, "log")


def test_the_limit_holds_for_what_a_zip_unpacks_to(monkeypatch):
    monkeypatch.setattr(log_file, "MOST_BYTES", 2_000_000)
    with pytest.raises(PressboxError, match="limit of 2 MB"):
        parse_log(in_a_zip(log="0" * 2_000_001), "log")


def test_a_year_has_a_limit_of_games(monkeypatch):
    monkeypatch.setattr(game_log, "MOST_GAMES", 1)
    with pytest.raises(PressboxError, match="limit of 1 games in one year"):
        parse_log(zipped(series(1961, "CIN", "NYA", 2)), "log")


def test_an_import_is_all_or_nothing_and_a_series_joins_its_season(tmp_path, home):
    whole, wrong = written(tmp_path, season(1961, 2)), tmp_path / "1961schedule.csv"
    wrong.write_text(SCHEDULE)
    status, _, said = run("teams", "import", whole, wrong)
    assert status == 2 and "is a schedule" in said and not (home / shelf.FOLDER).exists()
    status, printed, _ = run("teams", "import", whole)
    assert status == 0 and "18 real games, 1961" in printed and "copyrighted by Retrosheet" in printed
    assert "only 18 of the 1,430 games of 1961" in printed
    unknown = line("19611003", "CIN", "NYA", changes={4: "NLS"})
    octobers = [*series(1961, "CIN", "NYA", 5), *series(2017, "HOU", "LAN"), unknown]
    _, printed, said = run("teams", "import", written(tmp_path, octobers, "glws.txt"), "--json")
    assert [json.loads(one) for one in printed.splitlines()] == [
        {"year": 1961, "games": 0, "postseason_games": 5},
        {"year": 2017, "games": 0, "postseason_games": 4},
    ]
    assert "Left out 1 " in said and game_logs.season_log(2017) is None
    run("teams", "import", whole)
    kept = game_logs.season_log(1961)
    assert (len(kept.regular), len(kept.logged)) == (18, 23)


def test_a_spoilt_log_under_any_name_is_not_taken_for_sabrs_download(tmp_path):
    status, _, said = run("teams", "import", written(tmp_path, [["4/11/61", *OPENER[1:]]], "mine.csv"))
    assert status == 2 and "line 1: '4/11/61' is not a date" in said


def test_a_year_that_pressbox_lacks_is_refused(tmp_path):
    status, _, said = run("teams", "import", written(tmp_path, [["18850411", *OPENER[1:]]]))
    assert status == 2 and "1885" in said and "1901" in said
    with pytest.raises(PressboxError, match=r"no games of 1962\. It is the log of 1961"):
        game_logs.season_log(1962, written(tmp_path, [OPENER]))


def test_a_kept_log_of_version_1_opens_and_is_in_a_backup(home, tmp_path):
    (home / shelf.FOLDER).mkdir(parents=True)
    shutil.copy(SAMPLES / "game-log-1.json", shelf.path_of(1906))
    assert run("backup", tmp_path / "all.pressbox")[0] == 0
    shelf.path_of(1906).unlink()
    assert run("restore", tmp_path / "all.pressbox")[0] == 0
    kept = game_logs.season_log(1906)
    games = list(map(kept.game, kept.logged))
    assert [(one.date, one.number, one.runs, one.forfeit, one.home_bats_first) for one in games] == [
        ("1906-04-11", 1, (3, 4), "", False),
        ("1906-04-11", 2, (5, 1), "H", True),
        ("1906-04-12", 0, (2, 2), "", False),
        ("1906-10-10", 0, (3, 4), "", False),
    ]
    assert len(kept.regular) == 3 and not any(side.note for one in games for side in one.sides)


def test_a_damaged_log_is_set_aside_and_a_newer_one_is_left(home, tmp_path):
    log = written(tmp_path, [OPENER])
    (home / shelf.FOLDER).mkdir(parents=True)
    shelf.path_of(1961).write_text('{"version": 2}')
    assert "newer Pressbox" in run("teams", "import", log)[2]
    shelf.path_of(1961).write_text('{"games": [')
    with pytest.raises(PressboxError, match="Import the game log of 1961 again"):
        game_logs.season_log(1961)
    assert run("teams", "import", log)[0] == 0
    assert len(game_logs.season_log(1961).logged) == len(list(home.glob("game-logs/*.damaged-*"))) == 1


def test_a_lineup_that_cannot_be_the_real_one_says_why(tmp_path):
    rows = [
        line("19610411", "MIN", "NYA", changes={136: "nobox001", 137: "No Body"}),
        line("19610412", "MIN", "NYA", changes={136: "newid001"}),  # a new id, and a name that is known
        line("19610413", "MIN", "NYA", (0, 0), changes={15: "V"} | dict.fromkeys(range(102, 160), "")),
        line("19610414", "MIN", "NYA", changes={136: OPENER[138]}),
    ]
    stranger, renamed, forfeit, twice = (game.sides[1] for game in real_games(tmp_path, rows))
    assert stranger.note.startswith("No Body is not in the team's statistics, so ")
    assert stranger.lineup.order[2:] == renamed.lineup.order[2:] and not renamed.note
    assert "forfeited" in forfeit.note and "2 times" in twice.note
    assert forfeit.lineup.order[-1].position is Position.PITCHER


def test_a_traded_man_changes_teams_between_the_days_that_he_is_seen(tmp_path):
    cerv = {136: "cervb101", 137: "Bob Cerv"}
    rows = [
        line("19610411", "MIN", "NYA"),
        line("19610801", "MIN", "LAA", changes=cerv),
        line("19610802", "LAA", "NYA", changes=cerv),
        line("19610928", "LAA", "NYA"),
    ]
    april, with_angels, moved, september = real_games(tmp_path, rows)
    assert april.sides[1].elsewhere["cervbo01"] == "Angels"
    assert "cervbo01" not in with_angels.sides[1].absent | moved.sides[1].absent
    assert moved.sides[0].elsewhere["cervbo01"] == "Yankees"
    # Duren, a reliever, is never named, so only the order of his teams is known.
    assert "durenry01" not in april.sides[1].absent and september.sides[1].elsewhere["durenry01"] == "Angels"


def test_a_game_away_from_home_is_in_the_park_where_it_was(tmp_path):
    rows = [
        line(f"201704{day}", away, home)
        for day in (11, 12)
        for away, home in (("TEX", "HOU"), ("BOS", "TBA"))
    ]
    rows += [
        line(f"2017051{day}", "TEX", "HOU", changes={17: park}) for day, park in enumerate(("TBA01", "X"))
    ]
    assert [game.park_of for game in real_games(tmp_path, rows)[-3:]] == ["2017-TBA", "2017-TBA", ""]


@pytest.mark.parametrize("year", [1906, 2020])
def test_real_logs_give_the_real_lineups(shared, year):
    games = game_logs.season_log(year, shared / f"baseball/gamelogs/gl{year}.zip").between(
        majors.team_ids(year)
    )
    noted = {game.date for game in games for side in game.sides if side.note}
    assert (len(games), noted) == {1906: (1228, {"1906-08-07"}), 2020: (898, set())}[year]
    unseen = {one for game in games[:30] for side in game.sides for one in side.unseen}
    assert ("hayeske01" in unseen) == (year == 2020)  # he came up in September


def fetched(address, year=1961, **limits):
    steps = download.downloading(address, year, **limits)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def answering(data, length=None, status=200):
    def answer(handler):
        handler.send_response(status)
        if length:
            handler.send_header("Content-Length", str(length))
        handler.end_headers()
        handler.wfile.write(data)

    return answer


def test_a_download_gives_the_log():
    with site({"gl1961.zip": zipped([OPENER]), "glws.zip": zipped(series(1961, "CIN", "NYA"))}) as address:
        assert len(fetched(address).games) == 1 and len(fetched(address, None).games) == 4


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (None, "has no gl1961.zip"),
        (answering(b"", status=503), "error 503"),
        (b"<html>Sign in</html>", "not a game log"),
        (in_a_zip(one=SCHEDULE), "is a schedule"),
        (zipped([line("19620411", "MIN", "NYA")]), "not the log of 1961"),
        (answering(zipped([OPENER])[:100], length=900), "cut off"),
        (answering(b"PK", length=download.MOST_BYTES + 1), "limit of 5 MB"),
        (answering(b"PK" * download.MOST_BYTES), "limit of 5 MB"),
    ],
    ids=range(8),
)
def test_a_bad_download_says_why(home, answer, said):
    with (
        site({"gl1961.zip": answer}) as address,
        pytest.raises(PressboxError, match=f"{said}.*Nothing was saved"),
    ):
        fetched(address)
    assert not home.exists()


def test_a_download_that_trickles_is_given_up():
    over = threading.Event()

    def trickle(handler):
        while not over.wait(0.01):
            handler.wfile.write(b"H")

    with site({"gl1961.zip": trickle}) as address:
        with pytest.raises(PressboxError, match=r"limit of 0\.1 seconds"):
            fetched(address, seconds=0.1)
        over.set()


def test_a_site_that_does_not_answer_is_said_to_be_out_of_reach():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # it never listens, so a connection is refused
        with pytest.raises(PressboxError, match="cannot be reached"):
            fetched(f"http://127.0.0.1:{ours.getsockname()[1]}/")
