import shutil
import zipfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from click.testing import CliRunner

from pressbox.cli.main import main
from pressbox.errors import PressboxError
from pressbox.teams import find, majors
from pressbox.teams.majors import lahman, library, sabr
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import find_ruleset
from tests.majors.download import tables, write_zip


def imported(tmp_path, rows, **how):
    return sabr.import_download(write_zip(tmp_path / "lahman.zip", rows, **how))


def test_a_new_season_can_be_found_and_played(tmp_path):
    run = CliRunner().invoke(main, ["teams", "import", str(write_zip(tmp_path / "a.zip", tables()))])
    assert run.output == "Added 2 team-seasons, 2031: AL.\n"
    club = find.find_club(find_ruleset("statis-pro"), "2031 owls", Side.HOME)
    assert club.team.id == "2031-OWL" and len(club.cards) == 12
    records = {one.player.id: one for one in majors.load_team("2031-OWL").records}
    arm, bat = records["OWLp1"], records["OWLb5"]
    assert (arm.pitching.wins, arm.pitching.outs, arm.player.throws) == (18, 900, "")  # two stints
    assert 1200 < arm.pitching.batters < 1350  # a false zero
    assert (bat.player.name, bat.player.bats, bat.batting.caught_stealing) == ("José Peñaf", "S", None)
    assert [(one.position.short, one.outs) for one in bat.fielding] == [("LF", 90 * 27)]


def test_a_folder_in_another_order_case_and_encoding_gives_the_same(tmp_path):
    imported(tmp_path, tables())
    first = library.imported_path().read_bytes()
    library.imported_path().unlink()
    folder = tmp_path / "download/core"
    folder.mkdir(parents=True)
    for name, (headings, *lines) in tables().items():
        rows = [",".join(reversed(line.split(","))) for line in (headings.upper(), *lines)]
        (folder / f"{name.upper()}.CSV").write_bytes("\n".join([*rows, ""]).encode("cp1252"))
    assert len(sabr.import_download(folder.parent)) == 2
    assert library.imported_path().read_bytes() == first


def test_a_later_import_keeps_an_earlier_one_and_the_bundle(tmp_path):
    imported(tmp_path, tables(2031))
    imported(tmp_path, tables(1927, "NNL"))
    assert majors.years()[-1] == 2031 and len(majors.team_ids(1927)) == 18
    rows = {name: [line.replace("OWL,", "NYA,") for line in lines] for name, lines in tables(1927).items()}
    assert [one.id for one in imported(tmp_path, rows)] == ["1927-ELK"]
    assert majors.load_team("1927-NYA").wins == 110


@pytest.mark.parametrize(
    ("table", "change", "says"),
    [
        ("Batting", lambda lines: [*lines, lines[1].replace("380", "lots")], "Batting.csv, line 20: 'lots'"),
        ("Batting", lambda lines: [*lines, lines[1][:20]], "Batting.csv, line 20: .* cells"),
        ("Pitching", lambda lines: [lines[0].replace("IPouts", "IP"), *lines[1:]], "no column IPouts"),
        ("Teams", lambda lines: [*lines, lines[1].replace("OWL", "../x")], "not a team's id"),
        ("People", lambda lines: [*lines, "x" * 9000], "limit of 5,000 bytes"),
        ("Fielding", None, "no Fielding.csv"),
    ],
)
def test_a_faulty_download_changes_nothing(tmp_path, table, change, says):
    imported(tmp_path, tables(2030))
    before, rows = library.imported_path().read_bytes(), tables()
    lines = rows.pop(table)
    with pytest.raises(PressboxError, match=says):
        imported(tmp_path, rows | ({table: change(lines)} if change else {}))
    assert library.imported_path().read_bytes() == before


def test_oversized_and_broken_zips_are_refused(tmp_path):
    with pytest.raises(PressboxError, match=r"Batting\.csv is larger than the limit"):
        imported(tmp_path, tables() | {"Batting": [" " * (sabr.MOST_TABLE_BYTES + 1)]})
    path = write_zip(tmp_path / "a.zip", tables())
    data = path.read_bytes()
    for broken in (data[:500], data[:80] + bytes(40) + data[120:]):
        path.write_bytes(broken)
        with pytest.raises(PressboxError, match=r"download it again|damaged"):
            sabr.import_download(path)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_BZIP2) as download:
        download.writestr("Teams.csv", "x")
    with pytest.raises(PressboxError, match="Unzip it"):
        sabr.import_download(path)
    assert not library.imported_path().exists()


def test_a_damaged_import_leaves_the_bundle_and_can_be_made_again(tmp_path):
    imported(tmp_path, tables())
    library.imported_path().write_bytes(b"rubbish")
    assert len(majors.entries()) == 2722 and "damaged" in library.import_fault()
    imported(tmp_path, tables())
    assert len(majors.entries()) == 2724 and library.import_fault() is None


def test_the_first_format_of_imported_seasons_opens():
    library.imported_path().parent.mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples/seasons-1.zip", library.imported_path())
    season = majors.load_team("2031-OWL")
    assert (season.team.name, season.wins, season.league.batting.home_runs) == ("2031 Oak Hill Owls", 55, 72)


def test_the_csv_files_give_the_bundles_teams_and_the_negro_leagues(shared):
    with ExitStack() as stack:
        files = sabr._in_zip(next((shared / "baseball/lahman").glob("*.zip")), stack)
        teams = lahman.read_teams(
            lambda name: sabr._rows(name, files[name]), lambda one: one.year in (1931, 2025)
        )
    bundled = [team for team in teams if team.entry.league in ("AL", "NL")]
    assert len(bundled) == 46 and all(team == library.stored(team.entry) for team in bundled)
    grays = library.team_season(next(team for team in teams if team.entry.id == "1931-HG")).team
    assert "Josh Gibson" in [grays.player(spot.player).name for spot in grays.lineup.order]
