import pytest

from pressbox.storage import Store


@pytest.fixture
def store():
    with Store.open() as opened:
        yield opened
