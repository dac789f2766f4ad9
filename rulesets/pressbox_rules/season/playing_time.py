"""Who plays today, so that over a season everyone gets his real share.

Starts go round in proportion to the real ones. The manager picks the best he has from the bench and the
bullpen, so those hold only the players who are furthest behind their share.
"""

import copy
import math
from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple, Self

from msgspec.structs import replace

from pressbox_rules.baseball.advance import Moment
from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Play
from pressbox_rules.baseball.stats import TeamSeason
from pressbox_rules.baseball.teams import FIELD, SLOTS, Lineup, Player, Position, Side, Spot, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.season import depth_chart
from pressbox_rules.season.batting_order import bat, batting_order
from pressbox_rules.season.depth_chart import DH, TURNS_A_GAME
from pressbox_rules.season.staff_habits import relief_batters

GAMES_BETWEEN_STARTS = 3
BENCH = 5
PLATOON = 3  # games that a left-handed batter must be owed to start against a left-hander
SPARE_ARMS = 2
WELL_AHEAD = 3  # batters faced
STARTS_OWED = 2  # a starter who is owed more than this may go on short rest
RELIEF_AHEAD = 30  # batters: shares of relief are reckoned this far beyond what has been played
FEWEST_RELIEVERS, MOST_RELIEVERS = 3, 6  # in a day's bullpen, beside the spare arms
CLOSER = 0.06  # saves a game: he is kept in the bullpen even when ahead of his share
GAMES_AHEAD = 3  # of his real pace, at which a reliever sits out
DAYS_RUNNING, LONG_OUTING = 3, 12  # games, and batters: after either he has the next game off
RUNNER = 0.15  # times a game that he really ran for others: he is always on the bench
RELIEVERS_IN_HAND = 1.7  # beyond those whom the team really used in a game


def _shares(amounts: dict[str, float]) -> dict[str, float]:
    total = sum(amounts.values())
    return {player: amount / total for player, amount in amounts.items() if amount > 0}


class Workload(NamedTuple):
    """What one team's men did in a game, by their ids."""

    turns: dict[str, int]  # plate appearances
    batters: dict[str, int]  # faced
    starter: str


def workloads(game: Iterable[Moment]) -> list[Workload]:
    """The visitors' and the home team's."""
    found: list[Workload] = []
    for moment in game:
        state, play = moment.before, moment.fact
        found = found or [Workload({}, {}, team.lineup.pitcher) for team in state.setup.teams]
        if isinstance(play, Play) and play.event in PLATE_APPEARANCES:
            turns, batter = found[state.batting].turns, state.batter.id
            turns[batter] = turns.get(batter, 0) + 1
            batters, pitcher = found[state.fielding].batters, state.defence.pitcher
            batters[pitcher] = batters.get(pitcher, 0) + 1
    return found or [Workload({}, {}, "")] * 2


class Usage:
    """Call `next_game` before each game and `played` after it."""

    def __init__(self, season: TeamSeason) -> None:
        self.team = season.team
        self._records = {one.player.id: one for one in season.records}
        self._players = {player.id: player for player in season.team.players}
        self._bats = {player: bat(one) for player, one in self._records.items()}
        hitters = {key: one for key, one in self._records.items() if not one.player.is_pitcher}
        arms = {
            key: one.pitching
            for key, one in self._records.items()
            if one.pitching and (Position.PITCHER in one.player.positions or key == self.team.lineup.pitcher)
        }
        self._hitters, self._arms = list(hitters), list(arms)
        self._catchers = {key for key, one in hitters.items() if Position.CATCHER in one.player.positions}
        self._lefties = [key for key, one in hitters.items() if one.player.bats == "L"]
        self._turn_share = _shares({key: one.batting.plate_appearances for key, one in hitters.items()})
        self._start_share = _shares({key: line.starts for key, line in arms.items()}) or _shares(
            {key: line.outs + 1 for key, line in arms.items()}
        )
        self._relief_share = _shares({key: relief_batters(line) for key, line in arms.items()})
        self._real_games = {key: line.games for key, line in arms.items()}
        self._season_games = max(season.games, 1)
        self._closers = {key for key in arms if (self._players[key].habits.saves or 0) >= CLOSER}
        self._runners = [key for key in hitters if (self._players[key].habits.pinch_runs or 0) >= RUNNER]
        self._spot_share: dict[Spot, float] = {}
        for place in (*FIELD[1:], DH):
            games = {key: depth_chart.games_at(one, place) for key, one in hitters.items()}
            self._spot_share |= {Spot(player, place): share for player, share in _shares(games).items()}
        starts = sum(line.starts for line in arms.values())
        reliefs = sum(line.games for line in arms.values()) - starts
        needed = round(RELIEVERS_IN_HAND + reliefs / max(starts, 1))
        self._bullpen_size = SPARE_ARMS + max(FEWEST_RELIEVERS, min(needed, MOST_RELIEVERS))

        self._games = self._dh_games = 0
        self._placed = Counter[Spot]()
        self._last_start = dict.fromkeys(self._players, -GAMES_BETWEEN_STARTS - 1)
        self.starts = dict.fromkeys(self._players, 0)  # as the pitcher
        self.turns = Counter[str]()  # plate appearances
        self.batters = Counter[str]()  # faced
        self._relief = Counter[str]()  # faced in relief
        self._outings = Counter[str]()  # games pitched
        self._running: dict[str, int] = {}  # the last game's relievers, with their games in a row

    def copy(self) -> Self:
        """To try a lineup on, since asking for one counts it as played."""
        twin = copy.copy(self)
        twin._placed, twin._last_start = self._placed.copy(), self._last_start.copy()
        twin.starts, twin.turns = self.starts.copy(), self.turns.copy()
        twin.batters, twin._relief = self.batters.copy(), self._relief.copy()
        twin._outings = self._outings.copy()
        return twin

    def next_game(
        self, dh: bool, absent: Collection[str] = (), cannot_start: Collection[str] = (), facing: str = ""
    ) -> Team:
        """Today's lineup, bench and bullpen. Those `absent` play only if the team cannot do without them.

        Left-handed batters take their days off when `facing` is the hand of a left-handed starter.
        """
        starter = self.next_starter(absent, cannot_start).id
        self._begin(dh)
        behind = self._behind()
        owed = behind | {one: behind[one] - PLATOON for one in self._lefties} if facing == "L" else behind
        spots = self._fielders(dh, owed, {starter, *absent}, starter)
        return self._team(batting_order(spots, self._bats, starter), behind, absent)

    def around(self, lineup: Lineup, absent: Collection[str] = ()) -> Team:
        """As `next_game`, for a lineup that is already made. It must be of the team's own players."""
        self._begin(lineup.has_dh)
        self._placed.update(lineup.order)
        return self._team(lineup, self._behind(), absent)

    def _begin(self, dh: bool) -> None:
        self._games += 1
        if dh:
            self._dh_games += 1

    def _behind(self) -> dict[str, float]:
        """The games' worth of batting that each hitter is owed."""
        pitchers_turns = sum(self.turns[one.id] for one in self.team.players if one.is_pitcher)
        due = self.turns.total() - pitchers_turns + SLOTS * TURNS_A_GAME
        shares, turns = self._turn_share, self.turns
        return {one: (shares.get(one, 0) * due - turns[one]) / TURNS_A_GAME for one in self._hitters}

    def _team(self, lineup: Lineup, behind: dict[str, float], absent: Collection[str]) -> Team:
        starter = lineup.pitcher
        self.starts[starter] = self.starts.get(starter, 0) + 1
        self._last_start[starter] = self._games
        active = {starter, *[spot.player for spot in lineup.order]}
        active.update(self._bullpen({*active, *absent}))
        active.update(self._bench(behind, {*active, *absent}))
        players = tuple(player for player in self.team.players if player.id in active)
        return replace(self.team, players=players, lineup=lineup, rotation=(starter,))

    def with_reserves(self, today: Team, absent: Collection[str] = ()) -> Team:
        """Adds the other rested pitchers to the rotation, where the computer keeps them back to the last."""
        rested = (one for one in self._arms if self._games - self._last_start[one] > 1)
        reserves = [one for one in rested if one not in today.by_id and one not in absent]
        players = (*today.players, *(self._players[one] for one in reserves))
        return replace(today, players=players, rotation=(*today.rotation, *reserves))

    def played(self, side: Side, game: Iterable[Moment]) -> None:
        self.count(workloads(game)[side])

    def count(self, work: Workload) -> None:
        """A call-up has no real share, but counts in the team's totals."""
        self.turns.update(work.turns)
        self.batters.update(work.batters)
        self._outings.update(work.batters.keys())
        relief = {one: faced for one, faced in work.batters.items() if one != work.starter}
        self._relief.update(relief)
        self._running = {
            one: DAYS_RUNNING if faced >= LONG_OUTING else self._running.get(one, 0) + 1
            for one, faced in relief.items()
        }

    def next_starter(self, absent: Collection[str] = (), cannot_start: Collection[str] = ()) -> Player:
        games, shares, last = self._games + 1, self._start_share, self._last_start

        def claim(one: str) -> tuple[bool, bool, bool, float]:
            rested = games - last[one] > GAMES_BETWEEN_STARTS
            owed = shares.get(one, 0) * games - self.starts[one]
            return one not in absent, one not in cannot_start, rested or owed > STARTS_OWED, owed

        return self._players[max(self._arms if absent or cannot_start else shares, key=claim)]

    def _fielders(self, dh: bool, behind: dict[str, float], taken: set[str], starter: str) -> list[Spot]:
        """Each position goes to the man who is owed the most starts there."""

        def starts_ahead(spot: Spot) -> float:
            games = self._dh_games if spot.position is DH else self._games
            return self._placed[spot] - self._spot_share[spot] * games - behind[spot.player]

        empty = {*FIELD[1:], DH} if dh else set(FIELD[1:])
        spots = []
        for spot in sorted(self._spot_share, key=starts_ahead):
            if spot.position in empty and spot.player not in taken:
                empty.remove(spot.position)
                taken.add(spot.player)
                spots.append(spot)
                self._placed[spot] += 1
        for place in sorted(empty):
            spots.append(Spot(self._cover(place, behind, taken, spots, starter), place))
            taken.add(spots[-1].player)
        return spots

    def _cover(
        self, place: Position, behind: dict[str, float], taken: set[str], spots: list[Spot], starter: str
    ) -> str:
        """Someone for a position whose own players are all needed elsewhere."""
        playing = {starter, *[spot.player for spot in spots]}
        free = (
            [one for one in self._hitters if one not in taken]
            or [one for one in self._players if one not in taken]
            or [one for one in self._players if one not in playing]
        )
        if not free:
            raise RulesError(f"{self.team.name} has no one to play {place.words}.")
        if place is DH:
            return max(free, key=lambda one: behind.get(one, -math.inf))
        return max(free, key=lambda one: depth_chart.fitness(self._records[one], place))

    def _bullpen(self, taken: set[str]) -> list[str]:
        """Those well ahead of their share sit out, while enough are left for a long game."""
        due, shares, games = self._relief.total() + RELIEF_AHEAD, self._relief_share, self._games
        ahead = {
            one: -math.inf if one in self._closers else self._relief[one] - share * due
            for one, share in shares.items()
            if one not in taken and games - self._last_start[one] > 1 and not self._needs_a_day_off(one)
        }
        free, fewest = sorted(ahead, key=ahead.__getitem__), self._bullpen_size - SPARE_ARMS
        if len(free) < fewest:
            spare = [one for one in self._arms if one not in taken and one not in ahead]
            return (free + sorted(spare, key=self._strain))[:fewest]
        return free[:fewest] + [one for one in free[fewest : self._bullpen_size] if ahead[one] < WELL_AHEAD]

    def _games_ahead(self, pitcher: str) -> float:
        """Of his real pace. Late in the season there is less room, so that he ends near his total."""
        real, gone = self._real_games[pitcher], self._games / self._season_games
        return self._outings[pitcher] - real * gone + (GAMES_AHEAD - 1) * min(gone, 1) ** 4

    def _needs_a_day_off(self, pitcher: str) -> bool:
        return self._running.get(pitcher, 0) >= DAYS_RUNNING or self._games_ahead(pitcher) >= GAMES_AHEAD

    def _strain(self, pitcher: str) -> tuple[bool, float]:
        """For filling a short bullpen."""
        has_just_started = self._games - self._last_start[pitcher] <= 1
        return has_just_started, self._games_ahead(pitcher) + self._running.get(pitcher, 0)

    def _bench(self, behind: dict[str, float], taken: set[str]) -> list[str]:
        free = sorted([one for one in behind if one not in taken], key=behind.__getitem__, reverse=True)
        bench = free[:BENCH]
        if self._catchers.isdisjoint(bench):
            bench += [one for one in free if one in self._catchers][:1]
        return bench + [one for one in self._runners if one not in taken]
