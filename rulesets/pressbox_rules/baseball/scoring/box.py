"""The box score of a game, finished or not."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec import Struct

from pressbox_rules.baseball.facts import Fact, PlacedRunner
from pressbox_rules.baseball.scoring.book import Book, keep_book
from pressbox_rules.baseball.scoring.decisions import decide
from pressbox_rules.baseball.scoring.lines import Awards, Proof, TeamBox
from pressbox_rules.baseball.scoring.tally import Tally, count_half
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Setup, Side


class BoxScore(Struct, frozen=True):
    """`teams` is indexed by Side. `state` is the game's after its last fact."""

    teams: tuple[TeamBox, TeamBox]
    decisions: Awards
    state: State

    @property
    def away(self) -> TeamBox:
        return self.teams[Side.AWAY]

    @property
    def home(self) -> TeamBox:
        return self.teams[Side.HOME]

    @property
    def innings(self) -> int:
        return max(len(team.line) for team in self.teams)

    @property
    def proves(self) -> bool:
        return all(team.proof.holds for team in self.teams)


def box_score(setup: Setup, facts: Iterable[Fact]) -> BoxScore:
    return box_of(keep_book(setup, facts))


def box_of(book: Book) -> BoxScore:
    tallies = away, home = Tally(book, Side.AWAY), Tally(book, Side.HOME)
    for half in book.halves:
        count_half(half, tallies[half.side], tallies[half.side.other])
    awards = decide(book, (away.pitching, home.pitching))
    for tally in tallies:
        _mark_decisions(tally, awards)
    return BoxScore((_team(book, away), _team(book, home)), awards, book.state)


def _mark_decisions(tally: Tally, awards: Awards) -> None:
    won = tally.side is awards.winning_side
    marks = [("W", awards.winner), ("S", awards.save)] if won else [("L", awards.loser)]
    for mark, player in [*(("H", player) for player in awards.holds[tally.side]), *marks]:
        if player:
            line = tally.pitching[player.id]
            line.decision = f"{line.decision}, {mark}" if line.decision else mark


def _team(book: Book, tally: Tally) -> TeamBox:
    dugout = book.state.dugouts[tally.side]
    batted = sum(half.side is tally.side for half in book.halves)
    return TeamBox(
        team=tally.team,
        line=dugout.line[:batted],
        hits=sum(line.hits for line in tally.batting.values()),
        errors=sum(line.errors for line in tally.fielding.values()),
        double_plays=tally.double_plays,
        triple_plays=tally.triple_plays,
        earned_runs=tally.earned_runs,
        batting=tuple(sorted(tally.batting.values(), key=attrgetter("slot"))),
        pitching=tuple(tally.pitching.values()),
        fielding=tuple(sorted(tally.fielding.values(), key=lambda line: (not line.player, line.position))),
        proof=_proof(book, tally),
    )


def _proof(book: Book, tally: Tally) -> Proof:
    state, side = book.state, tally.side
    placed = adjustments = 0
    for index, fact in book.unplayed:
        before = book.states[index]
        if isinstance(fact, PlacedRunner):
            placed += before.batting is side
        else:
            adjustments += fact.score[side] - before.score[side]
            if before.batting is side:
                adjustments += fact.outs - before.outs + sum(map(bool, fact.runners)) - len(before.occupied)
    batting = state.batting is side
    on_base = len(state.occupied) if batting and not state.over else 0
    return Proof(
        plate_appearances=sum([len(line.plays) for line in tally.batting.values()]),
        placed_runners=placed,
        adjustments=adjustments,
        runs=state.score[side],
        left_on_base=sum(len(half.stranded) for half in book.halves if half.side is side) - on_base,
        on_base=on_base,
        outs=state.outs_made(side),
    )
