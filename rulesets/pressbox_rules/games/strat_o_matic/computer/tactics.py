"""The odds of a steal and a bunt, and whether they, a hit and run or bringing the infield in would pay."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from operator import add, attrgetter, itemgetter, mul

from msgspec import Struct

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BATTER, FIRST, THIRD
from pressbox_rules.baseball.state import State, occupied_bases
from pressbox_rules.baseball.teams import Player
from pressbox_rules.computer.outcomes import sample_state
from pressbox_rules.computer.worth import ROUT, Stakes, ending, mean_worth, wins_a_run, worth
from pressbox_rules.games.strat_o_matic.computer import outlook
from pressbox_rules.games.strat_o_matic.rules import bunts, card_odds, cards, grids, hit_and_run, steals
from pressbox_rules.games.strat_o_matic.rules.card_odds import KINDS, Columns
from pressbox_rules.games.strat_o_matic.rules.cell_text import MOST_OUTS
from pressbox_rules.games.strat_o_matic.rules.dice import D6
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.odds import chances
from pressbox_rules.table.parts.scout import Try
from pressbox_rules.table.table import Table

WORTH_A_CALL = 0.005  # in runs
INFIELD_IN_MARGIN = 0.006  # in wins, so that the infield stays back until the run matters
HIT_AND_RUN_SHARE = 0.3  # of the times that it pays, as it seldom pays by much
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
        return float(self._beats_a_swing(state, table, at, bunting, infield_in))

    def hit_and_run_share(self, state: State, table: Table, at: Stakes, safe: float) -> float:
        """With a man on first alone. `safe` is his chance of stealing if the batter misses."""
        bases, outs, column = state.bases, state.outs, hit_and_run.likely_column(state, table)
        kinds = hit_and_run.AS_ON_A_CARD | {"double play": MOST_OUTS}
        worths = {text: mean_worth(at, outlook.of_result(kind, bases, outs)) for text, kind in kinds.items()}
        worths["miss"] = worth(at, bases, outs) + self.steal(at, bases, outs, (FIRST,), FIRST, safe).gain
        chart, rows = self.charts["hit-and-run"], chances(D6, D6).items()
        trying = sum(float(chance) * worths[chart.cell(column, str(row)).text] for row, chance in rows)
        return HIT_AND_RUN_SHARE if self._beats_a_swing(state, table, at, trying) else 0.0

    def infield_in_share(self, state: State, table: Table, at: Stakes) -> float:
        odds = self._at_bat_odds(state, table)
        back, drawn_in = (_swing(state, at, odds, infield_in) for infield_in in (False, True))
        return float(back - drawn_in > INFIELD_IN_MARGIN)

    def _beats_a_swing(
        self, state: State, table: Table, at: Stakes, its_worth: float, infield_in: bool = False
    ) -> bool:
        gain = its_worth - _swing(state, at, self._at_bat_odds(state, table), infield_in)
        return at.lead < ROUT and gain > WORTH_A_CALL * wins_a_run(at, state.bases, state.outs)

    def _at_bat_odds(self, state: State, table: Table) -> list[float]:
        """The chance of each of KINDS on the batter's card, plus that on the pitcher's."""
        throws, bats = (grids.hand_in_play(state, table, one) for one in (cards.BATTING, cards.PITCHING))
        batting = self.odds(table.card(state.batting, state.batter), state.batter, cards.BATTING, throws)
        pitching = self.odds(table.card(state.fielding, state.pitcher), state.pitcher, cards.PITCHING, bats)
        return list(map(add, batting, pitching))

    def _odds(self, card: Card, player: Player, columns: Columns, hand: str) -> list[float]:
        """The chance of each of KINDS."""
        odds = card_odds.of_card(player, card, columns, self.charts, hand)
        return [odds.get(kind, 0.0) for kind in KINDS]


tactics_for = remembered(Tactics)


def _swing(state: State, at: Stakes, odds: list[float], infield_in: bool) -> float:
    """The batting team's chance of winning if the batter swings away. Each card settles half of it."""
    return sum(map(mul, odds, _result_worths(at, state.bases, state.outs, infield_in)), 0.0) / 2


@cache
def _result_worths(at: Stakes, bases: str, outs: int, infield_in: bool) -> list[float]:
    return [mean_worth(at, outlook.of_result(kind, bases, outs, infield_in)) for kind in KINDS]
