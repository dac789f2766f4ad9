"""Counting a team's batting, pitching and fielding lines from the scorebook."""

from pressbox_rules.baseball.facts import BATTER, HIT_BASES, DoublePlay, Earned, Event, Play
from pressbox_rules.baseball.scoring import credits
from pressbox_rules.baseball.scoring.book import Book, Half, Turn, changes
from pressbox_rules.baseball.scoring.earned import earned_runs
from pressbox_rules.baseball.scoring.lines import BattingLine, FieldingLine, PitchingLine
from pressbox_rules.baseball.teams import FIELD, Position, Side, Spot


class Tally:
    """One team's lines, by player id. Everyone who took part has his from the start."""

    def __init__(self, book: Book, side: Side) -> None:
        self.side, self.team = side, book.state.team(side)
        self.batting: dict[str, BattingLine] = {}
        self.pitching: dict[str, PitchingLine] = {}
        self.fielding: dict[tuple[str | None, Position], FieldingLine] = {}
        self.earned_runs = self.double_plays = self.triple_plays = 0
        for slot, spot in enumerate(self.team.lineup.order, 1):
            self._enter(spot, slot, starter=True)
        self._enter(Spot(self.team.lineup.pitcher, Position.PITCHER), 0, starter=True)
        for _, _, change in changes(book):
            if change.side is side:
                self._enter(Spot(change.player, change.position), change.slot, starter=False)

    def _enter(self, spot: Spot, slot: int, starter: bool) -> None:
        player = self.team.player(spot.player)
        if slot:
            line = self.batting.setdefault(player.id, BattingLine(player, slot, starter))
            if line.positions[-1:] != [spot.position]:
                line.positions.append(spot.position)
        if spot.position is Position.PITCHER:
            self.pitching.setdefault(player.id, PitchingLine(player, starter))
        if spot.position in FIELD:
            self.fielding.setdefault((player.id, spot.position), FieldingLine(player, spot.position))

    def fielder(self, turn: Turn, position: Position) -> FieldingLine:
        player = turn.before.dugouts[self.side].at(position) if position in FIELD else None
        if player is None:
            return self.fielding.setdefault((None, Position.UNKNOWN), FieldingLine(None, Position.UNKNOWN))
        return self.fielding[player, position]


def count_half(half: Half, offence: Tally, defence: Tally) -> None:
    on_mound, inherited = "", set()
    for turn in half.turns:
        play, pitcher_id = turn.play, turn.before.dugouts[defence.side].pitcher
        pitcher = defence.pitching[pitcher_id]
        if pitcher_id != on_mound:
            inherited = {trip for trip in turn.trips[1:] if trip and (on_mound or trip.pitcher != pitcher_id)}
            on_mound = pitcher_id
            pitcher.inherited += len(inherited)
        if trip := turn.trips[BATTER]:
            _bat(play, offence.batting[play.charged_batter or trip.player])
            _pitch(play, defence.pitching[play.charged_pitcher or pitcher_id])
        for move in play.moves:
            pitcher.outs += move.out
            if inherited and move.scores:
                pitcher.inherited_scored += turn.trip(move) in inherited
            if move.start != BATTER and (event := credits.running_event(play, move)):
                runner = offence.batting[turn.before.player_on(move.start).id]
                runner.stolen_bases += event is Event.STOLEN_BASE
                runner.caught_stealing += event in credits.CAUGHT
        pitcher.wild_pitches += credits.has(play, Event.WILD_PITCH)
        pitcher.balks += play.event is Event.BALK
        _field(turn, defence)
    for run, earned in earned_runs(half).items():
        offence.batting[run.runner].runs += 1
        defence.pitching[run.pitcher].runs += 1
        defence.pitching[run.pitcher].earned_runs += earned is not Earned.NO
        defence.earned_runs += earned is Earned.YES


def _bat(play: Play, line: BattingLine) -> None:
    event = play.event
    line.plays.append(play)
    line.at_bats += credits.is_at_bat(play)
    for move in play.moves:
        line.rbi += move.rbi and move.scores
    if event in HIT_BASES:
        line.hits += 1
        line.doubles += event is Event.DOUBLE
        line.triples += event is Event.TRIPLE
        line.home_runs += event is Event.HOME_RUN
    elif event in credits.FIELDED:
        line.sacrifice_hits += play.sacrifice and play.bunt
        line.sacrifice_flies += play.sacrifice and not play.bunt
        line.double_plays += not play.sacrifice and credits.double_play(play) is DoublePlay.GROUNDED
    else:
        line.strikeouts += event is Event.STRIKEOUT
        line.walks += event in credits.WALKS
        line.intentional_walks += event is Event.INTENTIONAL_WALK
        line.hit_by_pitch += event is Event.HIT_BY_PITCH


def _pitch(play: Play, line: PitchingLine) -> None:
    event = play.event
    line.batters_faced += 1
    if event in HIT_BASES:
        line.hits += 1
        line.home_runs += event is Event.HOME_RUN
    elif event not in credits.FIELDED:
        line.strikeouts += event is Event.STRIKEOUT
        line.walks += event in credits.WALKS
        line.intentional_walks += event is Event.INTENTIONAL_WALK
        line.hit_batters += event is Event.HIT_BY_PITCH


def _field(turn: Turn, defence: Tally) -> None:
    """Rules 9.09 to 9.13. A fielder gets one assist for each out, however often he threw."""
    play, outs = turn.play, 0
    took_part: set[Position] = set()
    for move in play.moves:
        fielders = credits.handlers(play, move)
        if move.out:
            outs += 1
            defence.fielder(turn, fielders[-1] if fielders else Position.UNKNOWN).putouts += 1
            took_part.update(fielders)
        for position in set(fielders[:-1] if move.out else fielders):
            defence.fielder(turn, position).assists += 1
    for error in play.misplays:
        defence.fielder(turn, error.position).errors += 1
    if credits.has(play, Event.PASSED_BALL):
        defence.fielder(turn, Position.CATCHER).passed_balls += 1
    if outs == 3 or (outs and credits.double_play(play) is not DoublePlay.NONE):
        defence.double_plays += outs < 3
        defence.triple_plays += outs == 3
        for position in took_part:
            line = defence.fielder(turn, position)
            line.double_plays += outs < 3
            line.triple_plays += outs == 3
