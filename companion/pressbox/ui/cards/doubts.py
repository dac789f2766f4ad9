"""Settling what a scan left in doubt, one tap each, beside its picture."""

from functools import partial
from typing import TYPE_CHECKING

from pressbox.errors import PressboxError
from pressbox.teams.cards.cell_words import cell_name
from pressbox.teams.cards.pile import Pile, listed
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.cell_entry import enter_cell
from pressbox.ui.dialogs.cell_picture import draw_guesses, other_key
from pressbox.ui.dialogs.keyboard import TextEntry
from pressbox.ui.kit import Box, Callback, Canvas, Option, icons, theme
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.rosters import LONGEST_NAME, checked_name

if TYPE_CHECKING:
    from pressbox.teams.cards.pictures import Doubt, ScannedCard


def settle_doubts(console: Console, pile: Pile, done: Callback) -> None:
    screen = Doubts(console, pile, done)
    if screen.unsettled:
        console.show(screen)
    else:
        done()


class Doubts(Screen):
    """Names come first, since a game cannot ask for those. `done` is called once it has closed."""

    adapts = True

    def __init__(self, console: Console, pile: Pile, done: Callback) -> None:
        super().__init__(console)
        self.pile, self._done = pile, done
        self._earlier: list[list[ScannedCard]] = []  # the pile before each answer

    @property
    def unsettled(self) -> "list[tuple[int, Doubt | None]]":
        """Each card's place in the pile, with a doubtful cell, or with None for its name."""
        cards = list(enumerate(self.pile.cards))
        names: list[tuple[int, Doubt | None]] = [(at, None) for at, card in cards if not card.name_is_sure]
        return names + [(at, doubt) for at, card in cards for doubt in card.doubts]

    def _answer(self, text: str | None) -> None:
        (at, doubt), before = self.unsettled[0], list(self.pile.cards)
        assert text is not None
        try:
            if doubt:
                self.pile.settle(at, doubt.key, text)
            else:
                self.pile.rename(at, checked_name(text))
        except PressboxError as error:
            raise RulesError(str(error)) from error
        self._earlier.append(before)
        self.console.canvas.ignore_a_double_tap()
        if not self.unsettled:
            self._finish()

    def _undo(self) -> None:
        self.pile.cards = self._earlier.pop()

    def _finish(self) -> None:
        self.console.leave(self)
        self._done()

    def draw(self, canvas: Canvas, room: Box) -> None:
        console, ruleset, (at, doubt) = self.console, self.pile.ruleset, self.unsettled[0]
        card = self.pile.cards[at]
        if doubt:
            one = listed(ruleset, card)
            title = f"{one.player.name}: {cell_name(ruleset, one.player, one.card, doubt.key)}"
            picture, guesses = doubt.picture, doubt.guesses
            other = partial(enter_cell, console, ruleset, title, doubt.key, "", self._answer, False)
            enter = other_key(guesses, other)
        else:
            title, picture, guesses = "Whose card is this?", card.picture, (card.name,)
            enter = Option("Type it", console.opens(TextEntry, title, card.name, self._answer, LONGEST_NAME))
        undo = Option("Undo", self._undo if self._earlier else None, icon=icons.UNDO)
        later = Option("Skip the rest", self._finish, "a game will ask" if doubt else "", fill=theme.GOLD)
        body = self.frame(canvas, room, title, undo, later)
        left, keys = body.columns(body.width * 0.46, 0)
        canvas.panel(left)
        count, shown = left.inset(8, 4).rows(28, 0, gap=2)
        number = len(self._earlier) + 1
        canvas.remark(count, f"Not sure: {number} of {number + len(self.unsettled) - 1}", 19)
        canvas.picture(shown, picture)
        draw_guesses(canvas, keys, [Option(guess, partial(self._answer, guess)) for guess in guesses], enter)
