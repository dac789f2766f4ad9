"""The odds wanted of a card, in ways out of 216 and in the order of `rows.ORDER`.

Each of two cards is read half the time, so a man's card is twice his rate less the card he usually meets.
"""

from collections.abc import Sequence

from pressbox_rules.baseball.stats import League, Record
from pressbox_rules.baseball.teams import Player
from pressbox_rules.cardmaker import talent
from pressbox_rules.games.baseball_classics.rules import card_odds
from pressbox_rules.games.baseball_classics.rules.card_odds import THROWS, Charts

Ways = list[float]
TRIPLE, HOME_RUN, DOUBLE, WALK, SINGLE, STRIKEOUT = range(6)
# An average pitcher's card, as a multiple of the league's rates. No batter can do less than half of it, and
# batters differ most in power, so theirs carry more. That is also what makes tiring cost a pitcher runs.
PITCHERS_PART = (0.5, 0.7, 0.8, 1.0, 0.9, 0.9)
MOST_ON_BASE, MOST_NOT_IN_PLAY = 200, 210  # every card keeps some outs
MOST_BALANCING = 0.4
LUCKY_HOME_RUNS = 0.002  # in a league with this rate, half of how pitchers differed in allowing them is luck
# For each plate appearance in games that the computer manages. None of these is read from a card.
INTENTIONAL_WALKS, SACRIFICE_FLIES = 0.0018, 0.007
# Where every start was a complete game, the computer would pinch-hit for this much of the pitchers' batting.
LIFTED = 0.19


class Fitting:
    """One league's rates, as a swing must give them once the advanced rules have had their share."""

    def __init__(self, league: League, charts: Charts) -> None:
        self.everyone = everyone = talent.league_rates(league)
        line, self.plunked = league.batting, card_odds.hit_by_pitch(charts)
        turns = max(line.plate_appearances, 1)
        sacrifices = min(line.sacrifices / turns, 0.05)
        bunts = min(sacrifices / 2, 0.018)
        aside = self.plunked + card_odds.actions(charts, "empty")["interference"] / 432 / 2 + bunts
        self._swings = 1 - aside - INTENTIONAL_WALKS
        self._turns = 1 - sacrifices
        at_bats = 1 - aside - SACRIFICE_FLIES - everyone.walk * self._turns
        self._hits = (
            at_bats / max(line.at_bats / turns, 0.1) * self._turns / self._swings if line.at_bats else 1
        )
        # A league's pitching totals differ a little from its batting: old records, or games with the other.
        allowed = talent.pitching_rates(Record(Player("", ""), pitching=league.pitching), league)
        self._agreeing = [
            max(0.92, min(one / other, 1.08)) if other and league.pitching.batters else 1
            for one, other in zip(everyone, allowed, strict=True)
        ]
        usual = self.ways(everyone)
        self._skill = everyone.home_run / (everyone.home_run + LUCKY_HOME_RUNS)
        self.pitchers_card = [ways * part for ways, part in zip(usual, PITCHERS_PART, strict=True)]
        self.pitchers_card[HOME_RUN] *= self._skill
        self.batters_card = self.card(everyone, self.pitchers_card)
        finished = league.pitching.complete_games / max(league.pitching.starts, 1)
        self._lifted = LIFTED * min(finished, 1) ** 0.5

    def ways(self, rates: talent.Rates) -> Ways:
        """The simulator hits every batter alike, so being hit more often than most is made up in walks."""
        plunked = rates.hit_by_pitch - min(self.everyone.hit_by_pitch, 1.25 * self.plunked)
        walks = ((rates.walk + plunked) * self._turns - INTENTIONAL_WALKS) / self._swings
        hits = [rate * self._hits for rate in (rates.triple, rates.home_run, rates.double, rates.single)]
        shares = (*hits[:3], walks, hits[3], rates.strikeout * self._turns / self._swings)
        return [THROWS * share for share in shares]

    def card(self, rates: talent.Rates, met: Ways) -> Ways:
        """It may want less than none of something."""
        return [2 * own - other for own, other in zip(self.ways(rates), met, strict=True)]

    def pitchers(self, rates: talent.Rates) -> Ways:
        rates = talent.Rates(*(rate * fix for rate, fix in zip(rates, self._agreeing, strict=True)))
        usual = self.everyone.home_run
        home_run = usual + (rates.home_run - usual) * self._skill
        return self.card(rates._replace(home_run=home_run), self.batters_card)

    def surplus(self, books: Ways, wanted: Ways) -> Ways:
        """What a pitcher's turn at bat gives beyond what it should, on the book's card or pinch-hit for."""
        return [
            own + self._lifted * (other - own) - due
            for own, other, due in zip(books, self.batters_card, wanted, strict=True)
        ]


def balance(cards: Sequence[Ways], weights: Sequence[float], surplus: Ways) -> list[Ways]:
    """Cards that can be printed, each with its on-base total and together with the team's totals.

    What one man cannot shed, and the `surplus` (in ways times weight) of those who bat on the book's cards,
    is taken from his team-mates in proportion.
    """
    fair = [[max(ways, 0.0) for ways in card] for card in cards]
    for result in (TRIPLE, HOME_RUN, DOUBLE, WALK, STRIKEOUT):
        held = sum(weight * card[result] for weight, card in zip(weights, fair, strict=True))
        due = (
            sum(weight * card[result] for weight, card in zip(weights, cards, strict=True)) - surplus[result]
        )
        scale = max(1 - MOST_BALANCING, min(due / held, 1 + MOST_BALANCING)) if held else 1
        for card in fair:
            card[result] *= scale
    spread = max(-1.5, min(sum(surplus[:STRIKEOUT]) / max(sum(weights), 1), 1.5))
    for card, wanted in zip(fair, cards, strict=True):
        card[SINGLE] = max(sum(wanted[:STRIKEOUT]) - spread - sum(card[:SINGLE]), 0)
        if (on_base := sum(card[:STRIKEOUT])) > MOST_ON_BASE:
            card[:STRIKEOUT] = [ways * MOST_ON_BASE / on_base for ways in card[:STRIKEOUT]]
        card[STRIKEOUT] = min(card[STRIKEOUT], MOST_NOT_IN_PLAY - sum(card[:STRIKEOUT]))
    return fair
