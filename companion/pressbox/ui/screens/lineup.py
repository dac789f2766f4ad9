"""Lineups: changing one before the first pitch, and substitutions after it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pressbox.session import Session
from pressbox.ui.console import Console
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.screen import Message, Option, Picker, Screen, draw_grid
from pressbox.ui.kit.sheet import Sheet
from pressbox_rules.baseball import lineups, substitutions
from pressbox_rules.baseball.facts import BASE_NAMES
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.substitutions import Changes
from pressbox_rules.baseball.teams import FIELD, Lineup, Player, Position, Side, Spot, Team
from pressbox_rules.errors import RulesError


def _draw_order(sheet: Sheet, body: Box, options: Sequence[Option]) -> None:
    """Down the left, then down the right."""
    left, right = body.grid(2, 1)
    draw_grid(sheet, left, options[:5], 1, 5)
    draw_grid(sheet, right, options[5:], 1, 5)


def _spot_words(team: Team, slot: int, spot: Spot) -> str:
    return f"{slot}. {team.player(spot.player).name}, {spot.position.short}"


def _about(player: Player) -> str:
    hand = f"throws {player.throws}" if player.is_pitcher else f"bats {player.bats}"
    known = player.throws if player.is_pitcher else player.bats
    return ", ".join([*(position.short for position in player.positions), *[hand] * bool(known)])


def _pick_player(
    console: Console, title: str, players: Iterable[Player], take: Callable[[str], object], pitching: bool
) -> None:
    ranked = sorted(players, key=lambda player: player.is_pitcher != pitching)
    options = [Option(player.name, partial(take, player.id), _about(player)) for player in ranked]
    console.show(Picker(console, title, options, "No one is left on the bench."))


def _pick_position(
    console: Console,
    name: str,
    now: Position,
    positions: Iterable[Position],
    take: Callable[[Position], object],
) -> None:
    options = [Option(one.words.capitalize(), partial(take, one)) for one in positions if one is not now]
    console.show(Picker(console, f"Where does {name} play? He trades with whoever is there.", options))


class StartingLineup(Screen):
    def __init__(self, console: Console, team: Callable[[], Team], change: Callable[[Lineup], None]) -> None:
        super().__init__(console)
        self._team, self._change = team, change

    def draw(self, sheet: Sheet, room: Box) -> None:
        team = self._team()
        options = [
            Option(_spot_words(team, slot, spot), partial(self._edit, slot), _about(team.player(spot.player)))
            for slot, spot in enumerate(team.lineup.order, 1)
        ]
        starter = team.player(team.lineup.pitcher)
        options.append(Option(f"Pitching: {starter.name}", partial(self._replace, 0), _about(starter)))
        _draw_order(sheet, self.frame(sheet, room, f"{team.name}: starting lineup"), options)

    def _edit(self, slot: int) -> None:
        console, team = self.console, self._team()
        lineup, spot = team.lineup, team.lineup.order[slot - 1]
        name = team.player(spot.player).name
        swaps = [
            Option(
                _spot_words(team, other, its),
                partial(self._change, lineups.with_slots_swapped(lineup, slot, other)),
            )
            for other, its in enumerate(lineup.order, 1)
            if other != slot
        ]
        positions = sorted(one.position for one in lineup.order)

        def move(position: Position) -> None:
            self._change(lineups.with_position(lineup, slot, position))

        options = [
            Option("Start someone else", partial(self._replace, slot)),
            Option(
                "Bat in another slot",
                partial(console.show, Picker(console, f"{name} trades slots with", swaps)),
            ),
            Option(
                "Play another position",
                partial(_pick_position, console, name, spot.position, positions, move),
            ),
        ]
        console.show(Picker(console, name, options))

    def _replace(self, slot: int) -> None:
        team = self._team()
        lineup = team.lineup
        playing = {lineup.pitcher, *(spot.player for spot in lineup.order)}
        pitching = not slot or lineup.order[slot - 1].position is Position.PITCHER
        bench = (player for player in team.players if player.id not in playing)
        _pick_player(
            self.console,
            "Who starts?",
            bench,
            lambda one: self._change(lineups.with_player(lineup, slot, one)),
            pitching,
        )


class GameLineup(Screen):
    def __init__(self, console: Console, session: Session) -> None:
        super().__init__(console)
        self.session, self.side = session, session.state.batting

    def draw(self, sheet: Sheet, room: Box) -> None:
        state, side = self.session.state, self.side
        team, dugout = state.team(side), state.dugouts[side]
        box = box_score(state.setup, self.session.game.facts).teams[side]
        tabs = [
            Option(
                state.team(one).nickname,
                partial(setattr, self, "side", one),
                "at bat" if one is state.batting else "in the field",
                one is side,
            )
            for one in Side
        ]
        batting = side is state.batting
        hint = "tap the batter or a runner" if batting else "tap a player to change him"
        body = self.frame(sheet, room, f"{team.name}: {hint}", *tabs)
        bases = {runner.slot: base for base, runner in enumerate(state.runners, 1) if runner and batting}
        options = []
        for slot, spot in enumerate(dugout.order, 1):
            line = box.batter(spot.player)
            notes = [f"{line.hits} for {line.at_bats}: {', '.join(line.day)}"] if line and line.plays else []
            action = None if batting else partial(self._field, slot)
            if slot in bases:
                notes.insert(0, f"on {BASE_NAMES[bases[slot]]}")
                action = partial(
                    self._bring_in, "Who runs?", partial(substitutions.pinch_run, state, bases[slot])
                )
            elif slot == dugout.due_up:
                notes.insert(0, "at bat" if batting else "leads off")
                action = action or partial(
                    self._bring_in, "Who bats?", partial(substitutions.pinch_hit, state)
                )
            options.append(
                Option(
                    _spot_words(team, slot, spot),
                    action,
                    "; ".join(notes),
                    fill=theme.KEY if action else theme.PANEL,
                )
            )
        work = box.pitcher(dugout.pitcher)
        detail = (
            f"{work.innings} IP, {work.hits} H, {work.runs} R, {work.walks} BB, {work.strikeouts} K"
            if work
            else ""
        )
        options.append(
            Option(
                f"Pitching: {team.player(dugout.pitcher).name}",
                None if batting else self._pitcher,
                detail,
                fill=theme.PANEL if batting else theme.KEY,
            )
        )
        _draw_order(sheet, body, options)

    def _bring_in(self, title: str, change: Callable[[str], Changes], pitching: bool = False) -> None:
        bench = self.session.state.bench(self.side)
        _pick_player(self.console, title, bench, lambda player: self._make(change(player)), pitching)

    def _make(self, changes: Changes) -> None:
        if objection := self.session.objection(changes):
            anyway = Option("Do it anyway", partial(self._enter, changes))
            self.console.show(Message(self.console, "The rulebook says no", objection, anyway))
        else:
            self._enter(changes)

    def _enter(self, changes: Changes) -> None:
        self.session.enter(changes)
        self.console.back_to_game()

    def _pitcher(self) -> None:
        state = self.session.state
        self._bring_in("Who relieves?", partial(substitutions.relieve, state), pitching=True)

    def _field(self, slot: int) -> None:
        console, state = self.console, self.session.state
        name, position = (
            state.team(self.side).player(state.defence.order[slot - 1].player).name,
            state.defence.covers[slot - 1],
        )

        def move(to: Position) -> None:
            self._make(substitutions.change_position(state, slot, to))

        options = [Option("Change position", partial(_pick_position, console, name, position, FIELD, move))]
        if position is not Position.DESIGNATED_HITTER:
            replace = partial(substitutions.replace_fielder, state, slot)
            bring_in = partial(self._bring_in, f"Who replaces {name}?", replace, position is Position.PITCHER)
            options.insert(0, Option("Replace him", bring_in))
        if substitutions.pitchers_slot(state) not in (0, slot):
            options.append(
                Option("Double switch", partial(self._double_switch, slot), "the reliever bats in this slot")
            )
        console.show(Picker(console, f"{name}, {position.words}", options))

    def _double_switch(self, slot: int) -> None:
        state = self.session.state
        bench = state.bench(self.side)
        if len(bench) < 2:
            raise RulesError("A double switch needs two players on the bench.")

        def then_the_fielder(pitcher: str) -> None:
            def switch(fielder: str) -> None:
                self._make(substitutions.double_switch(state, pitcher, slot, fielder))

            title = f"Who comes in at {state.defence.covers[slot - 1].words}?"
            _pick_player(self.console, title, (one for one in bench if one.id != pitcher), switch, False)

        _pick_player(self.console, "Who relieves?", bench, then_the_fielder, True)
