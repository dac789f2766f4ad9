"""The exact odds of a plate appearance between two whole cards, with average fielders in the neutral park."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.statis_pro.rules import cards, clutch
from pressbox_rules.games.statis_pro.rules.card_lookup import bats_as_pitcher, skips_pb
from pressbox_rules.games.statis_pro.rules.cards import CLUTCH_BATTING, ON_HIS_CARD
from pressbox_rules.games.statis_pro.rules.chart_forms import NEUTRAL
from pressbox_rules.games.statis_pro.rules.dice import D6, NO_RANGE, NUMBERS, span
from pressbox_rules.games.statis_pro.rules.digest import Results, digest, laid_out
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart

Odds = Mapping[str, float]  # by the first two letters of a result
OUT, AGAIN = "Ou", "again"  # the second leaves the batter at the plate
REACHES = ("1B", "2B", "3B", "HR", "W", "HB")

# The share of batters who come up with anyone on. A man on first stands for them all.
RUNNERS_ON = 0.44
TWENTY, CLUTCH_BATTING_SHARE = 1 / 20, 1 / 6
# The Z chart's numbers with a man on first and E3 fielders.
Z_CHART = {"1B": 7, "2B": 15, "W": 1, "K": 2, OUT: 17, AGAIN: 22}
CLUTCH_DEFENCE, CATCHERS_TABLE = (OUT, OUT, "1B", "2B"), (OUT, AGAIN, "1B", OUT)


def mixed(*parts: tuple[float, Odds]) -> defaultdict[str, float]:
    total: defaultdict[str, float] = defaultdict(float)
    for share, odds in parts:
        for result, chance in odds.items():
            total[result] += share * chance
    return total


class Park:
    """What the charts add to any two cards."""

    def __init__(self, charts: Mapping[str, Chart]) -> None:
        gone = span(charts["deep"].cell("home run", NEUTRAL).text)
        self.deep = sum(number in gone for number in NUMBERS) / len(NUMBERS)
        self.catcher = _bands(charts["catcher"], "CD3", CATCHERS_TABLE)
        tested = [
            clutch.TESTED.get((min(d6s), max(d6s)), Position.CENTRE_FIELD)
            for d6s in product(D6.faces, repeat=2)
            if 5 <= sum(d6s) <= 9
        ]
        fielders = {
            by: self.catcher
            if by is Position.CATCHER
            else _bands(charts["clutch-defence"], f"{by.short} CD3", CLUTCH_DEFENCE)
            for by in set(tested)
        }
        # After a 20, all but clutch batting.
        self.twenty = mixed(*((1 / 36, fielders[by]) for by in tested), (1 / 6 / len(NUMBERS), Z_CHART))

    def with_a_runner(self, on_cards: Odds, clutch_batting: Odds) -> defaultdict[str, float]:
        """One throw."""
        rest = 1 - TWENTY
        odds = mixed((rest, on_cards), (TWENTY, self.twenty), (TWENTY * CLUTCH_BATTING_SHARE, clutch_batting))
        balks = odds.pop("BK", 0.0)
        odds[OUT] += balks * 2 / 3
        odds[AGAIN] += balks / 3 + odds.pop("WP", 0.0)
        return mixed((odds.pop("CD", 0.0), self.catcher), (1, odds))

    def appearance(self, on_cards: Odds, clutch_batting: Odds) -> defaultdict[str, float]:
        """However many throws it takes."""
        runner = self.with_a_runner(on_cards, clutch_batting)
        ends = 1 - runner.pop(AGAIN)
        return mixed((1 - RUNNERS_ON, on_cards), (RUNNERS_ON / ends, runner))


def _bands(chart: Chart, row: str, results: tuple[str, ...]) -> Odds:
    odds, left = dict.fromkeys(results, 0.0), NUMBERS
    for column, result in zip(chart.form.columns, results, strict=False):
        text = chart.cell(column, row).text
        beyond = left if text == NO_RANGE else tuple(one for one in left if one > int(text[-2:]))
        odds[result] += (len(left) - len(beyond)) / len(NUMBERS)
        left = beyond
    odds[results[-1]] += len(left) / len(NUMBERS)
    return odds


_parks: list[tuple[Mapping[str, Chart], Park]] = []


def park(charts: Mapping[str, Chart]) -> Park:
    """The last one is kept, as charts cannot be a cache's key."""
    for its, found in _parks:
        if its is charts:
            return found
    _parks[:] = [(charts, found := Park(charts))]
    return found


@lru_cache(1024)
def _with_split(results: Results, split: str, deep: float) -> Odds:
    edge, odds = int(split) if split.isdigit() else 50, mixed()
    for number in NUMBERS:
        result = results[number][:2] or AGAIN
        if number <= edge <= 14 and result in REACHES[:4]:
            result = "K"
        elif number >= edge >= 85 and result == OUT:
            result = "1B"
        odds[result] += 1 / len(NUMBERS)
    return mixed((odds.pop("De", 0.0), {"HR": deep, OUT: 1 - deep}), (1, odds))


def on_base(batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Mapping[str, Chart]) -> float:
    (hitter, his), (thrower, theirs), here = batter, pitcher, park(charts)
    left = (thrower.throws or theirs.cells.get(cards.THROWS.key, "R")).startswith("L")
    split = "" if bats_as_pitcher(his, hitter) else his.cells[(cards.VS_LEFT if left else cards.VS_RIGHT).key]
    kept = 0.0 if skips_pb(his, hitter) else ON_HIS_CARD[theirs.cells.get(cards.PB.key)]

    faces = ((kept, digest(theirs).pitch), (1 - kept, digest(his).bat))
    on_cards = mixed(*((share, _with_split(results, split, here.deep)) for share, results in faces))
    odds = here.appearance(on_cards, _with_split(laid_out(his, CLUTCH_BATTING)[0], "", here.deep))
    return sum(odds[result] for result in REACHES)
