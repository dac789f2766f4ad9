"""One play with no game round it, for people who keep a paper scoresheet."""

import re
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from msgspec import Struct, field
from msgspec.structs import replace

from pressbox_rules.baseball import narration
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import Adjustment, Fact, Play
from pressbox_rules.baseball.state import State, start
from pressbox_rules.baseball.teams import FIELD, Lineup, Player, Position, Setup, Spot, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.table.answers import Waiting
from pressbox_rules.table.asks import Answer, Call, Choice, Die, Question, Roll
from pressbox_rules.table.cards import Card, Origin
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.ruleset import LOOK_UP, Ruleset
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import take_turn
from pressbox_rules.table.typed_answers import typed_roll

NAMES = ("Batter", "Runner on first", "Runner on second", "Runner on third")
FIELDERS = (
    *("Catcher", "First baseman", "Second baseman", "Third baseman", "Shortstop"),
    *("Left fielder", "Center fielder", "Right fielder"),
)
NOBODY = Player("", "")
Finder = Callable[[str], tuple[Player, Card] | None]  # the player's own cards, by id


class Query(Struct, frozen=True, forbid_unknown_fields=True):
    """The situation, and three queues that are used in the order the play asks."""

    ruleset: str
    batter: str | None = None
    pitcher: str | None = None
    throws: str | None = None
    bases: str = "---"
    outs: int = 0
    park: str | None = None
    rules: tuple[str, ...] = field(default=(), name="with")
    call: tuple[str, ...] = ()
    roll: tuple[str, ...] = ()
    card: tuple[str, ...] = ()
    choose: tuple[int, ...] = ()
    bats: str | None = None


@dataclass(frozen=True)
class Resolved:
    """One turn's plays as one result. `outs` is the total after it, up to 3."""

    result: str
    runs: int
    outs: int
    bases: str
    text: str
    why: list[str]
    before: State
    facts: tuple[Fact, ...]


def _resolved(before: State, facts: tuple[Fact, ...], why: list[str]) -> Resolved:
    state, sentences = before, []
    for fact in facts:
        sentences.append(narration.describe(state, fact))
        state = apply(state, fact)
    plays = [fact for fact in facts if isinstance(fact, Play)]
    result = narration.result(plays[-1]) if plays else "no_play"
    runs, outs = sum(play.runs for play in plays), before.outs + sum(play.outs for play in plays)
    return Resolved(result, runs, outs, state.bases, " ".join(filter(None, sentences)), why, before, facts)


class Queues:
    def __init__(self, query: Query) -> None:
        self.calls, self._rolls = list(query.call), deque(query.roll)
        self._cards, self._choices = deque(query.card), deque(query.choose)
        self.offered: list[str] = []

    def call(self, offered: Sequence[Call]) -> str | None:
        names = [call.name for call in offered]
        self.offered += [name for name in names if name not in self.offered]
        made = next((name for name in self.calls if name in names), None)
        if made:
            self.calls.remove(made)
        return made

    def answer(self, question: Question) -> Answer:
        if isinstance(question, Roll):
            if self._rolls:
                return self._roll(question)
        elif isinstance(question, Choice):
            if self._choices:
                return question.pick(self._choices.popleft() - 1)
        elif self._cards:
            return question.says(self._cards.popleft())
        raise Waiting(question)

    def _roll(self, roll: Roll) -> Answer:
        """A d20 that is thrown first, along with other dice, may be given by itself."""
        text, (first, *others) = self._rolls.popleft(), roll.parts
        if others and first == (Die("d20"),) and text.strip().isdigit():
            typed_roll(replace(roll, parts=(first,)), text)  # refuses a wrong number
            if not self._rolls:
                raise Waiting(replace(roll, parts=tuple(others)))
            text += f" {self._rolls.popleft()}"
        return typed_roll(roll, text)


def resolve(
    ruleset: Ruleset, query: Query, charts: Mapping[str, Chart] | None = None, find: Finder | None = None
) -> Resolved | Question:
    """The play, or the question at which a queue ran dry."""
    average = Card(dict(ruleset.average_ratings), Origin.HOUSE)
    batter, pitcher = (_card(ruleset, card_id, average, find) for card_id in (query.batter, query.pitcher))
    state, queues = _situation(ruleset, query, batter[0], pitcher[0]), Queues(query)
    away, home = ({player.id: average for player in team.players} for team in state.setup.teams)
    away["0"], home["p"] = batter[1], pitcher[1]
    table = Table(queues, (away, home), charts or ruleset.charts, ruleset.switched("basic", query.rules))
    outcome: Resolved | Question
    try:
        outcome = _resolved(state, take_turn(ruleset, state, table), table.why)
    except Waiting as waiting:
        outcome = waiting.question
    # Playing on without a call that was asked for would answer a different question.
    if illegal := [name for name in queues.calls if name not in queues.offered]:
        raise RulesError(f"{illegal[0]!r} cannot be called here. The calls are: {', '.join(queues.offered)}.")
    return outcome


def _card(ruleset: Ruleset, card_id: str | None, average: Card, find: Finder | None) -> tuple[Player, Card]:
    """A built-in card may say `bats` or `throws`."""
    if card_id is None:
        return NOBODY, average
    built_in = ruleset.built_in_cards.get(card_id)
    found = (NOBODY, built_in) if built_in else find(card_id) if find else None
    if found is None:
        known = ", ".join([*ruleset.built_in_cards, "the ids that `pressbox cards import` prints"])
        raise RulesError(f"{ruleset.name} has no card {card_id[:80]!r}. It has: {known}.")
    player, card = found
    bats, throws = (card.cells.get(hand, "")[:1] for hand in ("bats", "throws"))
    # Its own cells stay first, as a rule may go by their order.
    cells = card.cells | average.cells | card.cells
    return (
        replace(player, bats=player.bats or bats, throws=player.throws or throws),
        replace(card, cells=cells, house=card.house | (average.cells.keys() - card.cells)),
    )


def _situation(ruleset: Ruleset, query: Query, batter: Player, pitcher: Player) -> State:
    if not re.fullmatch("[1-][2-][3-]", query.bases):
        raise RulesError(f"Bases are three characters, such as ---, 1-- or -23, not {query.bases[:40]!r}.")
    if query.outs not in (0, 1, 2):
        raise RulesError(f"A play starts with 0, 1 or 2 outs, not {query.outs}.")
    throws = (query.throws or pitcher.throws or "R").upper()
    if throws not in ("L", "R"):
        raise RulesError(f"A pitcher throws L or R, not {throws[:40]!r}.")
    bats = (query.bats or batter.bats or "R").upper()
    if bats not in ("L", "R", "S"):
        raise RulesError(f"A batter bats L, R or S, not {bats[:40]!r}.")
    names = (*NAMES, *(f"Player {n}" for n in range(5, 10)))
    players = [Player(str(n), name, name, bats) for n, name in enumerate(names)]
    if batter.name:
        players[0] = replace(batter, id="0", bats=bats)
    positions = (Position.DESIGNATED_HITTER, *FIELD[1:])
    lineup = Lineup(tuple(Spot(str(n), position) for n, position in enumerate(positions)), "p")
    fielders = [Player(str(n), name, name) for n, name in enumerate(("Designated hitter", *FIELDERS))]
    on_the_mound = Player("p", pitcher.name or "Pitcher", pitcher.short, "", throws, (Position.PITCHER,))
    away = Team("Offense", "Offense", (*players, on_the_mound), lineup)
    home = Team("Defense", "Defense", (*fielders, on_the_mound), lineup)
    first, second, third = (None if base == "-" else base for base in query.bases)
    state = start(Setup((away, home), info=ruleset.park(query.park) | {LOOK_UP: "yes"}))
    return apply(state, Adjustment(query.outs, (first, second, third), (0, 0)))
