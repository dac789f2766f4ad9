"""One play with no game round it."""

import pytest

from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.lookup import Query, resolve


@pytest.mark.parametrize(
    ("roll", "name"), [("5 5", "Catcher"), ("1 1", "First baseman"), ("3 4", "Shortstop")]
)
def test_a_fielder_is_named_by_his_position(roll, name):
    query = Query("statis-pro", "betts", "fried", roll=("4 5 6 6 18", roll))
    assert resolve(find_ruleset(query.ruleset), query).text.startswith(f"Can {name} (")


def test_a_call_that_is_offered_twice_is_listed_once():
    query = Query("strat-o-matic", bases="--3", call=("infield-in", "nonsense"))
    with pytest.raises(RulesError, match=r"The calls are: steal, bunt, infield-in, walk\.$"):
        resolve(find_ruleset(query.ruleset), query)
