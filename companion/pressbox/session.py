"""A game in progress: it puts the rules' questions and saves each answer before anything is shown."""

import datetime
import random
import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from pressbox import solo
from pressbox.owner_charts import filed_charts
from pressbox.scorebook import Scorebook
from pressbox.storage import Game, Header, Step, Store, Turn
from pressbox.storage.game import Amendment
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.advance import fold
from pressbox_rules.baseball.facts import Fact, Substitution
from pressbox_rules.baseball.teams import Setup, Side
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset, find_scout
from pressbox_rules.manager import advice
from pressbox_rules.manager.manager import Manager
from pressbox_rules.manager.quick import Simulator
from pressbox_rules.manager.solo import SoloTable
from pressbox_rules.table.answers import Recorded, Waiting
from pressbox_rules.table.asks import (
    Answer,
    Choice,
    Chosen,
    Question,
    Read,
    Roll,
    Rolled,
    chart_place,
    fits,
)
from pressbox_rules.table.cards import Club
from pressbox_rules.table.charts import with_owners_cells
from pressbox_rules.table.ruleset import Ruleset
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import take_turn

GAME_LENGTHS = (5, 7, 9)
ALREADY_THROWN = "The ball is in play. Finish or undo this play first."


class Session(Scorebook):
    """`question` is None once the game is over."""

    def __init__(self, store: Store, game: Game, ruleset: Ruleset | None = None) -> None:
        super().__init__(store, game)
        self.ruleset = ruleset or find_ruleset(game.header.ruleset)
        self.question: Question | None = None
        self._chance = random.SystemRandom()
        self.reload()

    def reload(self) -> None:
        """Take up the owner's charts as they now are, and find the open question."""
        game = self.game
        stored, read_here = self.store.chart_cells(self.ruleset.id), game.chart_cells(open_play_too=True)
        self._charts = filed_charts(self.ruleset)
        # Cells read out in this game come from its steps, so that undo takes them back.
        self._stored_cells = dict(stored.items() - read_here.items())
        self._given_back = read_here.keys() - stored.keys()
        # An update or an edit may have changed the open play's questions. Only that play gives way.
        steps = game.steps
        while not self._answers_fit(steps) and len(steps) > game.settled:
            steps = steps[:-1]
        if not self._is_open(steps):
            steps = self._extended(steps, Step())
        if steps == game.steps:
            self.question = self._ask(steps)
        else:
            self._commit(steps)

    @classmethod
    def new(
        cls,
        store: Store,
        ruleset: Ruleset,
        away: Club,
        home: Club,
        innings: int = 9,
        *,
        rules: Iterable[str] = (),
        park: str | None = None,
        printed_charts: bool = False,
        ratings: Mapping[str, Sequence[str]] | None = None,
        computer: Collection[Side] = (),
    ) -> "Session":
        filed_charts(ruleset)  # a faulty file must not leave an empty game behind
        if innings not in GAME_LENGTHS:
            raise RulesError(f"A game has 5, 7 or 9 innings, not {innings}.")
        for club in (away, home):
            lineups.check(club.team)
        today = datetime.date.today()
        header = Header(
            Setup(
                (away.team, home.team),
                innings,
                date=today.isoformat(),
                info=ruleset.park(park) | ruleset.rated(ratings or {}),
            ),
            ruleset.id,
            ruleset.optional_rules(list(rules)),
            tuple(store.with_learned_cells(ruleset.id, club).cards for club in (away, home)),
            (away.named, home.named),
            printed_charts,
            solo.name_of(computer),
            secrets.token_hex(8),
        )
        return cls(store, store.create(header, day=f"{today:%Y%m%d}"), ruleset)

    @classmethod
    def take_over(cls, store: Store, game: Game, facts: int, ruleset: Ruleset, stand_ins: bool) -> "Session":
        """A new game that goes on from the first `facts` of a saved one, which stays as it is."""
        header = game.header_with_learned_cells()
        if header.ruleset != ruleset.id:
            cards = tuple(
                {player.id: ruleset.stand_in(player, ruleset.charts) for player in team.players if stand_ins}
                for team in game.setup.teams
            )
            header = Header(
                replace(game.setup, info=game.setup.info | ruleset.park(None)),
                ruleset.id,
                ruleset.level("basic"),
                cards,
            )
        moments = game.moments()[:facts]
        if moments and moments[-1].after.over:
            raise RulesError("The game is over by then. Step back to an earlier play.")
        steps = [Step(turns=(Turn((moment.fact,), moment.why),)) for moment in moments]
        return cls(store, store.create(header, steps, day=f"{datetime.date.today():%Y%m%d}"), ruleset)

    def answer(self, answer: Answer, source: str = "manual", dice: Sequence[str] = ()) -> None:
        if self.question is None:
            raise RulesError("The game is over.")
        if not fits(self.question, answer):
            raise RulesError(f"That does not answer the question: {self.question.text}")
        if isinstance(answer, Read):
            self._given_back.discard(chart_place(answer.key))
        self._commit(self._extended(self.game.steps, Step(answer, source, tuple(dice))))

    @property
    def notes(self) -> Sequence[str]:
        """The ruleset's bookkeeping, such as fatigue."""
        return () if self.state.over else self.ruleset.notes(self.state, self._table(self.game))

    def objection(self, changes: Sequence[Substitution]) -> str | None:
        """Why the book forbids these, if it does. The player may still enter them."""
        reasons = (self.ruleset.objection(self.state, self._table(self.game), change) for change in changes)
        return next(filter(None, reasons), None)

    def hold(self, faces: Sequence[int | None]) -> None:
        """Save the part of the open roll that is in."""
        self.game = self.store.hold(self.game, faces)

    def enter(self, facts: Sequence[Fact], why: Sequence[str] = ()) -> None:
        """Facts from a manager or the umpire. They take the place of a play that is under way."""
        if self._ball_in_play and any(isinstance(fact, Substitution) for fact in facts):
            raise RulesError(ALREADY_THROWN)
        fold(self.state, facts)
        self._commit(self._extended(self.game.steps, Step(turns=(Turn(tuple(facts), tuple(why)),))))

    @property
    def _ball_in_play(self) -> bool:
        rolled = any(isinstance(answer, Rolled | Chosen) for answer in self.game.under_way)
        return rolled or any(face is not None for face in self.game.held)

    @property
    def computer(self) -> tuple[Side, ...]:
        """The sides that it manages."""
        return solo.computers_sides(self.game)

    def hand_over(self, sides: Collection[Side]) -> None:
        """From now on the computer manages these sides, and people the others."""
        if self._ball_in_play:
            raise RulesError(ALREADY_THROWN)
        if set(sides) != set(self.computer):
            self.enter([solo.handing_over(sides)])

    @property
    def computers_calls(self) -> list[str]:
        """What it has said aloud in the open play."""
        if not self.computer or self.state.over:
            return []
        table = self._table(self.game)
        self._turn(self.game, table)
        return table.said

    def advice(self) -> list[advice.Tip]:
        """What the computer would do now in the people's place."""
        game, table = self.game, self._table(self.game)
        table.advising = True
        question = None if game.state.over else self._turn(game, table)
        if question is None or isinstance(question, Turn):
            return []
        manager = solo.caught_up(self._manager, game)
        people = [side for side in Side if side not in self.computer and not self._ball_in_play]
        return [
            *advice.changes(manager, game.state, table, people),
            *advice.answers(manager, game.state, table, question),
        ]

    def quick_play(self, whole_game: bool) -> set[str]:
        """The rest of the half-inning or the game, as one step. Gives those who needed house cells."""
        if self._ball_in_play or self.state.over:
            raise RulesError("The game is over." if self.state.over else ALREADY_THROWN)
        game, bottom = self.game, self.state.bottom
        simulator = Simulator(self.ruleset, game.header.rules, secrets.token_hex(8), self._table(game).charts)
        until = None if whole_game else lambda state: state.bottom != bottom
        facts, _ = simulator.play_out(game.setup, game.cards, game.facts, until)
        self.enter(facts[len(game.facts) :], [solo.QUICK_PLAYED])
        return simulator.stood_in

    @cached_property
    def _manager(self) -> Manager:
        return Manager(self.ruleset, find_scout(self.ruleset))

    @property
    def can_undo(self) -> bool:
        """A first step that holds only the app's own draw is nobody's to take back."""
        steps = self.game.steps
        return len(steps) > 1 or (bool(steps) and self._is_open(()))

    def undo(self) -> None:
        if any(face is not None for face in self.game.held):
            return self.hold(())
        if not self.can_undo:
            raise RulesError("There is nothing to undo.")
        steps = self.game.steps[:-1]
        while steps and not self._is_open(steps):
            steps = steps[:-1]
        return self._commit(steps if self._is_open(steps) else self._extended(steps, Step()))

    def roll_at(self, index: int) -> Roll:
        """The question that step `index` answered with a roll."""
        question = self._ask(self.game.steps[:index]) if self._is_open(self.game.steps[:index]) else None
        answer = self.game.steps[index].answer
        if not (isinstance(question, Roll) and answer and fits(question, answer)):
            raise RulesError("That roll can no longer be corrected. Undo the play instead.")
        return question

    def correct(self, index: int, rolled: Rolled) -> None:
        """Put right a roll of the latest play. Its later answers stand for as long as their questions do."""
        old = self.game.steps
        later = [at for at in range(index + 1, len(old)) if not old[at].rescoring]
        overtaken = any(old[at].turns for at in (index, *later)[:-1]) or not all(
            old[at].answer for at in later
        )
        if overtaken or not fits(self.roll_at(index), rolled):
            raise RulesError("Only a roll of the latest play can be corrected. Undo to reach it.")
        steps = self._extended(old[:index], replace(old[index], answer=rolled, turns=()))
        for at in later:
            if steps[-1].turns or self._ask(steps) != self._ask(old[:at]):
                break
            steps = self._extended(steps, replace(old[at], turns=()))
        earlier = len(self.game.with_steps(old[:index]).facts)
        rescorings = (step for step in old[index:] if step.rescoring and step.rescoring.fact < earlier)
        self._commit((*steps, *rescorings))

    def amend(self, read: Read) -> None:
        """Put right a card's cell from here on. Finished plays stand; the open one may give way."""
        game, cell = self.game, (read.side, read.player, read.key)
        for at in range(game.settled, len(game.steps)):
            if isinstance(said := game.steps[at].answer, Read) and (said.side, said.player, said.key) == cell:
                return self._commit(self._extended(game.steps[:at], Step(read)))
        card = game.cards[read.side].get(read.player)
        was = card.cells[read.key] if card and read.key in card.owned else None
        step = Step(amendment=Amendment(read, was))
        steps, question = game.steps, self.question
        while not self._answers_fit((*steps, step)) and len(steps) > game.settled:
            steps = steps[:-1]
        self._commit(self._extended(steps, step))
        return self.hold(game.held) if game.held and self.question == question else None

    def _table(self, game: Game) -> SoloTable:
        read = {place: text for place, text in game.chart_cells().items() if place not in self._given_back}
        charts, header = with_owners_cells(self._charts, read | self._stored_cells), game.header
        table = SoloTable(
            Recorded(game.open_answers), game.cards, charts, header.rules, game.facts, header.printed_charts
        )
        if sides := solo.computers_sides(game):
            table.seat(solo.caught_up(self._manager, game), sides, game.state, header.seed)
        return table

    def _run(self, steps: tuple[Step, ...]) -> Question | Turn | None:
        game = self.game if steps is self.game.steps else self.game.with_steps(steps)
        if game.state.over:
            return None
        table = self._table(game)
        if not game.open_answers and (change := table.substitution()):
            return Turn((change,), (solo.ITS_MOVE,))
        return self._turn(game, table)

    def _turn(self, game: Game, table: Table) -> Question | Turn:
        try:
            return Turn(take_turn(self.ruleset, game.state, table), tuple(table.why))
        except Waiting as waiting:
            return waiting.question

    def _answers_fit(self, steps: tuple[Step, ...]) -> bool:
        try:
            self._run(steps)
        except RulesError:
            return False
        return True

    def _is_open(self, steps: tuple[Step, ...]) -> bool:
        """Whether the game rests here: at a question for the players, or at its end."""
        try:
            outcome = self._run(steps)
        except RulesError:
            return False
        return not (isinstance(outcome, Turn) or (isinstance(outcome, Choice) and outcome.weights))

    def _ask(self, steps: tuple[Step, ...]) -> Question | None:
        outcome = self._run(steps)
        assert not isinstance(outcome, Turn)
        return outcome

    def _extended(self, steps: tuple[Step, ...], step: Step) -> tuple[Step, ...]:
        """With the step added, carrying every turn and draw that then needs no further answer."""
        step = replace(step, drawn=())
        while True:
            match self._run((*steps, step)):
                case Turn() as turn:
                    step = replace(step, turns=(*step.turns, turn), drawn=())
                case Choice(weights=weights) as deck if weights:
                    (index,) = self._chance.choices(range(len(weights)), weights)
                    step = replace(step, drawn=(*step.drawn, deck.pick(index)))
                case _:
                    return (*steps, step)

    def _commit(self, steps: tuple[Step, ...]) -> None:
        old = self.game.steps
        shared = next(
            (at for at, (a, b) in enumerate(zip(old, steps, strict=False)) if a is not b),
            min(len(old), len(steps)),
        )
        self.game = self.store.record(self.game, len(old) - shared, steps[shared:])
        self.question = self._ask(self.game.steps)
