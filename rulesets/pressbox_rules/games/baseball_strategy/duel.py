"""Getting a pitch and a swing (Routine of Play, steps 2 to 4): from people, a deck or the computer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy import equilibrium, steals
from pressbox_rules.games.baseball_strategy.charts import PITCHES, PITCHOUT, SWINGS
from pressbox_rules.games.baseball_strategy.options import (
    COMPUTER_PITCHES,
    COMPUTER_SWINGS,
    REAL_CARDS,
    SOLITAIRE,
)
from pressbox_rules.games.baseball_strategy.steals import Attempt
from pressbox_rules.games.baseball_strategy.zero_sum import Solution
from pressbox_rules.table.ruleset import LOOK_UP
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import walk_call

# Solitaire Game: the deck of an ace, a first-line and a second-line pitcher, by his best pitch.
DECKS = {"A": "AABBCDEFG", "B": "BBCCDEF", "C": "CCDEFG"}
HINTS = {"7": "belts", "3": "singles", "5": "walks", "1": "hits hard"}
Swing = int | Attempt


def pitch_name(pitch: str) -> str:
    return "Pitchout G" if pitch == PITCHOUT else f"Pitch {pitch}"


@dataclass
class Duel:
    """`pitches` are those he may throw now, `best` his best before any loss, `most` the highest swing."""

    state: State
    table: Table
    pitches: str
    best: str
    most: int

    def fight(self) -> tuple[str, Swing] | None:
        """None is an intentional walk."""
        state, rules = self.state, self.table.rules
        by_computer = COMPUTER_PITCHES[state.fielding] in rules
        drawn = by_computer or SOLITAIRE in rules
        # Called before a secret pitch, a steal would be met by a pitchout every time.
        call = self._call(walk=True, running=drawn or REAL_CARDS in rules or LOOK_UP in state.setup.info)
        if isinstance(call, str):
            return None
        if drawn:
            if self._computer_swings:
                self.table.call()  # or the walk would still be on offer once the result is known
            # No one can see the card, so it may as well be drawn after the swing is called.
            swing = call or self._swing()
            return self._computers_pitch() if by_computer else self._off_the_deck(), swing
        pitch = self._managers_pitch()
        call = call or self._call(walk=False)
        return pitch, call if isinstance(call, Attempt) else self._swing()

    @property
    def _computer_swings(self) -> bool:
        return COMPUTER_SWINGS[self.state.batting] in self.table.rules

    @property
    def _possible(self) -> str:
        """A first-line pitcher's solitaire deck has no pitchout."""
        rules = self.table.rules
        if SOLITAIRE in rules and COMPUTER_PITCHES[self.state.fielding] not in rules:
            return "".join(pitch for pitch in self.pitches if pitch in DECKS[self.best])
        return self.pitches

    def _call(self, walk: bool, running: bool = True) -> Attempt | str | None:
        state, table = self.state, self.table
        while True:
            offered = steals.calls(state, table) if running and not self._computer_swings else []
            name = table.call(*offered, *[walk_call(state)] * walk)
            if name is None or name == "walk":
                return name
            if attempt := steals.called(state, table, name):
                return attempt

    def _managers_pitch(self) -> str:
        state, table = self.state, self.table
        matchup = f"{state.pitcher.surname} to {state.batter.surname}"
        if REAL_CARDS in table.rules:
            barred = [pitch for pitch in PITCHES + PITCHOUT if pitch not in self.pitches]
            options = [*map(pitch_name, self.pitches), *["A card he may not use"] * bool(barred)]
            taken = table.choose(state.fielding, f"{matchup}: which card was turned up?", options)
            if taken < len(self.pitches):
                return self.pitches[taken]
            return barred[table.choose(state.fielding, "Which card?", [*map(pitch_name, barred)])]
        options, dangers = [*map(pitch_name, self.pitches)], [*map(self._dangers, self.pitches)]
        choose = table.choose if self._computer_swings else table.choose_secretly
        return self.pitches[choose(state.fielding, f"{matchup}: which pitch?", options, details=dangers)]

    def _swing(self) -> Swing:
        if self._computer_swings:
            return self._computers_swing()
        state, table = self.state, self.table
        options, text = [f"Swing {swing}" for swing in SWINGS], f"Which swing for {state.batter.surname}?"
        details = [self._rewards(swing) for swing in SWINGS[: self.most]]
        if REAL_CARDS not in table.rules or self.most == len(SWINGS):
            return 1 + table.choose(state.batting, text, options[: self.most], details)
        # The Offense Table, paragraph 4: the defence may let a barred swing stand.
        shown = [*options[: self.most], "A barred swing, allowed to stand"]
        taken = table.choose(state.batting, text, shown, [*details, ""])
        return 1 + taken + (table.choose(state.batting, text, options[taken:]) if taken == self.most else 0)

    def _results(self, swings: Sequence[str], pitches: str) -> list[str] | None:
        """None while any of them is still to be read off a printed chart."""
        cells = [self.table.peek("offense", pitch, f"swing {swing}") for swing in swings for pitch in pitches]
        return [cell.text for cell in cells if cell] if all(cells) else None

    def _dangers(self, pitch: str) -> str:
        """With no board to look at, a manager needs to be told what he is guessing between."""
        swings = SWINGS[: self.most]
        results = self._results(swings, pitch)
        beaten_by = [swing for swing, result in zip(swings, results or (), strict=False) if result in HINTS]
        return f"loses to {' '.join(beaten_by)}" if beaten_by else ""

    def _rewards(self, swing: str) -> str:
        met = dict(zip(self._possible, self._results([swing], self._possible) or (), strict=False))
        on = {verb: [pitch for pitch in met if met[pitch] == result] for result, verb in HINTS.items()}
        return ", ".join(f"{verb} {' '.join(pitches)}" for verb, pitches in on.items() if pitches)

    def _off_the_deck(self) -> str:
        """A pitchout with the bases empty is drawn again, as is a pitch that he has lost."""
        state, table, deck = self.state, self.table, DECKS[self.best]
        pitches = self._possible
        names = [*map(pitch_name, pitches)]
        if REAL_CARDS in table.rules:
            held = " ".join(card for card in deck if card in pitches)
            return pitches[table.choose(state.fielding, f"Shuffle {held}. Which turns up?", names)]
        return pitches[table.draw("The pitch deck", names, [*map(deck.count, pitches)])]

    @cached_property
    def _attempts(self) -> list[Attempt]:
        """The computer sends no one without knowing that he may go."""
        state, table = self.state, self.table
        open_now = steals.attempts(state, table)
        return [
            one
            for one in open_now
            if not self._computer_swings or steals.fast_enough(state, table, one.runners)
        ]

    @cached_property
    def _mixes(self) -> Solution:
        return equilibrium.mixes(self.state, self.table, self.most, self._attempts, self._possible)

    def _computers_pitch(self) -> str:
        return self.pitches[
            self._draw("The computer's pitch", [*map(pitch_name, self.pitches)], self._mixes.columns)
        ]

    def _computers_swing(self) -> Swing:
        swings: list[Swing] = [*range(1, self.most + 1), *self._attempts]
        names = [f"Swing {one}" if isinstance(one, int) else one.label(self.state) for one in swings]
        return swings[self._draw("The computer's swing", names, self._mixes.rows)]

    def _draw(self, text: str, names: Sequence[str], weights: Sequence[float]) -> int:
        used = [at for at, weight in enumerate(weights) if weight]
        return used[self.table.draw(text, [names[at] for at in used], [weights[at] for at in used])]
