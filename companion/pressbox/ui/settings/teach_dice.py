"""Teaching the camera the owner's dice, and looking over what it has learned."""

from functools import partial
from typing import TYPE_CHECKING

from pressbox.devices.events import READABLE_KINDS, Pressed, Sighting, Thrown, Wanted
from pressbox.errors import PressboxError
from pressbox.play.cues import Cue
from pressbox.ui.app import Console, Message, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option
from pressbox.ui.kit.pad import Digits, Entry, draw_doubt
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Die, faces_of

if TYPE_CHECKING:
    from pressbox_vision import Lesson

VIEWS = 2  # of each face: it takes two that agree to overrule the reader
FIRST_TICKET = -10  # counts down, clear of the game's


def pick_kind_to_teach(console: Console) -> None:
    if console.devices.camera is None:
        raise RulesError("Teaching needs the camera. Turn it on in Settings.")
    options = [Option(Die(kind).name, partial(_teach, console, kind)) for kind in READABLE_KINDS]
    console.show(Picker(console, "Which kind of die?", options))


def _teach(console: Console, kind: str) -> None:
    console.show(Teaching(console, kind))


class Teaching(Screen):
    """The player says what each throw shows, so a logo is taught as the number it stands for."""

    def __init__(self, console: Console, kind: str) -> None:
        super().__init__(console)
        self.die, self.taught = Die(kind), dict.fromkeys(faces_of(kind), 0)
        self.seen: Sighting | None = None
        self._ticket = FIRST_TICKET

    def wants(self, for_the_game: Wanted) -> Wanted:
        return Wanted(self._ticket, kinds=frozenset({self.die.kind}), fresh=self.seen is None)

    def hear(self, event: Thrown | Pressed) -> None:
        if isinstance(event, Pressed) or event.source != "camera":
            return
        self._ticket -= 1
        if len(event.dice) != 1 or event.dice[0].cocked:
            self.console.sound(Cue.LOOK)
            raise RulesError("Throw one die alone, so that it lies flat.")
        self.seen = event.dice[0]
        self.console.sound(Cue.TAKEN)

    def _learn(self, face: int) -> None:
        assert self.seen and self.seen.learn
        self.seen.learn(self.die.kind, face)
        self.taught[face] += 1
        self.seen = None

    def draw(self, sheet: Sheet, room: Box) -> None:
        skip = Option("Skip this one", partial(setattr, self, "seen", None) if self.seen else None)
        body = self.frame(sheet, room, f"Teach a {self.die.name}", skip)
        main, side = body.columns(0, 250)
        sheet.panel(main)
        sheet.panel(side)
        to_do = [str(face) for face, views in self.taught.items() if views < VIEWS]
        progress = (
            f"Each face is wanted twice. Still to see:\n\n{', '.join(to_do)}"
            if to_do
            else "Every face is taught."
        )
        sheet.label(side.inset(12), progress, 21, theme.QUIET if to_do else theme.GOOD)
        if self.seen is None:
            words = (
                f"Throw it, or lift it out and put it back with the {to_do[0]} up."
                if to_do
                else "Done. Tap Back."
            )
            return sheet.label(main.inset(24), words, 28, theme.GOLD, bold=True, align="center")
        title, ask = main.inset(10).rows(34, 0)
        sheet.label(title, "What does it show? For a logo, tap its number.", 21, theme.GOLD, bold=True)
        ink = theme.NAMED.get(self.seen.colour.name, theme.KEY)
        entry = Entry("face", self.die.kind, self.die.faces, ink, self._learn)
        return draw_doubt(sheet, ask, entry, self.seen, Digits())


class TaughtDice(Screen):
    def __init__(self, console: Console) -> None:
        from pressbox.devices.camera import own_dice
        from pressbox_vision import VisionError

        super().__init__(console)
        camera = console.devices.camera
        try:
            self.profile = (camera and camera.profile) or own_dice()
        except VisionError as error:
            raise PressboxError(str(error)) from error

    def draw(self, sheet: Sheet, room: Box) -> None:
        lessons = self.profile.lessons()[::-1]
        shown, turners = self.paged(lessons, 18)
        erase = Option("Forget them", self.profile.forget_all)
        sure = Message(
            self.console, "Forget all?", f"The camera forgets all {len(lessons)} faces it was taught.", erase
        )
        forget = Option("Forget all", partial(self.console.show, sure) if lessons else None)
        body = self.frame(sheet, room, "Taught dice, newest first: tap one to forget it", *turners, forget)
        if not lessons:
            words = "Nothing yet. The camera learns when you settle or correct a die, and from Teach my dice."
            sheet.label(body.inset(40), words, 22, theme.QUIET, align="center")
        for lesson, cell in zip(shown, body.grid(6, 3), strict=False):
            sheet.panel(cell)
            picture, caption = cell.inset(4).rows(0, 24, gap=0)
            sheet.picture(picture, lesson.picture)
            sheet.label(caption, f"{lesson.kind}: {lesson.value}", 19, bold=True, align="center")
            sheet.target(cell, f"lesson {lesson.id}", partial(self._forget, lesson))

    def _forget(self, lesson: "Lesson") -> None:
        self.profile.forget(lesson.id)
        self.console.notify(f"Forgot that {lesson.value} of the {lesson.colour} {lesson.kind}.")
