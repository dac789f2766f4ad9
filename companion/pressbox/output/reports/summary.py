"""What every report says about a game in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pressbox.retrosheet.codes import CREDIT, SOURCE_KEY
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Adjustment, Fact, GameCalled, Play
from pressbox_rules.baseball.scoring import BoxScore, TeamBox, notation, win_probability
from pressbox_rules.baseball.scoring.book import keep_book
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Setup, Side

BATTING_NOTES = {
    "2B": "doubles",
    "3B": "triples",
    "HR": "home_runs",
    "SB": "stolen_bases",
    "CS": "caught_stealing",
    "SH": "sacrifice_hits",
    "SF": "sacrifice_flies",
    "HBP": "hit_by_pitch",
    "GIDP": "double_plays",
}
PITCHING_NOTES = {"WP": "wild_pitches", "Balk": "balks"}
FIELDING_NOTES = {"E": "errors", "PB": "passed_balls"}


@dataclass(frozen=True)
class Moment:
    """A line of the play-by-play."""

    fact: Fact
    before: State
    after: State
    text: str
    notation: str
    home_chance: float


def play_by_play(setup: Setup, facts: Sequence[Fact]) -> list[Moment]:
    states = keep_book(setup, facts).states
    return [
        Moment(
            fact,
            before,
            after,
            text,
            notation(before, fact) if isinstance(fact, Play) else "",
            win_probability(after),
        )
        for fact, before, after in zip(facts, states, states[1:], strict=False)
        if (text := narration.describe(before, fact))
    ]


def title(setup: Setup) -> str:
    return f"{setup.teams[Side.AWAY].name} at {setup.teams[Side.HOME].name}"


def status(box: BoxScore, facts: Sequence[Fact]) -> str:
    state = box.state
    if not state.over:
        return f"In progress: {narration.half_inning(state).lower()}, {state.outs} out"
    for fact in facts:
        if isinstance(fact, GameCalled):
            called = f"Called in the {narration.ordinal(max(box.innings, 1))}"
            return f"{called}: {fact.reason}" if fact.reason else called
    return "Final" if box.innings == 9 else f"Final, {box.innings} innings"


def line_score(box: BoxScore, team: TeamBox) -> list[str]:
    """An X is a last half that the leaders did not need."""
    innings = box.innings if box.state.over else max(box.innings, box.state.setup.innings)
    led = box.state.over and team.runs > min(box.state.score)
    return [*map(str, team.line), *["X" if led else ""] * (innings - len(team.line))]


def decisions(box: BoxScore) -> list[tuple[str, str]]:
    awards = box.decisions
    named = (("Win", awards.winner), ("Loss", awards.loser), ("Save", awards.save))
    holds = ", ".join(player.name for side in awards.holds for player in side)
    return [(label, player.name) for label, player in named if player] + [("Holds", holds)] * bool(holds)


def notes(team: TeamBox) -> list[tuple[str, str]]:
    """What a newspaper prints under the box: `("HR", "Ruth 2, Gehrig")`."""
    found = []
    for lines, fields in (
        (team.batting, BATTING_NOTES),
        (team.pitching, PITCHING_NOTES),
        (team.fielding, FIELDING_NOTES),
    ):
        found += [
            (label, _credited((line.player, getattr(line, field)) for line in lines))
            for label, field in fields.items()
        ]
    found += [("DP", str(team.double_plays or "")), ("TP", str(team.triple_plays or ""))]
    return [(label, text) for label, text in found if text] + [("LOB", str(team.left_on_base))]


def _credited(counts: Iterable[tuple[Player | None, int]]) -> str:
    totals: dict[Player | None, int] = {}
    for player, count in counts:
        totals[player] = totals.get(player, 0) + count
    names = (
        (player.surname if player else "fielder not named", count)
        for player, count in totals.items()
        if count
    )
    return ", ".join(name if count == 1 else f"{name} ({count})" for name, count in names)


def footnotes(box: BoxScore, facts: Sequence[Fact]) -> list[str]:
    found = [f"The win is the scorer's choice. {box.decisions.judgement}"] * bool(box.decisions.judgement)
    if any(isinstance(fact, Adjustment) for fact in facts):
        found.append("The umpire adjusted this game. Runs and outs that he added belong to no player.")
    return found + [CREDIT] * (SOURCE_KEY in box.state.setup.info)
