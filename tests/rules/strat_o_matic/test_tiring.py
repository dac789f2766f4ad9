"""Tiring on the advanced side, and its switch."""

import pytest
from msgspec import json
from msgspec.structs import replace

from pressbox.game.session import Session
from pressbox.season.league.league import League
from pressbox.season.league.new_league import found
from pressbox.season.league.plan import Form, Plan
from pressbox.storage import Store
from pressbox.storage.compression import pack
from pressbox.storage.database import checksum
from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Event
from pressbox_rules.games.strat_o_matic import RULESET
from pressbox_rules.games.strat_o_matic.rules import fatigue
from tests.rules.strat_o_matic.dugout import EVERYTHING, SIDE, playing, read, samples


def pitch(made, innings, event=Event.WALK):
    """So many men reach in each inning, and the home team never does. The last inning is left open."""
    for number, men in enumerate(innings):
        if number:
            made.add(*[plays.strikeout()] * 6)
        for _ in range(men):
            play = plays.hit(made.state, 4) if event is Event.HOME_RUN else plays.free_pass(made.state, event)
            made.add(play)
    return fatigue.is_tired(made.state, made.table())


@pytest.mark.parametrize(
    ("innings", "tired"),
    [
        ([0, 3], True),
        ([0, 2], False),
        ([3, 2], False),
        ([0, 2, 2], True),
        ([0, 2, 1, 2], True),
        ([0, 2, 1, 1, 2], False),
        ([0] * 9, False),
    ],
)
def test_hits_and_walks_tire_him_from_his_pow_inning(innings, tired):
    assert pitch(playing(SIDE, "tiring", pow="2"), innings) == tired
    assert not pitch(playing(SIDE, pow="2"), innings)


@pytest.mark.parametrize(
    ("innings", "tired"),
    [([5], True), ([4], False), ([3, 3], True), ([3, 2], False), ([3, 1, 3], True), ([3, 1, 2, 3], False)],
)
def test_runs_tire_him_at_any_time(innings, tired):
    made = playing(SIDE, "tiring", pow="9")
    assert pitch(made, innings, Event.HOME_RUN) == tired == fatigue.seems_tired(made.state, made.table())


def test_a_tired_pitcher_loses_only_his_dotted_outs():
    made = playing(SIDE, "tiring", pow="1")
    assert read(made, "strikeout ●").result == "strikeout"
    assert pitch(made, [3])
    assert read(made, "strikeout ●").result == "single"
    assert read(made, "strikeout").result == "strikeout"


def test_tiring_is_off_in_the_basic_game():
    assert "tiring" in EVERYTHING - RULESET.level("basic")
    assert not pitch(playing(pow="1"), [3])
    assert pitch(playing("tiring", pow="1"), [3])


def rules_in_play(store, game):
    session = Session(store, store.load(game.id))
    return session.rules.table(session.game).rules


def test_a_game_stored_before_the_switch_still_tires():
    with Store.open() as store:
        game = Session.new(store, RULESET, *samples()[:2], rules=["rare-plays"]).game
        assert rules_in_play(store, game) == {"rare-plays"}
        as_it_was = json.encode(replace(game.header, rules_version=0))
        assert b"rules_version" not in as_it_was
        store.database.run("UPDATE games SET header = ?, crc = ?", as_it_was, checksum(as_it_was))
        assert rules_in_play(store, game) == {"rare-plays", "tiring"}


def test_a_league_stored_before_the_switch_still_tires():
    with Store.open() as store:
        league = found(store, "Old", Plan(Form.ROUND_ROBIN, RULESET.id), samples()[:2], games=1)
        assert not league.plan.rules
        store.database.run("UPDATE leagues SET plan = ?", pack(replace(league.plan, rules_version=0)))
        assert League(store, league.id).plan.rules == {"tiring"}
