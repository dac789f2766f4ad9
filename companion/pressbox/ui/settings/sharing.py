"""Share this table: each link's code, who has it open, and withdrawing it."""

from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.link_code import draw_advice, draw_link
from pressbox.ui.kit import Box, Canvas, Option, by_room, draw_grid, sets
from pressbox.web.links import Role
from pressbox.wording import counted
from pressbox_rules.baseball.narration import listed

FOR_A_MANAGER = "For this manager alone. Point his phone's camera at the code."
HOW = {
    Role.AWAY: FOR_A_MANAGER,
    Role.HOME: FOR_A_MANAGER,
    Role.WATCH: "For a TV or a tablet. Bookmark it there: it is the same next time.",
    Role.FILES: "Sends photos and files, and fetches exports. Keep it to yourself.",
}
MOST_ADDRESSES = 10


class ShareScreen(Screen):
    """Opening it turns sharing on. It shows one code at a time, so that no one scans another's."""

    adapts = True

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.sharing, self.role = console.share(), Role.WATCH

    def draw(self, canvas: Canvas, room: Box) -> None:
        withdraw = Option("Withdraw", self._ask_to_withdraw, "this link")
        stop = Option("Stop sharing", self._ask_to_stop)
        body = self.frame(
            canvas, room, "Share this table", withdraw, stop, aside="phones must be on your Wi-Fi"
        )
        left, code = body.columns(0, by_room(room, 250, 330, 380))
        keys, advice = left.rows(0, by_room(room, 72, 76, 90))
        draw_grid(canvas, keys, [self._key(role) for role in HOW], 2, 2)
        draw_advice(canvas, advice.inset(4, 0), self.sharing, HOW[self.role])
        draw_link(canvas, code, self.sharing, self.role)

    def _key(self, role: Role) -> Option:
        addresses = self.sharing.addresses(role)
        who = f"{len(addresses)} connected" if addresses else "no one connected"
        return Option(self.sharing.name_of(role), sets(self, role=role), who, chosen=role is self.role)

    def _ask_to_withdraw(self) -> None:
        role, addresses = self.role, sorted(set(self.sharing.addresses(self.role)))
        words = "It stops working at once, and a new code takes its place."
        if addresses:
            words += f"\n\nIt is open at {listed(addresses[:MOST_ADDRESSES])}."
        withdraw = Option("Withdraw it", lambda: self.sharing.withdraw(role))
        self.console.tell(f"Withdraw the link: {self.sharing.name_of(role)}?", words, withdraw)

    def _ask_to_stop(self) -> None:
        """Only if that would throw away an export or a backup."""
        if waiting := self.sharing.box.unfetched():
            words = f"To stop now throws away {counted(len(waiting), 'file')}. The latest is {waiting[0]}."
            self.console.tell("Not fetched yet", words, Option("Stop anyway", self._stop))
        else:
            self._stop()

    def _stop(self) -> None:
        self.console.stop_sharing()
        self.console.leave(self)
        self.console.notify("Sharing is off. Next time, only the watching link will be the same.")
