"""The simulator skips words and takes short cuts. Its games must be those that the full rules give."""

from functools import partial

from pressbox_rules.baseball.teams import Setup
from pressbox_rules.computer import simulator as quick


def games(ruleset, rules, clubs, count):
    simulator = quick.Simulator(ruleset, ruleset.optional_rules(rules), 7)
    setup, cards = Setup(tuple(club.team for club in clubs)), tuple(club.cards for club in clubs)
    return [simulator.play(setup, cards) for _ in range(count)]


def games_in_full(monkeypatch, *how):
    def explaining(kind, *fields, **named):
        return kind(*fields, **named | {"explaining": True})

    with monkeypatch.context() as patch:
        patch.setattr(quick, "QuickTable", partial(explaining, quick.QuickTable))
        return games(*how)
