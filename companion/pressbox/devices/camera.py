"""A camera, a video file or a folder of pictures as a source of dice."""

import functools
import logging
import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import cv2

from pressbox.devices.bookmark import Bookmark
from pressbox.devices.camera_operator import CameraOperator
from pressbox.devices.events import Post, Shown, Sighting, Status, Thrown, Wanted
from pressbox.devices.evidence import keep_throw
from pressbox.devices.idle_frames import paced_frames
from pressbox.devices.paper import PaperWatch, off_paper
from pressbox.devices.recording import Found, Playback
from pressbox.files.data_folder import data_folder
from pressbox.storage.settings import SMALLEST_TRAY, Area, Colour, Settings
from pressbox_hardware import HardwareError
from pressbox_hardware.camera import Camera, list_pictures, load_picture, open_camera
from pressbox_vision import Picture, Profile, Reader, SeenDie, Throw, VisionError, Watcher, advise
from pressbox_vision.markers import find_cards

OWN_DICE = "default"  # the profile that the app learns into
RETRY_SECONDS = 2.0
PREVIEW_SECONDS = 0.4
DROP_SECONDS = 5.0  # how long after a tower's "dice fell" the camera should have seen them
STOP_SECONDS = 5.0
PORTRAIT_MARGIN = 6  # a die's picture has a border of its size divided by this
Opener = Callable[[str], Camera]
_LOG = logging.getLogger(__name__)


@dataclass(frozen=True)
class Preview:
    """The whole picture, with what the reader makes of the tray. `origin` is the tray's top left pixel."""

    picture: Picture
    origin: tuple[int, int]
    dice: list[SeenDie]
    advice: list[str]

    def box_of(self, die: SeenDie, picture_width: float) -> tuple[float, float, float, float]:
        """Its x, y, width and height in the whole picture, when that is drawn so wide."""
        (left, top), (x, y, width, height) = self.origin, die.box
        scale = picture_width / self.picture.shape[1]
        return (left + x) * scale, (top + y) * scale, width * scale, height * scale


def own_dice() -> Profile:
    return Profile.open(data_folder() / "dice", OWN_DICE)


class CameraSource:
    """A live camera is watched all the time. A recording gives one throw for each roll, `pace` seconds on.

    Unless `taught`, the player's taught dice are neither used nor added to.
    """

    def __init__(
        self,
        settings: Settings,
        post: Post,
        pace: float = 0,
        opener: Opener | None = None,
        taught: bool = True,
    ) -> None:
        self._source, self._view, self._post = settings.camera or "", settings.view, post
        self._opener, self._taught = opener or open_camera, taught
        self.tray: Area = settings.tray
        self.bookmark = Bookmark(self._source)
        self._file, self._place = Path(self._source), 0  # of the last find, for the bookmark
        self.preview: Preview | None = None
        self.profile: Profile | None = None
        self._dropped: float | None = None
        self._live, self._failure, self._caveat = False, "", ""
        self._camera: Camera | None = None
        self._operator: CameraOperator | None = None
        self._stopping = threading.Event()
        self._playback = Playback(pace, self._stopping)
        self._teacher = ThreadPoolExecutor(1, "teacher")
        self._thread = threading.Thread(target=self._run, name="dice camera", daemon=True)

    @property
    def busy(self) -> bool:
        """Whether a recording's throw or card for the open question is still to come."""
        return self._playback.is_due and not (self._live or self._failure) and self._thread.is_alive()

    @property
    def is_live(self) -> bool:
        return self._live and not self._failure

    @property
    def is_recording(self) -> bool:
        return os.path.isdir(self._source) or os.path.isfile(self._source)  # noqa: PTH112, PTH113

    @property
    def is_adjustable(self) -> bool:
        return bool(self._camera and self._camera.adjustable and not self._failure)

    @property
    def can_focus(self) -> bool:
        return bool(self._camera and self._camera.can_focus)

    def measure_again(self) -> None:
        """Have the camera measure the light and find the focus, as soon as the tray is at rest."""
        if self._operator:
            self._operator.start_afresh()

    @property
    def _wanted(self) -> Wanted:
        return self._playback.wanted

    def start(self) -> None:
        self._thread.start()

    def want(self, wanted: Wanted) -> None:
        self._playback.want(wanted)

    def card_heard(self) -> None:
        self._playback.want(self._wanted, heard=True)

    def dice_fell(self) -> None:
        self._dropped = time.monotonic()

    def stop(self) -> None:
        self._stopping.set()
        self.want(Wanted())
        if camera := self._camera:
            camera.close()
        self._thread.join(STOP_SECONDS)
        self._teacher.shutdown()

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._serve()
                return
            except (HardwareError, VisionError) as error:
                text = str(error)
            except Exception as error:  # whatever goes wrong here, the game goes on by tap
                _LOG.exception("The camera failed")
                text = f"The camera failed: {error}"
            if text != self._failure:
                _LOG.info(text)
                self._post(Status("camera", False, text))
            self._failure, self.preview = text, None
            if self.is_recording:
                return  # starting a recording again would count its throws twice
            self._stopping.wait(RETRY_SECONDS)

    def _serve(self) -> None:
        reader = Reader(self._view, self._open_profile() if self._taught else None)
        if os.path.isdir(self._source):  # noqa: PTH112 (never raises)
            return self._play_back(self._pictures(reader), "pictures")
        with self._opener(self._source) as self._camera:
            if self._stopping.is_set():  # `stop` came while it was opening, and found nothing to close
                return None
            self._live = self._camera.live
            if not self._live:
                return self._play_back(self._throws(self._camera, reader), "throws in the video")
            for found in self._throws(self._camera, reader):
                self._report(self._wanted.ticket, found)
        return None

    def _open_profile(self) -> Profile | None:
        try:
            self.profile, self._caveat = self.profile or own_dice(), ""
        except VisionError as error:
            self._caveat = f" Taught dice are not in use: {error}"
        return self.profile

    def _ready(self) -> None:
        self._failure = ""
        self._post(Status("camera", True, f"Watching {self._source}.{self._caveat}"))

    def _play_back(self, recording: Iterator[Found], what: str) -> None:
        def report(ticket: int, found: Found | None) -> None:
            if found is None:
                self._post(Status("camera", False, f"There are no more {what}."))
            else:
                self.bookmark.keep(self._file, self._place)
                self._report(ticket, found)

        self._playback.run(
            (found for found in recording if not self.bookmark.has_passed(self._place)), report
        )

    def _pictures(self, reader: Reader) -> Iterator[Found]:
        """A card that stays from one picture to the next is shown again only if nothing else is new."""
        lying: tuple[int, ...] = ()
        paths, watcher = list_pictures(self._source), Watcher(reader)
        self._ready()
        for number, path in enumerate(paths):
            if self.bookmark.has_passed(_dice_place(number + 1)):  # the last one passed is read for its cards
                continue
            try:
                whole = load_picture(path)
            except HardwareError as error:
                self._post(Status("camera", True, f"Skipped: {error}"))
                continue
            picture, origin = _cut(whole, self.tray)
            cards = find_cards(picture)
            watcher.kinds = self._wanted.kinds
            dice = list(off_paper(watcher.read_throw(picture, cards), picture))
            self.preview = Preview(
                whole, origin, dice, advise(picture, dice, self._view) if self._wanted.previews else []
            )
            before, lying = lying, tuple(dict.fromkeys(card.code for card in cards))
            new = tuple(code for code in lying if code not in before)
            if shown := (new if new or dice else lying):
                self._file, self._place = path, _cards_place(number)
                yield Shown(shown)
            if dice or not cards:
                self._file, self._place = path, _dice_place(number)
                yield Throw(tuple(dice), (), picture)

    def _throws(self, camera: Camera, reader: Reader) -> Iterator[Found]:
        watcher, tray, shown = Watcher(reader), self.tray, -PREVIEW_SECONDS
        operator = self._operator = CameraOperator(camera, watcher)
        papers = PaperWatch(functools.partial(self._still, camera))
        for count, frame in enumerate(paced_frames(camera)):
            if not count:
                self._ready()
            if tray != self.tray:  # neither the old area's dice nor its brightness hold for the new one
                tray = self.tray
                watcher.reset()
                operator = self._operator = CameraOperator(camera, watcher)
            picture, origin = _cut(frame.picture, tray)
            watcher.kinds = self._wanted.kinds
            if self._wanted.previews and frame.seconds >= shown + PREVIEW_SECONDS:
                dice, shown = reader.read(picture, watcher.kinds), frame.seconds
                self.preview = Preview(frame.picture, origin, dice, advise(picture, dice, self._view))
            throw = operator.feed(picture, frame.seconds)
            if cards := watcher.take_shown():
                self._place = _cards_place(count)
                yield Shown(tuple(card.code for card in cards))
            self._place = _dice_place(count)
            if throw and (thrown := off_paper(throw.dice, throw.picture)):
                self._dropped = None
                yield replace(throw, dice=thrown)
            elif self._dropped and time.monotonic() > self._dropped + DROP_SECONDS:
                self._dropped = None
                yield Throw((), (), picture)
            if camera.live:
                for laid in papers.feed(picture, watcher.at_rest, self._wanted.reading):
                    self._post(laid)

    def _still(self, camera: Camera) -> Picture | None:
        whole = camera.still()
        return None if whole is None else _cut(whole, self.tray)[0]

    def _report(self, ticket: int, found: Found) -> None:
        if isinstance(found, Shown):
            return self._post(found)
        dice = top_down(found.dice)
        return self._post(Thrown("camera", ticket, tuple(self._sighting(found.picture, die) for die in dice)))

    def _sighting(self, picture: Picture, die: SeenDie) -> Sighting:
        x, y, width, height = die.box
        margin = max(width, height) // PORTRAIT_MARGIN
        portrait = picture[max(y - margin, 0) : y + height + margin, max(x - margin, 0) : x + width + margin]
        return Sighting(
            die.kind,
            die.value,
            die.sure,
            Colour(die.colour, die.lab),
            die.guesses,
            die.cocked,
            die.marks == "numerals",
            die.confidence,
            portrait.copy(),
            functools.partial(self._learn, picture, die),
        )

    def _learn(self, picture: Picture, die: SeenDie, kind: str, value: int) -> None:
        def learn() -> None:
            if self._taught and (kind, value) != (die.kind, die.value):
                _keep_for_a_report(picture, die, kind, value)
            try:
                if self.profile:
                    self.profile.learn(picture, die, kind, value)
            except VisionError as error:
                self._post(Status("camera", True, f"That face was not learned: {error}"))

        if not self._stopping.is_set():
            self._teacher.submit(learn)


def _keep_for_a_report(picture: Picture, die: SeenDie, kind: str, value: int) -> None:
    read = {"kind": die.kind, "value": int(die.value), "sure": bool(die.sure), "box": list(map(int, die.box))}
    _, jpeg = cv2.imencode(".jpg", picture)
    keep_throw(jpeg.tobytes(), {"read": read, "really": {"kind": kind, "value": value}})


def _cards_place(frame: int) -> int:
    """Each frame of a recording has two places for the bookmark: its cards, and then its dice."""
    return 2 * frame


def _dice_place(frame: int) -> int:
    return _cards_place(frame) + 1


def top_down(dice: Iterable[SeenDie]) -> list[SeenDie]:
    """In order of how far down the picture their middles are."""

    def depth(die: SeenDie) -> float:
        _, top, _, height = die.box
        return top + height / 2

    return sorted(dice, key=depth)


def _cut(picture: Picture, tray: Area) -> tuple[Picture, tuple[int, int]]:
    left, top, right, bottom = tray
    if min(right - left, bottom - top) < SMALLEST_TRAY:
        return picture, (0, 0)
    height, width = picture.shape[:2]
    x, y = round(left * width), round(top * height)
    return picture[y : round(bottom * height), x : round(right * width)], (x, y)
