"""The computer's advice: what a steal, a bunt or a hit and run is worth beside swinging away."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from pressbox_rules.baseball.state import State
from pressbox_rules.computer.worth import Stakes, stakes, wins_a_run, worth
from pressbox_rules.games.statis_pro.rules.card_lookup import skips_pb
from pressbox_rules.games.statis_pro.rules.cards import ON_HIS_CARD
from pressbox_rules.games.statis_pro.rules.digest import Digest
from pressbox_rules.games.statis_pro.rules.matchup import Matchup
from pressbox_rules.table.parts.scout import AVERAGE_RUNS

Ending = tuple[str, int, int]  # the bases, the outs made and the runs in

# Runs a roll on an average card of each kind. Only the batter's has extra-base hits.
PITCHERS_CARD, PITCHERS_LINE = 0.17, 0.11
BATTERS_CARD = 2 * AVERAGE_RUNS - PITCHERS_CARD
# A rating tells how often a player really tried, so it tempers how often he is told to.
STEALS = {"AA": 1.0, "A": 0.9, "B": 0.8, "C": 0.6, "D": 0.25, "E": 0.0}
BUNTS = {"AA": 0.6, "BB": 0.3, "CC": 0.15, "DD": 0.0}
PITCHERS_BUNT, HIT_AND_RUNS = 0.8, 0.2
# The runs that a call may seem to lose. Those who steal and bunt most are given the benefit of the doubt.
LEEWAY, STEALERS_LEEWAY = 0.02, 0.05
BUNTERS_LEEWAY = {"AA": 0.15, "BB": 0.08}


@dataclass(frozen=True, eq=False)
class Endings:
    """How a call may turn out. Each is made once, so the caches know it by identity."""

    chances: dict[Ending, float]

    @classmethod
    def among(cls, endings: Iterable[Ending], rolls: int) -> "Endings":
        """One ending for each roll. Any rolls left over change nothing."""
        return cls({ending: count / rolls for ending, count in Counter(endings).items()})


def pitchers_runs(card: Digest) -> float:
    return PITCHERS_CARD if card.pitch_runs is None else card.pitch_runs


def runs_at_bat(card: Digest, alone: bool, pb: str | None = "4-7", pitchers: float = PITCHERS_CARD) -> float:
    """Above average, for a plate appearance. `alone` is a pitcher at bat, who skips the PB."""
    runs = card.bat_runs
    if alone:
        return (PITCHERS_LINE if runs is None else runs) - AVERAGE_RUNS
    kept = ON_HIS_CARD[pb]
    return kept * pitchers + (1 - kept) * (BATTERS_CARD if runs is None else runs) - AVERAGE_RUNS


def gain(at: Stakes, bases: str, outs: int, ending: Ending) -> float:
    """In runs, by the chance of winning."""
    left, made, runs = ending
    after = worth(at, left, outs + made, runs) if outs + made < 3 else worth(at, "---", 3)
    return (after - worth(at, bases, outs)) / max(wins_a_run(at, bases, outs), 1e-4)


@lru_cache(8192)
def _mean_gain(at: Stakes, bases: str, outs: int, endings: Endings) -> tuple[float, float]:
    """With the share of the time that one of them comes about."""
    runs = sum([chance * gain(at, bases, outs, ending) for ending, chance in endings.chances.items()])
    return runs, sum(endings.chances.values())


def gain_over_swinging(state: State, met: Matchup, endings: Endings) -> float:
    batter = met.batter
    alone = not batter.faces_pb if batter.cht else skips_pb(batter.card, state.batter)
    runs, share = _mean_gain(stakes(state), state.bases, state.outs, endings)
    return runs - share * runs_at_bat(batter, alone, met.pb, pitchers_runs(met.pitcher))
