"""The rules of baseball that every game shares."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from pressbox_rules.baseball import lineups, plays, running
from pressbox_rules.baseball.advance import apply, fold
from pressbox_rules.baseball.by_hand import drafts
from pressbox_rules.baseball.facts import Adjustment, Ball, Event, GameCalled, Move, Play
from pressbox_rules.baseball.narration import describe, headline, result
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.state import start
from pressbox_rules.errors import RulesError
from tests.app.table import CLASSICS, FOXES, HERONS
from tests.rules.harness import BASE_OUT_STATES, Game, Outcome, check

EMPTY = (None, None, None)


def game(bases="---", outs=0):
    return Game(CLASSICS, bases, outs, clubs=[HERONS, FOXES])


def late(halves, score, bases="---", outs=0, innings=9):
    """After so many half-innings."""
    one = game()
    one.setup = replace(one.setup, innings=innings)
    one.state = start(one.setup)
    return one.add(*[Adjustment(3, EMPTY, (0, 0))] * halves).place(bases, outs, score).state


def after(state, play):
    return apply(state, plays.settle(state, play))


@pytest.mark.parametrize(
    ("bases", "then", "runs"), [("---", "1--", 0), ("-23", "123", 0), ("1-3", "123", 0), ("123", "123", 1)]
)
def test_a_walk_moves_only_those_who_are_forced(bases, then, runs):
    state = game(bases).state
    walked = after(state, plays.free_pass(state))
    assert (walked.bases, walked.score) == (then, (runs, 0))


@pytest.mark.parametrize(
    ("moves", "runs"),
    [
        ((Move(3, 4), plays.force_out(1), plays.BATTER_SAFE), 0),
        ((Move(3, 4), Move(1, 2), plays.BATTER_OUT), 0),
        ((Move(3, 4), Move(1, 3, out=True), plays.BATTER_SAFE), 1),
        ((Move(1, 3, out=True), Move(3, 4), plays.BATTER_SAFE), 0),
        ((Move(3, 4), Move(1, 3), Move(0, 2, out=True)), 1),
    ],
    ids=["force", "batter at first", "tag after the run", "tag before the run", "batter stretching"],
)
def test_the_third_out_rule(moves, runs):
    state = after(game("1-3", 2).state, Play(Event.FIELDERS_CHOICE, moves))
    assert (state.score, state.half, state.outs, state.bases) == ((runs, 0), "bottom", 0, "---")


def test_a_walk_off_hit_stops_at_the_winning_run():
    state = late(17, (2, 2), "123")
    play = plays.settle(state, plays.hit(state, 3))
    assert (play.event, play.runs, sum(move.rbi for move in play.moves)) == (Event.SINGLE, 1, 1)
    assert apply(state, play).over


@pytest.mark.parametrize("bases", ["--3", "1-3", "-23", "123"])
def test_whatever_follows_the_winning_run_leaves_a_legal_state(bases):
    tied, trailing = late(17, (2, 2), bases), late(17, (9, 2), bases)
    starts = [*tied.occupied[1:], 0]
    fates = [
        [Move(start, end, out) for end in range(max(start, 1), 5) for out in (False, True)]
        for start in starts
    ]
    for moves in product(*fates):
        play = Play(Event.FIELDERS_CHOICE, (Move(3, 4), *moves))
        safe = [move.end for move in moves if not move.out]
        if (
            play.outs < 3
            and safe == sorted(safe, reverse=True)
            and len(set(safe) - {4}) == len(safe) - safe.count(4)
        ):
            apply(trailing, play)
            settled = plays.settle(tied, play)
            assert apply(tied, settled).score == (2, 3)
            assert settled.outs == (plays.BATTER_OUT in moves)


def test_an_error_after_the_winning_run_is_not_charged():
    state = late(17, (2, 2), "1-3")
    play = plays.settle(state, running.with_error(state, plays.hit(state, 1)))
    assert (play.misplays, apply(state, play).bases) == ((), "12-")


def test_a_walk_off_home_run_counts_in_full():
    state = late(17, (2, 2), "123")
    assert after(state, plays.hit(state, 4)).score == (2, 6)


@pytest.mark.parametrize("innings", [5, 7, 9])
def test_the_home_team_does_not_bat_with_the_lead(innings):
    state = after(late(2 * innings - 2, (0, 1), outs=2, innings=innings), plays.strikeout())
    assert state.over
    assert [len(dugout.line) for dugout in state.dugouts] == [innings, innings - 1]


def test_a_tie_goes_to_extra_innings_where_both_teams_bat():
    state = after(late(17, (3, 3), outs=2), plays.strikeout())
    assert (state.over, state.inning, state.half) == (False, 10, "top")
    state = fold(after(state, plays.hit(state, 4)), [plays.strikeout()] * 3)
    assert (state.over, state.half) == (False, "bottom")
    assert fold(state, [plays.strikeout()] * 3).over


def test_a_batter_whose_inning_ends_on_the_bases_leads_off_the_next():
    state = game("1--", 2).state
    assert after(state, running.steal([1], caught=1)).dugouts[0].due_up == 1
    assert after(state, plays.strikeout()).dugouts[0].due_up == 2


@pytest.mark.parametrize(
    ("fact", "cause"),
    [
        (Play(Event.SINGLE, (Move(0, 1),)), "Two runners would be on first"),
        (Play(Event.STOLEN_BASE, (Move(2, 3),)), "no runner on second"),
        (Play(Event.STRIKEOUT), "batter must reach"),
        (Play(Event.OUT, (plays.force_out(1), plays.BATTER_OUT)), "4 outs"),
        (Adjustment(0, EMPTY, (0, 1)), "has not batted"),
        (Adjustment(0, ("teo-vance", "teo-vance", None), (0, 0)), "two bases"),
    ],
)
def test_the_impossible_is_refused(fact, cause):
    with pytest.raises(RulesError, match=cause):
        apply(game("1--", 2).state, fact)


def test_nothing_follows_the_end():
    with pytest.raises(RulesError, match="over"):
        fold(game().state, [GameCalled("rain"), plays.strikeout()])


def test_runs_taken_away_come_off_the_latest_innings():
    one = game().add(Adjustment(3, EMPTY, (3, 0)), Adjustment(3, EMPTY, (3, 0)), Adjustment(0, EMPTY, (5, 0)))
    assert one.state.dugouts[0].line == (3, 2)
    assert one.add(Adjustment(0, EMPTY, (2, 0))).state.dugouts[0].line == (2, 0)


def test_no_run_is_batted_in_by_a_double_play_or_on_an_error_after_a_hit():
    state = game("1-3").state
    two = Play(Event.OUT, (plays.force_out(1), plays.BATTER_OUT, Move(3, 4)), Ball.GROUND)
    assert not any(move.rbi for move in plays.settle(state, two).moves)
    state = game("123").state
    muffed = plays.settle(state, running.with_error(state, plays.hit(state, 1), bases=2))
    assert (muffed.runs, [move.start for move in muffed.moves if move.rbi], len(muffed.misplays)) == (
        3,
        [3],
        1,
    )


def test_a_play_in_words():
    state = game("1-3", 1).state
    play = plays.settle(state, plays.batter_out(Ball.FLY, Move(3, 4), Move(1, 2)))
    assert (result(play), headline(play)) == ("sacrifice", "Sacrifice fly")
    assert describe(state, play) == "Okafor flies out. Tanaka scores. Ferris to second."


@pytest.mark.parametrize(("bases", "outs"), BASE_OUT_STATES)
def test_every_play_by_hand_is_legal_as_it_is_offered(bases, outs):
    one = game(bases, outs)
    for draft in drafts(one.state):
        check(Outcome(one.state, (draft.play(),), []))
        assert box_score(one.setup, [*one.history, draft.play()]).proves, draft.name


@given(st.sampled_from(BASE_OUT_STATES), st.booleans(), st.data())
def test_any_play_by_hand_is_refused_or_proves(situation, last_half, data):
    one = game().add(*[Adjustment(3, EMPTY, (0, 0))] * (17 * last_half)).place(*situation)
    draft = data.draw(st.sampled_from(drafts(one.state)))
    for base in draft.ends:
        draft.ends[base] = (
            data.draw(st.integers(max(base, 1), 4)),
            data.draw(st.sampled_from([False, False, True])),
        )
    try:
        one.add(draft.play())
    except RulesError:
        return
    assert box_score(one.setup, one.history).proves


def test_a_force_out_takes_away_a_hit_entered_by_hand():
    single = drafts(game("1--").state)[0]
    single.ends[1] = (2, True)
    with pytest.raises(RulesError, match="no hit"):
        single.play()


def by_hand(name, bases, ends, error=False):
    draft = next(draft for draft in drafts(game(bases).state) if draft.name == name)
    draft.ends, draft.error = draft.ends | ends, error
    return draft.play()


def test_plays_by_hand_are_scored_by_the_rules():
    circus = by_hand("Single", "12-", {2: (4, False), 1: (4, False), 0: (4, False)}, error=True)
    assert (circus.runs, [move.start for move in circus.moves if move.rbi], len(circus.misplays)) == (
        3,
        [2],
        1,
    )
    assert by_hand("Lineout", "--3", {3: (4, False)}).sacrifice
    assert not by_hand("Sacrifice bunt", "-2-", {2: (2, False)}).sacrifice
    assert by_hand("Caught stealing", "1--", {1: (2, False)}, error=True).misplays[0].cost_out
    for name, out in (("Stolen base", True), ("Caught stealing", False)):
        with pytest.raises(RulesError):
            by_hand(name, "1--", {1: (2, out)})


def test_a_lineup_goes_without_a_dh_and_back():
    team = replace(HERONS.team, lineup=lineups.with_dh(HERONS.team, False))
    lineups.check(team)
    assert team.lineup.order[-1].player == team.lineup.pitcher
    team = replace(team, lineup=lineups.with_dh(team, True))
    lineups.check(team)
    assert team.lineup.order[-1].player == "hal-whitlock"
