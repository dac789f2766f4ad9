"""Counting a team's batting, pitching and fielding lines from the scorebook."""

from pressbox_rules.baseball.facts import BATTER, Earned
from pressbox_rules.baseball.scoring.book import Book, Half
from pressbox_rules.baseball.scoring.counts import add, credit
from pressbox_rules.baseball.scoring.earned import earned_runs
from pressbox_rules.baseball.scoring.lines import BattingLine, FieldingLine, PitchingLine
from pressbox_rules.baseball.state import Dugout
from pressbox_rules.baseball.teams import FIELD, PITCHER, Position, Side

NO_ONE = (None, Position.UNKNOWN)
IN_THE_FIELD = frozenset(FIELD)


class Tally:
    """One team's lines, by player id. Everyone who took part has a line, even if it stays empty."""

    def __init__(self, book: Book, side: Side) -> None:
        self.side, self.team = side, book.state.team(side)
        self.batting: dict[str, BattingLine] = {}
        self.pitching: dict[str, PitchingLine] = {}
        self.fielding: dict[tuple[str | None, Position], FieldingLine] = {}
        self.earned_runs = self.double_plays = self.triple_plays = 0
        for slot, spot in enumerate(self.team.lineup.order, 1):
            self._enter(spot.player, spot.position, slot, starter=True)
        self._enter(self.team.lineup.pitcher, PITCHER, 0, starter=True)
        for _, change in book.changes:
            if change.side is side:
                self._enter(change.player, change.position, change.slot, starter=False)

    def _enter(self, key: str, position: Position, slot: int, starter: bool) -> None:
        player = self.team.by_id[key]
        if slot and key not in self.batting:
            self.batting[key] = BattingLine(player, slot, starter, [position])
        elif slot and self.batting[key].positions[-1] is not position:
            self.batting[key].positions.append(position)
        if position is PITCHER and key not in self.pitching:
            self.pitching[key] = PitchingLine(player, starter)
        if position in IN_THE_FIELD and (key, position) not in self.fielding:
            self.fielding[key, position] = FieldingLine(player, position)

    def fielder(self, dugout: Dugout, position: Position) -> FieldingLine:
        if position in IN_THE_FIELD and (player := dugout.at(position)) is not None:
            return self.fielding[player, position]
        if NO_ONE not in self.fielding:
            self.fielding[NO_ONE] = FieldingLine(*NO_ONE)
        return self.fielding[NO_ONE]


def count_half(half: Half, offence: Tally, defence: Tally) -> None:
    on_mound, inherited = None, set()
    for entry in half.entries:
        play, before = entry.play, entry.before
        at_bat, outs, batter, faced, fielders, rare, _, _ = credit(play)
        if before.pitcher is not on_mound:
            pitcher = defence.pitching[before.pitcher.id]
            if before.occupied:
                inherited = {
                    trip
                    for trip in entry.trips[1:]
                    if trip and (on_mound or trip.pitcher != before.pitcher.id)
                }
                pitcher.inherited += len(inherited)
            on_mound = before.pitcher
        pitcher.outs += outs
        if trip := entry.trips[BATTER]:
            line = offence.batting[play.charged_batter or trip.player]
            line.plays.append(play)
            line.at_bats += at_bat
            charged = defence.pitching[play.charged_pitcher] if play.charged_pitcher else pitcher
            charged.batters_faced += 1
            if batter:
                add(line, batter)
                add(charged, faced)
        if inherited:
            pitcher.inherited_scored += sum(
                move.scores and entry.trip(move) in inherited for move in play.moves
            )
        for position, putouts, assists in fielders:
            fielder = defence.fielder(before.defence, position)
            fielder.putouts += putouts
            fielder.assists += assists
        if rare:
            add(pitcher, rare.on_mound)
            add(defence, rare.defence)
            for base, counts in rare.runners:
                add(offence.batting[before.player_on(base).id], counts)
            for position, counts in rare.fielders:
                add(defence.fielder(before.defence, position), counts)
    if not half.runs:
        return
    for run, earned in earned_runs(half).items():
        offence.batting[run.runner].runs += 1
        defence.pitching[run.pitcher].runs += 1
        defence.pitching[run.pitcher].earned_runs += earned is not Earned.NO
        defence.earned_runs += earned is Earned.YES
