"""Runs the shipped nets."""

import functools
import threading
from pathlib import Path

import cv2
import numpy as np

from pressbox_vision.dice import Floats, VisionError

MODELS = Path(__file__).with_name("models")


class Net:
    def __init__(self, path: Path) -> None:
        try:
            self._net = cv2.dnn.readNetFromONNX(str(path))
        except cv2.error:
            raise VisionError(f"{path} is missing or damaged. Install Pressbox again.") from None
        self._outputs = sorted(self._net.getUnconnectedOutLayersNames())
        self._lock = threading.Lock()  # an OpenCV net holds its input and output

    def __call__(self, batch: Floats) -> list[Floats]:
        with self._lock:
            self._net.setInput(batch)
            return [np.array(output, np.float32) for output in self._net.forward(self._outputs)]


class Nets:
    def __init__(self, folder: Path) -> None:
        self.finder, self.pose, self.glyph = (
            Net(folder / f"{name}.onnx") for name in ("finder", "pose", "glyph")
        )


load = functools.cache(Nets)


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    shares: Floats = raised / raised.sum(axis=-1, keepdims=True)
    return shares


def sigmoid(logits: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(logits / 2)) / 2
    return chances
