import pytest

from pressbox_vision import Reader


@pytest.fixture(scope="session")
def reader():
    return Reader()
