"""The booklet's procedure, and entries worked out from its pages."""

import pytest

from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.errors import RulesError
from pressbox_rules.games.strat_o_matic import RULESET
from pressbox_rules.table.charts import read_override, with_owners_cells
from tests.rules.harness import Script, check
from tests.rules.strat_o_matic.dugout import game, put_on_card, rare, swing


def after_the_trigger(rules, roll):
    return put_on_card(game(rules=rules), "gb(p)X").ask("4 3 4", *roll).text


def test_page_1_how_to_implement():
    assert after_the_trigger([], []).startswith("X chance for")
    for rules, rare_on in ((["rare-plays"], {"1 1", "6 6"}), (["rare-plays", "rare-plays-on-2"], {"1 1"})):
        rolls = ("1 1", "1 2", "5 6", "6 6")
        assert {roll for roll in rolls if after_the_trigger(rules, [roll]).startswith("Rare")} == rare_on


def test_page_1_fielder_check():
    chart = RULESET.charts["fielder-check"]
    columns = ["".join(chart.cell(rating, str(roll)).text for roll in range(1, 21)) for rating in "12345"]
    assert columns == ["A" * 17 + "BBB", "A" * 10 + "B" * 10, "B" * 10 + "C" * 10, "BBB" + "C" * 17, "C" * 20]
    assert rare(game(ratings={"fielding p": "5"}), "p", 1).result == "single"


def test_page_1_outfielder_assignment():
    assert [rare(game(), "misc", 5, str(roll)).plays[0].fielder for roll in (6, 7, 14, 15)] == [7, 8, 8, 9]


@pytest.mark.parametrize(
    ("winning", "lines", "result"),
    [
        (".399", ["1"], "double"),
        (".400", ["2", "2"], "no_play"),
        (".600", ["2", "2"], "no_play"),
        (".601", [], "out"),
    ],
)
def test_page_3_winning_percentage_bands(winning, lines, result):
    assert rare(game(winning=winning), "misc", 9, *lines).result == result


# Chart, bases, outs, entry, later answers, then runs, outs and bases. Average ratings and a .500 team.
WORKED = """
misc --- 0 1 : 0 1 ---        | misc --- 0 7 20 : 0 1 ---     | misc --- 0 13 : 0 0 1--
misc 1-- 0 3 1 : 0 2 ---      | misc 1-- 0 8 : 0 0 12-        | misc 1-- 1 13 : 0 3 ---
misc 1-- 0 15 12 : 0 0 --3    | misc 1-- 0 15 13 : 0 1 ---    | misc 1-- 0 18 6 : 0 0 -2-
misc 1-- 0 19 3 : 0 0 1--     | misc 1-- 0 19 4 : 0 1 ---     | misc 1-- 2 20 : 1 2 -2-
misc -2- 0 2 : 0 0 12-        | misc -2- 2 2 : 0 2 1-3        | misc -2- 0 9 : 1 0 ---
misc -2- 0 10 : 0 1 1--       | misc -2- 0 12 : 0 1 -2-       | misc -2- 0 15 13 : 0 1 ---
misc --3 0 3 : 0 1 ---        | misc --3 0 4 : 0 1 1--        | misc --3 1 6 : 1 2 ---
misc --3 2 6 : 0 3 ---        | misc --3 2 8 : 1 3 ---        | misc --3 0 20 1 : 0 1 --3
misc 12- 0 6 : 0 1 1-3        | misc 12- 0 11 : 0 3 ---       | misc 12- 0 13 : 0 2 --3
misc 12- 0 18 : 0 2 -2-       | misc 12- 0 19 : 0 1 1-3       | misc 12- 0 20 : 1 0 1-3
misc 1-3 0 4 2 2 : 1 1 -2-    | misc 1-3 0 7 : 1 1 -2-        | misc 1-3 2 8 : 2 2 -2-
misc 1-3 0 14 Run : 1 1 ---   | misc 1-3 0 14 Cut 1 : 0 1 -2- | misc 1-3 0 14 Cut 2 : 1 0 -2-
misc -23 2 2 : 0 3 ---        | misc -23 0 4 : 1 1 -2-        | misc -23 0 5 Hold : 1 1 -2-
misc -23 0 6 : 0 1 -23        | misc -23 2 6 : 1 2 1-3        | misc -23 0 11 : 1 0 1-3
misc 123 0 1 : 1 1 -23        | misc 123 0 5 1 : 0 3 ---      | misc 123 0 8 : 1 2 --3
misc 123 0 11 2 : 0 2 12-     | misc 123 0 12 Home 20 : 0 2 -23 | misc 123 0 12 Third 20 : 1 2 -2-
misc 123 1 12 Second 20 1 : 1 3 --- | misc 123 1 12 Second 20 2 : 0 3 --- | misc 123 0 12 Home 1 : 1 1 -23
p --- 0 6 10 : 0 1 ---        | p --- 0 6 11 : 0 0 -2-        | p --- 0 17 5 Try 3 : 0 0 --3
p --- 0 17 6 : 0 0 1--        | p --- 0 19 4 4 : 0 1 ---      | p --- 0 19 3 : 0 0 -2-
p 1-- 0 6 1 : 0 1 --3         | p 1-- 0 19 2 : 0 0 -2-        | p 1-- 0 19 3 : 0 1 ---
p -2- 0 1 1 : 1 1 ---         | p -2- 0 1 20 : 1 0 1--        | p -2- 0 6 1 : 0 0 1-3
p --3 0 1 1 : 1 0 1--         | p --3 0 11 1 : 0 1 1--        | p 12- 0 6 1 : 0 1 --3
p 12- 0 11 3 3 : 0 0 123      | p 1-3 0 1 1 : 0 1 1-3         | p 1-3 0 6 20 : 1 0 --3
p -23 0 1 1 : 0 0 123         | p -23 0 1 20 4 : 1 1 ---      | p -23 0 15 1 1 : 0 2 --3
p 123 0 8 1 : 2 0 1-3         | p 123 0 8 20 : 1 1 1-3        | p 123 0 15 1 2 : 1 0 123
c --- 0 11 3 : 0 0 1--        | c --- 0 20 3 12 : 1 0 ---     | c --- 0 20 4 : 0 0 -2-
c 1-- 2 6 20 : 0 2 1-3        | c 1-- 0 11 3 : 0 1 ---        | c 1-- 0 11 2 : 1 0 ---
c -2- 0 11 : 0 0 --3          | c -2- 0 6 20 : 0 0 12-        | c --3 2 1 20 : 1 2 -2-
c --3 0 6 1 : 0 1 -2-         | c 12- 0 1 20 : 0 1 -23        | c 12- 0 11 2 3 : 1 1 ---
"""


@pytest.mark.parametrize("case", [case.strip() for case in WORKED.strip().replace("\n", "|").split("|")])
def test_worked_entries(case):
    (chart, bases, outs, entry, *lines), (runs, outs_after, bases_after) = map(str.split, case.split(":"))
    assert rare(game(bases, int(outs)), chart, entry, *lines).tally == (
        int(runs),
        int(outs_after),
        bases_after,
    )


def test_page_8_the_strange_double_play_reaches_the_box_score():
    made = game("--3", winning=".650")
    rare(made, "misc", 6)
    lines = box_score(made.setup, made.history).teams[1].fielding
    worked = {line.position: (line.putouts, line.assists, line.errors) for line in lines}
    assert [worked[position] for position in (2, 3, 5, 9)] == [(1, 1, 1), (0, 1, 0), (1, 1, 0), (0, 1, 0)]


def test_page_11_passing_the_runner_turns_a_home_run_into_a_two_run_single():
    (play,) = rare(game("1-3", winning=".350"), "misc", 7).plays
    assert (play.event, play.outs, sum(move.rbi for move in play.moves)) == ("single", 1, 2)


def test_page_20_infield_in_or_deep():
    assert rare(game("1-3"), "p", 1, "20", calls=["infield-in"]).tally == (1, 0, "12-")
    assert rare(game("1-3"), "p", 1, "20").tally == (1, 0, "1-3")


def test_a_lost_chart_falls_back_to_the_x_chart():
    outcome = swing(game("1--"), "gb(ss)X", "1 1", "2", "20")
    assert outcome.result == "double_play"
    assert "Booklet page 59 is lost: the X chart instead (house)" in outcome.why


def test_a_lost_chart_can_be_read_from_the_players_booklet():
    made = put_on_card(game("1-3", rules=["my-booklet"]), "CATCH-X")
    opening = ("4 3 4", "1 1", "2", "9")
    assert "page 27" in made.ask(*opening).text
    assert made.ask(*opening, "Double", "No").tally == (1, 0, "-23")
    assert made.ask(*opening, "Use the X", "20").result == "out"
    ends = ("Safe at home", "Out at third", "Safe at second")
    outcome = made.play(*opening, "Single", "Yes", *ends, "An error", "Batter 1, C", "Injured", "No one")
    assert (outcome.tally, made.state.defence.errors) == ((1, 1, "-2-"), 1)
    assert "is injured" in made.ask().text


def owners_file(tmp_path, entry):
    path = tmp_path / "rare-ss.yaml"
    path.write_text(f'version: 1\ncolumns: [first]\nrows:\n  4: "{entry}"\n')
    return read_override(path, RULESET.chart_forms["rare-ss"])


def test_a_lost_chart_can_come_from_an_owners_file(tmp_path, monkeypatch):
    cells = owners_file(tmp_path, "A: out/L6 1x1(63); B: SINGLE*, ss injured; C: error/G6 E6t +2 B-2")
    charts = with_owners_cells(RULESET.charts, {("rare-ss", *place): text for place, text in cells.items()})
    monkeypatch.setitem(RULESET.__dict__, "charts", charts)
    made = put_on_card(game("1--"), "gb(ss)X")
    single, error, unlisted = (
        made.run(Script(["4 3 4", "1 1", "2", *rolls])) for rolls in (("4", "1"), ("4", "20"), ("5", "20"))
    )
    check(error)
    assert (single.tally, error.tally, unlisted.result) == ((0, 0, "12-"), (0, 0, "-23"), "double_play")
    assert "leaving 1 b5" in single.after.marks
    assert any(line.endswith("(owner)") and "rare plays" in line for line in single.why)


@pytest.mark.parametrize(
    "entry",
    [
        "single 2-3",
        "single 1-1",
        "single 1-2 B-3",
        "po B-1",
        "wp",
        "out B-1 1-2",
        "bloop",
        "A: K; B: K",
        "K, third injured",
    ],
)
def test_an_owners_entry_that_cannot_be_played_is_refused_with_its_line(tmp_path, entry):
    with pytest.raises(RulesError, match=r"rare-ss\.yaml.*4"):
        owners_file(tmp_path, entry)
