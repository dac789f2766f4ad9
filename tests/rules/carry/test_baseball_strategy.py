"""Pitching Rotation, Playoffs, Sore Arms, League Play and Injuries."""

import pytest
from msgspec.structs import replace

from pressbox_rules.baseball.facts import Adjustment, DueUp, Substitution
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.scoring.book import keep_book
from pressbox_rules.baseball.scoring.credits import is_at_bat
from pressbox_rules.baseball.teams import Position, Setup, Side
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games.baseball_strategy.season import league_grades
from pressbox_rules.table.cards import Card, Club, Origin
from pressbox_rules.table.parts.carry import PlayedGame
from tests.rules.carry.series import HOME_RUN, OUT, Series
from tests.rules.harness import Game

# The sample team has the book's staff, so its pitchers go by the book's numbers.
NUMBERS = (10, 21, 31, 22, 32, 42, 20, 23, 33, 43)


@pytest.fixture
def series():
    series = Series("baseball-strategy")
    series.no = dict(zip(NUMBERS, series.arms, strict=True))
    return series


def crossed_out(series):
    return {number for number, player in series.no.items() if player in series.today.cannot_pitch}


def test_the_pitching_rotation_example(series):
    no = series.no
    series.play((no[10], 18), (no[20], 6), (no[43], 3), (no[23], 9))
    for game, resting in ((2, {10, 20, 23}), (3, {10, 23}), (4, {10}), (5, set())):
        assert (series.fixture.number, crossed_out(series)) == (game, resting)
        assert not series.today.absent  # they may still pinch hit or run
        series.play()


def test_the_visitors_second_line_starter_rests_three_games_for_his_four_innings(series):
    assert series.play((series.no[22], 12)).games_missed(series.no[22]) == 3


def test_pitcher_33_misses_game_two_for_two_innings(series):
    assert series.play((series.no[10], 21), (series.no[33], 6)).games_missed(series.no[33]) == 1


def test_only_the_six_starters_may_start(series):
    assert set(series.today.cannot_start) == {series.no[number] for number in (20, 23, 33, 43)}


@pytest.mark.parametrize("playoff", [False, True])
@pytest.mark.parametrize(("outs", "rest"), [(5, 0), (6, 1), (8, 1), (9, 2), (11, 2), (12, 3), (21, 3)])
def test_relief_rest_is_by_whole_innings_and_one_less_in_playoffs(series, outs, rest, playoff):
    series.at(playoff=playoff).play((series.no[10], 3), (series.no[22], outs))
    assert series.games_missed(series.no[22]) == max(rest - playoff, 0)
    assert series.games_missed(series.no[10]) == 3 - playoff


@pytest.mark.parametrize(("outs", "rest"), [(1, 1), (6, 2), (9, 4), (12, 6), (15, 6)])
def test_a_sore_arm_doubles_the_rest(series, outs, rest):
    no = series.no
    series.play((no[10], 21), (no[20], 6))
    assert series.today.cards[no[20]].cells["unrested"] == "Yes"
    assert series.play((no[21], 3), (no[20], outs)).games_missed(no[20]) == rest


@pytest.mark.parametrize(("outs", "rest"), [(1, 1), (6, 1), (9, 2), (12, 4)])
def test_in_playoffs_a_sore_arm_doubles_the_shorter_rest_and_still_costs_a_game(series, outs, rest):
    no = series.no
    series.at(playoff=True).play((no[10], 18), (no[20], 9))
    assert series.play((no[21], 3), (no[20], outs)).games_missed(no[20]) == rest


@pytest.mark.parametrize(("playoff", "rest"), [(False, 6), (True, 4)])
def test_a_start_on_a_sore_arm(series, playoff, rest):
    ace = series.no[10]
    assert series.at(playoff=playoff).play((ace, 27)).play((ace, 27)).games_missed(ace) == rest


def test_the_playoffs_take_a_game_off_rest_earned_in_the_season(series):
    assert series.play((series.no[10], 27)).at(playoff=True).games_missed(series.no[10]) == 2


@pytest.mark.parametrize(("number", "rested", "sore"), [(10, "ABCDEF", "BCDEF"), (22, "CDEF", "DEF")])
def test_a_sore_arm_has_lost_its_best_pitch(series, number, rested, sore):
    team = series.club.team
    team = replace(team, lineup=replace(team.lineup, pitcher=series.no[number]))
    for pitches in (rested, sore):
        game = Game(series.ruleset, clubs=[series.rival, Club(team, series.club.cards | series.today.cards)])
        assert "".join(option[-1] for option in game.ask().options) == pitches
        series.play((series.no[number], 27))


def test_a_starter_may_relieve_on_a_sore_arm(series):
    change = Substitution(Side.HOME, series.no[21], 0, Position.PITCHER)
    for objection in ("Corvalan is a starter and cannot relieve.", None):
        clubs = [series.rival, Club(series.club.team, series.club.cards | series.today.cards)]
        game = Game(series.ruleset, rules=["pitching-limits"], clubs=clubs).add(HOME_RUN)
        assert series.ruleset.objection(game.state, game.table(), change) == objection
        series.play((series.no[21], 27))


def test_a_short_outing_on_a_sore_arm_does_not_cancel_rest_still_owed(series):
    no = series.no
    assert series.play((no[10], 27)).play((no[21], 3), (no[10], 1)).games_missed(no[10]) == 2


@pytest.mark.parametrize(
    ("cards", "missed"), [("A", 0), ("B", 1), ("C", 3), ("D", 2), ("E", 4), ("F", 8), ("GA", 0), ("GC", 3)]
)
def test_the_injury_draws_come_after_each_series_of_four(series, cards, missed):
    hurt = series.batters[2]
    for _ in range(3):
        series.play(draws=[])
    series.play(draws=[hurt, *cards])
    assert (series.games_missed(hurt, "absent"), series.today.call_ups) == (missed, {})


def test_the_draws_can_be_turned_off(series):
    assert not series.at(number=4, rules=frozenset({"no-injury-draws"})).play(draws=[]).today.absent


def broken_leg(series, player, rolls):
    """The rolls are for fielding, power, speed, throwing, grade and the three averages, as he has them."""
    today = series.at(number=4 * series.fixture.number).play(draws=[player, "G", "G", *rolls]).today
    assert today.absent[player] == "is lost for the season"
    return today.call_ups[player], today.cards[today.call_ups[player].id].cells


@pytest.mark.parametrize(("die", "speed"), [(2, "F1"), (3, "F0"), (5, "Slow")])
def test_the_books_call_up_for_an_f1_first_baseman(series, die, speed):
    lost = series.club.team.player(series.batters[3])
    card = series.club.cards[lost.id].learn("speed", "F1")
    series.club.cards[lost.id] = card
    rookie, cells = broken_leg(series, lost.id, [1, 4, die, 1, 1, 6, 2, 3])
    assert (rookie.positions, cells["speed"]) == ((Position.FIRST_BASE,), speed)
    ratings = "fielding", "power", "average", "vs left", "vs right"
    assert [card.cells[key] for key in ratings] == ["2", "-3", ".281", ".301", ".273"]
    assert [cells[key] for key in ratings] == ["2", "-2", ".175", ".301", ".225"]
    assert series.games_missed(lost.id, "absent") == 200


def test_a_call_up_needs_no_printed_card_and_can_be_lost_in_his_turn(series):
    del series.club.cards[series.no[10]]
    first, cells = broken_leg(series, series.no[10], [1] * 6)
    assert cells["grade"] == "1st line"
    second, cells = broken_leg(series, first.id, [6] * 6)
    assert (first.name, second.name, second.is_pitcher) == ("Call-up 1", "Call-up 2", True)
    assert (cells["grade"], cells["average"], cells["fielding"]) == ("2nd line", ".150", "0")


def test_a_call_up_starts_from_what_was_read_off_the_lost_mans_card_but_not_his_sore_arm(series):
    ace = series.no[10]
    del series.club.cards[ace]
    series.read[ace] = Card({"grade": "Ace", "fielding": "1", "unrested": "Yes"})
    _, cells = broken_leg(series, ace, [1] * 6)
    assert (cells["grade"], cells["fielding"], "unrested" in cells) == ("Ace", "1", False)


def bat(series, hits, outs, hand):
    """The leadoff man's at-bats in one game, against a pitcher of that hand."""
    rivals = series.rival.team
    pitcher = next(one.id for one in rivals.players if one.is_pitcher and one.throws == hand)
    series.rival = replace(series.rival, team=replace(rivals, lineup=replace(rivals.lineup, pitcher=pitcher)))
    facts = [OUT] * 3
    for index, play in enumerate([HOME_RUN] * hits + [OUT] * outs):
        facts += [Adjustment(0, (None,) * 3, (0, min(index, hits))), DueUp(Side.HOME, 1), play]
    return series.play(then=facts).today


def test_an_average_is_pencilled_in_every_22_at_bats_against_each_hand(series):
    series.at(rules=frozenset({"left-right"}))
    batter = series.batters[0]
    assert batter not in bat(series, 6, 15, "L").cards
    assert batter not in bat(series, 10, 11, "R").cards
    card = bat(series, 1, 2, "L").cards[batter]  # 7 for 22, and two more that wait for the 44th
    assert (card.cells["vs left"], card.cells["vs right"]) == (".318", ".300")
    assert bat(series, 0, 19, "L").cards[batter].cells["vs left"] == ".318"
    bat(series, 0, 1, "L")
    assert bat(series, 0, 1, "R").notes[batter] == "hits .159 vs left, .455 vs right"
    assert series.club.cards[batter].cells["vs left"] == ".256"


def test_without_left_and_right_the_overall_average_is_pencilled_in_even_on_an_unread_card(series):
    batter = series.batters[0]
    del series.club.cards[batter]
    bat(series, 3, 8, "L")
    card = bat(series, 2, 9, "R").cards[batter]
    assert (card.cells, card.cell("average").origin) == ({"average": ".227"}, Origin.HOUSE)
    assert batter not in series.at(rules=frozenset({"no-regrading"})).today.cards


def grade(series, number):
    player = series.no[number]
    return (series.club.cards | series.today.cards)[player].cells["grade"]


@pytest.mark.parametrize(
    ("runs", "earned"), [(15, "Ace"), (16, "1st line"), (22, "1st line"), (23, "2nd line")]
)
def test_63_innings_and_23_runs_make_a_second_line_pitcher(series, runs, earned):
    series.play((series.no[10], 27), then=[HOME_RUN] * runs)
    assert grade(series, 10) == "Ace"  # too few innings yet
    for _ in range(6):
        series.play((series.no[10], 27))
    assert grade(series, 10) == earned


@pytest.mark.parametrize(
    ("wins", "losses", "earned"),
    [
        (8, 0, "1st line"),
        (0, 8, "1st line"),
        (7, 2, "Ace"),
        (9, 3, "Ace"),
        (6, 4, "1st line"),
        (5, 4, "2nd line"),
    ],
)
def test_grades_by_nine_decisions(series, wins, losses, earned):
    series.at(rules=frozenset({"grades-by-decisions"}))
    team = series.club.team
    setup = Setup((series.rival.team, replace(team, lineup=replace(team.lineup, pitcher=series.no[21]))))
    for facts in [[*[OUT] * 51, HOME_RUN]] * wins + [[HOME_RUN, *[OUT] * 54]] * losses:
        outing = PlayedGame(Side.HOME, facts, box_score(setup, facts), series.club.cards)
        series.ledger, _ = series.carry.after(
            series.ledger, series.club, series.fixture, outing, series.charts, None
        )
    assert grade(series, 21) == earned


def test_at_bats_are_those_of_the_scorebook(series):
    simulator = Simulator(series.ruleset, series.ruleset.level("advanced"), 3)
    changes = 0
    for game in range(20):
        setup = Setup((series.rival.team, series.club.team), home_bats_first=game % 2 == 1)
        facts = simulator.play(setup, (series.rival.cards, series.club.cards))
        changes += sum(isinstance(fact, Substitution) for fact in facts)
        for side in Side:
            entries = [
                entry
                for half in keep_book(setup, facts).halves
                if half.side is side
                for entry in half.entries
            ]
            scored = [
                (entry.before.batter.id, entry.before.pitcher.id)
                for entry in entries
                if is_at_bat(entry.play)
            ]
            found = list(league_grades.at_bats(PlayedGame(side, facts, box := box_score(setup, facts), {})))
            assert [one[:2] for one in found] == scored
            assert sum(hit for _, _, hit in found) == box.teams[side].hits
    assert changes > 20
