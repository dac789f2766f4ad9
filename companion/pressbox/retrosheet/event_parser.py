"""An event field, such as `64(1)3/GDP.3-H(NR)`, as a Play."""

import re
from functools import lru_cache

from msgspec.structs import replace

from pressbox.retrosheet.codes import BALL_CODES, implies_rbi
from pressbox.retrosheet.event_parts import POSITIONS, Draft, UnreadableEvent, draft_of
from pressbox_rules.baseball.facts import BATTER, FIRST, Ball, DoublePlay, Earned, Event, Misplay, Move, Play
from pressbox_rules.baseball.scoring import credits
from pressbox_rules.baseball.teams import Position

BALLS = {code: ball for ball, code in BALL_CODES.items()}
# Marks of doubt and of admiration, which change nothing.
REMARKS = str.maketrans("", "", "#!? ")
SECTIONS = re.compile(r"((?:[^/.()]|\([^()]*\))+)((?:/(?:[^/.()]|\([^()]*\))*)*)(?:\.(.*))?")
LATE_MODIFIERS = re.compile(r"((?:[^/()]|\([^()]*\))+)/([A-Z/]+)")
BALL = re.compile(r"(B?)([GLFP])(?:DP|TP)?(?:\d\w*)?[+-]*")


@lru_cache(maxsize=8192)
def parse_event(text: str, two_out: bool, loaded: bool) -> Play:
    """Every run comes back ruled earned unless it is marked."""
    sections = SECTIONS.fullmatch(text.translate(REMARKS).upper())
    if not (sections and text.isascii()):
        raise UnreadableEvent(text)
    # "+" and "-" say how hard the ball was hit.
    basic, *modifiers = (part.rstrip("+-") for part in (sections[1], *sections[2].split("/")[1:]))
    advances = sections[3] or ""
    if late := LATE_MODIFIERS.fullmatch(advances):
        advances, modifiers = late[1], modifiers + late[2].split("/")
    draft = draft_of(basic, advances)
    _give_causes(draft)
    play = _modified(draft, modifiers)
    # Chadwick takes an error after an assist, such as 6E3, for an out when it credits unmarked runs.
    assisted = play.event is Event.ERROR and basic[0] != "E"
    judged = replace(play, event=Event.OUT) if assisted else play

    def ruled(run: Move) -> Move:
        rbi = draft.rbi.get(run.start, implies_rbi(judged, run, two_out, loaded))
        return replace(run, rbi=rbi, earned=run.earned or Earned.YES)

    return replace(play, moves=tuple(ruled(move) if move.scores else move for move in play.moves))


def _give_causes(draft: Draft) -> None:
    """Say why each runner moved wherever the play's own event would mislead, and nowhere else."""
    cause = draft.second_event
    only_steals = BATTER not in draft.moves and all(move.cause for move in draft.moves.values())
    if cause and cause in credits.LOOSE_PITCHES and only_steals:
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
    for move in took or sorted(free, key=lambda move: move.start)[:1]:
        draft.moves[move.start] = replace(move, cause=cause)


def _pushed(draft: Draft, start: int) -> bool:
    return all(base in draft.moves for base in range(start))


def _modified(draft: Draft, modifiers: list[str]) -> Play:
    ball, bunt, errors = None, False, draft.errors
    for modifier in modifiers:
        if match := BALL.fullmatch(modifier):
            ball, bunt = BALLS[match[2]], bunt or bool(match[1])
        elif draft.event is Event.INTERFERENCE and re.fullmatch(r"E\d", modifier):
            error, batter = Misplay(POSITIONS[modifier[1]]), draft.moves[BATTER]
            if not (batter.end == FIRST and error in batter.errors):  # C/E2.B-1(E2) is one error
                errors += (error,)
        elif modifier.startswith("TH") and draft.errors:
            errors = (replace(errors[0], throwing=True), *errors[1:])
    bunt = (bunt or "B" in modifiers or "SH" in modifiers) and "SF" not in modifiers
    sacrifice = draft.event in credits.FIELDED and ("SH" in modifiers or "SF" in modifiers)
    moves = list(draft.moves.values())
    if draft.event is not Event.OUT and draft.event is not Event.STRIKEOUT:
        moves.sort(key=lambda move: move.start == BATTER)
    if any(move.out for move in moves) and any(move.scores for move in moves):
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
