"""An event field, such as `64(1)3/GDP.3-H(NR)`, as a Play."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec.structs import replace

from pressbox.errors import PressboxError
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
    HOME,
    Ball,
    DoublePlay,
    Earned,
    Event,
    Misplay,
    Move,
    Play,
)
from pressbox_rules.baseball.scoring import credits
from pressbox_rules.baseball.teams import Position

EVENTS = {code: event for event, code in EVENT_CODES.items()} | {
    "H": Event.HOME_RUN,
    "I": Event.INTENTIONAL_WALK,
    "DGR": Event.DOUBLE,
}
BALLS = {code: ball for ball, code in BALL_CODES.items()}
EARNED = {code: earned for earned, code in EARNED_CODES.items()}
POSITIONS = {str(position.value): position for position in Position}

# Marks of doubt and of admiration, which change nothing.
REMARKS = str.maketrans("", "", "#!? ")
PARENS = r"(?:\([^()]*\))*"
SECTIONS = re.compile(r"((?:[^/.()]|\([^()]*\))+)((?:/(?:[^/.()]|\([^()]*\))*)*)(?:\.(.*))?")
BATTER_EVENT = re.compile(r"(DGR|HP|HR|IW|FC|[SDTHKWIC])([0-9U]*(?:E\d)?)(?:\+(.+))?")
FIELDED_PART = re.compile(r"([0-9U]*E\d|[0-9U]+|E)(?:\(([B123])\))?")
RUNNING_PART = re.compile(
    rf"(?:(SB|CS|POCS|PO)([123H])|(WP|PB|BK|DI|OA|NP)|(FLE|[0-9]*E)(\d?))({PARENS})[;+]?"
)
ADVANCE = re.compile(rf"([B123])([-X])([123H])({PARENS})")
CREDITS = re.compile(r"([0-9U]*)(?:E(\d))?[0-9U]*")
FIELDERS = re.compile(r"[0-9E]|U+(?![A-DF-Z])")
BALL = re.compile(r"(B?)([GLFP])(?:DP|TP)?(?:\d\w*)?[+-]*")


class UnreadableEvent(PressboxError):
    def __init__(self, part: str) -> None:
        super().__init__(f"{part!r} is not Retrosheet notation.")


@dataclass
class Draft:
    """A play as far as it has been read. Moves are by the base they start from."""

    event: Event = Event.OUT
    fielder: Position = Position.UNKNOWN
    moves: dict[int, Move] = field(default_factory=dict)
    errors: tuple[Misplay, ...] = ()
    second_event: Event | None = None  # the WP of K+WP
    rbi: dict[int, bool] = field(default_factory=dict)


@lru_cache(maxsize=8192)
def parse_event(text: str, two_out: bool, loaded: bool) -> Play:
    """Every run comes back ruled earned unless it is marked."""
    sections = SECTIONS.fullmatch(text.translate(REMARKS).upper())
    if not sections:
        raise UnreadableEvent(text)
    basic, modifiers = sections[1].rstrip("+-"), sections[2].split("/")[1:]
    draft = Draft()
    if batted := BATTER_EVENT.fullmatch(basic):
        _batter_event(draft, *batted.groups())
    elif basic[:1].isdigit() or basic[:1] in ("E", "U"):
        _fielded(draft, basic)
    else:
        draft.event = _running(draft, basic)
    advanced: set[int] = set()
    for advance in filter(None, (sections[3] or "").split(";")):
        _advance(draft, advance, advanced)
    _give_causes(draft)
    play = _modified(draft, modifiers)
    moves = (
        replace(
            move,
            rbi=draft.rbi.get(move.start, implies_rbi(play, move, two_out, loaded)),
            earned=move.earned or Earned.YES,
        )
        if move.scores
        else move
        for move in play.moves
    )
    return replace(play, moves=tuple(moves)) if play.runs else play


def _positions(digits: str) -> tuple[Position, ...]:
    return () if digits == UNKNOWN_PLAY else tuple(POSITIONS.get(digit, Position.UNKNOWN) for digit in digits)


def _credits(text: str) -> tuple[tuple[Position, ...], tuple[Misplay, ...]]:
    """`26` is a throw and a putout, `2E6` an assist and an error, and `E2/TH` a wild throw."""
    first, *modifiers = text.split("/")
    match = CREDITS.fullmatch(first)
    if not match:
        raise UnreadableEvent(text)
    throwing = any(modifier.startswith("TH") for modifier in modifiers)
    return _positions(match[1]), (Misplay(POSITIONS[match[2]], throwing),) if match[2] else ()


def _batter_event(draft: Draft, code: str, digits: str, then: str | None) -> None:
    event = draft.event = EVENTS[code]
    fielders, draft.errors = _credits(digits)
    if event is Event.STRIKEOUT:
        draft.moves[BATTER] = Move(BATTER, FIRST, out=not draft.errors, fielders=fielders)
    else:
        draft.fielder = fielders[0] if fielders else Position.UNKNOWN
        draft.moves[BATTER] = Move(BATTER, HIT_BASES.get(event, FIRST))
    if then:
        draft.second_event = _running(draft, then)


def _fielded(draft: Draft, basic: str) -> None:
    """Outs and errors by fielders' numbers. Whoever makes one putout starts the throw for the next."""
    at, holder = 0, tuple[Position, ...]()
    while at < len(basic):
        part = FIELDED_PART.match(basic, at)
        base = BASE_CODES.index(part[2] or "B") if part else BATTER
        if not part or base in draft.moves:
            raise UnreadableEvent(basic)
        fielders, errors = _credits("E0" if part[1] == "E" else part[1])
        if not at:
            draft.fielder = fielders[0] if fielders else errors[0].position if errors else Position.UNKNOWN
        if fielders and holder != fielders[:1]:
            fielders = holder + fielders
        if errors and base == BATTER and not at:
            draft.event, draft.errors = Event.ERROR, errors
            draft.moves[BATTER] = Move(BATTER, FIRST, fielders=fielders)
        elif errors:
            lost = replace(errors[0], cost_out=base != BATTER)
            draft.event = draft.event if at else Event.FIELDERS_CHOICE
            draft.moves[base] = Move(base, base + 1, fielders=fielders, errors=(lost,))
        else:
            forced = base != BATTER and BATTER not in draft.moves
            end = base + 1 if forced or base == BATTER else base
            draft.moves[base] = Move(base, end, out=True, force=forced, fielders=fielders)
        at, holder = part.end(), fielders[-1:]
    draft.moves.setdefault(BATTER, Move(BATTER, FIRST))


def _running(draft: Draft, text: str) -> Event:
    """Steals, pickoffs and the like, one or several. The first names the play."""
    at, events = 0, []
    while at < len(text):
        part = RUNNING_PART.match(text, at)
        if not part:
            raise UnreadableEvent(text)
        at = part.end()
        if part[4]:
            draft.errors += (Misplay(POSITIONS[part[5] or "0"]),)
            events.append(Event.FOUL_ERROR if part[4] == "FLE" else Event.OTHER_ADVANCE)
            continue
        events.append(event := EVENTS[part[1] or part[3]])
        if part[1]:
            end = BASE_CODES.index(part[2])
            start = end if event is Event.PICKOFF else end - 1
            if not BATTER < start < HOME:
                raise UnreadableEvent(part[0])
            move = Move(start, end, out=event is not Event.STOLEN_BASE, cause=event)
            draft.moves[start] = _with_parameters(draft, move, part[6])
    if not events:
        raise UnreadableEvent(text)
    return events[0]


def _advance(draft: Draft, text: str, advanced: set[int]) -> None:
    match = ADVANCE.fullmatch(text.rstrip("+-"))
    if not match:
        raise UnreadableEvent(text)
    start, end = BASE_CODES.index(match[1]), BASE_CODES.index(match[3])
    if start in advanced:
        raise PressboxError(f"The advance {text} is the second for that runner.")
    advanced.add(start)
    out = match[2] == "X"
    move = _with_parameters(draft, Move(start, max(start, end) if out else end, out), match[4])
    if earlier := draft.moves.get(start):
        if earlier.out and not move.out and earlier.cause:  # CS2(E4).1-3 is spelt CS2(24).1-3(E4) too
            move = replace(move, errors=tuple(replace(error, cost_out=True) for error in move.errors))
        move = replace(
            move,
            cause=earlier.cause or move.cause,
            fielders=(move.fielders or earlier.fielders) if earlier.out else earlier.fielders + move.fielders,
            errors=earlier.errors + move.errors,
            earned=move.earned or earlier.earned,
        )
        if earlier.cause and move.cause is not Event.STOLEN_BASE and not (move.out or move.errors):
            raise PressboxError(f"The runner in {text} is both out and safe.")
        if earlier.cause and ("(WP)" in text or "(PB)" in text):
            draft.second_event = Event.WILD_PITCH if "(WP)" in text else Event.PASSED_BALL
    draft.moves[start] = move


def _with_parameters(draft: Draft, move: Move, text: str) -> Move:
    """An error takes back an out, unless other fielders then make it."""
    put_out = False
    for parameter in text[1:-1].split(")(") if text else ():
        if parameter in EARNED:
            move = replace(move, earned=EARNED[parameter])
        elif parameter in ("RBI", "NR", "NORBI"):
            draft.rbi[move.start] = parameter == "RBI"
        elif parameter in ("WP", "PB"):
            move = replace(move, cause=move.cause or EVENTS[parameter])
        elif FIELDERS.match(parameter):
            fielders, errors = _credits(parameter)
            put_out = put_out or not errors
            # A wild pickoff throw had no one out, but a muffed one did (rule 9.12(a)(3)).
            if errors and move.out and (fielders or move.cause is not Event.PICKOFF):
                errors = (replace(errors[0], cost_out=True),)
            if fielders and not errors and move.fielders and not move.errors:
                continue  # the same putout, told twice
            move = replace(move, fielders=move.fielders + fielders, errors=move.errors + errors)
    if move.out and move.errors and not put_out:
        return replace(move, out=False)
    return move if move.out or move.errors else replace(move, fielders=())


def _give_causes(draft: Draft) -> None:
    """Say why each runner moved wherever the play's own event would mislead, and nowhere else."""
    cause = draft.second_event
    if (
        cause
        and cause in credits.LOOSE_PITCHES
        and BATTER not in draft.moves
        and all(move.cause for move in draft.moves.values())
    ):
        draft.event = cause  # SB2.1-2(PB): the runner's own cause is the steal
    plain = Play(draft.event)
    credited = {start for start, move in draft.moves.items() if move.cause}
    for start, move in draft.moves.items():
        bare = replace(move, cause=None)
        if move.cause in credits.LOOSE_PITCHES:
            draft.moves[start] = bare if move.cause is draft.event else move
        elif credits.running_event(plain, bare) is move.cause:
            draft.moves[start] = bare if len(credited) < 2 else move
        elif not move.cause:
            draft.moves[start] = replace(move, cause=Event.OTHER_ADVANCE)
    if cause not in (*credits.LOOSE_PITCHES, Event.INDIFFERENCE) or cause is draft.event:
        return
    free = [move for move in draft.moves.values() if move.start not in credited]
    took = [
        move for move in free if move.start != BATTER or (draft.event is Event.STRIKEOUT and not move.out)
    ]
    if draft.event in credits.WALKS:  # the walk itself moves a forced runner one base
        took = [move for move in took if move.end > move.start + 1 or not _pushed(draft, move.start)]
    for move in took or free[-1:]:
        draft.moves[move.start] = replace(move, cause=cause)


def _pushed(draft: Draft, start: int) -> bool:
    return all(base in draft.moves for base in range(start))


def _modified(draft: Draft, modifiers: list[str]) -> Play:
    ball, bunt, errors = None, False, draft.errors
    for modifier in modifiers:
        if match := BALL.fullmatch(modifier):
            ball, bunt = BALLS[match[2]], bunt or bool(match[1])
        elif draft.event is Event.INTERFERENCE and re.fullmatch(r"E\d", modifier):
            errors += (Misplay(POSITIONS[modifier[1]]),)
        elif modifier.startswith("TH") and draft.errors:
            errors = (replace(errors[0], throwing=True), *errors[1:])
    bunt = (bunt or "B" in modifiers or "SH" in modifiers) and "SF" not in modifiers
    sacrifice = draft.event in credits.FIELDED and ("SH" in modifiers or "SF" in modifiers)
    moves = list(draft.moves.values())
    if draft.event is not Event.OUT and draft.event is not Event.STRIKEOUT:
        moves.sort(key=lambda move: move.start == BATTER)
    if sum(move.out for move in moves) and any(move.scores for move in moves):
        moves.sort(key=lambda move: not move.scores)  # a run that counts came before any third out
    ball = ball or _implied_ball(draft, modifiers)
    if ball is Ball.GROUND:  # after the batter is out, a runner on a ground ball is tagged going forward
        moves = [_tagged_ahead(move) if draft.event is Event.OUT else move for move in moves]
    play = Play(draft.event, tuple(moves), ball, draft.fielder, bunt, sacrifice, errors)
    recorded = _double_play(modifiers)
    return play if recorded is credits.double_play(play) else replace(play, double_play=recorded)


def _tagged_ahead(move: Move) -> Move:
    return replace(move, end=move.start + 1) if move.out and move.end == move.start == FIRST else move


def _implied_ball(draft: Draft, modifiers: list[str]) -> Ball | None:
    """Old games seldom say how the ball was hit, but a throw to first or an outfielder's catch does."""
    if "SF" in modifiers:
        return Ball.FLY
    if draft.event is not Event.OUT:
        return None
    batter = draft.moves[BATTER]
    if len(batter.fielders) > 1 or any(move.force for move in draft.moves.values()):
        return Ball.GROUND
    return Ball.FLY if draft.fielder >= Position.LEFT_FIELD else None


def _double_play(modifiers: list[str]) -> DoublePlay:
    if "GDP" in modifiers or "BGDP" in modifiers:
        return DoublePlay.GROUNDED
    turned = any(modifier.endswith("DP") and modifier != "NDP" for modifier in modifiers)
    return DoublePlay.OTHER if turned else DoublePlay.NONE
