"""Seeded games with every kind of card and every switch, scored here and by Chadwick."""

import random

import pytest
from msgspec.structs import replace

from pressbox.output.reports import export
from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.baseball_classics import RULESET
from pressbox_rules.table.asks import Choice, Reading, Roll
from pressbox_rules.table.cards import Club
from pressbox_rules.table.lookup import Query, resolve
from tests.rules.baseball_classics.table_for_tests import PRINTED, SAMPLES, Classics, without_dh
from tests.rules.harness import AtRandom, check
from tests.scoring import chadwick

ADVANCED = " ".join(RULESET.level("advanced"))
STAND_INS = [
    Club(club.team, {player.id: RULESET.stand_in(player, RULESET.charts) for player in club.team.players})
    for club in SAMPLES
]


class Watchful(AtRandom):
    """Checks that each question fits the screen, and reads a printed cell the same way every time."""

    def __init__(self, seed, may_read):
        super().__init__(random.Random(seed), calls=0.3)
        self.may_read, self.read = may_read, {}

    def answer(self, question):
        assert len(question.text) <= 70 and all(len(call.label) <= 22 for call in question.calls[:-1])
        assert all(len(call.detail) <= 22 for call in question.calls)
        if isinstance(question, Choice):
            assert all(len(option) <= 62 for option in question.options)
        if not isinstance(question, Reading):
            return super().answer(question)
        assert self.may_read and len(question.vocabulary.common) <= 16
        answer = question.says(self.chance.choice(question.vocabulary.common).text)
        return self.read.setdefault((question.side, question.player, question.key), answer)


def finish(game, seed, may_read=False, manager=Watchful):
    answers = manager(seed, may_read)
    while not game.state.over:
        notes = RULESET.notes(game.state, game.table())
        assert len(notes) <= 3 and all(len(note) <= 34 for note in notes)
        outcome = game.run(answers)
        check(outcome)
        game.add(*outcome.facts)
        assert len(game.history) < 3000
    return box_score(game.setup, game.history)


@pytest.mark.parametrize("rule", [option.id for option in RULESET.options])
def test_each_rule_plays_alone(rule):
    assert finish(Classics(rules=rule, sky=None), seed=1).proves


@pytest.mark.parametrize(
    "rules", ["", " ".join(RULESET.level("intermediate")), ADVANCED, f"{ADVANCED} showdown"], ids=range(4)
)
@pytest.mark.parametrize("dh", [True, False])
def test_every_kind_of_card_at_every_level(rules, dh):
    for seed, clubs in enumerate((SAMPLES, STAND_INS, PRINTED)):
        printed = clubs is PRINTED
        game = Classics(
            rules=rules, sky=None, clubs=clubs if dh else without_dh(clubs), printed_charts=printed and dh
        )
        assert finish(game, seed, may_read=printed).proves


@pytest.mark.parametrize("clubs", [SAMPLES, STAND_INS, PRINTED], ids=["samples", "stand-ins", "printed"])
def test_a_fielder_can_pitch(clubs):
    game = Classics(rules=ADVANCED, clubs=clubs)
    game.add(*substitutions.change_position(game.state, 2, Position.PITCHER))
    assert finish(game, seed=2, may_read=clubs is PRINTED).proves


def test_a_look_up_at_the_advanced_level_skips_the_weather_and_asks_for_no_rating():
    rolls = ("1 5 2 4", "6 6 2")
    query = Query(RULESET.id, bases="1--", rules=tuple(ADVANCED.split()), call=("steal",), roll=rolls)
    assert resolve(RULESET, query).facts[-1].event == "stolen_base"


class Butterfingers(Watchful):
    """Loads the dice towards errors and the simulator's rare rows."""

    def answer(self, question):
        if isinstance(question, Roll) and self.chance.random() < 0.5:
            end = self.chance.choice((slice(2), slice(-2, None)))
            return question.by_faces([self.chance.choice(die.faces[end]) for die in question.dice])
        return super().answer(question)


def test_chadwick_scores_the_exported_games_as_pressbox_does(tmp_path, games=4):
    boxes = {}
    for seed in range(games):
        game = Classics(rules=ADVANCED + " showdown" * (seed % 2), sky=None)
        box = finish(game, seed, manager=Butterfingers)
        setup = replace(game.setup, date="2026-05-01")
        boxes[export(str(seed), setup, game.history, "retrosheet", tmp_path).paths[0]] = box
    theirs = chadwick.their_counts(list(boxes), "2026")
    for path, box in boxes.items():
        assert theirs[chadwick.game_id(path)] == chadwick.our_counts(box)
