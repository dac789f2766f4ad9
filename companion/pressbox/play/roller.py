"""Puts one roll together from throws and taps, and answers the session when it is whole."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from pressbox.devices.events import Sighting, Thrown, Wanted
from pressbox.game.session import ALREADY_THROWN, Session
from pressbox.play import dice_colours
from pressbox.play.dice_colours import WhichDie
from pressbox.play.throw_match import place_throw
from pressbox.storage.settings import Colour
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Answer, Called, Choice, Die, Roll, Rolled

BY_THE_APP = "random"
SHOWN = Die("d6")


class Roller:
    """`known` is each role's colour; `remember` is told when that changes. Refusals are RulesError."""

    def __init__(
        self,
        session: Session,
        known: Mapping[str, Colour] | None = None,
        remember: Callable[[dict[str, Colour]], None] = lambda known: None,
        chance: random.Random | None = None,
        first_ticket: int = 1,
    ) -> None:
        self.session = session
        self.known, self._remember = dict(known or {}), remember
        self._chance = chance or random.SystemRandom()
        self._ticket, self._entries = first_ticket, session.game.entries
        self._seen: dict[int, Sighting] = {}
        self._source = "manual"
        self._puzzle: tuple[Thrown, dict[str, Sighting | None], WhichDie] | None = None
        self._spare: Thrown | None = None
        self._last_seen: tuple[Rolled | None, dict[int, Sighting]] = (None, {})

    def _catch_up(self) -> None:
        """Any new entry in the log, whoever made it, means a new question."""
        if self._entries != self.session.game.entries:
            self._entries = self.session.game.entries
            self.start_over()
            if not self.session.game.under_way:
                self._spare = None

    def start_over(self) -> None:
        self._ticket += 1
        self._seen, self._source, self._puzzle = {}, "manual", None

    @property
    def roll(self) -> Roll | None:
        question = self.session.question
        return question if isinstance(question, Roll) else None

    @property
    def faces(self) -> list[int | None]:
        """Of the open roll, with None for each die that is not in."""
        dice, held = self.roll.dice if self.roll else (), self.session.game.held
        sound = len(held) == len(dice) and all(
            face in (None, *die.faces) for face, die in zip(held, dice, strict=True)
        )
        return list(held) if sound else [None] * len(dice)

    @property
    def missing(self) -> list[int]:
        return [place for place, face in enumerate(self.faces) if face is None]

    @property
    def seen(self) -> dict[int, Sighting]:
        """What a device saw of each die of the open roll, sure or not."""
        self._catch_up()
        return self._seen

    @property
    def which_die(self) -> WhichDie | None:
        self._catch_up()
        return self._puzzle[2] if self._puzzle else None

    @property
    def wanted(self) -> Wanted:
        self._catch_up()
        ruleset, dice = self.session.ruleset, self.roll.dice if self.roll else ()
        kinds = frozenset(die.kind for die in (*ruleset.dice, *ruleset.other_dice, *dice))
        if self._die_choice:
            return Wanted(self._ticket, (SHOWN.kind,), kinds | {SHOWN.kind})
        fresh = bool(dice) and len(self.missing) == len(dice)
        return Wanted(self._ticket, tuple(dice[place].kind for place in self.missing), kinds, fresh)

    @property
    def _die_choice(self) -> Choice | None:
        question = self.session.question
        return question if isinstance(question, Choice) and question.faces else None

    def undo(self) -> None:
        if (self.seen or self._puzzle) and len(self.missing) == len(self.faces):
            return self.start_over()
        self.session.undo()
        self._spare = None
        return self.start_over()

    def tap(self, place: int, face: int) -> None:
        """The player gives one die, or puts one right."""
        self.give({place: face})

    def give(self, faces: Mapping[int, int]) -> None:
        roll, seen = self._open_roll(), dict(self.seen)
        for place, face in faces.items():
            roll.dice[place].check(face)
        self._put([faces.get(place, face) for place, face in enumerate(self.faces)], seen, self._source)
        for place, face in faces.items():
            _teach(seen.get(place), roll.dice[place], face)

    def answer(self, answer: Answer) -> None:
        """Any whole answer: a choice, a call, a card's cell, a roll by its totals."""
        if isinstance(answer, Called) and self.thrown:
            raise RulesError(ALREADY_THROWN)
        self.session.answer(answer)
        self._use_spare()

    def quick_play(self, whole_game: bool) -> set[str]:
        if self.thrown:
            raise RulesError(ALREADY_THROWN)
        return self.session.quick_play(whole_game)

    @property
    def thrown(self) -> bool:
        """Whether any of the open roll has been seen or entered."""
        return bool(self.seen or self.which_die) or len(self.missing) < len(self.faces)

    @property
    def can_roll_for_me(self) -> bool:
        """Not for a die that a device is unsure of: throwing it again would load the dice."""
        in_doubt = any(not self.seen[place].cocked for place in self.missing if place in self.seen)
        return self.roll is not None and not in_doubt and not self.which_die

    def roll_for_me(self) -> None:
        """Throws the dice that are missing."""
        roll = self._open_roll()
        if not self.can_roll_for_me:
            raise RulesError("Those dice have been thrown. Tap what they show, or undo.")
        faces = [
            self._chance.choice(die.faces) if face is None else face
            for die, face in zip(roll.dice, self.faces, strict=True)
        ]
        self.session.answer(roll.by_faces(faces), BY_THE_APP)

    def correct(self, step: int, place: int, face: int) -> None:
        """Put right one die, or one total, of a roll that has been answered."""
        roll, rolled = self.session.roll_at(step), self.session.game.steps[step].answer
        assert isinstance(rolled, Rolled)
        numbers = [face if at == place else old for at, old in enumerate(rolled.faces or rolled.totals)]
        corrected = roll.by_faces(numbers) if rolled.faces else roll.by_totals(numbers)
        if corrected != rolled:
            self.session.correct(step, corrected)
            if self._last_seen[0] is rolled:
                self._last_seen = (corrected, self._last_seen[1])
                _teach(self._last_seen[1].get(place), roll.dice[place], face)

    def colours(self, rolled: Rolled) -> dict[int, str]:
        """Each die's colour as it was seen, if this is the latest roll from a device."""
        seen = self._last_seen[1] if self._last_seen[0] is rolled else {}
        return {place: die.colour.name for place, die in seen.items()}

    def take(self, thrown: Thrown) -> str:
        """A device's throw. What is sure goes in, and the rest is left to ask about. Gives any warning."""
        self._catch_up()
        if self.roll is None and self._die_choice is None:
            raise RulesError("That throw was not counted: no roll was open.")
        if thrown.ticket != self._ticket:
            raise RulesError("That throw was not counted: it was made for an earlier question.")
        if choice := self._die_choice:
            self._take_shown(choice, thrown)
            return ""
        return self._take(thrown, {})

    def _take_shown(self, choice: Choice, thrown: Thrown) -> None:
        """A manager's choice, made by putting a die down. No refusal says what it shows."""
        if len(thrown.dice) != 1 or thrown.dice[0].kind not in (None, SHOWN.kind) or not thrown.dice[0].sure:
            raise RulesError("To choose with a die, put one d6 down where it can be read, or tap.")
        if thrown.dice[0].value not in choice.faces:
            raise RulesError("That face stands for no call that can be made now.")
        self.session.answer(choice.pick(choice.faces.index(thrown.dice[0].value)), thrown.source)

    def tell(self, die: Sighting | None) -> None:
        """The answer to `which_die`."""
        assert self._puzzle
        thrown, told, which = self._puzzle
        self._puzzle = None
        # One d6 grabbed for a lone binary roll is not the stand-in from now on.
        if die and (which.name != dice_colours.STAND_IN or len(which.candidates) > 1):
            self._learn_colours({which.name: die.colour})
        self._take(thrown, told | {which.name: die})

    def _take(self, thrown: Thrown, told: dict[str, Sighting | None]) -> str:
        roll, faces = self._open_roll(), self.faces
        placed = place_throw(roll, faces, thrown, self.known, told)
        if isinstance(placed, WhichDie):
            self._puzzle, self._source = (thrown, told, placed), thrown.source
            return ""
        for place in placed.places:
            die = placed.dice.get(place)
            faces[place] = die.value if die and die.sure and not die.cocked else None
        spare_kinds = {die.kind for die in self.session.ruleset.other_dice} - set(roll.kinds)
        if spare := tuple(die for die in thrown.dice if die.kind in spare_kinds):
            self._spare = replace(thrown, dice=spare)
        earlier = {place: die for place, die in self._seen.items() if place not in placed.places}
        self._put(faces, earlier | placed.dice, thrown.source)
        if len(placed.dice) == len(faces):
            self._learn_colours(
                {roll.dice[at].name: die.colour for at, die in placed.dice.items() if roll.dice[at].role}
            )
        # Whoever threw all the dice may believe that the next batter has rolled.
        unused = sum(die.sure for die in thrown.dice) - len(spare) - len(placed.dice)
        return (
            f"That throw was for: {roll.text.rstrip('.?')}. The other dice were not used."
            if unused > 1
            else ""
        )

    def _put(self, faces: Sequence[int | None], seen: dict[int, Sighting], source: str) -> None:
        roll, whole = self._open_roll(), [face for face in faces if face is not None]
        if len(whole) < len(faces):
            self.session.hold(faces)
            self._seen, self._source, self._puzzle = seen, source, None
            return
        rolled = roll.by_faces(whole)
        self.session.answer(
            rolled, source, [_real_die(die, seen.get(at)) for at, die in enumerate(roll.dice)]
        )
        self._last_seen = (rolled, seen)
        self._use_spare()

    def _use_spare(self) -> None:
        """A die thrown with the rest answers this play's roll of it, and no later play's."""
        self._catch_up()
        if self._spare and self.roll and self.roll.kinds == tuple(die.kind for die in self._spare.dice):
            spare, self._spare = self._spare, None
            self.take(replace(spare, ticket=self.wanted.ticket))

    def _learn_colours(self, colours: Mapping[str, Colour]) -> None:
        known = self.known
        new = {
            name: colour
            for name, colour in colours.items()
            if colour.name
            and (name not in known or dice_colours.gap(colour, known[name]) > dice_colours.ALIKE)
        }
        if new:
            self.known = known | new
            self._remember(self.known)

    def _open_roll(self) -> Roll:
        self._catch_up()
        if self.roll is None:
            raise RulesError("No roll is open.")
        return self.roll


def _real_die(die: Die, seen: Sighting | None) -> str:
    """Its name on the dice page, ending in its kind."""
    return f"{seen.colour.name if seen and seen.colour.name else die.role} {die.kind}".strip()


def _teach(seen: Sighting | None, die: Die, face: int) -> None:
    if seen and seen.learn and not seen.cocked:
        seen.learn(die.kind, face)
