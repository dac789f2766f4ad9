import random
import secrets
from pathlib import Path

import pytest
from hypothesis import settings

from pressbox.storage import Store

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def shared():
    """Other people's photos, games and rulebook cases, which lie beside the checkout and not in it."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "README.md").exists():
        pytest.skip("needs the reference data in ../shared")
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PRESSBOX_HOME", str(folder))
    return folder


@pytest.fixture
def store():
    with Store.open() as opened:
        yield opened


@pytest.fixture(autouse=True)
def seeded_computer(monkeypatch):
    """The computer's picks and quick play come from fresh seeds, so a test gets the same ones every time."""
    chance = random.Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size=32: chance.randbytes(size).hex())
