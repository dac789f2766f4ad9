"""A manager's pick among plays, with the computer's advice on it."""

from collections.abc import Mapping

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.computer.worth import worth_after
from pressbox_rules.table.table import Table


def choose_play(state: State, table: Table, side: Side, text: str, options: Mapping[str, Play]) -> Play:
    """Of plays that leave the game alike, only the first is offered."""
    distinct: dict[object, str] = {}
    for label, play in options.items():
        distinct.setdefault(_aftermath(state, plays.settle(state, play)), label)
    labels = list(distinct.values())

    def best() -> int:
        worths = [worth_after(state, options[label]) for label in labels]
        return worths.index(max(worths) if side is state.batting else min(worths))

    return options[labels[table.choose(side, text, labels, advice=best)]]


def _aftermath(state: State, play: Play) -> object:
    after = apply(state, play)
    if after.over:
        return after.score
    return after.score, after.half, after.outs, after.runners
