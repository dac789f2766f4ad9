"""Files that could be misread in silence, or refused for the wrong reason."""

import csv
import io

import pytest

from pressbox.errors import PressboxError
from pressbox.game.chart_overrides import filed_charts, override_folder
from pressbox.teams.cards.reader import read_cards
from pressbox.teams.cards.shelf import Shelf
from pressbox.teams.find import find_club, saved_clubs
from pressbox.teams.own_stats.files import read_seasons
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import club_as_yaml, sample_clubs
from pressbox_rules.games import find_ruleset, ruleset_ids
from tests.cards.files import BATTERS, CLASSICS, PITCHERS, STATIS, STRAT, cards_in, saved


@pytest.fixture
def read(tmp_path):
    """Gives the records by name, and the notes. A year spares the search for a real team."""

    def read(*texts):
        paths, notes = [saved(tmp_path, text, f"owls {n}.csv") for n, text in enumerate(texts)], []
        seasons = read_seasons(paths, 1984, notes)
        return {one.player.name: one for season in seasons for one in season.records}, "\n".join(notes)

    return read


# Each is the line of 600 turns, 540 at-bats, 162 hits, 60 walks, 120 strikeouts and 270 total bases.
@pytest.mark.parametrize(
    "text",
    [
        "Name,PA,AVG,BB%,K%,SLG\nAl,600,.300,0.10,0.20,.500",
        "Name,PA,BA,BB%,SO%,ISO\nAl,600,300,10.0 %,20%,200",
        "Player,AB,H,BB (%),K (%),TB\nAl,540,162,10,20,270",
        "Name;AB;AVG;OBP;OPS;K\nAl;540;0,300;0,370;0,870;120",
        "Name,PA,OBP,SLG,BB%,K%\nAl,600,.370,.500,10%,20%",
        "Name,AB,BB,SLG,ISO,K\nAl,540,60,.500,.200,120",
        "Name,PA,AVG,OBP,SLG,k_percent\nAl,600,.300,.370,.500,20",
        "Name,PA,AB,H,K,SLG\nAl,6.00E+02,540,162,1.20E+02,5.00E-01",
        "Name,PA,H,BB%,K%,TB\nAl,600,162,1.00E+01,2.00E+01,270",
    ],
)
def test_a_batters_rates_give_his_counts(read, text):
    line = read(text)[0]["Al"].batting
    assert (line.at_bats, line.hits, line.walks, line.strikeouts) == (540, 162, 60, 120)
    assert line.hits + line.doubles + 2 * line.triples + 3 * line.home_runs == 270
    assert 20 <= line.home_runs <= 25


def test_a_small_percentage_is_read_as_the_rest_of_its_column_is(read):
    assert read("Name,PA,H,BB%\nAl,500,99,0.8\nBo,500,99,12.5")[0]["Al"].batting.walks == 4


@pytest.mark.parametrize(
    "text",
    [
        "Name,IP,H/9,K/9,BB/9,HR/9,ERA\nJo,180,8.0,9.0,3.0,1.0,3.50",
        "Name,IP,WHIP,SO9,BB9,HR,ER\nJo,180,1.222,9,3,20,70",
        "Name,IP,TBF,H,K%,BB%,HR9,ERA\nJo,180,750,160,24%,8%,1,3.5",
        "Name,IP,WHIP,SO,SO/W,HR,ER\nJo,1.80E+02,1.222,180,3,20,70",
        "Name,IP,H,HR,ER,W,K\nJo,180,160,20,70,60,180",
    ],
)
def test_a_pitchers_rates_give_his_counts(read, text):
    line = read(text)[0]["Jo"].pitching
    assert (line.hits, line.strikeouts, line.walks, line.home_runs, line.earned_runs) == (
        160,
        180,
        60,
        20,
        70,
    )


def test_a_seasons_counts_and_its_rates_are_one_season(read):
    players, _ = read("Name,PA,AB,H\nAl,600,540,162", "Name,PA,AVG,K%\nAl,600,.300,20%")
    assert (players["Al"].batting.at_bats, players["Al"].batting.strikeouts) == (540, 120)


def test_home_runs_from_slugging_are_near_the_real_ones(shared, read):
    rows = csv.DictReader(io.StringIO((shared / "cards/stats-2018-batting.csv").read_text(encoding="utf-8")))
    regulars = [row for row in rows if int(row["AB"]) > 530]
    lines = [f"Man {n}x,{row['AB']},{row['BA']},{row['SLG']}" for n, row in enumerate(regulars)]
    players, _ = read("\n".join(["Name,AB,AVG,SLG", *lines]))
    misses = [abs(players[f"Man {n}x"].batting.home_runs - int(row["HR"])) for n, row in enumerate(regulars)]
    assert sum(misses) / len(misses) < 3


@pytest.mark.parametrize(
    "texts",
    [
        ["Name,AB,H,2B,3B,P,C,1B,2B,3B,SS,LF\nAl,40,16,3,1,0.0,0.0,0.0,12.1,0.0,60.2,0.0"],
        ["Name,AB,H,2B,3B,C,2B,SS\nAl,40,16,3,1,,2,9"],
        ["Name,G_c,G_2b,G_ss,AB,H,2B,3B\nAl,-,2,9,40,16,3,1"],
        ["Name,AB,H,2B,3B\nAl,40,16,3,1", "Name,G,C,1B,2B,3B,SS,LF,CF,RF,OF\nAl,11,0,0,2,0,9,0,0,0,0"],
    ],
)
def test_positions_as_columns(read, texts):
    al = read(*texts)[0]["Al"]
    assert [at.short for at in al.player.positions] == ["SS", "2B"]
    assert (al.batting.doubles, al.batting.triples) == (3, 1)


@pytest.mark.parametrize("ruleset_id", ruleset_ids())
def test_statistics_with_a_few_ratings_beside_them_are_statistics(tmp_path, ruleset_id):
    batting = "Name,AB,H,HR,W,K,Steal,Run,Bunt,Fielding,SB\nAl One,500,150,18,47,60,B,14,C,2,AA"
    pitching = "Name,IP,H,ER,BB,K,Balk,Wild Pitch,Field,Role\nJo Ten,192,175,68,56,125,3,9,2,SP"
    paths = [saved(tmp_path, batting, "owls batting.csv"), saved(tmp_path, pitching, "owls pitching.csv")]
    (club,), notes = read_cards(paths, find_ruleset(ruleset_id), 1984)
    assert club.team.lineup.pitcher == "jo-ten" and "al-one" in club.cards
    assert notes[0].endswith("not used: Steal, Run, Bunt, Fielding, SB.")


@pytest.mark.parametrize("team", ["- - -", "---", "\N{EM DASH}", "2 Tms", "TOT", "3TM", "NYY/BOS"])
def test_a_traded_player_with_no_team_is_left_out_with_a_note(read, team):
    batting = f"Name,Team,AB,H\nAl,{team},300,75\nBo,Owls,400,100\nJo,{team},50,5"
    players, notes = read(batting, "Name,Team,IP,H\nJo,Owls,90,80")
    assert "Al" not in players and players["Jo"].batting.hits == 5
    assert "1 player (Al)" in notes


@pytest.mark.parametrize(
    ("text", "says"),
    [
        *(
            (f"Name,IP,H\nJo,{error},60", "B (IP): " + error)
            for error in ("#DIV/0!", "#N/A", "#WERT!", "####")
        ),
        ("Name,AB,H\nAl,#REF!,#REF!", "C (H): #REF! is a spreadsheet's error"),
        ("Name,AB,AVG\nAl,40,#VALUE!", "C (AVG): #VALUE!"),
        ("Name,AB,H\n#NAME?,40,10", "A (name): #NAME? is a spreadsheet's error"),
        ("Name,IP,H,SO\nJo,,6,5", "B (IP): Jo has strikeouts and no innings"),
        ("Name,G,IP,ERA\nJo,30,,3.50", "D (ERA): 3.50 is a rate, and his at-bats or innings are blank"),
        ("Name,IP,H\nJo,0,60", "B (IP): Jo has allowed many runners"),
        ("Name,IP,H,SO\nJo,6,6,50", "D (SO): Jo has more strikeouts"),
        ("Name,IP,R,ER\nJo,60,20,24", "D (ER): Jo has more earned runs"),
        ("Name,G,GS,IP,H\nJo,10,12,60,50", "C (GS): Jo has more starts"),
        ("Name,PA,AB,H\nAl,40,50,10", "B (PA): Al has more at-bats"),
        ("Name,AB,AVG,SLG\nAl,400,.300,.250", "D (SLG): Al has a slugging average below"),
        ("Name,PA,AVG,K%\nAl,400,.300,90%", "D (K%): Al has more strikeouts"),
        ("Name,AB,AVG\nAl,400,27.5", "C (AVG): '27.5' is not an average"),
        ("Name,PA,AVG,K%\nAl,400,.300,120", "D (K%): '120%' is not a percentage"),
    ],
)
def test_errors_and_impossible_lines_are_refused_by_row(read, text, says):
    with pytest.raises(PressboxError) as error:
        read(text)
    assert f"row 2, column {says}" in str(error.value) and "\n" not in str(error.value)


def test_odd_but_true_lines_are_read(read):
    players, _ = read("Name,AB,AVG\nAl,0,#DIV/0!", "Name,G,IP,H,SO,ERA\nJo,1,0.0,3,0,inf\nKit,1,1,0,4,0.00")
    assert (players["Jo"].pitching.hits, players["Kit"].pitching.strikeouts) == (3, 4)


def test_an_import_names_what_it_did_not_use_and_what_it_filled_in(read):
    assert [
        line.partition(": ")[2] for line in read("Name,AB,H,SLG,WAR,\nAl,400,100,.400,2.1,x")[1].split("\n")
    ] == [
        "these columns are not used: WAR, column F.",
        "batters' figures worked out from other columns: doubles, triples, home runs.",
        "batters' figures filled in at usual rates: walks, strikeouts.",
        "batters' figures taken as none: times hit by a pitch, steals.",
        "no positions are given, so Pressbox chose them.",
        "house cards, made from statistics. Measured against the 1984 AL."
        " Filled out with 16 house stand-ins.",
    ]


def test_a_web_page_is_read_as_its_table(read):
    page = "<html><style>td {}</style><table><tr><th colspan=2>Owls<th>Batting<tr><th>#<th>Player<th>AB<th>H"
    page += "<tr><td>1<td><a href=x>Jos&eacute;</a><br>Wu</td><td>40<td>11</table><p>Notes, 1, 2</p>"
    assert read(page)[0]["José Wu"].batting.hits == 11


def test_a_web_pages_cell_that_spans_rows_is_in_each_of_them(read):
    page = "<table><tr><th rowspan=2>Name<th colspan=5>Batting<tr><th>G<th>AB<th>H<th>HR<th>SB"
    page += "<tr><td>Al<td rowspan=2>30<td>100<td>40<td>9<td rowspan=2>2<tr><td>Bo<td>90<td>25<td>3"
    page += "<tr><td>Cy<td>8<td>20<td>5<td>1<td>0</table>"
    lines = {name: one.batting for name, one in read(page)[0].items()}
    read_as = [(one.games, one.at_bats, one.hits, one.steals) for one in map(lines.get, ("Al", "Bo", "Cy"))]
    assert read_as == [(30, 100, 40, 2), (30, 90, 25, 2), (8, 20, 5, 0)]


def test_statis_pro_cards_from_a_generator(tmp_path):
    usual = cards_in(saved(tmp_path, PITCHERS))
    text = PITCHERS.replace("Throws,PB", "Bat,Throws,PBR").replace("Left", "3,Left")
    assert cards_in(path := saved(tmp_path, text)) == usual
    assert "3 is his batting card's number" in read_cards([path], STATIS)[1][0]
    for field, positions in (("Pinch Hitter Only", []), ("PH/PR", []), ("DH only", ["DH"]), ("None", [])):
        player, _ = cards_in(saved(tmp_path, BATTERS.replace("C E2 TB", field)))[1]
        assert [at.short for at in player.positions] == positions


@pytest.mark.parametrize("ruleset", [STRAT, STATIS, CLASSICS], ids=lambda one: one.id)
@pytest.mark.parametrize(
    ("name", "text", "says"),
    [
        ("a.csv", "TM,MEN,AB,x,y,z\nOWL,Al,24,34,45,B\nOWL,Bo,12,26,35,C", "cards were found"),
        ("a.csv", "Name,AB,H,B,v lhp,v rhp,CL,DP,w,x,y,z\nAl,200,D,C,1,2,3,4,5,6,7,8", "cards were found"),
        ("a.csv", "Date,Visitor,Home\n4/1,Owls,Elks\n4/2,Elks,Owls", "cards were found"),
        ("a.csv", "1,Al One,SS\n2,Bo Two,LF\n3,Cy Three,C", "this is a lineup"),
        ("a.csv", "Order,Name,Pos\n1,Al One,SS\n2,Bo Two,LF\n3,Cy Three,C", "this is a lineup"),
        ("a.txt", "Opening day\n1. Al One (ss)\n2. Bo Two (lf)\n3. Cy Three (1b)", "this is a lineup"),
        ("a.json", '{"Al": {"1": ["K", "BB"], "2": ["K", "K"]}}', "layout is not read"),
        ("a.json", '[{"name": "Al", "rows": [["K", "BB"], ["K"]]}]', "layout is not read"),
        ("a.json", "[1, 2, 3]", "layout is not read"),
        ("a.xls", "<html><body><p>Sign in</p></body></html>", "a web page"),
    ],
)
def test_a_file_that_is_none_of_ours_gets_one_message(tmp_path, ruleset, name, text, says):
    with pytest.raises(PressboxError, match=says) as error:
        read_cards([saved(tmp_path, text, name)], ruleset)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize("name", ["MILL.YAML", "mill.yaml.txt", "Mill.Yml"])
def test_a_team_file_is_read_as_windows_names_it(name):
    club, shelf = sample_clubs(CLASSICS)[0], Shelf(CLASSICS)
    shelf.teams_folder.mkdir(parents=True)
    for other in (name, "mill.csv", "mill.yaml~", "Thumbs.db"):
        saved(shelf.teams_folder, club_as_yaml(club, CLASSICS), other)
    clubs, (fault,) = saved_clubs(CLASSICS)
    assert clubs == [club] and "mill.csv: not read" in fault
    with pytest.raises(PressboxError, match=r"mill\.csv: not read"):
        find_club(CLASSICS, "mill", Side.HOME)
    shelf.change(binned=[shelf.find(club.team.id, loose=False).path])
    assert [one.club for one in shelf.deleted()] == [club]


def test_a_chart_file_is_read_as_windows_names_it_or_he_is_told():
    folder = override_folder(CLASSICS)
    folder.mkdir(parents=True)
    path = saved(folder, "version: 1\ncolumns: [red]\nrows:\n  18: [safe]\n", "running.yaml")
    saved(folder, "My own notes", "readme.txt")
    wanted = filed_charts(CLASSICS)
    assert wanted != CLASSICS.charts
    for name in ("RUNNING.YAML", "running.yaml.txt"):
        path = path.rename(folder / name)
        assert filed_charts(CLASSICS) == wanted
    path.rename(folder / "running.rtf")
    with pytest.raises(RulesError, match=r"running\.rtf: not read"):
        filed_charts(CLASSICS)
