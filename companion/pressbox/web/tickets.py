"""An order carries the ticket that was on its page, so a late or doubled one is known and dropped."""

from pressbox.play.controller import Controller
from pressbox.web.orders import Change, Order


class Tickets:
    """Those of one game. `game_number` tells them from any other game's."""

    def __init__(self, controller: Controller, game_number: int) -> None:
        self.controller, self._game_number = controller, game_number
        self._state = controller.session.state
        self._issued: set[str] = set()  # since the game came to that state

    @property
    def _current(self) -> str:
        return f"{self._game_number}-{self.controller.roller.ticket}"

    def issue(self) -> str:
        """For the open question."""
        if self._state != self.controller.session.state:
            self._state, self._issued = self.controller.session.state, set()
        self._issued.add(self._current)
        return self._current

    def is_in_time(self, order: Order) -> bool:
        """A substitution takes a while to pick, so it stands for as long as nothing happens on the field."""
        if isinstance(order, Change):
            return order.ticket in self._issued and self._state == self.controller.session.state
        return order.ticket == self._current
