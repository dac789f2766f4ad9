"""During a league game: who is out and why, and letting one play all the same."""

from functools import partial

from pressbox.game.session import Session
from pressbox.season.league import fixtures
from pressbox.storage.game import Absence
from pressbox.ui.app import Console, Picker
from pressbox.ui.dialogs.players import object_to
from pressbox.ui.kit import Option
from pressbox.wording import counted
from pressbox_rules.baseball.teams import Side


def absent_option(console: Console, session: Session, side: Side) -> Option | None:
    roster = session.state.team(side).by_id
    out = [one for one in session.game.header.absences if one.side is side and one.player.id not in roster]
    options = [Option(one.player.name, partial(_confirm, console, session, one), one.reason) for one in out]
    show = console.opens(Picker, "Out today. Tap one to let him play", options, across=2)
    return Option("Who is out", show, counted(len(out), "player")) if out else None


def _confirm(console: Console, session: Session, absence: Absence) -> None:
    def admit() -> None:
        fixtures.admit(session, absence)
        console.notify(f"{absence.player.name} is on the bench, and can be brought in.")

    object_to(console, f"{absence.player.name} {absence.reason}.", Option("Let him play", admit))
