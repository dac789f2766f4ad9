"""Win, loss, save and holds (rules 9.17 and 9.19), as the rules stood on the day of the game."""

from msgspec import Struct

from pressbox_rules.baseball.facts import Decisions
from pressbox_rules.baseball.scoring.book import Book, played_before
from pressbox_rules.baseball.scoring.lines import Awards, PitchingLine
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import PITCHER, SIDES, Player, Side

Staff = dict[str, PitchingLine]
FIVE_INNING_RULE = 1950
FIRST_STRICT_SAVE_RULE = 1974
PRESENT_SAVE_RULE = 1975
EXHIBITIONS = frozenset({"allstar", "exhibition", "preseason"})  # as Retrosheet's `gametype` has them


class Outing(Struct, frozen=True):
    """A pitcher's stay on the mound: `book.states[first : last + 1]`."""

    line: PitchingLine
    first: int
    last: int


def decide(book: Book, staffs: tuple[Staff, Staff]) -> Awards:
    """The scorer's proposal, with whatever the player overruled. A ruling for the wrong team is ignored."""
    state, ruled = book.state, book.overruled
    outings = [_outings(book, side, staffs[side]) for side in SIDES]
    if not state.over or not _lead(state, Side.AWAY):
        return Awards(holds=_holds(book, outings, ruled, None, ()))
    side = Side.AWAY if _lead(state, Side.AWAY) > 0 else Side.HOME
    go_ahead = next(at for at in reversed(range(len(book.states))) if _lead(book.states[at], side) <= 0)
    winner, judgement = _winner(book, side, outings[side], go_ahead)
    if ruled.winner in staffs[side]:
        winner, judgement = staffs[side][ruled.winner].player, ""
    loser = staffs[side.other][
        ruled.loser if ruled.loser in staffs[side.other] else _loser(book, side, go_ahead)
    ]
    save = _save(book, side, outings[side][-1])
    if ruled.save == "" or ruled.save in staffs[side]:
        save = staffs[side][ruled.save].player if ruled.save else None
    save = save if save != winner else None
    return Awards(
        side, winner, loser.player, save, _holds(book, outings, ruled, side, (winner, save)), judgement
    )


def _lead(state: State, side: Side) -> int:
    return state.dugouts[side].runs - state.dugouts[1 - side].runs


def _outings(book: Book, side: Side, staff: Staff) -> list[Outing]:
    entries = [(book.state.team(side).lineup.pitcher, 0)]
    for index, change in book.changes:
        if change.side is side and change.position is PITCHER and change.player != entries[-1][0]:
            entries.append((change.player, index + 1))
    ends = [first - 1 for _, first in entries[1:]] + [len(book.facts)]
    return [Outing(staff[player], first, last) for (player, first), last in zip(entries, ends, strict=True)]


def _winner(book: Book, side: Side, outings: list[Outing], go_ahead: int) -> tuple[Player, str]:
    of_record = [outing for outing in outings if outing.first <= go_ahead][-1]
    later = [
        outing.line for outing in outings if outing.first > go_ahead and outing.line is not outings[0].line
    ]
    line = of_record.line
    if not later or book.state.setup.info.get("gametype") in EXHIBITIONS:  # rule 9.17(e)
        return line.player, ""
    if of_record is outings[0]:
        innings = sum(half.side is not side for half in book.halves)
        needed = min(5, innings - 1)
        no_minimum = played_before(book.state.setup, FIVE_INNING_RULE)
        if line.outs >= 3 * needed or (no_minimum and _kept_the_win(line, later)):
            return line.player, ""
        return _most_effective(later), f"The starter did not last {needed} innings (rule 9.17(b))."
    if line.outs < 3 and line.earned_runs + line.inherited_scored >= 2:
        # Scorers mostly leave it with him all the same, so the player is only told.
        return line.player, "The winner was brief and ineffective, so another may have it (rule 9.17(c))."
    return line.player, ""


def _kept_the_win(starter: PitchingLine, relievers: list[PitchingLine]) -> bool:
    """Before the five-inning rule, scorers left it with a starter who had done most of the work."""
    return starter.outs >= max(line.outs for line in relievers)


def _most_effective(relievers: list[PitchingLine]) -> Player:
    """Outs got, against runs let in. Of two who did about as well, the earlier (rule 9.17(b), comment)."""

    def worth(line: PitchingLine) -> float:
        return line.outs - 1.5 * line.runs

    best = max(map(worth, relievers))
    return next(line for line in relievers if worth(line) >= best - 1).player


def _loser(book: Book, winners: Side, go_ahead: int) -> str:
    """Rule 9.17(d): whoever is charged with the run that gave the winners their last lead."""
    before = book.states[go_ahead]
    runs = [run for half in book.halves for run in half.runs if run.turn.index == go_ahead]
    if not runs:  # the umpire changed the score
        return before.dugouts[winners.other].pitcher
    return sorted(runs, key=lambda run: -run.move.start)[-_lead(before, winners)].pitcher


def _entry(book: Book, side: Side, outing: Outing) -> tuple[int, int] | None:
    """The lead and the runners that a reliever came in to, if he then never lost the lead."""
    states = book.states[outing.first : outing.last + 1]
    if not outing.first or any(state.dugouts[side].runs <= state.dugouts[1 - side].runs for state in states):
        return None
    first = next((state for state in states if state.fielding is side), states[0])
    return _lead(first, side), len(first.occupied)


def _save(book: Book, side: Side, outing: Outing) -> Player | None:
    entry, line, setup = _entry(book, side, outing), outing.line, book.state.setup
    if entry is None:
        return None
    lead, runners = entry
    if played_before(
        setup, FIRST_STRICT_SAVE_RULE
    ):  # earlier saves were worked out later, by the rule of 1969
        earned = True
    elif played_before(setup, PRESENT_SAVE_RULE):
        earned = lead <= runners + 1 or line.outs >= 9
    else:
        earned = line.outs > 0 and (lead <= runners + 2 or (lead <= 3 and line.outs >= 3) or line.outs >= 9)
    return line.player if earned else None


def _holds(
    book: Book,
    outings: list[list[Outing]],
    ruled: Decisions,
    winners: Side | None,
    decided: tuple[Player | None, ...],
) -> tuple[tuple[Player, ...], tuple[Player, ...]]:
    """A hold is no official statistic: he came in to a save situation, got an out and left with the lead."""

    def held(side: Side, outing: Outing) -> bool:
        if side is winners and outing.line.player in decided:
            return False
        if ruled.holds is not None:
            return outing.line.player.id in ruled.holds[side]
        entry = _entry(book, side, outing) if outing is not outings[side][-1] else None
        return entry is not None and outing.line.outs > 0 and entry[0] <= max(3, entry[1] + 2)

    def of(side: Side) -> tuple[Player, ...]:
        return tuple(dict.fromkeys(outing.line.player for outing in outings[side] if held(side, outing)))

    return of(Side.AWAY), of(Side.HOME)
