"""Branches that an average team never meets, worked from the booklet: records, depth and ratings."""

import pytest

from pressbox_rules.baseball.facts import Event
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games.strat_o_matic.rules.cards import AVERAGE_RATINGS
from tests.rules.strat_o_matic.dugout import game, last_of_the_ninth, rare

# The fielding team's record, everyone's running and the infield's depth. Then chart, bases, outs, entry and
# later answers; then runs, outs and bases.
WORKED = {
    (".650", 12, "back"): """
        misc --- 0 9 : 0 1 ---     | misc 1-- 0 4 : 0 1 ---     | misc 1-- 0 8 : 0 1 -2-
        misc 1-- 0 10 3 : 0 0 12-  | misc -2- 0 1 : 0 2 ---     | misc -2- 0 2 : 0 0 1-3
        misc -2- 0 8 : 0 1 1--     | misc -2- 0 9 : 0 1 ---     | misc -2- 0 10 : 0 1 -2-
        misc -2- 0 11 : 0 2 ---    | misc -2- 0 12 : 0 1 ---    | misc --3 0 4 Try 12 : 1 1 ---
        misc --3 0 6 : 0 2 ---     | misc --3 0 8 : 0 2 ---     | misc 12- 0 6 : 0 1 -23
        misc 12- 0 9 : 0 1 12-     | misc 12- 0 11 : 0 3 ---    | misc 12- 0 13 : 0 3 ---
        misc 1-3 0 4 : 0 2 -2-     | misc 1-3 0 7 : 0 2 1--     | misc 1-3 0 8 : 0 3 ---
        misc -23 0 4 : 0 3 ---     | misc -23 0 6 : 0 1 1-3     | misc 123 0 7 : 1 1 1-3
        misc 123 2 7 : 0 3 ---     | misc 123 0 8 : 1 2 --3     | misc 123 1 8 : 0 3 ---""",
    (".650", 12, "in"): """
        misc 1-3 0 4 : 0 2 --3     | misc -23 0 6 : 0 3 ---     | misc 123 0 7 : 0 2 1-3
        misc 123 0 8 : 1 2 -2-     | misc 123 2 8 : 1 3 ---""",
    (".350", 12, "back"): """
        misc --- 0 5 : 0 0 1--     | misc --- 0 7 1 : 0 0 --3   | misc 1-- 0 6 2 2 : 0 0 -23
        misc 1-- 2 6 2 2 : 1 2 -2- | misc 1-- 2 8 2 2 : 0 2 1-3 | misc 1-- 0 10 : 0 0 -23
        misc -2- 0 1 : 0 1 1--     | misc -2- 0 10 : 0 1 1--    | misc -2- 0 11 : 0 0 1-3
        misc -2- 2 11 2 2 : 1 2 1-- | misc -2- 0 12 2 2 : 1 0 -2- | misc -2- 2 13 : 1 3 ---
        misc --3 0 6 : 1 0 1--     | misc --3 0 8 : 0 1 1--     | misc --3 2 8 : 1 2 1--
        misc 12- 0 7 : 0 1 12-     | misc 12- 0 9 2 2 : 2 0 --3 | misc 12- 0 11 : 0 1 12-
        misc 12- 0 13 : 0 3 ---    | misc 1-3 0 4 : 0 0 123     | misc 1-3 2 4 : 1 2 1-3
        misc -23 0 4 : 1 1 1--     | misc -23 0 5 : 1 1 1--     | misc -23 2 5 : 0 3 ---
        misc -23 0 6 : 0 0 -23     | misc 123 0 7 : 1 0 123     | misc 123 0 8 : 1 0 12-""",
    (".350", 12, "in"): """
        misc 1-3 0 4 : 2 1 ---     | misc -23 0 4 : 2 1 ---     | misc -23 0 5 : 2 1 ---
        misc -23 0 6 : 1 2 ---     | misc 123 0 7 : 2 1 -2-     | misc 123 0 8 : 3 0 -2-""",
    (".500", 12, "in"): """
        misc 1-3 0 4 : 1 1 1--     | misc -23 0 6 : 1 1 -2-     | misc 123 0 7 2 2 : 1 2 -2-
        misc 123 0 8 : 1 2 1--     | p --3 0 1 1 : 0 0 1-3      | p 1-3 0 1 1 : 1 0 12-
        p 1-3 0 6 1 : 0 0 123      | p 1-3 0 6 20 : 1 0 -2-     | p -23 0 1 1 : 1 0 1-3
        p 123 0 1 1 : 1 1 12-      | p 123 0 8 1 : 1 0 123      | p 123 0 8 20 1 : 1 1 -23
        c --3 0 1 1 : 1 0 1--      | c --3 0 6 1 : 0 0 1-3""",
    (".500", 10, "back"): """
        p --- 0 6 1 : 0 0 1--      | p -2- 0 1 1 : 1 0 1--      | p -2- 0 6 1 : 0 1 1--
        p -2- 0 6 20 : 1 0 1--     | p 12- 0 1 20 : 1 0 12-     | p -23 0 1 20 : 1 0 --3
        p 123 2 1 20 : 2 3 ---     | p 123 0 8 1 : 1 1 1-3      | c -2- 0 6 1 : 0 1 -2-
        c -2- 0 11 : 0 1 ---       | c 12- 0 1 1 : 1 1 -2-      | c 12- 0 6 20 : 0 1 --3""",
    (".500", 16, "back"): """
        misc --3 0 8 : 1 0 -2-     | misc 12- 0 13 : 1 2 ---    | misc -23 2 6 : 2 2 1--
        p --- 0 6 1 : 0 0 -2-      | p 1-- 2 6 1 : 1 3 ---      | p 1-- 0 6 20 : 1 0 -2-
        p -2- 0 1 20 : 1 0 -2-     | p 12- 0 6 1 : 0 0 -23      | p -23 0 15 20 : 2 0 ---
        c --- 0 1 20 : 0 0 -2-     | c --- 0 6 20 : 0 0 -2-     | c 1-- 2 6 20 : 1 2 1--
        c 12- 0 6 20 : 1 0 -2-""",
}
CASES = [
    (*setting, " ".join(case.split()))
    for setting, cases in WORKED.items()
    for case in cases.strip().replace("\n", "|").split("|")
]


def rated(**changes):
    return AVERAGE_RATINGS | {key.replace("_", " "): value for key, value in changes.items()}


@pytest.mark.parametrize(("winning", "running", "depth", "case"), CASES)
def test_worked_branches(winning, running, depth, case):
    (chart, bases, outs, entry, *lines), (runs, outs_after, bases_after) = map(str.split, case.split(":"))
    made = game(bases, int(outs), winning=winning, ratings=rated(running=f"1-{running}"))
    outcome = rare(made, chart, entry, *lines, calls=["infield-in"] * (depth == "in"))
    assert outcome.tally == (int(runs), int(outs_after), bases_after)


@pytest.mark.parametrize(("batter", "runner", "outs"), [("1-10", "1-17", 0), ("1-11", "1-8", 1)])
def test_page_6_the_wild_pickoff_checks_the_batters_running(batter, runner, outs):
    made = game("-2-", winning=".650", ratings=rated(running=runner))
    made.set_cells(Side.AWAY, made.state.batter, {"running": batter})
    assert rare(made, "misc", 12).tally[1] == outs


@pytest.mark.parametrize(
    ("outs", "running", "tally"),
    [
        (0, "1-16", (0, 1, "1-3")),
        (1, "1-16", (1, 2, "1--")),
        (1, "1-15", (0, 2, "1-3")),
        (2, "1-16", (0, 3, "---")),
    ],
)
def test_page_12_the_runner_tags_up_only_when_the_catch_makes_two_out(outs, running, tally):
    assert rare(game("1-3", outs, ratings=rated(running=running)), "misc", 17).tally == tally


@pytest.mark.parametrize(
    ("ratings", "chart", "bases", "entry", "result"),
    [
        (rated(balk="0"), "p", "1--", 19, "pickoff"),
        (rated(balk="20"), "p", "1--", 19, "balk"),
        (rated(wild_pitch="0"), "p", "---", 17, "walk"),
        (rated(fielding_c="1"), "c", "1--", 18, "pickoff"),
    ],
)
def test_no_roll_is_asked_for_when_every_face_gives_the_same(ratings, chart, bases, entry, result):
    assert rare(game(bases, ratings=ratings), chart, entry).result == result


@pytest.mark.parametrize(
    ("bases", "winning", "entry", "calls"), [("--3", ".500", 6, ()), ("-23", ".350", 4, ["infield-in"])]
)
def test_a_batter_who_misses_first_is_out_even_as_the_winning_run_scores(bases, winning, entry, calls):
    made = last_of_the_ninth(bases, 0, winning=winning)
    (play,) = rare(made, "misc", entry, calls=calls).plays
    assert made.state.over
    assert (play.event, play.outs, play.runs) == (Event.OUT, 1, 1)


def test_nothing_is_thrown_away_and_no_one_is_tagged_after_the_winning_run():
    (play,) = rare(last_of_the_ninth("1-3", 0, winning=".350"), "misc", 4, calls=["infield-in"]).plays
    assert (play.event, play.runs, play.outs, len(play.misplays), play.note) == (Event.SINGLE, 1, 0, 0, "")
