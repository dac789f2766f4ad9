"""Bringing in the player whose card was shown to the camera."""

from collections.abc import Callable, Sequence
from functools import partial

from pressbox.devices.events import Pressed, Shown, Thrown
from pressbox.game.session import Session
from pressbox.play.shown_cards import Offer
from pressbox.ui import sounds
from pressbox.ui.app import Console
from pressbox.ui.kit import theme
from pressbox.ui.kit.screen import Message, Option, Picker


class CardOffer(Picker):
    """Nothing changes without a tap. `see_instead` takes the next card that is shown."""

    def __init__(
        self,
        console: Console,
        session: Session,
        offers: Sequence[Offer],
        see_instead: Callable[[Shown], None],
    ) -> None:
        options = [
            Option(one.words, partial(self._take, one), one.detail, fill=theme.KEY if n else theme.GOLD)
            for n, one in enumerate(offers)
        ]
        super().__init__(console, f"{offers[0].player.name} comes in to", options)
        self.session, self._see_instead = session, see_instead

    def _take(self, offer: Offer) -> None:
        enter = partial(self.session.enter, offer.changes)
        if objection := self.session.objection(offer.changes):
            self.console.show(
                Message(self.console, "The rulebook says no", objection, Option("Do it anyway", enter))
            )
        else:
            enter()

    def see(self, shown: Shown) -> None:
        self.console.back()
        self._see_instead(shown)

    def hear(self, event: Thrown | Pressed) -> None:
        if event == Pressed("undo"):
            self.console.back()
        elif event == Pressed("confirm") and (likeliest := self.options[0].action):
            likeliest()
        elif isinstance(event, Thrown) and event.dice:
            self.console.notify("That throw was not counted. Bring him in, or go back, first.")
            self.console.sound(sounds.LOOK)
