"""Sorting a file's cards into teams, and those that are on none."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace as changed

from msgspec.structs import replace

from pressbox.teams.cards.listed import Listed
from pressbox.teams.cards.sides import are_other_sides, one_player, with_captions_shared, without_cells
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import SLOTS, Lineup, Position, Spot, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.rosters import LONGEST_NAME, MOST_PLAYERS, default_lineup, loose_club, slug
from pressbox_rules.table.cards import Club
from pressbox_rules.table.parts.sheet_form import Remarks, SheetForm


def gather(listed: Sequence[Listed], form: SheetForm, remarks: Remarks) -> tuple[list[Club], dict[str, str]]:
    """Cards that name a team become that team if there are enough of them. Each loose card comes alone.

    Also gives the team that each loose card names, by its id.
    """
    teams: dict[tuple[str, str], list[Listed]] = defaultdict(list)
    for one in with_captions_shared(listed, form):
        name = one.team if one.year in one.team or not one.team else f"{one.year} {one.team}"[:LONGEST_NAME]
        teams[one.team_id or slug(name), name].append(one)
    clubs, loose = [], []
    for (team_id, name), its in teams.items():
        club = _club(team_id, name, _merged(its, form, remarks), remarks) if name else None
        if club:
            clubs.append(club)
        else:
            loose += its
    teams_of = Counter(key for key, _ in {(_loose_id(one), one.team) for one in loose})
    renamed = [
        changed(one, player=replace(one.player, id=_loose_id(one, with_team=teams_of[_loose_id(one)] > 1)))
        for one in loose
    ]
    clubs += [loose_club([(one.player, one.card)]) for one in _merged(renamed, form, remarks)]
    return clubs, {one.player.id: f"{one.year} {one.team}".strip() for one in renamed}


def _loose_id(one: Listed, with_team: bool = False) -> str:
    year = "" if one.year in one.player.name else one.year
    parts = (one.player.id, year, one.team if with_team else "")
    return one.player.id if one.exact else slug(" ".join(filter(None, parts)))


def _merged(listed: Sequence[Listed], form: SheetForm, remarks: Remarks) -> list[Listed]:
    """A player may be listed twice, as for his pitching and his batting, if no cell differs."""
    merged: dict[str, Listed] = {}
    for one in listed:
        first = merged.setdefault(one.player.id, one)
        if first is one:
            continue
        cells, name = first.card.cells, first.player.name
        clashes = [key for key, text in one.card.cells.items() if cells.get(key, text) != text]
        repeated = set[str]()
        if are_other_sides(form, first.card, one.card):
            repeated = form.repeated(one.card.cells | cells)
            for key in clashes:
                kept = f"{cells[key]} on his card's other side, and that is kept"
                remarks.note(one.place, f"{name}'s {key} is {one.card.cells[key]} here, but {kept}.")
        elif clashes:
            remarks.fault(
                one.place, f"{name} is also at {first.place}, and {clashes[0]} differs. Rename one of them."
            )
        owned = first.card.owned | (one.card.owned - cells.keys())
        house = first.card.house | (one.card.house - cells.keys())
        card = replace(first.card, cells=one.card.cells | cells, owned=owned, house=house)
        merged[one.player.id] = changed(
            first,
            player=one_player(first.player, one.player),
            card=without_cells(card, repeated),
            order=first.order or one.order,
            plays=first.plays or one.plays,
            starts=first.starts or one.starts,
            rotation=first.rotation or one.rotation,
        )
    return list(merged.values())


def _club(team_id: str, name: str, listed: Sequence[Listed], remarks: Remarks) -> Club | None:
    players, place = tuple(one.player for one in listed), listed[0].place
    lineup = _given_lineup(listed) or default_lineup(players)
    if lineup is None:
        if len(listed) > 2:
            remarks.note(place, f"{name} has too few batters or no pitcher, so its cards are kept loose.")
        return None
    if len(players) > MOST_PLAYERS:
        remarks.fault(place, f"{name} has more than the limit of {MOST_PLAYERS} players.")
    rotation = tuple(one.player.id for one in sorted(listed, key=lambda one: one.rotation) if one.rotation)
    short = next((one.team_short for one in listed if one.team_short), "")
    team = Team(team_id, name, players, lineup, short, rotation)
    try:
        lineups.check(team)
    except RulesError as error:
        remarks.fault(place, f"{error} Check the Order and Plays columns.")
    return Club(team, {one.player.id: one.card for one in listed})


def _given_lineup(listed: Sequence[Listed]) -> Lineup | None:
    batters = sorted((one for one in listed if 0 < one.order <= SLOTS), key=lambda one: one.order)
    order = tuple(
        Spot(one.player.id, one.plays or (*one.player.positions, Position.UNKNOWN)[0]) for one in batters
    )
    by_rotation = sorted(listed, key=lambda one: one.rotation or MOST_PLAYERS)
    pitchers = [spot.player for spot in order if spot.position is Position.PITCHER]
    pitchers += [one.player.id for one in listed if one.starts]
    pitchers += [one.player.id for one in by_rotation if one.player.is_pitcher]
    return Lineup(order, pitchers[0]) if order and pitchers else None
