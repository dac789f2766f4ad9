"""Every STL is built, and the model, the camera driver, the wiring and the guide agree."""

import math
import re
import subprocess
from collections import Counter

import numpy as np
import pytest

from hardware.wiring.wires import CONSOLE, TRIGGER_TOWER
from pressbox_hardware.camera.rpicam import MAST_FOCUS, Sensor
from tests.hardware.bench import REPO, tool

CAD = REPO / "hardware/cad"
PARTS = sorted({path.stem for path in CAD.glob("*.scad")} - {"dimensions", "assembly"})
GUIDE = (REPO / "docs/building/build-guide.md").read_text()


def build(folder, *changes):
    tool("openscad")
    options = [word for change in changes for word in ("-D", change)]
    return subprocess.run([CAD / "build", folder, *options], capture_output=True, text=True)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stl")
    result = build(folder)
    assert result.returncode == 0, result.stderr
    return folder, {name: float(value) for name, value in re.findall(r"(\w+) = ([\d.]+)", result.stdout)}


def pieces(edges):
    groups = {}
    for start, end in edges:
        joined = groups.get(start, {start}) | groups.get(end, {end})
        groups.update(dict.fromkeys(joined, joined))
    return len({id(group) for group in groups.values()})


@pytest.mark.parametrize("part", PARTS)
def test_a_part_is_one_watertight_solid_that_stands_on_a_220_mm_bed(built, part):
    corners = re.findall(r"vertex (\S+) (\S+) (\S+)", (built[0] / f"{part}.stl").read_text())
    faces = [corners[at : at + 3] for at in range(0, len(corners), 3)]
    edges = Counter((face[at - 1], face[at]) for face in faces for at in range(3))
    assert all(count == 1 == edges[end, start] for (start, end), count in edges.items())
    assert pieces(edges) == 1
    points = np.array(corners, float)
    assert points[:, 2].min() == 0
    assert np.ptp(points, axis=0).max() <= 220


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("tray_length=180", "too far off the lens's axis"),
        ("lens_distance=400", "too few pixels"),
        ("view_along=15", "cannot see the tray's whole width"),
        ("view_across=102", "too narrow for the tower"),
        ("bed=150", "does not fit the bed"),
    ],
)
def test_the_model_refuses_sizes_that_would_not_work(tmp_path, change, cause):
    result = build(tmp_path, change)
    assert result.returncode == 2
    assert cause in result.stderr


def test_the_masts_camera_view_holds_the_whole_tray_with_two_degrees_to_spare(built):
    sizes = built[1]
    assert f"--width {sizes['picture_width']:.0f} " in Sensor().options("pi")
    assert pytest.approx(1000 / sizes["lens_distance"], abs=0.05) == MAST_FOCUS
    left, top, width, height = map(float, Sensor().options("pi-mast").split("--roi ")[1].split(","))
    assert (2 * left + width, 2 * top + height) == pytest.approx((1, 1))
    for share, view, side in ((width, "view_across", "tray_length"), (height, "view_along", "tray_width")):
        seen = math.atan(share * math.tan(math.radians(sizes[view] / 2)))
        assert seen - math.atan(sizes[side] / 2 / sizes["lens_distance"]) > math.radians(2)


def test_the_guide_gives_the_models_sizes(built):
    sizes = built[1]
    assert "{tray_length:.0f} x {tray_width:.0f} mm".format(**sizes) in GUIDE
    assert "{lens_height:.0f} mm".format(**sizes) in GUIDE
    assert all(f"`{part}`" in GUIDE for part in PARTS)


@pytest.mark.parametrize(("wires", "diagram"), [(CONSOLE, "console-wiring"), (TRIGGER_TOWER, "tower-wiring")])
def test_the_diagram_and_the_guide_show_the_pins_that_the_software_uses(wires, diagram):
    drawn = re.findall(r">([^<>]+: GP[^<>]+)<", (REPO / f"docs/hardware/{diagram}.svg").read_text())
    assert drawn == [wire.caption for wire in wires], "run: python -m hardware.wiring.draw"
    for wire in wires:
        assert f"| {wire.part} | {wire.signal} | {wire.pin} |" in GUIDE
