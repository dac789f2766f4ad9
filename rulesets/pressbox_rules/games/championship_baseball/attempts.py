"""One runner's try for one base: a die and his ratings against the "Baserunning charts"."""

from fractions import Fraction

from pressbox_rules.baseball.facts import BASE_NAMES
from pressbox_rules.baseball.state import State
from pressbox_rules.games.championship_baseball.cards import (
    AVERAGE_RATINGS,
    D6,
    POWER,
    SCALES,
    SPEED,
    rating,
    rating_text,
)
from pressbox_rules.games.championship_baseball.options import HOPELESS_TRIES
from pressbox_rules.table.odds import percent
from pressbox_rules.table.ruleset import LOOK_UP
from pressbox_rules.table.table import Table

STRETCH, STEAL, TAG_UP = "stretch", "steal", "tag up"
SIX = len(D6.faces)


class Attempt:
    """`how` is a column of the chart. The runner began the play on `start` and tries for `goal`."""

    def __init__(self, state: State, table: Table, how: str, start: int, goal: int) -> None:
        self.state, self.table, self.how, self.start, self.goal = state, table, how, start, goal
        self._runner = state.player_on(start)
        self._ratings = [(self._runner, SPEED)]
        if how == TAG_UP:
            self._ratings.append((state.batter, POWER))
        self._needed = int(table.charts["baserunning"].cell(how, BASE_NAMES[goal]).text)
        usual, self._hoped = 0, 0
        for player, name in self._ratings:
            text = rating_text(table, state.batting, player, name)
            usual += int(text or AVERAGE_RATINGS[name])
            self._hoped += int(text or SCALES[name][-1])
        self.chance = self._winning(usual) / SIX  # a rating still on the printed card counts as average

    @property
    def label(self) -> str:
        return f"{self._runner.surname} tries for {BASE_NAMES[self.goal]}"

    @property
    def odds(self) -> str:
        """Empty while a rating is still on the printed card."""
        if not self.table.explaining:
            return ""
        least, most = self._bonus()
        return percent(Fraction(self._winning(least), SIX)) if least == most else ""

    @property
    def worth_offering(self) -> bool:
        """The book allows a certain out, but asking about one would cost a tap on most fly balls.

        A look-up offers it all the same, as its runners' ratings are only guesses.
        """
        if SIX + self._hoped >= self._needed:
            return True
        return HOPELESS_TRIES.id in self.table.rules or LOOK_UP in self.state.setup.info

    def succeeds(self) -> bool:
        """A rating is asked for only if the die leaves the outcome in doubt."""
        table, side = self.table, self.state.batting
        needed = int(table.look_up("baserunning", self.how, BASE_NAMES[self.goal]))
        (die,) = table.roll(f"{self.label}{self._die_needed()}", (D6,))
        terms = [f"Die {die}"]
        for player, name in self._ratings:
            least, most = self._bonus()
            if die + least < needed <= die + most or rating_text(table, side, player, name):
                terms.append(f"{name} {rating(table, side, player, name)}")
            else:
                terms.append(f"any {name}")
        safe = die + self._bonus()[0] >= needed
        verdict = f"makes {needed}: safe" if safe else f"misses {needed}: out"
        table.why.append(f"{' + '.join(terms)} {verdict} (rulebook)")
        return safe

    def _winning(self, bonus: int) -> int:
        """How many faces of the die make him safe."""
        return max(0, min(SIX + 1 + bonus - self._needed, SIX))

    def _bonus(self) -> tuple[int, int]:
        """The least and the most that the ratings can add, for all that is known of them."""
        least = most = 0
        for player, name in self._ratings:
            text = rating_text(self.table, self.state.batting, player, name)
            least += int(text or SCALES[name][0])
            most += int(text or SCALES[name][-1])
        return least, most

    def _die_needed(self) -> str:
        least, most = self._bonus()
        face = self._needed - least
        if least != most or face not in D6.faces:
            return ""
        return ": safe on a 6" if face == SIX else f": safe on {face} or more"
