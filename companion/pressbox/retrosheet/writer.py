"""A game as the text of Retrosheet's event, roster and TEAM files."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from pressbox.retrosheet.codes import (
    ADJUSTMENT_NOTE,
    CALLED_NOTE,
    CREDIT,
    LEAGUE_LETTERS,
    SOURCE_KEY,
    UNFINISHED_NOTE,
)
from pressbox.retrosheet.event_writer import likeliest_fielder, spell_event
from pressbox.retrosheet.ids import ids_for
from pressbox.wording import printable
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import (
    PLATE_APPEARANCES,
    Adjustment,
    Charged,
    DueUp,
    Fact,
    GameCalled,
    PlacedRunner,
    Play,
    Substitution,
)
from pressbox_rules.baseball.scoring.book import keep_book
from pressbox_rules.baseball.scoring.box import box_of
from pressbox_rules.baseball.scoring.earned import earned_runs
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Player, Position, Setup, Side

LONGEST_TEXT = 200
NO_COUNT = "??"


@dataclass(frozen=True)
class GameFiles:
    """Lines without their ends. `rosters` are by team code. The `id` record is the caller's to add."""

    events: list[str]
    teams: list[str]
    rosters: dict[str, list[str]]
    warnings: list[str]


def write_game(setup: Setup, facts: Iterable[Fact]) -> GameFiles:
    """The set-up must have a date."""
    writer = GameWriter(setup, facts)
    events = [*writer.header(), *writer.body(), *writer.earned_runs()]
    teams, rosters = [], {}
    for side, team in zip(Side, setup.teams, strict=True):
        code = writer.ids.teams[side]
        city = team.name.removesuffix(team.nickname).strip()
        teams.append(f"{code},{LEAGUE_LETTERS.get(team.league, 'N')},{_bare(city)},{_bare(team.nickname)}")
        rosters[code] = [_roster_line(writer.ids.players[side][one.id], one, code) for one in team.players]
    return GameFiles(events, teams, rosters, writer.warnings)


def _plain(text: str) -> str:
    """The format has no way to escape a quote or a line break."""
    return " ".join(printable(text[:LONGEST_TEXT]).replace('"', "'").split())


def _bare(text: str) -> str:
    """For the files whose fields are never quoted."""
    return _plain(text.replace(",", " "))


def _comment(text: str) -> str:
    return f'com,"{_plain(text)}"'


def _roster_line(player_id: str, player: Player, team: str) -> str:
    last = player.surname
    first = player.name.replace(last, "", 1) if last in player.name else ""
    bats = {"S": "B"}.get(player.bats, player.bats)
    hands = [hand if hand in ("L", "R", "B") else "?" for hand in (bats, player.throws)]
    position = player.positions[0].short if player.positions else "X"
    return ",".join((player_id, _bare(last), _bare(first), *hands, team, position))


class GameWriter:
    def __init__(self, setup: Setup, facts: Iterable[Fact]) -> None:
        self.setup, self.ids = setup, ids_for(setup)
        self.book = keep_book(setup, facts)
        self.box = box_of(self.book)
        self.warnings: list[str] = []
        self._rulings = {
            (run.entry.index, run.move.start): earned
            for half in self.book.halves
            for run, earned in earned_runs(half).items()
        }

    def header(self) -> Iterator[str]:
        setup, awards = self.setup, self.box.decisions
        recorded = SOURCE_KEY in setup.info
        winners = awards.winning_side or Side.AWAY
        info = {
            "visteam": self.ids.teams[Side.AWAY],
            "hometeam": self.ids.teams[Side.HOME],
            "date": setup.date.replace("-", "/"),
            "usedh": str(any(team.lineup.has_dh for team in setup.teams)).lower(),
            "innings": str(setup.innings),
            **({"htbf": "true"} if setup.home_bats_first else {}),
            "pitches": "none",
            "wp": self._id(winners, awards.winner),
            "lp": self._id(winners.other, awards.loser),
            "save": self._id(winners, awards.save),
        }
        for key, value in setup.info.items() if recorded else ():
            if re.fullmatch(r"[a-z0-9]+", key) and key != "number":
                info.setdefault(key, _bare(value))
        yield from (f"info,{key},{value}" for key, value in info.items())
        for side, team in zip(Side, setup.teams, strict=True):
            for slot, spot in enumerate(team.lineup.order, 1):
                yield self._lineup_record("start", Substitution(side, spot.player, slot, spot.position))
            if all(spot.position is not Position.PITCHER for spot in team.lineup.order):
                yield self._lineup_record(
                    "start", Substitution(side, team.lineup.pitcher, 0, Position.PITCHER)
                )
        if recorded:
            yield _comment(f"${CREDIT}")

    def body(self) -> Iterator[str]:
        book = self.book
        if not any(isinstance(fact, Play | Substitution) for fact in book.facts[:1]):
            yield self._pause(book.states[0])  # Chadwick needs a play before anything else
        for index, fact in enumerate(book.facts):
            yield from self._fact(index, book.states[index], fact)
        if not book.state.over:
            self.warnings.append("The game is not finished. Other programs will take it for a short one.")
            yield _comment(UNFINISHED_NOTE)

    def earned_runs(self) -> Iterator[str]:
        for side in Side:
            for line in self.box.teams[side].pitching:
                yield f"data,er,{self._id(side, line.player)},{line.earned_runs}"

    def _fact(self, index: int, state: State, fact: Fact) -> Iterator[str]:
        if isinstance(fact, Play):
            yield from self._play(index, state, fact)
        elif isinstance(fact, Substitution):
            yield self._pause(state, self._count_at(index, state, fact))
            yield self._lineup_record("sub", fact)
        elif isinstance(fact, PlacedRunner):
            yield from self._place(state, fact.player, fact.base)
        elif isinstance(fact, DueUp):
            yield f"ladj,{fact.side.value},{fact.slot}"
        elif isinstance(fact, Charged):
            yield f"presadj,{self.ids.players[state.fielding][fact.pitcher]},{fact.base}"
        elif isinstance(fact, Adjustment):
            yield from self._adjustment(state, fact)
        elif isinstance(fact, GameCalled):
            yield _comment(f"{CALLED_NOTE},{fact.reason}")

    def _play(self, index: int, state: State, play: Play) -> Iterator[str]:
        moves = tuple(replace(move, earned=self._rulings.get((index, move.start))) for move in play.moves)
        yield self._play_record(state, NO_COUNT, spell_event(state, replace(play, moves=moves)))
        if any(error.position not in FIELD for error in play.misplays):
            fielder = likeliest_fielder(play).short
            said = f"No fielder was named for the error, so it is given to {fielder} (house)."
            self.warnings.append(f"{narration.half_inning(state)}, {state.batter.surname} batting: {said}")
            yield _comment(f"${said}")
        if play.note:
            yield _comment(f"${play.note}")

    def _adjustment(self, state: State, adjustment: Adjustment) -> Iterator[str]:
        """Only the runners can be put where the umpire said. Pressbox reads the rest from a comment."""
        self.warnings.append(
            f"{narration.half_inning(state)}: Retrosheet cannot record an umpire's adjustment. It is kept in "
            "a comment, so other programs may total the outs, runs and runners left on base differently."
        )
        runners = (self.ids.players[state.batting][player] if player else "" for player in adjustment.runners)
        yield _comment(f"${narration.describe(state, adjustment)}")
        yield _comment(",".join(map(str, (ADJUSTMENT_NOTE, adjustment.outs, *runners, *adjustment.score))))
        after = apply(state, adjustment)
        if adjustment.outs < 3 and not after.over:
            for base, (was, player) in enumerate(zip(state.runners, adjustment.runners, strict=True), 1):
                if player and not (was and was.player == player):
                    yield from self._place(after, player, base)

    def _place(self, state: State, player: str, base: int) -> Iterator[str]:
        """Chadwick puts the runner on at the next play, and remembers only one."""
        yield f"radj,{self.ids.players[state.batting][player]},{base}"
        yield self._pause(state)

    def _count_at(self, index: int, state: State, change: Substitution) -> str:
        """The format shows that a man who left is charged with a walk or strikeout only by the count."""
        plays = (fact for fact in self.book.facts[index:] if isinstance(fact, Play))
        play = next((play for play in plays if play.event in PLATE_APPEARANCES), None)
        if play and change.position is Position.PITCHER and play.charged_pitcher == state.defence.pitcher:
            return "30"
        if play and change.position is Position.PINCH_HITTER and play.charged_batter == state.batter.id:
            return "02"
        return NO_COUNT

    def _pause(self, state: State, count: str = NO_COUNT) -> str:
        """A record of no play, which marks the moment of a change."""
        return self._play_record(state, count, "NP")

    def _play_record(self, state: State, count: str, event: str) -> str:
        batter = self._id(state.batting, state.batter)
        return f"play,{state.inning},{state.batting.value},{batter},{count},,{event}"

    def _lineup_record(self, kind: str, change: Substitution) -> str:
        player = self.setup.teams[change.side].player(change.player)
        place = f"{change.side.value},{change.slot},{change.position.value}"
        return f'{kind},{self._id(change.side, player)},"{_plain(player.name) or "?"}",{place}'

    def _id(self, side: Side, player: Player | None) -> str:
        return self.ids.of(side, player) or ""
