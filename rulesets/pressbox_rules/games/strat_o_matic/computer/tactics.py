"""How often the computer steals, bunts and brings the infield in."""

from collections.abc import Mapping
from functools import cache, lru_cache
from operator import attrgetter, itemgetter, mul

from msgspec import Struct

from pressbox_rules.baseball.facts import FIRST, SECOND, THIRD
from pressbox_rules.baseball.state import State, occupied_bases
from pressbox_rules.baseball.teams import Player
from pressbox_rules.computer.outcomes import sample_state
from pressbox_rules.computer.worth import ROUT, Stakes, ending, mean_worth, wins_a_run, worth
from pressbox_rules.games.strat_o_matic.computer import outlook
from pressbox_rules.games.strat_o_matic.rules import bunts, card_odds, cards, steals
from pressbox_rules.games.strat_o_matic.rules.card_odds import KINDS, Columns
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.table import Table

# How often a steal that gains is tried, by the runner's rating and by the lead runner's base.
STEALS_BY_RATING = {"AAA": 0.6, "AA": 0.4, "A": 0.27, "B": 0.2, "C": 0.12, "D": 0.05, "E": 0.01}
STEALS_BY_BASE = {FIRST: 1.0, SECOND: 0.25, THIRD: 0.03}
CLOSE_STEAL = 0.1  # how far his chance may fall short of breaking even
CLOSE_STEALS_TRIED = 1 / 3  # against steals that gain
# How often each bunt is laid down when it gains, and when it costs no more than CLOSE_BUNT.
GOOD_BUNTS = {"sacrifice": 0.85, "squeeze": 0.25}
CLOSE_BUNTS = {"sacrifice": 0.2, "squeeze": 0.0}
CLOSE_BUNT = 0.05  # in runs
INFIELD_IN_MARGIN = 0.006  # in wins, so that the infield stays back until the run matters
REMEMBERED_STEALS = 8192

Grades = tuple[str, ...]  # the runners' stealing ratings, lead runner first


class Steal(Struct, frozen=True):
    going: steals.Group
    thrown_for: int
    gain: float  # in wins
    often: float


class Tactics:
    """The advice that follows from one set of charts. It is asked for at most pitches, so it is cached."""

    def __init__(self, charts: Mapping[str, Chart]) -> None:
        self.charts = charts
        self.best_steal = lru_cache(REMEMBERED_STEALS)(self._best_steal)
        self.steal = cache(self._steal)
        self.best_bunt = cache(self._best_bunt)
        self.odds = remembered(self._odds)

    def _best_steal(self, at: Stakes, bases: str, outs: int, grades: Grades) -> Steal:
        """The defence is expected to make its best throw."""
        groups = steals.groups(sample_state(bases, outs))
        options = [self.best_throw(at, bases, outs, grades, going) for going in groups]
        return max(options, key=attrgetter("often", "gain"))

    def best_throw(self, at: Stakes, bases: str, outs: int, grades: Grades, going: steals.Group) -> Steal:
        grade_on = dict(zip(occupied_bases(bases), grades, strict=True))
        options = [self.steal(at, bases, outs, going, base, grade_on[base]) for base in going]
        return min(options, key=attrgetter("gain"))

    def _steal(self, at: Stakes, bases: str, outs: int, going: steals.Group, base: int, grade: str) -> Steal:
        """The throw is for the man on `base`, whose rating is `grade`."""
        plays = outlook.of_steal(self.charts["stealing"], going, base, grade)
        worths = [worth(at, *ending(play, bases, outs)) for play in plays]
        gain = sum(map(mul, plays.values(), worths)) - worth(at, bases, outs)
        if abs(at.lead) >= ROUT or gain <= -CLOSE_STEAL * (max(worths) - min(worths)):
            return Steal(going, base, gain, often=0.0)
        often = STEALS_BY_RATING[grade] * STEALS_BY_BASE[going[0]]
        return Steal(going, base, gain, often if gain > 0 else often * CLOSE_STEALS_TRIED)

    def _best_bunt(self, at: Stakes, bases: str, outs: int) -> tuple[str, float]:
        """Its kind and its worth."""
        chart, kinds = self.charts["bunting"], bunts.kinds(sample_state(bases, outs))
        worths = [(kind, mean_worth(at, outlook.of_bunt(chart, bases, outs, kind))) for kind in kinds]
        return max(worths, key=itemgetter(1))

    def bunt_share(self, state: State, table: Table, at: Stakes, infield_in: bool) -> float:
        kind, bunting = self.best_bunt(at, state.bases, state.outs)
        gain = bunting - self._swing(state, table, at, infield_in)
        if at.lead >= ROUT or gain < -CLOSE_BUNT * wins_a_run(at, state.bases, state.outs):
            return 0.0
        return GOOD_BUNTS[kind] if gain > 0 else CLOSE_BUNTS[kind]

    def infield_in_share(self, state: State, table: Table, at: Stakes) -> float:
        back = self._swing(state, table, at, infield_in=False)
        return 1.0 if back - self._swing(state, table, at, infield_in=True) > INFIELD_IN_MARGIN else 0.0

    def _swing(self, state: State, table: Table, at: Stakes, infield_in: bool) -> float:
        """The batting team's chance of winning if the batter swings away. Each card settles half of it."""
        batting = self.odds(table.card(state.batting, state.batter), state.batter, cards.BATTING)
        pitching = self.odds(table.card(state.fielding, state.pitcher), state.pitcher, cards.PITCHING)
        worths = _result_worths(at, state.bases, state.outs, infield_in)
        return (sum(map(mul, batting, worths)) + sum(map(mul, pitching, worths))) / 2

    def _odds(self, card: Card, player: Player, columns: Columns) -> list[float]:
        """The chance of each of KINDS."""
        odds = card_odds.of_card(player, card, columns, self.charts)
        return [odds.get(kind, 0.0) for kind in KINDS]


tactics_for = remembered(Tactics)


@cache
def _result_worths(at: Stakes, bases: str, outs: int, infield_in: bool) -> list[float]:
    return [mean_worth(at, outlook.of_result(kind, bases, outs, infield_in)) for kind in KINDS]
