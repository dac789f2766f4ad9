"""The basic play and the advances of an event field: who was put out, and who went where."""

import re
from dataclasses import dataclass, field

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.retrosheet.codes import BASE_CODES, EARNED_CODES, EVENT_CODES, UNKNOWN_PLAY
from pressbox_rules.baseball.facts import BATTER, FIRST, HIT_BASES, HOME, Event, Misplay, Move
from pressbox_rules.baseball.teams import Position

EVENTS = {code: event for event, code in EVENT_CODES.items()} | {
    "H": Event.HOME_RUN,
    "I": Event.INTENTIONAL_WALK,
    "DGR": Event.DOUBLE,
}
EARNED = {code: earned for earned, code in EARNED_CODES.items()}
POSITIONS = {str(position.value): position for position in Position}

PARENS = r"(?:\([^()]*\))*"
BATTER_EVENT = re.compile(r"(DGR|HP|HR|IW|FC|[SDTHKWIC])([0-9U]*(?:E\d)?)(?:\+(.+))?")
FIELDED_PART = re.compile(r"([0-9U]*E\d|[0-9U]+|E)(?:\(([B123])\))?")
RUNNING_PART = re.compile(
    r"(?:(?P<steal>SB|CS|POCS|PO)(?P<base>[123H])|(?P<plain>WP|PB|BK|DI|OA|NP)"
    rf"|(?P<error>FLE|[0-9]*E)(?P<fielder>\d?))(?P<parameters>{PARENS})[;+]?"
)
ADVANCE = re.compile(rf"([B123])([-X])([123H])({PARENS})")
CREDITS = re.compile(r"([0-9U]*)(?:E(\d))?[0-9U]*")
FIELDERS = re.compile(r"[0-9E]|U+(?![A-DF-Z])")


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


def draft_of(basic: str, advances: str) -> Draft:
    draft = Draft()
    if batted := BATTER_EVENT.fullmatch(basic):
        _batter_event(draft, *batted.groups())
    elif basic[:1].isdigit() or basic[:1] in ("E", "U"):
        _fielded(draft, basic)
    else:
        draft.event = _running(draft, basic)
    advanced: set[int] = set()
    for advance in filter(None, advances.split(";")):
        _advance(draft, advance, advanced)
    return draft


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
            draft.fielder = next(iter([*fielders, *(error.position for error in errors)]), Position.UNKNOWN)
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
        if part["error"]:
            draft.errors += (Misplay(POSITIONS[part["fielder"] or "0"]),)
            events.append(Event.FOUL_ERROR if part["error"] == "FLE" else Event.OTHER_ADVANCE)
            continue
        events.append(event := EVENTS[part["steal"] or part["plain"]])
        if part["steal"]:
            end = BASE_CODES.index(part["base"])
            start = end if event is Event.PICKOFF else end - 1
            if not BATTER < start < HOME:
                raise UnreadableEvent(part[0])
            move = Move(start, end, out=event is not Event.STOLEN_BASE, cause=event)
            draft.moves[start] = _with_parameters(draft, move, part["parameters"])
    if not events:
        raise UnreadableEvent(text)
    return events[0]


def _advance(draft: Draft, text: str, advanced: set[int]) -> None:
    match = ADVANCE.fullmatch(text.rstrip("+-"))
    if not match:
        raise UnreadableEvent(text)
    from_base, mark, to_base, parameters = match.groups()
    start, end, out = BASE_CODES.index(from_base), BASE_CODES.index(to_base), mark == "X"
    if start in advanced:
        raise PressboxError(f"The advance {text} is the second for that runner.")
    advanced.add(start)
    move = _with_parameters(draft, Move(start, max(start, end) if out else end, out), parameters)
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
