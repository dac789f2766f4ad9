"""A shared table, as the touch app and the terminal game see it. Use it from the console's thread."""

from functools import partial
from itertools import count
from typing import NamedTuple

from pressbox.play.controller import Controller
from pressbox.web import address, kept_link
from pressbox.web.drop_box import DropBox
from pressbox.web.links import Links, Role
from pressbox.web.live import LivePages, Posted, Visitor
from pressbox.web.orders import Verdict, carry_out
from pressbox.web.server import Server
from pressbox.web.snapshot import snapshot_of
from pressbox.web.tickets import Tickets
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError

NAMES = {Role.WATCH: "Watching", Role.AWAY: "Visitors", Role.HOME: "Home team", Role.FILES: "Files"}
TOO_LATE = Verdict(False, "That was not counted: the game had moved on.", too_late=True)
LOOK_AT_THE_CONSOLE = "That did not work. The console says why."


class News(NamedTuple):
    """What the pages have done since they were last served."""

    moved: bool  # the game
    came_or_went: bool
    files: int


class Sharing:
    """It listens from when it is made. A face calls `show` after each change, and `serve` all the time."""

    def __init__(self, where: str, keeps_watching_link: bool = False) -> None:
        """`where` is `[HOST:]PORT`."""
        self._host, port = address.host_and_port(where)
        self._keeps_watching_link = keeps_watching_link
        kept = kept_link.load() if keeps_watching_link else kept_link.KeptLink()
        listener = address.listen(self._host, port, kept.port)
        self.box, self._links = DropBox(), Links(kept.secret)
        self._port, self._live = listener.getsockname()[1], LivePages(self._links, self.box)
        self._server = Server(listener, self._host, self._live)
        self._tickets: Tickets | None = None
        self._game_numbers = count(1)
        self.visitors: tuple[Visitor, ...] = ()
        self._files_seen = 0
        self._keep_watching_link()

    def _keep_watching_link(self) -> None:
        if self._keeps_watching_link:
            kept_link.keep(kept_link.KeptLink(self._port, self._links.secrets[Role.WATCH]))

    def stop(self, wait: bool = False) -> None:
        """With `wait`, the pages are given a moment to take the last of the game."""
        if self._controller:
            self._controller.seated = ()
        self._server.stop(wait)

    def link(self, role: Role) -> str:
        return f"http://{address.host_for_links(self._host)}:{self._port}/{self._links.secrets[role]}"

    @property
    def is_on_a_network(self) -> bool:
        return address.host_for_links(self._host) != address.THIS_COMPUTER

    def withdraw(self, role: Role) -> None:
        """Its pages are closed, and the role has a new link."""
        self._links.withdraw(role)
        self._server.call(self._live.wake)
        if role is Role.WATCH and self._keeps_watching_link:
            kept_link.forget()
            self._keep_watching_link()

    def show(self, controller: Controller | None) -> None:
        """The game that is open at the console, if any, as it now is."""
        if controller is None:
            self._tickets = None
        elif controller is not self._controller:
            self._tickets = Tickets(controller, next(self._game_numbers))
            self._links.follow([team.name for team in controller.session.state.setup.teams])
        snapshot = snapshot_of(self._tickets.controller, self._tickets.issue()) if self._tickets else None
        self._server.call(partial(self._live.show, snapshot))

    @property
    def _controller(self) -> Controller | None:
        """Of the game that the pages show."""
        return self._tickets.controller if self._tickets else None

    def serve(self, controller: Controller | None) -> News:
        """Carries out the orders that are waiting. It raises what the controller does, but for RulesError."""
        moved = False
        for _ in range(self._live.posted.qsize()):
            moved |= self._take(self._live.posted.get(), controller)
        visitors, self.visitors = self.visitors, self._live.visitors
        files, self._files_seen = self._files_seen, len(self.box.received)
        changed = visitors != self.visitors
        if controller and controller.seated != (seated := self._seated()):
            controller.seated, changed = seated, True
        return News(moved, changed, self._files_seen - files)

    def _seated(self) -> tuple[Side, ...]:
        return tuple(side for side in Side if any(one.role.side is side for one in self.visitors))

    def _take(self, posted: Posted, controller: Controller | None) -> bool:
        if not posted.verdict.set_running_or_notify_cancel():  # its page has gone
            return False
        role, verdict = self._links.role_of(posted.secret), Verdict(False, LOOK_AT_THE_CONSOLE)
        try:
            if role is None or role.side is None:
                raise RulesError("This link has been withdrawn.")
            tickets = self._tickets
            if tickets and tickets.controller is controller and tickets.is_in_time(posted.order):
                verdict = carry_out(tickets.controller, role.side, posted.order)
            else:
                verdict = TOO_LATE
        except RulesError as error:
            verdict = Verdict(False, str(error))
        finally:
            posted.verdict.set_result(verdict)
        return verdict.done

    def addresses(self, role: Role) -> list[str]:
        """Of each page that is open by that link."""
        return [visitor.address for visitor in self.visitors if visitor.role is role]

    def name_of(self, role: Role) -> str:
        """A manager goes by his team, while a game is open."""
        if role.side is not None and self._controller:
            return self._controller.session.state.team(role.side).nickname
        return NAMES[role]

    @property
    def who(self) -> str:
        """As in `Herons, Foxes, 2 watching`."""
        names = [self.name_of(role) for role in (Role.AWAY, Role.HOME) if self.addresses(role)]
        if watchers := len(self.addresses(Role.WATCH)):
            names.append(f"{watchers} watching")
        if senders := len(self.addresses(Role.FILES)):
            names.append(f"{senders} for files")
        return ", ".join(names) or "no one yet"
