"""Just keeping score: one tap enters a result, and optional taps on the field then amend it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from pressbox.devices.events import Sighting
from pressbox.play.actions import Amend
from pressbox.play.amendments import Entered
from pressbox.play.view import View
from pressbox.ui.app import Console
from pressbox.ui.kit import Box, Canvas, Option, theme
from pressbox.ui.kit.die import draw_die
from pressbox.ui.kit.field import base_spots, corner_of, fielder_spots
from pressbox.ui.play.field_keys import draw_fielder_key, draw_runner_key, overlap
from pressbox.ui.play.fix_play import FixPlay
from pressbox_rules.baseball.facts import THIRD
from pressbox_rules.baseball.results import End, Kind, Result, can_happen
from pressbox_rules.baseball.teams import FIELD, Position

HIT, OUT, OTHER = theme.GREEN, theme.RED, theme.KEY
KEYS = {
    Kind.SINGLE: HIT,
    Kind.DOUBLE: HIT,
    Kind.TRIPLE: HIT,
    Kind.HOME_RUN: HIT,
    Kind.WALK: theme.NAMED["yellow"],
    Kind.STRIKEOUT: theme.BLUE,
    Kind.GROUND_OUT: OUT,
    Kind.FLY_OUT: OUT,
    Kind.DOUBLE_PLAY: OUT,
    Kind.FORCE_OUT: OUT,
    Kind.LINE_OUT: OUT,
    Kind.POP_OUT: OUT,
    Kind.ERROR: OTHER,
    Kind.SACRIFICE: OTHER,
    Kind.HIT_BY_PITCH: OTHER,
}
BAR_KINDS = (Kind.STOLEN_BASE, Kind.WILD_PITCH)
SHORT_WORDS = {
    Kind.ERROR: "Error",
    Kind.HIT_BY_PITCH: "Hit batter",
    Kind.STOLEN_BASE: "Steal",
    Kind.SACRIFICE_FLY: "Sac fly",
    Kind.SACRIFICE_BUNT: "Sac bunt",
}
ALL_MOVE_UP = "The batter is out, and all move up a base."
GAP, TOP_LINES, CORNER_KEY = 4, 50, 84
LARGEST_DIE, MOST_DICE = 70, 8


class ResultPad:
    """It keeps nothing of its own, so it may be made afresh for each view."""

    def __init__(self, console: Console, view: View) -> None:
        self.console, self.view = console, view
        self._act = partial(console.act, ticket=view.ticket)

    def draw(self, canvas: Canvas, panel: Box, field: Box) -> None:
        top, keys = panel.rows(TOP_LINES, 0, gap=2)
        self._draw_news(canvas, top.inset(4, 0))
        options = [
            replace(self._key(kind), fill=KEYS.get(kind, OTHER)) for kind in map(self._in_place_of, KEYS)
        ]
        for option, cell in zip([*options, self.fix_option()], keys.grid(4, 4, gap=GAP), strict=True):
            option.draw(canvas, cell, 18 if canvas.is_small else 19)
        self.draw_over(canvas, field)

    def draw_over(self, canvas: Canvas, field: Box) -> None:
        """A throw that is only shown, or else the keys that amend the last play."""
        if self.view.scoring.dice:
            _draw_throw(canvas, field, self.view.scoring.dice)
            return
        for position, read in self.view.scoring.rereadings.items():
            draw_fielder_key(
                canvas, fielder_spots(field)[position], position, partial(self._act, Amend(read))
            )
        if (entered := self.view.scoring.entered) is None:
            return
        fielders = {position: fielder_spots(field)[position] for position in entered.likely_fielders}
        for position, spot in fielders.items():
            draw_fielder_key(canvas, spot, position, partial(self._name, entered, position))
        for start, base in entered.may_go_on.items():
            spot = base_spots(field)[base]
            if not any(overlap(spot, other) for other in fielders.values()):
                draw_runner_key(canvas, spot, base, partial(self._send, entered, End(start, base + 1)))
        if other := entered.alternative:
            corner = Box(field.right - CORNER_KEY - GAP, field.bottom - 52, CORNER_KEY, 48)
            canvas.panel(corner_of(field))  # the key takes the place of the words there
            Option(other.words, partial(self._act, Amend(other.result))).draw(canvas, corner, 17)

    def bar_options(self) -> list[Option]:
        return [*map(self._key, BAR_KINDS), Option("More", self._pick_rarer, name="More plays")]

    def fix_option(self) -> Option:
        """Has no action unless the last play was entered as a result."""
        entered = self.view.scoring.entered
        return Option("Fix last play", self.console.opens(FixPlay, entered, self._act) if entered else None)

    def key(self, name: str) -> None:
        """A digit names the fielder."""
        if (entered := self.view.scoring.entered) and name in (str(one.value) for one in FIELD):
            self._name(entered, Position(int(name)))

    def _draw_news(self, canvas: Canvas, box: Box) -> None:
        view, entered = self.view, self.view.scoring.entered
        headline, words = box.rows(28, 0, gap=0)
        hint = entered.hint if entered and not view.scoring.dice else ""
        ink = theme.GOLD if hint else theme.TEXT
        news = f"{view.outcome.headline.rstrip('!')}. {hint}" if hint else view.outcome.headline
        canvas.label(headline, news, 22, ink, bold=True)
        next_up = f"Tap what {view.state.batter.surname} does."
        told = view.outcome.brief or view.outcome.words or next_up
        if entered and entered.could_have_held and not entered.result.ends:
            told = f"All move up. {told}" if entered.play.runs else ALL_MOVE_UP
        canvas.label(words, told, 17, theme.QUIET)

    def _in_place_of(self, kind: Kind) -> Kind:
        """Two keys say which play they stand for with these runners on."""
        state = self.view.state
        if kind is Kind.SACRIFICE and can_happen(state, kind):
            return Kind.SACRIFICE_FLY if THIRD in state.occupied else Kind.SACRIFICE_BUNT
        if kind is Kind.FORCE_OUT and state.occupied and not can_happen(state, kind):
            return Kind.FIELDERS_CHOICE
        return kind

    def _key(self, kind: Kind) -> Option:
        action = partial(self._act, Result(kind)) if can_happen(self.view.state, kind) else None
        return Option(SHORT_WORDS.get(kind, kind.words), action, name=kind.value)

    def _pick_rarer(self) -> None:
        kinds = (kind for kind in Kind if kind not in KEYS and kind not in BAR_KINDS)
        self.console.pick("What happened?", [replace(self._key(kind), words=kind.words) for kind in kinds])

    def _name(self, entered: Entered, position: Position) -> None:
        self._act(Amend(structs.replace(entered.result, fielders=(position.value,))))

    def _send(self, entered: Entered, end: End) -> None:
        self._act(Amend(entered.result.with_runner(entered.before, end)))


def _draw_throw(canvas: Canvas, field: Box, dice: Sequence[Sighting]) -> None:
    """Across the outfield. A die that was not read for sure shows a question mark."""
    dice = dice[:MOST_DICE]
    side = min(LARGEST_DIE, (field.width - GAP) / len(dice) - GAP)
    tray = Box.around(field.middle, field.y + side / 2 + GAP, len(dice) * (side + GAP) + GAP, side + 2 * GAP)
    canvas.panel(tray, theme.BACKGROUND)
    for die, cell in zip(dice, tray.inset(GAP).grid(len(dice), 1, gap=GAP), strict=True):
        face = die.value if die.sure and not die.cocked else None
        draw_die(canvas, cell, die.kind or "", face, theme.NAMED.get(die.colour.name, theme.TEXT))
