"""What the scorer makes of the plays that rulesets build with `baseball.running`."""

from itertools import product

import pytest

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import Ball, Event, Move
from pressbox_rules.baseball.scoring import corrections, notation, scorecard
from pressbox_rules.baseball.teams import Position, Side
from tests.scoring.ballpark import Game, setup
from tests.scoring.test_retrosheet_export import check_against_chadwick, exported

BASES = {
    "1": "W",
    "2": "D7",
    "3": "T9",
    "12": "W W.1-2",
    "13": "T9 W",
    "23": "T9 D7",
    "123": "W W.1-2 W.2-3;1-2",
}
SITUATIONS = (("1", 0), ("13", 0), ("13", 2), ("12", 1), ("123", 0))


def stealers(state):
    return (1,) if state.bases == "1-3" else state.occupied


def botched(make, bases=1):
    return lambda state: running.with_error(state, make(state), bases, Position.CENTRE_FIELD)


def single(state):
    return plays.hit(state, 1)


def steal(state):
    return running.steal(stealers(state))


def trailer_caught(state):
    return running.steal(state.occupied, caught=state.occupied[-1])


def lead_caught(state):
    return running.steal(state.occupied, caught=state.occupied[0])


def fly(state):
    return plays.batter_out(Ball.FLY)


def after(bases, make, outs=0):
    game = Game("K " * outs + BASES[bases])
    before, play = game.state, plays.settle(game.state, make(game.state))
    return game.add(play), before, play


def test_only_runs_that_the_hit_brought_in_are_batted_in():
    game, _, _ = after("123", botched(single, 2))
    assert (game.box.away.runs, game.box.away.batting[3].rbi, game.box.home.errors) == (3, 1, 1)


@pytest.mark.parametrize(
    ("bases", "make", "sign", "stolen", "caught"),
    [
        ("12", botched(steal), "SB E8", 2, 0),
        ("13", botched(steal), "SB E8", 1, 0),
        ("12", lead_caught, "CS", 0, 1),
        ("13", trailer_caught, "CS", 0, 1),
    ],
)
def test_only_those_who_stole_have_a_steal(bases, make, sign, stolen, caught):
    game, before, play = after(bases, make)
    lines = game.box.away.batting
    assert notation(before, play) == sign
    assert sum(line.stolen_bases for line in lines) == stolen
    assert sum(line.caught_stealing for line in lines) == caught


@pytest.mark.parametrize(
    ("bases", "make", "rest", "earned"),
    [
        ("13", trailer_caught, "---", 1),
        ("13", botched(steal), "---", 0),
        ("23", botched(fly), "8/SF.3-H K", 1),
        ("23", botched(fly), "S8.3-H ---", 2),
        ("13", botched(fly), "S8.2-H ---", 1),
        ("12", botched(single), "S8.3-H;2-3 ---", 1),
    ],
)
def test_a_base_that_the_error_gave_is_taken_back_from_every_runner(bases, make, rest, earned):
    game, _, _ = after(bases, make)
    assert game.play(rest).box.home.earned_runs == earned


def test_the_scorecard_marks_everyone_whom_the_error_moved():
    game, _, _ = after("12", botched(single))
    cells = scorecard(game.setup, game.facts, Side.AWAY).cells
    assert [cell.notes.get(cell.reached) for cell in cells] == ["E8"] * 3


def test_a_correction_takes_the_one_error_away_and_adds_no_second():
    _, before, play = after("2", botched(single))
    results = {one.label: one.play for one in corrections(before, play) if one.group == "Result"}
    assert all(len(other.misplays) <= 1 for other in results.values())
    assert results["Double"].event is Event.DOUBLE and not results["Double"].misplays
    assert results["Double"].moves == (Move(2, 4, rbi=True), Move(0, 2))


def test_chadwick_counts_them_all_the_same(tmp_path):
    makers = [steal, lead_caught, trailer_caught, single, fly, running.reach_on_error]
    makers += [botched(make, bases) for make in makers for bases in (1, 2)]
    games = (after(bases, make, outs)[0] for (bases, outs), make in product(SITUATIONS, makers))
    # A game id has room for only ten games a day.
    dated = ((setup(date=f"2026-04-{day % 28 + 1:02}"), game.facts) for day, game in enumerate(games))
    check_against_chadwick(exported(dated, tmp_path))
