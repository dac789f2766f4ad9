"""House players, a little worse than their league, for a team whose statistics leave it short."""

from collections.abc import Sequence

from msgspec.structs import replace

from pressbox.teams.majors.totals import over_outs, scaled
from pressbox_rules.baseball.stats import Batting, League, Record
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.season import depth_chart

PREFIX = "house-"
FEWEST_BATTERS = 9
FEWEST_PITCHERS = 2
STARTERS, RELIEVERS = 4, 4  # for a team with no pitchers at all
# A stand-in's made-up season.
GAMES, PLATE_APPEARANCES, FIELDERS_OUTS, STARTERS_OUTS, RELIEVERS_OUTS = 25, 100, 675, 450, 110


def is_stand_in(player: Player) -> bool:
    return player.id.startswith(PREFIX)


def filled_out(records: Sequence[Record], league: League) -> list[Record]:
    """Enough to play a game, with or without a designated hitter."""
    batters = [one for one in records if not depth_chart.is_pitcher(one)]
    arms = [one for one in records if one.pitching and one.pitching.outs]
    covered = {line.position for one in batters for line in one.fielding}
    places = [place for place in (*FIELD[1:], Position.DESIGNATED_HITTER) if place not in covered]
    places += [Position.DESIGNATED_HITTER] * FEWEST_BATTERS
    short_by = max(0, FEWEST_BATTERS - len(batters))
    added = [_batter(number, place, league) for number, place in enumerate(places[:short_by], 1)]
    if any(Position.PITCHER in depth_chart.positions(one) for one in arms):
        starters, pitchers = 0, FEWEST_PITCHERS - sum(map(depth_chart.is_pitcher, arms))
    else:
        starters, pitchers = STARTERS, STARTERS + RELIEVERS
    added += [_pitcher(number, number <= starters, league) for number in range(1, pitchers + 1)]
    return [*records, *added]


def _player(key: str, label: str) -> Player:
    return Player(PREFIX + key, f"House {label}", f"House {label}", "R", "R")


def _batter(number: int, place: Position, league: League) -> Record:
    line = scaled(league.batting, PLATE_APPEARANCES / max(league.batting.plate_appearances, 1))
    line = replace(line, games=GAMES, hits=line.hits - 1 if line.singles > 2 else line.hits)
    player = _player(f"batter-{number}", f"batter {number}")
    if place is Position.DESIGNATED_HITTER:
        return Record(player, line, games_as_dh=1)
    fielding = replace(over_outs(league.fielding[place - 1], FIELDERS_OUTS), games=GAMES)
    return Record(player, line, fielding=(fielding,))


def _pitcher(number: int, starts: bool, league: League) -> Record:
    outs = STARTERS_OUTS if starts else RELIEVERS_OUTS
    line = replace(over_outs(league.pitching, outs), games=GAMES, starts=GAMES, wins=0, losses=0, saves=0)
    if not starts:
        line = replace(line, starts=0, complete_games=0, shutouts=0)
    fielding = replace(over_outs(league.fielding[0], outs), games=GAMES)
    return Record(_player(f"pitcher-{number}", f"pitcher {number}"), Batting(GAMES), line, (fielding,))
