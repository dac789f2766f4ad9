"""A Play as an event field, in the forms that Chadwick counts as Pressbox does."""

from msgspec.structs import replace

from pressbox.retrosheet.codes import (
    BALL_CODES,
    BASE_CODES,
    EARNED_CODES,
    EVENT_CODES,
    UNKNOWN_PLAY,
    implies_rbi,
)
from pressbox_rules.baseball.facts import (
    BATTER,
    FIRST,
    HIT_BASES,
    PLATE_APPEARANCES,
    Ball,
    DoublePlay,
    Event,
    Misplay,
    Move,
    Play,
)
from pressbox_rules.baseball.scoring import credits
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Position

NAMED_FOR_AN_ERROR = (Event.ERROR, Event.FOUL_ERROR, Event.INTERFERENCE)
NEED_A_RUNNER = (Event.STOLEN_BASE, Event.PICKOFF, Event.NO_PLAY, *credits.CAUGHT)


def likeliest_fielder(play: Play) -> Position:
    """Who is given an error that no one was named for, since the format must have a position."""
    if play.fielder in FIELD:
        return play.fielder
    if play.event in (Event.PICKOFF, Event.PICKOFF_CAUGHT_STEALING, Event.BALK):
        return Position.PITCHER
    if play.event in HIT_BASES or play.ball is Ball.FLY:
        return Position.CENTRE_FIELD
    return Position.SHORTSTOP if play.event in credits.FIELDED else Position.CATCHER


def spell_event(state: State, play: Play) -> str:
    """Runs must already be ruled earned or not."""
    if play.event is Event.NO_PLAY and not (play.moves or play.errors):
        return EVENT_CODES[play.event]
    return Speller(state, play).text()


class Speller:
    """Each part takes what it says out of `moves`, `errors` and `pitches`; the advances say the rest."""

    def __init__(self, state: State, play: Play) -> None:
        self.state, self.play = state, play
        self.moves = {move.start: move for move in play.moves}
        self.errors = list(play.errors if any(move.errors for move in play.moves) else play.misplays)
        self.pitches = [event for event in credits.LOOSE_PITCHES if credits.has(play, event)]
        self.implied: dict[int, int] = {}  # by start, the base that the basic play already gives a runner

    def text(self) -> str:
        basic = self._basic()
        advances = self._advances()
        return "/".join([basic, *self._modifiers()]) + ("." + ";".join(advances) if advances else "")

    def _basic(self) -> str:
        play, event = self.play, self.play.event
        fielder = str(play.fielder.value) if play.fielder in FIELD else ""
        if event in PLATE_APPEARANCES:
            self.implied[BATTER] = HIT_BASES.get(event, FIRST)
        if event in NAMED_FOR_AN_ERROR:
            return self._named_error()
        if event in HIT_BASES:
            return EVENT_CODES[event] + (fielder if event is not Event.HOME_RUN else "")
        if event is Event.OUT and not credits.is_choice(play) and (outs := self._outs()):
            return outs
        if event in credits.FIELDED:
            self.implied.clear()
            return f"FC{fielder}"
        if event is Event.STRIKEOUT or event in credits.WALKS:
            first = self._strikeout() if event is Event.STRIKEOUT else EVENT_CODES[event]
            return "+".join(filter(None, (first, self._steals() or self._pitch())))
        if steals := self._steals():
            return steals
        if self.errors and not self.state.occupied and event not in PLATE_APPEARANCES:
            return f"FLE{self._position(self.errors.pop())}"
        if event in self.pitches:
            self.pitches.remove(event)
        return EVENT_CODES[Event.OTHER_ADVANCE if event in NEED_A_RUNNER else event]

    def _named_error(self) -> str:
        batter = self.moves.get(BATTER)
        if not self.errors:  # it was put on someone's move, the batter's most likely
            move = (
                batter if batter and batter.errors else next(one for one in self.moves.values() if one.errors)
            )
            self.errors, self.moves[move.start] = [move.errors[0]], replace(move, errors=move.errors[1:])
        error = self.errors.pop(0)
        if self.play.event is not Event.ERROR:
            return ("FLE" if self.play.event is Event.FOUL_ERROR else "C/E") + self._position(error)
        return (_digits(batter.fielders, "") if batter and not batter.out else "") + self._error(error)

    def _strikeout(self) -> str:
        batter = self.moves[BATTER]
        del self.implied[BATTER]
        if (
            not credits.out_at_first(batter)
            or batter.errors
            or ((self.errors or self.pitches[1:]) and not self.state.occupied)
        ):
            return "K"
        del self.moves[BATTER]
        return "K" + _digits(batter.fielders, "")

    def _outs(self) -> str:
        """Forces come before the batter, and the tag of a reverse-force double play after him."""
        play, batter = self.play, self.moves[BATTER]
        runners = credits.retired_by_batter(play)
        outs = list(runners)
        if credits.out_at_first(batter):
            outs.insert(len(outs) if any(move.force for move in runners) else 0, batter)
        others = {BATTER, *self.state.occupied} - {move.start for move in outs}
        if not others and (self.errors or self.pitches or any(move.errors for move in outs)):
            return ""  # no advance could carry them, so the outs are written as advances
        text, holder = "", ""
        for move in outs:
            digits = _digits(credits.handlers(play, move))
            carried = digits != UNKNOWN_PLAY and digits[0] == holder and digits[1:] not in ("", UNKNOWN_PLAY)
            text += digits[1:] if carried else digits  # whoever made the last putout is not named again
            if move is not batter or move is not outs[-1]:
                text += f"({BASE_CODES[move.start]})"
            holder = digits[-1] if digits != UNKNOWN_PLAY else ""
            self.errors += self.moves.pop(move.start).errors
        return text

    def _steals(self) -> str:
        events = {start: credits.running_event(self.play, move) for start, move in self.moves.items()}
        steals = [(start, event) for start, event in events.items() if event and event is not Event.PICKOFF]
        # Chadwick reads one pickoff, and only on its own. Any other is written as a plain out.
        pickoffs = [(start, event) for start, event in events.items() if event is Event.PICKOFF]
        return ";".join(self._steal(self.moves[start], event) for start, event in steals or pickoffs[:1])

    def _steal(self, move: Move, event: Event) -> str:
        text = EVENT_CODES[event] + BASE_CODES[move.start if event is Event.PICKOFF else move.start + 1]
        if event is Event.STOLEN_BASE:
            self.implied[move.start] = move.start + 1
            return text
        if not move.errors:
            del self.moves[move.start]
            return f"{text}({_digits(move.fielders)})"
        self.moves[move.start] = replace(
            move, errors=move.errors[1:], fielders=move.fielders if move.out else ()
        )
        return f"{text}({'' if move.out else _digits(move.fielders, '')}{self._error(move.errors[0])})"

    def _pitch(self) -> str:
        if self.pitches:
            return EVENT_CODES[self.pitches.pop(0)]
        return "DI" if credits.has(self.play, Event.INDIFFERENCE) else ""

    def _advances(self) -> list[str]:
        extras = "".join(f"({EVENT_CODES[event]})" for event in self.pitches)
        carrier = self._carrier() if self.errors or extras else None
        advances = []
        for start in sorted(self.moves, reverse=True):
            move = self.moves[start]
            if start == carrier:
                move = replace(move, errors=(*move.errors, *self.errors))
            text = self._advance(move) + (extras if start == carrier else "")
            if start not in self.implied or text != f"{BASE_CODES[start]}-{BASE_CODES[self.implied[start]]}":
                advances.append(text)
        return advances

    def _carrier(self) -> int:
        """The runner whose advance carries the errors and loose pitches that belong to no one."""
        safe = [start for start, move in self.moves.items() if not move.out]
        loose = [start for start in safe if self.moves[start].cause in self.pitches]
        holding = [base for base in self.state.occupied if not self.play.move_from(base)]
        if loose or safe:
            return min(loose or safe)
        if holding:
            self.moves[holding[0]] = Move(holding[0], holding[0])
            return holding[0]
        if not self.moves:
            self.moves = {move.start: replace(move, errors=()) for move in self.play.moves[-1:]}
        return min(self.moves, default=BATTER)

    def _advance(self, move: Move) -> str:
        errors = [self._error(error) for error in move.errors]
        muffed = credits.muffed(move)
        if move.out:
            errors.append(_digits(credits.handlers(self.play, move)))
        elif muffed:
            errors[0] = _digits(move.fielders, "") + errors[0]
        dash = "X" if move.out or muffed else "-"
        parameters = "".join(f"({text})" for text in (*errors, *self._run_marks(move)))
        return f"{BASE_CODES[move.start]}{dash}{BASE_CODES[move.end]}{parameters}"

    def _run_marks(self, move: Move) -> list[str]:
        if not move.scores:
            return []
        marks = [EARNED_CODES[move.earned]] if move.earned in EARNED_CODES else []
        if not move.rbi:
            return ["NR", *marks] if self.play.event in PLATE_APPEARANCES else marks
        implied = implies_rbi(self.play, move, self.state.outs == 2, len(self.state.occupied) == 3)
        return marks if implied and not (self.pitches or self.errors) else ["RBI", *marks]

    def _modifiers(self) -> list[str]:
        play, modifiers = self.play, []
        if credits.is_sacrifice(play):
            modifiers.append("SH" if play.bunt else "SF")
        turned = credits.double_play(play)
        if turned is DoublePlay.GROUNDED:
            modifiers.append("BGDP" if play.bunt else "GDP")
        elif play.outs == 3:
            modifiers.append("TP")
        elif turned is DoublePlay.OTHER or play.outs == 2:
            modifiers.append("DP" if turned is DoublePlay.OTHER else "NDP")
        elif play.event is Event.OUT and any(move.out and move.force for move in play.moves):
            modifiers.append("FO")
        if play.ball or play.bunt:
            modifiers.append(("B" if play.bunt else "") + (BALL_CODES[play.ball] if play.ball else ""))
        return modifiers

    def _position(self, error: Misplay) -> str:
        return str((error.position if error.position in FIELD else likeliest_fielder(self.play)).value)

    def _error(self, error: Misplay) -> str:
        return f"E{self._position(error)}{'/TH' if error.throwing else ''}"


def _digits(fielders: tuple[Position, ...], unknown: str = UNKNOWN_PLAY) -> str:
    if not fielders or any(position not in FIELD for position in fielders):
        return unknown
    return "".join(str(position.value) for position in fielders)
