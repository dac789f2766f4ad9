"""A terminal game that phones and a TV have a part in."""

from pressbox.cli.output import warn
from pressbox.cli.printers import JsonPrinter, PeoplePrinter
from pressbox.cli.text_game import TextGame
from pressbox.play.actions import Command
from pressbox.play.controller import Controller
from pressbox.storage import StorageError
from pressbox.web.links import Role
from pressbox.web.sharing import Sharing
from pressbox.wording import printable

ROLES = {role.value: role for role in (Role.WATCH, Role.AWAY, Role.HOME)}  # files need the touch app


class SharedTextGame(TextGame):
    """The end of the input ends it, as it does any other, whoever is connected."""

    def __init__(
        self, controller: Controller, printer: JsonPrinter | PeoplePrinter, sharing: Sharing
    ) -> None:
        super().__init__(controller, printer)
        self._sharing, self._who = sharing, sharing.who

    def play(self) -> None:
        self._sharing.show(self.controller)  # or the first to follow a link might find no game
        self._print_links()
        super().play()

    def _print_links(self) -> None:
        self.printer.links({name: self._sharing.link(role) for name, role in ROLES.items()})

    def _wait(self) -> None:
        """Pages come after typed lines, since only a page says which question it meant."""
        try:
            moved = self._sharing.serve(self.controller).moved
        except StorageError as error:
            warn(str(error))
            moved = True  # an earlier order may have been taken
        if self._who != self._sharing.who:
            self._who = self._sharing.who
            warn(printable(f"Connected: {self._who}."))
        if moved:
            self._show()

    def _read(self, line: str) -> None:
        match line.casefold().split():
            case ["withdraw", name] if name in ROLES:
                self._sharing.withdraw(ROLES[name])
                self._print_links()
            case ["withdraw", *_]:
                self.printer.rejected("Type it as: withdraw watch, withdraw away or withdraw home.")
            case [] if self.view.awaited is not None:
                self.controller.act(Command.UNCOVER)
            case _:
                return super()._read(line)
        return self._show()

    def _print(self) -> None:
        super()._print()
        self._sharing.show(self.controller)
