"""One runner's try for one base: a die and his ratings against the "Baserunning charts"."""

from dataclasses import dataclass
from fractions import Fraction

from pressbox_rules.baseball.facts import BASE_NAMES
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.championship_baseball.cards import D6, POWER, SCALES, SPEED, known_rating, rating
from pressbox_rules.games.championship_baseball.options import HOPELESS_TRIES
from pressbox_rules.table.odds import percent
from pressbox_rules.table.ruleset import LOOK_UP
from pressbox_rules.table.table import Table

STRETCH, STEAL, TAG_UP = "stretch", "steal", "tag up"


@dataclass(frozen=True)
class Attempt:
    """`how` is a column of the chart. The runner began the play on `start` and tries for `goal`."""

    state: State
    table: Table
    how: str
    start: int
    goal: int

    @property
    def label(self) -> str:
        return f"{self.state.player_on(self.start).surname} tries for {BASE_NAMES[self.goal]}"

    @property
    def odds(self) -> str:
        """Empty while a rating is still on the printed card."""
        least, most = self._bonus()
        winning = sum(face + least >= self._needed for face in D6.faces)
        return percent(Fraction(winning, len(D6.faces))) if least == most else ""

    @property
    def worth_offering(self) -> bool:
        """The book allows a certain out, but asking about one would cost a tap on most fly balls.

        A look-up offers it all the same, as its runners' ratings are only guesses.
        """
        if HOPELESS_TRIES.id in self.table.rules or LOOK_UP in self.state.setup.info:
            return True
        return D6.faces[-1] + self._bonus()[1] >= self._needed

    def succeeds(self) -> bool:
        """A rating is asked for only if the die leaves the outcome in doubt."""
        table, side = self.table, self.state.batting
        needed = int(table.look_up("baserunning", self.how, BASE_NAMES[self.goal]))
        (die,) = table.roll(f"{self.label}{self._die_needed()}", (D6,))
        terms = [f"Die {die}"]
        for player, name in self._ratings:
            least, most = self._bonus()
            if die + least < needed <= die + most or known_rating(table, side, player, name):
                terms.append(f"{name} {rating(table, side, player, name)}")
            else:
                terms.append(f"any {name}")
        safe = die + self._bonus()[0] >= needed
        verdict = f"makes {needed}: safe" if safe else f"misses {needed}: out"
        table.why.append(f"{' + '.join(terms)} {verdict} (rulebook)")
        return safe

    @property
    def _needed(self) -> int:
        return int(self.table.charts["baserunning"].cell(self.how, BASE_NAMES[self.goal]).text)

    @property
    def _ratings(self) -> list[tuple[Player, str]]:
        speed = (self.state.player_on(self.start), SPEED)
        return [speed, (self.state.batter, POWER)] if self.how == TAG_UP else [speed]

    def _bonus(self) -> tuple[int, int]:
        """The least and the most that the ratings can add, for all that is known of them."""
        least = most = 0
        for player, name in self._ratings:
            cell = known_rating(self.table, self.state.batting, player, name)
            least += int(cell.text) if cell else SCALES[name][0]
            most += int(cell.text) if cell else SCALES[name][-1]
        return least, most

    def _die_needed(self) -> str:
        least, most = self._bonus()
        face = self._needed - least
        if least != most or face not in D6.faces:
            return ""
        return ": safe on a 6" if face == D6.faces[-1] else f": safe on {face} or more"
