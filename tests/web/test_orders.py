"""What a manager may do from his page, and what is refused with nothing changed."""

import random
import re
from contextlib import closing

import pytest
from msgspec.structs import replace

from pressbox.play.actions import Command
from pressbox.teams.find import printed_club, with_dh
from pressbox.web.game_parts import GameParts
from pressbox.web.links import Role
from pressbox.web.orders import Call, Change, Choose, Die, carry_out
from pressbox.web.snapshot import snapshot_of
from pressbox_rules.baseball.results import Kind, Result
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.asks import Rolled
from tests.app.table import FOXES, HERONS, any_answer
from tests.web.table import SharedTable, controller_of, new_game, orders_in


def test_each_manager_answers_his_own_question(table):
    home, away, watch = map(table.open, ("home", "away", "watch"))
    assert home.order("choose", option=1)["done"]
    away.until("Which swing")
    assert away.order("choose", option=0)["done"]
    watch.until("Swing 1")
    assert table.session.game.steps[-1].turns


@pytest.mark.parametrize(
    ("role", "order"),
    [
        ("away", {"do": "choose", "option": 0}),
        ("away", {"do": "call", "name": "walk"}),
        ("away", {"do": "change", "name": "relieve", "picks": ["x"]}),
        ("watch", {"do": "choose", "option": 0}),
        ("files", {"do": "choose", "option": 0}),
        ("home", {"do": "choose", "option": 99}),
        ("home", {"do": "choose", "option": -1}),
        ("home", {"do": "choose", "option": "0"}),
        ("home", {"do": "choose", "option": 0, "ticket": "1-0"}),
        ("home", {"do": "roll"}),
        ("home", {"do": "die", "place": 0, "face": 1}),
        ("home", {"do": "undo"}),
        ("home", {"do": "change", "name": "relieve", "picks": []}),
        ("home", {"do": "change", "name": "replace", "picks": ["x", "y"]}),
        ("home", "[not JSON"),
    ],
)
def test_an_order_that_is_not_his_or_makes_no_sense_changes_nothing(table, role, order):
    before, ticket = table.saved, table.open("home").ticket
    verdict = table.open(role).send({"ticket": ticket} | order if isinstance(order, dict) else order)
    assert not verdict["done"] and verdict["words"] and table.saved == before


def test_a_doubled_or_late_answer_is_dropped(table):
    home = table.open("home")
    pitch = {"do": "choose", "option": 0, "ticket": home.ticket}
    assert home.send(pitch)["done"]
    table.controller.act(table.session.question.pick(0))  # the swing, at the console
    before = table.saved
    assert table.session.question.side is Side.HOME
    assert "moved on" in home.send(pitch)["words"] and table.saved == before


def test_an_answer_for_the_last_game_is_not_taken_in_the_next(table, store):
    home = table.open("home")
    pitch = {"do": "choose", "option": 0, "ticket": home.ticket}
    table.sit_down(new_game(store))
    assert not home.send(pitch)["done"] and not table.session.game.under_way
    home.until('data-ticket="2-')
    assert home.order("choose", option=0)["done"] and table.session.game.under_way


def test_a_quick_pitch_does_not_shut_out_a_pinch_hitter(table):
    home, away, batter = table.open("home"), table.open("away"), table.session.state.bench(Side.AWAY)[0]
    change = {"do": "change", "name": "pinch-hit", "picks": [batter.id], "ticket": away.ticket}
    assert home.order("choose", option=0)["done"]
    away.until("Which swing")
    assert "change/pinch-hit" in away.parts["ask"] and away.send(change)["done"]
    assert table.session.state.batter == batter and not table.session.game.under_way
    home.until(f"to {batter.surname}: which pitch")
    before = table.saved
    assert away.send(change)["too_late"] and table.saved == before


@pytest.mark.parametrize(
    ("ruleset", "rule"),
    [("baseball-strategy", ""), ("baseball-classics", "showdown"), ("championship-baseball", "hit-markers")],
)
def test_no_change_takes_back_a_roll_or_a_pick_that_has_been_seen(store, ruleset, rule):
    store.database.connection.execute("PRAGMA synchronous = OFF")
    session = new_game(store, ruleset, rules=find_ruleset(ruleset).level("advanced") | ({rule} - {""}))
    controller, chance, asked, refused = controller_of(session), random.Random(2), [], 0
    while session.state.plays < 25:
        asked = [*asked, session.question] if session.game.under_way else [session.question]
        if not asked[:-1] or (len(asked) == 2 and getattr(asked[0], "secret", False)):
            assert snapshot_of(controller, "").may_substitute
        else:
            entries, side = session.game.entries, session.state.fielding
            with pytest.raises(RulesError, match="ball is in play"):
                carry_out(controller, side, Change("", "relieve", (session.state.bench(side)[-1].id,), True))
            assert session.game.entries == entries and not snapshot_of(controller, "").may_substitute
            refused += 1
        session.answer(any_answer(session.question, chance))
    assert refused


def test_a_link_follows_its_team_to_the_other_side(table, store):
    lamplighters, threshers = sample_clubs(table.session.ruleset)
    link, page = table.link("away"), table.open("away")
    table.sit_down(new_game(store, clubs=[threshers, lamplighters]))
    page.until("Lamplighters, in secret")
    table.until(lambda: table.controller.seated == (Side.HOME,))
    assert table.link("home") == link and page.order("choose", option=0)["done"]
    table.sit_down(new_game(store, "baseball-classics"))
    assert table.link("home") == link


def test_a_withdrawn_link_is_closed_and_refused_and_the_new_one_works(table):
    old, home, away, before = table.link("home"), table.open("home"), table.open("away"), table.saved
    table.sharing.withdraw(Role.HOME)
    with pytest.raises(ConnectionError):
        home.order("choose", option=0)
    assert table.get(old).status == table.get(f"{old}/live").status == 404 and table.saved == before
    assert table.open("home").order("choose", option=0)["done"]
    away.until("Which swing")


def test_the_computers_bench_takes_no_orders(store):
    with closing(SharedTable(new_game(store, computer=[Side.HOME]))) as table:
        home, away, before = table.open("home"), table.open("away"), table.saved
        reliever = table.session.state.bench(Side.HOME)[-1].id
        verdict = home.send({"do": "change", "name": "relieve", "picks": [reliever], "ticket": away.ticket})
        assert "computer" in verdict["words"] and table.saved == before


def test_the_console_waits_for_a_manager_only_while_his_page_is_open(table):
    assert table.controller.follow().awaited is None
    home = table.open("home")
    table.until(lambda: table.controller.follow().awaited is Side.HOME)
    home.close()
    table.until(lambda: table.controller.follow().awaited is None)
    table.open("home")
    table.until(lambda: table.controller.follow().awaited is Side.HOME)
    table.controller.act(Command.UNCOVER)
    view = table.controller.follow()
    assert view.awaited is None and view.question.secret


def test_a_roll_is_entered_a_die_at_a_time_by_either_manager(store):
    controller = controller_of(new_game(store, "strat-o-matic"))
    for place, (side, face) in enumerate([(Side.AWAY, 2), (Side.HOME, 3), (Side.AWAY, 4)]):
        carry_out(controller, side, Die("", place, face))
    assert controller.session.game.steps[-1].answer == Rolled((2, 7), (2, 3, 4), ("d6",) * 3)
    news = GameParts(snapshot_of(controller, "")).of("watch", None)["news"]
    assert "<b>2</b><b>3</b><b>4</b>" in news


def test_each_kind_of_substitution(store):
    session = new_game(store, "baseball-classics", [with_dh(club, False) for club in (HERONS, FOXES)])
    controller, state = controller_of(session), session.state
    first, second, *_ = (one.id for one in state.bench(Side.AWAY) if not one.is_pitcher)
    fielder, other = [one.id for one in state.bench(Side.HOME) if not one.is_pitcher][:2]
    reliever, closer, *_ = (one.id for one in state.bench(Side.HOME) if one.is_pitcher)

    def change(side, name, *picks):
        assert carry_out(controller, side, Change("", name, picks, anyway=True)).done
        return session.state

    assert change(Side.AWAY, "pinch-hit", first).batter.id == first
    session.enter_result(Result(Kind.WALK))
    assert change(Side.AWAY, "pinch-run-1", second).player_on(1).id == second
    assert change(Side.HOME, "relieve", reliever).pitcher.id == reliever
    assert change(Side.HOME, "replace", "1", fielder).defence.order[0].player == fielder
    assert change(Side.HOME, "move", "1", "C").defence.at(Position.CATCHER) == fielder
    state = change(Side.HOME, "double-switch", closer, "1", other)
    assert (state.defence.order[0].player, state.defence.at(Position.CATCHER)) == (closer, other)


def test_the_rulebooks_objection_is_heard_and_can_be_overruled(table, monkeypatch):
    monkeypatch.setattr(table.session, "objection", lambda changes: "He must face a batter.")
    home, before, reliever = table.open("home"), table.saved, table.session.state.bench(Side.HOME)[-1].id
    verdict = home.order("change", name="relieve", picks=[reliever])
    assert verdict == {"done": False, "words": "He must face a batter.", "may_insist": True}
    assert table.saved == before
    assert home.order("change", name="relieve", picks=[reliever], anyway=True)["done"]
    assert table.session.state.pitcher.id == reliever


def test_a_manager_sees_his_own_cards_and_that_of_the_man_he_faces(table):
    state = table.session.state

    def status(role, side, player):
        return table.get(f"{table.link(role)}/card/{side}", params={"player": player.id}).status

    assert status("away", "away", state.bench(Side.AWAY)[0]) == status("away", "home", state.pitcher) == 200
    assert status("away", "home", state.bench(Side.HOME)[0]) == 404
    assert status("watch", "away", state.batter) == 403


@pytest.mark.parametrize("printed", [False, True], ids=["cards", "printed cards"])
@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_any_game_can_be_played_from_the_keys_on_the_pages(store, ruleset, printed):
    store.database.connection.execute("PRAGMA synchronous = OFF")
    clubs = [printed_club(side) for side in Side] if printed else None
    session = new_game(store, ruleset, clubs, rules=find_ruleset(ruleset).level("advanced"))
    controller, chance = controller_of(session), random.Random(1)
    kinds = {"choose": Choose, "call": Call, "die": Die}
    while session.state.plays < 2:
        parts = GameParts(snapshot_of(controller, ""))
        keys = [(side, one) for side in Side for one in orders_in(parts.of("manager", side)["ask"])]
        wanted = [(side, one) for side, one in keys if one["do"] in kinds]
        missing = controller.roller.missing
        side, order = chance.choice([key for key in wanted if key[1].get("place") in (None, *missing)])
        assert carry_out(controller, side, kinds[order.pop("do")](**order)).done
    assert session.state.batter.name in parts.card_sheet(Side.AWAY, Side.AWAY, session.state.batter.id)


def test_names_stay_text(store):
    nasty = "<img src=x onerror='alert(1)'>\"{{7*7}}"
    clubs = []
    for club in sample_clubs(find_ruleset("baseball-strategy")):
        players = tuple(replace(one, name=nasty, short=nasty) for one in club.team.players)
        clubs.append(replace(club, team=replace(club.team, name=nasty, players=players)))
    with closing(SharedTable(new_game(store, clubs=clubs))) as table:
        table.controller.act(Command.QUICK_INNING)
        table.show()
        table.upload(table.link("files"), nasty, b"words")
        paths = [table.link(role) for role in ("away", "home", "watch", "files")]
        paths += [f"{table.link('watch')}/strip", f"{table.link('away')}/change/relieve"]
        paths.append(f"{table.link('away')}/card/away?player={table.session.state.pitcher.id}")
        for reply in map(table.get, paths):
            assert re.search(rb"(&lt;|_)img src", reply.body) and b"<img" not in reply.body
            assert "script-src 'self'" in reply.headers["Content-Security-Policy"]


def test_a_phone_shows_the_advanced_sides_grids_and_ratings_as_the_console_does(store):
    rules = find_ruleset("strat-o-matic").level("advanced")
    parts = GameParts(snapshot_of(controller_of(new_game(store, "strat-o-matic", rules=rules)), "1-1"))
    batter = parts.state.batter
    assert "Batting vs. lefties" in parts.card_sheet(Side.AWAY, Side.AWAY, batter.id)
    assert "Bunt" in parts.about(Side.AWAY, batter, pitching=False)
