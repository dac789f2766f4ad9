"""Turning a fixture into a saved game, to be played with dice or by the computer."""

import datetime
import itertools
import secrets
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.game.computer import QUICK_PLAYED, name_of, stand_ins
from pressbox.game.session import Session
from pressbox.season.league.available_players import Selector, Squad
from pressbox.season.league.league import League
from pressbox.season.schedules import date_of
from pressbox.storage import Header, Step, Turn, compression
from pressbox.storage.compression import SharedHand
from pressbox.storage.game import Absence
from pressbox.storage.leagues import Match, Status
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Setup, Side
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games import with_rules
from pressbox_rules.table.cards import Hand

BATCH_SECONDS = 0.2  # of quick play between commits
Wanted = Callable[[Match], bool]


def check_due(league: League, match: Match) -> None:
    now = league.match(match.number)
    if now.status == Status.FINAL:
        why = "is over"
    elif now.game:
        why = "has been begun"
    elif now.status == Status.SPARE:
        why = "is played only if the series needs it"
    elif now.status != Status.DUE or now.teams != match.teams:
        why = "has changed"
    else:
        return
    raise PressboxError(f"Game {match.number} of {league.name} {why}.")


def _shared_hand(league: League, team: int, quick: bool = False) -> SharedHand:
    """The league's cards, with whatever has been read off printed ones."""
    if quick and (made := league.entrant(team).quick_hand):
        return SharedHand(made, league.rows.hand(made))
    club = league.club(team)
    cards = league.store.with_learned_cells(league.plan.ruleset, club).cards
    if cards == club.cards:
        return SharedHand(league.entrant(team).hand, club.cards)
    with league.store.database.writing() as connection:
        return compression.share(connection, cards)


def _dealt(hand: Hand, changed: Hand) -> Hand:
    """A changed card keeps any cells that the league's own copy lacks."""
    return hand | {
        player: replace(card, cells=hand.get(player, card).cells | card.cells)
        for player, card in changed.items()
    }


def _header(
    league: League,
    match: Match,
    squads: Sequence[Squad],
    shared: Sequence[SharedHand],
    computer: Collection[Side],
    seed: str,
) -> Header:
    plan, ruleset = league.plan, league.ruleset
    entrants = [league.entrant(team) for team in match.teams]
    rated = [one.ratings | squad.readiness.ratings for one, squad in zip(entrants, squads, strict=True)]
    ratings = {
        one.key(side): rated[side].get(one.id, one.default) for one in ruleset.team_ratings for side in Side
    }
    away, home = (squad.roster(squad.side in computer) for squad in squads)
    # A real season's games are dated in it, and so are scored by its rules.
    date = date_of(plan.year, match.day - 1)[0] if plan.year else datetime.date.today().isoformat()
    hands = (_dealt(hand.cards, squad.readiness.cards) for hand, squad in zip(shared, squads, strict=True))
    return Header(
        Setup((away, home), plan.innings, date=date, info=ruleset.park(plan.park) | ratings),
        ruleset.id,
        plan.rules,
        tuple(hands),
        (entrants[Side.AWAY].named, entrants[Side.HOME].named),
        plan.printed_charts,
        name_of(computer),
        seed,
        tuple(absence for squad in squads for absence in squad.absences),
    )


def _free_id(league: League, match: Match) -> str:
    """The plain id may be taken, if an earlier game of the fixture was brought back to Past games."""
    plain = f"L{league.id}-{match.number}"
    ids = (f"{plain}_{n}" if n > 1 else plain for n in itertools.count(1))
    return next(one for one in ids if not league.store.has(one))


def begin(league: League, match: Match, squads: Sequence[Squad], computer: Collection[Side] = ()) -> Session:
    """Saves the match as a new game, to be played with dice."""
    store = league.store
    for squad in squads:
        lineups.check(squad.team)
    with store.database.writing():
        check_due(league, match)
        shared = [_shared_hand(league, team) for team in match.teams]
        header = _header(league, match, squads, shared, computer, secrets.token_hex(8))
        game = store.create(header, day=f"{datetime.date.today():%Y%m%d}", shared=shared)
        league.count(replace(match, game=game.id), game)
        league.rows.touch()
        return Session(store, game, league.ruleset)


def admit(session: Session, absence: Absence) -> None:
    """Puts one who is out on the bench of the saved roster, to which another copy may have added."""
    store, player = session.store, absence.player
    with store.database.writing():
        setup = store.load(session.game.id, whole=False).setup
        away, home = (
            replace(team, players=(*team.players, player))
            if side is absence.side and player.id not in team.by_id
            else team
            for side, team in zip(Side, setup.teams, strict=True)
        )
        game = store.enlarge(session.game, replace(setup, teams=(away, home)))
    session.game = game
    session.reload()


class QuickPlay:
    """Each game's dice follow from the seed and its number, so a stopped run goes on as it would have."""

    def __init__(self, league: League, seed: int | str | None = None) -> None:
        with_rules(league.ruleset, "quick-play")
        self.league, self.seed = league, secrets.token_hex(8) if seed is None else seed
        self.played = 0
        self._selector = Selector(league)
        self._shared: dict[int, SharedHand] = {}

    @cached_property
    def _simulator(self) -> Simulator:
        return Simulator(self._selector.ruleset, self.league.plan.rules, 0, self._selector.carrier.charts)

    @property
    def caveat(self) -> str:
        return stand_ins(self._simulator.stood_in) if self.played else ""

    def playing(
        self, wanted: Wanted = lambda match: True, first: Match | None = None, squads: Sequence[Squad] = ()
    ) -> Iterator[None]:
        """Plays the games that have not been begun, in order, while they are `wanted`, pausing at commits.

        With `first` it plays only that game, and with `squads` if the player has set the lineups.
        """
        yield from self.league.settling()
        if first:
            check_due(self.league, first)
        work, done = self._games(wanted, first, squads), False
        while not done:
            played, ends = self.played, time.monotonic() + BATCH_SECONDS
            try:
                with self.league.store.database.writing():
                    self.league.settle()
                    for _ in work:
                        if time.monotonic() >= ends:
                            break
                    else:
                        done = True
            except BaseException:
                self.played = played
                raise
            yield

    def _games(self, wanted: Wanted, first: Match | None, squads: Sequence[Squad]) -> Iterator[None]:
        league = self.league
        while (match := first or league.next_match()) and wanted(match):
            for _ in self._selector.preparing(match):
                yield
            if league.rows.matches(match.number - 1, 1) == [match]:  # the lock may have been let go since
                self._play(match, squads or self._selector.squads(match))
            if first:
                return
            yield

    def _play(self, match: Match, squads: Sequence[Squad]) -> None:
        league, simulator, seed = self.league, self._simulator, f"{self.seed} {match.number}"
        for team in set(match.teams) - self._shared.keys():
            self._shared[team] = _shared_hand(league, team, quick=True)
        shared = [self._shared[team] for team in match.teams]
        header = _header(league, match, squads, shared, tuple(Side), seed)
        simulator.chance.seed(seed)
        facts = simulator.play(header.setup, (header.cards[Side.AWAY], header.cards[Side.HOME]))
        step = Step(turns=(Turn(tuple(facts), (QUICK_PLAYED,)),))
        game = league.store.create(header, [step], _free_id(league, match), shared=shared, quick=True)
        result = league.count(replace(match, game=game.id), game)
        for team in match.teams:
            for _ in self._selector.carrier.folding(team, match.number + 1, result):
                pass
        following = league.next_match()
        if match.round or following is None or following.round:
            league.draw_playoffs()
        league.rows.touch()
        self.played += 1


def one_day(league: League) -> Wanted:
    first = league.next_match()
    return lambda match: first is not None and match.day == first.day


def until_team(team: int) -> Wanted:
    return lambda match: team not in match.teams


def season_only(match: Match) -> bool:
    return not match.round


def finish(league: League, match: Match) -> str:
    """The computer plays out a game that was left unfinished. Gives any caveat."""
    session = Session(league.store, league.store.load(match.game or ""), league.ruleset)
    return stand_ins(session.quick_play(whole_game=True))
