"""Scan my cards: each is laid in the tray and slid once, and is read while the next is laid down."""

from collections.abc import Iterator
from dataclasses import replace

from pressbox.devices.card_reader import decoded
from pressbox.devices.events import Laid, Wanted
from pressbox.devices.scan import SLIDE_IT, Look, Scan
from pressbox.errors import PressboxError
from pressbox.play.cues import Cue
from pressbox.teams.cards.pile import Pile
from pressbox.ui.app import Console, Screen
from pressbox.ui.cards.import_cards import review_pile
from pressbox.ui.dialogs.folder_picker import phone_option
from pressbox.ui.kit import Box, Canvas, Ink, Option, by_room, icons, theme
from pressbox.wording import counted
from pressbox_rules.errors import RulesError
from pressbox_rules.table.ruleset import Ruleset

MOST_CARDS = 100
LAY_FIRST = "Lay a card flat in the tray, and take your hand away."
LAY_NEXT = "Got it. Take it out, and lay down the next."
NO_CARD = "No card in sight. Lay one flat, all in view, on something darker than the card."
HOW = (
    "1. Lay a card down.\n\n2. At the low note, slide it an inch.\n\n"
    "3. At the high note, swap it for the next.\n\nTap Done after the last."
)
NO_CAMERA = (
    "Scanning needs the camera over the tray. Set it up under Dice, on the first screen.\n\n"
    "Or photograph your cards with a phone. Or tap Import, and pick photos, scans or a PDF of them."
)


def scan_cards(console: Console, ruleset: Ruleset) -> None:
    camera = console.devices.camera
    if camera is None or camera.is_recording:
        console.tell("No camera", NO_CAMERA, _by_phone(console, ruleset))
    else:
        console.show(ScanCards(console, ruleset))


def _by_phone(console: Console, ruleset: Ruleset) -> Option:
    def scan() -> None:
        from pressbox.ui.cards.phone_scan import PhoneScan  # loaded late, as is all of sharing

        console.show(PhoneScan(console, ruleset))

    return phone_option(console, scan)


class ScanCards(Screen):
    """Nothing is kept until the preview that follows it is accepted."""

    adapts = True

    def __init__(self, console: Console, ruleset: Ruleset) -> None:
        super().__init__(console)
        self.pile, self.scan = Pile(ruleset), Scan(console.devices.card_reader, ruleset)
        self._latest: Laid | None = None
        self._instruction = LAY_FIRST
        self._unread: list[Look] = []
        self._taken = 0  # pictures since the reading last caught up
        self._finishing = False  # Done has been tapped, and waits for the reading

    def wants(self, for_the_game: Wanted) -> Wanted:
        return Wanted(reading=True)

    def close(self) -> None:
        self.scan.pictures.clear()

    def lay(self, laid: Laid) -> None:
        if laid.paper:
            if len(self.pile.cards) >= MOST_CARDS:
                raise RulesError(f"That is the limit of {MOST_CARDS} cards at once. Tap Done to keep them.")
            self._taken = self._taken + 1 if self.scan.pictures else 1
            is_second = self.scan.add(laid)
            self._instruction = LAY_NEXT if is_second else SLIDE_IT
            self._finishing = False
            self.console.sound(Cue.TAKEN if is_second else Cue.SLIDE)
        elif self._latest:  # the first picture is only of the empty tray
            self._instruction = NO_CARD
        self._latest = laid

    def tick(self) -> bool:
        if not self.scan.pictures.has_news:
            return False
        for look in self.scan.news():
            self._take(look)
        if self._finishing and not self.scan.pictures:
            self._finish()
        return True

    def _take(self, look: Look) -> None:
        """A card's trouble is said once, and stands until that card has been read."""
        try:
            if look.card:
                self.pile.add(look.card)
        except PressboxError as error:
            look = Look(look.laid, None, str(error))
        others = [one for one in self._unread if not one.laid.shows_same_card(look.laid)]
        if look.trouble and len(others) == len(self._unread):
            self.console.sound(Cue.LOOK)
        self._unread = [*others, look] if look.trouble else others

    def _finish(self) -> None:
        self._finishing = bool(self.scan.pictures)
        if self._finishing or not self.pile.cards:
            return
        self.pile.left_out = list(self._left_out())
        review_pile(self.console, self, self.pile)

    def _left_out(self) -> Iterator[str]:
        if self._seen_once:
            yield f"Seen only once, so left out: {', '.join(self._seen_once)}."
        if self._unread:
            yield f"{counted(len(self._unread), 'card')} could not be read."

    @property
    def _seen_once(self) -> list[str]:
        names = dict.fromkeys(look.card.name for look in self.scan.unpaired if look.card)
        return [name for name in names if all(card.name != name for card in self.pile.cards)]

    def back_option(self) -> Option:
        if not (self.pile.cards or self.scan.pictures):
            return super().back_option()
        words = "The cards that you have scanned are not kept yet. To keep them, go back and tap Done."
        leave = Option("Throw them away", self.console.back)
        return Option("Back", lambda: self.console.tell("Leave without them?", words, leave))

    def draw(self, canvas: Canvas, room: Box) -> None:
        done = Option(
            "Done", self._finish if self.pile.cards or self.scan.pictures else None, fill=theme.GOLD
        )
        if self._finishing:
            done = replace(done, words="One moment", action=None)
        phone = None if self._taken else self.console.closing(_by_phone(self.console, self.pile.ruleset))
        body = self.frame(canvas, room, "Scan my cards", phone, done, aside=self.pile.ruleset.name)
        left, right = body.columns(0, by_room(room, 230, 300, 360))
        self._draw_instruction(canvas, left)
        canvas.panel(right)
        if self._taken:
            self._draw_progress(canvas, right, by_room(room, 7, 9, 11))
        else:
            canvas.label(right.inset(12, 6), HOW, 20, theme.QUIET)

    def _draw_progress(self, canvas: Canvas, box: Box, rows: int) -> None:
        cards, waiting = self.pile.cards, len(self.scan.pictures)
        head, track, lines = box.inset(10, 6).rows(30, 8, 0, gap=4)
        count = counted(len(cards), "card") + (", reading…" if waiting else " read")
        canvas.label(head, count, 22, bold=True)
        canvas.panel(track, theme.KEY, 0)
        if self._taken > waiting:
            canvas.panel(replace(track, width=track.width * (1 - waiting / self._taken)), theme.GOLD, 0)
        for (sign, words, ink), row in zip(self._lines(), lines.grid(1, rows, 0), strict=False):
            mark, text = row.columns(22, 0, gap=6)
            canvas.icon(mark.inset(2), sign, ink)
            canvas.label(text, words, 19, may_cut=True)

    def _lines(self) -> Iterator[tuple[str, str, Ink]]:
        """The latest first, each with a sign and its colour."""
        if not self.scan.pictures:  # or else a second picture may be on its way
            for name in reversed(self._seen_once):
                yield icons.SWAP, f"{name}: show again", theme.GOLD
        for card in reversed(self.pile.cards):
            unsure = len(card.doubts) + (not card.name_is_sure)
            words = f"{card.name}, {unsure} to check" if unsure else card.name
            yield icons.DONE, words, theme.GOLD if unsure else theme.GOOD

    def _draw_instruction(self, canvas: Canvas, box: Box) -> None:
        """What to do now, beside the latest picture. Under that is the last card that could not be read."""
        if self._unread:
            box, below = box.rows(0, box.height * 0.56)
            _draw_with_picture(canvas, below, self._unread[-1].trouble, self._unread[-1].laid, 20, theme.BAD)
        status = self.console.devices.statuses.get("camera")
        if status and not status.ok:
            _draw_with_picture(canvas, box, status.text, None, 22, theme.BAD)
        else:
            ink = theme.GOOD if self._instruction == LAY_NEXT else theme.GOLD
            _draw_with_picture(canvas, box, self._instruction, self._latest, 28, ink)


def _draw_with_picture(
    canvas: Canvas, box: Box, words: str, laid: Laid | None, size: float, ink: Ink
) -> None:
    canvas.panel(box)
    text = box.inset(12, 6)
    if laid:
        is_tall = box.height > box.width / 2 + 30
        text, picture = text.rows(text.height * 0.36, 0) if is_tall else text.columns(0, text.width * 0.3)
        canvas.picture(picture, decoded(laid.jpeg))
    canvas.label(text, words, size, ink, bold=True)
