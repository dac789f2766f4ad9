"""Changing a lineup, and choosing the starting pitcher, before the first pitch."""

from collections.abc import Callable
from functools import partial

from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.players import about, draw_order, pick_player, pick_position, spot_words
from pressbox.ui.kit import Box, Canvas, Option, draw_grid, theme
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Lineup, Player, Position, Team

STARTER = 0  # the starting pitcher's slot, as `lineups.with_player` takes it


class StartingLineup(Screen):
    """With `usual`, it offers the way back to that lineup, and with `best`, the computer's."""

    def __init__(
        self,
        console: Console,
        team: Callable[[], Team],
        change: Callable[[Lineup], None],
        usual: Callable[[], Lineup] | None = None,
        best: Callable[[], Lineup] | None = None,
    ) -> None:
        super().__init__(console)
        self._team, self._change, self._usual, self._best = team, change, usual, best

    def draw(self, canvas: Canvas, room: Box) -> None:
        team = self._team()
        options = []
        for slot, spot in enumerate(team.lineup.order, 1):
            detail = about(team, team.player(spot.player), pitching=False)
            options.append(Option(spot_words(team, slot, spot), partial(self._edit, slot), detail))
        starter = team.player(team.lineup.pitcher)
        detail = about(team, starter, pitching=True)
        options.append(Option(f"Pitching: {starter.name}", partial(self._replace, STARTER), detail))
        draw_order(canvas, self.frame(canvas, room, f"{team.name}: starting lineup", *self.bar()), options)

    def bar(self) -> list[Option]:
        team, bar = self._team(), []
        if team.rotation:
            bar.append(Option("Pitchers", partial(self._replace, STARTER), "rotation, bullpen"))
        if best := self._best:
            bar.append(Option("Computer's pick", lambda: self._change(best()), "by the cards"))
        if self._usual and (usual := self._usual()) != team.lineup:
            bar.append(Option("Usual lineup", partial(self._change, usual), "undo my changes"))
        return bar

    def _edit(self, slot: int) -> None:
        console, team = self.console, self._team()
        lineup, spot = team.lineup, team.lineup.order[slot - 1]
        name = team.player(spot.player).name
        swaps = []
        for other, its in enumerate(lineup.order, 1):
            if other != slot:
                swapped = lineups.with_slots_swapped(lineup, slot, other)
                swaps.append(Option(spot_words(team, other, its), partial(self._change, swapped)))
        positions = sorted(one.position for one in lineup.order)

        def move(position: Position) -> None:
            self._change(lineups.with_position(lineup, slot, position))

        ask_position = partial(pick_position, console, name, spot.position, positions, move)
        options = [
            Option("Start someone else", partial(self._replace, slot)),
            Option("Bat in another slot", partial(console.pick, f"{name} trades slots with", swaps)),
            Option("Play another position", ask_position),
        ]
        console.pick(name, options)

    def _replace(self, slot: int) -> None:
        team = self._team()
        lineup = team.lineup
        position = Position.PITCHER if slot == STARTER else lineup.order[slot - 1].position
        playing = {lineup.pitcher, *(spot.player for spot in lineup.order)}
        self.offer_bench(slot, position, [player for player in team.players if player.id not in playing])

    def offer_bench(self, slot: int, position: Position, bench: list[Player]) -> None:
        team, pitching, start = self._team(), position is Position.PITCHER, partial(self.start_player, slot)
        if pitching and team.rotation:
            self.console.show(Staff(self.console, team, start))
        else:
            bench.sort(key=lambda player: position not in player.positions)
            pick_player(self.console, "Who starts?", team, bench, start, pitching)

    def start_player(self, slot: int, player: str) -> None:
        self._change(lineups.with_player(self._team().lineup, slot, player))


class Staff(Screen):
    """The rotation down the left and the bullpen beside it. A tap gives that pitcher the start."""

    def __init__(self, console: Console, team: Team, start: Callable[[str], None]) -> None:
        super().__init__(console)
        self._team, self._start = team, start

    def _option(self, player: Player) -> Option:
        team = self._team
        fielding = any(
            spot.player == player.id and spot.position not in (Position.PITCHER, Position.DESIGNATED_HITTER)
            for spot in team.lineup.order
        )
        detail = "is playing in the field" if fielding else about(team, player, True)
        action = None if fielding else partial(self._start, player.id)
        return self.console.closing(Option(player.name, action, detail, player.id == team.lineup.pitcher))

    def draw(self, canvas: Canvas, room: Box) -> None:
        team = self._team
        rotation = [team.player(one) for one in team.rotation[:5]]
        others = [one for one in team.players if Position.PITCHER in one.positions and one not in rotation]
        shown, turners = self.paged(sorted(others, key=lambda one: not one.is_pitcher), 10)
        body = self.frame(canvas, room, f"{team.name}: who starts?", *turners)
        left, right = body.columns(body.width / 3 - 10, 0, gap=20)
        for title, players, column, across in (("Rotation", rotation, left, 1), ("Bullpen", shown, right, 2)):
            heading, keys = column.rows(24, 0, gap=4)
            canvas.label(heading.inset(6, 0), title, 18, theme.QUIET)
            draw_grid(canvas, keys, [self._option(one) for one in players], across, 5)
