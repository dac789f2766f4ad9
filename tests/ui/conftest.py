import pytest

from pressbox.ui.robot import Robot


@pytest.fixture(autouse=True)
def own_home_folder(tmp_path, monkeypatch):
    """Exports go to the player's home folder."""
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.fixture(autouse=True)
def no_hidden_fault(caplog):
    """The app shows an unexpected error and goes on, which must not pass for success here."""
    yield
    assert not [record.exc_text for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def launch():
    """Starts the app. Starting it again stops the one before, as a power cut would."""
    running = []

    def launch(*arguments, **parts):
        while running:
            running.pop().close()
        running.append(Robot(*arguments, **parts))
        return running[0]

    yield launch
    while running:
        running.pop().close()


@pytest.fixture
def robot(launch):
    return launch()


@pytest.fixture
def playing(robot):
    robot.tap("New game", "Play ball")
    return robot
