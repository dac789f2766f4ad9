"""Substitutions: from the lineup during a game, or from a card shown to the camera."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pressbox.devices.events import Pressed, Shown, Thrown
from pressbox.game.session import Session
from pressbox.play.actions import Enter
from pressbox.play.cues import Cue
from pressbox.play.shown_cards import Offer
from pressbox.ui.app import Console, Picker, Screen
from pressbox.ui.dialogs.players import draw_order, object_to, pick_player, pick_position, spot_words
from pressbox.ui.kit import Box, Callback, Canvas, Option, sets, theme
from pressbox.ui.play.absent import absent_option, tired_arm
from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.facts import BASE_NAMES
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.substitutions import Changes
from pressbox_rules.baseball.teams import FIELD, Position, Side
from pressbox_rules.errors import RulesError


def _substitute(console: Console, session: Session, changes: Changes) -> None:
    enter = partial(console.act, Enter(changes))
    if objection := session.objection(changes) or tired_arm(session, changes):
        object_to(console, objection, Option("Do it anyway", enter))
    else:
        enter()


def _line(words: str, action: Callback | None, detail: str) -> Option:
    """A line that cannot be tapped is still there to be read, so it is not greyed out."""
    return Option(words, action, detail, fill=theme.KEY if action else theme.PANEL)


class GameLineup(Screen):
    def __init__(self, console: Console, session: Session) -> None:
        super().__init__(console)
        self.session, self.side = session, session.state.batting
        self._make = partial(_substitute, console, session)
        if self.side in session.computer:
            self.side = self.side.other

    def draw(self, canvas: Canvas, room: Box) -> None:
        state, side = self.session.state, self.side
        team, dugout = state.team(side), state.dugouts[side]
        box = box_score(state.setup, self.session.game.facts).teams[side]
        doing = {state.batting: "at bat", state.batting.other: "in the field"}
        tabs = [
            Option(state.team(one).nickname, sets(self, side=one), doing[one], one is side) for one in Side
        ]
        batting = side is state.batting
        hint = "tap the batter or a runner" if batting else "tap a player to change him"
        out = absent_option(self.console, self.session, side)
        body = self.frame(canvas, room, f"{team.name}: {hint}", *tabs, out)
        bases = {runner.slot: base for base, runner in enumerate(state.runners, 1) if runner and batting}
        options = []
        for slot, spot in enumerate(dugout.order, 1):
            line = box.batter(spot.player)
            notes = [f"{line.hits} for {line.at_bats}: {', '.join(line.day)}"] if line and line.plays else []
            action = None if batting else partial(self._field, slot)
            if slot in bases:
                notes.insert(0, f"on {BASE_NAMES[bases[slot]]}")
                pinch_run = partial(substitutions.pinch_run, state, bases[slot])
                action = partial(self._bring_in, "Who runs?", pinch_run)
            elif slot == dugout.due_up:
                notes.insert(0, "at bat" if batting else "leads off")
                pinch_hit = partial(substitutions.pinch_hit, state)
                action = action or partial(self._bring_in, "Who bats?", pinch_hit)
            options.append(_line(spot_words(team, slot, spot), action, "; ".join(notes)))
        relieve = partial(substitutions.relieve, state)
        action = None if batting else partial(self._bring_in, "Who relieves?", relieve, pitching=True)
        detail = ""
        if work := box.pitcher(dugout.pitcher):
            detail = f"{work.innings} IP, {work.hits} H, {work.runs} R, {work.walks} BB, {work.strikeouts} K"
        options.append(_line(f"Pitching: {team.player(dugout.pitcher).name}", action, detail))
        draw_order(canvas, body, options)

    def _bring_in(self, title: str, change: Callable[[str], Changes], pitching: bool = False) -> None:
        team, bench = self.session.state.team(self.side), self.session.state.bench(self.side)
        pick_player(self.console, title, team, bench, lambda player: self._make(change(player)), pitching)

    def _field(self, slot: int) -> None:
        console, state = self.console, self.session.state
        name = state.team(self.side).player(state.defence.order[slot - 1].player).name
        position = state.defence.covers[slot - 1]

        def move(to: Position) -> None:
            self._make(substitutions.change_position(state, slot, to))

        options = [Option("Change position", partial(pick_position, console, name, position, FIELD, move))]
        if position is not Position.DESIGNATED_HITTER:
            change = partial(substitutions.replace_fielder, state, slot)
            bring_in = partial(self._bring_in, f"Who replaces {name}?", change, position is Position.PITCHER)
            options.insert(0, Option("Replace him", bring_in))
        if substitutions.pitchers_slot(state) not in (0, slot):
            switch = partial(self._double_switch, slot)
            options.append(Option("Double switch", switch, "the reliever bats in this slot"))
        console.pick(f"{name}, {position.words}", options)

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
