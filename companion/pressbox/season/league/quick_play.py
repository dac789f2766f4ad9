"""Having the computer play a league's games, on every core. Only this process saves them, and in order."""

import secrets
import time
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing
from functools import cached_property, partial
from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from pressbox.game.computer import QUICK_PLAYED, stand_ins
from pressbox.season.league import fixtures
from pressbox.season.league.available_players import Selector, Squad
from pressbox.season.league.league import League, Scored
from pressbox.season.league.lines import Lines, game_lines
from pressbox.season.parallel.pipeline import Pipeline
from pressbox.season.parallel.processes import hired, jobs_for
from pressbox.storage import Header, Step, Turn, compression
from pressbox.storage.compression import SharedHand
from pressbox.storage.leagues import Match, Status
from pressbox_rules.baseball.advance import Moment
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.scoring import BoxScore
from pressbox_rules.baseball.scoring.book import keep_book
from pressbox_rules.baseball.scoring.box import box_of
from pressbox_rules.baseball.teams import Side
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games import with_rules
from pressbox_rules.season.playing_time import Workload, workloads

BATCH_SECONDS = 0.2  # of quick play between commits
Wanted = Callable[[Match], bool]


def one_day(league: League) -> Wanted:
    first = league.next_match()
    return lambda match: first is not None and match.day == first.day


def until_team(team: int) -> Wanted:
    return lambda match: team not in match.teams


def season_only(match: Match) -> bool:
    return not match.round


class _Outcome(NamedTuple):
    facts: list[Fact]
    box: BoxScore
    lines: tuple[Lines, Lines]
    workloads: Sequence[Workload]
    stood_in: set[str]


def _play(simulator: Simulator, hands: Mapping[int, SharedHand], task: tuple[Match, Header]) -> _Outcome:
    """All that can be done without the saves. The header has only the cards that differ from `hands`."""
    match, header = task
    away, home = compression.with_shared(header, [hands[team].cards for team in match.teams]).cards
    simulator.chance.seed(header.seed)
    facts, states = simulator.play_out(header.setup, (away, home))
    book = keep_book(header.setup, facts, states)
    box, both = box_of(book), workloads(map(Moment, states, facts, states[1:]))
    return _Outcome(facts, box, game_lines(book, box), both, simulator.stood_in)


class QuickPlay:
    """Each game's dice follow from the seed and its number, so a stopped run goes on as it would have.

    `jobs` is the number of processes, which changes no game. By default a long run has one for each core.
    """

    def __init__(self, league: League, seed: int | str | None = None, jobs: int | None = None) -> None:
        with_rules(league.ruleset, "quick-play")
        self.league, self.seed = league, secrets.token_hex(8) if seed is None else seed
        self.jobs = jobs
        self.played = 0
        self._selector = Selector(league)
        self._hands: dict[int, SharedHand] = {}
        self._headers: dict[int, Header] = {}  # of the games under way, by number
        self._stood_in: set[str] = set()

    @cached_property
    def _simulator(self) -> Simulator:
        return Simulator(self._selector.ruleset, self.league.plan.rules, 0, self._selector.carrier.charts)

    @property
    def caveat(self) -> str:
        return stand_ins(self._stood_in) if self.played else ""

    def playing(
        self, wanted: Wanted = lambda match: True, first: Match | None = None, squads: Sequence[Squad] = ()
    ) -> Generator[None, None, None]:
        """Plays the games that have not been begun, in order, while they are `wanted`, pausing at commits.

        With `first` it plays only that game, and with `squads` if the player has set the lineups.
        """
        yield from self.league.settling()
        if first:
            fixtures.check_due(self.league, first)
        with closing(self._run([first], squads) if first else self._runs(wanted)) as work:
            more = True
            while more:
                more = self._commit_some(work)
                yield

    def _commit_some(self, work: Iterator[None]) -> bool:
        """Whether there is more to do."""
        played, ends = self.played, time.monotonic() + BATCH_SECONDS
        try:
            with self.league.store.database.writing():
                self.league.settle()
                return any(time.monotonic() >= ends for _ in work)
        except BaseException:
            self.played = played
            self._hands.clear()  # any that this batch stored are gone with it
            raise

    def _runs(self, wanted: Wanted) -> Generator[None, None, None]:
        """A playoff game is a run of its own, as its result decides which games are due after it."""
        while due := list(takewhile(wanted, self.league.rows.with_status(Status.DUE))):
            yield from self._run(list(takewhile(season_only, due)) or due[:1])

    def _run(self, matches: Sequence[Match], squads: Sequence[Squad] = ()) -> Generator[None, None, None]:
        at_once = len({team for match in matches for team in match.teams}) // 2
        jobs = min(self.jobs or jobs_for(len(matches)), at_once)
        with hired(jobs, self.league.ruleset, _play) as workers:
            yield from self._getting_ready(matches)
            prepare, work = partial(self._task, squads), partial(_play, self._simulator, self._hands)
            for match, outcome in Pipeline(workers, attrgetter("teams"), prepare, work).run(matches):
                self._save(match, outcome)
                yield

    def _getting_ready(self, matches: Sequence[Match]) -> Iterator[None]:
        """Brings each team up to its first game, which is slow late in a season, with pauses."""
        ready: set[int] = set()
        for match in matches:
            if not ready.issuperset(match.teams):
                ready.update(match.teams)
                yield from self._selector.preparing(match)
                for team in set(match.teams) - self._hands.keys():
                    self._hands[team] = fixtures.shared_hand(self.league, team, quick=True)
                    yield

    def _task(self, squads: Sequence[Squad], match: Match) -> tuple[Match, Header]:
        shared, seed = [self._hands[team] for team in match.teams], f"{self.seed} {match.number}"
        squads = squads or self._selector.squads(match)
        header = fixtures.header_of(self.league, match, squads, shared, tuple(Side), seed)
        self._headers[match.number] = header
        return match, compression.without_shared(header, shared)

    def _save(self, match: Match, outcome: _Outcome) -> None:
        league, header = self.league, self._headers.pop(match.number)
        if league.rows.matches(match.number - 1, 1) != [match]:  # another copy changed it between commits
            return
        step = Step(turns=(Turn(tuple(outcome.facts), (QUICK_PLAYED,)),))
        shared = [self._hands[team] for team in match.teams]
        game = league.store.create(header, [step], fixtures.free_id(league, match), shared=shared, quick=True)
        result = league.count(replace(match, game=game.id), game, Scored(game, outcome.box, outcome.lines))
        for side, team in zip(Side, match.teams, strict=True):
            self._selector.workloads[game.id, side] = outcome.workloads[side]
            for _ in self._selector.carrier.folding(team, match.number + 1, result):
                pass
        following = league.next_match()
        if match.round or following is None or following.round:
            league.draw_playoffs()
        league.rows.touch()
        self._stood_in |= outcome.stood_in
        self.played += 1
