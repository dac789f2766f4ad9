"""A game as it is saved. Opening one folds its facts and never calls a ruleset."""

from dataclasses import dataclass, field
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from pressbox_rules.baseball import advance
from pressbox_rules.baseball.facts import Fact, Play
from pressbox_rules.baseball.results import Result
from pressbox_rules.baseball.state import State, start
from pressbox_rules.baseball.teams import Player, Setup, Side
from pressbox_rules.table.asks import Answer, Chosen, Read, chart_place
from pressbox_rules.table.cards import Card, Hand


class Absence(Struct, frozen=True, omit_defaults=True):
    """A player whom a league keeps out of a game. He is off its roster, unless needed or allowed in."""

    side: Side
    player: Player
    reason: str
    may_bat: bool = False


class Header(Struct, frozen=True, omit_defaults=True):
    """`ruleset` is empty for an imported game. Cells learned for a `named` team outlast the game."""

    setup: Setup
    ruleset: str = ""
    rules: frozenset[str] = frozenset()
    cards: tuple[Hand, ...] = ()
    named: tuple[bool, bool] = (False, False)
    printed_charts: bool = False
    computer: str = "none"  # the benches that the computer manages at the start
    seed: str = ""  # of the computer's secret picks
    absences: tuple[Absence, ...] = ()
    rules_version: int = 0  # 0 if it was stored before some of its game's rules had a switch


class Turn(Struct, frozen=True, omit_defaults=True):
    """What one run of the rules, or one act of a manager or the umpire, came to."""

    facts: tuple[Fact, ...]
    why: tuple[str, ...] = ()


class Rescoring(Struct, frozen=True):
    """Another scoring of the game's fact number `fact`, counted from 0."""

    fact: int
    play: Play


class Amendment(Struct, frozen=True):
    """A card's cell put right, from here on. `was` is what had been learned, which undo brings back."""

    read: Read
    was: str | None = None


class Step(Struct, frozen=True, omit_defaults=True, tag="step"):
    """One thing a player did, which one undo takes back, with the turns that it finished."""

    answer: Answer | None = None
    source: str = "manual"
    dice: tuple[str, ...] = ()  # which real die showed each face, for the dice page
    turns: tuple[Turn, ...] = ()
    drawn: tuple[Chosen, ...] = ()  # by the app, unseen, for the play that this step leaves open
    rescoring: Rescoring | None = None
    amendment: Amendment | None = None
    result: Result | None = None  # as it was entered, so that its fielder and its runners can be changed
    scanned: tuple[Amendment, ...] = ()  # the cells of a card that the camera read

    @property
    def amendments(self) -> tuple[Amendment, ...]:
        return (self.amendment,) if self.amendment else self.scanned


class Undo(Struct, frozen=True, tag="undo"):
    """An entry in the log that takes back the last step."""


class Moment(advance.Moment, frozen=True):
    """With the fact's number in the game, and the explanation of the turn that it was part of."""

    number: int
    why: tuple[str, ...]


@dataclass(frozen=True)
class Game:
    """`steps` are those not undone. `entries` counts the log's rows. `held` is a roll partly entered."""

    id: str
    header: Header
    steps: tuple[Step, ...] = ()
    entries: int = 0
    held: tuple[int | None, ...] = ()
    # An earlier version's moments. Those whose facts are still here need not be folded again.
    folded: tuple[Moment, ...] = field(default=(), compare=False, repr=False)

    @property
    def setup(self) -> Setup:
        return self.header.setup

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        facts = [fact for step in self.steps for turn in step.turns for fact in turn.facts]
        for step in self.steps:
            if step.rescoring:
                facts[step.rescoring.fact] = step.rescoring.play
        return tuple(facts)

    @property
    def state(self) -> State:
        return self._moments[-1].after if self._moments else start(self.setup)

    @cached_property
    def settled(self) -> int:
        """How many steps come before the play that is still open."""
        return next((at for at in range(len(self.steps), 0, -1) if self.steps[at - 1].turns), 0)

    @property
    def open_answers(self) -> list[Answer]:
        answers: list[Answer] = [*self.steps[self.settled - 1].drawn] if self.settled else []
        for step in self.steps[self.settled :]:
            answers += [step.answer, *step.drawn] if step.answer else step.drawn
        return answers

    @property
    def under_way(self) -> list[Answer]:
        """The players' own answers in the open play."""
        return [step.answer for step in self.steps[self.settled :] if step.answer]

    @cached_property
    def cards(self) -> tuple[Hand, Hand]:
        """The header's cards, with the cells read out in finished plays, and those put right."""
        away, home = (dict(hand) for hand in self.header.cards or ({}, {}))
        for at, step in enumerate(self.steps):
            answer = step.answer if at < self.settled else None
            for read in (answer, *(one.read for one in step.amendments)):
                if isinstance(read, Read) and read.player:
                    hand = home if read.side else away
                    hand[read.player] = hand.get(read.player, Card()).learn(read.key, read.text)
        return away, home

    def chart_cells(self, open_play_too: bool = False) -> dict[tuple[str, str, str], str]:
        """Those read out from printed charts in this game's finished plays."""
        answers = (step.answer for step in self.steps[: None if open_play_too else self.settled])
        return {
            chart_place(read.key): read.text for read in answers if isinstance(read, Read) and not read.player
        }

    def moments(self) -> tuple[Moment, ...]:
        return self._moments

    def moments_made_by(self, last: Step) -> tuple[Moment, ...]:
        """The moments of that step's facts. It must be the last step that has any."""
        count = sum(len(turn.facts) for turn in last.turns)
        return self.moments()[len(self.facts) - count :]

    @cached_property
    def _moments(self) -> tuple[Moment, ...]:
        moments: list[Moment] = []
        for moment, fact in zip(self.folded, self.facts, strict=False):
            if moment.fact is not fact:
                break
            moments.append(moment)
        state = moments[-1].after if moments else start(self.setup)
        whys = [turn.why for step in self.steps for turn in step.turns for _ in turn.facts]
        for number in range(len(moments), len(self.facts)):
            before, state = state, advance.apply(state, self.facts[number])
            moments.append(Moment(before, self.facts[number], state, number, whys[number]))
        return tuple(moments)

    def with_steps(
        self, steps: tuple[Step, ...], entries: int = 0, held: tuple[int | None, ...] = ()
    ) -> "Game":
        """The same game with these steps, and with `entries` more rows in its log."""
        return Game(self.id, self.header, steps, self.entries + entries, held, self._moments)

    def header_with_learned_cells(self) -> Header:
        return replace(self.header, cards=self.cards)
