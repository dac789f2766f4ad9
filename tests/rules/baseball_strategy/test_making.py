import random
from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from pressbox.teams import majors
from pressbox_rules.baseball.facts import FREE_PASSES, HIT_BASES, PLATE_APPEARANCES
from pressbox_rules.baseball.stats import Batting, League, Pitching, Record, TeamSeason
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.formats.team_file import unnamed_club
from pressbox_rules.games.baseball_strategy.cardmaker.maker import MAKER
from pressbox_rules.games.baseball_strategy.rules import grades as grading
from pressbox_rules.table.asks import Roll
from pressbox_rules.table.cards import Origin
from tests.rules.baseball_strategy.board import RULESET, Board
from tests.rules.harness import Outcome


def test_the_books_left_handed_250_hitter():
    assert [grading.average_against(".250", "L", throws) for throws in "RL"] == [".275", ".225"]


def test_averages_stay_between_nothing_and_a_thousand():
    assert [grading.batting_average(*line) for line in ((0, 0), (1, 3), (2, 2))] == [".000", ".333", "1.000"]
    assert grading.average_against(".010", "R", "R") == ".000"
    assert grading.average_against("1.000", "S", "R") == "1.000"
    assert grading.average_against(".250", "", "R") == ".250"


def test_the_power_table_at_each_edge():
    edges = (16, 17, 22, 23, 30, 31, 50, 51, 75, 76, 100, 101)
    ratings = " ".join(grading.power_rating(5, 5 * at_bats) for at_bats in edges)
    assert ratings == "-3 -2 -2 -1 -1 0 0 +1 +1 +2 +2 +3"
    assert grading.power_rating(0, 0) == "+3"


def test_the_speed_table_at_each_edge():
    ratings = " ".join(grading.speed_rating(5, 5 * at_bats) for at_bats in (10, 11, 25, 26, 40, 41, 60, 61))
    assert ratings == "F3 F2 F2 F1 F1 F0 F0 Slow"


def test_the_throwing_table_at_each_edge():
    assert [grading.throwing_rating(caught, 100) for caught in (50, 49, 30, 29)] == [*"3221"]


def test_a_typical_team_and_a_pennant_winner():
    assert Counter(grading.fielding_ratings()) == {"1": 3, "2": 6, "3": 5, "4": 1}
    assert grading.fielding_ratings(0.62).count("3") == 7
    for winning, sureness in product((0, 0.5, 1), (0.5, 0.95, 1)):
        ratings = grading.fielding_ratings(winning, sureness)
        assert len(ratings) == 15 and ratings == sorted(ratings, reverse=True)


def test_grades_by_earned_runs():
    assert grading.earned_run_average(23, 63 * 3) == 3.29  # the book cuts 3.286 short, to 3.28
    assert grading.grade_by_earned_runs(23, 63 * 3) == grading.grade_by_earned_runs(0, 0) == "2nd line"
    grades = [grading.grade_by_earned_runs(runs, 2700) for runs in (225, 226, 325, 326)]
    assert grades == ["Ace", "1st line", "1st line", "2nd line"]


def test_grades_by_decisions():
    grades = [grading.grade_by_decisions(*line) for line in ((8, 0), (9, 3), (8, 3), (6, 4), (7, 5))]
    assert grades == [None, "Ace", "1st line", "1st line", "2nd line"]


def cards_of(team_id):
    season = majors.load_team(team_id)
    hand = MAKER.cards(season, RULESET.charts)
    return {player.name: hand[player.id].cells for player in season.team.players}


def test_regulars_are_rated_exactly_by_the_tables():
    yankees, cardinals = cards_of("1927-NYA"), cards_of("1968-SLN")
    ruth = {"average": ".356", "vs left": ".331", "vs right": ".381", "power": "-3", "speed": "Slow"}
    assert yankees["Babe Ruth"].items() >= ruth.items()
    assert yankees["Waite Hoyt"]["grade"] == "1st line"
    assert cardinals["Bob Gibson"].items() >= {"grade": "Ace", "role": "Starter", "superstar": "Yes"}.items()
    assert cardinals["Lou Brock"]["speed"] == "F2"  # 62 in 660 at-bats


def amateurs(*records):
    team = unnamed_club("Anyone").team
    given = [replace(record, player=player) for record, player in zip(records, team.players, strict=False)]
    league = League(2026, "", 0, Batting(), Batting(), Pitching(), ())
    return TeamSeason(team, league, (*given, *map(Record, team.players[len(given) :])))


def test_a_few_at_bats_or_innings_make_no_star():
    season = majors.load_team("1983-BAL")
    lucky = replace(
        season.records[0],
        batting=Batting(at_bats=2, hits=2, home_runs=1, steals=1),
        pitching=Pitching(games=1, outs=3, batters=3),
    )
    pitcher = replace(lucky, player=next(one for one in season.team.players if one.is_pitcher))
    batter = replace(lucky, player=next(one for one in season.team.players if not one.is_pitcher))
    hand = MAKER.cards(replace(season, records=(*season.records, pitcher, batter)), RULESET.charts)
    cells = hand[batter.player.id].cells
    assert cells["average"] < ".250" and cells["speed"] == "Slow" and int(cells["power"]) >= 0
    assert hand[pitcher.player.id].cells["grade"] == "2nd line"


def some_seasons():
    chosen = random.Random(1).sample([entry.id for entry in majors.entries()], 12)
    odd = Record(None, Batting(at_bats=30, hits=30, home_runs=30, steals=99), Pitching(earned_runs=50))
    return [*map(majors.load_team, [*chosen, "2021-LAA"]), amateurs(), amateurs(odd, odd)]


def test_any_team_gets_whole_cards():
    simulator = Simulator(RULESET, RULESET.level("advanced"), 1)
    for season in some_seasons():
        hand = MAKER.cards(season, RULESET.charts)
        assert list(hand) == [player.id for player in season.team.players]
        for card in hand.values():
            assert card.origin is Origin.HOUSE
            assert all(RULESET.cell_forms[key].parse(text) == text for key, text in card.cells.items())
        assert [card.cells["fielding"] for card in hand.values()].count("4") <= 1
        # It refuses to play where a cell is missing.
        assert len(simulator.play(Setup((season.team,) * 2), (hand, hand))) > 50


def reached(board, lines=()):
    """The batter's chance of reaching base when every choice follows its advice."""
    asked = board.ask(*lines)
    if isinstance(asked, Outcome):
        if asked.plays[-1].event in PLATE_APPEARANCES:
            return asked.plays[-1].event in {*HIT_BASES, *FREE_PASSES}
        before = board.state, board.history[:]
        chance = reached(board.add(*asked.facts))
        board.state, board.history = before
        return chance
    if isinstance(asked, Roll):
        return sum(reached(board, (*lines, str(face))) for face in range(1, 7)) / 6
    advised = zip(asked.options, asked.advice, strict=True)
    return sum(share * reached(board, (*lines, option)) for option, share in advised if share)


@pytest.mark.parametrize(
    ("average", "power", "grade"),
    [(".150", "+2", "Ace"), (".275", "0", "1st line"), (".360", "-3", "2nd line")],
)
def test_on_base_is_what_the_rules_give(average, power, grade):
    board = Board("---", 0, "left-right", "superstars", advising=True).pitcher(grade=grade, superstar="Yes")
    board.batter(average=average, power=power, vs_left=None, vs_right=None).fielding({"LF": 1})
    assert not {"-", "+"} & set(board.notes[1].partition(", C")[0]), "the defence must be average"
    state, table = board.state, board.table()
    batter, pitcher = table.card(state.batting, state.batter), table.card(state.fielding, state.pitcher)
    exact = MAKER.on_base((state.batter, batter), (state.pitcher, pitcher), RULESET.charts)
    assert exact == pytest.approx(reached(board))


def test_unearned_runs_count_toward_a_grade_only_in_the_dead_ball_years():
    assert cards_of("1908-WS1")["Walter Johnson"]["grade"] == "1st line"  # 1.65 earned, 2.32 in all
    assert cards_of("1908-CHA")["Ed Walsh"]["grade"] == "Ace"
    assert cards_of("1968-DET")["Denny McLain"]["grade"] == "Ace"  # 1.96 earned, 2.30 in all
