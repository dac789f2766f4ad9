import io
import os

import numpy as np
import pytest
from PIL import Image

from pressbox_hardware import HardwareError
from pressbox_hardware.camera import list_pictures, load_picture, pictures

ORIENTATION, TURN_CLOCKWISE = 0x0112, 6


def encoded(image, form):
    data = io.BytesIO()
    image.save(data, form)
    return data.getvalue()


def test_a_picture_is_turned_upright_with_blue_first(tmp_path):
    image = Image.new("RGB", (64, 32), "blue")
    image.paste("red", (0, 0, 32, 32))
    exif = Image.Exif()
    exif[ORIENTATION] = TURN_CLOCKWISE
    image.save(tmp_path / "a.jpg", exif=exif)
    picture = load_picture(tmp_path / "a.jpg")
    assert picture.shape == (64, 32, 3)
    assert (picture[8, 16].argmax(), picture[56, 16].argmax()) == (2, 0)


@pytest.mark.parametrize(("mode", "colour"), [("L", 100), ("I;16", 100 << 8), ("RGBA", (100, 100, 100, 255))])
def test_any_depth_becomes_three_bytes_a_pixel(tmp_path, mode, colour):
    Image.new(mode, (4, 4), colour).save(tmp_path / "a.png")
    assert np.array_equal(load_picture(tmp_path / "a.png"), np.full((4, 4, 3), 100))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "a folder"),
        (os.mkfifo, "a device"),
        (lambda path: path.touch(), "not a picture"),
        (lambda path: path.write_bytes(encoded(Image.radial_gradient("L"), "JPEG")[:1500]), "cut short"),
        (
            lambda path: path.write_bytes(encoded(Image.new("1", (8000, 8000)), "PNG")),
            "8000x8000.*limit is 52",
        ),
        (lambda path: path.write_bytes(encoded(Image.new("1", (14000, 14000)), "PNG")), "limit is 52"),
        (lambda path: (path.touch(), os.truncate(path, 65_000_000)), "limit is 64 MB"),
    ],
)
def test_a_bad_picture_is_refused_by_name(tmp_path, make, cause):
    make(tmp_path / "a.jpg")
    with pytest.raises(HardwareError, match=rf"a\.jpg.*{cause}"):
        load_picture(tmp_path / "a.jpg")


@pytest.mark.parametrize(
    ("name", "options"), [("a.jpg", {}), ("a.jpg", {"progressive": True}), ("a.png", {}), ("a.tif", {})]
)
@pytest.mark.parametrize("orientation", [1, TURN_CLOCKWISE])
def test_a_large_picture_comes_out_as_a_small_one_does(tmp_path, monkeypatch, name, options, orientation):
    image = Image.new("RGB", (321, 161), "blue")
    image.paste("red", (0, 0, 160, 80))
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    image.save(tmp_path / name, exif=exif, **options)
    usual = load_picture(tmp_path / name)
    monkeypatch.setattr(pictures, "LARGE_PIXELS", 100)
    assert np.abs(load_picture(tmp_path / name) - usual.astype(int)).mean() < 6


def test_a_folder_is_taken_in_name_order(tmp_path):
    with pytest.raises(HardwareError, match="holds no pictures"):
        list_pictures(tmp_path)
    for name in ("b.PNG", "a10.jpg", "a2.jpg", "._a2.jpg", "labels.jsonl"):
        (tmp_path / name).touch()
    assert [path.name for path in list_pictures(tmp_path)] == ["a10.jpg", "a2.jpg", "b.PNG"]
