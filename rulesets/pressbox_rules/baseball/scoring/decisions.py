"""Win, loss, save and holds (rules 9.17 and 9.19), as the rules stood on the day of the game."""

from msgspec import Struct

from pressbox_rules.baseball.facts import Decisions, is_no_game
from pressbox_rules.baseball.scoring.book import Book, played_before
from pressbox_rules.baseball.scoring.lines import Awards, PitchingLine
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import PITCHER, SIDES, Player, Side

Staff = dict[str, PitchingLine]
FIVE_INNING_RULE = 1950
FIRST_STRICT_SAVE_RULE = 1974
PRESENT_SAVE_RULE = 1975
STARTERS_INNINGS = 5  # for a win (rule 9.17(b))
INEFFECTIVE_RUNS = 2  # let in by a reliever in less than an inning (rule 9.17(c), comment)
OUTS_A_RUN = 1.5  # how a run let in is weighed against outs, in choosing the most effective reliever
CLOSE_LEAD, LONG_SAVE_OUTS = 3, 9  # rule 9.19(d)
AT_BAT_AND_ON_DECK = 2  # a lead can be saved if the tying run is one of these men, or is on base
EXHIBITIONS = frozenset({"allstar", "exhibition", "preseason"})  # as Retrosheet's `gametype` has them


class Stay(Struct, frozen=True):
    """A pitcher's stay on the mound: `book.states[first : last + 1]`."""

    line: PitchingLine
    first: int
    last: int


def decide(book: Book, staffs: tuple[Staff, Staff]) -> Awards:
    """The scorer's proposal, with whatever the player overruled. A ruling for the wrong team is ignored."""
    state, ruled = book.state, book.overruled
    stays = [_stays(book, side, staffs[side]) for side in SIDES]
    if not state.over or not _lead(state, Side.AWAY) or is_no_game(book.facts):
        return Awards(holds=_holds(book, stays, ruled, None, ()))
    side = Side.AWAY if _lead(state, Side.AWAY) > 0 else Side.HOME
    go_ahead = next(at for at in reversed(range(len(book.states))) if _lead(book.states[at], side) <= 0)
    winner, judgement = _winner(book, side, stays[side], go_ahead)
    if ruled.winner in staffs[side]:
        winner, judgement = staffs[side][ruled.winner].player, ""
    losers = staffs[side.other]
    loser = losers[ruled.loser if ruled.loser in losers else _loser(book, side, go_ahead)]
    save = _save(book, side, stays[side][-1])
    if ruled.save == "" or ruled.save in staffs[side]:
        save = staffs[side][ruled.save].player if ruled.save else None
    save = save if save != winner else None
    holds = _holds(book, stays, ruled, side, (winner, save))
    return Awards(side, winner, loser.player, save, holds, judgement)


def _lead(state: State, side: Side) -> int:
    return state.dugouts[side].runs - state.dugouts[1 - side].runs


def _stays(book: Book, side: Side, staff: Staff) -> list[Stay]:
    arrivals = [(book.state.team(side).lineup.pitcher, 0)]
    for index, change in book.changes:
        if change.side is side and change.position is PITCHER and change.player != arrivals[-1][0]:
            arrivals.append((change.player, index + 1))
    ends = [first - 1 for _, first in arrivals[1:]] + [len(book.facts)]
    return [Stay(staff[player], first, last) for (player, first), last in zip(arrivals, ends, strict=True)]


def _winner(book: Book, side: Side, stays: list[Stay], go_ahead: int) -> tuple[Player, str]:
    of_record = [stay for stay in stays if stay.first <= go_ahead][-1]
    later = [stay.line for stay in stays if stay.first > go_ahead and stay.line is not stays[0].line]
    line = of_record.line
    if not later or book.state.setup.info.get("gametype") in EXHIBITIONS:  # rule 9.17(e)
        return line.player, ""
    if of_record is stays[0]:
        innings = sum(half.side is not side for half in book.halves)
        needed = min(STARTERS_INNINGS, innings - 1)
        no_minimum = played_before(book.state.setup, FIVE_INNING_RULE)
        if line.outs >= 3 * needed or (no_minimum and _kept_the_win(line, later)):
            return line.player, ""
        return _most_effective(later), f"The starter did not last {needed} innings (rule 9.17(b))."
    if line.outs < 3 and line.earned_runs + line.inherited_scored >= INEFFECTIVE_RUNS:
        # Scorers mostly leave it with him all the same, so the player is only told.
        return line.player, "The winner was brief and ineffective, so another may have it (rule 9.17(c))."
    return line.player, ""


def _kept_the_win(starter: PitchingLine, relievers: list[PitchingLine]) -> bool:
    """Before the five-inning rule, scorers left it with a starter who had done most of the work."""
    return starter.outs >= max(line.outs for line in relievers)


def _most_effective(relievers: list[PitchingLine]) -> Player:
    """Outs got, against runs let in. Of two who did about as well, the earlier (rule 9.17(b), comment)."""

    def worth(line: PitchingLine) -> float:
        return line.outs - OUTS_A_RUN * line.runs

    best = max(map(worth, relievers))
    return next(line for line in relievers if worth(line) >= best - 1).player


def _loser(book: Book, winners: Side, go_ahead: int) -> str:
    """Rule 9.17(d): whoever is charged with the run that gave the winners their last lead."""
    before = book.states[go_ahead]
    runs = [run for half in book.halves for run in half.runs if run.entry.index == go_ahead]
    if not runs:  # the umpire changed the score
        return before.dugouts[winners.other].pitcher
    return sorted(runs, key=lambda run: -run.move.start)[-_lead(before, winners)].pitcher


def _lead_kept(book: Book, side: Side, stay: Stay) -> tuple[int, int] | None:
    """The lead and the runners that a reliever came in to, if he then never lost the lead."""
    states = book.states[stay.first : stay.last + 1]
    if not stay.first or any(_lead(state, side) <= 0 for state in states):
        return None
    first = next((state for state in states if state.fielding is side), states[0])
    return _lead(first, side), len(first.occupied)


def _save(book: Book, side: Side, stay: Stay) -> Player | None:
    came_in, line, setup = _lead_kept(book, side, stay), stay.line, book.state.setup
    if came_in is None:
        return None
    lead, runners = came_in
    if played_before(setup, FIRST_STRICT_SAVE_RULE):
        earned = True  # by the rule of 1969, which earlier saves were later worked out by too
    elif played_before(setup, PRESENT_SAVE_RULE):
        earned = lead <= runners + 1 or line.outs >= LONG_SAVE_OUTS
    else:
        threatened = lead <= runners + AT_BAT_AND_ON_DECK
        close_for_an_inning = lead <= CLOSE_LEAD and line.outs >= 3
        earned = line.outs > 0 and (threatened or close_for_an_inning or line.outs >= LONG_SAVE_OUTS)
    return line.player if earned else None


def _holds(
    book: Book,
    stays: list[list[Stay]],
    ruled: Decisions,
    winners: Side | None,
    decided: tuple[Player | None, ...],
) -> tuple[tuple[Player, ...], tuple[Player, ...]]:
    """A hold is no official statistic: he came in to a save situation, got an out and left with the lead."""

    def held(side: Side, stay: Stay) -> bool:
        if side is winners and stay.line.player in decided:
            return False
        if ruled.holds is not None:
            return stay.line.player.id in ruled.holds[side]
        came_in = _lead_kept(book, side, stay) if stay is not stays[side][-1] else None
        if came_in is None:
            return False
        lead, runners = came_in
        return stay.line.outs > 0 and lead <= max(CLOSE_LEAD, runners + AT_BAT_AND_ON_DECK)

    def of(side: Side) -> tuple[Player, ...]:
        return tuple(dict.fromkeys(stay.line.player for stay in stays[side] if held(side, stay)))

    return of(Side.AWAY), of(Side.HOME)
