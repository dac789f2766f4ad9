"""The game so far, and each pitcher's stint in it.

Both are read from the facts, so plays and outs that the umpire entered count like any others.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from pressbox_rules.baseball.advance import Moment, apply
from pressbox_rules.baseball.facts import Adjustment, Event, Fact, Mark, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side

_Total = TypeVar("_Total")
NO_PLAY, HIT_BY_PITCH = Event.NO_PLAY, Event.HIT_BY_PITCH  # quicker to reach than members of an enum


class Stint:
    """One pitcher's work. His moments are those on the mound, and any marks made while his team bats.

    A man who goes to another position and comes back to pitch goes on with the same stint.
    """

    def __init__(self, player: str, started: bool) -> None:
        self.player = player
        self.started = started  # no one else has pitched for his team
        self.moments: list[Moment] = []
        self.outs = 0
        self.runs = 0  # scored while he was on the mound, whoever is charged with them
        self.slips = 0  # errors behind him, and batters that he hit
        self._tallies: dict[object, tuple[int, Any]] = {}

    def tally(self, add: Callable[[_Total, Moment], _Total], start: _Total) -> _Total:
        """Like `functools.reduce`, but a second call adds only the moments that are new.

        `add` must be a module's own function that gives a new total and changes nothing.
        """
        total: _Total
        counted, total = self._tallies.get(add, (0, start))
        if counted < len(self.moments):
            for moment in self.moments[counted:]:
                total = add(total, moment)
            self._tallies[add] = len(self.moments), total
        return total


class GameSoFar:
    """`states` are the one before the first pitch and, as far as they are known, one after each fact."""

    def __init__(self, states: list[State]) -> None:
        self.moments: list[Moment] = []
        self._states = states
        self._stints: tuple[dict[str, Stint], ...] = ({}, {})  # by side
        self._has_fielded: set[Side] = set()

    @property
    def under_way(self) -> bool:
        return bool(self._has_fielded)

    def stint(self, side: Side, pitcher: str) -> Stint:
        stints = self._stints[side]
        if pitcher not in stints:
            stints[pitcher] = Stint(pitcher, started=side not in self._has_fielded)
        return stints[pitcher]

    def catch_up(self, history: Sequence[Fact]) -> None:
        states, moments = self._states, self.moments
        while len(states) <= len(history):
            states.append(apply(states[-1], history[len(states) - 1]))
        for number in range(len(moments), len(history)):
            before, fact = states[number], history[number]
            moments.append(moment := Moment(before, fact, states[number + 1]))
            side, pitcher = before.fielding, before.defence.pitcher
            stint = self._stints[side].get(pitcher) or self.stint(side, pitcher)
            stint.moments.append(moment)
            if isinstance(fact, Play) and fact.event is not NO_PLAY:
                stint.outs += fact.outs
                stint.runs += fact.runs
                if fact.misplays or fact.event is HIT_BY_PITCH:
                    stint.slips += len(fact.misplays) + (fact.event is HIT_BY_PITCH)
                self._has_fielded.add(side)
            elif isinstance(fact, Mark):
                self.stint(before.batting, before.offence.pitcher).moments.append(moment)
            elif isinstance(fact, (Play, Adjustment)):  # the umpire may enter outs and runs with no pitch
                stint.outs += moment.outs
                stint.runs += moment.runs
                if moment.outs:
                    self._has_fielded.add(side)
