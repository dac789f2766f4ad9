import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from pressbox_vision import Profile, Reader, VisionError
from pressbox_vision import profile as profile_module
from pressbox_vision.lessons import file_name
from training.tray import TrayDie, render_tray

LOGO = TrayDie("d20", 20, "red", (0.5, 0.5), emblem=True)
SEVEN = TrayDie("d8", 7, "blue", (0.5, 0.5))


@pytest.fixture
def profile(tmp_path):
    return Profile.open(tmp_path, "mine")


def throw(profile, die, number):
    picture = render_tray([die._replace(position=(0.3 + 0.04 * number, 0.5))])
    [seen] = Reader(profile=profile).read(picture)
    return picture, seen


def teach(profile, die, numbers, value=None):
    for number in numbers:
        profile.learn(*throw(profile, die, number), die.kind, die.value if value is None else value)


def answer(profile, die):
    seen = throw(profile, die, 9)[1]
    return (seen.kind, seen.value) if seen.sure else None


def test_a_logo_is_guessed_after_one_lesson_and_sure_after_two(profile, tmp_path):
    assert answer(profile, LOGO) is None
    teach(profile, LOGO, [0])
    assert (answer(profile, LOGO), throw(profile, LOGO, 9)[1].value) == (None, 20)
    teach(profile, LOGO, [1])
    assert answer(Profile.open(tmp_path, "mine"), LOGO) == ("d20", 20)
    assert answer(profile, LOGO._replace(value=13, emblem=False)) == ("d20", 13)
    assert answer(profile, LOGO._replace(colour="green")) is None


def test_one_wrong_tap_costs_one_question_and_never_a_wrong_answer(profile):
    teach(profile, SEVEN, [0], value=3)
    assert answer(profile, SEVEN) is None
    teach(profile, SEVEN, [1])
    assert answer(profile, SEVEN) == ("d8", 7)


def test_corrections_overrule_the_nets_in_the_end(profile):
    teach(profile, SEVEN, [0, 1, 2], value=1)
    assert answer(profile, SEVEN) == ("d8", 1)


def test_a_second_answer_about_one_picture_replaces_the_first(profile):
    picture, seen = throw(profile, SEVEN, 0)
    profile.learn(picture, seen, "d8", 3)
    profile.learn(picture, seen, "d8", 7)
    assert [lesson.value for lesson in profile.lessons()] == [7]


def test_a_taught_binary_one_is_no_longer_a_d6(profile):
    one = TrayDie("binary", 1, "white", (0.5, 0.5))
    assert answer(profile, one) == ("d6", 1)
    teach(profile, one, [0, 1])
    assert answer(profile, one) == ("binary", 1)


def test_lessons_are_reviewed_and_forgotten(profile, tmp_path):
    teach(profile, SEVEN, [0])
    teach(profile, LOGO, [0, 1])
    first = profile.lessons()[0]
    assert (first.kind, first.value, first.colour, first.picture.shape) == ("d8", 7, "blue", (72, 72, 3))
    profile.forget(first.id)
    assert [lesson.value for lesson in Profile.open(tmp_path, "mine").lessons()] == [20, 20]
    profile.forget_all()
    assert Profile.open(tmp_path, "mine").lessons() == []
    assert answer(profile, LOGO) is None


def test_the_oldest_lessons_make_way(profile, monkeypatch):
    teach(profile, SEVEN, range(10))
    assert [lesson.id for lesson in profile.lessons()] == list(range(3, 11))
    monkeypatch.setattr(profile_module, "MOST", 9)
    teach(profile, LOGO, range(2))
    assert [lesson.id for lesson in profile.lessons()] == list(range(4, 13))


def test_teaching_while_another_thread_reads(profile):
    picture, reader = render_tray([SEVEN]), Reader(profile=profile)
    with ThreadPoolExecutor(1) as worker:
        reads = [worker.submit(reader.read, picture) for _ in range(10)]
        teach(profile, SEVEN, range(4))
    assert [[die.value for die in read.result()] for read in reads] == [[7]] * 10


def test_a_version_1_file_still_teaches(tmp_path):
    shutil.copy(Path(__file__).with_name("taught-v1.sqlite"), tmp_path / file_name("mine"))
    assert answer(Profile.open(tmp_path, "mine"), LOGO) == ("d20", 20)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (None, "damaged"),
        ("UPDATE lessons SET imprint = x'00'", "damaged"),
        ("UPDATE lessons SET value = 99", "damaged"),
        ("PRAGMA user_version = 2", "newer Pressbox"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(profile, tmp_path, damage, message):
    teach(profile, SEVEN, [0])
    path = tmp_path / file_name("mine")
    if damage:
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(damage)
    else:
        path.write_bytes(b"not a database" * 100)
    before = path.read_bytes()
    with pytest.raises(VisionError, match=f"{path.name}.*{message}"):
        Profile.open(tmp_path, "mine")
    assert path.read_bytes() == before


def test_any_name_is_a_file_of_its_own_inside_the_folder():
    names = [file_name(name) for name in ("../x", "x", "X", "/x", "x\0", "骰子", "é" * 100)]
    assert len(set(names)) == 7
    assert all(name == Path(name).name and name.isascii() and name.isprintable() for name in names)
    with pytest.raises(VisionError, match="1 to 100 characters"):
        file_name(" ")


def test_a_value_that_the_die_cannot_show(profile):
    with pytest.raises(VisionError, match="A d8 shows 1 to 8, not 9"):
        teach(profile, SEVEN, [0], value=9)
