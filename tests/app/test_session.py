import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pressbox.game.chart_overrides import override_folder
from pressbox.game.session import Session
from pressbox.retrosheet import read_games
from pressbox.storage import Header, Step, Turn
from pressbox_rules.baseball import plays, substitutions
from pressbox_rules.baseball.facts import Event
from pressbox_rules.baseball.scoring import box_score, corrections
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import read_club
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.asks import Choice, Die, Reading, Roll
from tests.app.table import (
    CLASSICS,
    FOXES,
    SAMPLES,
    any_answer,
    made_up_game,
    printed_game,
    reopened,
    sample_game,
    say,
)

ROW_7, ROW_8 = "1 3 2 2", "1 4 2 2"
TAG_UP = (ROW_7, "Double", ROW_7, "(Flyout)", "2", "blue", "3 3 3")


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 10**6))
def test_any_run_of_answers_and_undos_reopens_at_the_same_question(store, seed):
    session, chance, before = printed_game(store, innings=5), random.Random(seed), []
    for _ in range(50):
        if before and (session.question is None or chance.random() < 0.25):
            session.undo()
            assert (session.state, session.question) == before.pop()
        else:
            before.append((session.state, session.question))
            session.answer(any_answer(session.question, chance))
    again = reopened(session)
    assert (again.state, again.question, again.game.cards) == (
        session.state,
        session.question,
        session.game.cards,
    )


def test_undo_goes_from_the_last_out_to_the_first_pitch(store):
    session, chance = sample_game(store, innings=5), random.Random(1)
    first = session.state
    while session.question:
        session.answer(any_answer(session.question, chance))
    while session.can_undo:
        session.undo()
    assert reopened(session).state == first
    with pytest.raises(RulesError, match="nothing to undo"):
        session.undo()


def test_a_printed_cell_is_asked_for_once_and_undo_forgets_it(store):
    session = say(printed_game(store), "0 3 2 2")
    assert session.question.text == "What does Starter's pitching card say on row 7?"
    say(session, "Strikeout", "0 1 1 5")
    assert session.state.outs == 2
    session.undo()
    session.undo()
    assert isinstance(session.question, Reading)
    assert say(session, "Walk", "0 3 2 2").state.bases == "12-"


def test_only_a_named_team_keeps_its_cells_for_the_next_game(store):
    say(printed_game(store), ROW_8, "Single")
    assert isinstance(say(printed_game(store), ROW_8).question, Reading)
    millers = read_club(SAMPLES / "team-1.yaml", CLASSICS)
    first = say(Session.new(store, CLASSICS, millers, FOXES), ROW_8, "Triple")
    second = say(Session.new(store, CLASSICS, millers, FOXES), ROW_8)
    assert (second.state.bases, second.game.steps[0].turns[0].why) == (
        "--3",
        ("No's card, row 8: Triple (owner)",),
    )
    first.undo()
    assert isinstance(say(Session.new(store, CLASSICS, millers, FOXES), ROW_8).question, Reading)


def test_a_printed_chart_is_asked_once_for_every_game(store):
    session = say(printed_game(store, printed_charts=True), *TAG_UP)
    assert session.question.text == "Running table, blue, row 9: what does your chart say?"
    assert say(session, "out").state.outs == 2
    later = say(printed_game(store), *TAG_UP)
    assert "Running table, blue, row 9: out (owner)" in later.game.steps[-1].turns[0].why
    session = reopened(session)
    session.undo()
    assert isinstance(session.question, Reading)
    assert not store.chart_cells(CLASSICS.id)


def test_an_override_file_wins_over_the_house_and_a_faulty_one_starts_no_game(store):
    path = override_folder(CLASSICS) / "running.yaml"
    path.parent.mkdir(parents=True)
    path.write_text("version: 1\ncolumns: [blue]\nrows:\n  9: out\n")
    assert say(printed_game(store), *TAG_UP).state.outs == 2
    path.write_text("version: 1\ncolumns: [blue]\nrows:\n  9: perhaps\n")
    with pytest.raises(RulesError, match=r"running\.yaml, line 4: 'perhaps'"):
        printed_game(store)
    assert len(store.summaries()) == 1


def test_correcting_a_die_keeps_the_later_answers_that_still_apply(store):
    session = say(printed_game(store), "0 3 2 2", "[Walk]", "0")
    session.correct(0, session.roll_at(0).by_faces([0, 1, 3, 3]))
    assert (session.state.bases, len(session.game.steps)) == ("1--", 3)
    session.correct(0, session.roll_at(0).by_faces([0, 6, 3, 3]))
    assert "row 12" in reopened(session).question.text
    assert session.state.plays == 0


def test_a_rescoring_outlasts_a_later_correction_but_not_its_own_plays(store):
    session = say(printed_game(store), ROW_7, "Single", ROW_7, "Single")
    for moment in list(session.game.moments()):
        error = next(one for one in corrections(moment.before, moment.fact) if one.label == "Error")
        session.rescore(moment.number, error.play)
    session.correct(2, session.roll_at(2).by_faces([1, 1, 3, 3]))
    assert [play.event for play in reopened(session).game.facts] == [Event.ERROR, Event.SINGLE]
    with pytest.raises(RulesError, match="cannot change the outs"):
        session.rescore(0, plays.strikeout())


def test_no_substitute_comes_in_with_the_ball_in_play(store):
    rolled, half_rolled = say(printed_game(store), ROW_7), printed_game(store)
    half_rolled.hold([0, None, 3, 3])
    for session in (rolled, half_rolled):
        with pytest.raises(RulesError, match="ball is in play"):
            session.enter(substitutions.relieve(session.state, "p1"))


def test_editing_the_chart_cell_that_is_being_asked_for_keeps_the_roll(store):
    session = say(printed_game(store, printed_charts=True), *TAG_UP)
    store.set_chart_cell(CLASSICS.id, ("running", "blue", "9"), "out")
    session.reload()
    assert (session.state.plays, session.state.outs) == (2, 2)


def test_dice_that_the_umpire_set_aside_cannot_be_corrected(store):
    session = say(printed_game(store), ROW_7)
    session.enter([plays.hit(session.state, 4)])
    with pytest.raises(RulesError, match="latest play"):
        session.correct(0, session.roll_at(0).by_faces([1, 1, 1, 1]))


def test_changed_rules_cost_only_the_open_play(store):
    session = say(printed_game(store), ROW_7, "Home Run", ROW_8)

    def one_d20(state, table):
        table.roll("Roll", (Die("d20"),))
        return [plays.strikeout()]

    updated = Session(store, store.load(session.game.id), made_up_game(store, one_d20).ruleset)
    assert (updated.state.score, updated.question.kinds) == ((1, 0), ("d20",))


def test_a_draw_is_made_unseen_and_stays_through_a_restart(store):
    def guess_the_card(state, table):
        card = table.draw("The deck", [str(n) for n in range(1000)], [1] * 1000)
        table.choose(Side.AWAY, "Swing?", ("Yes", "No"))
        table.roll(f"It was {card}", (Die("d6"),))
        return [plays.strikeout()]

    session = made_up_game(store, guess_the_card)
    assert (type(session.question), session.question.text, session.can_undo) == (Choice, "Swing?", False)
    revealed = say(session, "1").question
    session.undo()
    assert say(reopened(session), "2").question == revealed
    assert isinstance(revealed, Roll)


@pytest.mark.parametrize("ruleset", ruleset_ids())
@pytest.mark.parametrize("stand_ins", [True, False])
def test_a_real_game_can_be_taken_over_under_any_ruleset(store, shared, ruleset, stand_ins):
    real = next(read_games(shared / "baseball/retrosheet/1998/1998SFN.EVN"))
    game = store.create(Header(real.setup), [Step(turns=(Turn(real.facts),))], real.id)
    assert "S" in {player.bats for team in real.setup.teams for player in team.players}
    session = Session.take_over(store, game, len(real.facts) // 2, find_ruleset(ruleset), stand_ins)
    chance = random.Random(1)
    while session.question:
        session.answer(any_answer(session.question, chance))
    assert box_score(session.game.setup, session.game.facts).proves


def test_taking_over_leaves_the_old_game_as_it_was(store):
    old = say(printed_game(store), ROW_7, "Double", ROW_7, "Strikeout")
    new = Session.take_over(store, old.game, 1, CLASSICS, stand_ins=False)
    assert (new.state.bases, new.state.outs) == ("-2-", 0)
    assert say(new, ROW_7).state.outs == 1
    assert store.load(old.game.id) == old.game
