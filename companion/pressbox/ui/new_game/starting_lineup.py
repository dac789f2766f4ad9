"""Changing a lineup, and choosing the starting pitcher, before the first pitch."""

from collections.abc import Callable
from functools import partial

from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.batting_order import MOUND, BattingOrder
from pressbox.ui.dialogs.players import PlayerPicker, pick_position
from pressbox.ui.dialogs.roster import Roster
from pressbox.ui.kit import Box, Canvas, Option, icons, theme
from pressbox.ui.kit.table import Row
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import SLOTS, Lineup, Player, Position


class StartingLineup(Screen):
    """With `usual`, it offers the way back to that lineup, and with `best`, the computer's.

    It opens with the pitcher selected, as he is changed most often.
    """

    adapts = True
    selected = MOUND

    def __init__(
        self,
        console: Console,
        roster: Callable[[], Roster],
        change: Callable[[Lineup], None],
        usual: Callable[[], Lineup] | None = None,
        best: Callable[[], Lineup] | None = None,
    ) -> None:
        super().__init__(console)
        self._roster, self._change, self._usual, self._best = roster, change, usual, best

    def follow(self) -> None:
        super().follow()
        self.roster = self._roster()
        self.lineup = self.roster.team.lineup
        self.order = BattingOrder(self.roster, self.lineup.order, self.lineup.pitcher)

    def draw(self, canvas: Canvas, room: Box) -> None:
        console, slot, name, more = self.console, self.selected, self.roster.team.name, self.more()
        bar = [
            Option("Up", partial(self._move_to, slot - 1) if slot > 1 else None, icon=icons.UP),
            Option("Down", partial(self._move_to, slot + 1) if 0 < slot < SLOTS else None, icon=icons.DOWN),
            Option("Replace", self._replace, icon=icons.SWAP),
            Option("Position", self._pick_position if slot != MOUND else None, icon=icons.FIELD),
            self.roster.card_option(console, self.order.player(slot)),
            Option("More", partial(console.pick, name, more), icon=icons.MENU) if more else None,
            None if canvas.is_small else Option("Done", console.back, fill=theme.GOLD),
        ]
        hint = "tap a player, then a button below"
        self.order.draw(canvas, self.frame(canvas, room, name, *bar, aside=hint, team=name), self)

    def more(self) -> list[Option]:
        options = []
        if best := self._best:
            options.append(Option("Computer's pick", lambda: self._change(best()), "the best by the cards"))
        if self._usual and (usual := self._usual()) != self.lineup:
            options.append(Option("Usual lineup", partial(self._change, usual), "undo my changes"))
        return options

    def _move_to(self, slot: int) -> None:
        self._change(lineups.with_slots_swapped(self.lineup, self.selected, slot))
        self.selected = slot

    def _pick_position(self) -> None:
        def move(position: Position) -> None:
            self._change(lineups.with_position(self.lineup, self.selected, position))

        name, now = self.order.player(self.selected).surname, self.order.spot(self.selected).position
        pick_position(self.console, name, now, sorted(one.position for one in self.lineup.order), move)

    def _replace(self) -> None:
        team, position = self.roster.team, self.order.spot(self.selected).position
        playing = {self.lineup.pitcher, *(spot.player for spot in self.lineup.order)}
        bench = [player for player in team.players if player.id not in playing]
        pitching = position is Position.PITCHER
        if pitching:  # a designated hitter may pitch too
            hitters = (spot for spot in self.lineup.order if spot.position is Position.DESIGNATED_HITTER)
            two_way = (team.player(spot.player) for spot in hitters if spot.player != self.lineup.pitcher)
            bench += [player for player in two_way if position in player.positions]
        bench.sort(key=partial(self.rank, position))
        rows = [self.bench_row(player, pitching) for player in bench]
        title = f"Who starts for {self.order.player(self.selected).surname}?"
        self.console.show(PlayerPicker(self.console, title, self.roster, rows, pitching))

    def rank(self, position: Position, player: Player) -> tuple[int, ...]:
        """Those who play there come first, and of pitchers the rotation, in its order."""
        rotation, pitching = self.roster.team.rotation, position is Position.PITCHER
        turn = rotation.index(player.id) if pitching and player.id in rotation else len(rotation)
        suited = position in player.positions
        return not suited and player.is_pitcher != pitching, turn, not suited, player.is_pitcher != pitching

    def bench_row(self, player: Player, pitching: bool) -> Row:
        changed = lineups.with_player(self.lineup, self.selected, player.id)
        return self.roster.row(player, pitching, partial(self._change, changed))
