"""Championship Baseball's book always has a designated hitter."""

import pytest
from msgspec.structs import replace

from pressbox.season.league import new_league
from pressbox.season.league.available_players import Selector
from pressbox.season.league.plan import Form, Plan
from pressbox.season.sim.games import Contender, Replay
from pressbox.teams import find
from pressbox.teams.recent import ClubChoices
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games import find_ruleset

CHAMPIONSHIP = "championship-baseball"
CASES = [(CHAMPIONSHIP, None, True), (CHAMPIONSHIP, False, False), ("baseball-classics", None, False)]


def at_cincinnati(ruleset):
    return [find.real_club(ruleset, team) for team in ("1975-BOS", "1975-CIN")]


@pytest.mark.parametrize(("ruleset_id", "chosen", "dh"), CASES)
def test_a_game(ruleset_id, chosen, dh):
    ruleset = find_ruleset(ruleset_id)
    clubs = ClubChoices(ruleset, print).ready_to_meet(*at_cincinnati(ruleset), chosen)
    assert [club.team.lineup.has_dh for club in clubs] == [dh, dh]


@pytest.mark.parametrize(("ruleset_id", "chosen", "dh"), CASES)
def test_a_league(store, ruleset_id, chosen, dh):
    plan = Plan(Form.ROUND_ROBIN, ruleset_id, dh=chosen)
    league = new_league.found(store, "Fall", plan, at_cincinnati(find_ruleset(ruleset_id)), 2)
    match = next(one for one in league.rows.matches() if one.home == 1)
    assert [squad.team.lineup.has_dh for squad in Selector(league).squads(match)] == [dh, dh]


def test_a_replayed_series():
    ruleset = find_ruleset(CHAMPIONSHIP)
    replay = Replay.of_series(*(Contender(ruleset, club) for club in at_cincinnati(ruleset)), 1)
    (game,) = replay.play(Simulator(ruleset, frozenset(), 1))
    assert all(team.lineup.has_dh for team in game.setup.teams)


def test_nine_men_have_no_one_to_spare():
    ruleset = find_ruleset(CHAMPIONSHIP)
    team = at_cincinnati(ruleset)[0].team
    assert not ruleset.calls_for_dh(team, replace(team, players=team.players[:9]))
