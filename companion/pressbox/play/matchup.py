"""Who is at the plate, on the mound, in the field and on the bases."""

from dataclasses import dataclass

from pressbox.teams.find import season_of
from pressbox.wording import counted
from pressbox_rules.baseball.narration import in_innings
from pressbox_rules.baseball.scoring.lines import BattingLine, PitchingLine, TeamBox
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.stats import Record
from pressbox_rules.baseball.teams import FIELD, SLOTS, Player, Position, Team
from pressbox_rules.table.parts.insight import Arm, Insight
from pressbox_rules.table.table import Table

BATS = {"L": "bats left", "R": "bats right", "S": "switch-hitter"}
THROWS = {"L": "left-hander", "R": "right-hander"}


@dataclass(frozen=True)
class Man:
    """Whatever is not known is empty."""

    name: str
    surname: str
    hand: str  # L, R or S
    season: str  # as in ".282, 20 HR" or "22-7, 2.63"
    today: str  # as in "1 for 3" or "6 1/3 innings, 8 hits, 4 runs"


@dataclass(frozen=True)
class Matchup:
    batter: Man
    pitcher: Man
    on_deck: str
    arm_left: float | None  # from 1 down to 0; None where pitchers do not tire, or his limit is not known
    arm_words: str  # as in "tires after the 8th"


@dataclass(frozen=True)
class OnField:
    surname: str
    rating: str  # the one that matters most where he stands; empty if it is not known


def matchup_of(state: State, boxes: tuple[TeamBox, ...], arm: Arm) -> Matchup:
    batter, pitcher = state.batter, state.pitcher
    batting, fielding = state.team(state.batting), state.team(state.fielding)
    at_bat = Man(
        batter.name,
        batter.surname,
        batter.bats,
        season_words(batting, batter, pitching=False),
        _batting_today(boxes[state.batting].batter(batter.id)),
    )
    on_mound = Man(
        pitcher.name,
        pitcher.surname,
        pitcher.throws,
        season_words(fielding, pitcher, pitching=True),
        _pitching_today(boxes[state.fielding].pitcher(pitcher.id)),
    )
    on_deck = batting.player(state.offence.order[state.offence.due_up % SLOTS].player)
    return Matchup(at_bat, on_mound, on_deck.surname, arm.left, arm.words)


def fielders_of(state: State, table: Table, insight: Insight) -> dict[Position, OnField]:
    """A position that the lineup leaves open has no name."""
    fielders = {}
    for position in FIELD:
        if player := _fielder(state, position):
            rating = insight.fielder(player, table.card(state.fielding, player), position)
            fielders[position] = OnField(player.surname, rating)
        else:
            fielders[position] = OnField("", "")
    return fielders


def runners_of(state: State, table: Table, insight: Insight) -> dict[int, OnField]:
    runners = {base: state.player_on(base) for base in state.occupied}
    return {
        base: OnField(player.surname, insight.runner(player, table.card(state.batting, player)))
        for base, player in runners.items()
    }


def _fielder(state: State, position: Position) -> Player | None:
    """A pinch hitter who has yet to take the field stands where the man he replaced did."""
    defence = state.defence
    player = defence.at(position)
    if player is None and position in defence.covers:
        player = defence.order[defence.covers.index(position)].player
    return state.team(state.fielding).player(player) if player else None


def season_words(team: Team, player: Player, pitching: bool) -> str:
    """His real season, if it is known."""
    record = _record(team, player)
    return _pitching_season(record) if pitching else _batting_season(record)


def _record(team: Team, player: Player) -> Record | None:
    season = season_of(team.id)
    return next((one for one in season.records if one.player.id == player.id), None) if season else None


def _batting_season(record: Record | None) -> str:
    if not (record and record.batting.at_bats):
        return ""
    average = f"{record.batting.average:.3f}".removeprefix("0")
    return f"{average}, {record.batting.home_runs} HR"


def _pitching_season(record: Record | None) -> str:
    if not (record and record.pitching and record.pitching.outs):
        return ""
    return f"{record.pitching.wins}-{record.pitching.losses}, {record.pitching.earned_run_average:.2f}"


def _batting_today(line: BattingLine | None) -> str:
    return f"{line.hits} for {line.at_bats}" if line and line.plays else ""


def _pitching_today(line: PitchingLine | None) -> str:
    if not (line and (line.batters_faced or line.outs)):
        return ""
    unit = "inning" if 1 <= line.outs <= 3 else "innings"
    return f"{in_innings(line.outs)} {unit}, {counted(line.hits, 'hit')}, {counted(line.runs, 'run')}"
