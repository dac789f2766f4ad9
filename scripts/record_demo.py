#!/usr/bin/env python3
"""Record a few plays of the demonstration, off screen, as the README's animation."""

import argparse
import os
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
SIZE = (800, 480)
FRAME_SECONDS = 0.07
LAST_SECONDS = 2.5  # that the last play is left on show
QUALITY = 60


def record(ruleset: str, seed: int, plays: int) -> list[tuple[float, Image.Image]]:
    """Each picture, with the time at which it came up."""
    from pressbox.ui.robot import Robot

    robot, frames, ends = Robot(SIZE), [], None
    robot.console.perform(lambda: robot.console.demonstrate(ruleset, seed))
    while ends is None or time.monotonic() < ends:
        began = time.monotonic()
        robot.console.tick()
        pixels = robot.canvas.export_as_image().texture.pixels
        frames.append((began, Image.frombytes("RGBA", SIZE, pixels).convert("RGB")))
        if ends is None and robot.console.controller.session.state.plays >= plays:
            ends = began + LAST_SECONDS
        time.sleep(max(0, began + FRAME_SECONDS - time.monotonic()))
    robot.close()
    return frames


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ruleset", default="baseball-classics")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plays", type=int, default=3)
    parser.add_argument("--out", type=Path, default=ROOT / "docs/screens/demo.webp")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["PRESSBOX_HOME"] = home
        times, pictures = zip(*record(asked.ruleset, asked.seed, asked.plays), strict=True)
    gaps = [round(1000 * (later - earlier)) for earlier, later in pairwise(times)]
    first, *rest = pictures[:-1]
    first.save(asked.out, save_all=True, append_images=rest, duration=gaps, quality=QUALITY, kmax=0)
    print(f"{asked.out}: {sum(gaps) / 1000:.0f} seconds, {asked.out.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
