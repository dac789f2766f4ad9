import re

import pytest

from benchmarks.tower_soak import soak
from pressbox_hardware.tower import (
    ButtonPressed,
    DiceDropped,
    LateRoll,
    TowerDie,
    TowerRoll,
    UnusedLine,
    protocol,
)
from pressbox_hardware.tower.console import ConsoleEnd, Wish
from pressbox_hardware.tower.protocol import TowerEnd, decode, encode
from tests.hardware.bench import REPO

RED_FOUR = (TowerDie(4, "d6", "red"),)


class Table:
    """Both ends, greeted already, on a wire that the test can cut one way or both."""

    def __init__(self):
        self.tower = TowerEnd("aaaa", "test-tower", ["roll"])
        self.console = ConsoleEnd("cccc", {})
        self.wish = Wish(1, ["d6"])
        self.talk()

    def talk(self, seconds=2, up=True, down=True):
        heard, reply = [], b""
        for _ in range(seconds * 10):
            sent = self.tower.step(reply if down else b"", 100)
            events, reply = self.console.step(sent if up else b"", 100, self.wish)
            heard += [event for event in events if not isinstance(event, UnusedLine)]
        return heard


@pytest.fixture
def table():
    return Table()


def test_each_end_learns_about_the_other(table):
    table.wish = Wish(2, ["d8", "d20"], light=0)
    table.talk()
    assert (table.console.name, table.console.abilities) == ("test-tower", ("roll",))
    assert (table.tower.wanted, table.tower.light) == (["d8", "d20"], 0)


def test_reports_arrive_in_order_and_like_throws_both_count(table):
    for report in (("DROP",), ("ROLL", "d6:red=4"), ("ROLL", "d6:red=4"), ("BUTTON",)):
        table.tower.report(*report)
    assert table.talk() == [DiceDropped(), TowerRoll(RED_FOUR), TowerRoll(RED_FOUR), ButtonPressed()]


def test_a_throw_counts_once_however_often_it_is_sent(table):
    table.tower.report("ROLL", "d6:red=4")
    assert table.talk(down=False) == [TowerRoll(RED_FOUR)]
    assert table.tower.waiting
    table.console.opened()
    assert table.talk() == []
    assert not table.tower.waiting


def test_a_tower_that_resets_may_count_from_one_again(table):
    for boot in ("bbbb", "dddd"):
        table.tower = TowerEnd(boot, "test-tower", [])
        table.talk()
        table.tower.report("ROLL", "d6:red=4")
        assert table.talk() == [TowerRoll(RED_FOUR)]


def test_a_throw_that_the_player_tapped_in_meanwhile_does_not_answer_the_next_question(table):
    table.tower.report("DROP")
    table.tower.report("ROLL", "d6:red=4")
    table.talk(5, up=False, down=False)
    table.wish = Wish(2, ["d6"])
    assert table.talk() == [LateRoll(RED_FOUR)]


def test_a_restarted_console_does_not_count_its_forerunners_throw(table):
    table.tower.report("ROLL", "d6:red=4")
    assert table.talk(1, down=False) == [TowerRoll(RED_FOUR)]
    table.console = ConsoleEnd("eeee", {})
    assert table.talk() == []
    assert table.console.name == "test-tower"


def test_silence_is_noticed_at_both_ends(table):
    assert table.console.answering and table.tower.connected
    table.talk(4, up=False, down=False)
    assert not table.console.answering and not table.tower.connected


def test_a_scrap_of_a_frame_is_not_a_plain_roll_even_after_replugging(table):
    table.console.opened()
    assert table.console.step(b"\n4\n", 1, table.wish)[0] == [UnusedLine("4")]


def test_a_plain_tower_may_take_a_framed_ones_place(table):
    table.console.opened()
    assert table.console.step(b"4\n", protocol.SILENCE_MS, table.wish)[0] == [TowerRoll((TowerDie(4),))]


def test_another_version_is_named_and_not_answered(table):
    body = b"PB2 ffff - HELLO future"
    assert table.console.step(b"<%s %s>\n" % (body, protocol._checksum(body)), 1, table.wish) == ([], b"")
    assert "PB2" in table.console.trouble


@pytest.mark.parametrize(
    "message", ["ROLL", "ROLL x y d6=1", "ROLL 1 1 d7=1", "DANCE 1 1", "HELLO", "WANT x"]
)
def test_a_sound_frame_that_makes_no_sense_is_ignored(table, message):
    events, _ = table.console.step(encode("aaaa", "cccc", message), 1, table.wish)
    assert all(isinstance(event, UnusedLine) for event in events)
    table.tower.step(encode("cccc", "aaaa", message), 1)
    assert table.tower.wanted == ["d6"]


def test_no_single_changed_byte_passes_the_checksum():
    frame = encode("aaaa", "cccc", "ROLL 1 1 d6:red=4").rstrip()
    assert decode(frame) == ["PB1", "aaaa", "cccc", "ROLL", "1", "1", "d6:red=4"]
    changed = {
        frame[:at] + bytes([byte]) + frame[at + 1 :] for at in range(len(frame)) for byte in range(256)
    }
    assert [line for line in changed if decode(line)] == [frame]


def test_a_tower_holds_only_so_many_reports(table):
    taken = [table.tower.report("DROP") for _ in range(protocol.MAX_WAITING + 1)]
    assert taken == [True] * protocol.MAX_WAITING + [False]


def test_the_manuals_examples_are_sound():
    frames = re.findall(rb"<PB1 [0-9a-f]{8} .*>", (REPO / "docs/building/tower-protocol.md").read_bytes())
    assert len(frames) >= 8
    assert all(map(decode, frames))


@pytest.mark.parametrize(("throws", "pty"), [(10_000, False), (60, True)])
def test_a_bad_link_gives_no_wrong_doubled_or_lost_roll(throws, pty):
    tally = soak(throws, pty=pty)
    assert (tally["wrong"], tally["doubled"], tally["lost with the power on"]) == (0, 0, 0)
    assert tally["arrived"] + tally["lost in a reset"] == throws
    assert tally["byte faults"] > throws / 10
