"""Why a substitution should not be made. The manager may make it all the same."""

from collections.abc import Sequence

from pressbox.game.session import Session
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.teams import Position


def objection_to(session: Session, changes: Sequence[Substitution]) -> str | None:
    """The rulebook's, or else a league's."""
    return session.objection(changes) or _tired_arm(session, changes)


def _tired_arm(session: Session, changes: Sequence[Substitution]) -> str | None:
    """An objection to pitching one who is on the roster only to bat."""
    pitchers = {(change.side, change.player) for change in changes if change.position is Position.PITCHER}
    for one in session.game.header.absences:
        if (one.side, one.player.id) in pitchers and not one.player.is_pitcher:
            return f"{one.player.name} {one.reason}."
    return None
