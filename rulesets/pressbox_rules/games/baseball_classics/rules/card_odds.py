"""A card's exact odds, in the 216 ways that three d6 can fall."""

from collections import Counter
from collections.abc import Iterable, Mapping

from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.baseball_classics.rules.cards import PLAIN, ROWS, USUAL_BATTING_CARD, finds_a_hole
from pressbox_rules.games.baseball_classics.rules.chart_forms import FAILURES, UNLESS_GREEN, WORKS_ON
from pressbox_rules.games.baseball_classics.rules.dice import THREE_D6
from pressbox_rules.games.baseball_classics.rules.orders import Plan
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.odds import chances

Charts = Mapping[str, Chart]
Odds = dict[str, float]  # of each plain result

THROWS = 216
WAYS = {str(row): int(share * THROWS) for row, share in chances(*THREE_D6).items()}
NAMES = tuple(word.text for word in PLAIN)
ON_BASE = ("Single", "Double", "Triple", "Home Run", "Walk")  # the first of NAMES
LEFT_HANDERS = 0.28  # their usual share of the pitching


@remembered
def column(charts: Charts, chart: str, name: str) -> tuple[str, ...]:
    return tuple(charts[chart].cell(name, row).text for row in ROWS)


def _odds(results: Iterable[str], brackets: Chart | None) -> Odds:
    """A bracket stands half the time. Otherwise it goes by the chart, or on a pitcher's card is a liner."""
    odds = dict.fromkeys(NAMES, 0.0)
    for ways, result in zip(WAYS.values(), results, strict=True):
        if result in odds:
            odds[result] += ways / THROWS
        else:
            odds[result.strip("[]")] += ways / THROWS / 2
            odds[brackets.cell("result", result).text if brackets else "Triple Play"] += ways / THROWS / 2
    return odds


def _filled(card: Card, face: str, usual: Iterable[str]) -> list[str]:
    return [card.cells.get(f"{face} {row}", other) for row, other in zip(ROWS, usual, strict=True)]


def batting(player: Player, card: Card, charts: Charts, throws: str = "") -> Odds:
    """An unknown row is a stand-in's. `throws` is the hand that he faces, where it is known."""
    if not player.is_pitcher and "batting card" not in card.cells:
        return _odds(_filled(card, "bat", column(charts, "stand-ins", "batter")), charts["brackets"])
    name = card.cells.get("batting card", USUAL_BATTING_CARD)
    left, right = (
        _odds(_filled(card, "bat", column(charts, f"pitchers-vs-{hand}", name)), charts["brackets"])
        for hand in ("left", "right")
    )
    lefty = {"L": 1, "": LEFT_HANDERS}.get(throws, 0)
    return {result: lefty * left[result] + (1 - lefty) * right[result] for result in NAMES}


def pitches(player: Player, card: Card) -> bool:
    return player.is_pitcher or any(key.startswith("pitch ") for key in card.cells)


def pitching(player: Player, card: Card, charts: Charts, hole: bool = False) -> Odds:
    """With `hole`, the infield is out of place."""
    usual = column(charts, "stand-ins", "pitcher" if pitches(player, card) else "fielder pitching")
    results = _filled(card, "pitch", usual)
    return _odds(("Single" if hole and finds_a_hole(result) else result for result in results), None)


@remembered
def sacrifice(charts: Charts, bunter: str) -> tuple[float, float]:
    """The chances that it works and that it fails, for a batter of that Bunt rating. The rest is fouls."""
    ways: Counter[str] = Counter()
    for row, cell in zip(ROWS, column(charts, "bunting", bunter), strict=True):
        ways[cell] += WAYS[row]
    works = sum(ways[cell] for cell in WORKS_ON[Plan.SACRIFICE])
    return works / THROWS, sum(ways[cell] for cell in FAILURES) / THROWS


def actions(charts: Charts, runner: str) -> Counter[str]:
    """The ways in 432 of each event of the simulator, with a catcher who is not green."""
    ways: Counter[str] = Counter()
    for binary in "01":
        for row, cell in zip(ROWS, column(charts, "play-action", f"{binary} {runner}"), strict=True):
            ways[cell.removesuffix(UNLESS_GREEN)] += WAYS[row]
    return ways


def hit_by_pitch(charts: Charts) -> float:
    """With the bases empty. An argument or an injury is rolled again, and interference is no at-bat."""
    ways = actions(charts, "empty")
    at_bats = ways.total() - ways["argument"] - ways["injury"] - ways["interference"]
    return ways["hit batter"] / max(at_bats, 1)
