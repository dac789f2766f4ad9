"""The panel beside the field, which draws whatever question is open."""

from collections.abc import Sequence
from functools import partial

from pressbox.devices.events import READABLE_KINDS, Sighting
from pressbox.play.actions import Command, ThisDie
from pressbox.play.dice_colours import WhichDie
from pressbox.play.outcome import Outcome
from pressbox.play.view import Dice, View
from pressbox.ui.app import Console
from pressbox.ui.kit import Box, Canvas, Option, theme
from pressbox.ui.kit.die import draw_die, draw_wanted
from pressbox.ui.kit.pad import Digits, Entry, draw_doubt, draw_pad, pad_page
from pressbox.ui.kit.scorefield import draw_news, draw_outcome
from pressbox.ui.play.dice_strip import draw_strip, draw_well, entries_of, latest_entries
from pressbox.ui.play.last_play import LastPlay, draw_why
from pressbox.ui.play.options import Answers
from pressbox_rules.baseball.narration import listed
from pressbox_rules.table.asks import Choice, Die, Reading, Roll

KEY = 48
CARD = 156
SMALLEST_PROMPT = 15
WHY_KEY = 54
FIX = "Tap to fix"


class Panel:
    """It lasts for one question, and keeps only what is half typed and which keys are on show."""

    def __init__(self, console: Console, view: View) -> None:
        self.console, self.view = console, view
        self.act = partial(console.act, ticket=view.ticket)
        self.digits, self._answers = Digits(), Answers(self.act, view.scoring.vocabularies)
        self._by_hand = False

    @property
    def is_watching(self) -> bool:
        """Whether a roll is being left to a device. A lone die has few enough keys to leave them up."""
        view = self.view
        waiting = view.dice is not None and len(view.dice.faces) > 1 and not view.thrown
        return waiting and view.device_can_answer and not (self._by_hand or view.has_totals)

    def enter_by_hand(self) -> None:
        self._by_hand = True
        self.console.canvas.ignore_a_double_tap()  # Roll for me takes the place of its key

    def key(self, name: str) -> None:
        question = self.view.question
        if self.view.withheld or self.view.awaited is not None:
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
    def last_entries(self) -> list[Entry]:
        return latest_entries(self.view.last_rolls, self.act)

    def draw(self, canvas: Canvas, box: Box, field: Box) -> None:
        view = self.view
        if view.awaited is not None:
            self._draw_waiting(canvas, box, view.state.team(view.awaited).nickname)
        elif view.withheld:
            self._draw_cover(canvas, box)
        elif isinstance(view.question, Choice | Reading):
            self._draw_options(canvas, box, field, view.question)
        elif view.dice and view.which_die:
            self._draw_which(canvas, box, view.dice.roll, view.which_die)
        elif view.dice and view.dice.seen:
            self._draw_rest(canvas, box, view.dice)
        elif view.dice and self.is_watching:
            self._draw_watching(canvas, box, view.dice.roll)
        elif view.dice:
            self._draw_pad(canvas, box, view.dice)

    def draw_last_play(self, canvas: Canvas, box: Box, outcome: Outcome, below: float = KEY) -> Box:
        """In large type, with its dice and its card. Gives the room of that height left below."""
        view, entries = self.view, self.last_entries
        play, rest = box.rows(0, below, gap=4)
        if canvas.is_small:
            words, strip = play.rows(0, KEY, gap=2)
            draw_well(canvas, strip.columns(130, 0)[0], self.console, FIX, entries)
            draw_why(canvas, strip.columns(130, 0)[1], self.console, view, entries)
        else:
            if view.card or view.reasons:
                play, card = play.columns(0, CARD)
                draw_why(canvas, card, self.console, view, entries)
            words, strip = play.rows(0, KEY, gap=2)
            draw_strip(canvas, strip.columns(*[KEY] * len(entries), 0, gap=4), self.console, entries)
        draw_outcome(canvas, words.inset(4, 0), outcome)
        return rest

    def _draw_watching(self, canvas: Canvas, box: Box, roll: Roll) -> None:
        rest = self.draw_last_play(canvas, box, self.view.outcome)
        canvas.panel(rest, theme.BACKGROUND, 8)
        words, dice = rest.inset(8, 2).columns(0, min(38 * len(roll.dice), rest.width / 2))
        order = self._purpose(roll) or f"Throw for {self.view.matchup.batter.surname}"
        if self.view.under_way:  # the outcome's words have said what for
            order = f"Throw {roll.words}"
        canvas.label(words, order, 21, theme.GOLD, bold=True)
        draw_wanted(canvas, dice.inset(0, 4), roll.dice)

    def _purpose(self, roll: Roll) -> str:
        """What the roll is for, unless it is the plain one that sets the batter against the pitcher."""
        view = self.view
        if view.under_way:
            return view.outcome.words
        names = (view.matchup.batter.surname, view.matchup.pitcher.surname)
        return "" if all(name in roll.text for name in names) else roll.text

    def _draw_head(self, canvas: Canvas, box: Box, prompt: str, news: bool = True) -> Box:
        """The news in a line, and what is asked now. Gives the room below."""
        view, outcome = self.view, self.view.outcome
        head, rest = box.rows(60 if canvas.is_large else KEY, 0, gap=4)
        lines = head.inset(4, 0)
        if news and (view.begun or view.under_way):
            lines, key = head.columns(0, WHY_KEY, gap=4)
            why = self.console.opens(LastPlay, view, self.last_entries)
            Option("Why?", why, name="Last play").draw(canvas, key, 17)
            if canvas.width_of(prompt, SMALLEST_PROMPT, bold=True) > lines.width:
                if not prompt.startswith(outcome.headline):
                    prompt = f"{outcome.headline.rstrip('!')}. {prompt}"  # they share two lines
            else:
                top, lines = lines.rows(0, head.height * 0.46, gap=0)
                told = outcome.brief or outcome.words  # which a small display has over the field
                draw_news(canvas, top, outcome, "" if view.under_way or canvas.is_small else told)
        canvas.label(lines, prompt, 20, theme.GOLD, bold=True)
        return rest

    def _draw_pad(self, canvas: Canvas, box: Box, dice: Dice) -> None:
        """The last outcome stays up beside the keys, so the next roll needs no tap to begin."""
        entries = self._open_entries(dice)
        page = pad_page(entries)
        keys = self._draw_head(canvas, box, self._pad_prompt(dice.roll, entries, page))
        if not canvas.is_small:
            keys, side = keys.columns(0, CARD if canvas.is_large else 114, gap=6)
            well, card = side.rows(KEY, 0, gap=4)
            draw_why(canvas, card, self.console, self.view, self.last_entries)
            if len(page) < len(entries) and any(entry.value is not None for entry in entries):
                draw_well(canvas, well, self.console, "This roll", [] if self._by_totals else entries)
            else:
                draw_well(canvas, well, self.console, FIX, self.last_entries)
        spare = draw_pad(canvas, keys, page, self.digits)
        if spare.width > 3 * KEY:
            canvas.label(spare.inset(4, 0), _pad_hint(dice.roll, entries, page), 18, theme.QUIET)

    def _pad_prompt(self, roll: Roll, entries: list[Entry], page: list[Entry]) -> str:
        view, batter = self.view, self.view.matchup.batter.surname
        if self.digits.typed:
            return f"Typed {self.digits.typed}…"
        if page[0] is not entries[0]:
            return f"Now {_named(page)}"
        if not (view.begun or view.under_way):
            return f"Play ball! Throw for {batter}, and tap what your dice show."
        verb = "Throw or tap" if view.device_can_answer else "Tap your roll"
        return self._purpose(roll) or f"{verb} for {batter}"

    def _draw_rest(self, canvas: Canvas, box: Box, dice: Dice) -> None:
        """A device has read some of the roll, so this asks about the first die that it left."""
        entries, place = self._open_entries(dice), dice.missing[0]
        top, body = box.rows(60, 0)
        title, *cells = top.columns(0, *[KEY] * len(entries), gap=4)
        seen = dice.seen.get(place)
        canvas.label(title, _doubt_words(dice.roll.dice[place], seen), 21, theme.GOLD, bold=True)
        draw_strip(canvas, cells, self.console, entries)
        draw_doubt(canvas, body, entries[place], seen, self.digits)

    def _draw_which(self, canvas: Canvas, box: Box, roll: Roll, which: WhichDie) -> None:
        top, hint, dice = box.rows(64, 24, 0)
        title, neither = top.columns(0, 110)
        if which.may_be_none:
            Option("None of these", partial(self.act, ThisDie(None))).draw(canvas, neither)
        canvas.label(title, f"Which is the {which.words(roll)}?", 26, bold=True)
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

    def _draw_options(self, canvas: Canvas, box: Box, field: Box, question: Choice | Reading) -> None:
        view = self.view
        was_on_the_cover = view.in_secret is not None and self.console.settings.cover_secrets
        keys = self._draw_head(
            canvas, box, self._asked(question), news=view.under_way or not was_on_the_cover
        )
        self._answers.draw(canvas, keys, question, field)

    def _asked(self, question: Choice | Reading) -> str:
        view = self.view
        words = view.outcome.words if view.under_way else question.text
        team = view.state.team(question.side).nickname
        if view.in_secret is not None:
            return f"{team}, in secret. {words}"
        return words if isinstance(question, Reading) or team in words else f"{team}: {words}"

    def _draw_waiting(self, canvas: Canvas, box: Box, team: str) -> None:
        cover = self.draw_last_play(canvas, box, self.view.outcome, 56)
        answer_here = partial(self.act, Command.UNCOVER)
        Option(f"Waiting for the {team}", answer_here, "on the phone, or tap to answer here").draw(
            canvas, cover, 23
        )

    def _draw_cover(self, canvas: Canvas, box: Box) -> None:
        view = self.view
        assert view.in_secret is not None
        outcome = Outcome("Pass the screen", "", "notable") if view.under_way else view.outcome
        words = f"{view.state.team(view.in_secret).nickname}: choose in secret"
        detail = "tap when no one else can see" + (", or put a die down" if view.device_can_answer else "")
        cover = self.draw_last_play(canvas, box, outcome, 56)
        Option(words, partial(self.act, Command.UNCOVER), detail, fill=theme.GOLD).draw(canvas, cover, 23)


def _named(entries: Sequence[Entry]) -> str:
    """As in `the tens die and the ones die`."""
    return Roll("", tuple(entry.dice for entry in entries)).words


def _pad_hint(roll: Roll, entries: list[Entry], page: list[Entry]) -> str:
    if page[0] is not entries[0]:
        return ""
    if page[-1] is not entries[-1]:
        kinds = listed(list(dict.fromkeys(f"{len(die.faces)}-sided" for die in roll.dice)))
        return f"Throw {roll.words}: {kinds}. Tap these first."
    return f"Throw {roll.words}." + (" Tap one in each row." if len(page) > 1 else "")


def _doubt_words(die: Die, seen: Sighting | None) -> str:
    if seen is None and die.kind in READABLE_KINDS:
        return f"The {die.words} is missing. Throw it, or tap it."
    name = Die(die.kind, seen.colour.name if seen else die.role).words
    return f"The {name} is cocked. Throw it again." if seen and seen.cocked else f"What does the {name} show?"
