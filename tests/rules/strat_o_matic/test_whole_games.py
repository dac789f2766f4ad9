"""Every answer from every state, and seeded games with each kind of card."""

import random

import pytest
from msgspec.structs import replace

from pressbox.output.reports import export
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games.strat_o_matic import RULESET
from pressbox_rules.table.asks import Reading, Roll
from pressbox_rules.table.cards import Club
from tests.rules.harness import BASE_OUT_STATES, AtRandom, Game
from tests.rules.strat_o_matic.dugout import game, printed, samples
from tests.scoring import chadwick


def distinct(question, answers, every):
    """One cell of each card stands for all. A split holds only results that are walked unsplit."""
    if isinstance(question, Roll) and len(question.parts) == 2:
        return [one for one in every if getattr(one, "totals", (1, 7)) in ((1, 7), (4, 7))]
    if isinstance(question, Roll) and not question.text.startswith(("X chance", "Batter 1 lays")):
        return [every[0], every[-1]]
    if isinstance(question, Reading) and " on " in question.key:
        return every[:1]
    if isinstance(question, Reading) and question.key == "column 4 7":
        return [
            one for one in every if one.text in ("GROUNDBALL (ss) X", "CATCHER'S CARD X", "FLYBALL (cf) X")
        ]
    return every


@pytest.mark.parametrize(("bases", "outs"), BASE_OUT_STATES)
def test_every_answer_ends_in_a_legal_state(bases, outs):
    results = {outcome.result for _, outcome in game(bases, outs, rules=()).walk(narrow=distinct)}
    assert results >= {"single", "double", "triple", "home_run", "walk", "strikeout", "out", "error"}


def stand_ins():
    return [
        Club(club.team, {one.id: RULESET.stand_in(one, RULESET.charts) for one in club.team.players})
        for club in printed()
    ]


@pytest.mark.parametrize("dh", [True, False])
@pytest.mark.parametrize("clubs", [samples, printed, stand_ins])
@pytest.mark.parametrize("level", ["basic", "advanced"])
def test_a_whole_game(level, clubs, dh):
    both = [replace(club, team=replace(club.team, lineup=lineups.with_dh(club.team, dh))) for club in clubs()]
    made = Game(RULESET, rules=RULESET.level(level), clubs=both, printed_charts=clubs is printed)
    made.add(Substitution(Side.HOME, made.state.bench(Side.HOME)[0].id, 0 if dh else 9, Position.PITCHER))
    box = box_score(made.setup, made.play_out(seed=dh).history)
    assert all(team.proof.holds for team in box.teams)


class Loaded:
    """Dice that keep finding rare plays."""

    def __init__(self, answers):
        self.call, self._answers = answers.call, answers

    def answer(self, question):
        if question.text.endswith("2 or 12"):
            return question.by_totals([2])
        if " against " in question.text and self._answers.chance.random() < 0.5:
            return question.by_totals([6, 11])
        return self._answers.answer(question)


def test_games_full_of_rare_plays_end_and_chadwick_agrees(tmp_path):
    played = []
    for seed in range(6):
        made = Game(RULESET, rules=["rare-plays", "my-booklet"][: 1 + seed % 2], clubs=samples())
        answers = Loaded(AtRandom(random.Random(seed), calls=0.15))
        while not made.state.over:
            made.add(*made.run(answers).facts)
            assert all(len(line) <= 34 for line in RULESET.notes(made.state, made.table()))
        played.append((made, export(str(seed), made.setup, made.history, "retrosheet", tmp_path).paths[0]))
    theirs = chadwick.their_counts([path for _, path in played], played[0][1].name[:4])
    for made, path in played:
        assert theirs[chadwick.game_id(path)] == chadwick.our_counts(box_score(made.setup, made.history))
