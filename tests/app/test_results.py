"""Results entered with no dice: as they are typed, saved and changed."""

import random

import pytest
from msgspec.structs import replace

from pressbox.cli.results import typed_result
from pressbox.game.session import Session
from pressbox.teams.find import find_club
from pressbox_rules.baseball import narration, substitutions
from pressbox_rules.baseball.facts import Adjustment
from pressbox_rules.baseball.results import End, Kind, Result, can_happen
from pressbox_rules.baseball.scoring import box_score, notation
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset, playable_ids
from pressbox_rules.table.asks import Choice
from tests.app.table import any_answer, json_lines, pressbox, reopened, say
from tests.league.office import as_kept, at_the_table, from_box_scores, made_up, run


def new_game(store, ruleset_id="scorebook", innings=9, **options):
    ruleset = find_ruleset(ruleset_id)
    return Session.new(store, ruleset, *sample_clubs(ruleset)[:2], innings, **options)


def with_runners(store, bases, outs):
    session = new_game(store)
    order = session.state.offence.order
    runners = tuple(None if base == "-" else order[-int(base)].player for base in bases)
    session.enter([Adjustment(outs, runners, (0, 0))])
    return session


def enter(session, *lines):
    for line in lines:
        session.enter_result(typed_result(session.state, f"result {line}"))
    return session


@pytest.mark.parametrize(
    ("before", "line", "after"),
    [
        ("-2- 0", "single", "single 1B 1-3 0 0"),
        ("1-3 0", "double 7", "double 2B -23 0 1"),
        ("12- 0", "triple", "triple 3B --3 0 2"),
        ("123 2", "home-run", "home_run HR --- 2 4"),
        ("1-3 0", "walk", "walk BB 123 0 0"),
        ("-2- 0", "hit-by-pitch", "hit_by_pitch HBP 12- 0 0"),
        ("1-- 0", "strikeout", "strikeout K 1-- 1 0"),
        ("-23 0", "ground-out 6", "out 6-3 --3 1 1"),
        ("--3 2", "ground-out 3", "out 3U --- 0 0"),
        ("--3 0", "fly-out 8", "out F8 --3 1 0"),
        ("1-- 0", "line-out 4", "out L4 1-- 1 0"),
        ("1-- 0", "pop-out 2", "out P2 1-- 1 0"),
        ("1-3 0", "double-play 6-4-3", "double_play 6-4-3 --3 2 0"),
        ("123 0", "double-play 4", "double_play 4-6-3 --3 2 1"),
        ("123 0", "double-play 5-2-3", "double_play 5-2-3 -23 2 0"),
        ("123 1", "double-play", "double_play DP --- 0 0"),
        ("-2- 0", "double-play 6", "double_play L6-4_DP --- 2 0"),
        ("--3 0", "double-play 9-2", "double_play F9-2_DP --- 2 0"),
        ("12- 0", "force-out 6", "fielders_choice FC_6-4 1-3 1 0"),
        ("12- 0", "force-out 6-5", "fielders_choice FC_6-5 12- 1 0"),
        ("1-3 0", "error 5", "error E5 123 0 0"),
        ("12- 0", "sacrifice", "sacrifice SH -23 1 0"),
        ("--3 1", "sacrifice", "sacrifice SF --- 2 1"),
        ("1-3 0", "sacrifice 8", "sacrifice SF8 1-- 1 1"),
        ("--3 0", "fly-out 9, third to home", "sacrifice SF9 --- 1 1"),
        ("12- 0", "single, first to third", "single 1B 1-3 0 1"),
        ("12- 2", "single, second to home, first out at third", "single 1B --- 0 1"),
        ("12- 0", "ground-out, second to second", "out GO 12- 1 0"),
        ("1-- 0", "stolen-base", "stolen_base SB -2- 0 0"),
        ("1-- 0", "stolen-base, first out at second", "caught_stealing CS --- 1 0"),
        ("1-- 0", "sacrifice 3, batter to first, error", "error SH_E3 12- 0 0"),
        ("1-- 0", "pickoff, first to second", "pickoff PO_E -2- 0 0"),
        ("--- 0", "dropped-third-strike", "strikeout K_WP 1-- 0 0"),
        ("--- 0", "ground-out 6, batter to first", "error E6 1-- 0 0"),
        ("1-- 0", "ground-out, batter to first", "fielders_choice FC 12- 0 0"),
        ("--- 0", "double-play", None),
        ("1-- 2", "double-play", None),
        ("-2- 0", "force-out", None),
        ("--- 0", "sacrifice", None),
        ("--- 0", "walk 6", None),
        ("--- 0", "fly-out 10", None),
        ("--- 0", "single, third to home", None),
        ("--- 0", "bloop", None),
    ],
)
def test_what_a_typed_result_comes_to(store, before, line, after):
    bases, outs = before.split()
    session = with_runners(store, bases, int(outs))
    was = session.game
    if after is None:
        with pytest.raises(RulesError):
            enter(session, line)
        assert session.game == was
        return
    play, state = enter(session, line).game.facts[-1], session.state
    sign = notation(was.state, play).replace(" ", "_")
    assert f"{narration.result(play)} {sign} {state.bases} {state.outs} {state.score[0]}" == after


def test_a_change_to_the_third_out_is_saved_and_one_undo_takes_the_play_back(store):
    session = enter(new_game(store), "strikeout", "strikeout", "fly-out")
    session.amend_result(Result(Kind.FLY_OUT, (8,)))
    session = reopened(session)
    assert session.state.bottom and [play.fielder for play in session.game.facts] == [0, 0, 8]
    session.undo()
    assert (session.state.bottom, session.state.outs) == (False, 2)


def test_a_change_may_end_the_game_and_another_reopen_it(store):
    session = enter(new_game(store, innings=5), *["strikeout"] * 27, "double")
    before, single = session.state, Result(Kind.SINGLE)
    session.enter_result(single)
    session.amend_result(single.with_runner(before, End(2, 4)))
    assert session.state.over and session.state.score == (0, 1)
    session.amend_result(single.with_runner(before, End(2, 4, out=True)))
    assert session.question and (session.state.outs, session.state.bases) == (1, "1--")


@pytest.mark.parametrize("ruleset", playable_ids())
def test_a_whole_game_of_results_against_the_computer(store, ruleset):
    rules, chance = find_ruleset(ruleset).level("advanced"), random.Random(3)
    session = new_game(store, ruleset, 5, rules=rules, computer=[Side.HOME])
    entered = 0
    while session.question:
        if not session.awaits_batter:
            session.answer(any_answer(session.question, chance))
            continue
        before = session.state
        result = Result(chance.choice([kind for kind in Kind if can_happen(before, kind)]))
        session.enter_result(result)
        if result.kind.endswith("-out"):
            session.amend_result(replace(result, fielders=(chance.randint(1, 9),)))
        entered += 1
    assert entered >= 0.8 * session.state.plays
    assert box_score(session.game.setup, reopened(session).game.facts).proves


def test_a_pitcher_tires_on_entered_results_and_the_computer_takes_him_out(store):
    rules = find_ruleset("statis-pro").level("advanced")
    session = new_game(store, "statis-pro", rules=rules, computer=[Side.HOME])
    starter = session.state.pitcher
    enter(session, *["single"] * 20)
    assert session.state.pitcher != starter


def test_a_result_waits_for_the_play_under_way_and_for_a_pitcher(store):
    session = say(new_game(store, "baseball-strategy"), "1")
    with pytest.raises(RulesError, match="in play"):
        enter(session, "single")
    ruleset = find_ruleset("scorebook")
    session = Session.new(store, ruleset, *(find_club(ruleset, "1927-NYA", side) for side in Side))
    enter(session, *["walk"] * 6, "strikeout", "strikeout")
    session.enter(substitutions.pinch_hit(session.state, session.state.bench(Side.AWAY)[0].id))
    enter(session, "strikeout")
    assert isinstance(session.question, Choice) and not session.awaits_batter
    with pytest.raises(RulesError, match="Who pitches"):
        enter(session, "single")


def test_any_other_game_in_the_terminal(tmp_path):
    typed = "1 3 2 2\nresult home-run\nundo\nRESULT Home-Run\n" + "result fly-out 8\n" * 54
    events = json_lines(pressbox("play", "--text", "--json", "--ruleset", "scorebook", typed=typed))
    kinds = [event["event"] for event in events if event["event"] != "ask"]
    assert kinds == ["state", "rejected", "play", "state", *["play"] * 55, "final"]
    assert events[-1]["score"] == [1, 0]
    for kind in ("retrosheet", "html", "pdf", "csv", "json"):
        assert run("export", events[-1]["game"], "--format", kind, "--out", tmp_path / kind)[0] == 0
        assert any((tmp_path / kind).iterdir())


@pytest.mark.parametrize("ruleset", ["scorebook", "statis-pro"])
def test_a_league_counts_entered_results(store, ruleset):
    league = made_up(store, ruleset=ruleset)
    session = enter(at_the_table(league, 1), "home-run", *["fly-out"] * 54)
    assert session.state.over and as_kept(league) == from_box_scores(league)
    assert sorted(one.wins for one in league.standings()) == [0, 1]


def test_what_needs_rules_is_refused_in_plain_words(tmp_path):
    assert run("league", "new", "Cup", "--ruleset", "scorebook", "--games", 2, "1927-NYA", "anchors")[0] == 0
    for command in (
        ("league", "quick-play", "Cup", "--all"),
        ("sim", "--ruleset", "scorebook"),
        ("resolve", "scorebook"),
        ("cards", "show", "anchors", "--ruleset", "scorebook"),
        ("cards", "print", "anchors", "--ruleset", "scorebook", "--out", tmp_path / "cards.pdf"),
    ):
        code, _, errors = run(*command)
        assert code == 2 and "only keeps score" in errors, command
