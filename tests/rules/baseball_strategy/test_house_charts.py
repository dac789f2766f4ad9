"""The house charts against the book, the solitaire decks and real seasons."""

from collections import Counter
from functools import cache

import numpy as np
import pytest

from pressbox.season.sim.games import Replay
from pressbox.teams import find
from pressbox_rules.baseball.facts import PLATE_APPEARANCES
from pressbox_rules.baseball.plays import free_pass
from pressbox_rules.computer.outcomes import sample_state
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.computer.worth import ending
from pressbox_rules.games.baseball_strategy.computer.boards import board_of, result_plays
from pressbox_rules.games.baseball_strategy.rules import cards
from pressbox_rules.games.baseball_strategy.rules.chart_forms import GRADES, PITCHOUT, SWING_ROWS
from pressbox_rules.games.baseball_strategy.rules.duel import DECKS
from pressbox_rules.games.baseball_strategy.rules.fatigue import BY_GRADE
from pressbox_rules.table.cards import Origin
from tests.rules.baseball_strategy.board import RULESET, SAMPLES
from tests.rules.harness import BASE_OUT_STATES

STATES = [(bases, outs, two_balls) for bases, outs in BASE_OUT_STATES for two_balls in (False, True)]
MOST_RUNS = 6.5


@cache
def pitch_in_solitaire(deck, power):
    """By swing and state: the runs, and the chance of each next state with him still up or the next man."""
    runs, (same, following) = np.zeros((12, len(STATES))), np.zeros((2, 12, len(STATES), len(STATES)))
    for at, (bases, outs, two_balls) in enumerate(STATES):
        plays = result_plays(board_of(RULESET.charts), "average", power, bases, outs)
        held = deck.replace(PITCHOUT, "") if bases == "---" else deck
        for swing, row in enumerate(SWING_ROWS):
            for pitch in held:
                for play, chance in plays[RULESET.charts["offense"].cell(pitch, row).text].items():
                    done = bool(play) and play.event in PLATE_APPEARANCES
                    left, out, scored = ending(play, bases, outs) if play else (bases, outs, 0)
                    if two_balls and not done:
                        left, out, forced_in = ending(free_pass(sample_state(left, out)), left, out)
                        done, scored = True, scored + forced_in
                    runs[swing, at] += scored * chance / len(held)
                    if out < 3:
                        after = STATES.index((left, out, not done))
                        (following if done else same)[swing, at, after] += chance / len(held)
    return runs, same, following


def best_in_solitaire(batters, deck):
    """The runs in nine innings when each batter calls the best swing for the bases, outs and count.

    No single swing can do better. Any of the nine leads off an inning as often, and the defense is average.
    """
    to_come = np.zeros((len(batters), len(STATES)))
    for _ in range(8):
        for slot, cells in reversed(list(enumerate(batters))):
            runs, same, following = pitch_in_solitaire(deck, int(cells["power"]))
            by_swing = runs + same @ to_come[slot] + following @ to_come[(slot + 1) % len(batters)]
            to_come[slot] = by_swing[: cards.most_swings(cells["average"])].max(axis=0)
    return 9 * to_come[:, STATES.index(("---", 0, False))].mean()


def lineup(club):
    return [club.cards[spot.player].cells for spot in club.team.lineup.order]


@pytest.mark.parametrize("deck", DECKS.values())
@pytest.mark.parametrize("club", SAMPLES, ids=lambda club: club.team.id)
def test_no_way_of_swinging_beats_a_solitaire_deck(club, deck):
    assert best_in_solitaire(lineup(club), deck) <= MOST_RUNS


@pytest.mark.parametrize("team", ["1927-PIT", "1968-DET", "1983-BAL", "2017-CHN"])
def test_nor_does_a_real_team_beat_its_own_staff_in_solitaire(team):
    club, outs = find.real_club(RULESET, team), Counter()
    for record in find.season_of(team).records:
        if record.pitching and record.player.is_pitcher:
            outs[BY_GRADE[club.cards[record.player.id].cells["grade"]][0]] += record.pitching.outs
    runs = sum(count * best_in_solitaire(lineup(club), DECKS[best]) for best, count in outs.items())
    assert 3 < runs / outs.total() <= MOST_RUNS


def test_the_cells_that_the_book_reveals_and_no_others_are_its_own():
    revealed = {
        ("offense", "B", "swing 4"): "6",
        ("offense", "E", "swing 4"): "7",
        **{("offense", "G", f"swing {swing}"): "No result" for swing in (3, 4, 5, 7, 11, 12)},
        **{("defense", "section", row): "infield" for row in ("1", "6")},
        **{("defense", "section", row): "catcher" for row in ("2", "9")},
        ("defense", "section", "1 to the outfield"): "outfield",
        ("defense", "average", "6"): "Force at any base",
        ("defense", "excellent", "6"): "Fielder's choice",
        ("defense-values", "lowest average", "infield"): "10",
        ("defense-values", "lowest excellent", "infield"): "12",
        ("defense-values", "lowest excellent", "outfield"): "9",
        **{("long-belt", park, "0 or less"): "Home run" for park in RULESET.parks},
        **{("long-belt", park, "7 or more"): "Single" for park in RULESET.parks},
        ("long-belt", "small", "4"): "Home run",
        ("long-belt", "small", "6"): "Double",
    }
    labelled = {
        (name, *place): cell.text
        for name, chart in RULESET.charts.items()
        for place, cell in chart.cells.items()
        if cell.origin is Origin.RULEBOOK and name != "gains"  # which the book prints whole
    }
    assert labelled == revealed


def test_a_replay_has_about_the_real_passed_balls_double_plays_steals_strikeouts_and_gap_between_grades():
    replay, counts = Replay.of_season(RULESET, 1975, share=0.2), Counter()
    for game in replay.play(Simulator(RULESET, RULESET.level("advanced"), seed=1)):
        for name, team in zip(game.names, game.box.teams, strict=True):
            counts.update(games=1, double_plays=team.double_plays)
            counts.update(passed_balls=sum(line.passed_balls for line in team.fielding))
            counts.update(steals=sum(line.stolen_bases for line in team.batting))
            counts.update(strikeouts=sum(line.strikeouts for line in team.batting))
            for line in team.pitching:
                grade = replay.entrants[name].club.cards[line.player.id].cells.get("grade")
                counts.update({(grade, "runs"): line.runs, (grade, "outs"): line.outs})
    for name, real, within in (
        ("passed_balls", 0.088, 0.5),
        ("double_plays", 0.93, 0.2),
        ("steals", 0.54, 0.2),  # by the men whom the book rates fast; the slow stole 0.11 more
        ("strikeouts", 4.98, 0.25),
    ):
        assert counts[name] / counts["games"] == pytest.approx(real, rel=within), name
    ace, first_line, second_line = (27 * counts[grade, "runs"] / counts[grade, "outs"] for grade in GRADES)
    assert (ace, first_line, second_line) == pytest.approx((2.56, 3.34, 4.78), abs=0.7)
