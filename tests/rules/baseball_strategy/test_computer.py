import random
from collections import Counter
from itertools import product

import pytest

from pressbox_rules.games.baseball_strategy.computer.boards import board_of
from pressbox_rules.games.baseball_strategy.computer.equilibrium import Matchup, swinging, with_runners
from pressbox_rules.games.baseball_strategy.computer.plans import LIKE_POWER
from pressbox_rules.games.baseball_strategy.computer.zero_sum import solve
from pressbox_rules.games.baseball_strategy.rules import steals
from tests.rules.baseball_strategy.board import RULESET, Board

BANDS = {4: 0.175, 7: 0.225, 10: 0.270, 12: 0.320}
BASES = {"---": 0.55, "1--": 0.21, "-2-": 0.11, "12-": 0.08, "1-3": 0.05}
STAFF = ("ABCDEF", "BCDEF", "CDEF")


def test_neither_side_can_do_better_than_the_solvers_mix():
    chance = random.Random(1)
    for _ in range(200):
        width = chance.randint(1, 7)
        game = [[chance.randint(-2, 2) for _ in range(width)] for _ in range(chance.randint(1, 15))]
        value, rows, columns = solve(game)
        assert (sum(rows), sum(columns)) == pytest.approx((1, 1))
        assert max(sum(map(lambda a, b: a * b, row, columns)) for row in game) == pytest.approx(value)
        worst = min(sum(map(lambda a, b: a * b, column, rows)) for column in zip(*game, strict=True))
        assert worst == pytest.approx(value)


POWERS = sorted(set(LIKE_POWER.values()))


def solved(most, pitches, bases, power=0):
    return swinging(board_of(RULESET.charts), Matchup(most, pitches, power, bases, int(bases != "---")))


def average(most, pitches):
    """As the computer plays it, half the time for a batter with power."""
    shares = Counter()
    for (bases, often), power in product(BASES.items(), POWERS):
        _, swings, mix = solved(most, pitches, bases, power)
        for swing, share in enumerate(swings, 1):
            for pitch, weight in zip(pitches, mix, strict=True):
                result = RULESET.charts["offense"].cell(pitch, f"swing {swing}").text
                shares[result] += often * share * weight / len(POWERS)
    return (shares["3"] + shares["7"] + shares["1"] / 6) / (1 - shares["5"] - shares["9"])


def runs(most, pitches):
    return sum(often * solved(most, pitches, bases).value for bases, often in BASES.items())


@pytest.mark.parametrize(("most", "target"), BANDS.items())
def test_each_band_hits_near_its_own_average(most, target):
    by_grade = zip(STAFF, (0.05, 0.25, 0.7), strict=True)  # their usual shares of a league's innings
    assert sum(share * average(most, pitches) for pitches, share in by_grade) == pytest.approx(
        target, abs=0.03
    )


def test_better_pitchers_allow_less_and_better_hitters_get_more():
    values = [[runs(most, pitches) for pitches in STAFF] for most in BANDS]
    for line in (*values, *zip(*values, strict=True)):
        assert list(line) == sorted(set(line))


def test_no_swing_or_pitch_is_useless():
    games = [solved(most, pitches, bases) for most in BANDS for pitches in STAFF for bases in BASES]
    assert {at for game in games for at, share in enumerate(game.rows) if share > 0.05} == set(range(12))
    of_aces = [game.columns for game in games if len(game.columns) == 6]
    assert all(max(shares) > 0.05 for shares in zip(*of_aces, strict=True))


def test_the_house_chart_agrees_with_what_the_book_tells_of_it():
    chart = RULESET.charts["offense"]
    rows = [[chart.cell(pitch, row).text for pitch in "ABCDEF"] for row in chart.form.rows]
    assert "10" in [row[2] for row in rows]
    for results in (("3", "7"), ("7",), ("10",)):
        counts = [sum(cell in results for cell in row) for row in rows]
        assert sum(counts[6:]) > sum(counts[:6])
    assert not any(int(row[4]) % 2 and int(row[5]) % 2 for row in rows), "E and F alone must get outs"


@pytest.mark.parametrize(
    ("grade", "bases", "deck"),
    [
        ("Ace", "1--", "AABBCDEFG"),
        ("Ace", "---", "AABBCDEF"),
        ("1st line", "1--", "BBCCDEF"),
        ("2nd line", "1--", "CCDEFG"),
    ],
)
def test_solitaire_game_decks(grade, bases, deck):
    draw = Board(bases, 0, "solitaire").pitcher(grade=grade).ask("Swing 1")
    assert "".join(name[-1] * weight for name, weight in zip(draw.options, draw.weights, strict=True)) == deck


def test_solitaire_with_real_cards_names_the_deck_and_asks_what_turned_up():
    question = Board("---", 0, "solitaire", "real-cards", "losing-pitches").allow(4, 2).ask("Swing 1")
    assert "B B C D E F G" in question.text and not question.weights


def test_no_column_of_the_steal_chart_is_useless():
    used = set()
    for bases, outs, most, pitches in product(("1--", "-2-", "--3", "12-"), range(3), BANDS, STAFF):
        board = Board(bases, outs, "slow-steals")
        runs = tuple((attempt, 0) for attempt in steals.attempts(board.state, board.table()))
        mix = with_runners(board_of(RULESET.charts), Matchup(most, pitches, 3, bases, outs), runs).runs
        used |= {attempt.column for attempt in mix}
    assert used == {"13", "14", "15", "16", "17"}


def test_the_walk_is_not_offered_once_the_deck_has_been_cut():
    board = Board("---", 0, "solitaire").rig("offense", "C", "swing 2", "7")
    assert board.ask().calls and not board.ask("Swing 2", "Pitch C").calls


def test_solitaire_hints_name_only_the_cards_in_the_deck():
    def hints(grade):
        board = Board("1--", 0, "solitaire").pitcher(grade=grade).rig("offense", "G", "swing 1", "7")
        return board.ask().details[0]

    assert "G" in hints("Ace") and "G" not in hints("1st line")
