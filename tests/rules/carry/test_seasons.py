"""Whole seasons played by the computer: there is always a starter and nine to bat."""

from random import Random

import pytest
from msgspec.structs import replace

from pressbox.teams import majors
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.advance import moments
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.teams import Lineup, Setup, Side, Spot
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.formats.team_file import sample_clubs, unnamed_club
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.season.playing_time import Usage
from pressbox_rules.season.rest import staff
from pressbox_rules.table.cards import Club
from pressbox_rules.table.parts.carry import Fixture, PlayedGame
from tests.rules.carry.series import Series

LONGEST_REASON = 34


def greedy(club, today):
    """The first pitcher who may start, as a manager with no thought for tomorrow would have it."""
    team = replace(club.team, players=(*club.team.players, *today.call_ups.values()))
    out, lineup = today.absent | today.cannot_pitch, lineups.with_dh(team, True)
    starter = next(one for one in staff(team) if one not in out and one not in today.cannot_start)
    playing = {spot.player for spot in lineup.order}
    bench = (one.id for one in team.players if not (one.is_pitcher or one.id in out or one.id in playing))
    order = [Spot(next(bench), one.position) if one.player in today.absent else one for one in lineup.order]
    players = [one for one in team.players if one.id not in (out if one.is_pitcher else today.absent)]
    return replace(team, players=tuple(players), lineup=Lineup(tuple(order), starter))


def season(ruleset, clubs, games, usages=None):
    """Each game's readiness and outing, for both teams."""
    carry, rules, ledgers = ruleset.carry, ruleset.level("advanced"), [{}, {}]
    simulator = Simulator(ruleset, rules, 7)
    for game in range(games):
        fixture = Fixture(game + 1, series_game=game % 3 + 1, rules=rules)
        ready = [carry.before(ledgers[side], clubs[side], fixture, ruleset.charts) for side in Side]
        teams = [
            usages[side].next_game(True, today.absent | today.cannot_pitch, today.cannot_start)
            if usages
            else greedy(clubs[side], today)
            for side, today in enumerate(ready)
        ]
        setup = Setup(tuple(teams), info=ruleset.park(None))
        hands = tuple(clubs[side].cards | ready[side].cards for side in Side)
        facts = simulator.play(setup, hands)
        box = box_score(setup, facts)
        for side in Side:
            outing = PlayedGame(side, facts, box, hands[side])
            given = ledgers[side], clubs[side], fixture, outing, ruleset.charts
            ledgers[side], news = carry.after(*given, Random(f"{game} {side}"))
            assert carry.after(*given, Random(f"{game} {side}")) == (ledgers[side], news)
            if usages:
                usages[side].played(side, moments(setup, facts))
            yield ready[side], outing


def check(games, count):
    starts = {}
    for today, outing in games:
        team = outing.box.teams[outing.side].team
        lineups.check(team)
        starter = team.lineup.pitcher
        assert starter not in today.absent | today.cannot_pitch | today.cannot_start
        assert not today.absent.keys() & {spot.player for spot in team.lineup.order}
        for reasons in (today.absent, today.cannot_pitch, today.cannot_start, today.notes):
            assert all(len(reason) <= LONGEST_REASON for reason in reasons.values()), reasons
        starts[outing.side, starter] = starts.get((outing.side, starter), 0) + 1
    assert max(starts.values()) <= count / 3 + 1


@pytest.mark.parametrize("ruleset", [find_ruleset(one) for one in ruleset_ids()], ids=ruleset_ids())
class TestEveryRuleset:
    def test_sample_teams_last_162_games(self, ruleset):
        games = list(season(ruleset, sample_clubs(ruleset), 162))
        check(games, 162)
        # The other tests write the marks of an injury themselves. These are the ones that games leave.
        assert any(today.absent for today, _ in games) == (ruleset.id != "championship-baseball")

    def test_a_sample_teams_rotation_is_long_enough_for_its_books_rest(self, ruleset):
        series = Series(ruleset.id, rules=frozenset({"no-injury-draws"}))
        for series.club in sample_clubs(ruleset):
            series.ledger, rotation = {}, series.club.team.rotation
            assert rotation[0] == series.club.team.lineup.pitcher
            for starter in rotation * 2:
                today = series.today
                assert starter not in today.cannot_pitch | today.cannot_start | today.notes
                series.play((starter, 27))

    def test_real_teams_with_a_small_staff_and_a_large_one(self, ruleset):
        seasons = [majors.load_team(one) for one in ("1904-BOS", "2023-ATL")]
        clubs = [Club(one.team, ruleset.card_maker.cards(one, ruleset.charts)) for one in seasons]
        check(season(ruleset, clubs, 30, [Usage(one) for one in seasons]), 30)

    def test_printed_cards_that_no_one_has_read(self, ruleset):
        check(season(ruleset, [unnamed_club("Visitors"), unnamed_club("Home")], 12), 12)
