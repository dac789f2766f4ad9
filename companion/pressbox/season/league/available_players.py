"""Who can play for a team in one fixture, and the lineup that it would put out."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from pressbox.season.league.carry_over import Carrier, match_side
from pressbox.season.league.league import League
from pressbox.storage.game import Absence
from pressbox.storage.leagues import Match
from pressbox.teams.game_logs import RealSide
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.advance import moments
from pressbox_rules.baseball.teams import Lineup, Player, Position, Side, Team, can_play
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
    today: Team | None = None  # the bench and bullpen that the computer keeps to, so all get their real share
    real: RealSide | None = None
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
        if computer and self.today:
            wanted = {*starting, *self.allowed, *(one.id for one in self.readiness.call_ups.values())}
            added = (one for one in team.players if one.id in wanted and one.id not in self.today.by_id)
            rotation = tuple(dict.fromkeys([team.lineup.pitcher, *self.today.rotation]))
            players = (*self.today.players, *added)
            team = replace(self.today, players=players, lineup=team.lineup, rotation=rotation)
        kept = (team.by_id.keys() - out) | starting | self.allowed
        return replace(
            team,
            players=tuple(one for one in team.players if one.id in kept),
            rotation=tuple(one for one in team.rotation if one in kept),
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
        """Counts an earlier game's playing time, with the lineup that it really had."""
        if game := self.league.load(match, whole=False):
            side = match_side(match, team)
            lineup = game.setup.teams[side].lineup
            out = _out([one for one in game.header.absences if one.side is side])
            usage.around(lineup, out)
            known = self.workloads.pop((game.id, side), None)
            usage.count(known or workloads(moments(game.setup, game.facts))[side])

    def squads(self, match: Match) -> tuple[Squad, Squad]:
        for _ in self.preparing(match):
            pass
        dh, hosts = self.league.plan.dh, self.league.entrant(match.home)
        if dh is None:
            dh = hosts.season.league.designated_hitter if hosts.season else hosts.team.lineup.has_dh
        away, home = self._squad(match, Side.AWAY, dh), self._squad(match, Side.HOME, dh)
        for squad, other in ((away, home), (home, away)):
            if squad.today and not squad.real and other.team.player(other.team.lineup.pitcher).throws == "L":
                self._share_out(squad, self._usage[match.teams[squad.side]][0], dh, facing="L")
        return away, home

    def _squad(self, match: Match, side: Side, dh: bool) -> Squad:
        team = match.teams[side]
        entrant, ready = self.league.entrant(team), self.carrier.readiness(team, match)
        real = entrant.real_sides.get(match.number)
        if traded := real.elsewhere if real else entrant.gone:
            away = {one: f"is with the {its}" for one, its in traded.items() if one not in ready.absent}
            ready = replace(ready, absent=ready.absent | away)
        squad = Squad(side, _with_call_ups(entrant.team, ready), ready, real=real)
        if entrant.season and not match.round:
            self._share_out(squad, self._usage[team][0], dh)
        else:
            usual = entrant.team.lineup
            lineup = usual if usual.has_dh == dh else entrant.other_lineup or usual
            squad.change(_covered(squad, _with_starter(squad, lineup, self._rotation(match, team, squad))))
        return squad

    def _share_out(self, squad: Squad, usage: Usage, dh: bool, facing: str = "") -> None:
        """The real lineup if there is one, or else the men who are owed a game."""
        ready, out, trial = squad.readiness, _out(squad.absences), usage.copy()
        tired = {*ready.cannot_start, *ready.cannot_pitch}
        if squad.real is None:
            today = trial.next_game(dh, out, tired, facing)
        else:
            lineup, out = squad.real.lineup, out | squad.real.absent
            if lineup.pitcher in tired or lineup.pitcher in ready.absent:
                rested = usage.copy().next_game(dh, out, tired).lineup.pitcher
                lineup = _with_starter(squad, lineup, [rested])
            if self.league.plan.dh is not None:
                present_first = tuple(sorted(squad.team.players, key=lambda one: one.id in out))
                lineup = lineups.with_dh(replace(squad.team, players=present_first, lineup=lineup), dh)
            today = trial.around(_covered(squad, lineup), out)
        squad.today = trial.with_reserves(today, out)
        squad.change(today.lineup)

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
