"""Remake the shipped models from a seed."""

import argparse
import shutil
from pathlib import Path

import cv2
import torch

from pressbox_vision.nets import MODELS
from training import rounds
from training.stock import Stock


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--photos", type=Path, required=True, help="the folder of training photos")
    parser.add_argument(
        "--work", type=Path, required=True, help="for renders and checkpoints; a stopped run resumes"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=MODELS)
    arguments = parser.parse_args()
    # One thread, so that sums are taken in the same order every time.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    work = arguments.work / f"seed-{arguments.seed}"
    for folder in (work, arguments.out):
        folder.mkdir(parents=True, exist_ok=True)
    for model in rounds.run(Stock(work, arguments.photos, arguments.seed)):
        print(f"wrote {shutil.copy(model, arguments.out)}")


if __name__ == "__main__":
    main()
