"""Files laid out by people who have not seen Pressbox's forms."""

import csv
import datetime
import io

import openpyxl
import pytest

from pressbox.errors import PressboxError
from pressbox.teams.cards.reader import read_cards
from pressbox_rules.formats.dated_ranges import undated
from pressbox_rules.games import find_ruleset
from pressbox_rules.games.championship_baseball.rules.cards import BUILT_IN, PAIRS
from tests.cards.files import BATTERS, CLASSICS, PITCHERS, STATIS, cards_in, saved

STRATEGY, CHAMPIONSHIP = map(find_ruleset, ("baseball-strategy", "championship-baseball"))
ROLLS = range(3, 19)
TYPED = "HR,3B,2B,1B,1B,BB,K,GO,FO,GO*,Pop out,Line out,DP,(Fly),[K],Fly*".split(",")  # noqa: SIM905
MEANT = (
    "Home Run,Triple,Double,Single,Single,Walk,Strikeout,Groundout,Flyout,Groundout*,Popout,Lineout,"
    "Double Play,(Flyout),[Strikeout],Flyout*"
)
BATTING = {f"bat {roll}": text for roll, text in zip(ROLLS, MEANT.split(","), strict=True)}
DOWN = [list(pair) for pair in zip(ROLLS, TYPED, strict=True)]


def table(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


def workbook(rows):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    "rows",
    [
        [["Name", *(f"R{roll}" for roll in ROLLS)], ["Ada One", *TYPED]],
        [["Roll", "Ada One"], *DOWN],
        [["My cards"], [], ["", "Ada One"], *DOWN],
        [["Ada One"], *DOWN],
        [["Ada One"], ["1927 Owls"], ["Roll", "Result"], *DOWN],
        [["Name: Ada One"], ["Roll", "Result"], *DOWN],
    ],
)
def test_a_classics_card_however_it_is_laid_out(tmp_path, rows):
    ((player, card),) = cards_in(saved(tmp_path, table(rows)), CLASSICS)
    assert (player.name, card.cells) == ("Ada One", BATTING)


def test_ratings_above_and_below_the_rolls_go_to_their_own_card(tmp_path):
    rows = [["Name", "Ada One"], ["Pos", "RF"], ["Bunt", "Red"], ["Roll", "Result"], *DOWN, ["Run", "Blue"]]
    rows += [[], ["Bo Two"], ["Bunt", "Green"], ["Roll", "Result"], *DOWN]
    assert [(one.name, card.cells) for one, card in cards_in(saved(tmp_path, table(rows)), CLASSICS)] == [
        ("Ada One", BATTING | {"bunt": "red", "run": "blue"}),
        ("Bo Two", BATTING | {"bunt": "green"}),
    ]


def test_a_pitching_card_with_no_position_is_a_pitchers(tmp_path):
    ((player, _),) = cards_in(saved(tmp_path, table([["Jo Ten"], ["Roll", "Pitching"], *DOWN])), CLASSICS)
    assert player.is_pitcher


@pytest.mark.parametrize(
    "heading",
    [
        lambda low, high: datetime.date(2025, low, high),
        lambda low, high: datetime.date(2025, high, low),
        lambda low, high: f"{high}-{low}",
    ],
)
def test_championship_headings_either_way_round_and_as_dates(tmp_path, heading):
    key = {f"key {pair}": BUILT_IN["madlock"].cells[f"key {pair}"] for pair in PAIRS}
    rows = [["Name", *(heading(int(pair[0]), int(pair[2])) for pair in PAIRS)], ["Ada One", *key.values()]]
    assert cards_in(saved(tmp_path, workbook(rows)), CHAMPIONSHIP)[0][1].cells == key


def test_strategy_cards_that_list_statistics_too_keep_their_own_ratings(tmp_path):
    text = "Name,Pos,AB,H,AVG,Power,Speed,Field,Throw\nAda One,C,500,140,.280,+1,F-2,3,2\n"
    text += "\nPitcher,Throws,Rating,Role\nJo Ten,L,Ace,SP\n"
    assert [card.cells for _, card in cards_in(saved(tmp_path, text), STRATEGY)] == [
        {"average": ".280", "power": "+1", "speed": "F2", "fielding": "3", "throwing": "2"},
        {"grade": "Ace", "role": "Starter"},
    ]


def test_statis_pro_fielding_as_the_older_cards_print_it(tmp_path):
    text = "Name,Pos,Field,CD,OBR\nAda One,2B SS,E3,2/SS,A\n"
    assert cards_in(saved(tmp_path, text))[0][1].cells == {"obr": "A", "cd ss": "CD2", "e 2b": "E3"}
    assert cards_in(saved(tmp_path, PITCHERS.replace("W,PB", "W,PBall")))[0][1].cells["pitch cd-c"] == "52"


@pytest.mark.parametrize(
    "way",
    [
        lambda text: workbook([line] for line in text.splitlines()),
        lambda text: table([line] for line in text.splitlines()),
        lambda text: table(csv.reader(text.splitlines()), ":"),
        lambda text: table(csv.reader(text.splitlines()), " "),
        lambda text: text + "\nExported by Bo,2024-01-01\nSource:,the box,1988\n",
    ],
)
def test_all_in_column_a_or_a_rare_separator_or_footnotes(tmp_path, way):
    assert cards_in(saved(tmp_path, way(BATTERS), "other")) == cards_in(saved(tmp_path, BATTERS))


def test_a_count_of_the_rows_is_not_the_cards_number(tmp_path):
    assert cards_in(saved(tmp_path, "#,Card number,OBR\n1,7,A\n"))[0][0].name == "Card 7"


@pytest.mark.parametrize(
    ("date", "typed"),
    [
        ("27334.0", "11-74"),
        ("Friday, November 1, 1974", "11-74"),
        ("11/1974", "11-74"),
        ("1974-11", "11-74"),
        ("11/74", "11-74"),
        ("2月9日", "2-9"),
        ("02-09", "2-9"),
    ],
)
def test_dates_of_other_lands(date, typed):
    assert typed in undated(date)


def test_a_range_that_cannot_be_is_not_passed_off_as_a_date(tmp_path):
    with pytest.raises(PressboxError, match=r"row 2, column B \(K\): '11-79' is not a range"):
        read_cards([saved(tmp_path, "Name,K,OBR\nAda,11-79,A")], STATIS)
