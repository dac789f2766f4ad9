"""League Play: averages pencilled in every 22 at-bats, and pitchers graded by their league record."""

from collections.abc import Iterator
from functools import lru_cache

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
from pressbox_rules.games.baseball_strategy import cards, grading
from pressbox_rules.table.cards import Card, Hand, Origin
from pressbox_rules.table.carry import Outing
from pressbox_rules.table.layoffs import Notes, stints
from pressbox_rules.table.table import NO_CARD

AT_BATS = 22
FEWEST_OUTS = 81  # house: the book does not say how soon an ERA counts
# Kinds of note. A batter's has his at-bats, hits and any pencilled average; OVERALL is against everyone.
OVERALL, PITCHED = "batted", "pitched"
AGAINST = {"L": "batted-left", "R": "batted-right"}
CELLS = {OVERALL: "average", AGAINST["L"]: "vs left", AGAINST["R"]: "vs right"}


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


def count_batting(notes: Notes, outing: Outing) -> None:
    """Paragraph 2. Pitchers keep their printed averages."""
    own, rivals = (outing.box.teams[side].team.by_id for side in (outing.side, outing.side.other))
    days: dict[tuple[str, str], list[bool]] = {}
    for batter, pitcher, hit in at_bats(outing):
        if not own[batter].is_pitcher:
            days.setdefault((OVERALL, batter), []).append(hit)
            if kind := AGAINST.get(rivals[pitcher].throws):
                days.setdefault((kind, batter), []).append(hit)
    for (kind, batter), day in days.items():
        noted = notes[kind]
        tries, made, average = noted.get(batter, "0 0 ").split(" ")
        before, hits = int(tries), int(made)
        if (due := AT_BATS - before % AT_BATS) <= len(day):
            average = grading.batting_average(hits + sum(day[:due]), before + due)
        noted[batter] = f"{before + len(day)} {hits + sum(day)} {average}"


def count_pitching(notes: Notes, outing: Outing, by_decisions: bool) -> None:
    """Paragraph 3. A note has his outs, earned runs, wins and losses."""
    for line, _ in stints(outing):
        player, noted = line.player.id, notes[PITCHED].get(line.player.id, "0 0 0 0")
        today = line.outs, line.earned_runs, "W" in line.decision, "L" in line.decision
        totals = (int(total) + more for total, more in zip(noted.split(), today, strict=True))
        notes[PITCHED][player] = now = " ".join(map(str, totals))
        printed = outing.cards.get(player, NO_CARD).cells.get("grade")
        (old, _), (new, why) = _grade(noted, by_decisions), _grade(now, by_decisions)
        if new and new != (old or printed):
            notes.tell(player, f"is now {new} ({why})")


@lru_cache(1024)
def _grade(noted: str, by_decisions: bool) -> tuple[str | None, str]:
    outs, runs, wins, losses = map(int, noted.split())
    if by_decisions:
        return grading.grade_by_decisions(wins, losses), f"{wins}-{losses}"
    if outs < FEWEST_OUTS:
        return None, ""
    return grading.grade_by_earned_runs(runs, outs), f"ERA {grading.earned_run_average(runs, outs):.2f}"


def pencilled(notes: Notes, hand: Hand, splits: bool, by_decisions: bool) -> tuple[Hand, dict[str, str]]:
    """The cards that have changed, and a note for each."""
    changes: dict[str, dict[str, str]] = {}
    said: dict[str, str] = {}
    for kind in AGAINST.values() if splits else (OVERALL,):
        words = CELLS[kind].removeprefix("average")
        for player, noted in notes[kind].items():
            if average := noted.rpartition(" ")[2]:
                changes.setdefault(player, {})[CELLS[kind]] = average
                start = f"{said[player]}," if player in said else "hits"
                said[player] = f"{start} {average} {words or 'in this league'}"
    for player, noted in notes[PITCHED].items():
        grade, why = _grade(noted, by_decisions)
        cells = hand.get(player, NO_CARD).cells
        if grade and grade != cells.get("grade"):
            # House: only an ace can be a superstar.
            demoted = {"superstar": "No"} if grade != cards.ACE else {}
            changes.setdefault(player, {}).update(demoted, grade=grade)
            said[player] = f"is now {grade} ({why})"
    roster = notes.team.by_id
    changed = {one: written_on(hand.get(one, NO_CARD), new) for one, new in changes.items() if one in roster}
    return changed, {one: said[one] for one in changed}


def written_on(card: Card, cells: dict[str, str]) -> Card:
    """The new cells are Pressbox's sums, and no longer what the publisher or the owner gave."""
    house = card.house if card.origin is Origin.HOUSE else card.house.union(cells)
    return Card(card.cells | cells, card.origin, card.owned.difference(cells), house)
