"""The lineup during a game, with its substitutions, and what it shares with the starting lineup."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pressbox.game.session import Session
from pressbox.teams.find import season_of
from pressbox.teams.majors.stand_ins import is_stand_in
from pressbox.ui.app import Console
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.screen import Message, Option, Picker, Screen, draw_grid
from pressbox.ui.leagues.absent import absent_option, tired_arm
from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.facts import BASE_NAMES
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.substitutions import Changes
from pressbox_rules.baseball.teams import FIELD, Player, Position, Side, Spot, Team
from pressbox_rules.errors import RulesError


def draw_order(sheet: Sheet, body: Box, options: Sequence[Option]) -> None:
    """Down the left, then down the right."""
    left, right = body.grid(2, 1)
    draw_grid(sheet, left, options[:5], 1, 5)
    draw_grid(sheet, right, options[5:], 1, 5)


def spot_words(team: Team, slot: int, spot: Spot) -> str:
    return f"{slot}. {team.player(spot.player).name}, {spot.position.short}"


def about(team: Team, player: Player, pitching: bool | None = None) -> str:
    """A real player's season. For anyone else, where he plays."""
    pitching = player.is_pitcher if pitching is None else pitching
    season = season_of(team.id)
    record = next((one for one in season.records if one.player.id == player.id), None) if season else None
    places = [position.short for position in player.positions]
    if record is None or is_stand_in(player):
        hand = f"throws {player.throws}" if pitching else f"bats {player.bats}"
        return ", ".join([*places, *[hand] * bool(player.throws if pitching else player.bats)])
    if pitching and (work := record.pitching):
        saves = [f"{work.saves} SV"] * (work.saves >= 5)
        average = f"{work.earned_run_average:.2f} ERA" if work.outs else "no outs"
        return ", ".join(
            [f"{player.throws}HP" if player.throws else "P", f"{work.wins}-{work.losses}", average, *saves]
        )
    line = record.batting
    figures = f"{f'{line.average:.3f}'.removeprefix('0')}, {line.home_runs} HR, {line.at_bats} AB"
    return ", ".join(filter(None, ["/".join(places[:2]), player.bats, figures]))


def pick_player(
    console: Console,
    title: str,
    team: Team,
    players: Iterable[Player],
    take: Callable[[str], object],
    pitching: bool,
) -> None:
    """Those who suit come first, and the bullpen before the rotation."""

    def pitches(player: Player) -> bool:
        return Position.PITCHER in player.positions if pitching else player.is_pitcher

    ranked = sorted(
        players, key=lambda one: (pitches(one) != pitching, pitches(one) and one.id in team.rotation)
    )
    options = [Option(one.name, partial(take, one.id), about(team, one, pitches(one))) for one in ranked]
    console.show(Picker(console, title, options, "No one is left on the bench."))


def pick_position(
    console: Console,
    name: str,
    now: Position,
    positions: Iterable[Position],
    take: Callable[[Position], object],
) -> None:
    options = [Option(one.words.capitalize(), partial(take, one)) for one in positions if one is not now]
    console.show(Picker(console, f"Where does {name} play? He trades with whoever is there.", options))


class GameLineup(Screen):
    def __init__(self, console: Console, session: Session) -> None:
        super().__init__(console)
        self.session, self.side = session, session.state.batting
        if self.side in session.computer:
            self.side = self.side.other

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
        out = absent_option(self.console, self.session, side)
        body = self.frame(sheet, room, f"{team.name}: {hint}", *tabs, *out)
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
                    spot_words(team, slot, spot),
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
        draw_order(sheet, body, options)

    def _bring_in(self, title: str, change: Callable[[str], Changes], pitching: bool = False) -> None:
        team, bench = self.session.state.team(self.side), self.session.state.bench(self.side)
        pick_player(self.console, title, team, bench, lambda player: self._make(change(player)), pitching)

    def _make(self, changes: Changes) -> None:
        if objection := self.session.objection(changes) or tired_arm(self.session, changes):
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

        options = [Option("Change position", partial(pick_position, console, name, position, FIELD, move))]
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
        team, bench = state.team(self.side), state.bench(self.side)
        if len(bench) < 2:
            raise RulesError("A double switch needs two players on the bench.")

        def then_the_fielder(pitcher: str) -> None:
            def switch(fielder: str) -> None:
                self._make(substitutions.double_switch(state, pitcher, slot, fielder))

            title = f"Who comes in at {state.defence.covers[slot - 1].words}?"
            pick_player(self.console, title, team, (one for one in bench if one.id != pitcher), switch, False)

        pick_player(self.console, "Who relieves?", team, bench, then_the_fielder, True)
