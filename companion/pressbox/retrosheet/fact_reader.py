"""A game's plays, substitutions and adjustments as facts, each checked against the state as it comes."""

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.retrosheet.codes import ADJUSTMENT_NOTE, CALLED_NOTE, UNFINISHED_NOTE
from pressbox.retrosheet.event_parser import parse_event
from pressbox.retrosheet.records import EventRecord, GameRecords, Malformed, at_line
from pressbox.retrosheet.setup_reader import need, number, substitution
from pressbox_rules.baseball.advance import MOST_RUNS, apply
from pressbox_rules.baseball.facts import (
    BASE_NAMES,
    BATTER,
    FIRST,
    PLATE_APPEARANCES,
    THIRD,
    Adjustment,
    Charged,
    DueUp,
    Event,
    Fact,
    GameCalled,
    Move,
    PlacedRunner,
    Play,
    Substitution,
)
from pressbox_rules.baseball.narration import half_inning
from pressbox_rules.baseball.scoring.credits import WALKS
from pressbox_rules.baseball.state import start
from pressbox_rules.baseball.teams import SLOTS, Position, Setup, Side
from pressbox_rules.errors import RulesError

# Rule 9.16(h): a reliever who comes in at these counts is not charged with a walk.
HITTERS_COUNTS = frozenset({"20", "21", "30", "31", "32"})
TWO_STRIKES = "2"  # rule 9.15(b): a batter who leaves with these is charged with the strikeout
# The set-up has read some of these, and the rest say nothing that Pressbox keeps.
PASSED_OVER = frozenset({"version", "info", "start", "badj", "padj"})
BOX_SCORE_RECORDS = frozenset({"stat", "line", "event"})
REGULATION_INNINGS = 5


class FactReader:
    def __init__(self, setup: Setup) -> None:
        self.state = start(setup)
        self.facts: list[Fact] = []
        self.warning = ""
        self._pitched = [{team.lineup.pitcher} for team in setup.teams]
        self._count = ""  # on the batter, while his turn lasts
        self._left_batter = self._left_pitcher = ""  # who left during his turn, and may be charged with it
        self._closed = False  # something after the last play shows that the file was not cut short
        self._ending: Fact | None = GameCalled()  # what is added if the plays stop early

    def read(self, game: GameRecords) -> None:
        for record in game.records:
            with at_line(record.line):
                self._record(record)
        if not self.state.over and self._ending:
            self._call(game.records[-1].line, self._ending)

    def _add(self, fact: Fact) -> None:
        before, self.state = self.state, apply(self.state, fact)
        self.facts.append(fact)
        if before.bottom != self.state.bottom:
            self._count = self._left_batter = self._left_pitcher = ""

    def _record(self, record: EventRecord) -> None:
        fields, kind = record.fields, record.fields[0]
        if kind == "play":
            self._play(fields)
        elif kind == "sub":
            self._substitute(substitution(record))
        elif kind == "com":
            self._comment(",".join(fields[1:]).rstrip(","))
        elif kind == "data":
            self._closed = True
        elif kind == "ladj":
            side, slot = need(fields, 2)
            self._add(DueUp(Side(number(side, "team", 0, 1)), number(slot, "slot", 1, SLOTS)))
        elif kind == "radj":
            player, base = need(fields, 2)
            self._place(player, number(base, "base", FIRST, THIRD))
        elif kind == "presadj":
            pitcher, base = need(fields, 2)
            self._charge(pitcher, number(base, "base", FIRST, THIRD))
        elif kind in BOX_SCORE_RECORDS:
            raise PressboxError("This is a box-score file, which has no plays to score.")
        elif kind not in PASSED_OVER:
            raise PressboxError(f"{kind[:40]!r} is not a kind of record.")

    def _play(self, fields: list[str]) -> None:
        inning, side, batter, count, _, event = need(fields, 6)
        state = self.state
        self._closed, self._count = False, count
        try:
            play = parse_event(event, state.outs == 2, None not in state.runners)
            if play.event is Event.NO_PLAY and not play.moves:
                return
            self._check_half(inning, side)
            self._bring_up(batter)
            if play.event in PLATE_APPEARANCES:
                play = self._charged(play)
            self._add_with_retreats(self._with_forced_runners(play))
        except (PressboxError, RulesError) as error:
            raise PressboxError(f"In the play {event[:80]!r}: {error}") from error

    def _add_with_retreats(self, play: Play) -> None:
        """No Move goes backwards, so a runner who retreats holds his base and is then put back."""
        back = [move for move in play.moves if BATTER < move.end < move.start]
        if back:
            moves = (replace(move, end=move.start) if move in back else move for move in play.moves)
            play = replace(play, moves=tuple(moves))
        half = self.state.bottom
        self._add(play)
        state = self.state
        if not back or state.over or state.bottom != half:
            return
        runners = [runner.player if runner else None for runner in state.runners]
        for move in sorted(back, key=lambda move: move.start):
            if runners[move.end - 1]:
                raise PressboxError(f"Two runners would be on {BASE_NAMES[move.end]}.")
            runners[move.end - 1], runners[move.start - 1] = runners[move.start - 1], None
        self._add(Adjustment(state.outs, (runners[0], runners[1], runners[2]), state.score))

    def _check_half(self, inning: str, side: str) -> None:
        state = self.state
        if state.over:
            raise PressboxError("The game was already over.")
        if inning != str(state.inning) or side != str(state.batting.value):
            said = number(inning, "inning", 1, 999), number(side, "team", 0, 1)
            if said != (state.inning, state.batting):
                raise PressboxError(
                    f"It is given to team {side} in inning {inning}, but the plays before it leave "
                    f"team {state.batting.value} batting in inning {state.inning} with {state.outs} out."
                )

    def _bring_up(self, batter: str) -> None:
        """Older files show batting out of turn only by who is named."""
        offence = self.state.offence
        if offence.order[offence.due_up - 1].player != batter:
            if not (slot := offence.slot_of(batter)):
                raise PressboxError(f"The batter {batter[:40]!r} is not in the lineup.")
            self._add(DueUp(self.state.batting, slot))

    def _charged(self, play: Play) -> Play:
        if self._left_batter and play.event is Event.STRIKEOUT:
            play = replace(play, charged_batter=self._left_batter)
        if self._left_pitcher and play.event in WALKS:
            play = replace(play, charged_pitcher=self._left_pitcher)
        self._count = self._left_batter = self._left_pitcher = ""
        return play

    def _with_forced_runners(self, play: Play) -> Play:
        """The record of a game-winning play may leave out the runners who no longer matter."""
        needed = self.state.runs_to_win
        if needed is None or play.runs < needed:
            return play
        for base in range(FIRST, THIRD):
            pushed = any(move.end == base and not move.out for move in play.moves)
            if pushed and base in self.state.occupied and not play.move_from(base):
                play = replace(play, moves=(Move(base, base + 1), *play.moves))
        return play

    def _substitute(self, change: Substitution) -> None:
        dugout = self.state.dugouts[change.side]
        if change.position is Position.PITCHER and change.player != dugout.pitcher:
            self._pitched[change.side].add(change.player)
            if self._count in HITTERS_COUNTS and change.side is self.state.fielding:
                self._left_pitcher = dugout.pitcher
        elif self._count[1:] == TWO_STRIKES and change.position is Position.PINCH_HITTER and change.slot:
            self._left_batter = self._left_batter or self.state.batter.id
        if not self.state.over:
            self._add(change)

    def _place(self, player: str, base: int) -> None:
        state, runner = self.state, self.state.runners[base - 1]
        if runner and runner.player == player:  # an adjustment has put him there
            return
        if not state.offence.slot_of(player):  # a pinch runner, named before he is announced
            state.team(state.batting).player(player)
            player = state.offence.order[state.offence.due_up - 2].player
        self._add(PlacedRunner(player, base))

    def _charge(self, pitcher: str, base: int) -> None:
        if pitcher not in self._pitched[self.state.fielding]:
            raise PressboxError(f"{pitcher[:40]!r} has not pitched for the team in the field.")
        if base in self.state.occupied:  # a few real records name an empty base
            self._add(Charged(pitcher, base))

    def _comment(self, text: str) -> None:
        self._closed = True
        if text == UNFINISHED_NOTE:
            self._ending = None
        elif text.startswith(CALLED_NOTE):
            self._ending = GameCalled(text.removeprefix(CALLED_NOTE).removeprefix(","))
        elif text.startswith(ADJUSTMENT_NOTE):
            outs, first, second, third, *score = need(text.split(",")[1:], 6)
            away, home = (number(runs, "score", 0, MOST_RUNS) for runs in score)
            runners = first or None, second or None, third or None
            self._add(Adjustment(number(outs, "number of outs", 0, 3), runners, (away, home)))

    def _call(self, line: int, ending: Fact) -> None:
        """The plays stop early: rain or darkness, or else a file that was cut short."""
        state = self.state
        if not self._closed and "forfeit" not in state.setup.info:
            stop = f"The plays stop in the {half_inning(state).lower()} with {state.outs} out"
            if state.inning < REGULATION_INNINGS:
                raise Malformed(line, f"{stop}, too soon for a game. Is the file cut short?")
            self.warning = f"{stop}, and nothing says why. It is scored as a called game."
        self._add(ending)
