"""Rest and injuries between league games. Each game states its own rule as a `RestRule`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pressbox_rules.baseball.scoring.lines import PitchingLine
from pressbox_rules.baseball.teams import SLOTS, Team
from pressbox_rules.season.ledger import RESTING, OpenLedger, games_in, games_to_go
from pressbox_rules.table.cards import Club
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.carry import Fixture, Ledger, PlayedGame, Readiness

SHORT_REST = "may start on short rest (house)"
SHORT_HANDED = "may play: too few are fit (house)"


class Layoff(NamedTuple):
    games: int  # that he must still miss
    reason: str


@dataclass(frozen=True)
class RestRule:
    """Rest is in games. Where numbers cannot say what a book does, its game overrides a method."""

    starter: int = 0
    reliever: int = 0  # after any appearance
    outs_a_game: int = 0  # a reliever also rests a game for each so many outs, but no longer than a starter
    house: bool = False  # the book has no rule for rest, so this one is Pressbox's
    layoffs: tuple[str, ...] = ()  # the kinds of mark that keep a man out, such as `injured`
    relief_role: str | None = None  # a pitcher whose card has this `role` may not start

    def before(self, ledger: Ledger, club: Club, fixture: Fixture, charts: Mapping[str, Chart]) -> Readiness:
        opened = OpenLedger(ledger, club.team, fixture.number)
        return self.ready(club, opened.games_left(RESTING), self.absences(opened, fixture))

    def after(
        self,
        ledger: Ledger,
        club: Club,
        fixture: Fixture,
        game: PlayedGame,
        charts: Mapping[str, Chart],
        chance: Random,
    ) -> tuple[Ledger, list[str]]:
        opened = OpenLedger(ledger, club.team, fixture.number)
        for line, started in pitchers_used(game):
            opened.lay_off(RESTING, line.player.id, self.rest(line, started, game, charts))
        opened.drop_served(RESTING)
        self.note_layoffs(opened, fixture, self.mishaps(game, charts, chance))
        return opened.close(), opened.news

    def rest(self, line: PitchingLine, started: bool, game: PlayedGame, charts: Mapping[str, Chart]) -> int:
        if started:
            return self.starter
        for_outs = line.outs // self.outs_a_game if self.outs_a_game else 0
        return min(self.reliever + for_outs, self.starter)

    def mishaps(
        self, game: PlayedGame, charts: Mapping[str, Chart], chance: Random
    ) -> Iterator[tuple[str, str, str]]:
        """Each layoff that the game brought: its kind, the player, and how long, as in `3 games`."""
        for kind in self.layoffs:
            for player, length in marked(game, kind):
                yield kind, player, length

    def note_layoffs(self, ledger: OpenLedger, fixture: Fixture, new: Iterable[tuple[str, str, str]]) -> None:
        for kind, player, length in new:
            if count := games_in(length):
                ledger.lay_off(kind, player, count)
                ledger.tell(player, f"is {kind} for {games_to_go(count)}")
        ledger.drop_served(*self.layoffs)

    def absences(self, ledger: OpenLedger, fixture: Fixture) -> dict[str, Layoff]:
        """A man with two layoffs has the longer."""
        found: dict[str, Layoff] = {}
        for kind in self.layoffs:
            for player, left in ledger.games_left(kind).items():
                layoff = Layoff(left, self.reason(kind, left))
                found[player] = max(found.get(player, layoff), layoff)
        return found

    def reason(self, kind: str, games_left: int) -> str:
        return f"is {kind} for {games_to_go(games_left)}"

    def ready(self, club: Club, resting: Mapping[str, int], absent: Mapping[str, Layoff]) -> Readiness:
        """House: a team always has a starter and nine batters. Those nearest to coming back fill in."""
        source = " (house)" if self.house else ""
        out = {one: layoff.reason for one, layoff in absent.items()}
        tired = {one: f"rests {games_to_go(left)}{source}" for one, left in resting.items() if one not in out}
        relievers = [
            one for one, card in club.cards.items() if card.cells.get("role", "") == self.relief_role
        ]
        barred = dict.fromkeys(sorted(relievers), "is a reliever only")
        notes, pitchers = {}, staff(club.team)

        def due_back(player: str) -> int:
            return absent[player].games if player in absent else 0

        if all(one in out or one in tired or one in barred for one in pitchers):
            starter = min(pitchers, key=lambda one: (due_back(one), one in barred, resting.get(one, 0)))
            notes[starter] = SHORT_REST if starter in tired else SHORT_HANDED
            for reasons in (out, tired, barred):
                reasons.pop(starter, None)
        batters = [player.id for player in club.team.players if player.id not in pitchers]
        missing = sorted((one for one in batters if one in out), key=due_back)
        short_by = max(SLOTS - (len(batters) - len(missing)), 0)
        for one in missing[:short_by]:
            del out[one]
            notes[one] = SHORT_HANDED
        return Readiness(absent=out, cannot_pitch=tired, cannot_start=barred, notes=notes)


def pitchers_used(game: PlayedGame) -> Iterator[tuple[PitchingLine, bool]]:
    """Each who pitched, and whether he started. One taken out before he threw did neither."""
    lines = [line for line in game.box.teams[game.side].pitching if line.batters_faced or line.outs]
    return ((line, line is lines[0]) for line in lines)


def marked(game: PlayedGame, kind: str) -> Iterator[tuple[str, str]]:
    """The team's marks of the form `KIND SIDE ID` at the end of the game, as ids and values."""
    start = f"{kind} {game.side.value} "
    marks = game.box.state.marks.items()
    return ((key.removeprefix(start), value) for key, value in marks if key.startswith(start))


def staff(team: Team) -> list[str]:
    named = {team.lineup.pitcher, *team.rotation}
    return [player.id for player in team.players if player.is_pitcher or player.id in named]
