"""The game as the console hands it to the server's thread, which never touches the controller."""

from dataclasses import dataclass

from pressbox.play.controller import Controller
from pressbox.play.misfits import Misfit, just_left_in
from pressbox.play.view import View
from pressbox.storage.game import Moment
from pressbox.web.changes import only_a_secret_is_in
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.asks import Choice, Reading
from pressbox_rules.table.cards import Hand
from pressbox_rules.table.ruleset import Ruleset


@dataclass(frozen=True)
class Snapshot:
    """It holds a view and facts, and none of the game's answers, so no page can be sent a secret pick."""

    ticket: str
    view: View  # a watcher's
    question: Choice | Reading | None  # the open one, for its manager's eyes. A roll is no one's
    moments: tuple[Moment, ...]
    ruleset: Ruleset
    rules: frozenset[str]  # the optional ones that are on
    cards: tuple[Hand, Hand]
    computer: tuple[Side, ...]
    may_substitute: bool
    misfits: tuple[Misfit, ...]

    @property
    def asked(self) -> Side | None:
        return self.question.side if self.question else None


def snapshot_of(controller: Controller, ticket: str) -> Snapshot:
    session, view = controller.session, controller.view(())
    header = session.game.header
    return Snapshot(
        ticket=ticket,
        view=view,
        question=session.question if isinstance(session.question, Choice | Reading) else None,
        moments=session.game.moments(),
        ruleset=session.ruleset,
        rules=session.ruleset.in_force(header.rules, header.rules_version),
        cards=session.game.cards,
        computer=session.computer,
        may_substitute=not session.ball_in_play or only_a_secret_is_in(session),
        misfits=tuple(one for one in just_left_in(session.game) if one.spares(view.state)),
    )
