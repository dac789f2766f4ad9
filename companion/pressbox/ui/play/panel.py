"""The panel beside the field, which draws whatever question is open."""

from functools import partial
from itertools import groupby

from pressbox.devices.events import READABLE_KINDS, Sighting
from pressbox.play.actions import Command, ThisDie
from pressbox.play.dice_colours import WhichDie
from pressbox.play.outcome import Outcome
from pressbox.play.view import Dice, View
from pressbox.ui.app import Console
from pressbox.ui.kit import Box, Canvas, Option, theme
from pressbox.ui.kit.die import draw_die
from pressbox.ui.kit.pad import Digits, Entry, draw_doubt, draw_pad, pad_page
from pressbox.ui.kit.scorefield import draw_outcome
from pressbox.ui.play.dice_strip import draw_small_dice, draw_strip, draw_well, entries_of, latest_entries
from pressbox.ui.play.options import Answers
from pressbox_rules.baseball.narration import final_score
from pressbox_rules.table.asks import Choice, Die, Reading, Roll

KEY = 48


class Panel:
    """It lasts for one question, and keeps only what is half typed and which keys are on show."""

    def __init__(self, console: Console, view: View) -> None:
        self.console, self.view = console, view
        self.act = partial(console.act, ticket=view.ticket)
        self.digits, self._answers = Digits(), Answers(self.act)
        self._by_hand = False

    @property
    def is_watching(self) -> bool:
        """Whether a roll is being left to a device. A lone die has few enough keys to leave them up."""
        view = self.view
        waiting = view.dice is not None and len(view.dice.faces) > 1 and not view.thrown
        return waiting and view.device_can_answer and not (self._by_hand or view.has_totals)

    def enter_by_hand(self) -> None:
        self._by_hand = True

    def key(self, name: str) -> None:
        question = self.view.question
        if self.view.withheld:
            self.act(Command.UNCOVER)
        elif self.view.dice:
            self.enter_by_hand()
            entry = next(one for one in self._open_entries(self.view.dice) if one.value is None)
            self.digits.press(name, entry.values, entry.give)
        elif isinstance(question, Choice | Reading):
            self._answers.key(name, question, self.digits)

    @property
    def _by_totals(self) -> bool:
        return self.console.settings.entry == "totals" and not self.view.thrown

    def _open_entries(self, dice: Dice) -> list[Entry]:
        return entries_of(dice, self.act, self._by_totals)

    @property
    def _last_entries(self) -> list[Entry]:
        return latest_entries(self.view.last_rolls, self.act)

    def draw(self, canvas: Canvas, box: Box) -> None:
        view = self.view
        if view.withheld:
            self._draw_cover(canvas, box)
        elif isinstance(view.question, Choice | Reading):
            self._draw_options(canvas, box, view.question)
        elif view.dice is None:
            self._draw_outcome(canvas, box, "Final", final_score(view.state))
        elif view.which_die:
            self._draw_which(canvas, box, view.which_die)
        elif view.dice.seen:
            self._draw_rest(canvas, box, view.dice)
        elif self.is_watching:
            self._draw_outcome(canvas, box, self._prompt(view.dice.roll), _throw_words(view.dice.roll))
        else:
            self._draw_pad(canvas, box, view.dice)

    def _prompt(self, roll: Roll) -> str:
        return f"{roll.text} ({self.view.batters_day})" if self.view.batters_day else roll.text

    def _draw_last_play(self, canvas: Canvas, box: Box, outcome: Outcome) -> Box:
        """In large type, with its dice and its reasons. Gives the room left below."""
        headline, words, strip, rest = box.inset(6, 0).rows(62, 0, 80, 66, gap=5)
        entries = self._last_entries
        draw_outcome(canvas, headline, words, outcome, 56)
        *cells, why = strip.columns(*[KEY] * len(entries), 0, gap=4)
        draw_strip(canvas, cells, self.console, entries)
        canvas.reasons(why.inset(4, 0), outcome.why)
        return rest

    def _draw_outcome(self, canvas: Canvas, box: Box, next_up: str, order: str) -> None:
        outcome = self.view.outcome
        rule, up, throw = self._draw_last_play(canvas, box, outcome).rows(1, 0, 0, gap=3)
        canvas.panel(rule, theme.FAINT, 0)
        canvas.label(up, next_up if next_up != outcome.words else "", 22, bold=True)
        canvas.label(throw, order, 22, theme.GOLD, bold=True)

    def _draw_pad(self, canvas: Canvas, box: Box, dice: Dice) -> None:
        """The last outcome stays up beside the keys, so the next roll needs no tap to begin."""
        headline, words, lower = box.rows(46, 46, 0, gap=0)
        outcome, entries = self.view.outcome, self._open_entries(dice)
        if not (self.view.begun or self.view.under_way):
            outcome = Outcome(outcome.headline, "Throw your dice and tap what they show.")
        draw_outcome(canvas, headline.inset(4, 0), words.inset(4, 0), outcome, 42)
        keys, side = lower.columns(0, 3 * KEY + 8)
        page = pad_page(entries)
        spare = draw_pad(canvas, keys, page, self.digits)
        order = f"Typed {self.digits.typed}…" if self.digits.typed else self._order(entries, page)
        if dice.roll.text == outcome.words:
            prompt, well = side.rows(spare.height, 0, gap=4)
            canvas.label(prompt, order, 18, theme.GOLD, bold=True)
        else:
            # What the roll is for goes in the gap that a short first row leaves, or else down the side.
            wide = spare.width > 2 * KEY
            left, height, line, size = (spare.x, spare.height, 20, 20) if wide else (side.x, 96, 38, 18)
            purpose, prompt = Box(left, side.y, side.right - left, height).rows(0, line, gap=0)
            _, well = side.rows(height, 0, gap=4)
            canvas.label(purpose, self._prompt(dice.roll), size, theme.GOLD, bold=True)
            canvas.label(prompt, order, 16, theme.QUIET)
        if len(page) < len(entries) and any(entry.value is not None for entry in entries):
            draw_well(canvas, well, self.console, "This roll", [] if self._by_totals else entries)
        else:
            draw_well(canvas, well, self.console, "Last roll", self._last_entries, outcome.why)

    def _order(self, entries: list[Entry], page: list[Entry]) -> str:
        """Which dice the keys on show are for, from the top."""
        if len(entries) == 1 and entries[0].kind:
            return f"{'Throw or tap' if self.view.device_can_answer else 'Tap'} the {entries[0].title}"
        runs = groupby(entry.title for entry in page)
        words = ", ".join(_so_many(len(list(alike)), title) for title, alike in runs)
        more = len(entries) - 1 - entries.index(page[-1])
        return f"{words}, {more} more" if more else words

    def _draw_rest(self, canvas: Canvas, box: Box, dice: Dice) -> None:
        """A device has read some of the roll, so this asks about the first die that it left."""
        entries, place = self._open_entries(dice), dice.missing[0]
        top, body = box.rows(60, 0)
        title, *cells = top.columns(0, *[KEY] * len(entries), gap=4)
        seen = dice.seen.get(place)
        canvas.label(title, _doubt_words(dice.roll.dice[place], seen), 21, theme.GOLD, bold=True)
        draw_strip(canvas, cells, self.console, entries)
        draw_doubt(canvas, body, entries[place], seen, self.digits)

    def _draw_which(self, canvas: Canvas, box: Box, which: WhichDie) -> None:
        top, hint, dice = box.rows(64, 24, 0)
        title, neither = top.columns(0, 110)
        if which.may_be_none:
            Option("None of these", partial(self.act, ThisDie(None))).draw(canvas, neither)
        canvas.label(title, f"Which is the {which.name}?", 26, bold=True)
        canvas.label(hint, "You are asked only once for these dice.", 17, theme.QUIET)
        for at, cell in enumerate(dice.grid(len(which.candidates), 1)):
            die, inside = (
                which.candidates[at],
                Box.around(*cell.centre, cell.width, min(cell.height, cell.width + 28)),
            )
            face, name = inside.rows(0, 24, gap=4)
            if die.picture is None:
                ink = theme.NAMED.get(die.colour.name, theme.KEY)
                draw_die(canvas, face.square(), die.kind or "", die.value, ink)
            else:
                canvas.picture(face, die.picture)
            canvas.label(name, die.colour.name, 18, align="center")
            canvas.target(cell, f"this die {at + 1}", partial(self.act, ThisDie(at)))

    def _draw_options(self, canvas: Canvas, box: Box, question: Choice | Reading) -> None:
        view, entries = self.view, self._last_entries
        secret = view.in_secret is not None
        was_covered = secret and self.console.settings.cover_secrets
        if view.begun and not view.under_way and not was_covered:
            # It opens a new play, and the last one's outcome has not been seen yet.
            headline, words, top, box = box.rows(42, 42, KEY, 0, gap=2)
            draw_outcome(canvas, headline, words, view.outcome, 38)
            title, strip = top.columns(0, max(KEY, 28 * len(entries)))
            draw_small_dice(canvas, strip, self.console, entries)
        else:
            top, box = box.rows(76, 0, gap=4)
            title, strip = top.columns(0, max(1, (KEY + 2) * len(entries)))
            draw_strip(canvas, strip.grid(max(1, len(entries)), 1, gap=2), self.console, entries)
        title = title if entries else top
        if whose := self._whose(question):
            line, title = title.rows(20, 0, gap=0)
            canvas.label(line, whose, 17, theme.TEXT if secret else theme.QUIET)
        canvas.label(title, question.text, 22, theme.GOLD, bold=True)
        self._answers.draw(canvas, box, question)

    def _whose(self, question: Choice | Reading) -> str:
        team = self.view.state.team(question.side).nickname
        if isinstance(question, Reading):
            return team if question.player else ""
        if self.view.in_secret is None:
            return team
        how = "tap, or put a die down" if self.view.device_can_answer else "hide your tap"
        return f"{team}, in secret: {how}"

    def _draw_cover(self, canvas: Canvas, box: Box) -> None:
        view = self.view
        assert view.in_secret is not None
        outcome = Outcome("Pass the screen", "", "notable") if view.under_way else view.outcome
        words = f"{view.state.team(view.in_secret).nickname}: choose in secret"
        detail = "tap when no one else can see" + (", or put a die down" if view.device_can_answer else "")
        cover = self._draw_last_play(canvas, box, outcome)
        Option(words, partial(self.act, Command.UNCOVER), detail, fill=theme.GOLD).draw(canvas, cover, 23)


def _so_many(count: int, die: str) -> str:
    if count == 1:
        return die
    return f"{die} twice" if count == 2 and " " in die else f"{count} {die}"


def _throw_words(roll: Roll) -> str:
    return f"Throw {len(roll.dice)} {roll.kinds[0] if len(set(roll.kinds)) == 1 else 'dice'}"


def _doubt_words(die: Die, seen: Sighting | None) -> str:
    if seen is None and die.kind in READABLE_KINDS:
        return f"The {die.name} is missing. Throw it, or tap it."
    name = Die(die.kind, seen.colour.name).name if seen else die.name
    return f"The {name} is cocked. Throw it again." if seen and seen.cocked else f"What does the {name} show?"
