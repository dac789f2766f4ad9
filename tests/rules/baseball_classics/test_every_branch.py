"""Every answer from all 24 base-out states: no dead end, and no illegal state."""

import pytest

from pressbox_rules.games.baseball_classics.rules.cards import RESULTS
from pressbox_rules.games.baseball_classics.rules.chart_forms import ACTIONS, UNLESS_GREEN
from pressbox_rules.table.asks import Called, Roll
from tests.rules.baseball_classics.table_for_tests import Classics
from tests.rules.harness import BASE_OUT_STATES

CARD = dict(enumerate([*(word.text for word in RESULTS.common), "[Double]"], 3))
# One roll for each thing that can come of it, with every rating green but a yellow Bunt, as the odd die
# and the pair. The last ones have a pair of 2 or 11, and are kept where the colours are told apart.
ROLLS = {
    "bunts:": ([(2, 5), (3, 5), (4, 8), (5, 5), (5, 6), (6, 7)], [(2, 2), (1, 2), (4, 2)]),
    "steal": ([(3, 6), (6, 7)], [(1, 2), (4, 2), (2, 11)]),
    "tries for": ([(3, 6), (2, 5)], [(1, 2), (5, 2)]),
    "if the throw": ([(3, 6)], [(1, 2)]),
    "check for an error": ([(1, 2), (3, 6)], []),
    "many bases": ([(3, 6), (6, 12)], []),
    "badly": ([(1, 2), (3, 6)], []),
}


def with_every_result(bases, outs, rules):
    game = Classics(bases, outs, rules).fielding_points(9)
    for row, result in CARD.items():
        game.bats(result, row).pitches("[Single]", row)
    for base in (0, *game.state.occupied):
        game.rate(base, bunt="yellow", steal="green", run="green")
    return game


def representatives(rows=tuple(CARD), errors=False):
    def narrow(question, answers, every):
        if not isinstance(question, Roll) or question.kinds == ("binary",):
            return every
        calls = [answer for answer in every if isinstance(answer, Called)]
        apart = question.spans[-1] == range(2, 13)
        if question.text.startswith("Pickoff"):
            totals = [(2, 2, 2), (2, 2, 3)]
        elif question.text.startswith("Play action"):
            totals = [(0, 12)]
        elif question.kinds[0] == "binary":
            totals = [(0, 7), *((1, row) for row in rows)]
            if apart:
                totals = [(card, *split(row, errors)) for card, row in totals]
        else:
            plain, tricky = next(rolls for words, rolls in ROLLS.items() if words in question.text)
            totals = plain + tricky if apart else [(sum(roll),) for roll in plain]
        return [*map(question.by_totals, totals), *calls]

    return narrow


def split(row, tricky):
    pairs = [pair for pair in range(2, 13) if 1 <= row - pair <= 6]
    pair = max(pairs, key=lambda pair: (pair in (2, 3, 11, 12)) == tricky)
    return row - pair, pair


@pytest.mark.parametrize(
    "rules",
    [
        "",
        "bunting stealing overthrows extra-bases first-to-home hit-and-run holding-runners",
        "hit-and-run contact-play infield-in",
        "showdown",
    ],
)
def test_every_call_and_result(rules):
    for bases, outs in BASE_OUT_STATES:
        results = {end.result for _, end in with_every_result(bases, outs, rules).walk((), representatives())}
        assert results >= {"single", "double", "triple", "home_run", "walk", "strikeout", "out"}


def test_every_error():
    """An error is the same on any grounder, and on any catch but a deep fly, so one of each is walked."""
    rules = "team-fielding bunting stealing hit-and-run first-to-home"
    for bases, outs in BASE_OUT_STATES:
        game = (
            with_every_result(bases, outs, rules).bats("Groundout", 6).bats("(Flyout)", 7).pitches("Lineout")
        )
        ends = [end for _, end in game.walk((), representatives((3, 4, 5, 6, 7, 8), errors=True))]
        assert {end.result for end in ends if end.plays[-1].misplays} >= {
            "single",
            "double",
            "triple",
            "error",
        }


def test_every_error_on_an_extra_base():
    for bases, outs in BASE_OUT_STATES:
        game = with_every_result(bases, outs, "team-fielding extra-bases").bats("Single")
        game.pitches("Walk").bats("Double", 8)
        ends = [end for _, end in game.walk((), representatives((7, 8)), deepest=20)]
        assert any(end.plays[-1].misplays for end in ends) is (bases not in ("---", "--3"))


@pytest.mark.parametrize("event", [event for event in ACTIONS if not event.endswith(UNLESS_GREEN)])
def test_every_simulator_event(event):
    """Whatever follows a swing is walked above, so a strikeout and a walk stand for the cards here."""
    calls = "stealing bunting" if event in ("pitchout", "dropped strike") else "holding-runners"
    for bases, outs in BASE_OUT_STATES:
        game = with_every_result(bases, outs, f"play-action injuries {calls}").simulator_says(event)
        assert all(end.plays for _, end in game.walk((), representatives((7, 8))))
