"""Keep the score of real games on the real screens, and count the taps.

Every tap from the first pitch to the last counts: results, runners, errors, steals, pinch hitters and
runners, relievers, new fielders and the turning of pages. Naming fielders is optional and is left out, as
is a fielder's move to another position. A team has 26 men, in the order of their names: those who played,
and others from its season's roster.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from pressbox.game.session import Session
from pressbox.output.reports.columns import BATTING, counts
from pressbox.retrosheet import RecordedGame, read_games
from pressbox.ui.robot import Robot
from pressbox_rules.baseball.advance import moments
from pressbox_rules.baseball.facts import BATTER, FIRST, Ball, Event, Move, Play, Substitution
from pressbox_rules.baseball.results import Kind, can_happen
from pressbox_rules.baseball.scoring import BoxScore, box_score, credits
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.substitutions import pitchers_slot
from pressbox_rules.baseball.teams import Position, Side, Team
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.cards import Club

ROSTER = 26
MOST_PAGES = 5
OUTS = {Ball.FLY: Kind.FLY_OUT, Ball.LINE: Kind.LINE_OUT, Ball.POP: Kind.POP_OUT}
RENAMED = {Event.PICKOFF_CAUGHT_STEALING: Kind.CAUGHT_STEALING, Event.FOUL_ERROR: Kind.DROPPED_FOUL}


@dataclass
class Kept:
    game: str
    batters: int
    play_taps: int
    change_taps: int  # for substitutions
    faults: list[str]  # how the line score or a batting line differs from the real one

    @property
    def taps(self) -> int:
        return self.play_taps + self.change_taps


def nine_inning_games(path: Path, count: int) -> Iterator[RecordedGame]:
    """The first so many in the file."""

    def went_nine(game: RecordedGame) -> bool:
        state = box_score(game.setup, game.facts).state
        return state.over and state.inning == game.setup.innings == 9

    return islice(
        (one for one in read_games(path) if isinstance(one, RecordedGame) and went_nine(one)), count
    )


def kind_of(state: State, play: Play) -> Kind:
    """The key that a scorekeeper would reach for."""
    batter = play.move_from(BATTER)
    if play.event is Event.STRIKEOUT and batter and not batter.out:
        return Kind.DROPPED_THIRD_STRIKE
    sacrifice = Kind.SACRIFICE_BUNT if play.bunt else Kind.SACRIFICE_FLY
    if credits.is_sacrifice(play) and can_happen(state, sacrifice):  # in 1927 any advance made a fly one
        return sacrifice
    if batter is None or play.event not in (Event.OUT, Event.FIELDERS_CHOICE):
        return RENAMED.get(play.event) or Kind(play.event.replace("_", "-"))
    if not credits.out_at_first(batter):
        forced = any(move.force for move in play.moves) and FIRST in state.occupied
        return Kind.FORCE_OUT if forced else Kind.FIELDERS_CHOICE
    if credits.double_play(play) == "grounded" and FIRST in state.occupied:
        return Kind.DOUBLE_PLAY
    return OUTS.get(play.ball, Kind.GROUND_OUT)


def in_parts(state: State, play: Play) -> list[Play]:
    """A steal or a wild pitch on a strikeout or a walk is entered as a play of its own."""
    if (
        play.event not in (Event.STRIKEOUT, *credits.WALKS)
        or kind_of(state, play) is Kind.DROPPED_THIRD_STRIKE
    ):
        return [play]
    own = tuple(move for move in play.moves if move.cause and move.cause is not Event.ERROR and move.start)
    if not own:
        return [play]
    pitch = replace(play, moves=tuple(move for move in play.moves if move not in own))
    on_the_bases = Play(next((move for move in own if move.out), own[0]).cause, own)
    return [pitch, on_the_bases] if pitch.outs and state.outs < 2 else [on_the_bases, pitch]


class Scorekeeper:
    def __init__(self, robot: Robot, session: Session) -> None:
        self.robot, self.session = robot, session
        self.taps = self.change_taps = 0

    def tap(self, *names: str) -> None:
        for name in names:
            for _ in range(MOST_PAGES):
                if not any(
                    one == name or (name[-1] == "*" and one.startswith(name[:-1]))
                    for one in self.robot.buttons
                ):
                    self._tap("Next")
            self._tap(name)

    def _tap(self, name: str) -> None:
        self.robot.tap(name)
        self.taps += 1

    def score(self, game: RecordedGame) -> None:
        for moment in moments(game.setup, game.facts):
            real, fact, taps = moment.before, moment.fact, self.taps
            if isinstance(fact, Substitution) and fact.side is real.batting:
                self._change_offence(moment.after, fact)
            if is_play := isinstance(fact, Play) and fact.event is not Event.NO_PLAY:
                self._change_defence(real)
            self.change_taps += self.taps - taps
            for part in in_parts(real, fact) if is_play else ():
                self._enter(part)

    def _enter(self, play: Play) -> None:
        state = self.session.state
        kind = kind_of(state, play)
        self.tap(*(["More plays"] if kind not in self.robot.buttons else []), kind)
        wanted = {start: play.move_from(start) or Move(start, start) for start in (BATTER, *state.occupied)}
        for move in wanted.values():
            if move.out and not self._end_of(move.start).out:
                self.tap("Fix last play", f"{move.start} out")
        third_out = state.outs + play.outs == 3
        # From the back, as a runner who is sent on pushes those ahead of him. Then any that were held.
        for start in (*sorted(wanted), *sorted(wanted, reverse=True)):
            move, now = wanted[start], self._end_of(start)
            matters = not third_out or move.scores or now.scores
            if matters and not move.out and (now.out or now.end != move.end) and not self._has_won(play):
                self._send(move)
        if len(play.misplays) > len(self._entered().misplays):
            self.tap("Fix last play", "With an error")

    def _has_won(self, play: Play) -> bool:
        return self.session.state.over and self._entered().runs == play.runs

    def _entered(self) -> Play:
        return self.session.game.steps[-1].turns[0].facts[0]

    def _end_of(self, start: int) -> Move:
        return self._entered().move_from(start) or Move(start, start)

    def _send(self, move: Move) -> None:
        now = self._end_of(move.start)
        if not now.out and move.end == now.end + 1 and f"runner {now.end}" in self.robot.buttons:
            self.tap(f"runner {now.end}")
        else:
            self.tap("Fix last play", f"{move.start} to {move.end}")

    def _change_offence(self, real: State, change: Substitution) -> None:
        state, name = self.session.state, real.team(change.side).player(change.player).name
        if change.position is Position.PINCH_RUNNER:
            self.tap("Lineup", f"{change.slot}.*", "Pinch run", name)
        elif change.slot == state.offence.due_up and change.player not in state.offence.used:
            self._open("Pinch hitter", "Pinch hit")
            self.tap(name)

    def _open(self, short_cut: str, in_the_lineup: str) -> None:
        self.tap(*([short_cut] if short_cut in self.robot.buttons else ["Lineup", in_the_lineup]))

    def _change_defence(self, real: State) -> None:
        team = real.team(real.fielding)
        while "He stays in" in self.robot.buttons:
            self.tap(self._who_fields(real, team))
        if self.session.state.defence.pitcher != real.defence.pitcher:
            self._relieve(real, team)
        for slot, spot in enumerate(real.defence.order, 1):
            if spot.player not in self.session.state.defence.used and self._fields(slot):
                self.tap("Lineup", team.nickname, f"{slot}.*", "Replace", team.player(spot.player).name)

    def _who_fields(self, real: State, team: Team) -> str:
        """The app asks who takes the field for a pinch hitter or runner who does not play there."""
        for ours, theirs in zip(self.session.state.defence.order, real.defence.order, strict=True):
            name = team.player(theirs.player).name
            if (
                f"{team.player(ours.player).surname} stays in" in self.robot.says
                and name in self.robot.buttons
            ):
                return name
        return "He stays in"

    def _fields(self, slot: int) -> bool:
        return self.session.state.defence.covers[slot - 1] is not Position.DESIGNATED_HITTER

    def _relieve(self, real: State, team: Team) -> None:
        state, pitcher = self.session.state, team.player(real.defence.pitcher)
        slot, old_slot = real.defence.slot_of(pitcher.id), pitchers_slot(state)
        if slot != old_slot or pitcher.id in state.defence.used:
            self.tap("Lineup", team.nickname, f"{slot or state.defence.slot_of(pitcher.id)}.*")
            fielder = team.player(real.defence.order[old_slot - 1].player)
            if old_slot and fielder.id not in state.defence.used:
                self.tap("Double switch", pitcher.name, fielder.name)
                return
            self.tap("Position", "Pitcher")
        if self.session.state.defence.pitcher != pitcher.id:
            if self.session.awaits_batter or pitcher.name not in self.session.question.options:
                self._open("New pitcher", "Bullpen")
            self.tap(pitcher.name)


def _club(game: RecordedGame, side: Side) -> Club:
    team, used = game.setup.teams[side], box_score(game.setup, game.facts).state.dugouts[side].used
    men = sorted(team.players, key=lambda player: player.id not in used)[: max(ROSTER, len(used))]
    return Club(replace(team, players=tuple(sorted(men, key=lambda player: player.surname))), {})


def _lines(box: BoxScore) -> dict[str, object]:
    lines: dict[str, object] = {}
    for team in box.teams:
        lines[team.team.name] = (team.line, team.runs, team.hits, team.errors)
        for line in team.batting:
            if figures := {name: count for name, count in counts(line, BATTING).items() if count}:
                lines[f"{line.player.name}, batting {line.slot}"] = figures
    return lines


def keep_score(game: RecordedGame) -> Kept:
    robot = Robot()
    try:
        console = robot.console
        session = Session.new(console.store, find_ruleset("scorebook"), *(_club(game, side) for side in Side))
        console.perform(lambda: console.play(session))
        keeper = Scorekeeper(robot, session)
        keeper.score(game)
        saved = console.store.load(session.game.id)
    finally:
        robot.close()
    real, kept = (_lines(box_score(one.setup, one.facts)) for one in (game, saved))
    faults = [
        f"{who}: {kept.get(who)}, not {real.get(who)}"
        for who in real | kept
        if real.get(who) != kept.get(who)
    ]
    batters = sum(isinstance(fact, Play) and fact.move_from(BATTER) is not None for fact in game.facts)
    return Kept(game.id, batters, keeper.taps - keeper.change_taps, keeper.change_taps, faults)
