import pytest
from gpiozero.pins.mock import MockFactory

from pressbox_hardware.tower.simulator import PtyCable


@pytest.fixture
def cable(tmp_path):
    with PtyCable(tmp_path / "tower") as cable:
        yield cable


@pytest.fixture
def board():
    """A Pi's header, as gpiozero's mock pins."""
    factory = MockFactory()
    yield factory
    factory.reset()
