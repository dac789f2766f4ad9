"""Counting a team's batting, pitching and fielding lines from the scorebook."""

from pressbox_rules.baseball.facts import BATTER, Earned
from pressbox_rules.baseball.scoring.book import Book, Half, changes
from pressbox_rules.baseball.scoring.counts import add, credit
from pressbox_rules.baseball.scoring.earned import earned_runs
from pressbox_rules.baseball.scoring.lines import BattingLine, FieldingLine, PitchingLine
from pressbox_rules.baseball.state import Dugout
from pressbox_rules.baseball.teams import FIELD, PITCHER, Position, Side, Spot

NO_ONE = (None, Position.UNKNOWN)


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
        if spot.position is PITCHER:
            self.pitching.setdefault(player.id, PitchingLine(player, starter))
        if spot.position in FIELD:
            self.fielding.setdefault((player.id, spot.position), FieldingLine(player, spot.position))

    def fielder(self, dugout: Dugout, position: Position) -> FieldingLine:
        player = dugout.at(position) if 0 < position <= len(FIELD) else None
        if player is not None:
            return self.fielding[player, position]
        if NO_ONE not in self.fielding:
            self.fielding[NO_ONE] = FieldingLine(*NO_ONE)
        return self.fielding[NO_ONE]


def count_half(half: Half, offence: Tally, defence: Tally) -> None:
    on_mound, inherited = "", set()
    for turn in half.turns:
        play, before = turn.play, turn.before
        batter, faced, pitched, runners, fielders, turned, _, _ = credit(play)
        pitcher_id = before.pitcher.id
        pitcher = defence.pitching[pitcher_id]
        if pitcher_id != on_mound:
            inherited = {trip for trip in turn.trips[1:] if trip and (on_mound or trip.pitcher != pitcher_id)}
            on_mound = pitcher_id
            pitcher.inherited += len(inherited)
        if trip := turn.trips[BATTER]:
            line = offence.batting[play.charged_batter or trip.player]
            line.plays.append(play)
            add(line, batter)
            add(defence.pitching[play.charged_pitcher] if play.charged_pitcher else pitcher, faced)
        add(pitcher, pitched)
        if inherited:
            pitcher.inherited_scored += sum(
                move.scores and turn.trip(move) in inherited for move in play.moves
            )
        for base, counts in runners:
            add(offence.batting[before.player_on(base).id], counts)
        for position, counts in fielders:
            add(defence.fielder(before.defence, position), counts)
        if turned:
            add(defence, turned)
    if not half.runs:
        return
    for run, earned in earned_runs(half).items():
        offence.batting[run.runner].runs += 1
        defence.pitching[run.pitcher].runs += 1
        defence.pitching[run.pitcher].earned_runs += earned is not Earned.NO
        defence.earned_runs += earned is Earned.YES
