"""Nothing that the watcher or the other manager is sent differs with a pick made in secret."""

import random
from contextlib import closing

import pytest

from pressbox.play.actions import Command
from pressbox.web.changes import changes_for
from pressbox.web.game_parts import GameParts
from pressbox.web.orders import Advice, carry_out
from pressbox.web.snapshot import snapshot_of
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import find_ruleset
from tests.app.table import any_answer
from tests.web.table import SharedTable, controller_of, new_game, orders_in


def heard_by_the_others(store, pitch):
    """Byte for byte: through the pick, an undo at the console, a second pick, a reload and some prying."""
    with closing(SharedTable(new_game(store))) as table:
        home, away, watch = map(table.open, ("home", "away", "watch"))
        strip = table.page(f"{table.link('watch')}/strip")
        for again in (False, True):
            assert home.order("choose", option=pitch)["done"]
            for page in (away, watch, strip):
                page.until("Here comes the pitch")
            if not again:
                table.controller.act(Command.UNDO)
                table.show()
                for page in (home, away, watch, strip):
                    page.until("Play ball")
                home.until('data-ticket="1-4"')
        for prying in ({"do": "advice"}, {"do": "undo"}, {"do": "call", "name": "walk"}, {"do": "roll"}):
            assert not away.order(**prying)["done"]
        late = [table.open(role).heard for role in ("away", "watch")]
        pages = [
            table.get(table.link(role)).body.replace(table.link(role)[-26:].encode(), b"")
            for role in ("away", "watch")
        ]
        assert table.session.game.under_way[0].index == pitch
        return away.heard, watch.heard, strip.heard, late, pages


def test_no_message_differs_with_the_pitch(store):
    first, *others = (heard_by_the_others(store, pitch) for pitch in range(3))
    assert all(first) and others == [first, first]


def test_the_other_manager_is_not_sent_the_secret_question(table):
    home, away, watch = map(table.open, ("home", "away", "watch"))
    options = table.session.question.options
    assert all(option in home.heard[0] for option in options)
    assert not any(option in page.heard[0] for option in options for page in (away, watch))
    assert {order["do"] for order in orders_in(away.parts["ask"])} == {"advice"}


def all_that_is_sent(controller, side):
    """To the watchers, and to that manager: his parts, his sheets, and his advice. Tickets are left out."""
    parts, state = GameParts(snapshot_of(controller, "")), controller.session.state
    sheets = [parts.change_sheet(side, name) for name in changes_for(state, side)]
    sheets += [parts.card_sheet(side, state.batting, state.batter.id)]
    sheets += [parts.card_sheet(side, state.fielding, state.pitcher.id)]
    advice = carry_out(controller, side, Advice(""))
    return parts.of("watch", None), parts.of("strip", None), parts.of("manager", side), sheets, advice


SECRET_GAMES = [
    ("baseball-strategy", ""),
    ("baseball-classics", "showdown"),
    ("championship-baseball", "hit-markers"),
]


def secret_questions(store, ruleset, rule, most=4):
    """Plays on, and stops at each play's first secret question."""
    store.database.connection.execute("PRAGMA synchronous = OFF")
    session = new_game(store, ruleset, rules=find_ruleset(ruleset).level("advanced") | ({rule} - {""}))
    controller, chance, plays = controller_of(session), random.Random(2), set()
    while len(plays) < most:
        if getattr(session.question, "secret", False) and session.game.settled not in plays:
            plays.add(session.game.settled)
            yield controller
        session.answer(any_answer(session.question, chance))


def seen_after_each_option(controller):
    """What the other side is sent with each pick face down, and when it has been undone for another."""
    session, question, seen = controller.session, controller.session.question, []
    for option in range(len(question.options)):
        ticket = controller.roller.ticket
        controller.act(question.pick(option))
        face_down = all_that_is_sent(controller, question.side.other)
        controller.act(Command.UNDO)
        assert session.question == question
        seen.append(
            (face_down, all_that_is_sent(controller, question.side.other), controller.roller.ticket - ticket)
        )
    return seen


def all_alike(seen):
    return len(seen) > 1 and seen == seen[:1] * len(seen)


@pytest.mark.parametrize(("ruleset", "rule"), SECRET_GAMES)
def test_nothing_differs_with_a_first_pick_or_with_one_that_was_undone(store, ruleset, rule):
    """The other manager's answer is what turns it up, so this is as long as it stays secret."""
    for controller in secret_questions(store, ruleset, rule):
        assert all_alike(seen_after_each_option(controller))


def test_the_second_to_pick_in_a_showdown_keeps_his_question_and_leaves_no_trace(store):
    """His pick turns both up, so there is only the time before it, and after an undo."""
    for controller in secret_questions(store, *SECRET_GAMES[1], most=2):
        first, while_he_thinks = controller.session.question, []
        for option in range(len(first.options)):
            controller.act(first.pick(option))
            second, before = controller.session.question, all_that_is_sent(controller, first.side)
            assert (
                second.secret and "Pickoff attempt" in second.options and "Pickoff attempt" not in str(before)
            )
            assert all(undone == before for _, undone, _ in seen_after_each_option(controller))
            while_he_thinks.append(before[:2])
            controller.act(Command.UNDO)
        assert all_alike(while_he_thinks)


def test_nothing_differs_with_the_computers_pitch(store):
    """It follows from each game's own seed."""
    seen, pitches = [], set()
    while len(pitches) < 3:
        assert len(seen) < 100
        session = new_game(store, computer=[Side.HOME])
        seen.append(all_that_is_sent(controller_of(session), Side.AWAY))
        session.answer(session.question.pick(9))
        pitches.add(session.rules.retrace(session.game).duel[0].option)
    assert all_alike(seen)
