import random
import subprocess
import sys

import pytest

from pressbox_hardware import HardwareError
from pressbox_hardware.tower import LinkState
from pressbox_hardware.tower.simulator import PtyCable, SimulatedTower
from tests.hardware.bench import Console, until


def test_a_plain_tower_is_heard_through_junk(cable):
    with Console(cable.port) as console:
        cable.write(random.Random(1).randbytes(300).replace(b"\n", b"") + b"\n1 3 2 2\r\n")
        assert until(lambda: console.values) == [[1, 3, 2, 2]]
        assert cable.read() == b""


def test_it_reconnects_and_forgets_the_half_line_it_had(cable):
    with Console(cable.port) as console:
        cable.write(b"5\n1")
        until(lambda: console.values)
        cable.unplug()
        until(lambda: not console.state.connected)
        cable.plug_in()
        until(lambda: console.state.connected)
        cable.write(b"7\n")
        until(lambda: len(console.values) == 2)
        assert console.values == [[5], [7]]


def test_it_finds_the_port_that_speaks_like_a_tower_and_frees_the_rest(cable, tmp_path):
    plugged = []
    with PtyCable(tmp_path / "gps") as gps, Console(None, find=plugged.copy) as console:
        assert console.state == LinkState(False, "No tower found. Plug one in by USB.")
        plugged += [gps.port, cable.port]
        until(lambda: gps.port in console.state.text and cable.port in console.state.text)
        gps.write(b"$GPGGA,1,2\r\n")
        cable.write(b"4 5\n")
        until(lambda: console.state == LinkState(True, f"Listening on {cable.port}"))
        assert console.values == [[4, 5]]
        assert gps.read() == b""


def test_a_port_that_cannot_be_used_is_explained(cable, tmp_path):
    (tmp_path / "notes.txt").write_text("1 3 2 2\n")
    causes = {
        str(tmp_path / "absent"): "Nothing is plugged in",
        str(tmp_path / "notes.txt"): "not a serial port",
        str(tmp_path): "not a serial port",
        cable.port: "Another program is using",
    }
    with Console(cable.port):
        for port, cause in causes.items():
            with Console(port) as console:
                assert not console.state.connected
                assert cause in console.state.text


def test_the_simulator_throws_what_is_wanted_through_unplugging_and_a_reset(cable):
    tower = SimulatedTower(cable, random.Random(1))
    with Console(cable.port) as console:
        console.link.want(["binary", "d20"])
        until(lambda: tower.wanted, tower.step)
        tower.obey("unplug")
        first = tower.obey("")
        tower.obey("plug")
        until(lambda: console.values, tower.step)
        tower.obey("reset")
        until(lambda: tower.wanted, tower.step)
        tower.obey("1 17")
        until(lambda: len(console.values) == 2, tower.step)
        assert console.values == [list(map(int, first.split()[1:])), [1, 17]]
        until(lambda: console.state == LinkState(True, f"Simulated tower on {cable.port}"), tower.step)
        until(lambda: console.state == LinkState(False, f"The tower on {cable.port} has stopped answering."))


@pytest.mark.parametrize(("order", "cause"), [("", "No console is asking"), ("bunt", "not an order")])
def test_the_simulator_explains_what_it_cannot_do(cable, order, cause):
    with pytest.raises(HardwareError, match=cause):
        SimulatedTower(cable, random.Random(1)).obey(order)


def test_the_simulator_overwrites_no_file(tmp_path):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(HardwareError, match="File exists"):
        PtyCable(tmp_path / "taken")
    assert (tmp_path / "taken").read_text() == "mine"


def test_a_tower_costs_neither_opencv_nor_gpiozero():
    code = "import sys, pressbox.cli.tower, pressbox.devices.doctor\n"
    code += "print({'cv2', 'gpiozero'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
