"""Team files and chart files."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import read_club, sample_clubs
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.cards import Cell, Origin
from pressbox_rules.table.charts import read_override
from tests.app.table import CLASSICS, SAMPLES

TEAM = (SAMPLES / "team-1.yaml").read_text()
RUNNING = CLASSICS.chart_forms["running"]


def read(tmp_path, content):
    path = tmp_path / "team.yaml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_club(path, CLASSICS)


def test_a_version_1_team_file_opens_whole():
    club = read_club(SAMPLES / "team-1.yaml", CLASSICS)
    assert (club.team.name, club.team.nickname, len(club.team.players)) == ("Mill Road Nine", "Millers", 10)
    assert club.team.player("josé-no").bats == "L"
    assert club.cards["josé-no"].cells == {"run": "green", "bat 7": "[Double]", "bat 10": "Groundout*"}
    assert club.cards["josé-no"].cell("bat 7") == Cell("[Double]", Origin.OWNER)


def test_a_version_1_chart_file_opens_whole():
    assert read_override(SAMPLES / "running-1.yaml", RUNNING) == {
        ("green", "7"): "safe",
        ("red", "7"): "safe with two out",
        ("red", "18"): "out",
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_windows_files_read_the_same(tmp_path, encoding):
    assert read(tmp_path, TEAM.replace("\n", "\r\n").encode(encoding)) == read(tmp_path, TEAM)


def test_decomposed_accents_and_no_break_spaces_read_the_same(tmp_path):
    typed = TEAM.replace("name: José", "name:\N{NO-BREAK SPACE}Jose\N{COMBINING ACUTE ACCENT}")
    assert read(tmp_path, typed) == read(tmp_path, TEAM)


def test_all_faults_come_together_with_their_lines(tmp_path):
    faulty = (
        TEAM.replace("groundout*", "bunt").replace("Ada Two: 1B", "Ada Too: 1B").replace("run:", "speed:")
    )
    with pytest.raises(RulesError) as refusal:
        read(tmp_path, faulty)
    lines = faulty.splitlines()
    for word in ("bunt", "Ada Too", "speed"):
        number = next(number for number, line in enumerate(lines, 1) if word in line)
        assert any(
            f"team.yaml, line {number}:" in fault and word in fault
            for fault in str(refusal.value).splitlines()
        )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (TEAM.replace("  Ada Two", "\tAda Two"), "not tabs"),
        (TEAM.replace("version: 1", "version: 2"), "up to version 1"),
        (TEAM.replace("baseball-classics", "statis-pro"), "not baseball-classics"),
        (TEAM + "name: Again\n", "given twice"),
        (TEAM.replace("Ada Two: 1B", "Ada Two: C"), "no one at first base"),
        ("a: &a [1]\nb: [*a, *a]", "aliases"),
        ("a: " + "[" * 50_000, "nest"),
        ("a: " + "[" * 13 + "]" * 13, "nested deeper"),
        ("#" * 1_000_001, "larger than"),
        (b"\x89PNG\x00\x01", "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_a_bad_team_file_names_its_cause(tmp_path, content, cause):
    with pytest.raises(RulesError, match=cause):
        read(tmp_path, content)


@given(st.integers(0, len(TEAM)), st.integers(0, 30), st.text('[]{}:,-&!"\n 1aé', max_size=6))
def test_a_mangled_team_file_gives_a_team_or_a_message(tmp_path_factory, at, cut, put):
    try:
        club = read(tmp_path_factory.mktemp("team"), TEAM[:at] + put + TEAM[at + cut :])
    except RulesError as error:
        assert "team.yaml" in str(error)
    else:
        assert len(club.team.lineup.order) == 9


def test_a_chart_file_is_checked_cell_by_cell(tmp_path):
    path = tmp_path / "running.yaml"
    path.write_text(
        "version: 1\ncolumns: [green, red]\nrows:\n  7: [safe]\n  8: [safe, maybe]\n  19: [out, out]\n"
    )
    with pytest.raises(
        RulesError, match=r"(?s)line 4: row 7 has 1 cells.*line 5: 'maybe'.*line 6: there is no row"
    ):
        read_override(path, RUNNING)


@pytest.mark.parametrize("ruleset", [*map(find_ruleset, ruleset_ids())], ids=ruleset_ids())
def test_every_game_has_two_made_up_teams_and_whole_charts(ruleset):
    clubs = sample_clubs(ruleset)
    assert len({club.team.name for club in clubs}) >= 2
    assert {card.origin for club in clubs for card in club.cards.values()} == {Origin.HOUSE}
    for chart in ruleset.charts.values():
        assert len(chart.cells) == len(chart.form.columns) * len(chart.form.rows)
