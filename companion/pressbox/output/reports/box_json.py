"""A box score as the JSON of `pressbox box --json`. Its keys are a public interface."""

from pressbox.output.reports.columns import BATTING, FIELDING, PITCHING, counts
from pressbox.retrosheet.ids import Ids, ids_for
from pressbox_rules.baseball.scoring import BoxScore
from pressbox_rules.baseball.teams import Player, Side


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
    team = box.teams[side]

    def who(player: Player | None) -> dict[str, str | None]:
        return {"id": ids.of(side, player), "name": player.name if player else None}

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
        "batters": [
            {**who(line.player), "slot": line.slot, "positions": line.played, **counts(line, BATTING)}
            for line in team.batting
        ],
        "pitchers": [{**who(line.player), **counts(line, PITCHING)} for line in team.pitching],
        "fielders": [
            {**who(line.player), "position": line.position.short, **counts(line, FIELDING)}
            for line in team.fielding
        ],
    }
