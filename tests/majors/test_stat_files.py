from pathlib import Path

import pytest

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet import read_sheets
from pressbox.teams import majors
from pressbox.teams.majors.stand_ins import is_stand_in
from pressbox.teams.own_stats import cells
from pressbox.teams.own_stats.columns import tables_in
from pressbox.teams.own_stats.files import read_seasons
from pressbox_rules.baseball import lineups
from pressbox_rules.games import find_ruleset, ruleset_ids

OTTERS = """\
Riverside Otters, spring
#,Player,Pos,At Bats,Hits,2B,HR,Walks,K
1,"Smith, Al",SS/P,60,25,5,2,10,8
2,Bo Jones,Catcher,58,20,4,,8,10
3,Cy Diaz,,55,18,3,,12,9
,Totals,,173,63,12,2,30,27

Pitcher,W,L,IP,H,ER,BB,K
Al Smith,6,2,55.1,50,20,22,60
Kit Ray,1,1,14 2/3,20,12,11,9
"""


@pytest.fixture
def write(tmp_path):
    def write(text, name="otters.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def real_players(season):
    return {one.player.name: one for one in season.records if not is_stand_in(one.player)}


def test_an_amateur_sheet(write):
    (season,) = read_seasons([write(OTTERS)])
    players = real_players(season)
    assert season.team.name == "Otters" and players.keys() == {"Al Smith", "Bo Jones", "Cy Diaz", "Kit Ray"}
    al = players["Al Smith"]
    assert (al.batting.hits, al.batting.walks, al.pitching.outs, al.pitching.hits) == (25, 10, 166, 50)
    assert (al.batting.caught_stealing, players["Bo Jones"].batting.home_runs) == (None, 0)
    assert players["Kit Ray"].pitching.outs == 44 and players["Bo Jones"].player.positions[0].short == "C"
    assert "its own batting" in season.note and "house stand-ins" in season.note
    assert 0.27 < season.league.batting.average < 0.33
    assert read_seasons([write(OTTERS)], 1968)[0].note.startswith("Measured against the 1968 AL.")


@pytest.mark.parametrize("ruleset_id", ruleset_ids())
@pytest.mark.parametrize("text", [OTTERS, "Name,AB,AVG\nSolo,20,.350", "Name,IP,ERA\nArm,30,2.10"], ids=len)
def test_any_sheet_makes_a_team_that_can_play(write, ruleset_id, text):
    ruleset = find_ruleset(ruleset_id)
    (season,) = read_seasons([write(text)])
    lineups.check(season.team)
    assert lineups.with_dh(season.team, True).has_dh
    assert ruleset.card_maker.cards(season, ruleset.charts).keys() == {one.id for one in season.team.players}
    assert all(one.name.startswith("House ") for one in season.team.players if is_stand_in(one))


def test_batting_and_pitching_side_by_side(write):
    text = "Last,First,GP,AB,H,BB,SO,IP,GP,H,ER,BB,SO\nWu,Ed,12,40,13,5,7,20.2,6,18,9,11,25\n"
    text += "Ng,Flo,9,30,6,2,9,0,0,0,0,0,0"
    players = real_players(read_seasons([write(text)])[0])
    ed = players["Ed Wu"]
    assert (ed.batting.hits, ed.batting.strikeouts, ed.pitching.hits, ed.pitching.strikeouts) == (
        13,
        7,
        18,
        25,
    )
    assert players["Flo Ng"].pitching is None


def test_a_league_file_gives_each_team_without_totals(write):
    text = "Name,Tm,AB,H\nA One*\\a01,TOT,30,9\nA One*\\a01,Owls,20,7\nA One*\\a01,Elks,10,2\n"
    text += "Name,Tm,AB,H\nA One\\a02,Owls,8,1\nLgAvg,,600,150"
    owls, elks = read_seasons([write(text)])
    assert {name: (one.batting.hits, one.player.bats) for name, one in real_players(owls).items()} == {
        "A One (1)": (7, "L"),
        "A One (2)": (1, "R"),
    }
    assert (elks.team.name, real_players(elks)["A One"].batting.at_bats) == ("Elks", 10)


def test_two_teams_files_stay_apart(write):
    paths = [
        write("Name,IP,H\nB Two,9,5", "elks-pitching.csv"),
        write("Name,AB,H\nA One,9,3", "owls batting.csv"),
        write("Name,AB,H\nC Three,9,3", "Elks_Batting.csv"),
    ]
    found = {season.team.name: set(real_players(season)) for season in read_seasons(paths)}
    assert found == {"Owls": {"A One"}, "Elks": {"B Two", "C Three"}}


def test_every_fault_is_told_with_its_place(write):
    with pytest.raises(PressboxError) as error:
        read_seasons([write("Name,AB,H\nA,ten,3\nB,3,4\nName,IP,H\nC,4.5,3")])
    first, second, third = str(error.value).splitlines()
    assert "otters.csv, row 2, column B (AB): 'ten'" in first and "column C (H): B has more hits" in second
    assert "row 5, column B (IP): '4.5' is not innings" in third


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Name,Team,AB,H\n" + "".join(f"A,T{n},3,1\n" for n in range(201)), "limit of 200 teams"),
        ("Name,AB,H\n" + "".join(f"A{n},3,1\n" for n in range(101)), "needs a Team column"),
        ("Name,AB,H\n", "no statistics"),
    ],
    ids=["teams", "players", "empty"],
)
def test_limits(write, text, says):
    with pytest.raises(PressboxError, match=says):
        read_seasons([write(text)])


@pytest.mark.parametrize("cell", ["206.2", "206,2", "206.67", "206.6666667", "206 2/3", "206⅔", "206.20"])
def test_innings(cell):
    assert cells.outs_of(cell) == 620


def test_the_padres_agree_with_the_bundle(shared):
    paths = sorted((shared / "cards").glob("stats-1984-padres-*.csv"))
    (season,), real = read_seasons(paths), majors.load_team("1984-SDN")
    assert (season.team.name, season.league, len(season.records)) == (real.team.name, real.league, 31)
    ours = {one.player.surname: one for one in season.records}
    for record in real.records:
        read = ours[record.player.surname]
        assert (read.batting.hits, read.batting.plate_appearances) == (
            record.batting.hits,
            record.batting.plate_appearances,
        )
        assert read.pitching == record.pitching and {*read.player.positions} == {*record.player.positions}
    assert [ours[name].player.bats for name in ("Gwynn", "Wiggins", "Garvey")] == ["L", "S", "R"]
    assert (ours["Dravecky"].player.bats, ours["Dravecky"].player.throws) == ("R", "L")


def test_an_export_is_known_by_its_figures_whatever_its_name(shared, write):
    text = (shared / "cards/stats-1984-padres-pitching.csv").read_text(encoding="utf-8")
    (season,) = read_seasons([write(text, "sportsref_download.csv")])
    assert season.team.name == "1984 San Diego Padres" and len(real_players(season)) == 13


def test_a_whole_seasons_batting(shared):
    seasons = read_seasons([shared / "cards/stats-2018-batting.csv"])
    assert len(seasons) == 30
    assert sum(one.batting.home_runs for season in seasons for one in real_players(season).values()) == 5585


def test_cards_are_not_taken_for_statistics(shared):
    for path in filter(Path.is_file, (shared / "cards").iterdir()):
        tables = [table for sheet in read_sheets(path) for table in tables_in(sheet)]
        assert bool(tables) == path.name.startswith("stats-")


def test_letter_case_makes_no_difference(write):
    assert read_seasons([write(OTTERS.upper())]) == read_seasons([write(OTTERS)])


def test_a_season_listed_twice_counts_once_but_like_games_add_up(write):
    against = "Name,IP,PA,AB,H,BB,SO\nAl Smith,55.1,240,215,50,22,60\n"
    files = write(OTTERS), write(OTTERS, "otters (1).csv"), write(against, "otters-pitching.csv")
    al = real_players(read_seasons(files)[0])["Al Smith"]
    assert (al.batting.at_bats, al.pitching.outs) == (60, 166)
    (games,) = read_seasons([write("Name,AB,H\nAl,4,1\nAl,4,1\n")])
    assert real_players(games)["Al"].batting.at_bats == 8


def test_a_traded_players_only_fielding_row_goes_to_each_of_his_teams(write):
    batting = "Player,Team,AB,H\nAl Smith,2TM,360,100\nAl Smith,Owls,200,60\nAl Smith,Elks,160,40\n"
    fielding = "Name,Tm,G,PO,A,E,Pos Summary\nAl Smith,TOT,100,150,240,10,SS\n"
    seasons = read_seasons([write(fielding, "b.csv"), write(batting, "a.csv")])
    assert {one.team.name: real_players(one)["Al Smith"].fielding[0].putouts for one in seasons} == {
        "Owls": 150,
        "Elks": 150,
    }


def test_a_row_cut_short_is_not_a_hitless_season(write):
    with pytest.raises(PressboxError, match=r"otters.csv, row 2, column C \(H\): Al has many at-bats"):
        read_seasons([write("Name,AB,H,HR\nAl,530\nBo,3\n")])


@pytest.mark.parametrize("name", ["export 2024-03-01.csv", "backup-2019.csv"])
def test_an_export_is_known_in_capitals_and_under_a_misleading_year(shared, write, name):
    path = shared / "cards/stats-1984-padres-pitching.csv"
    assert read_seasons([write(path.read_text().upper(), name)]) == read_seasons([path])
