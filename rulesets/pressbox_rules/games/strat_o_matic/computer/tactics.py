"""The computer's calls before the pitch that turn on the two cards: the bunt, and the infield in."""

from functools import lru_cache, partial
from operator import add, mul

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.computer.worth import ROUT, Stakes, wins_a_run, worth
from pressbox_rules.games import strat_o_matic
from pressbox_rules.games.strat_o_matic.computer.outlook import endings
from pressbox_rules.games.strat_o_matic.rules import card_odds, cards
from pressbox_rules.games.strat_o_matic.rules.card_odds import KINDS, Columns
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.table import Table

INFIELD_IN_MARGIN = 0.006  # in wins, so that the infield stays back until the run matters
# How often he bunts when it gains runs, and when it costs no more than NEAR_ENOUGH of one.
EAGERNESS = {"sacrifice": (0.85, 0.2), "squeeze": (0.25, 0.0)}
NEAR_ENOUGH = 0.05
ANYONE = (Player("", ""), Player("", "", positions=(Position.PITCHER,)))


class Matchup:
    """The batter against the pitcher, as things stand."""

    def __init__(self, state: State, table: Table, at: Stakes) -> None:
        self.situation = at, state.bases, state.outs
        batter, pitcher = state.batter, state.pitcher
        self.batter = _batting(table.card(state.batting, batter), batter.is_pitcher)
        self.pitcher = _pitching(table.card(state.fielding, pitcher), pitcher.is_pitcher)

    def swing(self, infield_in: bool) -> float:
        """The batting team's chance of winning if he swings away."""
        both: float = sum(map(mul, _worths(*self.situation, infield_in), map(add, self.batter, self.pitcher)))
        return both / 2

    def infield_in(self) -> float:
        return float(self.swing(False) - self.swing(True) > INFIELD_IN_MARGIN)

    def bunt(self, kind: str, bunting: float, infield_in: bool) -> float:
        """How often to lay down a bunt that is worth `bunting`."""
        (_, lead), _, _ = self.situation
        if lead >= ROUT:
            return 0.0
        gain = bunting - self.swing(infield_in)
        return 0.0 if gain < -NEAR_ENOUGH * wins_a_run(*self.situation) else EAGERNESS[kind][gain <= 0]


def _odds(columns: Columns, card: Card, is_pitcher: bool) -> tuple[float, ...]:
    odds = card_odds.of_card(ANYONE[is_pitcher], card, columns, strat_o_matic.RULESET.charts)
    return tuple([odds.get(kind, 0.0) for kind in KINDS])


_batting = remembered(partial(_odds, cards.BATTING))
_pitching = remembered(partial(_odds, cards.PITCHING))


@lru_cache(maxsize=4096)
def _worths(at: Stakes, bases: str, outs: int, infield_in: bool) -> tuple[float, ...]:
    ends = (endings(kind, bases, outs, infield_in) for kind in KINDS)
    return tuple(sum([odds * worth(at, left, out, runs) for odds, left, out, runs in one]) for one in ends)
