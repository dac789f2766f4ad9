"""Nothing that the watcher or the other manager is sent differs with a pick made in secret."""

import random
from contextlib import closing

import pytest

from pressbox.play.actions import Command
from pressbox.web.orders import Advice, carry_out
from pressbox.web.pages import GameParts
from pressbox.web.snapshot import snapshot_of
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.asks import Choice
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
    parts = GameParts(snapshot_of(controller, "ticket"))
    advice = carry_out(controller, side, Advice("ticket"))
    return parts.of("watch", None), parts.of("strip", None), parts.of("manager", side), advice


@pytest.mark.parametrize(
    ("ruleset", "rule"),
    [
        ("baseball-strategy", None),
        ("baseball-classics", "showdown"),
        ("championship-baseball", "hit-markers"),
    ],
)
def test_no_part_differs_with_any_games_secret(store, ruleset, rule):
    """Each first pick of a play is tried with every option, in the first situations that have one."""
    store.database.connection.execute("PRAGMA synchronous = OFF")
    rules = find_ruleset(ruleset).level("advanced") | set(filter(None, [rule]))
    session, chance, tried = new_game(store, ruleset, rules=rules), random.Random(2), 0
    controller, first_of_the_play = controller_of(session), -1
    while tried < 6:
        question = session.question
        if isinstance(question, Choice) and question.secret and first_of_the_play != session.game.settled:
            first_of_the_play, sent, entries = session.game.settled, [], []
            for option in range(len(question.options)):
                before = session.game.entries
                session.answer(question.pick(option))
                sent.append(all_that_is_sent(controller, Side(question.side).other))
                entries.append(session.game.entries - before)
                session.undo()
            assert sent == sent[:1] * len(sent) and set(entries) == {1}
            tried += 1
        session.answer(any_answer(question, chance))
