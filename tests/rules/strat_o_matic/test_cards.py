"""Card text, and learning a printed card one cell at a time."""

import re

import pytest

from pressbox.play.card_keys import FIRST_PAGE, keys_of
from pressbox_rules.errors import RulesError
from pressbox_rules.games.strat_o_matic import RULESET
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.cell_text import X, read_cell
from pressbox_rules.table.asks import Reading
from pressbox_rules.table.lookup import Query, Resolved, resolve
from tests.rules.harness import Game
from tests.rules.strat_o_matic.dugout import game, swing


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("groundball(2b)B", "groundball (2b) B"),
        ("gb (SS) a++", "groundball (ss) A++"),
        ("GROUND-\n  BALL (3B) X", "GROUNDBALL (3b) X"),
        ("CATCH-X", "CATCHER'S CARD X"),
        ("Catcher\N{RIGHT SINGLE QUOTATION MARK}s card X", "CATCHER'S CARD X"),
        ("FLY(cf)X", "FLYBALL (cf) X"),
        ("fly(rf)B?", "flyball (rf) B?"),
        ("lo(1b) max", "lineout (1b) into as many outs as possible"),
        ("11-popout (c)\n plus injury", "popout (c) plus injury"),
        ("HR 1\N{EN DASH}6 DO** 7-20", "HOMERUN 1-6 DOUBLE** 7-20"),
        ("1-4 TRIPLE / 5 DOUBLE / 6-20 lineout (2b)", "TRIPLE 1-4 DOUBLE 5 lineout (2b) 6-20"),
        ("Home Run", "HOMERUN"),
        ("SINGLE (cf)", "SINGLE (cf)"),
    ],
)
def test_a_cell_may_be_typed_as_any_card_prints_it(typed, kept):
    assert cards.BATTERS_RESULTS.parse(typed) == kept
    assert cards.BATTERS_RESULTS.has(kept)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "7",
        "groundball (ss)",
        "groundball X",
        "DOUBLE*",
        "HR 1-5 DO 7-20",
        "HR 1-5 DO 5-20",
        "HR 1-21",
        "K" * 999,
    ],
)
def test_a_cell_that_says_too_little_or_too_much_is_refused(typed):
    with pytest.raises(RulesError):
        cards.BATTERS_RESULTS.parse(typed)


@pytest.mark.parametrize(("name", "x_chances"), [("strat-mays-1965.txt", 0), ("strat-seaver-1969.txt", 30)])
def test_every_cell_of_a_real_card_resolves(shared, name, x_chances):
    found, cells = 0, 0
    for column, body in re.findall(r"Column (\d)\n(.*?)\n\n", (shared / "cards" / name).read_text(), re.S):
        for row, text in re.findall(r"^(\d+)-(.*(?:\n .*)*)", body, re.M):
            pair = f"{int(row) // 2} {int(row) - int(row) // 2}"
            query = Query(
                RULESET.id, bases="1-3", roll=(f"{column} {pair}", "20", "20"), card=(text,), choose=(1,)
            )
            assert isinstance(resolve(RULESET, query), Resolved)
            found += (6 - abs(int(row) - 7)) * (read_cell(text)[0][1].word == X)
            cells += 1
    assert (cells, found) == (33, x_chances)


def test_every_word_offered_is_one_tap_and_spelt_as_it_is_kept():
    for vocabulary in set(cards.CELL_FORMS.values()):
        assert len({keys_of(vocabulary)[word.text].label for word in vocabulary.common}) <= FIRST_PAGE
        assert all(vocabulary.parse(word.text) == word.text for word in vocabulary.words)


def test_the_white_die_picks_the_card_and_the_pair_the_row():
    assert game().ask("3 6 5").text.startswith("Batter 1's card, 3-11")
    assert game().ask("4 1 1").text.startswith("Starter's card, 4-2")


def test_a_split_is_asked_for_only_as_far_as_the_d20_needs():
    made = game()
    known = {"column 1 7": "split", "column 1 7 on 3": "HOMERUN", "column 1 7 on 9": "HOMERUN"}
    assert made.ask("1 3 4", "split", "12", "DOUBLE").result == "double"
    made.set_cells(made.state.batting, made.state.batter, known)
    assert made.ask("1 3 4", "5").result == made.ask("1 3 4", "9").result == "home_run"
    assert isinstance(made.ask("1 3 4", "10"), Reading)
    assert isinstance(made.ask("1 3 4", "1"), Reading)


def test_the_fielder_is_asked_for_only_when_a_run_depends_on_him():
    assert game("1-3").ask("1 3 4", "groundball A").tally == (1, 2, "---")
    assert game("--3").ask("1 3 4", "groundball A", "ss").tally == (1, 1, "---")
    assert game("--3").ask("1 3 4", "groundball A", "3b").tally == (0, 1, "--3")


def test_a_rating_is_asked_for_when_first_needed_and_may_be_missing_from_the_card():
    assert swing(game("-2-", ratings={}), "SINGLE", "Try", "1-15", "15").tally == (1, 0, "1--")
    assert swing(game("-2-", ratings={}), "SINGLE", "Try", "not on", "13").tally == (0, 1, "1--")


def test_a_whole_card_is_never_asked_for_a_rating():
    made = Game(RULESET, "-2-")
    made.set_cells(made.state.batting, made.state.player_on(2), {"running": None})
    assert any("running: 1-12 (house)" in line for line in swing(made, "SINGLE", "Try", "12").why)
