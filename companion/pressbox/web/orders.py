"""What a manager's page may ask for, and carrying it out for his side alone. Undo is not among them."""

from msgspec import Struct

from pressbox.play.actions import Action, Command, Enter, Faces
from pressbox.play.advice import advice_in_words
from pressbox.play.controller import Controller
from pressbox.play.objections import objection_to
from pressbox.web.changes import changes_for, only_a_secret_is_in
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Called, Choice, Reading


class Ticketed(Struct, frozen=True, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    ticket: str  # of the question that was on the page


class Choose(Ticketed, frozen=True):
    option: int  # from 0


class Call(Ticketed, frozen=True):
    name: str


class Die(Ticketed, frozen=True):
    place: int  # in the roll, from 0
    face: int


class Roll(Ticketed, frozen=True):
    """The console throws the dice that are missing."""


class Change(Ticketed, frozen=True):
    name: str
    picks: tuple[str, ...]
    anyway: bool = False


class Advice(Ticketed, frozen=True):
    """What the computer would do in his place."""


Order = Choose | Call | Die | Roll | Change | Advice


class Verdict(Struct, frozen=True, omit_defaults=True):
    """For the page that gave the order, and no other."""

    done: bool
    words: str = ""
    may_insist: bool = False  # the same order will be taken with `anyway`
    too_late: bool = False


def carry_out(controller: Controller, side: Side, order: Order) -> Verdict:
    """The order must be for the open question. A refusal is a RulesError."""
    session = controller.session
    if side in session.computer:
        raise RulesError("The computer manages this team.")
    if isinstance(order, Advice):
        tips = [tip for tip in session.advice() if tip.side is side]
        return Verdict(False, advice_in_words(session.state, tips))
    if not isinstance(order, Change):
        return Verdict(True, controller.act(_answer(controller, side, order)).notice)
    if (change := changes_for(session.state, side).get(order.name)) is None:
        raise RulesError("You cannot make that change now.")
    changes = change.made_with(order.picks)
    if not order.anyway and (objection := objection_to(session, changes)):
        return Verdict(False, objection, may_insist=True)
    if only_a_secret_is_in(session):
        controller.act(Command.UNDO)
    return Verdict(True, controller.act(Enter(changes)).notice)


def _answer(controller: Controller, side: Side, order: Order) -> Action:
    question, roll = controller.session.question, controller.roller.roll
    match order:
        case Choose(option=option) if isinstance(question, Choice | Reading) and question.side is side:
            return question.pick(option)
        case Call(name=name) if question and (name, side) in ((one.name, one.side) for one in question.calls):
            return Called(name)
        case Die(place=place, face=face) if roll and place in range(len(roll.dice)):
            return Faces({place: face})
        case Roll() if roll:
            return Command.ROLL_FOR_ME
    raise RulesError("That is not for you to answer.")
