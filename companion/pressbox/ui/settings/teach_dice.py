"""Teaching the camera the owner's dice, and looking over what it has learned."""

from functools import partial
from typing import TYPE_CHECKING

from pressbox.devices.events import READABLE_KINDS, Pressed, Sighting, Thrown, Wanted
from pressbox.errors import PressboxError
from pressbox.play.cues import Cue
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Canvas, Option, by_room, sets, theme
from pressbox.ui.kit.pad import Digits, Entry, draw_doubt
from pressbox.wording import counted
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Die, faces_of

if TYPE_CHECKING:
    from pressbox_vision import Lesson

VIEWS = 2  # of each face: it takes two that agree to overrule the reader
FIRST_TICKET = -10  # counts down, clear of the game's


def pick_kind_to_teach(console: Console) -> None:
    if console.devices.camera is None:
        raise RulesError("Teaching needs a camera. Tap Camera or tower first.")
    options = [
        Option(Die(kind).words.capitalize(), console.opens(Teaching, kind), name=kind)
        for kind in READABLE_KINDS
    ]
    console.pick("Which kind of die?", options)


class Teaching(Screen):
    """The player says what each throw shows, so a logo is taught as the number it stands for."""

    adapts = True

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

    def draw(self, canvas: Canvas, room: Box) -> None:
        skip = Option("Skip this one", sets(self, seen=None) if self.seen else None)
        body = self.frame(canvas, room, f"Teach your {self.die.words}", skip)
        main = body
        if not (self.seen and canvas.is_small):  # where the keys need all the room
            main, side = body.columns(0, by_room(room, 200, 250, 300))
            self._draw_progress(canvas, side)
        canvas.panel(main)
        if self.seen is None:
            order = "Done. Tap Back."
            if self._to_do:
                order = f"Throw it, or lift it out and put it back with the {self._to_do[0]} up."
            canvas.label(main.inset(24), order, 28, theme.GOLD, bold=True, align="center")
            return
        title, ask = main.inset(10).rows(34, 0)
        canvas.label(title, "What does it show? For a logo, tap its number.", 21, theme.GOLD, bold=True)
        ink = theme.NAMED.get(self.seen.colour.name, theme.KEY)
        entry = Entry("face", self.die.kind, self.die.faces, ink, self._learn)
        draw_doubt(canvas, ask, entry, self.seen, Digits())

    @property
    def _to_do(self) -> list[str]:
        return [str(face) for face, views in self.taught.items() if views < VIEWS]

    def _draw_progress(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        if self._to_do:
            words = f"The camera needs to see each number twice. Still to come:\n\n{', '.join(self._to_do)}"
            canvas.label(box.inset(12), words, 21, theme.QUIET)
        else:
            canvas.label(box.inset(12), "Every number is taught.", 21, theme.GOOD)


class TaughtDice(Screen):
    adapts = True

    def __init__(self, console: Console) -> None:
        from pressbox.devices.camera import own_dice
        from pressbox_vision import VisionError

        super().__init__(console)
        camera = console.devices.camera
        try:
            self.profile = (camera and camera.profile) or own_dice()
        except VisionError as error:
            raise PressboxError(str(error)) from error

    def draw(self, canvas: Canvas, room: Box) -> None:
        lessons = self.profile.lessons()[::-1]
        across, down = by_room(room, (4, 2), (6, 3), (7, 3))
        shown, turners = self.paged(lessons, across * down)
        erase = Option("Forget them", self.profile.forget_all)
        warning = f"The camera forgets all that it was taught: {counted(len(lessons), 'picture')}."
        confirm = partial(self.console.tell, "Forget all?", warning, erase)
        forget = Option("Forget all", confirm if lessons else None)
        body = self.frame(canvas, room, "Taught dice: tap one to forget it", *turners, forget)
        if not lessons:
            words = "Nothing yet. The camera learns when you settle or correct a die, and from Teach my dice."
            canvas.remark(body.inset(40), words)
        for lesson, cell in zip(shown, body.grid(across, down), strict=False):
            canvas.panel(cell)
            picture, caption = cell.inset(4).rows(0, 24, gap=0)
            canvas.picture(picture, lesson.picture)
            canvas.label(caption, f"{lesson.kind}: {lesson.value}", 19, bold=True, align="center")
            canvas.target(cell, f"lesson {lesson.id}", partial(self._forget, lesson))

    def _forget(self, lesson: "Lesson") -> None:
        self.profile.forget(lesson.id)
        self.console.notify(f"Forgot that {lesson.value} of the {lesson.colour} {lesson.kind}.")
