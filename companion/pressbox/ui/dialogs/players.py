"""Picking players, and picking the computer's benches, before a game or during one."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial

from pressbox.game.computer import BENCHES
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.roster import Roster
from pressbox.ui.kit import Box, Callback, Canvas, Option, choices
from pressbox.ui.kit.table import Row
from pressbox_rules.baseball.teams import Player, Position, Side

EMPTY_BENCH = "No one is left on the bench."


class PlayerPicker(Screen):
    """A table of the roster's `rows`. One tap closes it and does a row's action."""

    adapts = True

    def __init__(
        self, console: Console, title: str, roster: Roster, rows: Sequence[Row], pitching: bool, *bar: Option
    ) -> None:
        super().__init__(console)
        self.title, self.team, self.columns = title, roster.team.name, roster.columns(pitching)
        self.bar = bar
        self.rows = [replace(row, action=row.action and partial(self._take, row.action)) for row in rows]

    def _take(self, action: Callback) -> None:
        self.console.back()
        action()

    def draw(self, canvas: Canvas, room: Box) -> None:
        title, columns, rows = self.title, self.columns, self.rows
        self.draw_rows(
            canvas, room, title, columns, rows, *self.bar, aside="tap one", team=self.team, empty=EMPTY_BENCH
        )


def pick_player(
    console: Console,
    title: str,
    roster: Roster,
    players: Iterable[Player],
    take: Callable[[str], object],
    pitching: bool,
) -> None:
    """Those who suit come first, and the bullpen before the rotation."""

    def rank(player: Player) -> tuple[bool, bool]:
        pitches = Position.PITCHER in player.positions if pitching else player.is_pitcher
        return pitches != pitching, pitches and player.id in roster.team.rotation

    rows = [roster.row(one, pitching, partial(take, one.id)) for one in sorted(players, key=rank)]
    console.show(PlayerPicker(console, title, roster, rows, pitching))


def pick_position(
    console: Console,
    name: str,
    now: Position,
    positions: Iterable[Position],
    take: Callable[[Position], object],
) -> None:
    options = [Option(one.words.capitalize(), partial(take, one)) for one in positions if one is not now]
    console.pick(f"Where does {name} play? He trades with whoever is there.", options)


def object_to(console: Console, objection: str, anyway: Option) -> None:
    """The player may always overrule the book."""
    console.tell("The rulebook says no", objection, anyway)


def bench_options(
    names: Sequence[str], now: Collection[Side], take: Callable[[tuple[Side, ...]], None]
) -> list[Option]:
    labels = dict(zip(BENCHES.values(), ("Neither side", *names, "Both sides"), strict=True))
    return choices(labels, tuple(sorted(now)), take)
