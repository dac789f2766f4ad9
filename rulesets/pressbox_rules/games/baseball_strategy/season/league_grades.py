"""League Play: averages pencilled in every 22 at-bats, and pitchers graded by their league record."""

from collections.abc import Iterator

from msgspec import Struct, field, json

from pressbox_rules.baseball.advance import moments
from pressbox_rules.baseball.facts import (
    HIT_BASES,
    Play,
)
from pressbox_rules.baseball.scoring.credits import is_at_bat
from pressbox_rules.games.baseball_strategy.rules import cards, grades
from pressbox_rules.season.ledger import OpenLedger
from pressbox_rules.season.rest import pitchers_used
from pressbox_rules.table.cards import Card, Club, Hand, Origin
from pressbox_rules.table.parts.carry import PlayedGame
from pressbox_rules.table.table import NO_CARD

AT_BATS = 22
FEWEST_OUTS = 81  # house: the book does not say how soon an ERA counts
OVERALL = "average"
WORDS = {**{key: key for key in cards.SPLITS.values()}, OVERALL: "in this league"}  # by a card's cell
Pitched = tuple[int, int, int, int]  # outs, earned runs, wins and losses


class Records(Struct):
    """The back of the scorepad. `batting` has at-bats and hits, by a card's cell and then by player."""

    batting: dict[str, dict[str, tuple[int, int]]] = field(default_factory=lambda: {key: {} for key in WORDS})
    averages: dict[str, tuple[dict[str, str], str]] = {}  # by player: the cells pencilled in, and in words
    pitching: dict[str, Pitched] = {}

    @staticmethod
    def of(ledger: OpenLedger) -> "Records":
        return json.decode(ledger.notes["records"].get("team", "{}"), type=Records)

    def keep(self, ledger: OpenLedger) -> None:
        """As one note, which is several times quicker to read than one for each player."""
        ledger.notes["records"]["team"] = json.encode(self).decode()


def at_bats(game: PlayedGame) -> Iterator[tuple[str, str, bool]]:
    """The team's, in order: the batter, the pitcher and whether it was a hit."""
    for moment in moments(game.box.state.setup, game.facts):
        state, play = moment.before, moment.fact
        if state.batting is game.side and isinstance(play, Play) and is_at_bat(play):
            batter, pitcher = play.charged_batter or state.batter.id, play.charged_pitcher or state.pitcher.id
            yield batter, pitcher, play.event in HIT_BASES


def count_batting(records: Records, game: PlayedGame, splits: bool) -> None:
    """Paragraph 2. Pitchers keep their printed averages. House: with no splits it is the overall one."""
    box = game.box
    pitchers = {line.player.id for line in box.teams[game.side].batting if line.player.is_pitcher}
    keys = {
        line.player.id: cards.SPLITS.get(line.player.throws) if splits else OVERALL
        for line in box.teams[game.side.other].pitching
    }
    for batter, pitcher, hit in at_bats(game):
        if (key := keys[pitcher]) and batter not in pitchers:
            tries, hits = records.batting[key].get(batter, (0, 0))
            tries, hits = tries + 1, hits + hit
            records.batting[key][batter] = tries, hits
            if tries % AT_BATS == 0:
                cells = records.averages[batter][0] if batter in records.averages else {}
                cells[key] = grades.batting_average(hits, tries)
                words = (f"{cells[one]} {said}" for one, said in WORDS.items() if one in cells)
                records.averages[batter] = cells, f"hits {', '.join(words)}"


def count_pitching(records: Records, ledger: OpenLedger, game: PlayedGame, by_decisions: bool) -> None:
    """Paragraph 3."""
    for line, _ in pitchers_used(game):
        player, decision = line.player.id, line.decision
        outs, runs, wins, losses = earlier = records.pitching.get(player, (0, 0, 0, 0))
        now = outs + line.outs, runs + line.earned_runs, wins + ("W" in decision), losses + ("L" in decision)
        records.pitching[player] = now
        (old, _), (new, words) = _grade(earlier, by_decisions), _grade(now, by_decisions)
        if new and new != (old or game.cards.get(player, NO_CARD).cells.get("grade")):
            ledger.tell(player, words)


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
    house = card.house if card.origin is Origin.HOUSE else card.house.union(cells)
    return Card(card.cells | cells, card.origin, card.owned.difference(cells), house)
