"""Listing and picking players, and picking the computer's benches, before a game or during one."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial

from pressbox.game.computer import BENCHES
from pressbox.teams.find import season_of
from pressbox.teams.majors.stand_ins import is_stand_in
from pressbox.ui.app import Console
from pressbox.ui.kit import Box, Canvas, Option, choices, draw_grid
from pressbox_rules.baseball.teams import Player, Position, Side, Spot, Team

EMPTY_BENCH = "No one is left on the bench."
FEWEST_SAVES = 5  # that are worth a mention


def draw_order(canvas: Canvas, body: Box, options: Sequence[Option]) -> None:
    """Down the left, then down the right."""
    left, right = body.grid(2, 1)
    draw_grid(canvas, left, options[:5], 1, 5)
    draw_grid(canvas, right, options[5:], 1, 5)


def spot_words(team: Team, slot: int, spot: Spot) -> str:
    return f"{slot}. {team.player(spot.player).name}, {spot.position.short}"


def about(team: Team, player: Player, pitching: bool | None = None) -> str:
    """A real player's season. For anyone else, where he plays."""
    pitching = player.is_pitcher if pitching is None else pitching
    season = season_of(team.id)
    record = next((one for one in season.records if one.player.id == player.id), None) if season else None
    places = [position.short for position in player.positions]
    if record is None or is_stand_in(player):
        verb, hand = ("throws", player.throws) if pitching else ("bats", player.bats)
        return ", ".join([*places, f"{verb} {hand}"] if hand else places)
    if pitching and (work := record.pitching):
        saves = f", {work.saves} SV" if work.saves >= FEWEST_SAVES else ""
        average = f"{work.earned_run_average:.2f} ERA" if work.outs else "no outs"
        arm = f"{player.throws}HP" if player.throws else "P"
        return f"{arm}, {work.wins}-{work.losses}, {average}{saves}"
    line = record.batting
    figures = f"{f'{line.average:.3f}'.removeprefix('0')}, {line.home_runs} HR, {line.at_bats} AB"
    return ", ".join(filter(None, ["/".join(places[:2]), player.bats, figures]))


def pick_player(
    console: Console,
    title: str,
    team: Team,
    players: Iterable[Player],
    take: Callable[[str], object],
    pitching: bool,
) -> None:
    """Those who suit come first, and the bullpen before the rotation."""

    def pitches(player: Player) -> bool:
        return Position.PITCHER in player.positions if pitching else player.is_pitcher

    ranked = sorted(
        players, key=lambda one: (pitches(one) != pitching, pitches(one) and one.id in team.rotation)
    )
    options = [Option(one.name, partial(take, one.id), about(team, one, pitches(one))) for one in ranked]
    console.pick(title, options, EMPTY_BENCH)


def pick_position(
    console: Console,
    name: str,
    now: Position,
    positions: Iterable[Position],
    take: Callable[[Position], object],
) -> None:
    options = [Option(one.words.capitalize(), partial(take, one)) for one in positions if one is not now]
    console.pick(f"Where does {name} play? He trades with whoever is there.", options)


def object_to(console: Console, objection: str, anyway: Option) -> None:
    """The player may always overrule the book."""
    console.tell("The rulebook says no", objection, anyway)


def bench_options(
    names: Sequence[str], now: Collection[Side], take: Callable[[tuple[Side, ...]], None]
) -> list[Option]:
    labels = dict(zip(BENCHES.values(), ("Neither side", *names, "Both sides"), strict=True))
    return choices(labels, tuple(sorted(now)), take)
