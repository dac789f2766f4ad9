"""The keys for a manager's calls. Each has its own place, which stays empty while it is not legal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pressbox.play.actions import Action
from pressbox.play.view import View
from pressbox.ui.app import Console
from pressbox.ui.kit import Box, Canvas, Option
from pressbox_rules.table.asks import Call, Called

STEAL, BUNT, WALK = "steal", "bunt", "walk"
WALK_WIDTH = 56


def draw_calls(canvas: Canvas, box: Box, console: Console, view: View, act: Callable[[Action], None]) -> None:
    """The likeliest, a key for the others, and a small one for the intentional walk."""
    keys = {one.name: Option(one.label, partial(act, Called(one.name)), one.detail) for one in view.calls}
    if canvas.is_small:
        steal, more, walk = box.columns(0, 80, WALK_WIDTH, gap=6)
        places = {STEAL: steal}
    else:
        steal, bunt, more, walk = box.columns(0, 0, 96, WALK_WIDTH, gap=6)
        places = {STEAL: steal, BUNT: bunt}
    for name, place in places.items():
        if name in keys:
            _draw_call(canvas, place, keys[name])
    if WALK in keys:
        Option("Walk him", keys[WALK].action, name=keys[WALK].words).draw(canvas, walk, 16)
    others = [call for call in view.calls if call.name not in (*places, WALK)]
    if len(others) == 1:
        replace(keys[others[0].name], detail="").draw(canvas, more, 17)
    elif others:
        listed = [replace(keys[call.name], detail=_whose(view, call)) for call in others]
        Option("More calls", partial(console.pick, "Calls", listed), name="Calls").draw(canvas, more, 17)


def _whose(view: View, call: Call) -> str:
    team = view.state.team(call.side).nickname
    return f"{team}: {call.detail}" if call.detail else team


def _draw_call(canvas: Canvas, cell: Box, option: Option) -> None:
    """Odds that are too long for one line, as a double steal's are, take two."""
    if canvas.width_of(option.detail, 14) < cell.width - 12:
        option.draw(canvas, cell, 19)
        return
    Option("", option.action, name=option.words).draw(canvas, cell)
    words, odds = cell.inset(4, 0).rows(20, 0, gap=0)
    canvas.label(words, option.words, 17, bold=True, align="center")
    canvas.remark(odds, option.detail, 14)
