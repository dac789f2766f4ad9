import pytest
from msgspec.structs import replace

from pressbox.output.reports import export
from pressbox_rules.baseball import lineups, substitutions
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.teams import Position
from pressbox_rules.formats.team_file import unnamed_club
from pressbox_rules.games.baseball_strategy.rules.chart_forms import CHART_FORMS
from pressbox_rules.games.baseball_strategy.rules.wordings import plays_for
from pressbox_rules.table.asks import Called, Reading
from pressbox_rules.table.cards import Club
from tests.rules.baseball_strategy.board import RULESET, SAMPLES, Board
from tests.rules.harness import BASE_OUT_STATES, Outcome, check
from tests.scoring import chadwick

ADVANCED = sorted(RULESET.level("advanced"))


def one_of_each_result():
    """A swing that meets a result already walked is the same play again, as is a die that reads alike."""
    seen = set()

    def narrow(question, answers, every):
        if question.text.startswith("Which swing"):
            pitch, kept = answers[0].label.split()[1], []
            for answer in every:
                result = (
                    answer
                    if isinstance(answer, Called)
                    else RULESET.charts["offense"].cell(pitch, answer.label.lower()).text
                )
                if isinstance(answer, Called) or result not in seen:
                    seen.add(result)
                    kept.append(answer)
            return kept
        return [every[0], every[-1]] if " tries for " in question.text else every

    return narrow


@pytest.mark.parametrize(("bases", "outs"), BASE_OUT_STATES)
def test_every_answer_ends_in_a_legal_state(bases, outs):
    board = Board(bases, outs, *ADVANCED).batter(vs_left=".320", power="+1")
    for base in board.state.occupied:
        board.runner(base, speed="F3")
    results = {outcome.result for _, outcome in board.walk(narrow=one_of_each_result())}
    assert results >= {"single", "double", "home_run", "walk", "strikeout", "out"}


@pytest.mark.parametrize(("bases", "outs"), BASE_OUT_STATES)
def test_every_wording_that_an_owners_chart_may_have_is_legal(bases, outs):
    board = Board(bases, outs)
    for word in CHART_FORMS["defense"].vocabulary.words:
        board.rig("defense", "average", "4", word.text)
        for label in plays_for(word.text, board.state.bases, board.state.outs):
            outcome = board.rig("offense", "A", "swing 1", "4").ask("Pitch A", "Swing 1")
            check(outcome if isinstance(outcome, Outcome) else board.ask("Pitch A", "Swing 1", label))


def clubs(kind, dh):
    found = [unnamed_club("Visitors"), unnamed_club("Home")] if kind == "printed" else SAMPLES
    if kind == "stand-in":
        found = [
            Club(one.team, {man.id: RULESET.stand_in(man, RULESET.charts) for man in one.team.players})
            for one in found
        ]
    return [replace(club, team=replace(club.team, lineup=lineups.with_dh(club.team, dh))) for club in found]


@pytest.mark.parametrize("kind", ["sample", "printed", "stand-in"])
@pytest.mark.parametrize("dh", [True, False])
@pytest.mark.parametrize(
    "rules",
    [
        [],
        sorted(RULESET.level("intermediate")),
        [*ADVANCED, "real-cards"],
        [*ADVANCED, "solitaire"],
    ],
    ids=["basic", "tournament", "real-cards", "solitaire"],
)
def test_a_whole_game(kind, dh, rules):
    board = Board("---", 0, *rules, clubs=clubs(kind, dh), printed_charts=kind == "printed" and dh)
    assert len(board.notes) <= 3 and all(len(line) <= 34 for line in board.notes)
    assert len(set(board.play_out(seed=len(rules)).state.score)) == 2


def test_a_fielder_who_pitches_is_second_line_with_no_question():
    board = Board("---", 0, *ADVANCED).allow(4).relieve("ivo-marsh")
    assert board.pitches == "CDEF"
    assert board.play_out(seed=1).state.over


def test_a_pitcher_may_run():
    board = Board("1--", 0, *ADVANCED)
    board.add(*substitutions.pinch_run(board.state, 1, "bo-stroud"))
    assert board.play("Pitch A", "steal").result == "caught_stealing"


def test_printed_cards_are_asked_for_no_more_than_the_play_needs():
    board = Board(clubs=clubs("printed", True)).rig("offense", "A", "swing 1", "2")
    assert isinstance(board.ask(), Reading)
    assert board.play("Ace", ".251", "Pitch A", "Swing 1").result == "strikeout"


def test_printed_charts_are_asked_only_for_house_cells():
    board = Board(printed_charts=True, park="small").batter(power="0")
    assert board.ask("Pitch A", "Swing 1").text.startswith("Offense chart, pitch A, swing 1")
    assert board.play("Pitch E", "Swing 4", "4").result == "home_run"


def test_a_passed_ball_with_the_bases_empty_asks_for_no_chart_or_catcher():
    assert Board(printed_charts=True).swing_for(9).result == "no_play"


@pytest.mark.parametrize(("kind", "value"), [("sample", "C -1-"), ("stand-in", "C 2")])
def test_a_house_card_is_never_asked_for_when_the_dh_catches(kind, value):
    board = Board("1--", clubs=clubs(kind, True))
    slot = board.state.defence.covers.index(Position.DESIGNATED_HITTER) + 1
    board.add(*substitutions.change_position(board.state, slot, Position.CATCHER))
    assert board.notes[1].endswith(value)
    assert board.swing_for(9).result == "passed_ball"


def test_chadwick_scores_the_exported_games_as_pressbox_does(tmp_path):
    boxes = {}
    for seed in range(12):
        board = Board(
            "---", 0, *ADVANCED, clubs=clubs("printed", seed % 2 == 0), printed_charts=seed % 3 == 0
        )
        board.play_out(seed, calls=0.3)
        setup = replace(board.setup, date=f"2026-06-{seed + 1:02}")
        boxes[export(str(seed), setup, board.history, "retrosheet", tmp_path).paths[0]] = box_score(
            setup, board.history
        )
    theirs = chadwick.their_counts(list(boxes), "2026")
    for path, box in boxes.items():
        assert theirs[chadwick.game_id(path)] == chadwick.our_counts(box)
