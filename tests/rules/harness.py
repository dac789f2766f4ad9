"""Ways to run any ruleset in a test: from a script, at random, and down every branch."""

import random
import re
from collections import deque
from dataclasses import dataclass
from itertools import product

from msgspec.structs import replace

from pressbox_rules.baseball.advance import apply, fold
from pressbox_rules.baseball.facts import Adjustment, Play
from pressbox_rules.baseball.narration import describe, headline, result
from pressbox_rules.baseball.state import State, start
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.table.answers import Recorded, Waiting
from pressbox_rules.table.asks import Called, Read, Reading, Roll
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import take_turn
from pressbox_rules.table.typed_answers import typed_answer

BASES = ["".join(bases) for bases in product("-1", "-2", "-3")]
BASE_OUT_STATES = list(product(BASES, range(3)))
JARGON = re.compile(r"\b(2?d(6|8|20)s?|centre|defence|offence|colour|odd die|[01] empty)\b", re.IGNORECASE)
LONGEST_NEWS = 30


@dataclass
class Outcome:
    before: State
    facts: tuple
    why: list

    @property
    def after(self):
        return fold(self.before, self.facts)

    @property
    def plays(self):
        return [fact for fact in self.facts if isinstance(fact, Play)]

    @property
    def result(self):
        return result(self.plays[-1])

    @property
    def tally(self):
        """Runs on the play, outs after it, and the bases."""
        outs = self.before.outs + sum(play.outs for play in self.plays)
        return sum(play.runs for play in self.plays), outs, self.after.bases


class Game:
    """The sample teams, in the top of the first unless moved on. Runners are the last three in the order."""

    def __init__(self, ruleset, bases="---", outs=0, rules=(), park=None, clubs=None, printed_charts=False):
        clubs = clubs or sample_clubs(ruleset)[:2]
        self.ruleset, self.rules, self.printed_charts = ruleset, ruleset.optional_rules(rules), printed_charts
        self.cards = tuple(dict(club.cards) for club in clubs)
        self.setup = Setup(tuple(club.team for club in clubs), info=ruleset.park(park))
        self.state, self.history = start(self.setup), []
        if (bases, outs) != ("---", 0):
            self.place(bases, outs)

    def add(self, *facts):
        self.state = fold(self.state, facts)
        self.history += facts
        return self

    def place(self, bases, outs, score=None):
        offence = self.state.offence
        runners = (
            None if base == "-" else offence.order[offence.due_up - 1 - int(base)].player for base in bases
        )
        return self.add(Adjustment(outs, tuple(runners), score or self.state.score))

    def set_cells(self, side, player, cells):
        """None takes a cell off the card, so that it is asked for."""
        card = self.cards[side][player.id]
        merged = {key: text for key, text in (card.cells | cells).items() if text is not None}
        self.cards[side][player.id] = replace(card, cells=merged)
        return self

    def table(self, answers=None):
        charts = self.ruleset.charts
        return Table(answers or Recorded(), self.cards, charts, self.rules, self.history, self.printed_charts)

    def run(self, answers):
        """The outcome, or the question that these answers leave open. The game does not move on."""
        table = self.table(answers)
        try:
            return Outcome(self.state, take_turn(self.ruleset, self.state, table), table.why)
        except Waiting as waiting:
            self.news = table.news
            return waiting.question
        finally:
            assert not JARGON.search(" ".join(table.why)), table.why

    def ask(self, *lines):
        """As `run`, with answers as a player types them; an option may be given by its first words."""
        script = Script(lines)
        outcome = self.run(script)
        assert not script.lines, f"never asked for {list(script.lines)}: {outcome}"
        return outcome

    def play(self, *lines):
        """One whole turn, which moves the game on."""
        outcome = self.ask(*lines)
        assert isinstance(outcome, Outcome), f"still asking: {outcome}"
        self.add(*outcome.facts)
        return outcome

    def play_out(self, seed, calls=0.15, most_turns=3000):
        answers = AtRandom(random.Random(seed), calls)
        for _ in range(most_turns):
            if self.state.over:
                return self
            self.add(*self.run(answers).facts)
        raise AssertionError("the game did not end")

    def walk(self, answers=(), narrow=lambda question, answers, every: every, deepest=14):
        """Every outcome, each checked to be legal. `narrow` may thin out a question's answers."""
        assert len(answers) <= deepest, f"no end after {answers}"
        outcome = self.run(Recorded(answers))
        if isinstance(outcome, Outcome):
            check(outcome)
            yield answers, outcome
            return
        check_words(outcome, answers, self.news)
        every = every_answer(outcome)
        assert len(every) > len(outcome.calls), f"dead end: {outcome}"
        for answer in narrow(outcome, answers, every):
            yield from self.walk((*answers, answer), narrow, deepest)


def check(outcome):
    """`apply` refuses the impossible; this adds what it leaves to the rules."""
    state = outcome.before
    for fact in outcome.facts:
        if isinstance(fact, Play):
            assert describe(state, fact) and headline(fact)
            if state.outs + fact.outs < 3:
                ends = {base: base for base in state.occupied} | {move.start: move.end for move in fact.moves}
                safe = [
                    end
                    for base, end in sorted(ends.items())
                    if not any(move.out and move.start == base for move in fact.moves)
                ]
                assert safe == sorted(safe), f"a runner passed another: {fact}"
        state = apply(state, fact)


def check_words(question, answers, news):
    """Once anything has happened, a roll or a choice comes under a headline that says what."""
    assert question.text and not JARGON.search(f"{question.text} {news}"), question.text
    drawn_unseen = bool(getattr(question, "weights", ()))
    if not (isinstance(question, Reading) or drawn_unseen) and not all(
        isinstance(answer, Read) for answer in answers
    ):
        assert news and not news.endswith("'s card"), f"no news for: {question.text}"
        assert len(news) <= LONGEST_NEWS, news


def every_answer(question):
    calls = [Called(call.name) for call in question.calls]
    if isinstance(question, Roll):
        return [*map(question.by_totals, product(*question.spans)), *calls]
    return [*map(question.pick, range(len(question.options))), *calls]


class Script:
    def __init__(self, lines):
        self.lines = deque(lines)

    def call(self, offered):
        return (
            self.lines.popleft() if self.lines and self.lines[0] in [call.name for call in offered] else None
        )

    def answer(self, question):
        if not self.lines:
            raise Waiting(question)
        line = self.lines.popleft()
        if isinstance(question, Roll) or (line.isdigit() and line not in question.options):
            return typed_answer(question, line)
        starts = [option for option in question.options if option.startswith(line)]
        assert starts, f"{line!r} is not among {question.options} for: {question.text}"
        return question.pick(question.options.index(line if line in starts else starts[0]))


class AtRandom:
    def __init__(self, chance, calls=0.0):
        self.chance, self.calls = chance, calls

    def call(self, offered):
        return self.chance.choice(offered).name if offered and self.chance.random() < self.calls else None

    def answer(self, question):
        if isinstance(question, Roll):
            return question.by_faces([self.chance.choice(die.faces) for die in question.dice])
        weights = getattr(question, "weights", ()) or None
        return question.pick(self.chance.choices(range(len(question.options)), weights)[0])
