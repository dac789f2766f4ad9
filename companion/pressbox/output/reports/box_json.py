"""A box score as the JSON of `pressbox box --json`. Its keys are a public interface."""

from collections.abc import Callable
from operator import attrgetter

import msgspec

from pressbox.output.reports.columns import BATTING, FIELDING, PITCHING
from pressbox.retrosheet.ids import Ids, ids_for
from pressbox_rules.baseball.scoring import BattingLine, BoxScore, FieldingLine, PitchingLine
from pressbox_rules.baseball.teams import Side


def _row(name: str, first: tuple[str, ...], columns: dict[str, str]) -> Callable[..., msgspec.Struct]:
    """A player's object, with these keys and then the headings. A struct is far quicker than a dict."""
    headings = {field: heading for heading, field in columns.items()}
    return msgspec.defstruct(name, [*first, *headings], rename=headings)


_Batter = _row("Batter", ("id", "name", "slot", "positions"), BATTING)
_Pitcher = _row("Pitcher", ("id", "name"), PITCHING)
_Fielder = _row("Fielder", ("id", "name", "position"), FIELDING)
_batting, _pitching, _fielding = (attrgetter(*one.values()) for one in (BATTING, PITCHING, FIELDING))


def box_json(game_id: str, box: BoxScore) -> bytes:
    return msgspec.json.encode(_game(game_id, box))


def box_record(game_id: str, box: BoxScore) -> dict[str, object]:
    """The same, as plain dicts and lists."""
    return dict(msgspec.to_builtins(_game(game_id, box)))


def _game(game_id: str, box: BoxScore) -> dict[str, object]:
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


def _batter(line: BattingLine, ids: dict[str, str]) -> msgspec.Struct:
    return _Batter(ids[line.player.id], line.player.name, line.slot, line.played, *_batting(line))


def _pitcher(line: PitchingLine, ids: dict[str, str]) -> msgspec.Struct:
    """GS is 0 or 1."""
    return _Pitcher(ids[line.player.id], line.player.name, *map(int, _pitching(line)))


def _fielder(line: FieldingLine, ids: dict[str, str]) -> msgspec.Struct:
    player = line.player
    return _Fielder(player and ids[player.id], player and player.name, line.position.short, *_fielding(line))
