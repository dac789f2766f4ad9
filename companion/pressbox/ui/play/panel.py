"""The panel beside the field, which draws whatever question is open."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from pressbox.play.roller import Roller
from pressbox.ui import sounds
from pressbox.ui.app import Console
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.play.dice_strip import answered_dice, draw_last_roll, draw_small_dice, draw_strip, open_dice
from pressbox.ui.play.doubts import doubt_in_words, draw_doubt, draw_which
from pressbox.ui.play.moves import computers_moves
from pressbox.ui.play.options import Options
from pressbox.ui.play.outcome import Outcome, batters_day, latest_outcome, secrets_in_words
from pressbox.ui.play.pad import Digits, Entry, dice_entries, draw_pad, pad_page, total_entries
from pressbox_rules.baseball.narration import final_score
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Called, Choice, Question, Reading, Roll, Rolled

KEY = 48


class Panel:
    def __init__(self, console: Console, table: Roller) -> None:
        self.console, self.table, self.session = console, table, table.session
        self._ticket = 0
        self.moves: list[str] = []
        self.follow()

    def follow(self) -> None:
        """What was half done for one question is forgotten at the next."""
        if self._ticket != self.table.wanted.ticket:
            self._ticket = self.table.wanted.ticket
            self._by_hand = self._uncovered = False
            self._day = "" if self.session.game.under_way else batters_day(self.session.game)
            self.digits = Digits()
            self._options = Options(self.table.answer)
            self.totals: dict[int, int] = {}
            self._secrets = secrets_in_words(self.session)
            shown, self.moves = self.moves, computers_moves(self.session)
            announced = self.console.settings.speak and not self.console.speaker.trouble
            if set(self.moves) - set(shown) and not announced:
                self.console.sound(sounds.MOVE)

    @property
    def is_watching(self) -> bool:
        """Whether a roll is being left to a device."""
        # A lone die has few enough keys to leave them up.
        waiting = len(self.table.faces) > 1 and not self.table.thrown
        return waiting and self.console.devices.reading_dice and not (self._by_hand or self.totals)

    @property
    def is_covered(self) -> bool:
        question = self.session.question
        return self._is_secret(question) and self.console.settings.cover_secrets and not self._uncovered

    def _is_secret(self, question: Question | None) -> bool:
        """With the computer on the other bench there is no one to hide it from."""
        return isinstance(question, Choice) and question.secret and not self.session.computer

    def uncover(self) -> None:
        self._uncovered = True

    def enter_by_hand(self) -> None:
        self._by_hand = True

    @property
    def _by_totals(self) -> bool:
        return self.console.settings.entry == "totals" and not self.table.thrown

    def next_number(self, roll: Roll) -> tuple[range, Callable[[int], None]]:
        """What a keyboard's next number can be, and where it goes."""
        self._by_hand = True
        if self._by_totals:
            part = next(part for part in range(len(roll.parts)) if part not in self.totals)
            return roll.spans[part], partial(self._give_total, roll, part)
        place = self.table.missing[0]
        return roll.dice[place].faces, partial(self.table.tap, place)

    def _give_total(self, roll: Roll, part: int, total: int) -> None:
        if total not in (span := roll.spans[part]):
            raise RulesError(f"That total runs from {span[0]} to {span[-1]}, not {total}.")
        totals = self.totals | {part: total}
        if len(totals) < len(roll.parts):
            self.totals = totals
        else:
            self.table.answer(roll.by_totals([totals[part] for part in sorted(totals)]))

    def draw(self, sheet: Sheet, box: Box) -> None:
        question = self.session.question
        if question is None:
            self._draw_outcome(sheet, box, "Final", final_score(self.session.state))
        elif self.is_covered:
            self._draw_cover(sheet, box, question)
        elif not isinstance(question, Roll):
            self._draw_options(sheet, box, question)
        elif which := self.table.which_die:
            draw_which(sheet, box, which, self.table.tell)
        elif self.table.seen:
            self._draw_rest(sheet, box, question)
        elif self.is_watching:
            self._draw_outcome(sheet, box, self._prompt(question), _throw_words(question))
        else:
            self._draw_pad(sheet, box, question, self.digits.typed)

    def _prompt(self, roll: Roll) -> str:
        return f"{roll.text} ({self._day})" if self._day else roll.text

    def _outcome(self) -> Outcome:
        """In the middle of a play there is none yet, so the question takes its place."""
        game, question = self.session.game, self.session.question
        if not (game.under_way and question):
            return replace(latest_outcome(game), secrets=self._secrets)
        last, again = game.under_way[-1], any(isinstance(answer, Rolled) for answer in game.under_way)
        called = last.name.replace("-", " ").capitalize() if isinstance(last, Called) else ""
        return Outcome(called or ("Roll again" if again else "Roll"), question.text, theme.GOLD)

    def _draw_last_play(self, sheet: Sheet, box: Box, outcome: Outcome) -> Box:
        """In large type, with its dice and its reasons. Gives the room left below."""
        headline, words, strip, rest = box.inset(6, 0).rows(62, 0, 80, 66, gap=5)
        dice = answered_dice(self.table, 5)
        outcome.draw(sheet, headline, words, 56)
        *cells, why = strip.columns(*[KEY] * len(dice), 0, gap=4)
        draw_strip(sheet, [cell.square() for cell in cells], self.console, dice)
        sheet.reasons(why.inset(4, 0), outcome.why)
        return rest

    def _draw_outcome(self, sheet: Sheet, box: Box, next_up: str, order: str) -> None:
        outcome = self._outcome()
        rule, up, throw = self._draw_last_play(sheet, box, outcome).rows(1, 0, 0, gap=3)
        sheet.panel(rule, theme.FAINT, 0)
        sheet.label(up, next_up if next_up != outcome.words else "", 22, bold=True)
        sheet.label(throw, order, 22, theme.GOLD, bold=True)

    def _draw_pad(self, sheet: Sheet, box: Box, roll: Roll, typed: str) -> None:
        """The last outcome stays up beside the keys, so the next roll needs no tap to begin."""
        headline, words, lower = box.rows(46, 46, 0, gap=0)
        outcome = self._outcome()
        if not self.session.game.facts and not self.session.game.under_way:
            outcome = Outcome(outcome.headline, "Throw your dice and tap what they show.")
        outcome.draw(sheet, headline.inset(4, 0), words.inset(4, 0), 42)
        keys, side = lower.columns(0, 3 * KEY + 8)
        if self._by_totals:
            entries = total_entries(roll, [self.totals.get(part) for part in range(len(roll.parts))])
            spare = draw_pad(sheet, keys, entries, partial(self._give_total, roll))
        else:
            entries = dice_entries(roll, self.table.faces)
            spare = draw_pad(sheet, keys, entries, self.table.tap)
        order = f"Typed {typed}…" if typed else self._order(entries)
        if roll.text == outcome.words:
            prompt, well = side.rows(spare.height, 0, gap=4)
            sheet.label(prompt, order, 18, theme.GOLD, bold=True)
        else:
            # What the roll is for goes in the gap that a short first row leaves, or else down the side.
            wide = spare.width > 2 * KEY
            prompt, well = side.rows(spare.height if wide else 96, 0, gap=4)
            left = spare.x if wide else side.x
            purpose, prompt = Box(left, prompt.y, side.right - left, prompt.height).rows(
                0, 20 if wide else 38, gap=0
            )
            sheet.label(purpose, self._prompt(roll), 20 if wide else 18, theme.GOLD, bold=True)
            sheet.label(prompt, order, 16, theme.QUIET)
        if len(pad_page(entries)) < len(entries) and any(entry.value is not None for entry in entries):
            so_far = open_dice(self.table, roll) if not self._by_totals else []
            draw_last_roll(sheet, well, self.console, so_far, (), "This roll")
        else:
            draw_last_roll(sheet, well, self.console, answered_dice(self.table, 5), outcome.why)

    def _order(self, entries: Sequence[Entry]) -> str:
        """Which dice the keys on show are for, from the top."""
        page = pad_page(entries)
        if len(entries) == 1 and entries[0].kind:
            return f"{'Throw or tap' if self.console.devices.reading_dice else 'Tap'} the {entries[0].title}"
        runs = [(title, len(list(alike))) for title, alike in groupby(entries[at].title for at in page)]
        words = ", ".join(_so_many(count, title) for title, count in runs)
        more = len(entries) - 1 - page[-1]
        return f"{words}, {more} more" if more else words

    def _draw_rest(self, sheet: Sheet, box: Box, roll: Roll) -> None:
        dice, place = open_dice(self.table, roll), self.table.missing[0]
        top, body = box.rows(60, 0)
        title, *cells = top.columns(0, *[KEY] * len(dice), gap=4)
        seen = self.table.seen.get(place)
        sheet.label(title, doubt_in_words(roll.dice[place], seen), 21, theme.GOLD, bold=True)
        draw_strip(sheet, [cell.square() for cell in cells], self.console, dice)
        draw_doubt(sheet, body, dice[place][0], seen, dice[place][1])

    def _draw_options(self, sheet: Sheet, box: Box, question: Choice | Reading) -> None:
        dice, game = answered_dice(self.table, 5), self.session.game
        if game.facts and not game.under_way and not self._uncovered:
            # It opens a new play, and the last one's outcome has not been seen yet.
            headline, words, top, box = box.rows(42, 42, KEY, 0, gap=2)
            self._outcome().draw(sheet, headline, words, 38)
            title, strip = top.columns(0, max(KEY, 28 * len(dice)))
            draw_small_dice(sheet, strip, self.console, dice)
        else:
            top, box = box.rows(76, 0, gap=4)
            title, strip = top.columns(0, max(1, (KEY + 2) * len(dice)))
            cells = strip.grid(max(1, len(dice)), 1, gap=2)
            draw_strip(sheet, [cell.square() for cell in cells], self.console, dice)
        title = title if dice else top
        if whose := self._whose(question):
            line, title = title.rows(20, 0, gap=0)
            sheet.label(line, whose, 17, theme.TEXT if self._is_secret(question) else theme.QUIET)
        sheet.label(title, question.text, 22, theme.GOLD, bold=True)
        self._options.draw(sheet, box, question)

    def _whose(self, question: Choice | Reading) -> str:
        team = self.session.state.team(question.side).nickname
        if isinstance(question, Reading):
            return team if question.player else ""
        if not self._is_secret(question):
            return team
        by_die = question.faces and self.console.devices.reading_dice
        return f"{team}, in secret: {'tap, or put a die down' if by_die else 'hide your tap'}"

    def _draw_cover(self, sheet: Sheet, box: Box, choice: Question) -> None:
        assert isinstance(choice, Choice)
        game, team = self.session.game, self.session.state.team(choice.side).nickname
        outcome = Outcome("Pass the screen", "", theme.GOLD) if game.under_way else self._outcome()
        cover = self._draw_last_play(sheet, box, outcome)
        shown = ", or put a die down" if choice.faces and self.console.devices.reading_dice else ""
        sheet.button(
            cover,
            f"{team}: choose in secret",
            self.uncover,
            theme.GOLD,
            detail=f"tap when no one else can see{shown}",
            size=23,
        )


def _so_many(count: int, die: str) -> str:
    return die if count == 1 else f"{die} twice" if count == 2 and " " in die else f"{count} {die}"


def _throw_words(roll: Roll) -> str:
    dice = roll.dice
    return f"Throw {len(dice)} {dice[0].kind if len(set(roll.kinds)) == 1 else 'dice'}"
