"""A box score as the JSON of `pressbox box --json`. Its keys are a public interface."""

from operator import attrgetter

from pressbox.output.reports.columns import BATTING, FIELDING, PITCHING, counts
from pressbox.retrosheet.ids import Ids, ids_for
from pressbox_rules.baseball.scoring import BattingLine, BoxScore, FieldingLine, PitchingLine
from pressbox_rules.baseball.teams import Side

# A replay writes thousands of lines, and these read one in a single step.
_batting, _fielding = attrgetter(*BATTING.values()), attrgetter(*FIELDING.values())


def box_record(game_id: str, box: BoxScore) -> dict[str, object]:
    """Teams and players have the ids that they have in the game's Retrosheet export."""
    setup, awards = box.state.setup, box.decisions
    ids = ids_for(setup)
    winners = awards.winning_side or Side.AWAY
    return {
        "game_id": game_id,
        "date": setup.date.replace("-", ""),
        "dh": any(team.lineup.has_dh for team in setup.teams),
        "innings": box.innings,
        "outs": sum(team.proof.outs for team in box.teams),
        "home_bats_first": setup.home_bats_first,
        "winner": ids.of(winners, awards.winner),
        "loser": ids.of(winners.other, awards.loser),
        "save": ids.of(winners, awards.save),
        "holds": [ids.of(side, player) for side in Side for player in awards.holds[side]],
        "finished": box.state.over,
        "proves": box.proves,
        "away": _team(box, Side.AWAY, ids),
        "home": _team(box, Side.HOME, ids),
    }


def _team(box: BoxScore, side: Side, ids: Ids) -> dict[str, object]:
    team, known = box.teams[side], ids.players[side]
    return {
        "team": ids.teams[side],
        "name": team.team.name,
        "line": list(team.line),
        "R": team.runs,
        "H": team.hits,
        "E": team.errors,
        "LOB": team.left_on_base + team.proof.on_base,
        "team_ER": team.earned_runs,
        "DP": team.double_plays,
        "batters": [_batter(line, known) for line in team.batting],
        "pitchers": [_pitcher(line, known) for line in team.pitching],
        "fielders": [_fielder(line, known) for line in team.fielding],
    }


def _batter(line: BattingLine, ids: dict[str, str]) -> dict[str, object]:
    record: dict[str, object] = {
        "id": ids[line.player.id],
        "name": line.player.name,
        "slot": line.slot,
        "positions": line.played,
    }
    record.update(zip(BATTING, _batting(line), strict=True))
    return record


def _pitcher(line: PitchingLine, ids: dict[str, str]) -> dict[str, object]:
    return {"id": ids[line.player.id], "name": line.player.name, **counts(line, PITCHING)}


def _fielder(line: FieldingLine, ids: dict[str, str]) -> dict[str, object]:
    player = line.player
    record: dict[str, object] = {
        "id": player and ids[player.id],
        "name": player and player.name,
        "position": line.position.short,
    }
    record.update(zip(FIELDING, _fielding(line), strict=True))
    return record
