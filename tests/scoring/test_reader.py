import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pressbox.retrosheet import RecordedGame, Refused, read_games
from pressbox_rules.baseball.scoring import box_score

HEADER = ["id,HEN199004010", "version,2", "info,visteam,OWL", "info,hometeam,HEN", "info,date,1990/04/01"]
STARTS = [
    f'start,{team}{slot},"Zoë {team.upper()}{slot}, Jr.",{side},{slot % 10},{slot % 10 + 1}'
    for side, team in enumerate("oh")
    for slot in range(1, 11)
]
FIRST_PLAY = len(HEADER) + len(STARTS) + 1


def game(*top, info=(), ending=('com,"rain"',)):
    """A game that is called in the top of the first. A play is `batter event`, or any whole record."""
    plays = [text if "," in text else "play,1,0,{},??,,{}".format(*text.split()) for text in top]
    return [*HEADER, *info, *STARTS, *plays, *ending]


def strikeouts(halves, first_side=0):
    for half in range(halves):
        inning, side = half // 2, (half + first_side) % 2
        for out in range(3):
            yield f"play,{inning + 1},{side},{'oh'[side]}{(inning * 3 + out) % 9 + 1},02,,K"


@pytest.fixture
def read(tmp_path):
    def read(lines, encoding="utf-8", end="\n"):
        path = tmp_path / "1990HEN.EVN"
        path.write_bytes(end.join(lines).encode(encoding))
        return list(read_games(path))

    return read


@pytest.fixture
def box(read):
    def box(*top, **more):
        (found,) = read(game(*top, **more))
        assert isinstance(found, RecordedGame), found
        score = box_score(found.setup, found.facts)
        assert score.proves and score.state.over
        return score

    return box


def test_batting_out_of_order_with_or_without_ladj(box):
    for marks in ((), ("ladj,0,2",)):
        lines = box(*marks, "o2 S8", "o1 K").away.batting
        assert [line.day for line in lines[:3]] == [["K"], ["1B"], []]


def test_a_courtesy_runner_from_the_lineup_scores_and_goes_back(box):
    score = box("o1 HP", "o2 NP", 'sub,o7,"O7",0,1,12', "o2 HR.1-H", "o3 NP", 'sub,o1,"O1",0,1,2')
    assert {line.player.id: line.runs for line in score.away.batting if line.runs} == {"o2": 1, "o7": 1}


def test_presadj_moves_the_charge(box):
    score = box("o1 W", "o2 NP", 'sub,h11,"H11",1,0,1', "presadj,h11,1", "presadj,h11,3", "o2 HR.1-H")
    assert [line.runs for line in score.home.pitching] == [0, 2]


def test_a_walk_or_strikeout_goes_to_the_man_who_left_in_the_count(box):
    walk = ("play,1,0,o1,31,,NP", 'sub,h11,"H11",1,0,1', "o1 W")
    score = box(*walk, "play,1,0,o2,12,,NP", 'sub,o11,"O11",0,2,11', "o11 K")
    assert [line.walks for line in score.home.pitching] == [1, 0]
    assert (score.away.batter("o2").strikeouts, score.away.batter("o11").strikeouts) == (1, 0)


def test_a_starting_pitcher_may_be_his_own_designated_hitter(read):
    (found,) = read([line.replace("start,o10,", "start,o9,") for line in game("o1 K")])
    away = box_score(found.setup, found.facts).away
    assert away.batting[8].player == away.pitching[0].player


def test_the_home_team_bats_first_and_a_runner_starts_the_extra_inning(box):
    extra = ("radj,h3,2", "play,2,1,h4,??,,S8.2-H(UR)")
    score = box(*strikeouts(2, first_side=1), *extra, info=("info,htbf,true", "info,innings,1"))
    assert (score.home.line, score.away.line, score.away.earned_runs) == ((0, 1), (0,), 0)


def test_marks_of_how_hard_it_was_hit_do_not_hide_a_sacrifice(box):
    lines = box("o1 D7", "o2 13/SH-.2-3", "o3 8/SF+.3-H").away.batting
    assert [line.day for line in lines[1:3]] == [["SH 1-3"], ["SF8"]]


def test_a_runner_may_retreat_to_an_earlier_base(box, read):
    score = box("o1 S8", "o2 W.1-2", "o3 CS2(15).2-1", "o3 SB2", "o3 S8.2-H")
    first, second, *_ = score.away.batting
    assert (first.stolen_bases, first.runs, second.caught_stealing) == (1, 1, 1)
    assert box("o1 K", "o2 K", "o3 S8", "o4 W.1-2", "o5 CS2(15).2-1").away.left_on_base == 1
    assert "Two runners would be on first" in read(game("o1 S8", "o2 W.1-2", "o3 OA.2-1"))[0].message


def test_a_winning_hit_need_not_mention_the_forced_runner(box):
    rally = [f"play,1,1,h{slot},??,,{event}" for slot, event in enumerate(("T9", "W", "S8.3-H"), 1)]
    assert box(*strikeouts(1), *rally, info=("info,innings,1",), ending=()).home.left_on_base == 2


@pytest.mark.parametrize(
    ("event", "runs", "rbi", "outs", "errors"),
    [
        ("S8/L+#.3-H;1-3(TH)", 1, 1, 0, 0),
        ("D7/R64(U1)/UREV.3-H(E7/THH)(UR);1-H", 2, 0, 0, 1),
        ("FC5.3XH(5E2)(NR);1-2", 1, 0, 0, 1),
        ("S9.3-H;1X3(E9)(95)", 1, 1, 1, 1),
        ("6E4(1)/FO", 0, 0, 0, 1),
        ("3E1.3-H;1-2", 1, 1, 0, 1),
        ("K23+SB2;SBH(UR)", 1, 0, 1, 0),
        ("W+PO3(25).1-2", 0, 0, 1, 0),
        ("POCS2(13E6).3-H;1-3", 1, 0, 0, 1),
        ("1(B)15(3)53(1)/LTP", 0, 0, 3, 0),
        ("99(1)99/GDP.3-H", 1, 0, 2, 0),
        ("H9/F9LS.3-H;1-H", 3, 3, 0, 0),
        ("SB2.1-2(PB)", 0, 0, 0, 0),
        ("64(1)3/GDP+.3-H", 1, 0, 2, 0),
        ("K+OA.1X2(2/INT)/DP/MREV", 0, 0, 2, 0),
        ("C/E2.1-2;B-1(E2)", 0, 0, 0, 1),
        ("E3.3-H;1-H", 2, 1, 0, 1),
        ("6E3.3-H;1-H", 2, 2, 0, 1),
        ("6E3.3-H;1-H(NR)", 2, 1, 0, 1),
    ],
)
def test_unusual_events(box, event, runs, rbi, outs, errors):
    score = box("o1 T9", "o2 W", f"o3 {event}")
    assert (score.away.runs, score.away.batting[2].rbi) == (runs, rbi)
    assert (score.home.pitching[0].outs, score.home.errors) == (outs, errors)
    assert sum(line.stolen_bases for line in score.away.batting) == event.count("SB")


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("o1 ZAP", "'ZAP' is not Retrosheet notation"),
        ("o1 S8.2-H", "no runner on second"),
        ("o1 S8.B-2;B-3", "second for that runner"),
        ("nobody K", "'nobody' is not in the lineup"),
        ("play,2,0,o1,??,,K", "batting in inning 1 with 0 out"),
        ("play,1,0", "needs 6 fields"),
        ('sub,o11,"O11",0,12,4', "batting slot is '12'"),
        ("presadj,h3,1", "has not pitched"),
        ("stat,bline,o1", "box-score file"),
        ("plya,1", "'plya' is not a kind of record"),
        ("com," + "x" * 9000, "over 4,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_game_is_refused_by_file_line_and_cause_and_the_next_loads(read, record, cause):
    refused, loaded = read(game(record) + game("o1 K"))
    assert f"1990HEN.EVN, line {FIRST_PLAY}, game HEN199004010: " in refused.message
    assert cause in refused.message
    assert isinstance(loaded, RecordedGame)


def test_a_file_cut_short_is_not_taken_for_a_game(read):
    assert "cut short" in read(game("o1 K", ending=()))[0].message
    assert "scored as a called game" in read(game(*strikeouts(13), ending=()))[0].warning


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([], "empty"),
        (["Smith,3,1"], "not a Retrosheet event file"),
        (["id;HEN199004010"], "separated by commas"),
        ([line for line in game() if "o4" not in line], "no start record for batting slot 4"),
        ([line.replace("04/01", "13/01") for line in game()], "yyyy/mm/dd"),
        (game(*["o1 NP"] * 5000), "over 5,000 lines"),
    ],
)
def test_files_that_hold_no_game(read, lines, cause):
    (refused,) = read(lines)
    assert cause in refused.message


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    assert "No such file" in next(read_games(tmp_path / "none.EVA")).message
    assert "Is a directory" in next(read_games(tmp_path)).message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\r\n", "\r", ",,\n\n"])
def test_files_as_editors_and_spreadsheets_save_them(read, encoding, end):
    assert read(game("o1 S8"), encoding, end) == read(game("o1 S8"))


def test_rosters_add_names_hands_and_a_bench(read, tmp_path):
    (tmp_path / "TEAM1990").write_text("OWL,N,Oak Park,Owls\n")
    (tmp_path / "owl1990.ros").write_text("o1,De La O,Zoe,B,R,OWL,C\no20,Bench,Al,L,L,OWL,P\nrubbish\n")
    away, home = read(game("o1 K"))[0].setup.teams
    assert (away.name, home.name, away.player("o1").surname) == ("Oak Park Owls", "HEN", "De La O")
    assert (away.player("o20").throws, away.player("o20").is_pitcher) == ("L", True)


WHOLE = game(
    *("o1 S8/L", "o2 CS2(2E6).1-3", "o2 NP", 'sub,h11,"H11",1,0,1', "presadj,h10,3", "o2 W", "ladj,0,4"),
    *(
        "o4 64(1)3/GDP.3-H(NR)(UR)",
        "radj,o4,2",
        'com,"pressbox,adjustment,1,o1,,o2,2,0"',
        "o5 K+WP.3-H;1-2;B-1",
    ),
)
SPLINTERS = [*'0123456789BEHKSWX-+./;(),"\n \0é²٣', "99", "(UR)", "SB", "PO", "id,", "sub,", "FC", "9" * 5000]


@settings(max_examples=600)
@given(st.integers(0, 2**32))
def test_a_mangled_file_gives_games_that_prove_or_messages(tmp_path_factory, seed):
    dice, lines = random.Random(seed), list(WHOLE)
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(lines) - dice.choice((13, len(lines))), len(lines))
        cut = dice.randint(0, len(lines[at]))
        mangled = lines[at][:cut] + dice.choice(SPLINTERS) + lines[at][cut + dice.randint(0, 2) :]
        lines[at] = dice.choice((mangled, mangled, mangled, "", dice.choice(WHOLE)))
    path = tmp_path_factory.getbasetemp() / "mangled.EVN"
    path.write_text("\n".join(lines), encoding="utf-8")
    results = list(read_games(path))
    assert results
    for result in results:
        if isinstance(result, Refused):
            assert result.message.startswith(f"{path}, line ")
        else:
            assert box_score(result.setup, result.facts).proves


def test_the_file_that_gets_mangled_is_sound(read):
    assert isinstance(read(WHOLE)[0], RecordedGame)


@given(st.binary(max_size=300))
def test_any_bytes_give_a_message(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "noise.EVN"
    path.write_bytes(data + b"\nid," + data)
    assert {type(result) for result in read_games(path)} == {Refused}
