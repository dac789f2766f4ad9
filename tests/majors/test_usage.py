from collections import Counter
from copy import deepcopy
from itertools import permutations
from random import Random

import pytest

from pressbox.teams import find, majors
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.advance import moments
from pressbox_rules.baseball.facts import Ball
from pressbox_rules.baseball.plays import batter_out
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.teams import Setup, Side
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games import find_ruleset
from pressbox_rules.season import depth_chart
from pressbox_rules.season.playing_time import Usage


def misplaced(real, replayed):
    """The share of the whole that went to the wrong player."""
    scale = sum(real.values()) / sum(replayed.values())
    return sum(abs(replayed[one] * scale - real[one]) for one in real) / 2 / sum(real.values())


def test_positions_are_shared_out_in_the_best_way():
    chance = Random(3)
    for _ in range(40):
        worth = [[chance.randint(-5, 20) for _ in range(6)] for _ in range(4)]
        totals = {
            way: sum(row[at] for row, at in zip(worth, way, strict=True)) for way in permutations(range(6), 4)
        }
        assert totals[tuple(depth_chart._assign(worth))] == max(totals.values())


def test_a_season_gives_everyone_his_share():
    ruleset = find_ruleset("baseball-classics")
    seasons = [majors.load_team(one) for one in ("1983-BAL", "1983-SEA")]
    cards = tuple(find.real_club(ruleset, one.team.id).cards for one in seasons)
    usages, simulator = [Usage(one) for one in seasons], Simulator(ruleset, ruleset.level("advanced"), 1)
    turns = Counter()
    for game in range(162):
        setup = Setup(tuple(one.next_game(True) for one in usages), info=ruleset.park(None))
        facts = simulator.play(setup, cards)
        for side in Side:
            usages[side].played(side, moments(setup, facts))
        if game < 10:
            box = box_score(setup, facts).teams[Side.HOME]
            lines = {one.id: box.batter(one.id) for one in setup.teams[Side.HOME].players}
            turns.update({one: line.plate_appearances for one, line in lines.items() if line})
            assert +Counter(usages[Side.HOME].turns) == +turns
    for season, usage in zip(seasons, usages, strict=True):
        arms = {one.player.id: one.pitching for one in season.records if one.pitching}
        assert (
            misplaced({one.player.id: one.batting.plate_appearances for one in season.records}, usage.turns)
            < 0.04
        )
        assert misplaced({one: line.batters for one, line in arms.items()}, usage.batters) < 0.09
        assert all(abs(usage.starts[one] - line.starts) <= 2 for one, line in arms.items())


@pytest.mark.parametrize("team_id", ["1904-BOS", "1918-BOS", "1968-SLN", "2023-LAA"])
def test_each_day_has_a_legal_roster_without_the_absent(team_id):
    season = majors.load_team(team_id)
    usage, twin = Usage(season), Usage(season)
    absent, tired = {season.team.lineup.order[2].player}, {season.team.lineup.pitcher}
    for game in range(40):
        team = usage.next_game(game % 2 == 0, absent, tired)
        lineups.check(team)
        assert team == twin.next_game(game % 2 == 0, absent, tired)
        assert team.lineup.has_dh == (game % 2 == 0) and team.rotation == (team.lineup.pitcher,)
        assert team.lineup.pitcher not in tired and not absent & {one.id for one in team.players}
        assert 13 <= len(team.players) <= 26


def test_the_absent_play_when_no_one_else_can():
    season = majors.load_team("1927-NYA")
    everyone = {one.id for one in season.team.players}
    team = Usage(season).next_game(True, everyone, everyone)
    lineups.check(team)
    assert len(team.players) == 10


def test_a_copy_can_be_played_on_without_moving_the_original():
    usage = Usage(majors.load_team("1927-NYA"))
    before, twin = deepcopy(vars(usage)), usage.copy()
    first = twin.next_game(False)
    twin.played(Side.AWAY, moments(Setup((first, first)), [batter_out(Ball.FLY)] * 6))
    assert vars(usage) == before != vars(twin)
    assert usage.next_game(False) == first
