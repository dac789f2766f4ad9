import queue
import sys
import threading
import time
from itertools import islice

import cv2
import numpy as np
import pytest

from pressbox_hardware import HardwareError
from pressbox_hardware.camera import Adjustment, ScriptedCamera, list_cameras, open_camera
from pressbox_hardware.camera.picam import PiCamera, split_jpegs
from pressbox_hardware.camera.rpicam import Rpicam
from pressbox_hardware.camera.webcam import AUTO_EXPOSURE, MANUAL_EXPOSURE, METERING_FRAMES, Webcam
from tests.hardware.bench import PATIENCE, until

RPICAM_VID = """
import pathlib, sys, time
folder, ending, *options = sys.argv[1:]
if "--list-cameras" in options:
    sys.exit(print("0 : imx708 [4608x2592 10-bit RGGB] (/base)"))
if "--metadata" in options:
    for shutter in (33000, 9000):
        print(f"ExposureTime={shutter}\\nAnalogueGain=2.000000\\nDigitalGain=1.500000\\nLensPosition=3.100000")
        print("ColourGains=[ 1.900000, 1.700000 ]\\nAfState=2\\nScalerCrop=(0, 0)/4608x2592\\n")
    sys.exit()
pathlib.Path(folder, "options").write_text(" ".join(options))
sys.stdout.buffer.write(pathlib.Path(folder, "stream").read_bytes())
sys.stdout.flush()
if ending == "fail":
    sys.exit("ERROR: *** no cameras available ***")
while ending == "repeat":
    time.sleep(0.02)
    sys.stdout.buffer.write(pathlib.Path(folder, "stream").read_bytes())
    sys.stdout.flush()
time.sleep(600)
"""


def grey(level):
    return np.full((48, 64, 3), level, np.uint8)


def jpeg(level):
    return cv2.imencode(".jpg", grey(level))[1].tobytes()


class FakeWebcam:
    """Meters the tray at 100, looks `locked_level` once on manual, then gives what the test queues."""

    def __init__(self, locked_level=100):
        self.settings = {cv2.CAP_PROP_EXPOSURE: 156}
        self.pictures = queue.Queue()
        self.released, self.decoded = False, []
        for level in [100] * METERING_FRAMES + [locked_level] * 5:
            self.pictures.put(grey(level))

    def grab(self):
        self.grabbed = self.pictures.get()
        return self.grabbed is not None

    def retrieve(self):
        self.decoded.append(self.grabbed.mean())
        return True, self.grabbed

    def get(self, setting):
        return self.settings.get(setting, 0)

    def set(self, setting, value):
        self.settings[setting] = value
        return True

    def release(self):
        self.released = True


def pi_camera(folder, stream, ending="hang"):
    (folder / "stream").write_bytes(stream)
    return PiCamera("pi", [sys.executable, "-c", RPICAM_VID, str(folder), ending], timeout=PATIENCE)


def test_a_slow_reader_gets_the_newest_frame_and_then_hears_of_the_unplugging():
    device = FakeWebcam()
    for picture in (grey(1), grey(2), grey(3), None):
        device.pictures.put(picture)
    frames = Webcam(device, "The camera").frames()
    until(lambda: device.released)
    frame = next(frames)
    assert (frame.index, frame.picture.mean()) == (2, 3)
    assert device.settings[cv2.CAP_PROP_AUTO_EXPOSURE] == AUTO_EXPOSURE
    with pytest.raises(HardwareError, match="unplugged"):
        next(frames)


def test_frames_within_the_gap_are_never_decoded():
    device = FakeWebcam()
    with Webcam(device, "The camera") as camera:
        camera.gap, frames = 3600, camera.frames()
        for level in (1, 2, 3):
            device.pictures.put(grey(level))
        assert next(frames).picture.mean() == 1
        until(device.pictures.empty)
        device.pictures.put(None)
        until(lambda: device.released)
    assert device.decoded == [100, 100, 1]


@pytest.mark.parametrize(("locked_level", "mode"), [(104, MANUAL_EXPOSURE), (20, AUTO_EXPOSURE)])
def test_exposure_is_locked_unless_that_spoils_the_picture(locked_level, mode):
    device = FakeWebcam(locked_level)
    device.pictures.put(grey(1))
    next(Webcam(device, "The camera").frames())
    assert device.settings[cv2.CAP_PROP_AUTO_EXPOSURE] == mode
    assert device.settings[cv2.CAP_PROP_AUTO_WB] == (mode == AUTO_EXPOSURE)
    device.pictures.put(None)


class FocusingWebcam(FakeWebcam):
    """Sharp while on automatic. Once held, it is sharp only if the focus that it reported was true."""

    def __init__(self, truthful):
        super().__init__()
        self.truthful, self.sharp = truthful, grey(0)
        self.sharp[:, np.arange(64) % 16 < 8] = 200

    def grab(self):
        time.sleep(0.001)
        in_focus = self.truthful or self.settings.get(cv2.CAP_PROP_AUTOFOCUS)
        self.grabbed = self.sharp if in_focus else cv2.blur(self.sharp, (7, 7))
        return True


@pytest.mark.parametrize("truthful", [True, False])
def test_a_webcams_focus_is_held_unless_that_blurs_it_and_its_exposure_can_be_changed(truthful):
    device = FocusingWebcam(truthful)
    with Webcam(device, "The camera") as camera:
        frames = camera.frames()
        assert np.array_equal(next(frames).picture, device.sharp)
        camera.adjust(Adjustment(light=0.5, focus=True))
        assert np.array_equal(next(frames).picture, device.sharp)
        assert device.settings[cv2.CAP_PROP_AUTOFOCUS] == (not truthful)
        assert device.settings[cv2.CAP_PROP_EXPOSURE] == 78


def test_a_frozen_camera_times_out():
    device = FakeWebcam()
    with pytest.raises(HardwareError, match="stopped sending pictures"):
        next(Webcam(device, "The camera", timeout=0.02).frames())
    device.pictures.put(None)


def test_the_pi_camera_holds_what_it_metered_and_closes_from_another_thread(tmp_path):
    camera = pi_camera(tmp_path, b"noise" + jpeg(80))
    frames = camera.frames()
    assert next(frames).picture.mean() == 80
    options = tmp_path / "options"
    assert "--shutter 13500 --gain 1 --awbgains 1.9,1.7 --lens-position 3.1" in options.read_text()
    threading.Timer(0.05, camera.close).start()
    assert list(frames) == []


def test_the_pi_camera_is_started_again_with_each_adjustment(tmp_path):
    with pi_camera(tmp_path, jpeg(80), "repeat") as camera:
        frames = camera.frames()
        next(frames)
        camera.adjust(Adjustment(light=4))
        next(frames)
        assert "--shutter 33000 --gain 1.64" in (tmp_path / "options").read_text()


@pytest.mark.parametrize(("view", "size"), [("pi", "4608 --height 2592"), ("pi-mast", "1920 --height 1440")])
def test_a_pi_cameras_still_has_every_pixel_and_the_light_that_was_held(view, size):
    def run(options):
        yield b"" if "--list-cameras" in options else " ".join(options).encode()

    rpicam = Rpicam(view, run)
    still, stream = (next(output).decode() for output in (rpicam.still(), rpicam.stream()))
    assert f"--mode 4608:2592 --width {size}" in still
    assert still.partition("--roi")[2][:24] == stream.partition("--roi")[2][:24]
    assert still.endswith(stream.partition("--output -")[2])


def test_the_pi_camera_streams_again_after_a_still(tmp_path):
    with pi_camera(tmp_path, jpeg(80), "repeat") as camera:
        frames = camera.frames()
        next(frames)
        assert camera.still().mean() == 80
        next(frames)
        assert "--width 1536" in (tmp_path / "options").read_text()
    assert camera.still() is None


class SizedWebcam(FocusingWebcam):
    def __init__(self, widest):
        super().__init__(truthful=True)
        self.widest = widest

    def retrieve(self):
        return True, np.zeros((8, min(self.widest, self.settings[cv2.CAP_PROP_FRAME_WIDTH]), 3), np.uint8)


@pytest.mark.parametrize("widest", [1280, 1920])
def test_a_webcam_gives_a_still_only_if_it_has_a_larger_size(widest):
    with Webcam(SizedWebcam(widest), "The camera") as camera:
        frames = camera.frames()
        next(frames)
        still = camera.still()
        assert still is None if widest == 1280 else still.shape[1] == widest
        assert next(frames).picture.shape[1] == 1280


def test_a_failing_pi_camera_is_quoted(tmp_path):
    with (
        pi_camera(tmp_path, b"", "fail") as camera,
        pytest.raises(HardwareError, match="no cameras available"),
    ):
        next(camera.frames())


def test_strange_metering_leaves_the_camera_automatic():
    def run(options):
        yield b"ExposureTime=soon\n\xff\n\n" if "--metadata" in options else " ".join(options).encode()

    assert b"--shutter" not in next(Rpicam("pi", run).stream())


def test_whole_jpegs_are_cut_from_a_stream_however_it_arrives():
    stream = jpeg(1)[40:] + jpeg(2) + jpeg(3)[:200] + jpeg(4)
    assert list(split_jpegs(stream[at : at + 7] for at in range(0, len(stream), 7))) == [jpeg(2), jpeg(4)]


def test_a_video_gives_every_frame_at_its_own_time(tmp_path):
    film = cv2.VideoWriter(str(tmp_path / "a.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, (64, 48))
    for level in (0, 100, 200):
        film.write(grey(level))
    film.release()
    with open_camera(str(tmp_path / "a.avi")) as camera:
        frames = list(camera.frames())
    assert not camera.live
    assert [frame.seconds for frame in frames] == pytest.approx([0, 0.1, 0.2])
    assert [frame.picture.mean() for frame in frames] == pytest.approx([0, 100, 200], abs=4)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("a.mp4", "not a video"), ("a.txt", "not a video"), ("b.mp4", "no camera"), (".", "not a camera")],
)
def test_a_bad_source_is_explained_and_nothing_else_is_printed(tmp_path, capfd, name, cause):
    for text_file in ("a.mp4", "a.txt"):
        (tmp_path / text_file).write_text("box score\n" * 999)
    with pytest.raises(HardwareError, match=cause):
        open_camera(str(tmp_path / name))
    assert capfd.readouterr() == ("", "")


def test_a_webcam_is_listed_once(tmp_path):
    folder = tmp_path / "dev/v4l/by-id"
    folder.mkdir(parents=True)
    for node in (0, 1):
        (folder / f"usb-Acme_HD_Cam-video-index{node}").touch()
    assert [choice.label for choice in list_cameras(tmp_path) if "/" in choice.source] == ["Acme HD Cam"]


def test_the_scripted_camera_plays_its_script():
    camera = ScriptedCamera([grey(1)], rate=10)
    camera.hold(grey(2), seconds=0.2)
    camera.unplug()
    frames = camera.frames()
    assert [(frame.seconds, frame.picture.mean()) for frame in islice(frames, 3)] == [
        (0, 1),
        (0.1, 2),
        (0.2, 2),
    ]
    with pytest.raises(HardwareError, match="unplugged"):
        next(frames)
    assert len(list(ScriptedCamera([grey(1)] * 2, live=False).frames())) == 2
