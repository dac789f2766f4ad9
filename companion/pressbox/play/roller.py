"""Puts one roll together from throws and taps, and answers the session when it is whole."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from pressbox.devices.events import READABLE_KINDS, Sighting, Thrown, Wanted
from pressbox.game.session import ALREADY_THROWN, Session
from pressbox.play import dice_colours
from pressbox.play.dice_colours import Told, WhichDie
from pressbox.play.throw_match import completes, place_throw, readable_places
from pressbox.storage.settings import Colour
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Answer, Called, Choice, Die, Roll, Rolled

BY_THE_APP = "random"
THROWN_AGAIN = "The dice were thrown again, so the earlier ones do not count."
CHOOSING_DIE = "d6"  # the kind that a manager puts down to make a choice


@dataclass(frozen=True)
class Progress:
    """How far one question has got, apart from the faces that are in, which the session holds."""

    ticket: int
    source: str = "manual"
    seen: Mapping[int, Sighting] = field(default_factory=dict)
    totals: Mapping[int, int] = field(default_factory=dict)
    puzzle: tuple[Thrown, Told, WhichDie] | None = None  # a throw that waits to be told which die is which


class Roller:
    """`known` is each role's colour; `remember` is told when that changes. Refusals are RulesError."""

    def __init__(
        self,
        session: Session,
        known: Mapping[str, Colour] | None = None,
        remember: Callable[[dict[str, Colour]], None] = lambda known: None,
        first_ticket: int = 1,
    ) -> None:
        self.session = session
        self.known, self._remember = dict(known or {}), remember
        self._ticket_offset = first_ticket - session.game.entries
        self._latest = Progress(first_ticket)
        self._spare: tuple[int, Thrown] | None = None  # the step that began a play, and its early dice
        self._dropped_spare: tuple[Sighting, ...] = ()
        self._last_rolled: Rolled | None = None
        self._last_seen: Mapping[int, Sighting] = {}

    @property
    def ticket(self) -> int:
        """Names the open question. It rises with each entry in the game's log, whoever made it."""
        return self._ticket_offset + self.session.game.entries

    def start_over(self) -> None:
        self._ticket_offset += 1

    @property
    def _progress(self) -> Progress:
        return self._latest if self._latest.ticket == self.ticket else Progress(self.ticket)

    @property
    def roll(self) -> Roll | None:
        question = self.session.question
        return question if isinstance(question, Roll) else None

    @property
    def faces(self) -> list[int | None]:
        """The open roll's, with None for each die that is not in."""
        dice, held = self.roll.dice if self.roll else (), self.session.game.held
        sound = len(held) == len(dice) and all(
            face is None or face in die.faces for face, die in zip(held, dice, strict=True)
        )
        return list(held) if sound else [None] * len(dice)

    @property
    def missing(self) -> list[int]:
        return [place for place, face in enumerate(self.faces) if face is None]

    @property
    def totals(self) -> Mapping[int, int]:
        """Those entered so far, by their parts of the open roll."""
        return self._progress.totals

    @property
    def seen(self) -> Mapping[int, Sighting]:
        """What a device saw of each die of the open roll, sure or not."""
        return self._progress.seen

    def seen_in(self, rolled: Rolled) -> Mapping[int, Sighting]:
        """What a device saw of an answered roll. Only the latest is remembered."""
        return self._last_seen if rolled is self._last_rolled else {}

    @property
    def which_die(self) -> WhichDie | None:
        if self._progress.puzzle is None:
            return None
        _, _, which = self._progress.puzzle
        return which

    @property
    def thrown(self) -> bool:
        """Whether any die of the open roll has been seen or entered."""
        return bool(self.seen or self.which_die) or len(self.missing) < len(self.faces)

    @property
    def wanted(self) -> Wanted:
        """It names no kind of die that a device does not know."""
        ruleset, roll = self.session.ruleset, self.roll
        dice = (*ruleset.dice, *ruleset.other_dice, *(roll.dice if roll else ()))
        kinds = frozenset(die.kind for die in dice)
        if not kinds.issubset(READABLE_KINDS):
            kinds = frozenset(READABLE_KINDS)  # or the camera would take a strange die for one of the game's
        if self._die_choice:
            return Wanted(self.ticket, (CHOOSING_DIE,), kinds | {CHOOSING_DIE})
        if roll is None:
            return Wanted(self.ticket, kinds=kinds)
        readable = readable_places(roll)
        missing = tuple(roll.kinds[place] for place in self.missing if place in readable)
        return Wanted(self.ticket, missing, kinds, fresh=0 < len(missing) == len(readable))

    @property
    def _die_choice(self) -> Choice | None:
        question = self.session.question
        return question if isinstance(question, Choice) and question.faces else None

    def undo(self) -> None:
        """Take back the totals entered, or else the dice that are in, or else the last answer."""
        if self.totals:
            self._latest = replace(self._progress, totals={})
            return
        only_seen = self.thrown and len(self.missing) == len(self.faces)
        if not only_seen:
            self.session.undo()
        self._drop_spare()
        self.start_over()

    def give(self, faces: Mapping[int, int]) -> None:
        """The player gives some of the dice by their places, or puts them right."""
        roll, progress = self._open_roll(), self._progress
        for place, face in faces.items():
            roll.dice[place].check(face)
        merged = [faces.get(place, face) for place, face in enumerate(self.faces)]
        self._put(merged, progress.seen, progress.source)
        for place, face in faces.items():
            _teach(progress.seen.get(place), roll.dice[place], face)

    def give_total(self, part: int, total: int) -> None:
        roll, totals = self._open_roll(), {**self.totals, part: total}
        # Each part still to come counts as its lowest total, so that this one is checked at once.
        rolled = roll.by_totals([totals.get(at, span.start) for at, span in enumerate(roll.spans)])
        if len(totals) < len(roll.parts):
            self._latest = replace(self._progress, totals=totals)
        else:
            self.answer(rolled)

    def answer(self, answer: Answer) -> None:
        """Any whole answer. A roll with all its faces overrules whatever a device has read."""
        if isinstance(answer, Called) and self.thrown:
            raise RulesError(ALREADY_THROWN)
        if isinstance(answer, Rolled) and answer.faces:
            self._put(answer.faces, {}, "manual")
        else:
            self.session.answer(answer)
            self._use_spare()

    def quick_play(self, whole_game: bool) -> set[str]:
        if self.thrown:
            raise RulesError(ALREADY_THROWN)
        return self.session.quick_play(whole_game)

    @property
    def can_roll_for_me(self) -> bool:
        """Not for a die that a device is unsure of: throwing it again would load the dice."""
        in_doubt = any(not self.seen[place].cocked for place in self.missing if place in self.seen)
        return self.roll is not None and not in_doubt and not self.which_die

    def roll_for_me(self) -> None:
        """Throw the dice that are missing."""
        roll, chance = self._open_roll(), random.SystemRandom()
        if not self.can_roll_for_me:
            raise RulesError("Those dice have been thrown. Tap what they show, or undo.")
        pairs = zip(roll.dice, self.faces, strict=True)
        faces = [chance.choice(die.faces) if face is None else face for die, face in pairs]
        self.session.answer(roll.by_faces(faces), BY_THE_APP)
        self._use_spare()

    def correct(self, step: int, place: int, number: int) -> None:
        """Put right one die, or one total, of a roll that has been answered."""
        roll, rolled = self.session.roll_at(step), self.session.game.steps[step].answer
        assert isinstance(rolled, Rolled)
        numbers = [number if at == place else old for at, old in enumerate(rolled.faces or rolled.totals)]
        corrected = roll.by_faces(numbers) if rolled.faces else roll.by_totals(numbers)
        if corrected != rolled:
            self.session.correct(step, corrected)
            if rolled is self._last_rolled:
                self._last_rolled = corrected
                _teach(self._last_seen.get(place), roll.dice[place], number)

    def take(self, thrown: Thrown) -> str:
        """A device's throw. What is sure goes in, and the rest is left to ask about. Gives any warning."""
        if self.roll is None and self._die_choice is None:
            raise RulesError("That throw was not counted: no roll was open.")
        if thrown.ticket != self.ticket:
            raise RulesError("That throw was not counted: it was made for an earlier question.")
        if choice := self._die_choice:
            self.session.answer(choice.pick(_option_shown(choice, thrown.dice)), thrown.source)
            return ""
        if self._progress.puzzle:
            return self._take_more(thrown, *self._progress.puzzle)
        return self._take(thrown, {})

    def _take_more(self, thrown: Thrown, waiting: Thrown, told: Told, which: WhichDie) -> str:
        """Dice thrown while others wait to be told apart are the rest of their roll, or the roll again."""
        if completes(self._open_roll(), self.faces, waiting, thrown):
            picked = {name: die for name, die in told.items() if die}  # "none of these" may be a new one
            return self._take(replace(waiting, dice=waiting.dice + thrown.dice), picked)
        if len(thrown.dice) < len(waiting.dice):
            raise RulesError(f"That throw was not counted. First say which is the {which.name}.")
        return self._take(thrown, {}) or THROWN_AGAIN

    def tell(self, candidate: int | None) -> str:
        """The answer to `which_die`: a place among its candidates, or None for none. Gives any warning."""
        if self._progress.puzzle is None:
            raise RulesError("No die is in question.")
        thrown, told, which = self._progress.puzzle
        die = None if candidate is None else which.candidates[candidate]
        self._latest = replace(self._progress, puzzle=None)
        # A d6 that was picked up for a lone binary roll is not remembered as the binary die's stand-in.
        if die and (which.name != dice_colours.STAND_IN or len(which.candidates) > 1):
            self._learn_colours({which.name: die.colour})
        return self._take(thrown, {**told, which.name: die})

    def _take(self, thrown: Thrown, told: Told) -> str:
        roll, faces = self._open_roll(), self.faces
        placed = place_throw(roll, faces, thrown, self.known, told)
        if isinstance(placed, WhichDie):
            self._latest = replace(self._progress, puzzle=(thrown, told, placed), source=thrown.source)
            return ""
        replaced = any(faces[place] is not None for place in placed.places)
        for place in placed.places:
            die = placed.dice.get(place)
            faces[place] = die.value if die and die.sure and not die.cocked else None
        spare_kinds = {die.kind for die in self.session.ruleset.other_dice} - set(roll.kinds)
        spare = tuple(die for die in thrown.dice if die.kind in spare_kinds)
        if spare:
            self._drop_spare()
            self._spare = (self.session.game.settled, replace(thrown, dice=spare))
        earlier = {place: die for place, die in self.seen.items() if place not in placed.places}
        self._put(faces, earlier | placed.dice, thrown.source)
        if len(placed.dice) == len(faces):
            self._learn_colours(
                {roll.dice[at].name: die.colour for at, die in placed.dice.items() if roll.dice[at].role}
            )
        # Whoever threw all the dice may believe that the next batter has rolled.
        read = sum(die.sure for die in thrown.dice) - placed.unmoved
        unused = read - sum(die.sure for die in (*spare, *placed.dice.values()))
        if unused > 0:
            others = "die was" if unused == 1 else "dice were"
            return f"That throw was for: {roll.text.rstrip('.?')}. The other {others} not used."
        return THROWN_AGAIN if replaced else ""

    def _put(self, faces: Sequence[int | None], seen: Mapping[int, Sighting], source: str) -> None:
        roll, known = self._open_roll(), [face for face in faces if face is not None]
        if len(known) < len(faces):
            self.session.hold(faces)
            self._latest = replace(self._progress, seen=seen, source=source, puzzle=None)
            return
        rolled = roll.by_faces(known)
        names = [_real_die(die, seen.get(place)) for place, die in enumerate(roll.dice)]
        self.session.answer(rolled, source, names)
        self._last_rolled, self._last_seen = rolled, seen
        self._use_spare()

    def _use_spare(self) -> None:
        """A die thrown with the rest answers this play's roll of it, and no later play's."""
        self._expire_spare()
        if self._spare is None:
            return
        _, spare = self._spare
        if self.roll and self.roll.kinds == tuple(die.kind for die in spare.dice):
            self._spare = None
            self._take(spare, {})

    def _expire_spare(self) -> None:
        if self._spare and self._spare[0] != self.session.game.settled:
            self._drop_spare()

    def _drop_spare(self) -> None:
        if self._spare:
            _, spare = self._spare
            self._dropped_spare += spare.dice
            self._spare = None

    def spare_news(self) -> str:
        """Says, once, which of the dice that were thrown ahead of their roll have gone unused."""
        self._expire_spare()
        dropped, self._dropped_spare = self._dropped_spare, ()
        return " ".join(f"The {die.value} on the {die.kind} was not used." for die in dropped if die.sure)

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
        if self.roll is None:
            raise RulesError("No roll is open.")
        return self.roll


def _option_shown(choice: Choice, dice: Sequence[Sighting]) -> int:
    """The option that a manager picks by putting a die down. No refusal says what the die shows."""
    if len(dice) != 1 or dice[0].kind not in (None, CHOOSING_DIE) or not dice[0].sure:
        raise RulesError("To choose with a die, put one d6 down where it can be read, or tap.")
    if dice[0].value not in choice.faces:
        raise RulesError("That face stands for no call that can be made now.")
    return choice.faces.index(dice[0].value)


def _real_die(die: Die, seen: Sighting | None) -> str:
    """Its name on the dice page, which ends in its kind."""
    return f"{seen.colour.name if seen and seen.colour.name else die.role} {die.kind}".strip()


def _teach(seen: Sighting | None, die: Die, face: int) -> None:
    if seen and seen.learn and not seen.cocked:
        seen.learn(die.kind, face)
