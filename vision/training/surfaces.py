"""Tables, trays, hands and other things that are not dice."""

import math
import string
from collections.abc import Sequence
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pressbox_vision.dice import Floats, Picture
from training.looks import Colour, any_colour


def _shade(colour: Colour, gain: float = 1) -> tuple[int, ...]:
    return tuple(min(round(255 * gain * part), 255) for part in colour)


def _clouds(rng: Random, width: int, height: int, across: int, down: int) -> Floats:
    coarse = np.random.default_rng(rng.getrandbits(32)).standard_normal((down, across), np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def plain(rng: Random, width: int, height: int, colour: Colour | None = None) -> Picture:
    """Felt, paper or wood under uneven light."""
    light = 1 + _clouds(rng, width, height, 3, 3) * rng.uniform(0, 0.1)
    fibre = rng.randint(1, 4)
    light += _clouds(rng, width, height, width // fibre, height // fibre) * rng.uniform(0, 0.25) ** 2
    if colour is None and rng.random() < 0.25:
        light += _clouds(rng, width, height, rng.randint(2, 8), height // rng.randint(2, 9)) * rng.uniform(
            0, 0.15
        )
    flat = light[..., None] * np.array(_shade(colour or any_colour(rng), 0.95), np.float32)
    return np.asarray(flat.clip(0, 255), np.uint8)


def add_tray(rng: Random, picture: Picture, reach: float) -> None:
    """The walls of a round, square or six-sided tray, `reach` pixels from the middle."""
    height, width = picture.shape[:2]
    sides, colour, thick = rng.choice([4, 6, 40]), any_colour(rng), rng.uniform(1.03, 1.25)
    angles = (np.arange(sides + 1) + 0.5) * math.tau / sides + rng.uniform(-0.1, 0.1)
    spokes = np.column_stack([np.cos(angles), np.sin(angles)]) * reach / math.cos(math.pi / sides)
    for inner, outer, paint in ((1, thick, colour), (thick, 9, any_colour(rng))):
        for i in range(sides):
            wall = np.concatenate([spokes[i : i + 2] * inner, spokes[i : i + 2][::-1] * outer])
            gain = 0.8 + 0.2 * math.sin(angles[i] + thick * 50) if inner == 1 else 1
            cv2.fillPoly(
                picture, [(wall + np.array([width, height]) / 2).astype(np.int32)], _shade(paint, gain)
            )


def lettering(rng: Random, size: int, lines: int) -> Picture:
    """A mask of lines of text."""
    sheet = Image.new("L", (size * 12, round(size * 1.15 * lines) + 2))
    letters = string.ascii_letters + string.digits * 5 + ":.  " * 3
    for line in range(lines):
        text = "".join(rng.choices(letters, k=rng.randint(5, 20)))
        ImageDraw.Draw(sheet).text((0, line * size * 1.15), text, 255, ImageFont.load_default(size))
    mask = np.array(sheet)
    return cv2.add(mask, np.roll(mask, 1, axis=1)) if rng.random() < 0.6 else mask


def stamp(picture: Picture, mask: Picture, x: int, y: int, colour: Sequence[float]) -> None:
    area = picture[y : y + mask.shape[0], x : x + mask.shape[1]]
    cover = mask[: area.shape[0], : area.shape[1], None] / np.float32(255)
    area[:] = area + cover * (np.array(colour, np.float32) - area)


def add_clutter(rng: Random, picture: Picture, things: int) -> None:
    """Cards, print, coins, counters, cables and spots of glare."""
    height, width = picture.shape[:2]
    for _ in range(things):
        x, y, size, pick = rng.randrange(width), rng.randrange(height), rng.randint(4, 30), rng.random()
        colour = any_colour(rng)
        if pick < 0.25:
            card = cv2.boxPoints(((x, y), (size * 3 + 20, size * rng.uniform(1, 6)), rng.uniform(0, 180)))
            cv2.fillPoly(picture, [card.astype(np.int32)], _shade(colour), cv2.LINE_AA)
        elif pick < 0.5:
            stamp(picture, lettering(rng, rng.randint(7, 26), rng.randint(1, 4)), x, y, _shade(colour))
        elif pick < 0.75:
            axes = (size, round(size * rng.uniform(0.6, 1)))
            for shift, gain in ((rng.randint(0, 3), 0.4), (0, 1)):
                cv2.ellipse(
                    picture, (x + shift, y + shift), axes, x, 0, 360, _shade(colour, gain), -1, cv2.LINE_AA
                )
            if rng.random() < 0.4:
                cv2.circle(picture, (x, y), size * 2 // 3, _shade(any_colour(rng)), rng.choice([-1, 1, 2]))
        elif pick < 0.92:
            end = (rng.randrange(width), rng.randrange(height))
            cv2.line(picture, (x, y), end, _shade(colour), rng.randint(1, 9), cv2.LINE_AA)
        else:
            for i in range(rng.randint(1, 9)):
                cv2.circle(
                    picture, (x + i * size, y + i * 5), size // 4 + 1, (255, 255, 255), -1, cv2.LINE_AA
                )


def add_hand(rng: Random, picture: Picture, x: float, y: float, palm: float, heading: float) -> None:
    """A hand and forearm, the palm `palm` pixels wide at (x, y), the fingers towards `heading`."""

    def point(angle: float, reach: float) -> tuple[int, int]:
        return round(x + palm * reach * math.cos(heading + angle)), round(
            y + palm * reach * math.sin(heading + angle)
        )

    mask, spread = np.zeros(picture.shape[:2], np.uint8), rng.uniform(0.2, 0.36)
    fingers = [(i * spread, rng.uniform(0.9, 1.45)) for i in (-1.5, -0.5, 0.5, 1.5)] + [(1.3, 1.0)]
    cv2.line(mask, point(0, 0), point(math.pi, 12), (255,), max(round(palm * 0.72), 1))
    cv2.circle(mask, point(0, 0), round(palm * 0.52), (255,), -1)
    for angle, reach in fingers:
        cv2.line(mask, point(angle * 1.6, 0.35), point(angle, reach), (255,), max(round(palm * 0.21), 1))
    soft = cv2.blur(mask, (round(palm * 0.2) + 1,) * 2).astype(np.float32) / 255
    picture[:] = picture * (1 - 0.35 * np.roll(soft, round(palm * 0.15), axis=0))[..., None]
    tone = rng.uniform(0.35, 1)
    skin = np.array([rng.uniform(120, 175), rng.uniform(160, 190), 235]) * tone
    relief = 0.35 + 0.65 * soft + 0.04 * _clouds(rng, picture.shape[1], picture.shape[0], 30, 30)
    picture[mask > 0] = (relief[mask > 0][:, None] * skin).clip(0, 255)
    for angle, reach in fingers:
        cv2.circle(picture, point(angle, reach), round(palm * 0.065), (skin * 1.05).tolist(), -1)


def add_decoy(rng: Random, picture: Picture, x: int, y: int, size: int) -> None:
    """Something the size of a die: a counter, a coin, a blank tile, loose print, or dust."""
    pick, colour, half = rng.random(), any_colour(rng), size // 2
    if pick < 0.4:
        cv2.circle(picture, (x + 1, y + 2), half, _shade(colour, 0.6), -1, cv2.LINE_AA)
        for radius in (half, *(rng.randint(half // 2, half) for _ in range(rng.randrange(3)))):
            cv2.circle(picture, (x, y), radius, _shade(colour, rng.uniform(0.7, 1.2)), -1, cv2.LINE_AA)
    elif pick < 0.55:
        tile = cv2.boxPoints(((x, y), (size * 0.8, size * rng.uniform(0.4, 0.8)), rng.uniform(0, 180)))
        cv2.fillPoly(picture, [tile.astype(np.int32)], _shade(colour), cv2.LINE_AA)
    elif pick < 0.7:
        words = lettering(rng, max(size // rng.randint(2, 4), 6), rng.randint(2, 4))[:, : size + half]
        stamp(picture, words, max(x - half, 0), max(y - half, 0), _shade(colour))
    else:
        shade = rng.choice([(255, 255, 255), (0, 0, 0), _shade(colour)])
        for _ in range(rng.randint(1, 12)):
            speck = (x + round(rng.gauss(0, half * 0.6)), y + round(rng.gauss(0, half * 0.6)))
            axes = (rng.randint(0, size // 14 + 1), rng.randint(0, size // 25 + 1))
            cv2.ellipse(picture, speck, axes, rng.uniform(0, 180), 0, 360, shade, -1, cv2.LINE_AA)


def wood(rng: Random, side: int) -> Picture:
    """Wavy grain, with knots where the waves close."""
    rings = np.linspace(0, rng.uniform(4, 40), side) + _clouds(rng, side, side, 7, 3) * rng.uniform(0.2, 2)
    grain = 1 - (rings % 1) ** 3 * rng.uniform(0.1, 0.5) + _clouds(rng, side, side, side // 2, 12) * 0.05
    brown = np.array([rng.uniform(50, 170), rng.uniform(160, 205), 240]) * rng.uniform(0.3, 1)
    return np.asarray((grain[..., None] * brown).clip(0, 255), np.uint8)


def add_board(rng: Random, picture: Picture, x: int, y: int, step: int) -> None:
    """A game board, a printed card or a keyboard: squares `step` apart, one of them centred on (x, y)."""
    paper, ink, *fills = (_shade(any_colour(rng)) for _ in range(rng.randint(3, 6)))
    half, reach, style = round(step * rng.uniform(0.4, 0.5)), rng.randint(1, 5), rng.randrange(4)
    face, thick = rng.choice([0, 2, 3, 4]), rng.randint(1, step // 16 + 1)
    side = (2 * reach + 1) * step
    cv2.rectangle(picture, (x - side // 2, y - side // 2, side, side), paper, -1)
    for i, j in (np.indices((2 * reach + 1,) * 2).reshape(2, -1).T * step - reach * step + (x, y)).tolist():
        for colour, width in ((rng.choice(fills), -1), (ink, step // 30 + 1)):
            if style == 0:
                cv2.circle(picture, (i, j), half * 3 // 4, colour, width, cv2.LINE_AA)
            else:
                cv2.rectangle(picture, (i - half, j - half), (i + half, j + half), colour, width)
        text = rng.choice(string.ascii_uppercase) if style == 1 else str(rng.randint(1, 60))
        if rng.random() < 0.7:
            cv2.putText(picture, text, (i - half * 2 // 3, j + half // 4), face, step / 70, ink, thick)
        elif rng.random() < 0.6:
            add_decoy(rng, picture, i, j, half)


def add_pen_or_key(rng: Random, picture: Picture, x: int, y: int, size: int) -> None:
    """A pen's end, or the bow of a door key, about `size` across at (x, y)."""
    angle, colour, key = rng.uniform(0, 7), any_colour(rng), rng.random() < 0.4
    end = (round(x + size * 5 * math.cos(angle)), round(y + size * 5 * math.sin(angle)))
    for width, gain in ((0.6, 0.4), (0.5, 0.8), (0.3, 1), (0.06, 1.8)):
        cv2.line(picture, (x, y), end, _shade(colour, gain), round(size * width / (1 + key)) + 1, cv2.LINE_AA)
    if key:
        cv2.circle(picture, (x, y), size // 2, _shade(colour), -1, cv2.LINE_AA)
    cv2.circle(picture, (x, y), size // 7, _shade(any_colour(rng)), -1, cv2.LINE_AA)


class Backdrops:
    """A stock of backgrounds to cut windows from: drawn ones, and photos with their dice painted out."""

    def __init__(self, rng: Random, photos: Sequence[Picture], count: int = 400) -> None:
        self.photos = photos
        self.plain = [plain(rng, 400, 400) for _ in range(count)]
        self.busy = [picture.copy() for picture in self.plain]
        for picture in self.busy:
            if rng.random() < 0.5:
                add_tray(rng, picture, rng.uniform(70, 180))
            add_clutter(rng, picture, rng.randint(3, 40))
            if rng.random() < 0.4:
                x, y = rng.uniform(80, 320), rng.uniform(80, 320)
                add_hand(rng, picture, x, y, rng.uniform(25, 150), rng.uniform(0, 7))

    def window(self, rng: Random, side: int, busy: float, smallest: int) -> Picture:
        stock = rng.choice([self.busy, self.photos or self.busy]) if rng.random() < busy else self.plain
        picture = rng.choice(stock)
        span = rng.randint(smallest, min(side * 3 // 2, *picture.shape[:2]))
        x, y = rng.randint(0, picture.shape[1] - span), rng.randint(0, picture.shape[0] - span)
        window = np.rot90(cv2.resize(picture[y : y + span, x : x + span], (side, side)), rng.randrange(4))
        return np.ascontiguousarray(window[..., rng.sample(range(3), 3)] if rng.random() < 0.4 else window)
