"""Turns what the nets saw of a die into an answer, and decides whether to ask."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pressbox_vision.dice import KINDS, VALUES, Floats, SeenDie, VisionError
from pressbox_vision.level import Top
from pressbox_vision.patches import PIPS, SHAPES

SURE = 0.85  # about as high as it can be with 95% of rendered throws still needing no tap
UNEXPECTED = 0.1  # the weight of a shape or mark that the caller did not expect
SHAPE_OF = {"binary": "cube", "d6": "cube", "d8": "d8", "d20": "d20"}

Answer = tuple[str, int]  # kind and value


class Verdict(NamedTuple):
    kind: str
    guesses: tuple[int, ...]
    confidence: float
    marks: str


def checked(kinds: Collection[str] | None) -> frozenset[str]:
    if unknown := sorted(set(kinds or ()) - set(KINDS)):
        raise VisionError(f"There is no kind of die called {unknown[0]!r}; the kinds are {', '.join(KINDS)}.")
    return frozenset(kinds or KINDS)


def choose_shape(chances: Floats, kinds: Collection[str]) -> tuple[str, float]:
    """The likeliest of the expected shapes, and its chance."""
    expected = np.array([any(SHAPE_OF[kind] == shape for kind in kinds) for shape in SHAPES])
    # When one shape is promised, the others are doubted more.
    weighted = chances * np.where(expected, 1, UNEXPECTED if expected.sum() == 1 else 3 * UNEXPECTED)
    best = int(np.where(expected, weighted, -1).argmax())
    return SHAPES[best], float(weighted[best] / weighted.sum())


def leaning(top: Top, shape: str) -> tuple[bool, bool]:
    """Whether it may lean, which is a reason to ask, and whether it clearly does."""
    least = 15 if shape == "cube" else 12  # a cube's rounded edges make its tilt harder to measure
    return top.lean > least and top.surprise > 3.1, top.lean > 19 and top.surprise > 4.6


def answers(shape: str, glyphs: Floats, kinds: Collection[str]) -> tuple[dict[Answer, float], str]:
    """The chance of each answer, and the marks. Emblems and impossible marks keep their share back."""
    if shape != "cube":
        known = {(shape, value): float(glyphs[value]) for value in VALUES[shape]}
        impossible, marks = float(glyphs[VALUES[shape].stop : PIPS + 1].sum()), "numerals"
    else:
        known, pips = {}, glyphs[PIPS + 1 : PIPS + 7]
        if "d6" in kinds:
            known = {("d6", value): float(glyphs[value] + glyphs[PIPS + value]) for value in VALUES["d6"]}
        if "binary" in kinds:
            known["binary", 0] = float(glyphs[0])
            known["binary", 1] = 0.0 if "d6" in kinds else float(glyphs[1])
        impossible = float(pips.sum() + glyphs[:7].sum()) - sum(known.values())
        marks = "pips" if pips.sum() > glyphs[:7].sum() else "numerals"
    whole = 1 - impossible * (1 - UNEXPECTED)
    return {answer: chance / whole for answer, chance in known.items()}, marks


def decide(chances: Mapping[Answer, float], marks: str) -> Verdict:
    ranked = sorted(chances, key=lambda answer: -chances[answer])
    kind = ranked[0][0]
    return Verdict(kind, tuple(value for of, value in ranked if of == kind)[:4], chances[ranked[0]], marks)


def agreed(first: SeenDie, second: SeenDie) -> SeenDie:
    """One die seen in two frames is sure if both name the same face, and are sure of it on the whole."""
    if (first.kind, first.value) != (second.kind, second.value):
        return replace(first, sure=False)
    confidence = (first.confidence + second.confidence) / 2
    sure = (first.sure or second.sure) and confidence >= SURE and not (first.cocked or second.cocked)
    return replace(first, sure=sure, confidence=confidence)


def with_lessons(chances: Mapping[Answer, float], support: Mapping[Answer, float]) -> dict[Answer, float]:
    """Weigh in taught faces. `support` counts, for each answer, the lessons that this face matches.

    One lesson can raise a doubt but never settles one, so a wrong tap costs a question, not a wrong
    answer. It takes two to be sure, and three to overrule a net that is sure of something else.
    """
    result = dict(chances)
    support = {answer: count for answer, count in support.items() if answer in chances}
    if not support:
        return result
    taught = max(support, key=lambda answer: support[answer])
    lead = 2 * support[taught] - sum(support.values())
    if {taught[1], 1} == {1} and taught[0] == "binary" and lead > 1.3:  # the same mark as a d6's 1
        result["binary", 1], result["d6", 1] = result["binary", 1] + result.get(("d6", 1), 0), 0.0
    if lead < 0.6 or (taught == ("binary", 1) and result.get(("d6", 1), 0) > 0.5):
        return result
    rival = max(chance for answer, chance in result.items() if answer != taught)
    share = 0.98 if lead > (2.3 if rival > SURE else 1.3) else 0.55
    if share < SURE and result[taught] > 0.5:
        return result
    return {answer: chance * (1 - share) + share * (answer == taught) for answer, chance in result.items()}
