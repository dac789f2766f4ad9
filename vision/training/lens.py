"""What a cheap camera does to a picture."""

from random import Random

import cv2
import numpy as np

from pressbox_vision.dice import Picture

_GRAIN = np.random.default_rng(0).standard_normal((512, 512, 3), np.float32)


def expose(rng: Random, picture: Picture, strength: float = 1) -> Picture:
    """Exposure, white balance, contrast and veiling glare."""
    gain, gamma = 2 ** (rng.triangular(-1.3, 0.8, 0.1) * strength), 2 ** (rng.uniform(-0.5, 0.5) * strength)
    balance = np.array([1 + rng.uniform(-0.12, 0.12) * strength for _ in range(3)])
    veil = rng.random() ** 3 * 0.25 * strength
    curve = (
        np.linspace(0, 1, 256)[:, None] ** gamma * gain * balance * (1 - veil) + veil * min(gain, 1)
    ) * 255
    return cv2.LUT(picture, curve.clip(0, 255).astype(np.uint8)[None])


def add_noise(rng: Random, picture: Picture, level: float) -> Picture:
    height, width = picture.shape[:2]
    grain = _GRAIN if max(height, width) <= 256 else np.tile(_GRAIN, (height // 512 + 2, width // 512 + 2, 1))
    x, y = rng.randrange(256), rng.randrange(256)
    return cv2.addWeighted(picture, 1, grain[y : y + height, x : x + width], level, 0, dtype=cv2.CV_8U)


def compress(picture: Picture, quality: int) -> Picture:
    decoded = cv2.imdecode(
        cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, quality))[1], cv2.IMREAD_COLOR
    )
    assert decoded is not None
    return decoded


def mistreat(rng: Random, picture: Picture, blur: float) -> Picture:
    """Sometimes the hard edge of a shadow, a lens focused elsewhere, or highlights clipped to white."""
    light = np.full(picture.shape, rng.uniform(1.3, 2.2) if rng.random() < 0.15 else 1, np.float32)
    if rng.random() < 0.2:
        side = len(picture)
        ends = [(x, rng.randint(-side // 2, side * 3 // 2)) for x in (-side, 2 * side)]
        cv2.line(light, ends[0], ends[1], (rng.uniform(0.3, 0.7),) * 3, rng.randint(side // 8, side))
        light = np.rot90(cv2.blur(light, (rng.randint(1, 7),) * 2), rng.randrange(4)).astype(np.float32)
    lit = picture * light
    if rng.random() < 0.2:  # a lens spreads light, not pixel values, so bright paint swells
        lit = np.sqrt(cv2.GaussianBlur(lit**2, (0, 0), blur * rng.uniform(0.4, 1)))
    return np.asarray(lit.clip(0, 255), np.uint8)


def spoil(rng: Random, picture: Picture, least: float, blur: float) -> Picture:
    """Photograph it badly, with as little as `least` of its resolution."""
    side = picture.shape[0]
    picture = cv2.GaussianBlur(picture, (0, 0), 0.4 + blur * rng.random() ** 3)
    if rng.random() < 0.45:
        small = round(side * rng.uniform(least, 1))
        picture = cv2.resize(cv2.blur(picture, (3, 3)) if small < side / 2 else picture, (small, small))
    picture = add_noise(rng, expose(rng, picture), 10 * rng.random() ** 2.5)
    if rng.random() < 0.25:
        sharpen = rng.uniform(0.3, 1.5)
        picture = cv2.addWeighted(picture, 1 + sharpen, cv2.blur(picture, (5, 5)), -sharpen, 0)
    if rng.random() < 0.5:
        picture = compress(picture, rng.randint(35, 92))
    return cv2.resize(picture, (side, side))
