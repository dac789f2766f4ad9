"""Stepping through a saved game on the Scorefield, and taking it over with dice."""

from functools import partial
from itertools import pairwise

from pressbox.game.session import Session
from pressbox.play.outcome import outcome_of
from pressbox.storage import Game
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_bar
from pressbox.ui.kit.scorefield import draw_outcome, draw_scorefield
from pressbox_rules.baseball.facts import Charged, Decisions, Mark
from pressbox_rules.baseball.narration import final_score
from pressbox_rules.baseball.state import start
from pressbox_rules.games import find_ruleset, ruleset_ids


class Replay(Screen):
    """`at` is how many of the game's facts have happened."""

    def __init__(self, console: Console, game: Game) -> None:
        super().__init__(console)
        self.game, self.moments, self.at = game, game.moments(), 0
        # A ruleset's marks belong with the play before them, or taking over would lose them.
        starts = [one for one in self.moments[1:] if not isinstance(one.fact, Mark | Charged | Decisions)]
        self._stops = [0, *(one.number for one in starts), len(self.moments)]
        halves = (
            at
            for at, then in pairwise(self._stops[::-1])
            if at < len(self.moments) and self.moments[at].before.bottom != self.moments[then].before.bottom
        )
        self._halves = sorted({0, *halves, len(self.moments)})

    def _step(self, words: str, stops: list[int], forward: bool) -> Option:
        beyond = [stop for stop in stops if (stop > self.at if forward else stop < self.at)]
        return Option(words, partial(setattr, self, "at", beyond[0 if forward else -1]) if beyond else None)

    def draw(self, sheet: Sheet, room: Box) -> None:
        last = self.moments[max((stop for stop in self._stops if stop < self.at), default=0) : self.at]
        state = last[-1].after if last else start(self.game.setup)
        _, panel, bar = draw_scorefield(sheet, room, state)
        headline, words, why, up, steps = panel.rows(62, 0, 40, 28, 60, gap=4)
        outcome = outcome_of(last)
        draw_outcome(sheet, headline.inset(6, 0), words.inset(6, 0), outcome, 52)
        sheet.reasons(why.inset(6, 0), outcome.why)
        next_up = (
            final_score(state)
            if state.over
            else f"Next: {state.batter.surname} against {state.pitcher.surname}"
        )
        sheet.label(up.inset(6, 0), next_up, 21, bold=True)
        draw_bar(
            sheet,
            steps,
            self._step("Last play", self._stops, False),
            self._step("Next play", self._stops, True),
            least=2,
        )
        draw_bar(
            sheet,
            bar,
            Option("Back", self.console.back),
            self._step("Last half", self._halves, False),
            self._step("Next half", self._halves, True),
            Option(
                "Take over", None if state.over else self._take_over, "with dice, from here", fill=theme.GOLD
            ),
        )

    def key(self, name: str) -> None:
        if name in ("left", "right") and (step := self._step("", self._stops, name == "right").action):
            step()

    def _take_over(self) -> None:
        def begin(ruleset_id: str, stand_ins: bool) -> None:
            ruleset = find_ruleset(ruleset_id)
            self.console.play(Session.take_over(self.console.store, self.game, self.at, ruleset, stand_ins))

        if self.game.header.ruleset:
            return begin(self.game.header.ruleset, False)
        options = [
            Option(words, partial(begin, ruleset_id, stand_ins), find_ruleset(ruleset_id).name)
            for ruleset_id in ruleset_ids()
            for words, stand_ins in (("My printed cards", False), ("Average house cards", True))
        ]
        return self.console.show(Picker(self.console, "Play on with which cards?", options))
