"""What a printed card laid in the tray means in the open game: its cells are learned, or it is only named."""

import difflib
import re
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from pressbox.devices.card_reader import Backlog
from pressbox.devices.events import Laid, Shown
from pressbox.devices.hub import Devices
from pressbox.devices.scan import SLIDE_IT, Scan
from pressbox.errors import PressboxError
from pressbox.game.session import Session
from pressbox.play.card_lineup import codes_by_name
from pressbox.play.cues import Cue
from pressbox.teams.cards.doubts import KeptDoubt, doubts_of, keep_doubts
from pressbox.teams.cards.real_players import Likeness, likeness
from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Reading
from pressbox_rules.table.cards import Card

if TYPE_CHECKING:
    from pressbox.teams.cards.pictures import ScannedCard

# Matches a placeholder for a name, such as `Batter 4` or `Unnamed card`
NO_NAME = re.compile(r"(?i)^starter$|\bpitcher|\bcard\b|(?<!\d)\d\d?$")
MISREAD_NAME = 0.8  # the least similarity, from 0 to 1, at which a doubtful name passes for a player's
MOST_PICTURES, MOST_GUESSES = 3, 3
TURN_IT_OVER = "This game reads the card's other side. Turn it over, or if it has none, lay it down again."


class CardHelp(NamedTuple):
    """For a question about a card: pictures of the cell from its scan, and the likeliest answers."""

    pictures: tuple[bytes, ...] = ()
    guesses: tuple[str, ...] = ()
    prompt: str = ""  # how the camera can answer it


class LaidCards:
    """Refusals are RulesError."""

    def __init__(self, session: Session, devices: Devices, sound: Callable[[Cue], None]) -> None:
        self._sound = sound
        self._session, self._devices, self._reader = session, devices, devices.card_reader
        self._scan = Scan(self._reader, session.ruleset)
        self._names = Backlog[str | None](self._reader)
        # Play may have moved on by the time a picture is read, so each keeps the question that it was for.
        self._laid_for: WeakKeyDictionary[Laid, Reading] = WeakKeyDictionary()
        self._to_slide: Reading | None = None  # the question whose card has had only its first picture
        self._told_to_turn: set[tuple[Side, str]] = set()

    @property
    def question(self) -> Reading | None:
        """The open one, if it is about a card."""
        question = self._session.question
        return question if isinstance(question, Reading) and question.player else None

    @property
    def can_answer(self) -> bool:
        """Whether a card laid in the tray would be read."""
        camera = self._devices.camera
        return bool(self.question and camera and camera.is_live)

    @property
    def has_news(self) -> bool:
        """A reading waits while a roll is half in, as learning a card starts the open roll afresh."""
        return self._names.has_news or (self._scan.pictures.has_news and not self._session.game.held)

    def take(self, laid: Laid) -> str:
        """Starts to read it. Gives words for the player."""
        asked = self._question_for(laid)
        if asked is None:
            if laid.is_unmarked_and_new and self._session.question:
                self._names.add(laid, self._reader.known_name, list(self._codes))
            return ""
        self._laid_for[laid] = asked
        is_second = self._scan.add(laid)
        self._to_slide = None if is_second else asked
        self._sound(Cue.TAKEN if is_second else Cue.SLIDE)
        return "Got it. Take the card out of the tray." if is_second else SLIDE_IT

    def _question_for(self, laid: Laid) -> Reading | None:
        """A card that is slid for its second picture answers the question that it was laid down for."""
        if laid.slid and (first := self._scan.first_of(laid)):
            return self._laid_for[first]
        return self.question if laid.paper and self.can_answer else None

    @property
    def _codes(self) -> dict[str, list[int]]:
        return codes_by_name(self._session.ruleset, self._session.state.setup.teams)

    def collect(self) -> str | Shown:
        """What has been read: words for the player, or a card that is as good as a marked one."""
        try:
            if self._names.has_news:
                return self._as_shown(self._names.pop()[1].result())
            look = next(self._scan.news(), None)
            if look is None:
                return ""
            if look.card is None:
                raise RulesError(look.trouble)
            return self._learn(look.card, self._laid_for[look.laid])
        except (PressboxError, RulesError) as error:
            self._to_slide = None
            self._sound(Cue.LOOK)
            raise RulesError(str(error)) from error

    def _as_shown(self, name: str | None) -> Shown:
        codes = self._codes.get(name or "", [])
        if not codes:
            raise RulesError("That card's name is not on either team, or could not be read.")
        if len(codes) > 1:
            raise RulesError(f"There are two players named {name}. Tap the one you mean.")
        return Shown(tuple(codes))

    def _learn(self, card: "ScannedCard", asked: Reading) -> str:
        from pressbox.teams.cards.pile import listed  # slow to load, and seldom needed

        session, (side, player) = self._session, self._owner(card, asked)
        cells = listed(session.ruleset, card).card.cells
        self._check_side(side, player, cells)
        session.learn_card(side, player.id, cells)
        keep_doubts(session.ruleset, player, cells, card)
        if (question := self.question) and (question.side, question.player) == (side, player.id):
            self._sound(Cue.LOOK)
            if self.help().pictures:
                return ""  # the picture says it, and on a small screen a notice would hide the question
            return f"{player.surname}'s card is read, all but this. Tap what it says."
        self._sound(Cue.TAKEN)
        return f"{player.surname}'s card is read."

    def _check_side(self, side: Side, player: Player, cells: Collection[str]) -> None:
        """A card with one known side plays that side, so the wrong one must come twice to be taken."""
        session = self._session
        rules = session.rules.table(session.game).rules
        known = session.game.cards[side].get(player.id, Card()).cells.keys() & cells
        is_taken = (side, player.id) in self._told_to_turn or len(known) > len(cells) / 2
        if not (is_taken or session.ruleset.sheets.shows_side_in_play(cells, rules)):
            self._told_to_turn.add((side, player.id))
            raise RulesError(TURN_IT_OVER)

    def _owner(self, card: "ScannedCard", question: Reading) -> tuple[Side, Player]:
        """The player who was asked about, unless the card has another's name."""
        state = self._session.state
        asked = state.team(question.side).player(question.player)
        if NO_NAME.search(asked.name) or NO_NAME.search(card.name):
            if fault := self._why_not_his(card, question):
                raise RulesError(f"{fault} Lay down {asked.name}'s, or tap what it says.")
            return question.side, asked
        if _may_be(card, asked):
            return question.side, asked
        others = [(side, one) for side in Side for one in state.team(side).players if _may_be(card, one)]
        if len(others) != 1:
            raise RulesError(f"That is {card.name}'s card. Lay down {asked.name}'s, or tap what it says.")
        return others[0]

    def _why_not_his(self, card: "ScannedCard", question: Reading) -> str:
        """With no name to go by, this catches the wrong kind of card, and one that was already read."""
        keys = (*card.cells, *(doubt.key for doubt in card.doubts))
        if not any(self._bears_on(key, question) for key in keys):
            return "That card does not show it."
        if NO_NAME.search(card.name):  # pitchers share their batting cards
            return ""
        for side in Side:
            for player, known in self._session.game.cards[side].items():
                is_another = (side, player) != (question.side, question.player)
                if is_another and card.cells.items() <= known.cells.items():
                    return f"That card was read for {self._session.state.team(side).player(player).name}."
        return ""

    def help(self) -> CardHelp:
        question, session = self.question, self._session
        if question is None:
            return CardHelp()
        player = session.state.team(question.side).player(question.player)
        cells = session.game.cards[question.side].get(player.id, Card()).cells
        kept = doubts_of(session.ruleset, player, cells)
        doubts = [one for one in kept if self._bears_on(one.key, question)]
        guesses = dict.fromkeys(guess for one in doubts for guess in _guesses(one, question))
        pictures = tuple(one.jpeg for one in doubts[:MOST_PICTURES])
        return CardHelp(pictures, tuple(guesses)[:MOST_GUESSES], "" if doubts else self._prompt())

    def _bears_on(self, key: str, question: Reading) -> bool:
        """Whether that is the cell that is asked for, or one that the question is a part of."""
        is_its_part = f"{question.key} ".startswith(f"{key} ")
        return is_its_part or bool(self._session.ruleset.sheets.displaced([question.key], [key]))

    def _prompt(self) -> str:
        if not self.can_answer:
            return ""
        if self._to_slide == self.question:
            return "Slide the card an inch"
        return "Reading the card…" if self._scan.pictures else "Or lay the card in the tray"


def _may_be(card: "ScannedCard", player: Player) -> bool:
    if likeness(card.name, player.name) >= Likeness.SHORTENED:
        return True
    alike = difflib.SequenceMatcher(None, card.name.casefold(), player.name.casefold()).ratio()
    may_be_misread = not card.name_is_sure or likeness(card.name, player.name) > Likeness.NONE
    return may_be_misread and alike >= MISREAD_NAME


def _guesses(doubt: KeptDoubt, question: Reading) -> list[str]:
    """Where one number is asked for and a range is in doubt, the guess is the result that the range gives."""
    _, _, result = doubt.key.partition(" ")
    if doubt.key == question.key:
        return [guess for guess in doubt.guesses if question.vocabulary.has(guess)]
    return [option for option in question.options if option.casefold() == result]
