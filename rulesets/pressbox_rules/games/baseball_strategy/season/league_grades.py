"""League Play: averages pencilled in every 22 at-bats, and pitchers graded by their league record."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct, field, json

from pressbox_rules.baseball.facts import (
    HIT_BASES,
    PLATE_APPEARANCES,
    REMEMBERED_PLAYS,
    Adjustment,
    DueUp,
    Play,
    Substitution,
)
from pressbox_rules.baseball.scoring.credits import is_at_bat
from pressbox_rules.baseball.teams import PITCHER, SLOTS, Side
from pressbox_rules.games.baseball_strategy.rules import cards, grades
from pressbox_rules.season.layoffs import Notes, stints
from pressbox_rules.table.cards import Card, Club, Hand, Origin
from pressbox_rules.table.parts.carry import Outing
from pressbox_rules.table.table import NO_CARD

AT_BATS = 22
FEWEST_OUTS = 81  # house: the book does not say how soon an ERA counts
OVERALL = "average"
WORDS = {**{key: key for key in cards.SPLITS.values()}, OVERALL: "in this league"}  # by a card's cell
HOUSE = Origin.HOUSE
Pitched = tuple[int, int, int, int]  # outs, earned runs, wins and losses


class Records(Struct):
    """The back of the scorepad. `batting` has at-bats and hits, by a card's cell and then by player."""

    batting: dict[str, dict[str, tuple[int, int]]] = field(default_factory=lambda: {key: {} for key in WORDS})
    averages: dict[str, tuple[dict[str, str], str]] = {}  # by player: the cells pencilled in, and in words
    pitching: dict[str, Pitched] = {}

    @staticmethod
    def of(notes: Notes) -> "Records":
        return _DECODER.decode(notes["records"].get("team", "{}"))

    def keep(self, notes: Notes) -> None:
        """As one note, which is several times quicker to read than one for each player."""
        notes["records"]["team"] = json.encode(self).decode()


_DECODER = json.Decoder(Records)


@lru_cache(REMEMBERED_PLAYS)
def _read(play: Play) -> tuple[bool, bool, bool, int]:
    return play.event in PLATE_APPEARANCES, is_at_bat(play), play.event in HIT_BASES, play.outs


def at_bats(outing: Outing) -> Iterator[tuple[str, str, bool]]:
    """The team's, in order: the batter, the pitcher and whether it was a hit.

    It counts outs itself, as folding the game again would slow a quick season.
    """
    setup, side = outing.box.state.setup, outing.side
    order = [spot.player for spot in setup.teams[side].lineup.order]
    pitcher = setup.teams[side.other].lineup.pitcher
    batting, outs, slot = (side is Side.HOME) == setup.home_bats_first, 0, 0
    for fact in outing.facts:
        if type(fact) is Play:
            came_up, at_bat, hit, made = _read(fact)
            outs += made
            if batting and came_up:
                if at_bat:
                    yield fact.charged_batter or order[slot], fact.charged_pitcher or pitcher, hit
                slot = (slot + 1) % SLOTS
        elif type(fact) is Substitution:
            if fact.side is side and fact.slot:
                order[fact.slot - 1] = fact.player
            elif fact.side is not side and fact.position is PITCHER:
                pitcher = fact.player
        elif type(fact) is DueUp and fact.side is side:
            slot = fact.slot - 1
        elif type(fact) is Adjustment:
            outs = fact.outs
        if outs >= 3:
            batting, outs = not batting, 0


def count_batting(records: Records, outing: Outing, splits: bool) -> None:
    """Paragraph 2. Pitchers keep their printed averages. House: with no splits it is the overall one."""
    box = outing.box
    pitchers = {line.player.id for line in box.teams[outing.side].batting if line.player.is_pitcher}
    keys = {
        line.player.id: cards.SPLITS.get(line.player.throws) if splits else OVERALL
        for line in box.teams[outing.side.other].pitching
    }
    for batter, pitcher, hit in at_bats(outing):
        if (key := keys[pitcher]) and batter not in pitchers:
            tally = records.batting[key]
            tries, hits = tally.get(batter) or (0, 0)
            tally[batter] = tries, hits = tries + 1, hits + hit
            if not tries % AT_BATS:
                cells = records.averages[batter][0] if batter in records.averages else {}
                cells[key] = grades.batting_average(hits, tries)
                words = (f"{cells[one]} {said}" for one, said in WORDS.items() if one in cells)
                records.averages[batter] = cells, f"hits {', '.join(words)}"


def count_pitching(records: Records, notes: Notes, outing: Outing, by_decisions: bool) -> None:
    """Paragraph 3."""
    for line, _ in stints(outing):
        player, decision = line.player.id, line.decision
        outs, runs, wins, losses = earlier = records.pitching.get(player, (0, 0, 0, 0))
        now = outs + line.outs, runs + line.earned_runs, wins + ("W" in decision), losses + ("L" in decision)
        records.pitching[player] = now
        (old, _), (new, words) = _grade(earlier, by_decisions), _grade(now, by_decisions)
        if new and new != (old or outing.cards.get(player, NO_CARD).cells.get("grade")):
            notes.tell(player, words)


@lru_cache(1024)
def _grade(pitched: Pitched, by_decisions: bool) -> tuple[str | None, str]:
    outs, runs, wins, losses = pitched
    if by_decisions:
        grade, why = grades.grade_by_decisions(wins, losses), f"{wins}-{losses}"
    else:
        grade = grades.grade_by_earned_runs(runs, outs) if outs >= FEWEST_OUTS else None
        why = f"ERA {grades.earned_run_average(runs, outs):.2f}"
    return grade, f"is now {'an ace' if grade == cards.ACE else grade} ({why})"


def pencilled(records: Records, club: Club, by_decisions: bool) -> tuple[Hand, dict[str, str]]:
    """The cards that have changed, and a note for each."""
    hand, roster = club.cards, club.team.by_id
    changed, said = {}, {}
    for player, (cells, words) in records.averages.items():
        if player in roster:
            changed[player], said[player] = written_on(hand.get(player, NO_CARD), cells), words
    for player, pitched in records.pitching.items():
        grade, words = _grade(pitched, by_decisions)
        card = changed.get(player) or hand.get(player, NO_CARD)
        if grade and grade != card.cells.get("grade") and player in roster:
            demoted = {"superstar": "No"} if grade != cards.ACE else {}  # house: only an ace is one
            changed[player], said[player] = written_on(card, {"grade": grade} | demoted), words
    return changed, said


def written_on(card: Card, cells: dict[str, str]) -> Card:
    """The new cells are Pressbox's sums, and no longer what the publisher or the owner gave."""
    house = card.house if card.origin is HOUSE else card.house.union(cells)
    return Card(card.cells | cells, card.origin, card.owned and card.owned.difference(cells), house)
