import pytest

from pressbox_rules.baseball import plays, substitutions
from pressbox_rules.baseball.facts import Adjustment, Ball, Event, GameCalled, Move, PlacedRunner, Play
from pressbox_rules.baseball.scoring import box
from pressbox_rules.baseball.scoring.book import keep_book
from pressbox_rules.baseball.teams import Position
from tests.scoring.ballpark import Game


def runs_charged(game):
    return {line.player.id: line.runs for line in game.box.home.pitching}


def test_a_batters_line_and_his_day():
    game = Game("D7 --- --- K K K --- K K HR")
    game.play("W SB2 ---")
    first, second = game.box.away.batting[:2]
    assert (first.day, first.at_bats, first.hits, first.doubles, first.home_runs) == (
        ["2B", "HR"],
        2,
        2,
        1,
        1,
    )
    assert (first.runs, first.rbi) == (1, 1)
    assert (second.day, second.at_bats, second.walks, second.stolen_bases) == (["K", "BB"], 1, 1, 1)


def test_sacrifices_and_free_passes_are_not_at_bats():
    lines = Game("HP 13/SH.1-2 C/E2 IW.2-3;1-2 8/SF.3-H").box.away.batting[:5]
    assert [line.at_bats for line in lines] == [0] * 5
    assert [line.plate_appearances for line in lines] == [1] * 5
    assert (lines[1].sacrifice_hits, lines[4].sacrifice_flies, lines[4].rbi) == (1, 1, 1)


def test_a_bunt_that_gets_a_runner_thrown_out_is_no_sacrifice():
    game = Game("S8")
    bunt = Play(Event.OUT, (plays.force_out(1), plays.BATTER_SAFE), Ball.GROUND, bunt=True, sacrifice=True)
    line = game.add(plays.settle(game.state, bunt)).box.away.batting[1]
    assert (line.at_bats, line.sacrifice_hits) == (1, 0)


def test_a_double_play_is_charged_to_the_batter_and_credited_to_the_fielders():
    score = Game("T9 W 64(1)3/GDP.3-H").box
    batter = score.away.batting[2]
    assert (batter.double_plays, batter.rbi, score.home.double_plays) == (1, 0, 1)
    chances = {
        line.position.short: (line.putouts, line.assists) for line in score.home.fielding if line.double_plays
    }
    assert chances == {"SS": (0, 1), "2B": (1, 1), "1B": (1, 0)}


def test_outs_and_errors_with_no_fielder_named_go_to_no_player():
    game = Game("99").add(Play(Event.ERROR, (plays.BATTER_SAFE,)))
    *named, unknown = game.box.home.fielding
    assert (unknown.player, unknown.putouts, unknown.errors, game.box.home.errors) == (None, 1, 1, 1)
    assert not any(line.putouts or line.errors for line in named)


def test_no_one_steals_when_half_of_a_double_steal_is_thrown_out():
    game = Game("S8 S8.1-2").add(Play(Event.STOLEN_BASE, (Move(2, 3, out=True), Move(1, 2))))
    assert [(line.stolen_bases, line.caught_stealing) for line in game.box.away.batting[:2]] == [
        (0, 1),
        (0, 0),
    ]


def test_a_pinch_runner_gets_the_steal_and_the_run():
    game = Game("S8")
    game.add(*substitutions.pinch_run(game.state, 1, "b10")).play("SB2 S8.2-H")
    starter, runner = game.box.away.batting[:2]
    assert (starter.hits, starter.runs, runner.slot, runner.stolen_bases, runner.runs) == (1, 0, 1, 1, 1)
    assert runner.positions == [Position.PINCH_RUNNER]


@pytest.mark.parametrize(
    ("inning", "charged"),
    [
        ("W p2 HR.1-H", {"p1": 1, "p2": 1}),
        ("W p2 64(1)/FO HR.1-H", {"p1": 1, "p2": 1}),
        ("W p2 CS2(26) W HR.1-H", {"p1": 0, "p2": 2}),
        ("D7 p2 S8.2XH(82) HR.1-H", {"p1": 0, "p2": 2}),
        ("W p2 W.1-2 p3 5(2)/FO.1-2 T9.2-H;1-H ---", {"p1": 1, "p2": 1, "p3": 0}),
    ],
)
def test_an_inherited_runner_is_replaced_only_on_a_fielders_choice(inning, charged):
    assert runs_charged(Game(inning)) == charged


def test_inherited_runners_are_counted():
    reliever = Game("W W.1-2 p2 S8.2-H;1-2 ---").box.home.pitcher("p2")
    assert (reliever.inherited, reliever.inherited_scored, reliever.innings) == (2, 1, "1.0")


def test_the_batter_who_forces_the_third_out_is_left_on_base():
    assert Game("K K W W.1-2 64(1)/FO").box.away.left_on_base == 2


def test_runners_are_not_left_until_the_half_ends():
    proof = Game("W K").box.away.proof
    assert (proof.left_on_base, proof.on_base, proof.holds) == (0, 1, True)


def test_a_half_that_is_not_played_has_no_place_in_the_line_score():
    score = Game("--- HR", innings=5).finish().box
    assert (score.away.line, score.home.line) == ((0,) * 5, (1, 0, 0, 0))
    assert Game("HR ---").add(GameCalled()).box.home.line == ()


def test_the_proof_allows_for_placed_runners_and_the_umpire():
    game = Game().add(PlacedRunner("b9", 2)).play("S8.2-3")
    game.add(Adjustment(2, (None, "b1", None), (3, 0))).play("K")
    assert str(game.box.away.proof) == "2 PA + 1 placed + 4 by the umpire = 3 R + 1 LOB + 3 outs"
    assert sum(line.runs for line in game.box.away.batting) == 0


def test_the_proof_fails_when_the_book_loses_a_runner():
    game = Game("W ---")
    book = keep_book(game.setup, game.facts)
    book.halves[0].stranded.clear()
    assert not box.box_of(book).proves
    assert str(box.box_of(book).away.proof) == "4 PA is not 0 R + 0 LOB + 3 outs"
