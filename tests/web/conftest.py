import faulthandler
import sys
from contextlib import closing

import pytest

from tests.ui.conftest import launch, no_hidden_fault, own_home_folder, robot  # noqa: F401
from tests.web.table import SharedTable, new_game

LONGEST_TEST_SECONDS = 900


@pytest.fixture(autouse=True)
def never_hangs():
    """Each wait has its own limit. Should one be missed, this says where every thread is, and exits."""
    faulthandler.dump_traceback_later(LONGEST_TEST_SECONDS, exit=True, file=sys.__stderr__)
    yield
    faulthandler.cancel_dump_traceback_later()


@pytest.fixture
def table(store):
    """A game of Baseball Strategy, in which the home team is to pick the first pitch."""
    with closing(SharedTable(new_game(store))) as shared:
        yield shared
