"""The game as the console hands it to the server's thread, which never touches the controller."""

from collections.abc import Mapping
from dataclasses import dataclass

from pressbox.play.controller import Controller
from pressbox.play.misfits import Misfit, just_left_in
from pressbox.play.view import View
from pressbox.storage.game import Moment
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.asks import Choice, Reading
from pressbox_rules.table.cards import Hand
from pressbox_rules.table.ruleset import Ruleset


@dataclass(frozen=True)
class Snapshot:
    """It holds a view and facts, and none of the game's answers, so no page can be sent a secret pick."""

    ticket: str
    view: View  # a watcher's
    asked: Side | None  # whose the open question is. A roll is no one's
    questions: Mapping[Side, Choice | Reading]  # the open one, which is all that its manager's view would add
    moments: tuple[Moment, ...]
    ruleset: Ruleset
    cards: tuple[Hand, Hand]
    computer: tuple[Side, ...]
    ball_in_play: bool
    misfits: tuple[Misfit, ...]


def snapshot_of(controller: Controller, ticket: str) -> Snapshot:
    session, view = controller.session, controller.view(())
    question = session.question if isinstance(session.question, Choice | Reading) else None
    return Snapshot(
        ticket=ticket,
        view=view,
        asked=question.side if question else None,
        questions={question.side: question} if question else {},
        moments=session.game.moments(),
        ruleset=session.ruleset,
        cards=session.game.cards,
        computer=session.computer,
        ball_in_play=session.ball_in_play,
        misfits=tuple(one for one in just_left_in(session.game) if one.spares(view.state)),
    )
