"""A team from its statistics: who plays where, the batting order, the rotation and the bullpen."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from pressbox_rules.baseball.stats import Pitching, Record
from pressbox_rules.baseball.teams import FIELD, INFIELD, OUTFIELD, Lineup, Player, Position, Spot, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.season.batting_order import BENCH_TURNS, bat, batting_order

P, DH = Position.PITCHER, Position.DESIGNATED_HITTER
TURNS_A_GAME = 4.2
TWO_WAY_OUTS = 45  # a fielder who pitched less than this, and hardly started, only mopped up
MOP_UP_OUTS = 6  # an appearance, on average; longer ones show that he was meant to pitch
TURNS_A_GAME_AS_DH = 3.5
OUTS_A_GAME = 27

ON_BASE_WEIGHT = 1.7  # against slugging
BENCH_HITTING, NO_USE = 0.783, 0.65  # a bench player's `_hitting`, and one too weak for a pinch hitter

# Claims to a position are measured in games played there.
GAME_AT_BAT = 0.35  # what a game's worth of batting adds to his claim
GAME_AT_BAT_OUT_OF_POSITION = 0.01
LIKE_POSITION, UNLIKE_POSITION, NEVER_CAUGHT, PITCHER_IN_THE_FIELD = -20, -60, -1000, -2000

SHORT_ROTATION, LONG_ROTATION = 4, 5
SHORT_ROTATIONS_SHARE = 0.78  # of the starts, above which a team had no fifth starter
# Pitchers are ranked by runs saved against these rates, with a run for each win or save.
STARTERS_RUNS_AN_OUT, RELIEVERS_RUNS_AN_OUT = 0.26, 0.22
RUNS_A_RELIEF = 0.2  # the credit for being called on


def is_pitcher(record: Record) -> bool:
    """Whether he was more of a pitcher than anything else."""
    if record.pitching is None:
        return False
    elsewhere = record.games_as_dh + sum(one.games for one in record.fielding if one.position is not P)
    return record.pitching.games > elsewhere or (record.pitching.games == elsewhere and _pitches(record))


def _pitches(record: Record) -> bool:
    line = record.pitching
    return line is not None and (
        line.outs >= TWO_WAY_OUTS or line.starts > 1 or line.outs > MOP_UP_OUTS * line.games
    )


def positions(record: Record) -> tuple[Position, ...]:
    """Most games first. A two-way player's begin with P only if he pitched more often than not."""
    games = {one.position: one.games for one in record.fielding if one.position is not P}
    if record.games_as_dh:
        games[DH] = record.games_as_dh
    played = sorted(games, key=lambda position: -games[position])
    if is_pitcher(record):
        return (P, *played)
    if record.pitching and _pitches(record):
        played.insert(max(1, sum(count > record.pitching.games for count in games.values())), P)
    return tuple(played)


def _hitting(record: Record) -> float:
    """On-base average and slugging together."""
    line = record.batting
    reached = line.hits + line.walks + line.hit_by_pitch
    bases = line.hits + line.extra_bases
    return (ON_BASE_WEIGHT * reached + bases + BENCH_HITTING * BENCH_TURNS) / (
        line.plate_appearances + BENCH_TURNS
    )


def games_at(record: Record, position: Position) -> float:
    """His time at the position in whole games, so that late innings as a substitute count for little."""
    if position is DH:
        return min(record.games_as_dh, record.batting.plate_appearances / TURNS_A_GAME_AS_DH)
    return sum(one.outs / OUTS_A_GAME or one.games for one in record.fielding if one.position is position)


def fitness(record: Record, position: Position) -> float:
    """His claim to a position: his games there, or failing any, how like it his own positions are."""
    own = record.player.positions
    regular = record.batting.plate_appearances / TURNS_A_GAME
    if record.player.is_pitcher and position not in own:
        return PITCHER_IN_THE_FIELD
    if position in own or position is DH:
        return games_at(record, position) + GAME_AT_BAT * regular
    alike = any(position in group and set(group) & set(own) for group in (INFIELD, OUTFIELD))
    unlike = NEVER_CAUGHT if position is Position.CATCHER else UNLIKE_POSITION
    return GAME_AT_BAT_OUT_OF_POSITION * regular + (LIKE_POSITION if alike else unlike)


def lineup(records: Sequence[Record], dh: bool, starters: Sequence[str]) -> Lineup:
    """The regulars, with the first of `starters` who is not one of them pitching."""
    places = [*FIELD[1:], DH] if dh else FIELD[1:]
    if len(records) <= len(places):
        raise RulesError(f"A team needs {len(places) + 1} players, not {len(records)}.")
    # A two-way player may be needed in the field, but never the only man who can pitch.
    free = [one for one in records if list(starters) != [one.player.id]]
    chosen = _assign([[fitness(one, place) for one in free] for place in places])
    spots = [Spot(free[index].player.id, place) for index, place in zip(chosen, places, strict=True)]
    playing = {spot.player for spot in spots}
    arms = sorted(records, key=lambda one: -one.pitching.outs if one.pitching else 1)
    pitcher = next(one for one in (*starters, *(arm.player.id for arm in arms)) if one not in playing)
    return batting_order(spots, {free[index].player.id: bat(free[index]) for index in chosen}, pitcher)


def rotation(records: Sequence[Record]) -> tuple[str, ...]:
    """Four starters where four made most of the starts and a fifth made few, or else five. The ace first."""
    lines = {one.player.id: one.pitching for one in records if one.pitching and P in one.player.positions}
    arms = sorted(lines, key=lambda arm: (-lines[arm].starts, -lines[arm].outs))
    starts = [lines[arm].starts for arm in arms]
    if not any(starts):
        return tuple(arms[: max(1, min(SHORT_ROTATION, len(arms) // 2))])
    short = sum(starts[:SHORT_ROTATION]) > SHORT_ROTATIONS_SHARE * sum(starts)
    size = SHORT_ROTATION if short else LONG_ROTATION
    chosen = [arm for arm in arms[:size] if lines[arm].starts]
    return tuple(sorted(chosen, key=lambda arm: _runs_cost(lines[arm])))


def _runs_cost(starter: Pitching) -> float:
    return starter.earned_runs - STARTERS_RUNS_AN_OUT * starter.outs - starter.wins


def arrange(
    team_id: str, name: str, short: str, records: Iterable[Record], dh: bool
) -> tuple[Team, tuple[Record, ...]]:
    """The team and its records, in this order: the lineup, the bench, the rotation and the bullpen.

    The first man on the bench is the one to be the designated hitter.
    """
    placed = _named_apart([_with(one, positions=positions(one)) for one in records])
    starters = rotation(placed)
    usual = lineup(placed, dh, starters)
    slots = {spot.player: slot for slot, spot in enumerate(usual.order) if spot.position is not P}

    def rank(record: Record) -> tuple[int, float]:
        player, line = record.player, record.pitching
        if player.id in slots:
            return 0, slots[player.id]
        if line is None or not (player.is_pitcher or player.id == usual.pitcher):
            return 1, -(_hitting(record) - NO_USE) * (record.batting.plate_appearances + 1)
        if player.id in starters:
            return 2, starters.index(player.id)
        reliefs = line.games - line.starts
        return 3, line.earned_runs - RELIEVERS_RUNS_AN_OUT * line.outs - line.saves - RUNS_A_RELIEF * reliefs

    placed.sort(key=rank)
    return Team(team_id, name, tuple(one.player for one in placed), usual, short, starters), tuple(placed)


def _with(record: Record, **changes: object) -> Record:
    return replace(record, player=replace(record.player, **changes))


def _named_apart(records: list[Record]) -> list[Record]:
    """Two of a surname get initials or whole names, and two of a whole name get numbers."""

    def shared(names: Iterable[str]) -> set[str]:
        return {name for name, count in Counter(name.casefold() for name in names).items() if count > 1}

    def initialled(player: Player) -> str:
        return player.name if player.name == player.surname else f"{player.name[0]}. {player.surname}"

    players = [one.player for one in records]
    surnames, names = shared(one.surname for one in players), shared(one.name for one in players)
    initials = shared(initialled(one) for one in players)
    seen: Counter[str] = Counter()
    for index, player in enumerate(players):
        if player.name.casefold() in names:
            seen[player.name.casefold()] += 1
            number = seen[player.name.casefold()]
            name, short = f"{player.name} ({number})", f"{player.surname} ({number})"
            records[index] = _with(records[index], name=name, short=short)
        elif player.surname.casefold() in surnames:
            short = player.name if initialled(player).casefold() in initials else initialled(player)
            records[index] = _with(records[index], short=short)
    return records


def _assign(worth: Sequence[Sequence[float]]) -> list[int]:
    """A different column for each row, with the greatest total: the Hungarian method."""
    width = len(worth[0])
    row_price, price = [0.0] * len(worth), [0.0] * (width + 1)
    holder = [-1] * (width + 1)  # each column's row, or -1; the extra column is where each new row starts
    for row in range(len(worth)):
        holder[width], column = row, width
        slack, before, reached = [float("inf")] * width, [width] * width, {width}
        while holder[column] >= 0:
            held = holder[column]
            open_columns = [one for one in range(width) if one not in reached]
            for one in open_columns:
                cost = -worth[held][one] - row_price[held] - price[one]
                if cost < slack[one]:
                    slack[one], before[one] = cost, column
            column = min(open_columns, key=slack.__getitem__)
            step = slack[column]
            for one in reached:
                row_price[holder[one]] += step
                price[one] -= step
            for one in open_columns:
                slack[one] -= step
            reached.add(column)
        while column != width:
            holder[column] = holder[before[column]]
            column = before[column]
    return [holder.index(row) for row in range(len(worth))]
