"""A starting lineup from cards shown one after another."""

from collections.abc import Iterable, Iterator, Sequence

from pressbox.output.print.marker_codes import Code
from pressbox.storage import Store
from pressbox.teams import find, majors
from pressbox.teams.cards.shelf import printed_set
from pressbox_rules.baseball.teams import OUTFIELD, SLOTS, Lineup, Player, Position, Side, Spot, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

# How awkward it is to play a man somewhere. His usual spot costs nothing, and his own positions 1 to 3.
LEAST_OWN_POSITION, AS_DESIGNATED_HITTER, NEAR_HIS_OWN, OUT_OF_POSITION = 3, 4, 6, 14
HARD_TO_FILL = {Position.CATCHER: 30, Position.SHORTSTOP: 18, Position.FIRST_BASE: 10}


def club_of(code: Code, ruleset: Ruleset) -> Club:
    """Whichever of all the teams that Pressbox knows has this card."""
    for club in _clubs_like(code, ruleset):
        if any(code.names(ruleset.id, club.team.id, player.id) for player in club.team.players):
            return club
    raise RulesError("No team here has that card. If the team or the player has a new name, print it again.")


def _clubs_like(code: Code, ruleset: Ruleset) -> Iterator[Club]:
    own = [*find.saved_clubs(ruleset)[0], *sample_clubs(ruleset), *map(find.printed_club, Side)]
    yield from (club for club in own if code.is_for(ruleset.id, club.team.id))
    for entry in majors.entries():
        for printed, team_id in ((False, entry.id), (True, entry.id + find.WITH_PRINTED)):
            if code.is_for(ruleset.id, team_id):
                yield find.real_club(ruleset, entry.id, printed)


def codes_by_name(ruleset: Ruleset, teams: Iterable[Team]) -> dict[str, list[int]]:
    """The markers that their cards would have, so that a card known by its name counts as a marked one."""
    codes: dict[str, list[int]] = {}
    for team in {team.id: team for team in teams}.values():
        for player in team.players:
            codes.setdefault(player.name, []).append(Code.of(ruleset.id, team.id, player.id).number)
    return codes


def teams_with_cards(ruleset: Ruleset, store: Store) -> list[Team]:
    """The player's own, and the real ones of whose printed cards something is known."""
    printed = (one for one in store.learned_teams(ruleset.id) if one.endswith(find.WITH_PRINTED))
    real = [printed_set(season.team) for season in map(find.season_of, printed) if season]
    return [club.team for club in (*find.saved_clubs(ruleset)[0], *real)]


def batters_among(team: Team, shown: Sequence[Player]) -> list[Player]:
    """Those who bat in the order shown. A pitcher who was shown first is left out, to bat ninth."""
    starter = starter_among(shown)
    pitcher_bats = not team.lineup.has_dh and not (shown and shown[0].is_pitcher)
    return [one for one in shown if not one.is_pitcher or (one == starter and pitcher_bats)]


def starter_among(shown: Sequence[Player]) -> Player | None:
    return next((player for player in reversed(shown) if player.is_pitcher), None)


def is_full(team: Team, shown: Sequence[Player]) -> bool:
    """Whether there is no room for another hitter."""
    room = SLOTS if team.lineup.has_dh else SLOTS - 1
    return sum(not player.is_pitcher for player in shown) >= room


def lineup_from(team: Team, shown: Sequence[Player]) -> Lineup:
    """Those shown bat first, and the team's usual players fill what is left."""
    usual, starter = team.lineup, starter_among(shown)
    pitcher = starter.id if starter else usual.pitcher
    first = [player.id for player in batters_among(team, shown)]
    regulars = [spot.player for spot in usual.order if spot.position is not Position.PITCHER]
    fielders = [
        player
        for player in team.players
        if player.id in regulars or (player.id in first and not player.is_pitcher)
    ]
    if not usual.has_dh:
        fielders = [player for player in fielders if player.id != pitcher]
    places = _places(usual, fielders, set(first))
    if not usual.has_dh:
        places[pitcher] = Position.PITCHER
    order = dict.fromkeys(player for player in (*first, *regulars, pitcher) if player in places)
    return Lineup(tuple(Spot(player, places[player]) for player in order), pitcher)


def _places(usual: Lineup, players: Sequence[Player], chosen: set[str]) -> dict[str, Position]:
    """The assignment with the least awkwardness that gives everyone chosen a position."""
    positions = [spot.position for spot in usual.order if spot.position is not Position.PITCHER]
    best: dict[frozenset[Position], tuple[int, dict[str, Position]]] = {frozenset(): (0, {})}
    for player in players:
        costs = {position: _awkwardness(usual, player, position) for position in positions}
        then = {} if player.id in chosen else dict(best)
        for taken, (cost, places) in best.items():
            for position in (position for position in positions if position not in taken):
                filled, total = taken | {position}, cost + costs[position]
                if filled not in then or total < then[filled][0]:
                    then[filled] = (total, places | {player.id: position})
        best = then
    if frozenset(positions) not in best:
        raise RulesError("Those cards leave a position empty. Choose the lineup by touch.")
    return best[frozenset(positions)][1]


def _awkwardness(usual: Lineup, player: Player, position: Position) -> int:
    if Spot(player.id, position) in usual.order:
        return 0
    if position in player.positions:
        return min(1 + player.positions.index(position), LEAST_OWN_POSITION)
    if position is Position.DESIGNATED_HITTER:
        return AS_DESIGNATED_HITTER
    if not player.positions or (position in OUTFIELD and set(OUTFIELD).intersection(player.positions)):
        return NEAR_HIS_OWN
    return HARD_TO_FILL.get(position, OUT_OF_POSITION)
