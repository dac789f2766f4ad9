"""Base Stealing, the hit and run, and the Tournament Game's appeals."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BASE_NAMES, THIRD, Play
from pressbox_rules.baseball.narration import listed
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games.baseball_strategy.rules import cards, defence
from pressbox_rules.games.baseball_strategy.rules.charts import (
    AS_LEAD_RUNNER,
    D6,
    DOUBLE_STEAL,
    HIT_AND_RUN,
    OUT,
    SAFE,
    STEAL_COLUMNS,
)
from pressbox_rules.games.baseball_strategy.rules.options import SLOW_STEALS, STEAL_APPEALS
from pressbox_rules.games.baseball_strategy.rules.outcomes import plays_for
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table

GROUPS = ((1,), (2,), (3,), (2, 1), (3, 1), (3, 2), (3, 2, 1))
RUNNING_CALLS = [(Call("steal", "Steal", side), Call("hit-and-run", "Hit and run", side)) for side in Side]


class Attempt(NamedTuple):
    """A column of the Steal chart, called instead of a swing. The lead runner comes first."""

    column: str
    runners: tuple[int, ...]

    def label(self, state: State) -> str:
        if self.column == HIT_AND_RUN:
            return "Hit and run"
        if len(self.runners) > 1:
            return f"Steal {listed([BASE_NAMES[base + 1] for base in self.runners])}"
        return f"{state.player_on(self.runners[0]).surname} steals {BASE_NAMES[self.runners[0] + 1]}"


def attempts(state: State, table: Table) -> tuple[Attempt, ...]:
    """Those open to runners not known to be slow."""
    occupied = able = state.occupied
    if SLOW_STEALS not in table.rules:
        able = tuple(base for base in occupied if known_speed(state, table, base) != cards.SLOW)
    return open_to(occupied, able)


@cache
def open_to(occupied: tuple[int, ...], able: tuple[int, ...]) -> tuple[Attempt, ...]:
    """House: a hit and run needs a man going from first."""
    groups = [
        group
        for group in GROUPS
        if all(base in able and (base + 1 in group or base + 1 not in occupied) for base in group)
    ]
    steals = [Attempt(DOUBLE_STEAL if group[1:] else STEAL_COLUMNS[group[0]], group) for group in groups]
    return (*steals, *(Attempt(HIT_AND_RUN, group) for group in groups if 1 in group and THIRD not in group))


def known_speed(state: State, table: Table, base: int) -> str | None:
    return table.card(state.batting, state.player_on(base)).cells.get("speed")


def calls(state: State, table: Table, advised: Mapping[Attempt, float]) -> tuple[Call, ...]:
    if not (open_now := attempts(state, table)):
        return ()
    offered = RUNNING_CALLS[state.batting][: 1 + (open_now[-1].column == HIT_AND_RUN)]
    if not advised:
        return offered
    hit_and_run = sum([share for attempt, share in advised.items() if attempt.column == HIT_AND_RUN])
    steal = max(sum(advised.values()) - hit_and_run, 0.0)
    # The hit and run is weighed only once the steal has been passed over.
    shares = steal, hit_and_run / (1 - steal)
    return tuple([replace(call, advice=share) for call, share in zip(offered, shares, strict=False)])


def called(state: State, table: Table, name: str, advised: Mapping[Attempt, float]) -> Attempt | None:
    """None if a runner's printed card turns out to say that he is slow."""
    kind = [one for one in attempts(state, table) if (one.column == HIT_AND_RUN) == (name == "hit-and-run")]

    def best() -> int | list[float]:
        shares = [advised.get(one, 0.0) for one in kind]
        return [share / sum(shares) for share in shares] if any(shares) else 0

    attempt = kind[table.choose(state.batting, "Who runs?", [one.label(state) for one in kind], advice=best)]
    return attempt if fast_enough(state, table, attempt.runners) else None


def fast_enough(state: State, table: Table, runners: tuple[int, ...]) -> bool:
    """Paragraph 1."""
    speeds = (cards.read(table, state.batting, state.player_on(base), "speed").text for base in runners)
    return SLOW_STEALS in table.rules or cards.SLOW not in speeds


def play(state: State, table: Table, attempt: Attempt, pitch: str) -> Play:
    """Paragraph 4: with several going, the lead runner's column decides, and only he can be out."""
    lead, row = attempt.runners[0], f"pitch {pitch}"
    said = table.look_up("steal", attempt.column, row)
    if said == AS_LEAD_RUNNER:
        said = table.look_up("steal", STEAL_COLUMNS[lead], row)
    if said not in (SAFE, OUT):
        return plays_for(said, state)[said]
    safe = (said == SAFE) != _overturned(state, table, lead, said == SAFE)
    return running.steal(attempt.runners, None if safe else lead)


def _overturned(state: State, table: Table, base: int, safe: bool) -> bool:
    """Modified Base Stealing. An appeal costs nothing, so the side that may make one always does."""
    if STEAL_APPEALS not in table.rules or base == THIRD:
        return False
    runner = state.player_on(base)
    speed = cards.speed_number(cards.cited(table, state.batting, runner, "speed"))
    edge = speed - defence.arm(state, table)
    edge, becomes = (-edge, "out") if safe else (edge, "safe")
    if edge <= 0:
        return False
    (die,) = table.roll(f"Appeal: {runner.surname} is {becomes} on {edge}{' or less' * (edge > 1)}", (D6,))
    table.why.append(f"Appeal, die {die}: {becomes if die <= edge else 'the call stands'} (rulebook)")
    return die <= edge
