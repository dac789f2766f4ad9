import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox_hardware.tower import TowerDie, TowerRoll
from pressbox_hardware.tower.console import STALL_MS, ConsoleEnd, Wish
from pressbox_hardware.tower.protocol import MAX_LINE

AT_BAT = ("binary", "d6", "d6", "d6")
PAUSE = None


def hear(*pieces, kinds=AT_BAT, mid_line=False):
    console = ConsoleEnd("console", {})
    console.opened(mid_line)
    rolls = []
    for piece in pieces:
        events, reply = console.step(piece or b"", STALL_MS if piece is PAUSE else 1, Wish(kinds=kinds))
        assert reply == b"", "a plain device is never written to"
        rolls += events
    return rolls


def roll(*values):
    return TowerRoll(tuple(map(TowerDie, values)))


@pytest.mark.parametrize("line", [b"1 3 2 2\n", b"1,3,2,2\r\n", b" 1, 3,\t2 , 2 \n", b"01 03 02 02\n"])
def test_numbers_in_the_order_asked(line):
    assert hear(line) == [roll(1, 3, 2, 2)]


def test_named_dice():
    (heard,) = hear(b"d6:blue=2 binary=1 D6:Green=3? d20=17\n")
    assert heard.dice == (
        TowerDie(2, "d6", "blue"),
        TowerDie(1, "binary"),
        TowerDie(3, "d6", "green", sure=False),
        TowerDie(17, "d20"),
    )


@pytest.mark.parametrize(
    "junk",
    [
        b"",
        b"boot 1 3 2 2",
        b"115200",
        b"1 3 2 2 ok",
        b"1,,2,2",
        b"1,3,2,",
        b"-1 3 2 2",
        b"1.5 2",
        b"\xff1 3 2 2",
        b"1 3\x002 2",
        b"1 3\r2 2",
        "\N{ARABIC-INDIC DIGIT THREE}".encode(),
        b"temp=21",
        b"d6=2 3",
        b"d6:=2",
        b"1 " * 13,
        b"x" + b" " * MAX_LINE + b"1 3 2 2",
    ],
)
def test_junk_is_ignored_and_the_next_line_is_read(junk):
    assert hear(junk + b"\n0 6 5 4\n") == [roll(0, 6, 5, 4)]


def test_the_tail_of_an_endless_line_is_not_a_roll():
    assert hear(b"x" * (MAX_LINE + 1), b"1 3 2 2\n", b"0 6 5 4\n") == [roll(0, 6, 5, 4)]


@given(st.lists(st.integers(0, 30)))
def test_it_does_not_matter_how_the_bytes_are_cut_up(cuts):
    data = b"1 3 2 2\r\nnoise 4\n17,2\n0 6 5"
    edges = sorted({0, len(data), *(min(cut, len(data)) for cut in cuts)})
    assert hear(*map(data.__getitem__, map(slice, edges, edges[1:]))) == [roll(1, 3, 2, 2), roll(17, 2)]


def test_a_line_under_way_when_the_port_opened_is_dropped():
    assert hear(b"7\n", b"12\n", kinds=["d20"], mid_line=True) == [roll(12)]


def test_a_slow_device_may_pause_inside_a_line():
    assert hear(b"1 3", PAUSE, b" 2 2\n") == [roll(1, 3, 2, 2)]


def test_half_a_line_from_before_a_reset_does_not_spoil_the_next():
    assert hear(b"1 3", PAUSE, b"0 6 5 4\n") == [roll(0, 6, 5, 4)]


def test_a_pause_that_could_mean_either_roll_gives_neither():
    assert hear(b"1", PAUSE, b"7\n", kinds=["d20"]) == []
