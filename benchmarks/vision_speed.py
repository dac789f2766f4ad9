"""Times reading and watching on one thread, against decoding the same frame's JPEG.

PYTHONPATH=vision python benchmarks/vision_speed.py
"""

import statistics
import time
from collections.abc import Callable
from functools import partial
from random import Random

import cv2
from vision_renders import SETS, any_throw, any_tray

from pressbox_vision import Reader, Watcher

FRAMES, REPEATS, QUALITY = 40, 5, 90


def milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return statistics.median(times) * 1000


def main() -> None:
    cv2.setNumThreads(1)
    reader, rng, kinds = Reader(), Random(1), SETS["statis-pro"]
    decode, read, watch = [], [], []
    for _ in range(FRAMES):
        tray = any_tray(rng)
        picture = tray.render(any_throw(rng, tray, kinds))[0]
        jpeg = cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, QUALITY))[1]
        watcher = Watcher(reader, kinds)
        watcher.feed(picture, 0)
        decode.append(milliseconds(partial(cv2.imdecode, jpeg, cv2.IMREAD_COLOR)))
        read.append(milliseconds(partial(reader.read, picture, kinds)))
        watch.append(milliseconds(partial(watcher.feed, picture, 1)))
    print(f"decode a 1280x960 JPEG: {statistics.median(decode):.1f} ms")
    for name, times in (("read five dice", read), ("watch a still tray", watch)):
        ratios = sorted(each / unit for each, unit in zip(times, decode, strict=True))
        median, worst = statistics.median(ratios), ratios[-1]
        print(f"{name}: {statistics.median(times):.1f} ms, {median:.2f} decodes (worst frame {worst:.2f})")


if __name__ == "__main__":
    main()
