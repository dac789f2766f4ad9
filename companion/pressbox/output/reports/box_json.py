"""A box score as the JSON of `pressbox box --json`. Its keys are a public interface."""

from operator import attrgetter

from pressbox.output.reports.columns import BATTING, FIELDING, PITCHING, counts
from pressbox.retrosheet.ids import Ids, ids_for
from pressbox_rules.baseball.scoring import BoxScore
from pressbox_rules.baseball.teams import SHORT_NAMES, Player, Side

_BATTER, _bat = ("id", "name", "slot", "positions", *BATTING), attrgetter(*BATTING.values())
_FIELDER, _field = ("id", "name", "position", *FIELDING), attrgetter(*FIELDING.values())


def box_record(game_id: str, box: BoxScore) -> dict[str, object]:
    """Teams and players have the ids that they have in the game's Retrosheet export."""
    setup, awards = box.state.setup, box.decisions
    ids = ids_for(setup)
    winners = awards.winning_side or Side.AWAY

    def id_of(side: Side, player: Player | None) -> str | None:
        return ids.players[side][player.id] if player else None

    return {
        "game_id": game_id,
        "date": setup.date.replace("-", ""),
        "dh": any(team.lineup.has_dh for team in setup.teams),
        "innings": box.innings,
        "outs": sum(team.proof.outs for team in box.teams),
        "home_bats_first": setup.home_bats_first,
        "winner": id_of(winners, awards.winner),
        "loser": id_of(winners.other, awards.loser),
        "save": id_of(winners, awards.save),
        "holds": [id_of(side, player) for side in Side for player in awards.holds[side]],
        "finished": box.state.over,
        "proves": box.proves,
        "away": _team(box, Side.AWAY, ids),
        "home": _team(box, Side.HOME, ids),
    }


def _team(box: BoxScore, side: Side, ids: Ids) -> dict[str, object]:
    team, id_of = box.teams[side], ids.players[side]

    def who(player: Player | None) -> tuple[str | None, str | None]:
        return (id_of[player.id], player.name) if player else (None, None)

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
            dict(
                zip(
                    _BATTER,
                    (id_of[line.player.id], line.player.name, line.slot, line.played, *_bat(line)),
                    strict=True,
                )
            )
            for line in team.batting
        ],
        "pitchers": [
            {"id": id_of[line.player.id], "name": line.player.name, **counts(line, PITCHING)}
            for line in team.pitching
        ],
        "fielders": [
            dict(zip(_FIELDER, (*who(line.player), SHORT_NAMES[line.position], *_field(line)), strict=True))
            for line in team.fielding
        ],
    }
