import pytest

from pressbox_hardware import HardwareError, system


@pytest.fixture
def backlight(tmp_path):
    folder = tmp_path / "sys/class/backlight/10-0045"
    folder.mkdir(parents=True)
    (folder / "max_brightness").write_text("31\n")
    return folder / "brightness"


@pytest.mark.parametrize(("percent", "level"), [(100, "31"), (45, "14"), (0, "2"), (900, "31")])
def test_the_screen_dims_but_never_goes_black(tmp_path, backlight, percent, level):
    system.set_brightness(percent, tmp_path)
    assert backlight.read_text() == level


def test_a_screen_with_no_backlight_says_so(tmp_path):
    assert not system.can_dim(tmp_path)
    with pytest.raises(HardwareError, match="its own controls"):
        system.set_brightness(50, tmp_path)


def test_a_backlight_that_cannot_be_written_says_so(tmp_path, backlight):
    backlight.mkdir()
    with pytest.raises(HardwareError, match="Cannot dim"):
        system.set_brightness(50, tmp_path)


def test_shutting_down_runs_its_command(tmp_path):
    system.shut_down(["touch", str(tmp_path / "off")])
    assert (tmp_path / "off").exists()


def test_a_refusal_to_shut_down_is_quoted():
    with pytest.raises(HardwareError, match="Cannot shut down: Access denied"):
        system.shut_down(["sh", "-c", "echo Access denied >&2; exit 1"])
