import pytest

from pressbox_rules.baseball import plays, substitutions
from pressbox_rules.baseball.facts import Ball, PlacedRunner
from pressbox_rules.baseball.scoring import notation, scorecard
from pressbox_rules.baseball.teams import Side
from tests.scoring.ballpark import Game


@pytest.mark.parametrize(
    ("event", "written"),
    [
        ("64(1)3/GDP", "6-4-3"),
        ("K", "K"),
        ("8/F", "F8"),
        ("S7.1-2", "1B"),
        ("3/G", "3U"),
        ("53", "5-3"),
        ("6(B)63(1)/LDP", "L6-3 DP"),
        ("54(1)/FO", "FC 5-4"),
        ("9/SF.3-H", "SF9"),
        ("13/SH.1-2", "SH 1-3"),
        ("E6.1-2", "E6"),
        ("K+WP.1-2;B-1", "K WP"),
        ("K+CS2(26)/DP", "K CS 2-6"),
        ("SB2", "SB"),
        ("PO1(13)", "PO 1-3"),
        ("WP.3-H;1-2", "WP"),
        ("FLE2", "E2 foul"),
        ("IW.1-2", "IBB"),
    ],
)
def test_notation(event, written):
    game = Game("T9 W")
    assert notation(game.state, game.event(event)) == written


def test_notation_with_no_fielder_named():
    outs = [notation(Game().state, plays.batter_out(ball)) for ball in Ball]
    assert outs == ["GO", "LO", "FO", "POP"]


def card(game):
    return scorecard(game.setup, game.facts, Side.AWAY)


def test_a_cell_follows_its_runner_round_the_bases():
    sheet = card(Game("S8 SB2 S9.2-H CS2(26) E6 K D7.1-H K"))
    first, second, third, _, fifth, last = (sheet.cell(slot, 0) for slot in range(1, 7))
    assert (first.notation, first.scored, first.unearned, first.notes) == ("1B", True, False, {2: "SB"})
    assert (second.rbi, second.reached, second.out, second.out_at, second.notes) == (
        1,
        1,
        1,
        2,
        {2: "CS 2-6"},
    )
    assert (third.scored, third.unearned, fifth.reached, last.out, last.ends_inning) == (
        True,
        True,
        2,
        3,
        True,
    )
    totals = sheet.columns[0]
    assert (totals.runs, totals.hits, totals.errors, totals.left_on_base, len(sheet.columns)) == (
        2,
        3,
        1,
        1,
        9,
    )


def test_batting_around_takes_another_column():
    sheet = card(Game("HR " * 8 + "--- --- K"))
    assert [column.inning for column in sheet.columns[:4]] == [1, 1, 2, 3]
    assert [(cell.slot, cell.column) for cell in sheet.cells[8:]] == [(9, 0), (1, 1), (2, 1), (3, 2)]


def test_substitutes_and_placed_runners_are_marked():
    game = Game().add(PlacedRunner("b9", 2)).play("K p2")
    game.add(*substitutions.pinch_hit(game.state, "b10"), *substitutions.pinch_run(game.state, 2, "b11"))
    sheet = card(game.play("S8.2-H"))
    hitter, runner = sheet.cell(2, 0), sheet.cell(9, 0)
    assert (hitter.new_batter, hitter.new_pitcher.id, game.facts[hitter.fact].runs) == (True, "p2", 1)
    assert (runner.notation, runner.pinch_runner.id, runner.unearned) == ("AR", "b11", True)
    assert ([line.player.id for line in sheet.rows[1].batters], sheet.rows[1].entered) == (
        ["b2", "b10"],
        (0, 1),
    )
