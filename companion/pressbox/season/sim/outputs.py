"""What `pressbox sim` keeps of a game: little, as it is sent from the process that played it."""

from typing import NamedTuple

from pressbox.output.reports.box_json import box_json
from pressbox.season.sim.event_files import Written, written
from pressbox.season.sim.games import Played
from pressbox.season.sim.totals import TeamGame, team_games


class Output(NamedTuple):
    json: bytes
    teams: list[TeamGame]
    events: Written | None


def output(game: Played, as_json: bool, as_events: bool) -> Output:
    """With JSON there is no report, so no totals are needed."""
    events = written(game) if as_events else None
    if as_json:
        return Output(box_json(game.id, game.box), [], events)
    return Output(b"", team_games(game.names, game.box), events)
