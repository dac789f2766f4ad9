"""Card cells, and how little is asked of a player who has printed cards and charts."""

import pytest

from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games.statis_pro import RULESET
from pressbox_rules.games.statis_pro.rules.card_lookup import listed_results
from pressbox_rules.games.statis_pro.rules.cards import BATTING, PITCHING
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS, span
from pressbox_rules.table.cards import Card
from pressbox_rules.table.lookup import Query, resolve
from tests.rules.harness import Outcome
from tests.rules.statis_pro.ballgame import Ballgame, chains, on_batter, printed


def learn(game, side, player, cells):
    for key, text in cells.items():
        game.cards[side][player] = game.cards[side].get(player, Card()).learn(key, text)
    return game


def test_every_card_that_comes_with_the_game_covers_each_number_once():
    clubs = sample_clubs(RULESET)
    cards = [*RULESET.built_in_cards.values(), *(card for club in clubs for card in club.cards.values())]
    cards += [RULESET.stand_in(player, RULESET.charts) for player in clubs[0].team.players]
    for card in cards:
        assert all(RULESET.cell_forms[key].parse(text) == text for key, text in card.cells.items())
        for face in (BATTING, PITCHING) if "pitch out" in card.cells else (BATTING,):
            ranges = [span(card.cells[key]) for key in face.range_keys if key in card.cells]
            assert tuple(number for one in ranges for number in one if number in NUMBERS) == NUMBERS


@pytest.mark.parametrize(
    ("key", "text", "kept"),
    [("bat hr", "27 \N{EN DASH} 35", "27-35"), ("bat hr", "26-26", "26"), ("bat 3b8", "--", "none"),
     ("bat 51", "hpb", "HBP"), ("e lf", "+1", "+1"), ("e ss", "4", "E4"), ("ip start", "4.9", "4.9")],
)  # fmt: skip
def test_cells_as_people_type_them(key, text, kept):
    assert RULESET.cell_forms[key].parse(text) == kept


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("bat hr", "19-22"),
        ("bat hr", "35-27"),
        ("pitch 11", "HR"),
        ("e ss", "11"),
        ("ip start", "0"),
        ("pb", "3-7"),
    ],
)
def test_cells_that_cannot_be(key, text):
    with pytest.raises(RulesError):
        RULESET.cell_forms[key].parse(text)


def test_a_number_in_two_ranges_is_never_guessed():
    """No file with an overlap loads, but a game saved with one still has its cards."""
    game = Ballgame("1--").batter(bat_hr="27-38")
    assert game.ask(on_batter(38)).text == "What does Okafor's card say for 38?"
    assert game.ask(on_batter(38), "K").result == "strikeout"
    assert game.ask(on_batter(35)).result == "home_run"


def test_a_roll_past_any_pb_asks_only_for_the_result():
    assert printed().ask("6 6 3 5 3", "K").result == "strikeout"
    assert printed().ask("6 6 6 5 14", "Out").result == "out"
    assert printed().ask("3 4 3 5 3").text == "What is Starter's PB?"


def test_numbers_between_two_alike_and_past_an_out_are_known():
    game = learn(printed(), Side.AWAY, "b1", {"bat 31": "K", "bat 38": "K", "bat 55": "Out"})
    known = [n for n in NUMBERS[4:-4] if isinstance(game.ask(f"6 6 {n // 10} {n % 10} 14"), Outcome)]
    assert known == [n for n in NUMBERS[4:-4] if 31 <= n <= 38 or n >= 55]


def test_the_end_of_a_pitchers_batting_line_is_known():
    game = learn(printed(), Side.AWAY, "b1", {"cht": "P", "bat 22": "K"})
    assert [game.ask(f"6 6 {roll} 3").result for roll in ("3 3", "5 1", "8 8")] == [
        "strikeout",
        "walk",
        "out",
    ]
    assert "bat against the PB" in game.ask("3 4 3 3 3").text


def test_calls_ask_only_for_the_rating_that_decides():
    game = printed("1--")
    assert game.ask("steal", "6 1").result == "no_play"
    assert game.ask("steal", "8 8").result == "caught_stealing"
    assert game.ask("steal", "3 1").text.endswith("STL?")
    assert game.ask("steal", "7 8").text.endswith("arm at C?")
    assert game.ask("bunt", "1").result == "sacrifice"
    assert game.ask("bunt", "4").text.endswith("Sac?")
    assert game.ask("hit-and-run", "4 5").result == "out"


def test_an_extra_base_asks_only_for_the_ratings_that_decide():
    game, sent = printed("1--"), ("6 6 2 1 3", "1B8", "Try")
    assert [game.ask(*sent, roll).tally for roll in ("1 1", "6 1", "8 8")] == [
        (0, 0, "1-3"),
        (0, 0, "12-"),
        (0, 1, "1--"),
    ]
    assert [game.ask(*sent, "8 3", arm).tally for arm in ("T3", "T4")] == [(0, 0, "12-"), (0, 1, "1--")]
    assert game.ask(*sent, "4 2", "T3").tally == (0, 0, "12-")
    assert [game.ask(*sent, "4 2", "T2", obr).tally[2] for obr in "AB"] == ["1-3", "12-"]


def test_a_clutch_play_asks_for_the_cd_only_when_it_decides():
    game = printed("1--")
    assert [game.ask(roll).result for roll in ("4 4 1 8 20", "1 6 8 8 20")] == ["out", "double"]
    assert game.ask("4 4 2 1 20").text.endswith("CD at C?")
    assert printed("1--", printed_charts=True).ask("1 6 8 8 20").text.endswith("CD at 1B?")


def test_a_steal_that_rests_on_the_house_grade_says_so():
    assert printed("1--").ask("steal", "1 2").why[-1] == "Any runner is safe on 12 (house)"
    assert printed("1--").ask("steal", "6 1").why[-1] == "No runner is safe on 61 (rulebook)"


def test_one_fielding_rating_read_out_says_nothing_of_other_positions():
    game = learn(printed(), Side.HOME, "b5", {"e 2b": "E1"})
    assert game.ask("6 6 6 1 18", "Out", "3 4").text == "What is Batter 5's E at SS?"
    assert game.ask("6 6 6 1 18", "Out", "3 4", "Not listed", "10").result == "error"


def test_printed_charts_are_asked_for_only_where_the_book_is_silent():
    game = Ballgame("1--", printed_charts=True)
    assert chains(game.ask(on_batter(61, 9), "G5A")) == ["53"]
    assert game.ask("2 5 3 3 20", "to 24", "to 44").result == "double_play"
    assert game.fielder("1B", cd_1b="CD4").ask("1 6 8 8 20").result == "double"
    assert game.ask("bunt", "6").result == "fielders_choice"


def test_resolve_reads_cards_from_its_queue():
    query = Query("statis-pro", bases="1--", roll=("3 4 1 5 3", "2 6"), card=("1b8",), choose=(2,))
    found = resolve(RULESET, query)
    assert Outcome(found.before, found.facts, found.why).tally == (0, 0, "1-3")


def test_a_number_in_two_ranges_has_no_result():
    listed = listed_results(Card({"bat hr": "27-38", "bat k": "36-41"}), BATTING)
    assert [listed[number] and listed[number].text for number in (35, 36, 38, 41)] == ["HR", None, None, "K"]
