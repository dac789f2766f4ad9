"""Every branch from every situation, whole games on each kind of card, and their box scores."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from pressbox.output.reports import export
from pressbox_rules.baseball import lineups, substitutions
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.formats.team_file import sample_clubs, unnamed_club
from pressbox_rules.games.championship_baseball import RULESET
from pressbox_rules.games.championship_baseball.rules.actions import ACTIONS, Kind
from pressbox_rules.games.championship_baseball.rules.cards import PAIRS
from pressbox_rules.table.asks import Reading, Roll, Rolled
from pressbox_rules.table.cards import Club
from tests.rules.championship_baseball.board import board, printed
from tests.rules.harness import BASE_OUT_STATES, Game
from tests.scoring import chadwick

SAMPLES = sample_clubs(RULESET)
# Of lines that differ only in the fielder, one with him and one without.
UNLIKE_LINES = {
    (action.kind, action.ball, action.bases, action.advance, action.double_play, bool(action.fielder)): line
    for line, action in ACTIONS.items()
}.values()


def narrow(question, answers, every):
    """Every pair of dice leads to the same question. A runner is safe or out, by his die or a rating."""
    if isinstance(question, Roll):
        kept = [(1, 2)] if len(question.parts) == 2 else [(1,), (6,)]
        return [answer for answer in every if not isinstance(answer, Rolled) or answer.totals in kept]
    if isinstance(question, Reading):
        kept = UNLIKE_LINES if question.key.startswith("key") else ("0", question.options[-2])
        return [answer for answer in every if answer.text in kept]
    return every


@pytest.mark.parametrize(("bases", "outs"), BASE_OUT_STATES)
def test_every_answer_ends_in_a_legal_state(bases, outs):
    results = {outcome.result for _, outcome in printed(bases, outs).walk(narrow=narrow, deepest=16)}
    assert results >= {"single", "double", "triple", "home_run", "walk", "hit_by_pitch", "strikeout", "out"}
    assert ("double_play" in results) == (bases != "---" and outs < 2)
    assert ("caught_stealing" in results) == (bases != "---")


@pytest.mark.parametrize(("bases", "outs"), BASE_OUT_STATES)
def test_every_marker_and_space_ends_in_a_legal_state(bases, outs):
    game = board("FLY LF; DOUBLE", bases, outs, rules=["hit-markers"])
    assert {outcome.result for _, outcome in game.walk(narrow=narrow)} >= {"out", "double"}


def clubs(cards, dh):
    if cards == "printed":
        chosen = [unnamed_club("Visitors"), unnamed_club("Home")]
    elif cards == "stand-in":
        chosen = [
            Club(club.team, {one.id: RULESET.stand_in(one, RULESET.charts) for one in club.team.players})
            for club in SAMPLES
        ]
    else:
        chosen = SAMPLES
    return [replace(club, team=replace(club.team, lineup=lineups.with_dh(club.team, dh))) for club in chosen]


@pytest.mark.parametrize("level", ["basic", "advanced"])
@pytest.mark.parametrize("dh", [True, False])
@pytest.mark.parametrize("cards", ["sample", "printed", "stand-in"])
def test_a_whole_game_proves(cards, dh, level):
    game = Game(RULESET, rules=RULESET.level(level), clubs=clubs(cards, dh), printed_charts=not dh)
    game.play_out(seed=f"{cards} {dh} {level}")
    assert box_score(game.setup, game.history).proves
    assert game.state.score[0] != game.state.score[1]


def test_a_fielder_may_pitch_and_a_pitcher_may_run():
    game = printed("1--")
    game.add(*substitutions.relieve(game.state, "s1"), *substitutions.pinch_run(game.state, 1, "p1"))
    assert "Reliever 1's speed: 0 (house)" in game.ask("steal", "5").why
    assert game.play_out(seed=1).state.over


def test_chadwick_gets_the_same_box_scores(tmp_path):
    boxes = {}
    for seed in range(12):
        game = Game(RULESET, clubs=clubs("printed" if seed % 3 else "sample", dh=bool(seed % 2))).play_out(
            seed
        )
        setup = replace(game.setup, date=f"1984-05-{seed + 1:02}")
        exported = export(str(seed), setup, game.history, "retrosheet", tmp_path)
        boxes[exported.paths[0]] = box_score(setup, game.history)
    theirs = chadwick.their_counts(list(boxes), "1984")
    for path, box in boxes.items():
        assert theirs[chadwick.game_id(path)] == chadwick.our_counts(box)


def average(card):
    """With the bases empty, and one possible hit in three caught."""
    ways = dict.fromkeys(Kind, 0)
    for pair in PAIRS:
        ways[ACTIONS[card.cells[f"key {pair}"]].kind] += 1 if pair[0] == pair[2] else 2
    at_bats = 36 - ways[Kind.WALK] - ways[Kind.HIT_BY_PITCH] - ways[Kind.SACRIFICE_OR_WALK]
    return (ways[Kind.GUARANTEED_HIT] + Fraction(2, 3) * ways[Kind.POSSIBLE_HIT]) / at_bats


@pytest.mark.parametrize("club", clubs("sample", True) + clubs("stand-in", True)[:1])
def test_a_house_lineup_hits_near_the_league_average(club):
    averages = [average(club.cards[spot.player]) for spot in club.team.lineup.order]
    assert sum(averages) / 9 == pytest.approx(0.261, abs=0.01)
