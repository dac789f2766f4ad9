"""Who can play for a team in one fixture, and the lineup that it would put out."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from pressbox.season.league.carry_over import Carrier, match_side
from pressbox.season.league.league import League
from pressbox.storage.game import Absence
from pressbox.storage.leagues import Match
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.advance import moments
from pressbox_rules.baseball.teams import Lineup, Player, Position, Side, Team
from pressbox_rules.computer.bench import can_play
from pressbox_rules.season.playing_time import Usage, Workload, workloads
from pressbox_rules.table.parts.carry import Readiness

SHORT_ROTATION = 4  # in the playoffs, and for a team that names none
AT_ONCE = 20  # earlier games gone through between pauses


@dataclass
class Squad:
    """`team` is the whole club with today's lineup. `allowed` are those whom the player has overruled in."""

    side: Side
    team: Team
    readiness: Readiness
    in_use: Collection[str] | None = None  # whom the computer keeps to, so that all get their real share
    allowed: set[str] = field(default_factory=set)

    def reason(self, player: str, pitching: bool = False, starting: bool = False) -> str | None:
        """Why the book keeps him out, if it does."""
        ready = self.readiness
        pitches = pitching or self.team.player(player).is_pitcher
        return (
            ready.absent.get(player)
            or (ready.cannot_pitch.get(player) if pitches else None)
            or (ready.cannot_start.get(player) if pitching and starting else None)
        )

    def bulletin(self) -> dict[str, str]:
        """All that the book says, by player, with those who are out first."""
        ready, said = self.readiness, {}
        for kind in (ready.absent, ready.cannot_pitch, ready.cannot_start, ready.notes):
            said.update({player: words for player, words in kind.items() if player not in said})
        return said

    def change(self, lineup: Lineup) -> None:
        self.team = replace(self.team, lineup=lineup)

    @property
    def absences(self) -> list[Absence]:
        ready = self.readiness
        return [
            Absence(self.side, self.team.player(player), reason, player not in ready.absent)
            for player, reason in (ready.cannot_pitch | ready.absent).items()
            if player not in self.allowed
        ]

    def roster(self, computer: bool) -> Team:
        """The team for the saved game, less those who are out, so that the computer cannot bring them in."""
        team, out = self.team, _out(self.absences)
        starting = {team.lineup.pitcher, *(spot.player for spot in team.lineup.order)}
        in_use, rotation = set(team.by_id), team.rotation
        if computer and self.in_use is not None:
            # The computer keeps a rotation back until its bullpen is empty, so other rested arms wait there.
            left_off = (one.id for one in team.players if one.is_pitcher and one.id not in self.in_use)
            rotation = tuple(dict.fromkeys([team.lineup.pitcher, *left_off]))
            in_use = {*self.in_use, *rotation}
        kept = (in_use - out) | starting | self.allowed
        return replace(
            team,
            players=tuple(one for one in team.players if one.id in kept),
            rotation=tuple(one for one in rotation if one in kept),
        )


def _out(absences: Collection[Absence]) -> set[str]:
    return {one.player.id for one in absences if one.player.is_pitcher or not one.may_bat}


class Selector:
    """Real teams share out a season's games as they really did. In a playoff, and for others, regulars play.

    It remembers where each team had got to, so it serves one run of games in order.
    """

    def __init__(self, league: League) -> None:
        self.league, self.ruleset, self.carrier = league, league.ruleset, Carrier(league)
        self._usage: dict[int, tuple[Usage, int]] = {}  # by team, with the last fixture that it counts
        self.workloads: dict[tuple[str, Side], Workload] = {}  # of games just played, by id, to save a replay

    def preparing(self, match: Match) -> Iterator[None]:
        """Does the slow part of `squads`, with pauses in which a screen can draw."""
        for team in match.teams:
            yield from self.carrier.folding(team, match.number)
            season = self.league.entrant(team).season
            if match.round or season is None:
                continue
            usage, seen = self._usage.get(team) or (Usage(season), 0)
            if seen >= match.number:
                usage, seen = Usage(season), 0
            earlier = [one for one in self.league.rows.of_team(team, seen, match.number) if one.game]
            self._usage[team] = usage, seen
            for count, one in enumerate(earlier, 1):
                self._go_through(usage, team, one)
                self._usage[team] = usage, one.number
                if not count % AT_ONCE:
                    yield

    def _go_through(self, usage: Usage, team: int, match: Match) -> None:
        """Counts an earlier game's playing time, with the starter that it really had."""
        if game := self.league.load(match, whole=False):
            side = match_side(match, team)
            lineup = game.setup.teams[side].lineup
            out = _out([one for one in game.header.absences if one.side is side])
            usage.next_game(lineup.has_dh, out, cannot_start=usage.starts.keys() - {lineup.pitcher})
            known = self.workloads.pop((game.id, side), None)
            usage.count(known or workloads(moments(game.setup, game.facts))[side])

    def squads(self, match: Match) -> tuple[Squad, Squad]:
        for _ in self.preparing(match):
            pass
        dh, hosts = self.league.plan.dh, self.league.entrant(match.home)
        if dh is None:
            dh = hosts.season.league.designated_hitter if hosts.season else hosts.team.lineup.has_dh
        return self._squad(match, Side.AWAY, dh), self._squad(match, Side.HOME, dh)

    def _squad(self, match: Match, side: Side, dh: bool) -> Squad:
        team = match.teams[side]
        entrant, ready = self.league.entrant(team), self.carrier.readiness(team, match)
        squad = Squad(side, _with_call_ups(entrant.team, ready), ready)
        if entrant.season and not match.round:
            usage = self._usage[team][0]
            tired = {*ready.cannot_start, *ready.cannot_pitch}
            today = usage.copy().next_game(dh, _out(squad.absences), tired)
            lineup, squad.in_use = today.lineup, {*today.by_id, *(one.id for one in ready.call_ups.values())}
        else:
            usual = entrant.team.lineup
            lineup = usual if usual.has_dh == dh else entrant.other_lineup or usual
            lineup = _covered(squad, _with_starter(squad, lineup, self._rotation(match, team, squad)))
        squad.change(lineup)
        return squad

    def _rotation(self, match: Match, team: int, squad: Squad) -> list[str]:
        """Its starters, the one whose turn it is first."""
        club, relievers = squad.team, squad.readiness.cannot_start
        arms = (one.id for one in club.players if one.is_pitcher and one.id not in relievers)
        rotation = list(club.rotation or dict.fromkeys([club.lineup.pitcher, *arms]))
        regular = rotation if club.rotation and not match.round else rotation[:SHORT_ROTATION]
        turn = list(regular)
        for earlier in self.league.rows.of_team(team, before=match.number, last=len(regular)):
            if game := self.league.load(earlier, whole=False):
                starter = game.setup.teams[match_side(earlier, team)].lineup.pitcher
                if starter in turn:
                    turn.remove(starter)
                    turn.append(starter)
        return turn + rotation[len(regular) :]


def _with_call_ups(team: Team, ready: Readiness) -> Team:
    """One who replaces a starter takes his turn in the rotation."""
    rotation = team.rotation
    for lost, rookie in ready.call_ups.items():
        rotation = tuple(rookie.id if one == lost else one for one in rotation)
    return replace(team, players=(*team.players, *ready.call_ups.values()), rotation=rotation)


def _with_starter(squad: Squad, lineup: Lineup, rotation: list[str]) -> Lineup:
    """If no one is fit to start, a tired man goes before an injured one."""
    fielding = {spot.player for spot in lineup.order if spot.position is not Position.PITCHER}
    arms = [*rotation, *(one.id for one in squad.team.players if one.is_pitcher), lineup.pitcher]
    ready = squad.readiness
    starter = min(
        (one for one in arms if one == lineup.pitcher or one not in fielding),
        key=lambda one: (one in ready.absent, one in ready.cannot_pitch, one in ready.cannot_start),
    )
    return lineups.with_player(lineup, 0, starter)


def _covered(squad: Squad, lineup: Lineup) -> Lineup:
    """An absent man plays only if there is no one at all to take his place."""
    absent = squad.readiness.absent
    for slot, spot in enumerate(lineup.order, 1):
        taken = {lineup.pitcher, *absent, *(one.player for one in lineup.order)}
        bench = [one for one in squad.team.players if one.id not in taken]
        if spot.player in absent and spot.position is not Position.PITCHER and bench:
            lineup = lineups.with_player(lineup, slot, _best_cover(bench, spot.position).id)
    return lineup


def _best_cover(bench: list[Player], place: Position) -> Player:
    return min(bench, key=lambda one: (one.is_pitcher, place not in one.positions, not can_play(one, place)))
