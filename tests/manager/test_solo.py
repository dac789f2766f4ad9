"""The computer at the table: on a bench, advising, and quick-playing."""

import dataclasses
import random

import pytest

from pressbox.game.computer import ITS_MOVE, latest_changes
from pressbox.game.session import Session
from pressbox.teams import find
from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.asks import Call, Choice, Die, Roll
from tests.app.table import (
    CLASSICS,
    FOXES,
    HERONS,
    any_answer,
    json_lines,
    pressbox,
    printed_game,
    reopened,
    sample_game,
    say,
)


def made_up(store, play, computer):
    return Session.new(store, dataclasses.replace(CLASSICS, play=play), HERONS, FOXES, computer=computer)


@pytest.mark.parametrize("ruleset", [find_ruleset(one) for one in ruleset_ids()], ids=ruleset_ids())
def test_a_person_is_never_asked_for_the_computers_side(store, ruleset):
    teams = [find.real_club(ruleset, team) for team in ("1985-SLN", "1998-ATL")]
    session = Session.new(store, ruleset, *teams, 5, rules=ruleset.level("advanced"), computer=[Side.HOME])
    chance = random.Random(1)
    while question := session.question:
        assert all(call.side is Side.AWAY for call in question.calls)
        assert isinstance(question, Roll) or (isinstance(question, Choice) and question.side is Side.AWAY)
        session.answer(any_answer(question, chance))
    moved = [one.fact for one in session.game.moments() if ITS_MOVE in one.why]
    assert all(fact.side is Side.HOME for fact in moved)
    assert reopened(session).state == session.state


def duel(state, table):
    call = table.call(Call("steal", "Steal", state.batting))
    pitch = table.choose_secretly(state.fielding, "Pitch?", "abcdefgh", advice=lambda: [1] * 8)
    swing = table.choose_secretly(state.batting, "Swing?", "xy")
    table.why.append(f"{call} {pitch} {swing}")
    table.roll("Roll", (Die("d6"),))
    return [plays.strikeout()]


def test_its_secret_is_untold_and_the_same_whatever_the_person_does(store):
    session = made_up(store, duel, [Side.HOME])
    assert (session.question.text, session.computers_calls) == ("Swing?", [])
    seen = []
    for answers in (("1", "3"), ("2", "3"), ("steal", "1", "3")):
        seen.append(say(session, *answers).game.moments()[-1].why[-1].split())
        for _ in answers:
            session.undo()
        session = reopened(session)
    assert [(call, swing) for call, _, swing in seen] == [("None", "0"), ("None", "1"), ("steal", "0")]
    assert len({pitch for _, pitch, _ in seen}) == 1


def test_its_secrets_differ_from_play_to_play(store):
    session = made_up(store, duel, [Side.HOME, Side.AWAY])
    say(session, *"1" * 20)
    assert len({moment.why[-1] for moment in session.game.moments()}) > 3


def bunt_or_not(state, table):
    call = table.call(Call("drag", "Bunt", state.batting, advice=1.0 if table.advising else 0))
    table.roll(f"Roll to {call or 'swing'}", (Die("d6"),))
    return [plays.strikeout()]


def test_its_open_calls_are_said_and_a_bench_can_change_hands(store):
    session = made_up(store, bunt_or_not, [])
    assert session.question.text == "Roll to swing"
    assert [(tip.words, tip.how_often) for tip in session.advice()] == [("Bunt", "")]
    session.hand_over([Side.AWAY])
    assert (session.question.text, session.computers_calls) == ("Roll to drag", ["Herons: Bunt"])
    assert reopened(session).computer == (Side.AWAY,)
    session.undo()
    assert session.computer == ()


def test_it_relieves_a_beaten_pitcher_and_advises_a_person_to(store):
    def home_run(state, table):
        table.roll("Roll", (Die("d6"),))
        return [plays.hit(state, 4) if state.score[0] < 9 else plays.strikeout()]

    by_computer, by_person = (say(made_up(store, home_run, sides), *"1" * 12) for sides in ([Side.HOME], []))
    say(by_computer, "1", "1", "1"), say(by_person, "1", "1", "1")
    starter = FOXES.team.lineup.pitcher
    assert by_computer.state.pitcher.id != starter == by_person.state.pitcher.id
    assert latest_changes(by_computer.game)
    assert [type(tip.move) for tip in by_person.advice()] == [Substitution]


def test_quick_play_is_one_step_that_undo_takes_back(store):
    session = sample_game(store)
    before = session.state
    assert session.quick_play(whole_game=False) == set()
    assert (session.state.inning, session.state.half, session.state.outs) == (1, "bottom", 0)
    session.quick_play(whole_game=True)
    assert reopened(session).state.over
    session.undo(), session.undo()
    assert session.state == before


def test_quick_play_cannot_throw_away_a_roll(store):
    session = say(printed_game(store), "1 3 2 2")
    with pytest.raises(RulesError, match="ball is in play"):
        session.quick_play(whole_game=True)


def test_quick_play_does_not_teach_printed_cards_its_stand_ins(store):
    session = printed_game(store)
    assert session.quick_play(whole_game=False)
    assert session.game.cards == ({}, {})


def test_the_terminal_quick_plays():
    events = json_lines(
        pressbox("play", "--text", "--json", "--computer", "home", typed="advice\nquick game\n")
    )
    assert events[-1]["event"] == "final"
    assert events[-1]["score"] == [event for event in events if event["event"] == "play"][-1]["score"]
