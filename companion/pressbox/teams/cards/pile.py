"""Cards that have been read from pictures and are not yet kept: their doubts, their teams, and the import."""

import difflib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pressbox.errors import PressboxError
from pressbox.teams import majors
from pressbox.teams.cards.doubts import keep_doubts
from pressbox.teams.cards.import_plan import Import
from pressbox.teams.cards.listed import Listed
from pressbox.teams.cards.reader import Reading
from pressbox.teams.cards.shelf import printed_set, with_learned_cells
from pressbox.wording import counted
from pressbox_rules.baseball.teams import FIELD, Team
from pressbox_rules.formats.rosters import is_loose
from pressbox_rules.table.ruleset import Ruleset

if TYPE_CHECKING:
    from pressbox.teams.cards.pictures import ScannedCard

SOURCE = "camera"
SAME_TEAM = 0.9  # how alike two readings of one team's name are. Chicago's two teams are less so.
NAME_SHARE = 0.35  # of a card, from its top
MOST_NAMED = 6  # of the players who are missing


def listed(ruleset: Ruleset, card: "ScannedCard") -> Listed:
    """Its player and cells as an import would keep them. Raises PressboxError."""
    reading = Reading(ruleset)
    reading.take(SOURCE, [card.fields(ruleset)])
    if reading.remarks.faults:
        raise PressboxError(f"That card cannot be right: {reading.remarks.faults[0].partition(': ')[2]}")
    return reading.listed[0]


class Pile:
    """`cards` are in the order that they came, each with no more of its picture than a doubt needs.

    `left_out` says what could not be read, and why.
    """

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.cards: list[ScannedCard] = []
        self.left_out: list[str] = []

    def add(self, card: "ScannedCard") -> None:
        """Of a card that comes twice, the reading with fewer doubts is kept. Raises PressboxError."""
        from pressbox.teams.cards.pictures import agreed

        listed(self.ruleset, card)
        head = 0 if card.name_is_sure else round(len(card.picture) * NAME_SHARE)
        card = replace(card, crops={}, picture=card.picture[:head].copy())
        for at, old in enumerate(self.cards):
            if old.name == card.name and old.year == card.year and agreed(old, card):
                self.cards[at] = min(old, card, key=lambda one: len(one.doubts))
                return
        self.cards.append(card)

    def settle(self, at: int, key: str, text: str) -> None:
        """Refuses, with PressboxError, a text that the rest of the card rules out."""
        card = self.cards[at].settled(key, text)
        listed(self.ruleset, card)
        self.cards[at] = card

    def rename(self, at: int, name: str) -> None:
        self.cards[at] = replace(self.cards[at], name=name, name_is_sure=True)

    def _named(self) -> Iterator["ScannedCard"]:
        """Each with a name of its own, and with its team spelled as most of its teammates have it."""
        teams = [team for team, _ in Counter(card.team for card in self.cards if card.team).most_common()]
        names = Counter(card.name for card in self.cards)
        for number, card in enumerate(self.cards, 1):
            name = card.name if card.name_is_sure or names[card.name] == 1 else f"{card.name} {number}"
            front = next((one for one in self.cards if one.name == card.name and one.team), card)
            known = card if card.team else front  # a card's back may have no team or year
            team = next((one for one in teams if _is_same_team(one, known.team)), "")
            yield replace(card, name=name, team=team, year=card.year or known.year)

    def plan(self, other_files: Sequence[Path] = ()) -> Import:
        reading = Reading(self.ruleset, other_files)
        if self.cards:
            reading.take(SOURCE, [card.fields(self.ruleset) for card in self._named()])
        return Import(reading)

    def keep_doubts(self) -> None:
        for card in self._named():
            one = listed(self.ruleset, card)
            keep_doubts(self.ruleset, one.player, one.card.cells, card)

    def summary(self, plan: Import) -> list[str]:
        """Each team and who is missing from it, what was left out, and what is still in doubt."""
        if not self.cards:
            return list(self.left_out)
        from pressbox.teams.cards.pictures.scanned import filled_in_notes

        cards = list(self._named())
        own_teams = [_own_team(one.club.team) for one in plan.arrivals if not is_loose(one.club)]
        teams = list(_real_teams(plan)) or own_teams
        lines = [*teams, *self.left_out]
        if unsure := [card.name for card in cards if not card.name_is_sure]:
            lines.append(f"Hard to read, so check the spelling: {', '.join(unsure)}.")
        if doubts := sum(len(card.doubts) for card in cards):
            lines.append(f"Not sure of {counted(doubts, 'result')}. A game will ask, and show you the print.")
        return lines + filled_in_notes(cards, self.ruleset)


def _is_same_team(one: str, other: str) -> bool:
    return difflib.SequenceMatcher(None, one.casefold(), other.casefold()).ratio() >= SAME_TEAM


def _real_teams(plan: Import) -> Iterator[str]:
    """Its regulars are named first. A player whose card was known already is not missing."""
    joined = [join.real for join in plan.joining.joins if join.real]
    for entry, count in Counter(real.entry for real in joined).most_common():
        team = majors.load_team(entry.id).team
        known = {real.player.id for real in joined if real.entry == entry}
        known.update(with_learned_cells(plan.shelf.ruleset, printed_set(team)).cards)
        regulars = (*(spot.player for spot in team.lineup.order), *team.rotation)
        everyone = dict.fromkeys((*regulars, *(player.id for player in team.players)))
        missing = [team.player(one).surname for one in everyone if one not in known]
        names = ", ".join(missing[:MOST_NAMED])
        more = f" and {len(missing) - MOST_NAMED} more" if len(missing) > MOST_NAMED else ""
        verdict = f"Missing: {names}{more}." if missing else "No one is missing."
        yield f"{entry.year} {entry.short}: {counted(count, 'card')}. {verdict}"


def _own_team(team: Team) -> str:
    played = {position for player in team.players for position in player.positions}
    empty = ", ".join(position.words for position in FIELD if position not in played)
    verdict = f"Missing: a card for {empty}." if empty else "Every position is covered."
    return f"{team.name}: {counted(len(team.players), 'card')}. {verdict}"
