"""Base Stealing, the hit and run, and the Tournament Game's appeals."""

from functools import cache
from typing import NamedTuple

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BASE_NAMES, FIRST, THIRD, Play
from pressbox_rules.baseball.narration import listed
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy.rules import cards, chart_forms, defence
from pressbox_rules.games.baseball_strategy.rules.chart_forms import D6, OUT, SAFE, STEAL_COLUMNS
from pressbox_rules.games.baseball_strategy.rules.options import SLOW_STEALS, STEAL_APPEALS
from pressbox_rules.games.baseball_strategy.rules.topics import Duel, WhichCall, WhoRuns
from pressbox_rules.games.baseball_strategy.rules.wordings import plays_for
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import steal_label

GROUPS = ((1,), (2,), (3,), (2, 1), (3, 1), (3, 2), (3, 2, 1))  # of runners who might go together
STEAL, HIT_AND_RUN = "steal", "hit-and-run"
LABELS = {STEAL: "Steal", HIT_AND_RUN: "Hit and run"}


class Attempt(NamedTuple):
    """A call that is made instead of a swing, with the bases of those who go. The lead runner is first."""

    call: str
    runners: tuple[int, ...]

    @property
    def column(self) -> str:
        """Its column on the Steal chart."""
        if self.call == HIT_AND_RUN:
            return chart_forms.HIT_AND_RUN
        return chart_forms.DOUBLE_STEAL if len(self.runners) > 1 else STEAL_COLUMNS[self.runners[0]]

    def label(self, state: State) -> str:
        if self.call == HIT_AND_RUN:
            return LABELS[HIT_AND_RUN]
        if len(self.runners) > 1:
            return f"Steal {listed([BASE_NAMES[base + 1] for base in self.runners])}"
        return f"{state.player_on(self.runners[0]).surname} steals {BASE_NAMES[self.runners[0] + 1]}"


def attempts(state: State, table: Table) -> tuple[Attempt, ...]:
    """Those open to runners not known to be slow."""
    able = state.occupied
    if SLOW_STEALS not in table.rules:
        able = tuple(base for base in able if known_speed(state, table, base) != cards.SLOW)
    return _open_to(state.occupied, able)


@cache
def _open_to(occupied: tuple[int, ...], able: tuple[int, ...]) -> tuple[Attempt, ...]:
    """House: a hit and run needs a man going from first, and none from third."""
    groups = [
        group
        for group in GROUPS
        if all(base in able and (base + 1 in group or base + 1 not in occupied) for base in group)
    ]
    hit_and_runs = [Attempt(HIT_AND_RUN, group) for group in groups if FIRST in group and THIRD not in group]
    return (*(Attempt(STEAL, group) for group in groups), *hit_and_runs)


def known_speed(state: State, table: Table, base: int) -> str | None:
    return table.card(state.batting, state.player_on(base)).cells.get("speed")


def calls(duel: Duel, advised: bool) -> list[Call]:
    """The advice is consulted here, as `Scout.calls` would have to work the duel out a second time."""
    state, table = duel.state, duel.table
    names = list(dict.fromkeys([attempt.call for attempt in attempts(state, table)]))
    advice = table.consult(state, WhichCall(duel, names)) if advised and table.advising else None
    shares = advice() if advice else [0.0] * len(names)
    assert not isinstance(shares, int)
    labels = LABELS
    if STEAL in names and table.explaining:
        labels = LABELS | {
            STEAL: steal_label({base for one in attempts(state, table) for base in one.runners})
        }
    return [Call(name, labels[name], state.batting, advice=shares[at]) for at, name in enumerate(names)]


def called(duel: Duel, name: str) -> Attempt | None:
    """None if a runner's printed card turns out to say that he is slow, and so may not go (paragraph 1)."""
    state, table = duel.state, duel.table
    options = [attempt for attempt in attempts(state, table) if attempt.call == name]
    labels, advice = [attempt.label(state) for attempt in options], table.consult(state, WhoRuns(duel, name))
    attempt = options[table.choose(state.batting, "Who runs?", labels, advice=advice)]
    speeds = (cards.read(table, state.batting, state.player_on(on), "speed").text for on in attempt.runners)
    if SLOW_STEALS in table.rules or cards.SLOW not in speeds:
        return attempt
    table.news = "Too slow to run"
    return None


def play(state: State, table: Table, attempt: Attempt, pitch: str) -> Play:
    """Paragraph 4: with several going, the lead runner's column decides, and only he can be out."""
    lead, row = attempt.runners[0], f"pitch {pitch}"
    said = table.look_up("steal", attempt.column, row)
    if said == chart_forms.AS_LEAD_RUNNER:
        said = table.look_up("steal", STEAL_COLUMNS[lead], row)
    if said not in (SAFE, OUT):
        return plays_for(said, state.bases, state.outs)[said]
    safe = said == SAFE
    if may_appeal(table.rules, lead) and _overturned(state, table, lead, safe):
        safe = not safe
    return running.steal(attempt.runners, None if safe else lead)


def may_appeal(rules: frozenset[str], base: int) -> bool:
    return STEAL_APPEALS in rules and base != THIRD


def _overturned(state: State, table: Table, base: int, safe: bool) -> bool:
    """Modified Base Stealing. An appeal costs nothing, so the side that may make one always does."""
    runner = state.player_on(base)
    speed = cards.speed_number(cards.cited(table, state.batting, runner, "speed"))
    arm = defence.arm(state, table)
    edge, becomes = (arm - speed, "out") if safe else (speed - arm, "safe")
    if edge <= 0:
        return False
    table.news = "Called safe" if safe else "Called out"
    (die,) = table.roll(f"Appeal: {runner.surname} is {becomes} on {chart_forms.or_less(edge)}", (D6,))
    table.why.append(f"Appeal, die {die}: {becomes if die <= edge else 'the call stands'} (rulebook)")
    return die <= edge
