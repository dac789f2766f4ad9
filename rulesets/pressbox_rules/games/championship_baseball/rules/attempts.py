"""One runner's try for one base: a die and his ratings against the "Baserunning charts"."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from fractions import Fraction
from typing import ClassVar

from pressbox_rules.baseball.facts import BASE_NAMES, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.championship_baseball.rules import cards
from pressbox_rules.games.championship_baseball.rules.cards import D6, SCALES, SPEED
from pressbox_rules.table.odds import percent
from pressbox_rules.table.ruleset import LOOK_UP, OptionalRule
from pressbox_rules.table.table import Table

HOPELESS_TRIES = OptionalRule(
    "hopeless-tries",
    "Offer extra bases that no roll can win",
    level=None,
    does="You are asked about a steal or an extra base even when a 6 would be out.",
)
SIX = len(D6.faces)
LOWEST = {name: str(min(scale)) for name, scale in SCALES.items()}
HIGHEST = {name: str(max(scale)) for name, scale in SCALES.items()}


class Attempt(ABC):
    """The runner began the play on `start` and tries for `goal`. If he stays, the play is `so_far`."""

    column: ClassVar[str]  # of the chart

    def __init__(self, state: State, table: Table, so_far: Play, start: int, goal: int) -> None:
        self.state, self.table, self.so_far, self.start, self.goal = state, table, so_far, start, goal
        self.runner = state.player_on(start)

    @abstractmethod
    def play(self, safe: bool) -> Play:
        """The whole play, once he has tried."""

    def ratings(self) -> list[tuple[Player, str]]:
        """Those that are added to the die."""
        return [(self.runner, SPEED)]

    def _face_needed(self, unknown: Mapping[str, str]) -> int:
        """The lowest safe roll, taking a rating that is still on the printed card from `unknown`."""
        face = int(self.table.charts["baserunning"].cell(self.column, BASE_NAMES[self.goal]).text)
        for player, name in self.ratings():
            face -= int(cards.known_rating(self.table, self.state.batting, player, name) or unknown[name])
        return face

    def _known_face(self) -> int | None:
        """The lowest safe roll, or None while a rating is still on the printed card."""
        face = self._face_needed(LOWEST)
        return face if face == self._face_needed(HIGHEST) else None

    @property
    def label(self) -> str:
        return f"{self.runner.surname} tries for {BASE_NAMES[self.goal]}"

    @property
    def chance(self) -> float:
        """That he is safe. A rating that is not known counts as average."""
        return _safe_faces(self._face_needed(cards.AVERAGE_RATINGS)) / SIX

    @property
    def odds(self) -> str:
        face = self._known_face() if self.table.explaining else None
        return "" if face is None else percent(Fraction(_safe_faces(face), SIX))

    @property
    def worth_offering(self) -> bool:
        """The book allows a certain out, but asking about one would cost a tap on most fly balls.

        A look-up offers it all the same, as its runners' ratings are only guesses.
        """
        if self._face_needed(HIGHEST) <= SIX:
            return True
        return HOPELESS_TRIES.id in self.table.rules or LOOK_UP in self.state.setup.info

    def roll(self) -> Play:
        """A rating is asked for only if the die leaves the outcome in doubt."""
        table, side = self.table, self.state.batting
        needed = int(table.look_up("baserunning", self.column, BASE_NAMES[self.goal]))
        (die,) = table.roll(self._prompt(), (D6,))
        terms = [f"Die {die}"]
        for player, name in self.ratings():
            in_doubt = self._face_needed(HIGHEST) <= die < self._face_needed(LOWEST)
            if in_doubt or cards.known_rating(table, side, player, name):
                terms.append(f"{name} {cards.rating(table, side, player, name)}")
            else:
                terms.append(f"any {name}")
        safe = die >= self._face_needed(LOWEST)
        verdict = f"makes {needed}: safe" if safe else f"misses {needed}: out"
        table.why.append(f"{' + '.join(terms)} {verdict} (rulebook)")
        return self.play(safe)

    def _prompt(self) -> str:
        face = self._known_face()
        if face not in D6.faces:
            return self.label
        return f"{self.label}: safe on a 6" if face == SIX else f"{self.label}: safe on {face} or more"


def _safe_faces(lowest: int) -> int:
    return max(0, min(SIX + 1 - lowest, SIX))
