"""Changing the result that was entered last: where a runner ended, who fielded it, and any error."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pressbox.play.actions import Action, Amend
from pressbox.play.amendments import Entered
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Callback, Canvas, Option, theme
from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, FIRST, HIT_BASES, HOME, Ball, Event
from pressbox_rules.baseball.results import End, Kind, Result
from pressbox_rules.baseball.teams import FIELD, Position

GAP = 5


class FixPlay(Screen):
    """Each tap is saved at once, and goes back to the game."""

    adapts = True

    def __init__(self, console: Console, entered: Entered, act: Callable[[Action], None]) -> None:
        super().__init__(console)
        self._result, self._state, self._play, self._act = entered.result, entered.before, entered.play, act
        self._draft = entered.result.draft(entered.before)

    def draw(self, canvas: Canvas, room: Box) -> None:
        result = self._result
        error = Option(
            "With an error", self._amend(replace(result, error=not result.error)), chosen=result.error
        )
        is_one = result.kind in (Kind.ERROR, Kind.DROPPED_FOUL)
        body = self.frame(canvas, room, f"{result.kind.words}: tap what to change", None if is_one else error)
        *rows, last = body.grid(1, 5, gap=GAP)
        for start, row in zip(sorted(self._draft.ends, reverse=True), rows, strict=False):
            self._draw_runner(canvas, row, start)
        if self._play.ball or self._play.outs or self._play.misplays or self._play.event in HIT_BASES:
            title, *cells = last.columns(74, *[0] * len(FIELD), gap=GAP)
            canvas.label(title.inset(4, 0), "Fielder", 19, theme.QUIET)
            for position, cell in zip(FIELD, cells, strict=True):
                self._fielder(position).draw(canvas, cell)

    def _draw_runner(self, canvas: Canvas, row: Box, start: int) -> None:
        end, out = self._draft.ends[start]
        name, *cells, verdict = row.columns(row.width * 0.22, 0, 0, 0, 0, row.width * 0.2, gap=GAP)
        who, where = Box.around(*name.centre, name.width - 8, 46).rows(26, 0, gap=0)
        canvas.label(who, self._state.player_on(start).surname, 21, bold=True)
        canvas.label(where, "batter" if start == BATTER else f"from {BASE_NAMES[start]}", 16, theme.QUIET)
        for base in range(max(start, FIRST), HOME + 1):
            words = "Scores" if base == HOME else BASE_NAMES[base].capitalize()
            move, chosen = partial(self._move, End(start, base)), base == end and not out
            Option(words, move, chosen=chosen, name=f"{start} to {base}").draw(canvas, cells[base - 1], 19)
        if out:
            following = end + 1 if end < HOME else max(start, FIRST)
            words, move = f"Out at {BASE_NAMES[end]}", partial(self._move, End(start, following, True))
            option = Option(words, move, "tap to change", chosen=True, name=f"{start} out")
        else:
            base = self._likely_out_at(start, end)
            words, move = f"Out at {BASE_NAMES[base]}", partial(self._move, End(start, base, True))
            option = Option(words, move, fill=theme.RED, name=f"{start} out")
        option.draw(canvas, verdict, 18)

    def _likely_out_at(self, start: int, safe_at: int) -> int:
        usual = self._draft.usual
        if start != BATTER and (usual.ball in (Ball.LINE, Ball.POP) or usual.event is Event.PICKOFF):
            return start
        if usual.event is Event.STOLEN_BASE or (usual.ball is Ball.GROUND and usual.event is not Event.ERROR):
            return max(safe_at, start + 1)
        return min(safe_at + 1, HOME)

    def _fielder(self, position: Position) -> Option:
        named = self._result.fielders[:1] == (position,)
        action = self._amend(replace(self._result, fielders=() if named else (position.value,)))
        return Option(position.short, action, chosen=named, name=f"fielder {position.value}")

    def _move(self, end: End) -> None:
        self._act(Amend(self._result.with_runner(self._state, end)))

    def _amend(self, result: Result) -> Callback:
        return partial(self._act, Amend(result))
