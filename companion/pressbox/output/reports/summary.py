"""What every report says about a game in words."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from pressbox.output.reports.columns import BATTING, PITCHING, totals
from pressbox.retrosheet.codes import CREDIT, REAL_SCORE_KEY, SOURCE_KEY
from pressbox_rules.baseball import narration, scoring
from pressbox_rules.baseball.advance import Moment, moments
from pressbox_rules.baseball.facts import Adjustment, Fact, GameCalled, Play
from pressbox_rules.baseball.scoring import BattingLine, BoxScore, FieldingLine, PitchingLine, TeamBox
from pressbox_rules.baseball.teams import Player, Setup, Side

TOTALS = ("R", "H", "E")
FULL_GAME = 9  # innings
BATTING_NOTES = {name: BATTING[name] for name in ("2B", "3B", "HR", "SB", "CS", "SH", "SF", "HBP", "GIDP")}
PITCHING_NOTES = {"WP": "wild_pitches", "Balk": "balks"}
FIELDING_NOTES = {"E": "errors", "PB": "passed_balls"}


class Described(Moment, frozen=True):
    """A line of the play-by-play."""

    text: str
    notation: str
    home_chance: float


def play_by_play(setup: Setup, facts: Sequence[Fact]) -> list[Described]:
    lines = []
    for moment in moments(setup, facts):
        before, fact, after = moment.before, moment.fact, moment.after
        if text := narration.describe(before, fact):
            sign = scoring.notation(before, fact) if isinstance(fact, Play) else ""
            lines.append(Described(before, fact, after, text, sign, scoring.win_probability(after)))
    return lines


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
    return "Final" if box.innings == FULL_GAME else f"Final, {box.innings} innings"


def line_score(box: BoxScore, team: TeamBox) -> list[str]:
    """An X is a last half that the leaders did not need."""
    innings = box.innings if box.state.over else max(box.innings, box.state.setup.innings)
    led = box.state.over and team.runs > min(box.state.score)
    return [*map(str, team.line), *["X" if led else ""] * (innings - len(team.line))]


def line_score_rows(box: BoxScore, corner: str) -> list[list[object]]:
    """The headings, and then each team's name, innings and TOTALS."""
    rows: list[list[object]] = [[corner, *range(1, len(line_score(box, box.away)) + 1), *TOTALS]]
    for team in box.teams:
        rows.append([team.team.nickname, *line_score(box, team), team.runs, team.hits, team.errors])
    return rows


def pitching_row(line: PitchingLine, shown: Sequence[str]) -> list[object]:
    name = f"{line.player.name} ({line.decision})" if line.decision else line.player.name
    return [name, line.innings, *totals([line], PITCHING, shown)]


def decisions(box: BoxScore) -> list[tuple[str, str]]:
    awards = box.decisions
    named = (("Win", awards.winner), ("Loss", awards.loser), ("Save", awards.save))
    found = [(label, player.name) for label, player in named if player]
    holds = ", ".join(player.name for side in awards.holds for player in side)
    return [*found, ("Holds", holds)] if holds else found


def notes(team: TeamBox) -> list[tuple[str, str]]:
    """What a newspaper prints under the box: `("HR", "Ruth 2, Gehrig")`."""
    found = [(label, _credited(team.batting, field)) for label, field in BATTING_NOTES.items()]
    found += [(label, _credited(team.pitching, field)) for label, field in PITCHING_NOTES.items()]
    found += [(label, _credited(team.fielding, field)) for label, field in FIELDING_NOTES.items()]
    found += [("DP", str(team.double_plays or "")), ("TP", str(team.triple_plays or ""))]
    return [(label, text) for label, text in found if text] + [("LOB", str(team.left_on_base))]


def _credited(lines: Iterable[BattingLine | PitchingLine | FieldingLine], field: str) -> str:
    counts: Counter[Player | None] = Counter()
    for line in lines:
        counts[line.player] += getattr(line, field)
    names = ((player.surname if player else "fielder not named", count) for player, count in counts.items())
    return ", ".join(name if count == 1 else f"{name} ({count})" for name, count in names if count)


def footnotes(box: BoxScore, facts: Sequence[Fact]) -> list[str]:
    found = [f"The win is the scorer's choice. {box.decisions.judgement}"] if box.decisions.judgement else []
    if any(isinstance(fact, Adjustment) for fact in facts):
        found.append("The umpire adjusted this game. Runs and outs that he added belong to no player.")
    setup = box.state.setup
    if box.state.over and (real := real_result(setup)):
        found.append(real)
    return [*found, CREDIT] if SOURCE_KEY in setup.info or REAL_SCORE_KEY in setup.info else found


def real_result(setup: Setup) -> str:
    """How the real game ended, if this is a replay of one."""
    if found := re.fullmatch(r"(\d{1,3}) (\d{1,3}) ?([VHT]?)", setup.info.get(REAL_SCORE_KEY, "")):
        return real_game([team.nickname for team in setup.teams], (int(found[1]), int(found[2])), found[3])
    return ""


def real_game(names: Sequence[str], runs: tuple[int, int], forfeit: str) -> str:
    away, home = names
    if winner := {"V": away, "H": home}.get(forfeit):
        return f"The real game was forfeited to the {winner}."
    return f"The real score: {away} {runs[0]}, {home} {runs[1]}."
