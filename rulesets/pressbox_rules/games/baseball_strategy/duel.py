"""Getting a pitch and a swing (Routine of Play, steps 2 to 4): from the managers, or the solitaire deck."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy import advice, steals
from pressbox_rules.games.baseball_strategy.charts import PITCHES, PITCHOUT, SWINGS
from pressbox_rules.games.baseball_strategy.options import REAL_CARDS, SOLITAIRE
from pressbox_rules.games.baseball_strategy.steals import Attempt
from pressbox_rules.table.ruleset import LOOK_UP
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import walk_call

# Solitaire Game: the deck of an ace, a first-line and a second-line pitcher, by his best pitch.
DECKS = {"A": "AABBCDEFG", "B": "BBCCDEF", "C": "CCDEFG"}
HINTS = {"7": "belts", "3": "singles", "5": "walks", "1": "hits hard"}
SWING_NAMES = tuple(f"Swing {swing}" for swing in SWINGS)
Swing = int | Attempt


def pitch_name(pitch: str) -> str:
    return "Pitchout G" if pitch == PITCHOUT else f"Pitch {pitch}"


@cache
def _names(pitches: str) -> tuple[str, ...]:
    return tuple(map(pitch_name, pitches))


@dataclass(slots=True)
class Duel:
    """`pitches` are those he may throw now, `best` his best before any loss, `most` the highest swing."""

    state: State
    table: Table
    pitches: str
    best: str
    most: int
    plan: advice.Plan = advice.NO_PLAN

    def fight(self) -> tuple[str, Swing] | None:
        """None is an intentional walk."""
        state, table, rules = self.state, self.table, self.table.rules
        if table.advising:
            self.plan = advice.plan(state, table, self.most, self.pitches.removesuffix(PITCHOUT))
        if SOLITAIRE in rules:
            if isinstance(call := self._call(walk=True), str):
                return None
            # No one can see the card, so it may as well be drawn after the swing is called.
            swing = call or self._swing()
            return self._off_the_deck(), swing
        # Called before a secret pitch, a steal would be met by a pitchout every time.
        if REAL_CARDS in rules or LOOK_UP in state.setup.info:
            call = self._call(walk=True, advised=False)
        else:
            call = table.call(walk_call(state))
        if isinstance(call, str):
            return None
        pitch = self._managers_pitch()
        call = call or (self._call(walk=False) if state.occupied else None)
        return pitch, call if isinstance(call, Attempt) else self._swing()

    @property
    def _possible(self) -> str:
        """A first-line pitcher's solitaire deck has no pitchout."""
        if SOLITAIRE in self.table.rules:
            return "".join(pitch for pitch in self.pitches if pitch in DECKS[self.best])
        return self.pitches

    def _call(self, walk: bool, advised: bool = True) -> Attempt | str | None:
        state, table = self.state, self.table
        while True:
            runs: Mapping[Attempt, float] = self.plan.runs if advised else {}
            offered = steals.calls(state, table, runs)
            name = table.call(*offered, walk_call(state)) if walk else table.call(*offered)
            if name is None or name == "walk":
                return name
            if attempt := steals.called(state, table, name, runs):
                return attempt
            advised = False  # or it might send the same slow man for ever

    def _managers_pitch(self) -> str:
        state, table, side, pitches = self.state, self.table, self.state.fielding, self.pitches
        matchup = f"{state.pitcher.surname} to {state.batter.surname}" if table.explaining else ""
        mix = (*self.plan.pitches, 0.0)[: len(pitches)]
        if REAL_CARDS not in table.rules:
            dangers = [*map(self._dangers, pitches)] if table.explaining else ()
            text = f"{matchup}: which pitch?"
            return pitches[table.choose_secretly(side, text, _names(pitches), (), dangers, lambda: mix)]
        barred = "".join(pitch for pitch in PITCHES + PITCHOUT if pitch not in pitches)
        options = [*_names(pitches), *["A card he may not use"] * bool(barred)]
        # The computer has no card to lay face down.
        choose = table.choose_secretly if table.advising else table.choose
        text = f"{matchup}: which card was turned up?"
        taken = choose(side, text, options, advice=lambda: (*mix, 0.0)[: len(options)])
        if taken < len(pitches):
            return pitches[taken]
        return barred[table.choose(side, "Which card?", _names(barred), advice=lambda: 0)]

    def _swing(self) -> int:
        table, side, most, mix = self.table, self.state.batting, self.most, self.plan.swings
        text = f"Which swing for {self.state.batter.surname}?" if table.explaining else "Which swing?"
        details = [*map(self._rewards, SWINGS[:most])] if table.explaining else []
        if REAL_CARDS not in table.rules or most == len(SWINGS):
            return 1 + table.choose(side, text, SWING_NAMES[:most], details, lambda: mix)
        # The Offense Table, paragraph 4: the defence may let a barred swing stand.
        shown = [*SWING_NAMES[:most], "A barred swing, allowed to stand"]
        taken = table.choose(side, text, shown, details and [*details, ""], lambda: (*mix, 0.0))
        if taken == most:
            taken += table.choose(side, text, SWING_NAMES[most:], advice=lambda: 0)
        return 1 + taken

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
        names, held = _names(pitches), [card for card in deck if card in pitches]
        shares = [held.count(pitch) / len(held) for pitch in pitches]
        if REAL_CARDS in table.rules:
            text = f"Shuffle {' '.join(held)}. Which turns up?"
            return pitches[table.choose(state.fielding, text, names, advice=lambda: shares)]
        return pitches[table.draw("The pitch deck", names, [*map(deck.count, pitches)])]
