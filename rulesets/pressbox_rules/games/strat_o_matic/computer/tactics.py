"""The odds of a steal and a bunt, and whether they or bringing the infield in would pay."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from operator import attrgetter, itemgetter, mul

from msgspec import Struct

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BATTER, THIRD
from pressbox_rules.baseball.state import State, occupied_bases
from pressbox_rules.baseball.teams import Player
from pressbox_rules.computer.outcomes import sample_state
from pressbox_rules.computer.worth import ROUT, Stakes, ending, mean_worth, wins_a_run, worth
from pressbox_rules.games.strat_o_matic.computer import outlook
from pressbox_rules.games.strat_o_matic.rules import bunts, card_odds, cards, grids, steals
from pressbox_rules.games.strat_o_matic.rules.card_odds import KINDS, Columns
from pressbox_rules.games.strat_o_matic.rules.dice import D6
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.odds import chances
from pressbox_rules.table.parts.scout import Try
from pressbox_rules.table.table import Table

WORTH_A_CALL = 0.005  # in runs
INFIELD_IN_MARGIN = 0.006  # in wins, so that the infield stays back until the run matters
REMEMBERED_STEALS = 8192

Chances = tuple[float, ...]  # the runners' chances of being safe, lead runner first


class Steal(Struct, frozen=True):
    going: steals.Group
    thrown_for: int
    gain: float  # in wins
    pays: bool

    @property
    def rank(self) -> tuple[bool, float]:
        """No one steals home at a loss while another could go."""
        return self.pays or THIRD not in self.going, self.gain


class Tactics:
    """The advice that follows from one set of charts. It is asked for at most pitches, so it is cached."""

    def __init__(self, charts: Mapping[str, Chart]) -> None:
        self.charts = charts
        self.best_steal = lru_cache(REMEMBERED_STEALS)(self._best_steal)
        self.steal = cache(self._steal)
        self.best_bunt = cache(self._best_bunt)
        self.bunt_odds = cache(self._bunt_odds)
        self.odds = remembered(self._odds)

    def _best_steal(self, at: Stakes, bases: str, outs: int, safes: Chances) -> Steal:
        """The defence is expected to make its best throw."""
        groups = steals.groups(sample_state(bases, outs))
        options = [self.best_throw(at, bases, outs, safes, going) for going in groups]
        return max(options, key=attrgetter("rank"))

    def best_throw(self, at: Stakes, bases: str, outs: int, safes: Chances, going: steals.Group) -> Steal:
        safe_on = dict(zip(occupied_bases(bases), safes, strict=True))
        options = [self.steal(at, bases, outs, going, base, safe_on[base]) for base in going]
        return min(options, key=attrgetter("gain"))

    def _steal(self, at: Stakes, bases: str, outs: int, going: steals.Group, base: int, safe: float) -> Steal:
        """The throw is for the man on `base`, and `safe` is his chance."""
        plays = {running.steal(going): safe, running.steal(going, caught=base): 1 - safe}
        worths = [worth(at, *ending(play, bases, outs)) for play in plays]
        gain = sum(map(mul, plays.values(), worths)) - worth(at, bases, outs)
        pays = abs(at.lead) < ROUT and gain > WORTH_A_CALL * wins_a_run(at, bases, outs)
        return Steal(going, base, gain, pays)

    def _bunt_odds(self, chart: str, kind: str) -> Try:
        """A bunt that he beats out is neither a sacrifice nor a failure."""
        odds: defaultdict[str, float] = defaultdict(float)
        for row, chance in chances(D6, D6).items():
            odds[self.charts[chart].cell(kind, str(row)).text] += float(chance)
        return Try(BATTER, odds["batter out"], 1 - odds["batter out"] - odds["single"])

    def _best_bunt(self, at: Stakes, bases: str, outs: int, name: str) -> tuple[str, float]:
        """Its kind and its worth, on the chart of that name."""
        chart, kinds = self.charts[name], bunts.kinds(sample_state(bases, outs))
        worths = [(kind, mean_worth(at, outlook.of_bunt(chart, bases, outs, kind))) for kind in kinds]
        return max(worths, key=itemgetter(1))

    def bunt_share(self, state: State, table: Table, at: Stakes, infield_in: bool) -> float:
        _, bunting = self.best_bunt(at, state.bases, state.outs, bunts.chart_name(state, table))
        gain = bunting - self._swing(state, table, at, infield_in)
        return float(at.lead < ROUT and gain > WORTH_A_CALL * wins_a_run(at, state.bases, state.outs))

    def infield_in_share(self, state: State, table: Table, at: Stakes) -> float:
        back = self._swing(state, table, at, infield_in=False)
        return 1.0 if back - self._swing(state, table, at, infield_in=True) > INFIELD_IN_MARGIN else 0.0

    def _swing(self, state: State, table: Table, at: Stakes, infield_in: bool) -> float:
        """The batting team's chance of winning if the batter swings away. Each card settles half of it."""
        throws, bats = (grids.hand_in_play(state, table, one) for one in (cards.BATTING, cards.PITCHING))
        batting = self.odds(table.card(state.batting, state.batter), state.batter, cards.BATTING, throws)
        pitching = self.odds(table.card(state.fielding, state.pitcher), state.pitcher, cards.PITCHING, bats)
        worths = _result_worths(at, state.bases, state.outs, infield_in)
        return (sum(map(mul, batting, worths)) + sum(map(mul, pitching, worths))) / 2

    def _odds(self, card: Card, player: Player, columns: Columns, hand: str) -> list[float]:
        """The chance of each of KINDS."""
        odds = card_odds.of_card(player, card, columns, self.charts, hand)
        return [odds.get(kind, 0.0) for kind in KINDS]


tactics_for = remembered(Tactics)


@cache
def _result_worths(at: Stakes, bases: str, outs: int, infield_in: bool) -> list[float]:
    return [mean_worth(at, outlook.of_result(kind, bases, outs, infield_in)) for kind in KINDS]
