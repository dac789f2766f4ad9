"""What Baseball Classics' box has besides cards and charts, as Pressbox prints it."""

import re
from collections import Counter
from itertools import product

import pytest

from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.games.baseball_classics.formats.extras import DICE_CARDS
from pressbox_rules.games.baseball_classics.formats.showdown_board import showdown_board
from pressbox_rules.games.baseball_classics.rules.cards import PITCHER_CARDS, PLAIN, ROWS
from pressbox_rules.table.charts import with_owners_cells
from tests.app.table import CLASSICS, pressbox
from tests.app.test_printing import printed_words
from tests.rules.baseball_classics.table_for_tests import BAT, PITCH
from tests.rules.baseball_classics.test_showdown import DOUBLE_PLAY, MISS, POPOUT, showdown

BOARD = showdown_board(CLASSICS.charts)
PITCHOUT_ROWS = (1, 2, 3)
STEAL_ROLL = "2 4 2"  # a green runner steals any base, and a yellow one is out
ENDS_AS = {"Walk": "walk", "Single": "single"}


def test_the_dice_cards_have_the_odds_of_the_dice():
    binary = {"Batter": 1, "Pitcher": 0}
    drawn = Counter(
        (binary[word], odd, one, other)
        for (odd, word), (one, _), (other, _) in product(*(card.edges for card in DICE_CARDS.cards))
    )
    assert drawn == Counter(product(*(die.faces for die in CLASSICS.dice)))
    words = printed_words(["dice-cards"], CLASSICS)
    assert words.count("Matching pair") == 4 and "…" not in words


def test_the_pitcher_batting_cards_are_the_charts_with_the_owners_cells():
    charts = with_owners_cells(CLASSICS.charts, {("pitchers-vs-right", "pitcher-4b", "3"): "Walk"})
    cards = printed_words(["pitcher-batting"], CLASSICS, charts=charts).split("PITCHER BATTING CARD ")[1:]
    for name, words in zip(PITCHER_CARDS, cards, strict=True):
        left, right = (
            " ".join(f"{row} {charts[f'pitchers-vs-{hand}'].cell(name, row).text}" for row in ROWS)
            for hand in ("left", "right")
        )
        assert words.startswith(f"{name.capitalize()} VS. LEFTY {left} VS. RIGHTY {right}")
        assert ("Partly your own" in words) == (name == "pitcher-4b")


def picked(column, row):
    """A man on third and any earlier pitchouts, and the answers that make those two picks."""
    game = showdown(pitchouts=row - 1 if row in PITCHOUT_ROWS else 0)
    picks = [BOARD.columns[column], BOARD.rows[row].label]
    offence, defence = game.ask(), game.ask(picks[0])
    assert offence.faces[offence.options.index(picks[0])] == column + 1
    assert defence.faces[defence.options.index(picks[1])] == row + 1
    return game, picks


def check_swing(game, lines, words):
    """Each result is changed as the words say, and no other is."""
    said = dict(re.findall(r"(?:^|[.:] )(Groundout\*|Double Play) is a (\w+)", words))
    for result in (word.text for word in PLAIN if word.tone == "red"):
        outcome = game.bats(result).ask(*lines, BAT)
        changed = outcome.result if outcome.result in ENDS_AS.values() else None
        assert changed == ENDS_AS.get(said.get(result)), result


@pytest.mark.parametrize(("column", "row"), list(product(range(6), range(6))))
def test_each_box_of_the_showdown_manager_says_what_is_played(column, row):
    game, picks = picked(column, row)
    headline, *sentences = BOARD.rows[row].cells[column]
    note, words = BOARD.rows[row].note, " ".join(sentences)
    next_pitch = ["Swing", "No play"]
    if headline == "No pitch":
        assert game.play(*picks).result == "no_play"
        check_swing(game, next_pitch, note)
    elif headline == "Pickoff throw":
        assert game.ask(*picks, "2 2 2").result == "pickoff"
        game.play(*picks, MISS)
        check_swing(game, next_pitch, "")
        assert game.pitches("[Walk]").ask(*next_pitch, PITCH).result == "single"
        game.play(*picks, MISS)
        check_swing(game, next_pitch, note.replace("From the second pickoff on, ", ""))
    elif headline.startswith("Steal"):
        stolen = game.play(*picks, STEAL_ROLL).result == "stolen_base"
        assert stolen == ("lower" not in headline)
        check_swing(game, [], f"{words} {note}")
    elif headline.startswith(("Swing away", "Hit and run")):
        check_swing(game, picks, words)
        runs, _, bases = game.bats("Groundout").ask(*picks, BAT).tally
        assert (bases == "1--") == ("third is out" in words)
        assert runs == ("third scores" in words or headline == "Hit and run")
    else:
        lines = [*picks, "Safety"] if headline.startswith("Bunt") else picks
        popout, double_play = (game.ask(*lines, roll).plays[0] for roll in (POPOUT, DOUBLE_PLAY))
        kind = "bunt" if headline.startswith("Bunt") else "squeeze"
        for play, name in ((popout, "popout"), (double_play, "double play")):
            assert (play.ball == "ground") == (f"{kind}'s {name}" in note or "Any bunt's" in note)
        assert (popout.outs == 2) == ("A popout is a double play" in words)
        assert (double_play.outs == 1 and double_play.ball == "pop") == ("A double play is a popout" in words)


def test_the_showdown_manager_is_printed_whole_with_the_owners_cells():
    words = printed_words(["showdown"], CLASSICS)
    texts = [text for row in BOARD.rows for cell in (*row.cells, [row.note]) for text in cell]
    assert all(text in words for text in (*texts, *BOARD.how.values())) and "…" not in words
    charts = with_owners_cells(CLASSICS.charts, {("showdown", "bunt", "no play"): "no pitch"})
    assert showdown_board(charts).rows[0].cells[3][0] == "No pitch"
    assert ", yours." in printed_words(["showdown"], CLASSICS, charts=charts)


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_every_game_has_a_blank_scorecard(ruleset):
    words = printed_words(["scorecard"], find_ruleset(ruleset))
    assert "Visitors" in words and "Home team" in words and "…" not in words
    assert ("Fielding rating" in words) == (ruleset == CLASSICS.id)


def test_the_command_prints_a_games_own_extras(tmp_path):
    options = ["cards", "print", "--what", "dice-cards", "--out", "a.pdf", "--ruleset"]
    assert pressbox(*options, CLASSICS.id, cwd=tmp_path).stdout == "a.pdf: 1 page\n"
    done = pressbox(*options, "statis-pro", cwd=tmp_path)
    assert done.returncode == 2 and "has no 'dice-cards'" in done.stderr and "scorecard" in done.stderr
