"""Just keeping score: one tap enters a result, and optional taps on the field then amend it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from pressbox.devices.events import Sighting
from pressbox.play.actions import Amend
from pressbox.play.scoring import Entered
from pressbox.play.view import View
from pressbox.ui.app import Console
from pressbox.ui.kit import Box, Canvas, Option, theme
from pressbox.ui.kit.die import draw_die
from pressbox.ui.kit.field import base_spots, fielder_spots
from pressbox.ui.play.field_keys import draw_fielder_key, draw_runner_key, overlap
from pressbox.ui.play.fix_play import FixPlay
from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BATTER, FREE_PASSES, HIT_BASES, THIRD, Ball, Event
from pressbox_rules.baseball.results import OUTFIELD, End, Kind, Result, can_happen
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
INFIELD = tuple(position for position in FIELD if position not in OUTFIELD)
RUNNERS_STAY = (*FREE_PASSES, Event.STRIKEOUT, Event.BALK, Event.FOUL_ERROR)
GAP, TOP_LINES, CORNER_KEY = 4, 50, 84
LARGEST_DIE, MOST_DICE = 70, 8


def is_offered(view: View) -> bool:
    return view.scoring.takes_result


def fielder_keys(view: View) -> Sequence[Position]:
    """The fielders who have a key over them just now."""
    scoring = view.scoring
    if scoring.dice:
        return ()
    return _likely_fielders(scoring.entered) if scoring.entered else tuple(scoring.rereadings)


class ResultPad:
    """It keeps nothing of its own, so it may be made afresh for each view."""

    def __init__(self, console: Console, view: View) -> None:
        self.console, self.view = console, view
        self._act = partial(console.act, ticket=view.ticket)

    def draw(self, canvas: Canvas, panel: Box, field: Box) -> None:
        top, keys = panel.rows(TOP_LINES, 0, gap=2)
        self._draw_news(canvas, top.inset(4, 0))
        options = [replace(self._key(self._in_place_of(kind)), fill=fill) for kind, fill in KEYS.items()]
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
        fielders = {position: fielder_spots(field)[position] for position in _likely_fielders(entered)}
        for position, spot in fielders.items():
            draw_fielder_key(canvas, spot, position, partial(self._name, entered, position))
        for start, base in _may_go_on(entered).items():
            spot = base_spots(field)[base]
            if not any(overlap(spot, other) for other in fielders.values()):
                draw_runner_key(canvas, spot, base, partial(self._send, entered, End(start, base + 1)))
        if other_way := _other_way(entered):
            words, result = other_way
            corner = Box(field.right - CORNER_KEY - GAP, field.bottom - 52, CORNER_KEY, 48)
            canvas.panel(Box(field.middle + 44, corner.y, field.width / 2 - 48, corner.height))
            Option(words, partial(self._act, Amend(result))).draw(canvas, corner, 17)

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
        hint = _hint(entered) if entered and not view.scoring.dice else ""
        ink = theme.GOLD if hint else theme.TEXT
        news = f"{view.outcome.headline.rstrip('!')}. {hint}" if hint else view.outcome.headline
        canvas.label(headline, news, 22, ink, bold=True)
        next_up = f"Tap what {view.state.batter.surname} does."
        told = view.outcome.brief or view.outcome.words or next_up
        if entered and _could_have_held(entered):
            told = (
                f"All move up. {told}" if entered.play.runs else "The batter is out, and all move up a base."
            )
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


def _likely_fielders(entered: Entered) -> Sequence[Position]:
    """None once he is named. "Fix last play" offers all nine."""
    play = entered.play
    if entered.result.fielders:
        return ()
    if play.misplays or play.ball in (Ball.LINE, Ball.POP):
        return FIELD
    if play.event in HIT_BASES or play.ball is Ball.FLY:
        return OUTFIELD
    return INFIELD if play.ball else ()


def _may_go_on(entered: Entered) -> Mapping[int, int]:
    """The base of each runner who might have gone further, by where he began."""
    before, play = entered.before, entered.play
    if play.event in RUNNERS_STAY or play.ball is Ball.POP or running.ends_the_half(before, play):
        return {}
    return running.standing(before, play) if before.occupied or play.misplays else {}


def _could_have_held(entered: Entered) -> list[int]:
    """The bases of those who moved up on a groundout without being forced."""
    before, play = entered.before, entered.play
    if entered.result.kind is not Kind.GROUND_OUT or running.ends_the_half(before, play):
        return []
    moved = (move.start for move in play.moves if move.end > move.start != BATTER and not move.out)
    return sorted(start for start in moved if not before.is_forced(start))


def _other_way(entered: Entered) -> tuple[str, Result] | None:
    """The commonest way in which the play just entered goes otherwise than is usual."""
    result = entered.result
    if result.kind is Kind.STOLEN_BASE:
        return "Caught stealing", Result(Kind.CAUGHT_STEALING)
    held = _could_have_held(entered)
    for start in held:
        result = result.with_runner(entered.before, End(start, start))
    return ("Runners hold" if len(held) > 1 else "Runner holds", result) if held else None


def _hint(entered: Entered) -> str:
    play = entered.play
    if _likely_fielders(entered) and play.misplays:
        return "Whose error?"
    if _likely_fielders(entered) and play.event not in HIT_BASES:
        return "Who fielded it?" if play.ball is Ball.GROUND else "Who caught it?"
    if _may_go_on(entered):
        return "Tap + for an extra base"
    return "Where to?" if _likely_fielders(entered) else ""


def _draw_throw(canvas: Canvas, field: Box, dice: Sequence[Sighting]) -> None:
    """Across the outfield. A die that was not read for sure shows a question mark."""
    dice = dice[:MOST_DICE]
    side = min(LARGEST_DIE, (field.width - GAP) / len(dice) - GAP)
    tray = Box.around(field.middle, field.y + side / 2 + GAP, len(dice) * (side + GAP) + GAP, side + 2 * GAP)
    canvas.panel(tray, theme.BACKGROUND)
    for die, cell in zip(dice, tray.inset(GAP).grid(len(dice), 1, gap=GAP), strict=True):
        face = die.value if die.sure and not die.cocked else None
        draw_die(canvas, cell, die.kind or "", face, theme.NAMED.get(die.colour.name, theme.TEXT))
