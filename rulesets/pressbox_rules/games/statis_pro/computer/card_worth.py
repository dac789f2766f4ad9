"""What a roll on a batter's or a pitcher's card is worth, in runs above an out."""

from collections import Counter
from functools import cache

from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.statis_pro.rules.at_bat import split_result
from pressbox_rules.games.statis_pro.rules.card_lookup import has_ranges, listed_results, skips_pb
from pressbox_rules.games.statis_pro.rules.cards import BATTING, ON_HIS_CARD, PITCHING, Face
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.scout import AVERAGE_RUNS, RUNS

# By a result's first two letters. A Deep drive is gone half the time in the neutral park.
RESULTS = {
    **{"1B": RUNS["single"], "2B": RUNS["double"], "3B": RUNS["triple"], "HR": RUNS["home_run"]},
    **{"De": RUNS["home_run"] / 2, "W": RUNS["walk"], "HB": RUNS["walk"]},
}
# An average card of each kind. Only the batter's has extra-base hits.
PITCHERS_CARD, PITCHERS_BATTING_LINE = 0.17, 0.11
BATTERS_CARD = 2 * AVERAGE_RUNS - PITCHERS_CARD


@remembered
def _runs_a_roll(card: Card, face: Face, average: float) -> float:
    """A face counts as `average` until it has ranges and most of its numbers are known."""
    listed = listed_results(card, face)
    known = Counter(cell.text for cell in map(listed.get, NUMBERS) if cell)
    if not has_ranges(card, face) or known.total() <= len(NUMBERS) / 2:
        return average
    return sum(RESULTS.get(result[:2], 0.0) * count for result, count in known.items()) / len(NUMBERS)


def pitchers_runs(card: Card) -> float:
    return _runs_a_roll(card, PITCHING, PITCHERS_CARD)


def runs_at_bat(batter: Player, card: Card, pb: str | None, on_pitchers_card: float) -> float:
    """Runs above average for a plate appearance. `on_pitchers_card` is what a roll is worth there."""
    if skips_pb(card, batter):
        return _runs_a_roll(card, BATTING, PITCHERS_BATTING_LINE) - AVERAGE_RUNS
    kept = ON_HIS_CARD[pb]
    return kept * on_pitchers_card + (1 - kept) * _runs_a_roll(card, BATTING, BATTERS_CARD) - AVERAGE_RUNS


@cache
def split_runs(split: str) -> float:
    """What a Cht number is worth: singles for the last outs, or strikeouts for the first hits."""
    changed = [result for number in NUMBERS if (result := split_result(split, number))]
    return RUNS["single"] * (len(changed) - 2 * changed.count("K")) / len(NUMBERS)
