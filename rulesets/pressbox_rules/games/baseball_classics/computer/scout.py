"""What the computer manager makes of a card."""

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.baseball_classics.computer import prospects
from pressbox_rules.games.baseball_classics.rules import card_odds, fatigue, ledger
from pressbox_rules.games.baseball_classics.rules.card_odds import ON_BASE, Charts, Odds
from pressbox_rules.games.baseball_classics.rules.cards import (
    COLOURS,
    GLOVES,
    MOSTLY_RELIEVER,
    MOSTLY_STARTER,
    RELIEVER,
    YELLOW,
)
from pressbox_rules.games.baseball_classics.rules.options import FATIGUE
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.scout import AVERAGE_RUNS, RUNS, Report, Scout
from pressbox_rules.table.table import Table

WEIGHTS = dict(
    zip(ON_BASE, (RUNS[key] for key in ("single", "double", "triple", "home_run", "walk")), strict=True)
)
SPEEDS = dict(zip(COLOURS, (0.8, 0.2, -0.3, -0.8), strict=True))
RUNS_A_POINT = 0.04  # a game, for each fielding point: five or so move a team down a colour
USUAL_BATTERS_CARD = AVERAGE_RUNS * 1.13  # batters' cards carry more of the hits than pitchers' do


def _runs(odds: Odds) -> float:
    return sum(odds[result] * weight for result, weight in WEIGHTS.items())


def _lengths(card: Card, walks: float) -> tuple[int, int]:
    """His usual start and relief outing. The IPG counts each walk as an inning, so he lasts less."""
    ipg, role = fatigue.printed_ipg(card.cells), card.cells.get("role")
    if ipg is None:
        return Report().starting_outs, Report().relief_outs
    outs = round(ipg / (1 + 4.3 * walks))
    if role in (MOSTLY_STARTER, MOSTLY_RELIEVER, RELIEVER) or outs < 12:
        return min(max(outs + 3, min(ipg + 6, 15)), 27), max(min(outs, 7), 3)
    return min(outs, 27), 7


class ClassicsScout(Scout):
    def report(self, player: Player, card: Card, charts: Charts) -> Report:
        """A card is read half the time, so it makes half of the difference."""
        cells = card.cells
        saved, walks = None, 0.08
        if card_odds.pitches(player, card):
            odds = card_odds.pitching(player, card, charts)
            saved, walks = (
                (2 * AVERAGE_RUNS - USUAL_BATTERS_CARD - _runs(odds)) / 2,
                (odds["Walk"] + walks) / 2,
            )
        return Report(
            (_runs(card_odds.batting(player, card, charts)) - USUAL_BATTERS_CARD) / 2,
            saved,
            *_lengths(card, walks),
            speed=(SPEEDS[cells.get("run", YELLOW)] + SPEEDS[cells.get("steal", YELLOW)]) / 2,
            fielding={
                position: RUNS_A_POINT * (1 - COLOURS.index(cells[key]))
                for position, key in GLOVES.items()
                if key in cells
            },
        )

    def weariness(self, state: State, table: Table) -> float:
        """Tiring only sends more rolls to the batter's card, which costs a poor pitcher nothing."""
        if FATIGUE not in table.rules:
            return 0.0
        stint = ledger.stint(state, table)
        ipg = stint.ipg or fatigue.known_ipg(state, table)
        if ipg is None or (stage := fatigue.stage(stint, ipg)) == fatigue.FRESH:
            return 0.0
        own = _runs(dict(zip(card_odds.NAMES, prospects.matchup(state, table)[1], strict=True)))
        return (fatigue.BATTERS_FACES[stage] / 6 - 0.5) * max(USUAL_BATTERS_CARD - own, 0.0)


SCOUT = ClassicsScout()
