"""Pressbox from Python: open a game for the scoring functions, or resolve one play.

docs/building/python.md lists every public name.
"""

import os
from collections.abc import Sequence

from pressbox.errors import PressboxError
from pressbox.game.lookup import Lookup
from pressbox.game.sources import recorded_games
from pressbox.retrosheet import RecordedGame
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Question
from pressbox_rules.table.lookup import Query, Resolved

__all__ = [
    "PressboxError",
    "RecordedGame",
    "Resolved",
    "RulesError",
    "Unanswered",
    "open_games",
    "resolve_play",
]


class Unanswered(PressboxError):
    """The play needs one more roll, card reading or choice."""

    def __init__(self, question: Question) -> None:
        super().__init__(f"The play needs an answer to: {question.text}")
        self.question = question


def open_games(source: str | os.PathLike[str], skip_faulty: bool = False) -> list[RecordedGame]:
    """The saved game with that id, or every game in that Retrosheet event file."""
    games = []
    for game in recorded_games(os.fspath(source)):
        if isinstance(game, RecordedGame):
            games.append(game)
        elif not skip_faulty:
            raise PressboxError(game.message)
    return games


def resolve_play(
    ruleset: str,
    *rolls: Sequence[int],
    batter: str | None = None,
    pitcher: str | None = None,
    throws: str | None = None,
    bases: str = "---",
    outs: int = 0,
    park: str | None = None,
    rules: Sequence[str] = (),
    calls: Sequence[str] = (),
    cards: Sequence[str] = (),
    choices: Sequence[int] = (),
    bats: str | None = None,
) -> Resolved:
    """One play, as `pressbox resolve` gives it. Each roll is its dice's numbers, in the order asked."""
    typed_rolls = tuple(" ".join(map(str, roll)) for roll in rolls)
    query = Query(
        ruleset,
        batter,
        pitcher,
        throws,
        bases,
        outs,
        park,
        rules=tuple(rules),
        call=tuple(calls),
        roll=typed_rolls,
        card=tuple(cards),
        choose=tuple(choices),
        bats=bats,
    )
    outcome = Lookup(ruleset).resolve(query)
    if not isinstance(outcome, Resolved):
        raise Unanswered(outcome)
    return outcome
