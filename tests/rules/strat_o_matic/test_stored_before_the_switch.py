"""Tiring was once always on, so it is on in whatever was stored then."""

from msgspec import json
from msgspec.structs import replace

from pressbox.game.session import Session
from pressbox.season.league.league import League
from pressbox.season.league.new_league import found
from pressbox.season.league.plan import Form, Plan
from pressbox.storage import Store
from pressbox.storage.compression import pack
from pressbox.storage.database import checksum
from pressbox_rules.games.strat_o_matic import RULESET
from tests.rules.strat_o_matic.dugout import samples


def test_a_game():
    with Store.open() as store:
        game = Session.new(store, RULESET, *samples()[:2], rules=["rare-plays"]).game
        assert store.load(game.id).header.rules == {"rare-plays"}
        as_it_was = json.encode(replace(game.header, rules_version=0))
        assert b"rules_version" not in as_it_was
        store.database.run("UPDATE games SET header = ?, crc = ?", as_it_was, checksum(as_it_was))
        assert store.load(game.id).header.rules == {"rare-plays", "tiring"}


def test_a_league():
    with Store.open() as store:
        league = found(store, "Old", Plan(Form.ROUND_ROBIN, RULESET.id), samples()[:2], games=1)
        assert not league.plan.rules
        store.database.run("UPDATE leagues SET plan = ?", pack(replace(league.plan, rules_version=0)))
        assert League(store, league.id).plan.rules == {"tiring"}
