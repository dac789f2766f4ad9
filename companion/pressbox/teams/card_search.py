"""The cards that a few words mean: a team's, the loose ones, or one alone."""

import os
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox.teams.cards.reader import read_one
from pressbox.teams.cards.shelf import Shelf, with_learned_cells
from pressbox.teams.find import find_club
from pressbox_rules.baseball.teams import Side
from pressbox_rules.formats.rosters import LOOSE, loose_club, slug
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset


def find_cards(ruleset: Ruleset, words: str) -> Club:
    """As `find_club`, but also `loose`, a card's id, or any file of cards. Learned cells are included."""
    shelf = Shelf(ruleset)
    if slug(words) in ("loose", slug(LOOSE)):
        club = shelf.loose_cards()
        if not club.cards:
            raise PressboxError(
                "\n".join([f"There are no loose {ruleset.name} cards.", *shelf.faults.values()])
            )
        return club
    if os.path.isfile(words):  # noqa: PTH113 (never raises)
        return with_learned_cells(ruleset, read_one(Path(words), ruleset))
    try:
        return with_learned_cells(ruleset, find_club(ruleset, words, Side.HOME))
    except PressboxError:
        if (found := shelf.card(words)) is None:
            raise
    club, player, _ = found
    club = with_learned_cells(ruleset, club)
    return loose_club([(player, club.cards[player.id])])
