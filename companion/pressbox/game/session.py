"""A game in progress: it puts the rules' questions and saves each answer before anything is shown."""

import datetime
import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec.structs import replace

from pressbox.game.chart_overrides import filed_charts
from pressbox.game.computer import QUICK_PLAYED, Computer, computers_sides, handing_over, name_of
from pressbox.game.corrections import SavedGame
from pressbox.game.open_question import is_for_a_substitute, is_for_the_batter
from pressbox.game.rule_runner import RuleRunner
from pressbox.storage import Game, Header, Step, Store, Turn
from pressbox.storage.game import Amendment
from pressbox.teams.find import season_of
from pressbox.teams.game_logs import RealGame
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.advance import fold
from pressbox_rules.baseball.facts import Fact, Substitution
from pressbox_rules.baseball.results import Result
from pressbox_rules.baseball.teams import Setup, Side
from pressbox_rules.computer.solo_table import Pick, SoloTable
from pressbox_rules.computer.tips import Tip
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset, with_rules
from pressbox_rules.table.asks import Answer, Chosen, Question, Read, Roll, Rolled, fits
from pressbox_rules.table.cards import Card, Club
from pressbox_rules.table.ruleset import RULES_VERSION, Ruleset

GAME_LENGTHS = (5, 7, 9)
ALREADY_THROWN = "The ball is in play. Finish or undo this play first."


def shared_steps(old: Sequence[Step], new: Sequence[Step]) -> int:
    """How many of the first steps are the very same ones in both."""
    differing = (at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one is not other)
    return next(differing, min(len(old), len(new)))


class Session(SavedGame):
    """`question` is None once the game is over."""

    def __init__(self, store: Store, game: Game, ruleset: Ruleset | None = None) -> None:
        super().__init__(store, game)
        self.ruleset = ruleset or find_ruleset(game.header.ruleset)
        self.question: Question | None = None
        self._computer = Computer(self.ruleset)
        self.reload()

    def reload(self) -> None:
        """Take up the owner's charts as they now are, and find the open question."""
        game, stored = self.game, self.store.chart_cells(self.ruleset.id)
        self.rules = rules = RuleRunner(self.ruleset, self._computer, game, stored)
        # An update or an edit may have changed the open play's questions. Only that play gives way.
        while not rules.answers_fit(game) and len(game.steps) > game.settled:
            game = game.with_steps(game.steps[:-1])
        game = self._opened(game)
        if game is self.game:
            self.question = rules.question(game)
        else:
            self._commit(game.steps)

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
        real: RealGame | None = None,
    ) -> "Session":
        """A replay of a `real` game has its date and its park."""
        filed_charts(ruleset)  # a faulty file must not leave an empty game behind
        if innings not in GAME_LENGTHS:
            raise RulesError(f"A game has 5, 7 or 9 innings, not {innings}.")
        for club in (away, home):
            lineups.check(club.team)
        today = datetime.date.today()
        host = season_of(real.park_of if real else home.team.id)
        info = ruleset.park(park, host) | ruleset.rated(ratings or {})
        setup = Setup((away.team, home.team), innings, date=today.isoformat(), info=info)
        if real:
            setup = replace(
                setup, home_bats_first=real.home_bats_first, date=real.date, info=info | real.info
            )
        header = Header(
            setup,
            ruleset.id,
            ruleset.optional_rules(list(rules)),
            tuple(store.with_learned_cells(ruleset.id, club).cards for club in (away, home)),
            (away.named, home.named),
            printed_charts,
            name_of(computer),
            secrets.token_hex(8),
            rules_version=RULES_VERSION,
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
                rules_version=RULES_VERSION,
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
            self.rules.note_reading(answer)
        self._add(Step(answer, source, tuple(dice)))

    @property
    def notes(self) -> Sequence[str]:
        """The ruleset's bookkeeping, such as fatigue."""
        return () if self.state.over else self.ruleset.notes(self.state, self._table())

    def objection(self, changes: Sequence[Substitution]) -> str | None:
        """Why the book forbids these, if it does. The player may still enter them."""
        reasons = (self.ruleset.objection(self.state, self._table(), change) for change in changes)
        return next(filter(None, reasons), None)

    def hold(self, faces: Sequence[int | None]) -> None:
        """Save the part of the open roll that is in."""
        self.game = self.store.hold(self.game, faces)

    def enter(self, facts: Sequence[Fact], why: Sequence[str] = ()) -> None:
        """Facts from a manager or the umpire. They take the place of a play that is under way."""
        if self.ball_in_play and any(isinstance(fact, Substitution) for fact in facts):
            raise RulesError(ALREADY_THROWN)
        fold(self.state, facts)
        self._add(Step(turns=(Turn(tuple(facts), tuple(why)),)))

    def enter_result(self, result: Result) -> None:
        """A whole play, with no dice, in answer to an at-bat's first question."""
        if self.question is None:
            raise RulesError("The game is over.")
        if self.game.under_way or self._holds_dice:
            raise RulesError(ALREADY_THROWN)
        if is_for_a_substitute(self.ruleset, self.rules, self.game):
            raise RulesError(f"Answer this first: {self.question.text}")
        self._add_result(result, self.game)

    def amend_result(self, result: Result) -> None:
        """The old one goes and the new one comes in one write, so one undo still takes the play back."""
        if not (self.game.steps and self.game.steps[-1].result):
            raise RulesError("Only the result that was entered last can be changed. Undo to reach it.")
        self._add_result(result, self._before(-1))

    def reread(self, read: Read) -> None:
        """In place of the last answer, which was a reading of the same cell."""
        question = self.rules.question(self._before(-1)) if self.game.steps else None
        if not (question and fits(question, read)):
            raise RulesError("Only the cell that was entered last can be changed here.")
        self._add(Step(read), self._before(-1))

    def _add_result(self, result: Result, game: Game) -> None:
        self._add(Step(turns=(Turn((result.play(game.state),)),), result=result), game)

    @property
    def awaits_batter(self) -> bool:
        """Whether the open question begins an at-bat, and is not one about a substitute or an injury."""
        if self.question is None or self.game.under_way or self._holds_dice:
            return False
        return bool(self.question.calls) or is_for_the_batter(self.ruleset, self.rules, self.game)

    @property
    def ball_in_play(self) -> bool:
        answered = any(isinstance(answer, Rolled | Chosen) for answer in self.game.under_way)
        return answered or self._holds_dice

    @property
    def _holds_dice(self) -> bool:
        return any(face is not None for face in self.game.held)

    @property
    def computer(self) -> tuple[Side, ...]:
        """The sides that the computer manages."""
        return computers_sides(self.game)

    def hand_over(self, sides: Collection[Side]) -> None:
        """From now on the computer manages these sides, and people the others."""
        if self.ball_in_play:
            raise RulesError(ALREADY_THROWN)
        if set(sides) != set(self.computer):
            self.enter([handing_over(sides)])

    @property
    def computers_calls(self) -> list[str]:
        """What the computer has said aloud in the open play."""
        if not self.computer or self.state.over:
            return []
        table = self._table()
        self.rules.turn(self.game, table)
        return table.said

    def turned_up(self) -> list[Pick]:
        """The secret picks of the play just finished. The computer's are not saved, so it is run again."""
        played = None if self.game.under_way else self.rules.retrace(self.game)
        return played.duel[:2] if played else []  # the first secret pick, and the other bench's answer to it

    def advice(self) -> list[Tip]:
        """What the computer would do now in the people's place."""
        table = self._table()
        table.advising = True
        question = None if self.state.over else self.rules.turn(self.game, table)
        if question is None or isinstance(question, Turn):
            return []
        changes = not (self.ball_in_play or is_for_a_substitute(self.ruleset, self.rules, self.game))
        return self._computer.advice(self.game, table, question, changes)

    def quick_play(self, whole_game: bool) -> set[str]:
        """The rest of the half-inning or the game, as one step. Gives those who needed house cells."""
        with_rules(self.ruleset, "quick-play")
        if self.state.over:
            raise RulesError("The game is over.")
        if self.ball_in_play:
            raise RulesError(ALREADY_THROWN)
        facts, stood_in = self._computer.play_out(self.game, self._table().charts, whole_game)
        self.enter(facts, [QUICK_PLAYED])
        return stood_in

    @property
    def can_undo(self) -> bool:
        """A first step that holds only the app's own draw is nobody's to take back."""
        steps = self.game.steps
        return len(steps) > 1 or (bool(steps) and self.rules.is_open(self._before(0)))

    def undo(self) -> None:
        if self._holds_dice:
            return self.hold(())
        if not self.can_undo:
            raise RulesError("There is nothing to undo.")
        game = self._before(-1)
        while game.steps and not self.rules.is_open(game):
            game = game.with_steps(game.steps[:-1])
        return self._commit(self._opened(game).steps)

    def roll_at(self, index: int) -> Roll:
        """The question that step `index` answered with a roll."""
        before = self._before(index)
        question = self.rules.question(before) if self.rules.is_open(before) else None
        answer = self.game.steps[index].answer
        if not (isinstance(question, Roll) and answer and fits(question, answer)):
            raise RulesError("That roll can no longer be corrected. Undo the play instead.")
        return question

    def correct(self, index: int, rolled: Rolled) -> None:
        """Put right a roll of the latest play. Its later answers stand for as long as their questions do."""
        old, rules = self.game.steps, self.rules
        later = [at for at in range(index + 1, len(old)) if not old[at].rescoring]
        another_play_began = any(old[at].turns for at in (index, *later)[:-1])
        only_answers_follow = all(old[at].answer for at in later)
        if another_play_began or not only_answers_follow or not fits(self.roll_at(index), rolled):
            raise RulesError("Only a roll of the latest play can be corrected. Undo to reach it.")
        game = rules.extended(self._before(index), replace(old[index], answer=rolled, turns=()))
        for at in later:
            if game.steps[-1].turns or rules.question(game) != rules.question(self._before(at)):
                break
            game = rules.extended(game, replace(old[at], turns=()))
        earlier = len(self._before(index).facts)
        rescorings = (step for step in old[index:] if step.rescoring and step.rescoring.fact < earlier)
        self._commit((*game.steps, *rescorings))

    def amend(self, read: Read) -> None:
        """Put right a card's cell from here on. Finished plays stand; the open one may give way."""
        game, cell = self.game, (read.side, read.player, read.key)
        for at in range(game.settled, len(game.steps)):
            if isinstance(said := game.steps[at].answer, Read) and (said.side, said.player, said.key) == cell:
                self._add(Step(read), self._before(at))
                return
        card = game.cards[read.side].get(read.player)
        was = card.cells[read.key] if card and read.key in card.owned else None
        step = Step(amendment=Amendment(read, was))
        steps, question = game.steps, self.question
        while not self.rules.answers_fit(game.with_steps((*steps, step))) and len(steps) > game.settled:
            steps = steps[:-1]
        self._add(step, game.with_steps(steps))
        if game.held and self.question == question:
            self.hold(game.held)

    def learn_card(self, side: Side, player: str, cells: Mapping[str, str]) -> None:
        """Cells that the camera has read. They replace what was read out, but not a card's own cells.

        The step goes before the open play, which keeps its dice and may now finish.
        """
        game, card = self.game, self.game.cards[side].get(player, Card())
        said, others = {}, []
        for step in game.steps[game.settled :]:
            if isinstance(read := step.answer, Read) and (read.side, read.player) == (side, player):
                said[read.key] = read.text
            else:
                others.append(step)
        scanned = tuple(
            Amendment(Read(side, player, key, text), card.cells.get(key))
            for key, text in {**said, **cells}.items()
            if key not in card.cells or (key in card.owned and text != card.cells[key])
        )
        if not scanned:
            return
        steps = (*game.steps[: game.settled], Step(source="camera", scanned=scanned), *others)
        while len(steps) > game.settled + 1 and not self.rules.answers_fit(game.with_steps(steps)):
            steps = steps[:-1]
        self._add(steps[-1], game.with_steps(steps[:-1]))

    def _table(self) -> SoloTable:
        return self.rules.table(self.game)

    def _before(self, step: int) -> Game:
        return self.game.with_steps(self.game.steps[:step])

    def _opened(self, game: Game) -> Game:
        """The game carried on to its next question, if it does not rest at one."""
        return game if self.rules.is_open(game) else self.rules.extended(game, Step())

    def _add(self, step: Step, to: Game | None = None) -> None:
        self._commit(self.rules.extended(to or self.game, step).steps)

    def _commit(self, steps: tuple[Step, ...]) -> None:
        shared = shared_steps(self.game.steps, steps)
        self.game = self.store.record(self.game, len(self.game.steps) - shared, steps[shared:])
        self.question = self.rules.question(self.game)
