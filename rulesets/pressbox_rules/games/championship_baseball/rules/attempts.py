"""One runner's try for one base: a die and his ratings against the "Baserunning charts"."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from pressbox_rules.baseball.facts import BASE_NAMES
from pressbox_rules.baseball.state import State
from pressbox_rules.games.championship_baseball.rules.cards import (
    AVERAGE_RATINGS,
    D6,
    POWER,
    SCALES,
    SPEED,
    rating,
    rating_text,
)
from pressbox_rules.games.championship_baseball.rules.options import HOPELESS_TRIES
from pressbox_rules.table.odds import percent
from pressbox_rules.table.ruleset import LOOK_UP
from pressbox_rules.table.table import Table

STRETCH, STEAL, TAG_UP = "stretch", "steal", "tag up"
SIX = len(D6.faces)


class Prospect(NamedTuple):
    """A try's odds, for all that is known of the ratings."""

    needed: int
    least: int  # that the ratings can add
    most: int
    chance: float  # taking an unknown rating as average


@cache
def _prospect(needed: str, speed: str | None, power: str | None) -> Prospect:
    """A rating is None while it is still on the printed card."""
    ratings = ((speed, SPEED), (power, POWER))
    least, most = (sum(int(text or SCALES[name][end]) for text, name in ratings) for end in (0, -1))
    usual = sum(int(text or AVERAGE_RATINGS[name]) for text, name in ratings)
    return Prospect(int(needed), least, most, float(_safe(int(needed) - usual)))


def _safe(face: int) -> Fraction:
    """The chance of that face or more."""
    return Fraction(max(0, min(SIX + 1 - face, SIX)), SIX)


class Attempt:
    """`how` is a column of the chart. The runner began the play on `start` and tries for `goal`."""

    __slots__ = ("_runner", "goal", "how", "prospect", "start", "state", "table")

    def __init__(self, state: State, table: Table, how: str, start: int, goal: int) -> None:
        self.state, self.table, self.how, self.start, self.goal = state, table, how, start, goal
        self._runner = state.player_on(start)
        self._weigh()

    def _weigh(self) -> None:
        table, side = self.table, self.state.batting
        self.prospect = _prospect(
            table.charts["baserunning"].cells[self.how, BASE_NAMES[self.goal]].text,
            rating_text(table, side, self._runner, SPEED),
            rating_text(table, side, self.state.batter, POWER) if self.how == TAG_UP else "0",
        )

    @property
    def label(self) -> str:
        return f"{self._runner.surname} tries for {BASE_NAMES[self.goal]}"

    @property
    def odds(self) -> str:
        """Empty while a rating is still on the printed card."""
        needed, least, most, _ = self.prospect
        return percent(_safe(needed - least)) if self.table.explaining and least == most else ""

    @property
    def worth_offering(self) -> bool:
        """The book allows a certain out, but asking about one would cost a tap on most fly balls.

        A look-up offers it all the same, as its runners' ratings are only guesses.
        """
        if SIX + self.prospect.most >= self.prospect.needed:
            return True
        return HOPELESS_TRIES.id in self.table.rules or LOOK_UP in self.state.setup.info

    def succeeds(self) -> bool:
        """A rating is asked for only if the die leaves the outcome in doubt."""
        table, side = self.table, self.state.batting
        needed = int(table.look_up("baserunning", self.how, BASE_NAMES[self.goal]))
        (die,) = table.roll(f"{self.label}{self._die_needed()}", (D6,))
        terms = [f"Die {die}"]
        ratings = [(self._runner, SPEED), *[(self.state.batter, POWER)] * (self.how == TAG_UP)]
        for player, name in ratings:
            _, least, most, _ = self.prospect
            if die + least < needed <= die + most or rating_text(table, side, player, name):
                terms.append(f"{name} {rating(table, side, player, name)}")
                self._weigh()
            else:
                terms.append(f"any {name}")
        safe = die + self.prospect.least >= needed
        verdict = f"makes {needed}: safe" if safe else f"misses {needed}: out"
        table.why.append(f"{' + '.join(terms)} {verdict} (rulebook)")
        return safe

    def _die_needed(self) -> str:
        needed, least, most, _ = self.prospect
        face = needed - least
        if least != most or face not in D6.faces:
            return ""
        return ": safe on a 6" if face == SIX else f": safe on {face} or more"
