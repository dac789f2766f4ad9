#!/usr/bin/env python3
"""Draw every screen, by tapping through the real app off screen.

scripts/screenshots.py [--size 800x480] [--only NAME] [--out FOLDER]

With no --out it redraws those in docs/screens.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT), str(ROOT / "vision")]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--size", default="800x480")
    parser.add_argument("--only", metavar="NAME", help="stop once this screen is drawn")
    parser.add_argument("--out", type=Path)
    arguments = parser.parse_args()
    width, height = map(int, arguments.size.split("x"))
    folder = arguments.out or ROOT / "docs/screens"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"PRESSBOX_HOME": f"{home}/data", "HOME": home}
        from tests.ui.tour import tour

        for name, robot in tour((width, height)):
            path = folder / f"{name}.png"
            if arguments.only == name or (not arguments.only and (arguments.out or path.exists())):
                robot.photograph(path)
            if arguments.only == name:
                return
    if arguments.only:
        parser.error(f"there is no screen called {arguments.only}")


if __name__ == "__main__":
    main()
