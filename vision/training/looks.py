"""What a die looks like: its marks, its material and how worn its corners are."""

import colorsys
from random import Random

import numpy as np

from training.fonts import Atlas
from training.raycast import DIE, Record, record
from training.shapes import SOLIDS, solid_name

Colour = tuple[float, float, float]  # blue, green, red, from 0 to 1

# No training die's body comes near these, in any order of channels: they are kept for scoring.
HELD_OUT_COLOURS = (
    (0.16, 0.12, 0.72), (0.62, 0.30, 0.10), (0.26, 0.52, 0.14), (0.15, 0.80, 0.92), (0.10, 0.48, 0.93),
    (0.55, 0.18, 0.42), (0.78, 0.88, 0.93), (0.24, 0.17, 0.13), (0.58, 0.60, 0.12), (0.72, 0.58, 0.94),
)  # fmt: skip
_HELD_OUT = np.sort(HELD_OUT_COLOURS)

# A numeral's height and its lift towards the corner, in face radii; then the ball that cuts the corners.
PROPORTIONS = {
    "cube": ((0.8, 1.45), (-0.05, 0.05), (0.77, 1.0)),
    "d8": ((1.0, 1.8), (-0.05, 0.3), (0.88, 1.0)),
    "d20": ((0.85, 1.4), (-0.12, 0.22), (0.93, 1.0)),
    "d4": ((0.55, 0.8), (0.6, 0.85), (0.8, 1.0)),
    "d10": ((0.7, 1.15), (-0.25, 0.05), (0.9, 1.0)),
    "d12": ((0.8, 1.3), (-0.05, 0.1), (0.95, 1.0)),
}
# A numeral, what it passes for, and the middle and radius of the lost paint; then its share of the examples.
DISGUISES = {
    (8, 3, -0.35, 0, 0.31): 14,
    (9, 3, -0.33, 0.17, 0.24): 2,
    (8, 9, -0.3, -0.24, 0.21): 1,
    (8, 6, 0.3, 0.25, 0.21): 1,
    (6, 5, -0.3, -0.2, 0.21): 2,
}


def any_colour(rng: Random) -> Colour:
    pick = rng.random()
    if pick < 0.16:
        return colorsys.hsv_to_rgb(rng.random(), rng.uniform(0, 0.15), rng.uniform(0.75, 1))
    if pick < 0.3:
        return colorsys.hsv_to_rgb(rng.random(), rng.uniform(0, 0.4), rng.uniform(0.05, 0.25))
    return colorsys.hsv_to_rgb(rng.random(), rng.random() ** 0.5, rng.uniform(0.2, 1))


def brightness(colour: Colour) -> float:
    return 0.15 * colour[0] + 0.55 * colour[1] + 0.3 * colour[2]


def _body(rng: Random) -> Colour:
    while True:
        colour = any_colour(rng)
        if np.abs(_HELD_OUT - sorted(colour)).max(axis=1).min() > 0.04:
            return colour


def _ink(rng: Random, body: Colour, contrast: float) -> Colour:
    while True:
        white, black, gold = rng.uniform(0.8, 1), rng.uniform(0.03, 0.2), rng.uniform(0.6, 1)
        inks = [(white,) * 3, (black,) * 3, (0.35 * gold, 0.78 * gold, gold), any_colour(rng)]
        ink = rng.choices(inks, (4, 3, 2, 2))[0]
        if abs(brightness(ink) - brightness(body)) > contrast:
            return ink


def _marks(rng: Random, kind: str, pips: bool) -> list[int]:
    count = len(SOLIDS[solid_name(kind)].normals)
    marks = [-n if pips else n for n in range(1, count + 1)]
    if kind == "binary":
        marks = [0, 1] * 3
    elif kind == "d10":
        marks = list(range(0, 100, 10) if rng.random() < 0.3 else range(10))
    rng.shuffle(marks)
    return marks + [0] * (20 - count)


def _lettering(rng: Random, atlas: Atlas, shape: str) -> dict[str, object]:
    font, mixed = rng.randrange(atlas.fonts), rng.random() < 0.3
    digits = [10 * (rng.randrange(atlas.fonts) if mixed else font) + n for n in range(10)]
    if rng.random() < 0.25:
        digits[1] = atlas.bar
    tall, lift, _ = PROPORTIONS[shape]
    spread = rng.uniform(0.4, 0.6)
    return {
        "digits": digits,
        "tall": rng.uniform(*tall),
        "lift": rng.uniform(*lift),
        "wide": rng.uniform(0.75, 1.15),
        "widest": rng.uniform(1.35, 1.9),
        "gap": rng.uniform(0.04, 0.22),
        "weight": rng.triangular(-0.012, 0.04, 0.005),
        "slant": rng.uniform(0, 0.2) if rng.random() < 0.06 else 0,
        "six_mark": rng.choices(range(4), (5, 2, 2, 0.3) if shape in ("cube", "d8") else (0.5, 4, 4, 0.6))[0],
        "pip_spread": spread,
        "pip_radius": spread * rng.uniform(0.25, 0.49),
        "pip_one": rng.uniform(1.1, 2) if rng.random() < 0.25 else 1,
    }


def _material(rng: Random, fancy: float) -> dict[str, float]:
    def sometimes(chance: float, low: float, high: float) -> float:
        return rng.uniform(low, high) if rng.random() < chance * fancy else 0

    metal = sometimes(0.14, 0.6, 1)
    return {
        "metal": metal,
        "clear": 0 if metal else sometimes(0.22, 0.3, 1),
        "marble": 0 if metal else sometimes(0.27, 1.5, 9),
        "pearl": sometimes(0.25, 0.6, 2.6),
        "speckle": 0 if metal else sometimes(0.15, 0.18, 0.45),
        "border": sometimes(0.35 if metal else 0.03, 0.02, 0.06),
        "wear": sometimes(0.15, 0.4, 1.1),
        "speckle_size": rng.uniform(9, 26),
        "swirl": rng.uniform(0, 1.2),
        "grain": rng.uniform(0.8, 3),
        "gloss": rng.uniform(0.1, 1),
        "depth": rng.uniform(0.1, 1.1),
        "seed": rng.uniform(0, 50),
    }


def dress(
    rng: Random, atlas: Atlas, kind: str, pips: bool, body: Colour | None = None, fancy: float = 1
) -> Record:
    """A die that has not been placed yet. `fancy` scales the chance of marble, glitter, glass and metal."""
    shape, contrast = solid_name(kind), 0.25 if body is None else 0.35
    body = body or _body(rng)
    ink = _ink(rng, body, contrast)
    vein = any_colour(rng)
    if abs(brightness(vein) - brightness(ink)) < 0.2:
        vein = (vein[0] * 0.4 + body[0] * 0.6, vein[1] * 0.4 + body[1] * 0.6, vein[2] * 0.4 + body[2] * 0.6)
    one_ink = (0.1, 0.1, 0.8) if pips and brightness(body) > 0.7 and rng.random() < 0.25 else ink
    colours = {
        "body": body,
        "vein": vein,
        "ink": ink,
        "one_ink": one_ink,
        "trim": rng.choice([ink, ink, vein]),
    }
    low, high = PROPORTIONS[shape][2]
    return record(
        DIE,
        shape=list(SOLIDS).index(shape),
        radius=1,
        marks=_marks(rng, kind, pips),
        ball=rng.uniform(low if pips or rng.random() < 0.3 else (low + high) / 2, high),
        bevel=rng.uniform(0.015, 0.13 if shape == "cube" else 0.07),
        **{name: np.square(colour) for name, colour in colours.items()},  # the renderer adds light linearly
        **_lettering(rng, atlas, shape),
        **_material(rng, fancy),
    )


def embellish(rng: Random, die: Record) -> None:
    """A collector's die: paint that differs in hue but hardly in brightness, deep cuts, metal frames."""
    body, pipped = np.sqrt(die["body"]), die["marks"].min() < 0
    if rng.random() < 0.6:
        gold = np.array([rng.uniform(0.15, 0.45), rng.uniform(0.62, 0.8), 1]) * rng.uniform(0.6, 0.95)
        ink = gold if rng.random() < 0.55 else np.array(any_colour(rng))
        if np.ptp(ink - body) > 0.2 or np.abs(ink - body).mean() > 0.25:
            die["ink"] = die["one_ink"] = ink**2
    if rng.random() < 0.4 and not die["metal"]:  # two pearly plastics swirled together
        vein = rng.choice([np.array(any_colour(rng)), body * 0.4, np.full(3, rng.uniform(0.1, 0.8))])
        die["vein"] = vein**2 if np.abs(vein - np.sqrt(die["ink"])).max() > 0.25 else die["body"] * 0.3
        die["marble"], die["pearl"], die["speckle"] = rng.uniform(2, 10), rng.uniform(0.8, 3), 0
        die["swirl"], die["grain"] = rng.uniform(0.3, 1.6), rng.uniform(0.7, 2)
    elif rng.random() < 0.2 and not pipped:  # enamel between raised metal edges and numerals
        die["trim"], die["metal"], die["clear"] = die["ink"], rng.uniform(0.05, 0.4), 0
        die["border"] = (
            rng.uniform(0.06, 0.17) if die["shape"] == 0 else rng.uniform(0.02, 0.09 / die["shape"])
        )
        die["tall"] *= rng.uniform(0.72, 0.95)
        die["outline"] = rng.uniform(0.3, 0.95)
    if rng.random() < 0.2:
        die["outline"] = rng.uniform(0.2, 0.8)
    die["relief"] = rng.uniform(-1.5, 1.5) * (rng.random() < 0.8)
    die["glint"] = rng.random() ** 2
    die["haze"] = rng.uniform(0, 0.45) * (rng.random() < 0.35)


def roughen(rng: Random, die: Record, kind: str) -> None:
    """Chipped or ornate numerals. A chipped one keeps its label, so the net learns when to doubt."""
    if kind == "d10":  # real ones have numerals as large as a d8's, at the blunt end of the face
        die["tall"], die["lift"], die["widest"] = rng.uniform(0.95, 1.5), rng.uniform(-0.2, 0.15), 1.3
        die["bevel"] = rng.uniform(0.02, 0.11)
    pick = rng.random()
    if pick < 0.24:  # most often at one side, where an 8 becomes a 3, a 6 or a 9
        die["chip"] = rng.choice([-1, 1]) * rng.uniform(0.1, 0.4), rng.gauss(0, 0.22), rng.uniform(0.12, 0.33)
    elif pick < 0.32:
        die["flakes"] = rng.uniform(0.25, 0.48)
    elif pick < 0.5:
        die["ornament"], die["speckle"] = rng.uniform(4, 13), 0
        die["tall"] *= rng.uniform(0.65, 1)


def disguise(rng: Random, die: Record) -> None:
    """Half the faces get one numeral, chipped to pass for the numeral on the other half."""
    value, look, x, y, radius = rng.choices(list(DISGUISES), list(DISGUISES.values()))[0]
    die["marks"] = [rng.choice([value, look]) for _ in range(20)]
    die["chipped"] = value
    die["chip"] = x + rng.gauss(0, 0.04), y + rng.gauss(0, 0.05), radius * rng.uniform(0.75, 1.15)
    die["depth"] *= rng.choice([0, rng.random(), 1])  # printed, or engraved
