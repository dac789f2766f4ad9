"""No legal run of plays, corrections and undos breaks the books."""

import random
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from pressbox.storage import Store
from pressbox_rules.baseball.facts import Adjustment, Play
from pressbox_rules.baseball.scoring import box_score, corrections, scorecard, win_probability
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError
from tests.scoring.random_games import random_facts, random_game
from tests.scoring.table import answer_at_random, new_session


def check_books(setup, facts):
    box = box_score(setup, facts)
    assert box.proves
    assert 0 <= win_probability(box.state) <= 1
    for side in Side:
        batting, fielding, dugout = box.teams[side], box.teams[side.other], box.state.dugouts[side]
        assert (batting.runs, batting.hits, batting.errors) == (dugout.runs, dugout.hits, dugout.errors)
        assert total(batting.batting, "plate_appearances") == total(fielding.pitching, "batters_faced")
        assert total(batting.batting, "runs") == total(fielding.pitching, "runs")
        assert total(fielding.fielding, "putouts") == total(fielding.pitching, "outs")
        assert all(line.earned_runs <= line.runs for line in fielding.pitching)
        if not any(isinstance(fact, Adjustment) for fact in facts):
            assert total(batting.batting, "runs") == batting.runs
            assert total(fielding.pitching, "outs") == batting.proof.outs
    decided = box.state.over and box.away.runs != box.home.runs
    assert bool(box.decisions.winner) == bool(box.decisions.loser) == decided
    return box


def total(lines, field):
    return sum(getattr(line, field) for line in lines)


@settings(max_examples=80)
@given(st.integers(0, 2**32), st.booleans())
def test_any_game_proves_and_its_scorecard_agrees(seed, umpire):
    setup, facts = random_game(seed, umpire)
    check_books(setup, facts[: seed % (len(facts) + 1)])
    box = check_books(setup, facts)
    for side in Side:
        cells = scorecard(setup, facts, side).cells
        assert len({(cell.slot, cell.column) for cell in cells}) == len(cells)
        assert all(cell.notation for cell in cells)
        assert total(cells, "scored") == total(box.teams[side].batting, "runs")
        assert total(cells, "rbi") == total(box.teams[side].batting, "rbi")


ACTIONS = st.sampled_from(["roll"] * 3 + ["enter"] * 3 + ["undo", "correct"])


@settings(max_examples=10)
@given(st.integers(0, 2**32), st.lists(ACTIONS, min_size=40, max_size=90))
def test_plays_corrections_and_undos_at_the_table(seed, actions):
    dice = random.Random(seed)
    with tempfile.TemporaryDirectory() as folder, Store.open(Path(folder)) as store:
        session = new_session(store)
        for action in actions:
            with suppress(RulesError):  # nothing to undo, or a substitution with the ball in play
                act(action, dice, session)
            check_books(session.game.setup, session.game.facts)


def act(action, dice, session):
    if action == "undo" or not session.question:
        session.undo()
    elif action == "roll":
        answer_at_random(dice, session)
    elif action == "enter":
        session.enter(random_facts(dice, session.state, umpire=True))
    elif options := [
        (number, correction.play)
        for number, moment in enumerate(session.game.moments())
        if isinstance(moment.fact, Play)
        for correction in corrections(moment.before, moment.fact)
    ]:
        session.rescore(*dice.choice(options))
