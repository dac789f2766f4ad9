import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox_hardware.tower import LateRoll, TowerDie, TowerRoll, UnusedLine
from pressbox_hardware.tower.console import STALL_MS, UNENDED_MS, ConsoleEnd, Wish
from pressbox_hardware.tower.labelled import PATIENCE_MS
from pressbox_hardware.tower.protocol import MAX_LINE

AT_BAT = ("binary", "d6", "d6", "d6")
PAUSE = None


def hear(*pieces, **options):
    return [event for event in everything(*pieces, **options) if not isinstance(event, UnusedLine)]


def everything(*pieces, kinds=AT_BAT, mid_line=False):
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


@pytest.mark.parametrize(
    "printed",
    [
        "Dice 1: 3  Dice 2: 5",
        "die1=3, die2=5",
        "Die #1: 3\tDie #2: 5\tTotal: 8",
        "Dice 1: 3\nDice 2: 5\nResult: 8",
        "Dice 1: 3 Dice 2: 5\nTotal: 8",
        "Result: 3, 5",
        "Result: 3\nResult: 5",
        "Rolling...\nYou rolled a 3!\nYou rolled a 5!",
        "3\n5",
    ],
)
def test_labels_and_one_die_a_line(printed):
    assert hear(printed.encode() + b"\r\n", PAUSE, kinds=["d6", "d6"]) == [roll(3, 5)]


def test_a_die_is_not_taken_for_the_total_of_the_throw_before():
    lines = (b"Result: 1\nResult: 4\n", PAUSE, b"Result: 3\nResult: 5\n", PAUSE)
    assert hear(*lines, kinds=["d6", "d6"]) == [roll(1, 4), roll(3, 5)]


def test_a_label_may_name_the_kind_or_be_printed_long_before_the_die():
    assert hear(b"D20: 17\n", kinds=["d20"]) == [TowerRoll((TowerDie(17, "d20"),))]
    assert hear(b"Result: ", PAUSE, b"4\n", PAUSE, kinds=["d20"]) == [roll(4)]


@pytest.mark.parametrize(
    "line",
    [
        "Total: 4",
        "Roll 3",
        "Roll 12: 4",
        "Dice 2: 5",
        "Dice: 2 Total: 7",
        "Red: 3",
        "Dice 1: 300",
        "Result: 4.5",
    ],
)
def test_a_line_whose_meaning_is_not_plain_is_shown_and_not_used(line):
    assert everything(line.encode() + b"\n", PAUSE, kinds=["d20"]) == [UnusedLine(line)]


def test_a_line_may_end_in_cr_alone_and_a_late_lf_adds_nothing():
    heard = everything(b"1 3 2 2\r", PAUSE, b"0 6 5 4\r", PAUSE, b"\n", PAUSE)
    assert heard == [roll(1, 3, 2, 2), roll(0, 6, 5, 4)]


def test_a_line_with_no_end_is_shown_once_and_may_still_be_finished():
    long_wait = [PAUSE] * (3 * UNENDED_MS // STALL_MS)
    heard = everything(b"1 3", *long_wait, b" 2 2\n", *long_wait)
    assert heard == [UnusedLine("(no line end) 1 3"), roll(1, 3, 2, 2)]


@pytest.mark.parametrize("end", [b"", b"\n"])
def test_a_line_that_is_too_long_is_mentioned(end):
    assert everything(b"x" * (MAX_LINE + 1) + end, PAUSE) == [UnusedLine("(a line of over 512 bytes)")]


def test_an_unused_line_cannot_give_orders_to_a_terminal():
    assert everything(b"\x1b[2J\xff" + b"x" * 200 + b"\n") == [UnusedLine("?[2J?" + "x" * 115)]


def test_dice_may_come_slowly_but_a_stray_number_never_shifts_a_throw():
    assert hear(b"1\n", PAUSE, b"3\n", PAUSE, b"2\n", PAUSE, b"2\n", PAUSE) == [roll(1, 3, 2, 2)]
    assert hear(b"1\n", PAUSE, b"1\n3\n2\n2\n", PAUSE) == [roll(1, 1, 3, 2, 2)], "too many, so it is refused"


@pytest.mark.parametrize(("waited", "ask", "event"), [(PATIENCE_MS, 1, TowerRoll), (1, 2, LateRoll)])
def test_part_of_a_throw_is_never_kept_for_later_nor_dropped_unsaid(waited, ask, event):
    console = ConsoleEnd("console", {})
    assert console.step(b"1\n3\n", 1, Wish(1, AT_BAT))[0] == []
    assert console.step(b"", waited, Wish(ask, AT_BAT))[0] == [event(roll(1, 3).dice)]
