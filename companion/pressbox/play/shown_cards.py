"""What a card shown to the camera means in the open game: an answer, or a substitution to offer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

from pressbox.devices.events import Shown, Wanted
from pressbox.game.session import ALREADY_THROWN
from pressbox.output.print.marker_codes import PIECES, VERSION, Code
from pressbox.play.roller import Roller
from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.facts import BASE_NAMES
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.substitutions import Changes
from pressbox_rules.baseball.teams import FIELD, Player, Position, Side, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.asks import Choice
from pressbox_rules.table.parts.layout import Piece
from pressbox_rules.table.ruleset import Ruleset

SOURCE = "camera"
ONE_AT_A_TIME = "Show one card at a time."


@dataclass(frozen=True)
class Offer:
    player: Player
    words: str
    detail: str
    changes: Changes


def read_code(number: int, ruleset: Ruleset) -> Code:
    """Refuses a card that is not for this game."""
    code = Code.read(number)
    if code.version != VERSION:
        raise RulesError("That card was printed by a newer Pressbox.")
    if code.game != Code.of(ruleset.id, "").game:
        games = (find_ruleset(one).name for one in ruleset_ids() if Code.of(one, "").game == code.game)
        raise RulesError(f"That card is for {next(games, 'another game')}, not {ruleset.name}.")
    return code


def player_named(code: Code, ruleset: Ruleset, team: Team) -> Player:
    found = [player for player in team.players if code.names(ruleset.id, team.id, player.id)]
    if not found:
        raise RulesError(f"That card's player is no longer with {team.nickname}, or has a new name.")
    if len(found) > 1:
        raise RulesError(
            f"{found[0].surname} and {found[1].surname} have the same marker. Tap the one you mean."
        )
    return found[0]


def piece_codes(ruleset: Ruleset) -> dict[int, Piece]:
    return {Code.of(ruleset.id, PIECES, piece.name).number: piece for piece in ruleset.paper.pieces}


class ShownCards:
    """Refusals are RulesError, and none says what a piece shows: it may be a secret."""

    def __init__(self, roller: Roller) -> None:
        self.roller, self.session, self._paper = roller, roller.session, roller.session.ruleset.paper
        self._turned_up: dict[int, list[Piece]] = {}  # for the latest question alone, by its ticket

    @cached_property
    def _pieces(self) -> dict[int, Piece]:
        return piece_codes(self.session.ruleset)

    @property
    def wanted(self) -> Wanted:
        """What the roller wants, and whether a recording should go on to its next card."""
        wanted, question = self.roller.wanted, self.session.question
        if not isinstance(question, Choice):
            return wanted
        useless = frozenset(code for code, piece in self._pieces.items() if not self._counts(piece, question))
        names = (player.name for player in self.session.state.team(question.side).players)
        cards = len(useless) < len(self._pieces) or any(name in question.options for name in names)
        return replace(wanted, cards=cards, not_yet=useless)

    def _counts(self, piece: Piece, choice: Choice) -> bool:
        """Whether the piece answers the choice, alone or with one more."""
        answer = partial(self._paper.answer, choice.options)
        return bool(answer([piece.name])) or any(
            answer([other.name, piece.name]) and not answer([other.name]) for other in self._paper.pieces
        )

    def take(self, shown: Shown) -> str | list[Offer]:
        """Gives words for the players, or the substitutions to choose from, the likeliest first."""
        if self.session.question is None:
            raise RulesError("The game is over.")
        if pieces := [self._pieces[number] for number in shown.codes if number in self._pieces]:
            return self._turn_up(pieces)
        if len(shown.codes) > 1:
            raise RulesError(ONE_AT_A_TIME)
        ruleset, state = self.session.ruleset, self.session.state
        code = read_code(shown.codes[0], ruleset)
        sides = [
            side for side in (state.batting, state.fielding) if code.is_for(ruleset.id, state.team(side).id)
        ]
        if not sides:
            raise RulesError("That card is not from either of these teams.")
        return self._bring_in({side: player_named(code, ruleset, state.team(side)) for side in sides})

    def _turn_up(self, pieces: list[Piece]) -> str:
        question, ticket = self.session.question, self.roller.ticket
        if len({piece.kind for piece in pieces}) < len(pieces):
            raise RulesError(ONE_AT_A_TIME)
        if not (isinstance(question, Choice) and any(self._counts(piece, question) for piece in pieces)):
            raise RulesError("That card answers nothing now. Show it again when it is asked for.")
        self._turned_up = {ticket: [*self._turned_up.get(ticket, []), *pieces]}
        names, answered = [piece.name for piece in self._turned_up[ticket]], False
        # One showing may answer several questions of a play, but never one of the next.
        while (
            names and isinstance(question, Choice) and (option := self._paper.answer(question.options, names))
        ):
            self.session.answer(question.pick(question.options.index(option)), SOURCE)
            names, answered = [name for name in names if name != option], True
            question = self.session.question if self.session.game.under_way else None
        return "" if answered else "One card is in. Show the other, or tap the answer."

    def _bring_in(self, players: dict[Side, Player]) -> str | list[Offer]:
        """A team that plays itself has the same card on both sides."""
        question, state = self.session.question, self.session.state
        if isinstance(question, Choice) and (player := players.get(question.side)):
            namesakes = sum(one.name == player.name for one in state.team(question.side).players)
            if player.name in question.options and namesakes == 1:
                self.session.answer(question.pick(question.options.index(player.name)), SOURCE)
                return ""
        free = {side: player for side, player in players.items() if player in state.bench(side)}
        if not free:
            side, player = next(iter(players.items()))
            dugout = state.dugouts[side]
            playing = dugout.slot_of(player.id) or player.id == dugout.pitcher
            return f"{player.name} {'is already playing' if playing else 'is out of this game'}."
        if self.roller.thrown or self.session.ball_in_play:
            raise RulesError(ALREADY_THROWN)
        offers: list[Offer] = []
        for side, player in free.items():
            offers += _at_bat(state, player) if side is state.batting else _in_the_field(state, player)
        return offers


def _at_bat(state: State, player: Player) -> Iterator[Offer]:
    yield Offer(player, "Pinch-hit", f"for {state.batter.name}", substitutions.pinch_hit(state, player.id))
    for base in state.occupied:
        changes = substitutions.pinch_run(state, base, player.id)
        yield Offer(player, f"Run at {BASE_NAMES[base]}", f"for {state.player_on(base).name}", changes)


def _in_the_field(state: State, player: Player) -> Iterator[Offer]:
    defence, team = state.defence, state.team(state.fielding)
    behind_the_pitcher = (position for position in FIELD if position is not Position.PITCHER)
    for position in dict.fromkeys((*player.positions, *behind_the_pitcher, Position.PITCHER)):
        if position is Position.PITCHER:
            yield Offer(player, "Pitch", f"for {state.pitcher.name}", substitutions.relieve(state, player.id))
        elif position in FIELD and position in defence.covers:
            slot = defence.covers.index(position) + 1
            replaced = team.player(defence.order[slot - 1].player).name
            changes = substitutions.replace_fielder(state, slot, player.id)
            yield Offer(player, f"Play {position.words}", f"for {replaced}", changes)
