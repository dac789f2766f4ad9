"""The secret choices of the play just finished, turned face up."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from pressbox.session import Session
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.table import Table


class Pick(NamedTuple):
    side: Side
    option: str
    secret: bool


class _Onlooker:
    """Stands in for a table, and notes each secret pick and the other bench's answer to it."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.picks: list[Pick] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._table, name)

    def choose_secretly(self, side: Side, text: str, options: Sequence[str], *more: Any, **named: Any) -> int:
        index = self._table.choose_secretly(side, text, options, *more, **named)
        self.picks.append(Pick(side, options[index], True))
        return index

    def choose(self, side: Side, text: str, options: Sequence[str], *more: Any, **named: Any) -> int:
        index = self._table.choose(side, text, options, *more, **named)
        if len(self.picks) == 1 and self.picks[0].side is not side:
            self.picks.append(Pick(side, options[index], False))
        return index


def turned_up(session: Session) -> list[Pick]:
    """The computer's picks are not saved, so the play is run again to see them."""
    steps = session.game.steps
    if not (steps and steps[-1].answer and steps[-1].turns):
        return []
    game = session.game.with_steps((*steps[:-1], replace(steps[-1], turns=(), drawn=())))
    onlooker = _Onlooker(session.referee.table(game))
    session.referee.turn(game, cast(Table, onlooker))
    return onlooker.picks[:2]
