"""Stepping through a saved game on the Scorefield, and taking it over with dice."""

from functools import partial
from itertools import pairwise

from pressbox.game.corrections import SavedGame
from pressbox.game.session import Session
from pressbox.play.deciding_card import reasons_of
from pressbox.play.matchup import OnField
from pressbox.play.outcome import outcome_of
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Callback, Canvas, Option, draw_bar, draw_row, sets, theme
from pressbox.ui.kit.field import draw_field
from pressbox.ui.kit.scorefield import draw_outcome, draw_scoreboard, marked, parts_of
from pressbox_rules.baseball.facts import Charged, Decisions, Mark
from pressbox_rules.baseball.narration import final_score
from pressbox_rules.baseball.state import start
from pressbox_rules.games import find_ruleset, ruleset_ids

# The ways to play on, and whether each gives the players average cards.
WITH_CARDS = (("My printed cards", False), ("Average cards", True))
WITH_NONE = (("Just keep score", False),)


class StepThrough(Screen):
    """`at` is how many of the game's facts have happened."""

    adapts = True

    def __init__(self, console: Console, book: SavedGame) -> None:
        super().__init__(console)
        self.game, self.moments, self.at = book.game, book.game.moments(), 0
        # A ruleset's marks belong with the play before them, or taking over would lose them.
        starts = [one for one in self.moments[1:] if not isinstance(one.fact, Mark | Charged | Decisions)]
        self._stops = [0, *(one.number for one in starts), len(self.moments)]
        halves = (
            at
            for at, then in pairwise(self._stops[::-1])
            if at < len(self.moments) and self.moments[at].before.bottom != self.moments[then].before.bottom
        )
        self._halves = sorted({0, *halves, len(self.moments)})

    def _back(self, stops: list[int]) -> Callback | None:
        earlier = [stop for stop in stops if stop < self.at]
        return sets(self, at=earlier[-1]) if earlier else None

    def _on(self, stops: list[int]) -> Callback | None:
        later = [stop for stop in stops if stop > self.at]
        return sets(self, at=later[0]) if later else None

    def draw(self, canvas: Canvas, room: Box) -> None:
        last = self.moments[max((stop for stop in self._stops if stop < self.at), default=0) : self.at]
        state = last[-1].after if last else start(self.game.setup)
        outcome, parts = outcome_of(self.moments[: self.at], self.at - len(last)), parts_of(canvas, room)
        draw_scoreboard(canvas, parts.score, state)
        runners = {base: OnField(state.player_on(base).surname, "") for base in state.occupied}
        draw_field(canvas, parts.field, state, outcome, {}, runners)
        canvas.panel(parts.panel)
        canvas.panel(parts.matchup)
        words, why, steps = parts.panel.inset(8).rows(0, 40, 52, gap=4)
        draw_outcome(canvas, words, outcome)
        reasons = [marked(reason) for reason in reasons_of(outcome.why)]
        canvas.reasons(why, [outcome.sign, *reasons] if outcome.sign else reasons)
        next_up = f"Next: {state.batter.surname} against {state.pitcher.surname}"
        canvas.label(parts.matchup.inset(10, 0), final_score(state) if state.over else next_up, 21, bold=True)
        plays = [Option("Last play", self._back(self._stops)), Option("Next play", self._on(self._stops))]
        halves = [Option("Last half", self._back(self._halves)), Option("Next half", self._on(self._halves))]
        take_over = None if state.over else self._take_over
        take = Option("Take over", take_over, "with dice, from here", fill=theme.GOLD)
        draw_row(canvas, steps, plays)
        draw_bar(canvas, parts.bar, self.back_option(), *halves, take)

    def key(self, name: str) -> None:
        if step := {"left": self._back(self._stops), "right": self._on(self._stops)}.get(name):
            step()

    def _take_over(self) -> None:
        def begin(ruleset_id: str, stand_ins: bool) -> None:
            ruleset = find_ruleset(ruleset_id)
            self.console.play(Session.take_over(self.console.store, self.game, self.at, ruleset, stand_ins))

        if self.game.header.ruleset:
            begin(self.game.header.ruleset, stand_ins=False)
            return
        options = [
            Option(words, partial(begin, ruleset_id, stand_ins), find_ruleset(ruleset_id).name)
            for ruleset_id in ruleset_ids()
            for words, stand_ins in (WITH_CARDS if find_ruleset(ruleset_id).cell_forms else WITH_NONE)
        ]
        self.console.pick("Play on with which cards?", options)
