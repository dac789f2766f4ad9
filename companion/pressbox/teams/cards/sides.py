"""A card's sides may come apart: in two pictures, in two files, or months after each other."""

from collections.abc import Sequence
from dataclasses import replace as changed

from msgspec.structs import replace

from pressbox.teams.cards.editor import with_cells_of
from pressbox.teams.cards.listed import Listed
from pressbox_rules.baseball.teams import Player
from pressbox_rules.formats.rosters import carded
from pressbox_rules.table.cards import Card, Club
from pressbox_rules.table.parts.sheet_form import SheetForm
from pressbox_rules.table.ruleset import Ruleset


def sides_of(form: SheetForm, card: Card) -> set[int]:
    return {number for number, keys in enumerate(form.sides) if not card.cells.keys().isdisjoint(keys)}


def are_other_sides(form: SheetForm, first: Card, second: Card) -> bool:
    one, other = sides_of(form, first), sides_of(form, second)
    return bool(one and other) and one.isdisjoint(other)


def without_cells(card: Card, keys: set[str]) -> Card:
    cells = {key: text for key, text in card.cells.items() if key not in keys}
    return replace(card, cells=cells, owned=card.owned - keys, house=card.house - keys)


def one_player(first: Player, second: Player) -> Player:
    """All that either says of him."""
    return replace(
        first,
        bats=first.bats or second.bats,
        throws=first.throws or second.throws,
        positions=tuple(dict.fromkeys(first.positions + second.positions)),
    )


def with_captions_shared(listed: Sequence[Listed], form: SheetForm) -> list[Listed]:
    """One side may lack the year or the team, or shorten its name. It takes those of the other side."""
    namesakes: dict[str, list[Listed]] = {}
    for one in listed:
        namesakes.setdefault(one.player.id, []).append(one)
    shared = []
    for one in listed:
        others = [other for other in namesakes[one.player.id] if _is_other_side(one, other, form)]
        if len({(other.year, other.team) for other in others}) == 1:
            front, back = sorted((one, others[0]), key=lambda its: min(sides_of(form, its.card)))
            named = front if front.team else back
            shared.append(changed(one, year=front.year or back.year, team=named.team, team_id=named.team_id))
        else:
            shared.append(one)
    return shared


def _town(listed: Listed) -> str:
    """The first word of his team's name, after any year."""
    return listed.team.casefold().removeprefix(listed.year).strip().partition(" ")[0]


def _is_other_side(one: Listed, other: Listed, form: SheetForm) -> bool:
    years = {one.year, other.year} - {""}
    towns = {_town(one), _town(other)} - {""}
    is_same_man = len(years) <= 1 and len(towns) <= 1 and one.player.is_pitcher == other.player.is_pitcher
    return is_same_man and are_other_sides(form, one.card, other.card)


def with_kept_sides(ruleset: Ruleset, club: Club, kept: Club) -> Club:
    """Each card with any side that only the kept one has. If all have one, the roster stays as it is."""
    form, before = ruleset.sheets, {player.id: (player, card) for player, card in carded(kept)}
    players, cards = {}, {}
    for player, card in carded(club):
        old_player, old = before.get(player.id, (player, Card()))
        if (sides := sides_of(form, card)) and sides_of(form, old) - sides:
            players[player.id] = one_player(old_player, player)
            cards[player.id] = _laid_over(ruleset, old, card)
    base = kept if cards and len(cards) == len(club.team.players) else club
    team = replace(base.team, players=tuple(players.get(one.id, one) for one in base.team.players))
    return replace(base, team=team, cards=base.cards | cards) if cards else club


def _laid_over(ruleset: Ruleset, old: Card, new: Card) -> Card:
    new = without_cells(new, ruleset.sheets.repeated(old.cells | new.cells) - old.cells.keys())
    if old.origin is not new.origin:
        return with_cells_of(ruleset, old, new)
    changes = {key for key, _ in new.cells.items() - old.cells.items()}
    owned = (old.owned - changes) | (new.owned & changes)
    house = (old.house - changes) | (new.house & changes)
    return Card(old.cells | new.cells, old.origin, owned, house)


def gains_a_side(form: SheetForm, old: Card, new: Card) -> bool:
    """Whether the new card has a further side, and all of the old one unchanged."""
    had = sides_of(form, old)
    return bool(had) and had < sides_of(form, new) and old.cells.items() <= new.cells.items()
