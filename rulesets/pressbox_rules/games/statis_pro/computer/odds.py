"""The exact odds of a plate appearance between two whole cards, with average fielders in the neutral park."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from itertools import product

from pressbox_rules.baseball.facts import Event, Fact, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.computer.outcomes import outcomes, sample_state
from pressbox_rules.games.statis_pro.rules import at_bat, cards, clutch, z_chart
from pressbox_rules.games.statis_pro.rules.built_in import AVERAGE_RATINGS
from pressbox_rules.games.statis_pro.rules.card_lookup import bats_as_pitcher, listed_results, skips_pb
from pressbox_rules.games.statis_pro.rules.cards import BATTING, CLUTCH_BATTING, NO_SPLIT, PITCHING, Face
from pressbox_rules.games.statis_pro.rules.dice import D6, D20, NUMBERS, chance_of_total, roll_number
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.table import Table

Odds = Mapping[str, float]  # by the first two letters of a result
OUT, AGAIN = "Ou", "again"  # the second leaves the batter at the plate
REACHES = ("1B", "2B", "3B", "HR", "W", "HB")
RESULTS = {
    **{Event.SINGLE: "1B", Event.DOUBLE: "2B", Event.TRIPLE: "3B", Event.HOME_RUN: "HR"},
    **{Event.WALK: "W", Event.STRIKEOUT: "K", Event.OUT: OUT, Event.FIELDERS_CHOICE: OUT},
}

RUNNERS_ON = 0.44  # the share of batters who come up with anyone on; a man on first stands for them all
TWENTY = 1 / len(D20.faces)
CLUTCH_BATTING_SHARE = chance_of_total(at_bat.CLUTCH_BATTING_TOTALS)  # of the 20s
BALK_SHARE = len(at_bat.BALKS_ON) / len(D6.faces)  # of the BK results


def mixed(*parts: tuple[float, Odds]) -> defaultdict[str, float]:
    total: defaultdict[str, float] = defaultdict(float)
    for share, odds in parts:
        for result, chance in odds.items():
            total[result] += share * chance
    return total


class Park:
    """What the charts add to any two cards, found by running the rules."""

    def __init__(self, charts: Mapping[str, Chart]) -> None:
        def odds_of(rule: Callable[[State, Table], Fact]) -> Odds:
            state = sample_state("1--", 0)
            return outcomes(lambda table: _result(rule(state, table)), charts, Card(AVERAGE_RATINGS))

        def defence(by: Position) -> Odds:
            return odds_of(lambda state, table: clutch.defence(state, table, by, roll_number(table, "")))

        throws = list(product(D6.faces, D6.faces))
        tested = Counter(clutch.tested(d6s) for d6s in throws if sum(d6s) in at_bat.CLUTCH_DEFENCE_TOTALS)
        z_plays = odds_of(lambda state, table: z_chart.unusual_play(state, table, roll_number(table, ""))[-1])
        self.deep = odds_of(at_bat.deep_drive).get("HR", 0.0)
        self.catcher = defence(Position.CATCHER)
        self.twenty = mixed(  # all but clutch batting, which is on the batter's card
            *((count / len(throws), defence(by)) for by, count in tested.items()),
            (chance_of_total(at_bat.Z_PLAY_TOTALS), z_plays),
        )

    def with_a_runner(self, on_cards: Odds, clutch_batting: Odds) -> defaultdict[str, float]:
        """The odds of one throw."""
        rest = 1 - TWENTY
        odds = mixed((rest, on_cards), (TWENTY, self.twenty), (TWENTY * CLUTCH_BATTING_SHARE, clutch_batting))
        balks = odds.pop("BK", 0.0)
        odds[OUT] += balks * (1 - BALK_SHARE)
        odds[AGAIN] += balks * BALK_SHARE + odds.pop("WP", 0.0)
        return mixed((odds.pop("CD", 0.0), self.catcher), (1, odds))

    def appearance(self, on_cards: Odds, clutch_batting: Odds) -> defaultdict[str, float]:
        """The odds of a plate appearance, however many throws it takes."""
        runner = self.with_a_runner(on_cards, clutch_batting)
        ends = 1 - runner.pop(AGAIN)
        return mixed((1 - RUNNERS_ON, on_cards), (RUNNERS_ON / ends, runner))


park = remembered(Park)


def _result(fact: Fact) -> str:
    """Interference counts in no batter's rates, so it is taken as batting again."""
    return RESULTS.get(fact.event, AGAIN) if isinstance(fact, Play) else AGAIN


@remembered
def _on_face(card: Card, face: Face, split: str, deep: float) -> Odds:
    """The odds of a roll on one face, with the batter's Cht number. `deep` of the Deep drives are gone."""
    listed, odds = listed_results(card, face), mixed()
    for number in NUMBERS:
        cell = listed.get(number)
        if cell and at_bat.is_changeable(cell.text, number):
            result = (at_bat.split_result(split, number) or cell.text)[:2]
        else:
            result = cell.text[:2] if cell else AGAIN
        odds[result] += 1 / len(NUMBERS)
    return mixed((odds.pop("De", 0.0), {"HR": deep, OUT: 1 - deep}), (1, odds))


def on_base(batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Mapping[str, Chart]) -> float:
    (hitter, his), (thrower, theirs), here = batter, pitcher, park(charts)
    left_hander = (thrower.throws or theirs.cells.get(cards.THROWS.key, "R")).startswith("L")
    scale = cards.VS_LEFT if left_hander else cards.VS_RIGHT
    split = NO_SPLIT if bats_as_pitcher(his, hitter) else his.cells[scale.key]
    kept = 0.0 if skips_pb(his, hitter) else cards.ON_HIS_CARD[theirs.cells.get(cards.PB.key)]
    on_cards = mixed(
        (kept, _on_face(theirs, PITCHING, split, here.deep)),
        (1 - kept, _on_face(his, BATTING, split, here.deep)),
    )
    odds = here.appearance(on_cards, _on_face(his, CLUTCH_BATTING, NO_SPLIT, here.deep))
    return sum(odds[result] for result in REACHES)
