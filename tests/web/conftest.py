from contextlib import closing

import pytest

from pressbox.storage import Store
from tests.ui.conftest import launch, no_hidden_fault, own_home_folder, robot  # noqa: F401
from tests.web.table import SharedTable, new_game


@pytest.fixture
def store():
    with Store.open() as opened:
        yield opened


@pytest.fixture
def table(store):
    """A game of Baseball Strategy, in which the home team is to pick the first pitch."""
    with closing(SharedTable(new_game(store))) as shared:
        yield shared
