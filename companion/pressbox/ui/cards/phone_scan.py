"""Scan my cards, with a phone for the camera. Each photo is read as it comes, as Import would read it."""

from collections.abc import Generator
from pathlib import Path

from pressbox.files.picture_file import is_picture
from pressbox.play.cues import Cue
from pressbox.teams.cards.pile import Pile
from pressbox.ui.app import Console
from pressbox.ui.cards.import_cards import review_pile
from pressbox.ui.cards.picture_files import read_pictures
from pressbox.ui.dialogs.phone_files import PhoneScreen
from pressbox.ui.kit import Box, Canvas, Option, theme
from pressbox.wording import counted
from pressbox_rules.table.ruleset import Ruleset

READING = "The console is reading it…"
HOW = "Point the phone's camera at the code. Then photograph each card from its page."


class PhoneScan(PhoneScreen):
    """Nothing is kept until the preview that follows it is accepted. The page is told what was read."""

    def __init__(self, console: Console, ruleset: Ruleset) -> None:
        super().__init__(console)
        self.pile, self._box = Pile(ruleset), self.sharing.box
        self._taken: list[Path] = []
        self._reading: Generator[None, None, None] | None = None
        self._finishing = False  # Done has been tapped, and waits for the reading

    def _unread(self) -> Path | None:
        return next(
            (one for one in self._box.received if one not in self._box.remarks and is_picture(one)), None
        )

    def tick(self) -> bool:
        if self._reading:
            if next(self._reading, "finished") is None:
                return False
            self._reading = None
        elif photo := self._unread():
            self._taken.append(photo)
            self._box.remarks[photo] = READING
            self._reading = self._read(photo)
        elif self._finishing:
            self._finishing = False
            review_pile(self.console, self, self.pile)
        else:
            return False
        return True

    def _read(self, photo: Path) -> Generator[None, None, None]:
        cards, troubles = len(self.pile.cards), len(self.pile.left_out)
        for _ in read_pictures(self.console.devices.card_reader, [photo], self.pile):
            yield
        names, left_out = [card.name for card in self.pile.cards[cards:]], self.pile.left_out[troubles:]
        said = [f"Read: {', '.join(names)}."] if names else []
        self._box.remarks[photo] = " ".join([*said, *left_out]) or "That card has been read already."
        self.console.sound(Cue.LOOK if left_out else Cue.TAKEN)

    def _finish(self) -> None:
        self._finishing = True

    def _throw_away(self) -> None:
        """The photos can then be read again, as for another game."""
        for photo in self._taken:
            del self._box.remarks[photo]
        self.console.back()

    def back_option(self) -> Option:
        if not self.pile.cards:
            return Option("Back", self._throw_away)
        words = "The cards that you have photographed are not kept yet. To keep them, go back and tap Done."
        leave = Option("Throw them away", self._throw_away)
        return Option("Back", lambda: self.console.tell("Leave without them?", words, leave))

    def draw(self, canvas: Canvas, room: Box) -> None:
        done = Option("Done", self._finish if self._taken else None, fill=theme.GOLD)
        if self._finishing:
            done = Option("One moment", None, fill=theme.GOLD)
        body = self.frame(canvas, room, "Scan my cards", done, aside=self.pile.ruleset.name)
        count = counted(len(self.pile.cards), "card") + (", reading…" if self._reading else " read")
        self.draw_beside_code(canvas, body, HOW, count, [self._box.remarks[one] for one in self._taken[::-1]])
