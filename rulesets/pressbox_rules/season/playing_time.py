"""Who plays today, so that over a season everyone gets his real share.

Starts go round in proportion to the real ones. The manager picks the best he has from the bench and the
bullpen, so those hold only the players who are furthest behind their share.
"""

import copy
from collections.abc import Collection, Iterable
from typing import Self

from pressbox_rules.baseball.facts import PLATE_APPEARANCES, DueUp, Fact, Play, Substitution
from pressbox_rules.baseball.stats import Pitching, TeamSeason
from pressbox_rules.baseball.teams import FIELD, SLOTS, Lineup, Position, Side, Spot, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.season import depth_chart
from pressbox_rules.season.depth_chart import DH, TURNS_A_GAME, P

START_IN_RELIEFS = 4  # a start is about as long as this many relief appearances
GAMES_BETWEEN_STARTS = 3
BENCH = 5
SPARE_ARMS = 2
WELL_AHEAD = 3  # batters faced
CATCH_UP = 1.0  # how much a game's worth of missing plate appearances counts, against a missing start


def _shares(amounts: dict[str, float]) -> dict[str, float]:
    total = sum(amounts.values())
    return {player: amount / total for player, amount in amounts.items() if amount > 0}


def _relief_batters(line: Pitching) -> float:
    reliefs = max(line.games - line.starts, 0)
    return line.batters * reliefs / max(reliefs + START_IN_RELIEFS * line.starts, 1)


class Usage:
    """Call `next_game` before each game and `played` after it."""

    def __init__(self, season: TeamSeason) -> None:
        self.team = season.team
        self._records = {one.player.id: one for one in season.records}
        self._players = {player.id: player for player in season.team.players}
        self._bats = {player: depth_chart.bat(one) for player, one in self._records.items()}
        hitters = {key: one for key, one in self._records.items() if not one.player.is_pitcher}
        arms = {
            key: one.pitching
            for key, one in self._records.items()
            if one.pitching and (P in one.player.positions or key == self.team.lineup.pitcher)
        }
        self._hitters, self._arms = list(hitters), list(arms)
        self._catchers = {key for key, one in hitters.items() if Position.CATCHER in one.player.positions}
        self._turn_share = _shares({key: one.batting.plate_appearances for key, one in hitters.items()})
        self._start_share = _shares({key: line.starts for key, line in arms.items()}) or _shares(
            {key: line.outs + 1 for key, line in arms.items()}
        )
        self._relief_share = _shares({key: _relief_batters(line) for key, line in arms.items()})
        self._places = [
            (Spot(player, place), share)
            for place in (*FIELD[1:], DH)
            for player, share in _shares(
                {key: depth_chart.games_at(one, place) for key, one in hitters.items()}
            ).items()
        ]
        self._fielding_places = sum(spot.position is not DH for spot, _ in self._places)
        starts = sum(line.starts for line in arms.values())
        reliefs = sum(line.games for line in arms.values()) - starts
        self._bullpen_size = SPARE_ARMS + max(3, min(6, round(1.7 + reliefs / max(starts, 1))))

        self._games = self._dh_games = self._all_turns = self._all_relief = 0
        self._placed = [0] * len(self._places)
        self._last_start = dict.fromkeys(self._players, -GAMES_BETWEEN_STARTS - 1)
        self.starts = dict.fromkeys(self._players, 0)  # as the pitcher
        self.turns = dict.fromkeys(self._players, 0)  # plate appearances
        self.batters = dict.fromkeys(self._players, 0)  # faced
        self._relief = dict.fromkeys(self._players, 0)
        self._today = self.team.lineup

    def copy(self) -> Self:
        """To try a lineup on, since asking for one counts it as played."""
        twin = copy.copy(self)
        twin._placed, twin._last_start = self._placed.copy(), self._last_start.copy()
        twin.starts, twin.turns = self.starts.copy(), self.turns.copy()
        twin.batters, twin._relief = self.batters.copy(), self._relief.copy()
        return twin

    def next_game(self, dh: bool, absent: Collection[str] = (), cannot_start: Collection[str] = ()) -> Team:
        """Today's lineup, bench and bullpen. Those `absent` play only if the team cannot do without them."""
        self._games += 1
        self._dh_games += dh
        starter = self._starter(absent, cannot_start)
        due = self._all_turns + SLOTS * TURNS_A_GAME
        shares, turns = self._turn_share, self.turns
        behind = {one: (shares.get(one, 0) * due - turns[one]) / TURNS_A_GAME for one in self._hitters}
        spots = self._fielders(dh, behind, {starter, *absent}, starter)
        self._today = depth_chart.batting_order(spots, self._bats, starter)
        active = {starter, *[spot.player for spot in spots]}
        active.update(self._bullpen({*active, *absent}))
        active.update(self._bench(behind, {*active, *absent}))
        players = tuple([player for player in self.team.players if player.id in active])
        return Team(self.team.id, self.team.name, players, self._today, self.team.short, (starter,))

    def played(self, side: Side, facts: Iterable[Fact], lineup: Lineup | None = None) -> None:
        """Count a game's plate appearances. `lineup` is the one that began it, if not `next_game`'s."""
        lineup = lineup or self._today
        order, pitcher = [spot.player for spot in lineup.order], lineup.pitcher
        batting, outs, slot = side is Side.AWAY, 0, 0
        turns, batters = self.turns, self.batters
        for fact in facts:
            if type(fact) is Play:
                if fact.event not in PLATE_APPEARANCES:
                    pass
                elif batting:
                    turns[order[slot]] += 1
                    slot = (slot + 1) % SLOTS
                else:
                    batters[pitcher] += 1
                    if pitcher != lineup.pitcher:
                        self._relief[pitcher] += 1
                        self._all_relief += 1
                for move in fact.moves:
                    outs += move.out
                if outs >= 3:
                    batting, outs = not batting, 0
            elif type(fact) is Substitution and fact.side is side:
                if fact.slot:
                    order[fact.slot - 1] = fact.player
                if fact.position is P:
                    pitcher = fact.player
            elif type(fact) is DueUp and fact.side is side:
                slot = fact.slot - 1
        self._all_turns = sum([turns[one] for one in self._hitters])

    def _starter(self, absent: Collection[str], cannot_start: Collection[str]) -> str:
        games, shares, last = self._games, self._start_share, self._last_start

        def claim(one: str) -> tuple[bool, bool, bool, float]:
            rested = games - last[one] > GAMES_BETWEEN_STARTS
            owed = shares.get(one, 0) * games - self.starts[one]
            return one not in absent, one not in cannot_start, rested or owed > 2, owed

        starter = max(self._arms if absent or cannot_start else shares, key=claim)
        self.starts[starter] += 1
        last[starter] = games
        return starter

    def _fielders(self, dh: bool, behind: dict[str, float], taken: set[str], starter: str) -> list[Spot]:
        places = self._places if dh else self._places[: self._fielding_places]
        placed, games, dh_games, fielding = self._placed, self._games, self._dh_games, self._fielding_places
        claims = [
            placed[index] - share * (games if index < fielding else dh_games) - CATCH_UP * behind[spot.player]
            for index, (spot, share) in enumerate(places)
        ]
        empty, spots = {*FIELD[1:], DH} if dh else set(FIELD[1:]), []
        for index in sorted(range(len(places)), key=claims.__getitem__):
            spot = places[index][0]
            if spot.position in empty and spot.player not in taken:
                empty.remove(spot.position)
                taken.add(spot.player)
                spots.append(spot)
                placed[index] += 1
                if not empty:
                    break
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
            return max(free, key=lambda one: behind.get(one, -99))
        return max(free, key=lambda one: depth_chart.fitness(self._records[one], place))

    def _bullpen(self, taken: set[str]) -> list[str]:
        """Those well ahead of their share sit out, while enough are left for a long game."""
        due, shares, games = self._all_relief + 30, self._relief_share, self._games
        ahead = {
            one: self._relief[one] - share * due
            for one, share in shares.items()
            if one not in taken and games - self._last_start[one] > 1
        }
        free, fewest = sorted(ahead, key=ahead.__getitem__), self._bullpen_size - SPARE_ARMS
        if len(free) < fewest:
            spare = [one for one in self._arms if one not in taken and one not in ahead]
            return (free + sorted(spare, key=self._last_start.__getitem__))[:fewest]
        return free[:fewest] + [one for one in free[fewest : self._bullpen_size] if ahead[one] < WELL_AHEAD]

    def _bench(self, behind: dict[str, float], taken: set[str]) -> list[str]:
        free = sorted([one for one in behind if one not in taken], key=behind.__getitem__, reverse=True)
        bench = free[:BENCH]
        if self._catchers.isdisjoint(bench):
            bench += [one for one in free if one in self._catchers][:1]
        return bench
