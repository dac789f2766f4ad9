"""The panel beside the field, which draws whatever question is open."""

from collections.abc import Callable
from functools import partial

from pressbox.dice.roller import Roller
from pressbox.ui.console import Console
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.screen import Option
from pressbox.ui.kit.sheet import Sheet
from pressbox.ui.play.dice_strip import answered_dice, draw_last_roll, draw_strip, open_dice
from pressbox.ui.play.doubts import doubt_in_words, draw_doubt, draw_which
from pressbox.ui.play.outcome import Outcome, batters_day, latest_outcome
from pressbox.ui.play.pad import dice_entries, draw_pad, total_entries
from pressbox_rules.baseball.narration import final_score
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Choice, Reading, Roll

KEY = 48


class Panel:
    def __init__(self, console: Console, table: Roller) -> None:
        self.console, self.table, self.session = console, table, table.session
        self._ticket = 0
        self._follow()

    def _follow(self) -> None:
        """What was half done for one question is forgotten at the next."""
        if self._ticket != self.table.wanted.ticket:
            self._ticket = self.table.wanted.ticket
            self._by_hand = self._rare = False
            self._page = 0
            self.totals: dict[int, int] = {}

    @property
    def _untouched(self) -> bool:
        return not self.table.seen and len(self.table.missing) == len(self.table.faces)

    @property
    def is_watching(self) -> bool:
        """Whether a roll is being left to a device."""
        waiting = self.table.roll is not None and self._untouched and not self.table.which_die
        return waiting and self.console.devices.reading_dice and not (self._by_hand or self.totals)

    def enter_by_hand(self) -> None:
        self._by_hand = True

    @property
    def _by_totals(self) -> bool:
        return self.console.settings.entry == "totals" and self._untouched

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

    def draw(self, sheet: Sheet, box: Box, typed: str) -> None:
        self._follow()
        question = self.session.question
        if question is None:
            self._draw_outcome(sheet, box, "Final", final_score(self.session.state))
        elif not isinstance(question, Roll):
            self._draw_options(sheet, box, question)
        elif which := self.table.which_die:
            draw_which(sheet, box, which, self.table.tell)
        elif self.table.seen:
            self._draw_rest(sheet, box, question)
        elif self.is_watching:
            self._draw_outcome(sheet, box, self._prompt(question), _throw_words(question))
        else:
            self._draw_pad(sheet, box, question, typed)

    def _prompt(self, roll: Roll) -> str:
        day = "" if self.session.game.open_answers else batters_day(self.session.game)
        return f"{roll.text} ({day})" if day else roll.text

    def _outcome(self) -> Outcome:
        """In the middle of a play there is none yet, so the question takes its place."""
        game, question = self.session.game, self.session.question
        if game.open_answers and question:
            return Outcome("Roll again" if isinstance(question, Roll) else "", question.text, theme.GOLD)
        return latest_outcome(game)

    def _draw_outcome(self, sheet: Sheet, box: Box, next_up: str, order: str) -> None:
        headline, words, strip, rule, up, throw = box.inset(6, 0).rows(66, 0, 72, 1, 30, 30, gap=5)
        outcome, dice = self._outcome(), answered_dice(self.table, 5)
        outcome.draw(sheet, headline, words, 56)
        *cells, why = strip.columns(*[52] * len(dice), 0, gap=5)
        draw_strip(sheet, [cell.square() for cell in cells], self.console, dice)
        sheet.label(why.inset(4, 0), outcome.why, 16, theme.QUIET)
        sheet.panel(rule, theme.FAINT, 0)
        sheet.label(up, next_up if next_up != outcome.words else "", 22, bold=True)
        sheet.label(throw, order, 22, theme.GOLD, bold=True)

    def _draw_pad(self, sheet: Sheet, box: Box, roll: Roll, typed: str) -> None:
        """The last outcome stays up beside the keys, so the next roll needs no tap to begin."""
        headline, words, lower = box.rows(46, 44, 0, gap=0)
        outcome = self._outcome()
        if not self.session.game.steps:
            outcome = Outcome(outcome.headline, "Throw your dice and tap what they show.")
        outcome.draw(sheet, headline.inset(4, 0), words.inset(4, 0), 42)
        keys, side = lower.columns(0, 3 * KEY + 8)
        if self._by_totals:
            entries = total_entries(roll, [self.totals.get(part) for part in range(len(roll.parts))])
            spare = draw_pad(sheet, keys, entries, partial(self._give_total, roll))
        else:
            spare = draw_pad(sheet, keys, dice_entries(roll, self.table.faces), self.table.tap)
        prompt = Box(spare.x, spare.y, side.right - spare.x, spare.height)
        said = "Tap your roll" if roll.text == outcome.words else self._prompt(roll)
        sheet.label(prompt, f"Typed {typed}…" if typed else said, 20, theme.GOLD, bold=True)
        well = side.rows(spare.height, 0, gap=4)[1]
        draw_last_roll(sheet, well, self.console, answered_dice(self.table, 5), outcome.why)

    def _draw_rest(self, sheet: Sheet, box: Box, roll: Roll) -> None:
        dice, place = open_dice(self.table, roll), self.table.missing[0]
        top, body = box.rows(60, 0)
        title, *cells = top.columns(0, *[KEY] * len(dice), gap=4)
        seen = self.table.seen.get(place)
        sheet.label(title, doubt_in_words(roll.dice[place], seen), 21, theme.GOLD, bold=True)
        draw_strip(sheet, [cell.square() for cell in cells], self.console, dice)
        draw_doubt(sheet, body, dice[place][0], seen, dice[place][1])

    def _draw_options(self, sheet: Sheet, box: Box, question: Choice | Reading) -> None:
        dice = answered_dice(self.table, 5)
        top, body = box.rows(64, 0)
        title, *cells = top.columns(0, *[KEY] * len(dice), gap=4)
        sheet.label(title, question.text, 22, bold=True)
        draw_strip(sheet, [cell.square() for cell in cells], self.console, dice)
        options = self._card_words(question) if isinstance(question, Reading) else self._choices(question)
        across = 1 if len(options) <= 4 else 2 if len(options) <= 8 else 4
        down = max(2, -(-len(options) // across))
        for option, cell in zip(options, body.grid(across, down, gap=5), strict=False):
            option.draw(sheet, cell, 23 if across == 1 else 19)

    def _choices(self, choice: Choice) -> list[Option]:
        picks = enumerate(choice.options)
        options = [Option(words, partial(self.table.answer, choice.pick(index))) for index, words in picks]
        if len(options) <= 16:
            return options
        more = Option("More", partial(setattr, self, "_page", (self._page + 1) % -(-len(options) // 15)))
        return [*options[self._page * 15 :][:15], more]

    def _card_words(self, reading: Reading) -> list[Option]:
        words = reading.vocabulary
        options = [
            Option(
                word.text,
                partial(self.table.answer, reading.says(word.text)),
                fill=theme.NAMED.get(word.tone, theme.KEY),
            )
            for word in (words.rare if self._rare else words.common)
        ]
        flip = Option(
            "Back" if self._rare else words.rare_label, partial(setattr, self, "_rare", not self._rare)
        )
        return [*options, flip] if words.rare else options


def _throw_words(roll: Roll) -> str:
    dice = roll.dice
    if len(dice) == 1:
        return f"Throw the {dice[0].name}"
    return f"Throw {len(dice)} {dice[0].kind if len(set(roll.kinds)) == 1 else 'dice'}"
