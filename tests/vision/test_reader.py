import json
from random import Random

import cv2
import numpy as np
import pytest

from pressbox_vision import VALUES, Reader, VisionError, advise
from pressbox_vision.nets import MODELS
from training import surfaces
from training.tray import COLOURS, Tray, TrayDie, render_tray

ROW = [(0.18, 0.3), (0.34, 0.7), (0.5, 0.3), (0.66, 0.7), (0.82, 0.3)]
MIXED = [
    ("binary", 0, "white"),
    ("d6", 5, "red"),
    ("d8", 7, "blue"),
    ("d8", 2, "yellow"),
    ("d20", 17, "black"),
]


def laid(dice):
    return [TrayDie(*die, place) for die, place in zip(dice, ROW, strict=False)]


def sure(dice):
    return [(die.kind, die.value) for die in dice if die.sure]


def test_mixed_dice_are_read_left_to_right_with_their_colours_and_boxes(reader):
    picture, boxes = Tray(1).render(laid(MIXED))
    dice = reader.read(picture)
    assert [(die.kind, die.value, die.colour) for die in dice if die.sure] == MIXED
    assert np.abs(np.array([die.box for die in dice]) - boxes).max() <= 8
    assert all(die.guesses[0] == die.value and not die.cocked for die in dice)


@pytest.mark.parametrize(
    ("kind", "pips"), [("binary", False), ("d6", True), ("d6", False), ("d8", False), ("d20", False)]
)
def test_every_face_is_named_and_most_need_no_question(reader, kind, pips):
    values, seen = list(VALUES[kind]), []
    for start in range(0, len(values), 5):
        dice = laid((kind, value, "blue") for value in values[start : start + 5])
        seen += reader.read(render_tray([die._replace(pips=pips) for die in dice], seed=2), [kind])
    assert [(die.kind, die.value) for die in seen] == [(kind, value) for value in values]
    assert len(sure(seen)) >= 0.85 * len(values)


def test_every_colour_has_its_name(reader):
    for name in COLOURS:
        assert [die.colour for die in reader.read(render_tray([("d6", 6, name, (0.5, 0.5))], 1))] == [name]


def test_touching_dice(reader):
    dice = [TrayDie("d6", value, "white", (0.3 + 0.075 * value, 0.5), turn=0) for value in (1, 2, 3, 4)]
    assert sure(reader.read(render_tray(dice))) == [("d6", 1), ("d6", 2), ("d6", 3), ("d6", 4)]


@pytest.mark.parametrize("share", [0.035, 0.5])
def test_dice_of_any_size(reader, share):
    picture, _ = Tray(3, (1280, 960), share).render([TrayDie("d6", 3, "red", (0.5, 0.5))])
    assert sure(reader.read(picture)) == [("d6", 3)]


def test_from_one_side_the_top_face_is_read_not_the_one_facing_the_lens():
    picture, _ = Tray(4, tilt=48).render(laid([("d6", 2, "red"), ("d8", 5, "white"), ("d6", 6, "blue")]))
    assert sure(Reader("oblique").read(picture)) == [("d6", 2), ("d8", 5), ("d6", 6)]


def test_a_numeral_one_on_a_cube_is_of_the_kind_expected(reader):
    picture = render_tray([("binary", 1, "white", (0.5, 0.5))])
    assert sure(reader.read(picture, ["binary"])) == [("binary", 1)]
    assert [(d.kind, d.value, d.marks) for d in reader.read(picture, ["binary", "d6"])] == [
        ("d6", 1, "numerals")
    ]


@pytest.mark.parametrize(
    ("die", "kinds"),
    [
        (TrayDie("d20", 4, "red", (0.5, 0.5)), ["d6"]),
        (TrayDie("d6", 1, "red", (0.5, 0.5)), ["binary"]),
        (TrayDie("binary", 0, "red", (0.5, 0.5)), ["d6"]),
        (TrayDie("d4", 3, "red", (0.5, 0.5)), None),
        (TrayDie("d10", 3, "red", (0.5, 0.5)), None),
        (TrayDie("d12", 3, "red", (0.5, 0.5)), None),
        (TrayDie("d20", 20, "red", (0.5, 0.5), emblem=True), None),
    ],
)
def test_other_dice_and_emblems_are_seen_but_never_sure(reader, die, kinds):
    assert [seen.sure for seen in reader.read(render_tray([die]), kinds)] == [False]


def test_a_die_that_leans_among_level_ones_is_cocked(reader):
    dice = laid([("d6", 1, "red"), ("d6", 2, "red"), ("d6", 3, "red"), ("d6", 4, "red")])
    dice[1] = dice[1]._replace(lean=35)
    seen = reader.read(render_tray(dice))
    assert [(die.sure, die.cocked) for die in seen] == [
        (True, False),
        (False, True),
        (True, False),
        (True, False),
    ]


def test_hands_cards_and_an_empty_tray_give_no_sure_value(reader):
    for seed in range(6):
        picture = render_tray([], seed, hand=(0.5, 0.6) if seed % 2 else None)
        surfaces.add_clutter(Random(seed), picture, seed * 2)
        assert sure(reader.read(picture)) == []


def test_a_tight_crop(reader):
    picture, [(x, y, width, height)] = Tray(5).render([TrayDie("d20", 12, "green", (0.5, 0.5))])
    assert sure(reader.read_face(picture[y : y + height, x : x + width])) == [("d20", 12)]


@pytest.mark.parametrize("shape", [(16, 16, 3), (16, 9000, 3), (3000, 17, 3)])
def test_odd_sizes_hold_no_dice(reader, shape):
    assert reader.read(np.zeros(shape, np.uint8)) == []
    assert sure(reader.read_face(np.zeros(shape, np.uint8))) == []


def test_bad_input_is_explained(reader, tmp_path):
    with pytest.raises(VisionError, match="needs 16 pixels"):
        reader.read(np.zeros((4, 40, 3), np.uint8))
    with pytest.raises(VisionError, match="x 3 bytes"):
        reader.read(np.zeros((40, 40), np.uint8))
    with pytest.raises(VisionError, match="no kind of die called 'd7'"):
        reader.read(np.zeros((40, 40, 3), np.uint8), ["d7"])
    with pytest.raises(VisionError, match="missing or damaged"):
        Reader(models=tmp_path)


def test_the_models_are_small():
    assert 0 < sum(path.stat().st_size for path in MODELS.iterdir()) < 10_000_000


def test_real_photos_under_a_pi_camera(reader, shared):
    folder = shared / "dice/check/pi-tray-d6"
    for label in map(json.loads, (folder / "labels.jsonl").read_text().splitlines()[:3]):
        seen = reader.read(cv2.imread(str(folder / label["file"])), ["d6"])
        assert sorted(sure(seen)) == sorted(("d6", die["value"]) for die in label["dice"])


def with_glare(picture):
    return cv2.circle(picture, (320, 420), 70, (255, 255, 255), -1)


@pytest.mark.parametrize(
    ("tray", "spoil", "word"),
    [
        (Tray(1), lambda picture: picture // 5, "dark"),
        (Tray(1), lambda picture: cv2.convertScaleAbs(picture, alpha=6), "washed out"),
        (Tray(1), with_glare, "glare"),
        (Tray(1), lambda picture: cv2.GaussianBlur(picture, (0, 0), 2.5), "focus"),
        (Tray(1, die_share=0.05), np.copy, "small"),
        (Tray(1, tilt=35), np.copy, "from the side"),
    ],
)
def test_advice_names_the_fault(reader, tray, spoil, word):
    picture = spoil(tray.render(laid(MIXED))[0])
    assert word in advise(picture, reader.read(picture))[0]


def test_a_good_set_up_needs_no_advice(reader):
    picture = render_tray(laid(MIXED), 1)
    assert advise(picture, reader.read(picture)) == []
    assert advise(render_tray([]), []) == ["No dice are in view. Put some in the tray."]
