"""Entering any play by hand: what it was, then where each runner ended."""

from functools import partial
from operator import setitem

from pressbox.game.session import Session
from pressbox.play.actions import Enter
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Canvas, Option, sets, theme
from pressbox_rules.baseball.by_hand import Draft, drafts
from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, HOME


def pick_play(console: Console, session: Session) -> None:
    options = [Option(draft.name, console.opens(HandPlay, session, draft)) for draft in drafts(session.state)]
    console.pick("What happened?", options)


class HandPlay(Screen):
    adapts = True

    def __init__(self, console: Console, session: Session, draft: Draft) -> None:
        super().__init__(console)
        self.session, self.draft = session, draft

    def draw(self, canvas: Canvas, room: Box) -> None:
        draft, state = self.draft, self.session.state
        error = Option("With an error", sets(draft, error=not draft.error), chosen=draft.error)
        record = Option("Record", self._record, fill=theme.GOLD)
        body = self.frame(canvas, room, f"{draft.name}: where does each one end?", error, record)
        for (start, (end, out)), row in zip(draft.ends.items(), body.grid(1, 4), strict=False):
            name, *cells, verdict = row.columns(row.width * 0.2, 0, 0, 0, 0, row.width * 0.2)
            who, where = name.inset(4, 12).grid(1, 2, gap=0)
            surname = state.player_on(start).surname
            canvas.label(who, surname, 22, bold=True)
            canvas.label(where, "batter" if start == BATTER else f"from {BASE_NAMES[start]}", 17, theme.QUIET)
            for base in range(max(start, 1), HOME + 1):
                words = BASE_NAMES[base].capitalize()
                send = partial(setitem, draft.ends, start, (base, out))
                Option(words, send, chosen=base == end, name=f"{surname} {words}").draw(
                    canvas, cells[base - 1]
                )
            flip = partial(setitem, draft.ends, start, (end, not out))
            words, fill = ("Out", theme.RED) if out else ("Safe", theme.GREEN)
            Option(words, flip, "tap to change", fill=fill, name=f"{surname} out").draw(canvas, verdict)

    def _record(self) -> None:
        self.console.act(Enter([self.draft.play()], ["Entered by hand"]))
