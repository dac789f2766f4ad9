"""Substitutions: from the lineup during a game, or from a card shown to the camera."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pressbox.devices.events import Pressed, Shown, Thrown
from pressbox.game.session import Session
from pressbox.play.actions import Enter
from pressbox.play.cues import Cue
from pressbox.play.misfits import Misfit
from pressbox.play.objections import objection_to
from pressbox.play.shown_cards import Offer
from pressbox.ui.app import Console, Picker, Screen
from pressbox.ui.dialogs.batting_order import MOUND, BattingOrder
from pressbox.ui.dialogs.players import PlayerPicker, object_to, pick_player, pick_position
from pressbox.ui.dialogs.roster import Roster
from pressbox.ui.kit import Box, Canvas, Option, TeamKey, icons, theme
from pressbox.ui.play.absent import absent_option
from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.facts import BASE_NAMES
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.substitutions import Changes
from pressbox_rules.baseball.teams import FIELD, Player, Position, Side
from pressbox_rules.errors import RulesError
from pressbox_rules.table.cards import Club


def _substitute(console: Console, session: Session, changes: Changes) -> None:
    enter = partial(console.act, Enter(changes))
    if objection := objection_to(session, changes):
        object_to(console, objection, Option("Do it anyway", enter))
    else:
        enter()


def _roster_of(session: Session, side: Side) -> Roster:
    club = Club(session.state.team(side), session.game.cards[side])
    return Roster(session.ruleset, club, session.rules.table(session.game).rules)


def _bring_in(
    console: Console,
    session: Session,
    side: Side,
    title: str,
    change: Callable[[str], Changes],
    pitching: bool = False,
) -> None:
    def take(player: str) -> None:
        _substitute(console, session, change(player))

    pick_player(console, title, _roster_of(session, side), session.state.bench(side), take, pitching)


def pick_pinch_hitter(console: Console, session: Session) -> None:
    state = session.state
    title = f"Who bats for {state.batter.surname}?"
    _bring_in(console, session, state.batting, title, partial(substitutions.pinch_hit, state))


def pick_reliever(console: Console, session: Session) -> None:
    state = session.state
    title = f"Who relieves {state.pitcher.surname}?"
    _bring_in(console, session, state.fielding, title, partial(substitutions.relieve, state), pitching=True)


def ask_who_fields(console: Console, session: Session, misfit: Misfit) -> None:
    """He stays where he is unless another man is tapped."""
    state, name = session.state, misfit.player.surname
    roster = _roster_of(session, state.fielding)

    def bring_in(spare: Player) -> None:
        _substitute(console, session, substitutions.replace_fielder(state, misfit.slot, spare.id))

    rows = [roster.row(one, False, partial(bring_in, one)) for one in misfit.spares(state)]
    title = f"{name} does not play {misfit.position.words}. Who does?"
    stays = Option(f"{name} stays in", console.back, name="He stays in")
    console.show(PlayerPicker(console, title, roster, rows, False, stays))


class GameLineup(Screen):
    """It opens on the batter, or else the pitcher, so a pinch hitter or a reliever takes two more taps."""

    adapts = True

    def __init__(self, console: Console, session: Session) -> None:
        super().__init__(console)
        self.session, batting = session, session.state.batting
        self._make = partial(_substitute, console, session)
        self._turn_to(batting.other if batting in session.computer else batting)

    def _turn_to(self, side: Side) -> None:
        state = self.session.state
        self.side, self.selected = side, state.offence.due_up if side is state.batting else MOUND

    def _bases(self) -> dict[int, int]:
        """Each runner's base, by his slot."""
        return {runner.slot: base for base, runner in enumerate(self.session.state.runners, 1) if runner}

    def _order(self) -> BattingOrder:
        state, side = self.session.state, self.side
        dugout, box = state.dugouts[side], box_score(state.setup, self.session.game.facts).teams[side]
        tags = {dugout.due_up: "at bat" if side is state.batting else "up next"}
        if side is state.batting:
            tags |= {slot: f"on {BASE_NAMES[base]}" for slot, base in self._bases().items()}
        lines = {slot: box.batter(spot.player) for slot, spot in enumerate(dugout.order, 1)}
        today = {slot: f"{one.hits} for {one.at_bats}" for slot, one in lines.items() if one and one.plays}
        if (work := box.pitcher(dugout.pitcher)) and work.batters_faced:
            today[MOUND] = (
                f"{work.innings} IP, {work.hits} H, {work.runs} R, {work.walks} BB, {work.strikeouts} K"
            )
        return BattingOrder(_roster_of(self.session, side), dugout.order, dugout.pitcher, tags, today)

    def draw(self, canvas: Canvas, room: Box) -> None:
        console, state, order = self.console, self.session.state, self._order()
        name, other = order.roster.team.name, state.team(self.side.other)
        batting, player = self.side is state.batting, order.player(self.selected)
        bar = [
            TeamKey(other.nickname, partial(self._turn_to, self.side.other), "lineup", team=other.name),
            order.roster.card_option(console, player),
            absent_option(console, self.session, self.side),
            *(self._batting_moves(player) if batting else self._fielding_moves(player)),
        ]
        doing = "at bat" if batting else "in the field"
        body = self.frame(canvas, room, name, *bar, aside=f"{doing}: tap a player, then a button", team=name)
        order.draw(canvas, body, self)

    def _batting_moves(self, player: Player) -> list[Option | None]:
        state, name = self.session.state, player.surname
        if base := self._bases().get(self.selected):
            change = partial(substitutions.pinch_run, state, base)
            move = Option(
                "Pinch run",
                partial(_bring_in, self.console, self.session, self.side, f"Who runs for {name}?", change),
                f"for {name}",
            )
        elif self.selected == state.offence.due_up:
            move = Option("Pinch hit", partial(pick_pinch_hitter, self.console, self.session), f"for {name}")
        else:
            move = Option("Pinch hit", None, "only for the batter")
        return [
            None if state.fielding in self.session.computer else self._bullpen(),
            replace(move, fill=theme.GOLD),
        ]

    def _bullpen(self) -> Option:
        pick = partial(pick_reliever, self.console, self.session)
        return Option("Bullpen", pick, f"relieve {self.session.state.pitcher.surname}")

    def _fielding_moves(self, player: Player) -> list[Option | None]:
        state, slot, name = self.session.state, self.selected, player.surname
        if slot == MOUND:
            return [replace(self._bullpen(), fill=theme.GOLD)]
        position = state.defence.covers[slot - 1]

        def move(to: Position) -> None:
            self._make(substitutions.change_position(state, slot, to))

        change = partial(substitutions.replace_fielder, state, slot)
        bring_in = partial(
            _bring_in,
            self.console,
            self.session,
            self.side,
            f"Who replaces {name}?",
            change,
            position is Position.PITCHER,
        )
        can_switch = substitutions.pitchers_slot(state) not in (0, slot)
        return [
            Option(
                "Position",
                partial(pick_position, self.console, name, position, FIELD, move),
                icon=icons.FIELD,
            ),
            Option("Double switch", partial(self._double_switch, slot)) if can_switch else None,
            Option(
                "Replace", None if position is Position.DESIGNATED_HITTER else bring_in, name, fill=theme.GOLD
            ),
        ]

    def _double_switch(self, slot: int) -> None:
        state = self.session.state
        roster, bench = _roster_of(self.session, self.side), state.bench(self.side)
        if len(bench) < 2:
            raise RulesError("A double switch needs two players on the bench.")

        def then_the_fielder(pitcher: str) -> None:
            def switch(fielder: str) -> None:
                self._make(substitutions.double_switch(state, pitcher, slot, fielder))

            title = f"Who comes in at {state.defence.covers[slot - 1].words}?"
            pick_player(
                self.console, title, roster, (one for one in bench if one.id != pitcher), switch, False
            )

        title = f"Who relieves, batting number {slot}?"
        pick_player(self.console, title, roster, bench, then_the_fielder, True)


class CardOffer(Picker):
    """Nothing changes without a tap. `see_instead` takes the next card that is shown."""

    def __init__(
        self,
        console: Console,
        session: Session,
        offers: Sequence[Offer],
        see_instead: Callable[[Shown], None],
    ) -> None:
        take = partial(_substitute, console, session)
        options = [Option(offer.words, partial(take, offer.changes), offer.detail) for offer in offers]
        options[0] = replace(options[0], fill=theme.GOLD)
        super().__init__(console, f"{offers[0].player.name} comes in to", options)
        self._see_instead = see_instead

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
            self.console.sound(Cue.LOOK)
