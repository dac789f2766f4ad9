"""The one play loop. A face gives each action to `act`, calls `follow`, and draws the view that it gets."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from pressbox.devices.events import READABLE_KINDS, Laid, Pressed, Shown, Thrown, Wanted
from pressbox.devices.hub import Devices
from pressbox.game.computer import stand_ins
from pressbox.game.session import ALREADY_THROWN, Session
from pressbox.play.actions import Action, Amend, Command, Enter, Faces, Fix, HandOver, ThisDie, Total
from pressbox.play.announcer.announcer import Announcer
from pressbox.play.cues import Cue
from pressbox.play.laid_cards import LaidCards
from pressbox.play.roller import Roller
from pressbox.play.scoring import scoring_of
from pressbox.play.shown_cards import Offer, ShownCards
from pressbox.play.view import View, side_in_secret, view_of
from pressbox.storage.settings import Colour, Settings
from pressbox_hardware.speech import Speaker
from pressbox_rules.baseball.results import Result
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError
from pressbox_rules.games import has_rules
from pressbox_rules.table.asks import Called, Choice, Chosen, Read, Rolled


class Reply(NamedTuple):
    """For whoever acted: words to read, or the ways to bring in the player whose card he showed."""

    notice: str = ""
    offers: Sequence[Offer] = ()


class Controller:
    """One game in play. `remember` is told of newly learned dice colours, and `sound` plays a cue."""

    def __init__(
        self,
        session: Session,
        devices: Devices,
        settings: Settings,
        speaker: Speaker,
        remember: Callable[[dict[str, Colour]], None] = lambda known: None,
        sound: Callable[[Cue], None] = lambda cue: None,
    ) -> None:
        self.session, self.devices, self._settings = session, devices, settings
        self.speaker, self._sound = speaker, sound
        self.roller = Roller(session, settings.roles, remember, first_ticket=devices.last_ticket + 1)
        self._cards = ShownCards(self.roller)
        self.laid_cards = LaidCards(session, devices, sound)
        self._announcer: Announcer | None = None
        self._uncovered: int | None = None  # the ticket of the secret choice whose cover was lifted
        self._moves_heard: Collection[str] = ()
        self._only_shown: tuple[int, Thrown] | None = None  # a throw, and how many plays came before it
        self._unused_dice = ""
        self.seated: Collection[Side] = ()  # the managers who have a page of their own open
        devices.follow(session)

    def use(self, settings: Settings) -> None:
        """Take up settings that were changed in the middle of the game."""
        self._settings, self.roller.known = settings, dict(settings.roles)

    def view(self, viewer: Collection[Side]) -> View:
        """The game as the manager of these sides may see it. Someone who only watches has none."""
        scoring = scoring_of(self.roller, self._dice_shown)
        view = view_of(self.roller, self.devices, viewer)
        return replace(view, scoring=scoring, awaited=self._awaited, unused_dice=self._unused_dice)

    @property
    def _awaited(self) -> Side | None:
        """The console waits for a manager who has a page, until it is asked to put his choice itself."""
        question = self.session.question
        if not isinstance(question, Choice) or self._uncovered == self.roller.ticket:
            return None
        return question.side if question.side in self.seated and has_rules(self.session.ruleset) else None

    @property
    def _dice_shown(self) -> Thrown | None:
        """In a game with no rules a throw answers nothing. It stays on show until the next play."""
        plays, thrown = self._only_shown or (0, None)
        return thrown if plays == self.session.state.plays else None

    @property
    def wanted(self) -> Wanted:
        """What the devices are to look for. Only a camera can see cards."""
        if not has_rules(self.session.ruleset):
            return Wanted(self.roller.ticket, kinds=frozenset(READABLE_KINDS), fresh=not self._dice_shown)
        if not self.devices.camera:
            return self.roller.wanted
        return replace(self._cards.wanted, reading=self.laid_cards.can_answer)

    def follow(self) -> View:
        """Bring the devices, the sounds and the announcer up to date, and give the console's own view."""
        view = self.view(() if self._is_covered else tuple(Side))
        self.devices.want(self.wanted)
        self.devices.light_lamps(view.state)
        announced = self._settings.speak and not self.speaker.trouble
        if set(view.computers_moves).difference(self._moves_heard) and not announced:
            self._sound(Cue.MOVE)
        self._moves_heard = view.computers_moves
        if self._settings.speak:
            self._announcer = self._announcer or Announcer(self.roller, self.speaker)
            self._announcer.follow(self._settings.speech_speed)
        else:
            self._announcer = None
        return view

    def act(self, action: Action, ticket: int | None = None) -> Reply:
        """`ticket` is that of the view on which the action was chosen. A refusal is a RulesError."""
        if ticket not in (None, self.roller.ticket):
            raise RulesError("That was not counted: it was meant for an earlier question.")
        reply = self._carry_out(action)
        self._unused_dice = self.roller.spare_news()
        return reply

    def _carry_out(self, action: Action) -> Reply:
        roller = self.roller
        had_dice = roller.thrown
        match action:
            case Thrown() if not has_rules(self.session.ruleset):
                self._only_shown = (self.session.state.plays, action)
            case Thrown():
                return self._take_throw(action)
            case Shown():
                return self._take_cards(action)
            case Laid():
                return Reply(self.laid_cards.take(action))
            case Command.COLLECT_READING:
                read = self.laid_cards.collect()
                return self._take_cards(read) if isinstance(read, Shown) else Reply(read)
            case Command.UNDO | Pressed("undo"):
                return self._undo()
            case Pressed():
                self._confirm()
            case Command.UNCOVER:
                self._uncovered = roller.ticket
            case Command.ROLL_FOR_ME:
                roller.roll_for_me()
            case Command.QUICK_INNING | Command.QUICK_GAME:
                return Reply(stand_ins(roller.quick_play(whole_game=action is Command.QUICK_GAME)))
            case Faces(by_place):
                roller.give(by_place)
            case Total(part, total):
                roller.give_total(part, total)
            case Fix(step, place, number):
                roller.correct(step, place, number)
            case ThisDie(candidate):
                return Reply(roller.tell(candidate))
            case Result():
                if roller.thrown:
                    raise RulesError(ALREADY_THROWN)
                self.session.enter_result(action)
            case Amend(Read() as read):
                self.session.reread(read)
            case Amend(Result() as result):
                self.session.amend_result(result)
            case Enter(facts, why):
                self.session.enter(facts, why)
            case HandOver(sides):
                self.session.hand_over(sides)
            case Rolled() | Chosen() | Called() | Read():
                roller.answer(action)
        if had_dice and not roller.thrown and isinstance(action, Enter | HandOver | Fix | Amend):
            return Reply("The dice that were in have been set aside. Throw again.")
        return Reply()

    @property
    def _is_covered(self) -> bool:
        secret = side_in_secret(self.session) is not None
        return secret and self._settings.cover_secrets and self._uncovered != self.roller.ticket

    def _undo(self) -> Reply:
        before = self.session.game
        self.roller.undo()
        if self._announcer:
            self._announcer.taken_back()
        undone = before.steps[len(self.session.game.steps) :]
        if any(step.rescoring for step in undone) or (before.state.over and self.session.state.over):
            return Reply("That took back the latest change to the scoring.")
        return Reply()

    def _confirm(self) -> None:
        """Lift the cover, or take the best guess at an unsure die, or roll if nothing reads the dice."""
        missing = self.roller.missing
        unsure = self.roller.seen.get(missing[0]) if missing else None
        if self._is_covered or self._awaited is not None:
            self._uncovered = self.roller.ticket
        elif unsure and not unsure.cocked:
            self.roller.give({missing[0]: unsure.value})
        elif not self.devices.reading_dice:
            self.roller.roll_for_me()

    def _take_throw(self, thrown: Thrown) -> Reply:
        ticket, cue = self.roller.ticket, Cue.LOOK
        try:
            warning = self.roller.take(thrown)
            if self.roller.ticket != ticket and not (warning or self.roller.thrown):
                cue = Cue.TAKEN
        finally:
            self._sound(cue)
        return Reply(warning)

    def _take_cards(self, shown: Shown) -> Reply:
        cue = Cue.LOOK
        try:
            taken = self._cards.take(shown)
            if not taken:
                cue = Cue.TAKEN
        finally:
            self._sound(cue)
        return Reply(taken) if isinstance(taken, str) else Reply(offers=taken)
