"""Entering any play by hand: what it was, then where each runner ended."""

from functools import partial

from pressbox.game.session import Session
from pressbox.play.actions import Enter
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option
from pressbox_rules.baseball.by_hand import Draft, drafts
from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, HOME


def pick_play(console: Console, session: Session) -> None:
    options = [
        Option(draft.name, partial(console.show, HandPlay(console, session, draft)))
        for draft in drafts(session.state)
    ]
    console.show(Picker(console, "What happened?", options))


class HandPlay(Screen):
    def __init__(self, console: Console, session: Session, draft: Draft) -> None:
        super().__init__(console)
        self.session, self.draft = session, draft

    def draw(self, sheet: Sheet, room: Box) -> None:
        draft, state = self.draft, self.session.state
        error = Option("With an error", partial(setattr, draft, "error", not draft.error), chosen=draft.error)
        record = Option("Record", self._record, fill=theme.GOLD)
        body = self.frame(sheet, room, f"{draft.name}: where does each one end?", error, record)
        for (start, (end, out)), row in zip(draft.ends.items(), body.grid(1, 4), strict=False):
            name, *cells, verdict = row.columns(150, 0, 0, 0, 0, 0)
            who, where = name.inset(4, 12).grid(1, 2, gap=0)
            surname = state.player_on(start).surname
            sheet.label(who, surname, 22, bold=True)
            sheet.label(where, "batter" if start == BATTER else f"from {BASE_NAMES[start]}", 17, theme.QUIET)
            for base in range(max(start, 1), HOME + 1):
                words = BASE_NAMES[base].capitalize()
                send = partial(draft.ends.__setitem__, start, (base, out))
                sheet.button(cells[base - 1], words, send, chosen=base == end, name=f"{surname} {words}")
            flip = partial(draft.ends.__setitem__, start, (end, not out))
            words, colour = ("Out", "red") if out else ("Safe", "green")
            sheet.button(
                verdict, words, flip, theme.NAMED[colour], detail="tap to change", name=f"{surname} out"
            )

    def _record(self) -> None:
        self.console.act(Enter([self.draft.play()], ["Entered by hand"]))
