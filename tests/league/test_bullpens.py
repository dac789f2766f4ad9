"""The computer keeps to a day's bullpen, but not past the book's limit on a reliever."""

from msgspec.structs import replace

from pressbox.season.league.available_players import Selector
from pressbox.season.sim.games import Contender
from pressbox.teams import find
from pressbox_rules.baseball import plays, substitutions
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import find_ruleset
from pressbox_rules.games.baseball_strategy.rules import bullpen, cards
from pressbox_rules.table.cards import Club
from tests.league.office import quick
from tests.league.test_totals import real_season
from tests.rules.harness import Game


def test_every_rested_pitcher_is_there_and_those_outside_the_bullpen_are_kept_back(store):
    league = quick(real_season(store, "baseball-strategy"), last=8)
    for squad in Selector(league).squads(league.next_match()):
        roster, resting = squad.roster(computer=True), {one.player.id for one in squad.absences}
        rested = {one.id for one in squad.team.players if one.is_pitcher} - resting
        assert resting and resting.isdisjoint(roster.by_id)
        assert rested <= roster.by_id.keys()
        assert roster.rotation == squad.today.rotation and len(roster.rotation) > 1


def test_the_last_man_in_the_bullpen_leaves_at_his_limit(store):
    league = real_season(store, "baseball-strategy")
    match = league.next_match()
    away, home = Selector(league).squads(match)
    hand = league.club(match.home).cards
    last = next(
        one
        for one in home.team.players
        if one.is_pitcher
        and hand[one.id].cells["role"] != cards.STARTER
        and one.id != home.team.lineup.pitcher
    )
    reserves = [one.id for one in home.team.players if one.is_pitcher and one.id != last.id]
    home.today = replace(home.team, rotation=tuple(reserves))
    clubs = [replace(league.club(match.away), team=away.roster(True)), Club(home.roster(True), hand)]
    game = Game(league.ruleset, rules=["pitching-limits"], clubs=clubs)
    game.add(plays.strikeout())
    game.add(*substitutions.relieve(game.state, last.id))
    while game.table().stint(game.state, Side.HOME).outs < 15:
        game.add(plays.strikeout())
    table = game.table()
    (leaving,) = bullpen.spent_reliever(game.state, table, table.stint(game.state))
    assert leaving.key.endswith(last.id)


def test_a_replay_keeps_all_but_yesterdays_starter_in_reserve():
    ruleset = find_ruleset("baseball-strategy")
    club = find.real_club(ruleset, "1927-BOS")
    contender = Contender(ruleset, club)
    yesterday, today = contender.next_game(False), contender.next_game(False)
    staff = {one.id for one in club.team.players if one.is_pitcher}
    assert staff - today.by_id.keys() == {yesterday.lineup.pitcher}
    assert len(today.rotation) > 1
