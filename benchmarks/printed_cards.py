"""Count the taps of a first game with printed cards, of which Pressbox has read nothing, on the real screens.

    python -m benchmarks.printed_cards [--ruleset R] [--level L] [--games N] [--small]

The cards in the players' hands are those that Pressbox makes for the 1927 Yankees and the 1975 Reds. A
camera reads the dice. Each cell that is asked for is entered in full, with its fielder where a key has one.
"""

import argparse
import os
import random
import tempfile
from contextlib import suppress

from benchmarks.taps import Player, SureCamera
from pressbox.game.session import Session
from pressbox.play.card_keys import fielders_in, keys_of
from pressbox.teams.find import real_club
from pressbox.ui.robot import Robot
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.games.statis_pro.rules import card_lookup as statis_lookup
from pressbox_rules.games.statis_pro.rules import cards as statis_cards
from pressbox_rules.games.strat_o_matic.rules.cell_marks import DOT, OMEGA, PARK_MARKS, read_marked
from pressbox_rules.table.asks import Reading
from pressbox_rules.table.cards import Card, Club
from pressbox_rules.table.ruleset import LEVELS

TEAMS = ("1927-NYA", "1975-CIN")
STATIS_FACES = (statis_cards.BATTING, statis_cards.PITCHING, statis_cards.CLUTCH_BATTING)
MOST_PAGES = 30


class CardReader(Player):
    """`card_taps` are those that answer the `cells` that he was asked to read."""

    def __init__(self, robot: Robot, camera: SureCamera, seed: int) -> None:
        super().__init__(robot, camera)
        self.chance, self.cells, self.card_taps = random.Random(seed), 0, 0
        self._hands = [real_club(self.session.ruleset, team).cards for team in TEAMS]

    def answer(self) -> None:
        question, taps = self.session.question, self.count.taps
        if not isinstance(question, Reading):
            super().answer()
            return
        self._enter(question, self._printed(question, self._hands[question.side][question.player]))
        self.cells, self.card_taps = self.cells + 1, self.card_taps + self.count.taps - taps

    def _printed(self, reading: Reading, card: Card) -> str:
        """The word for what the card says. For a cell that the card has no word for, the first."""
        key, text = reading.key, card.cells.get(reading.key, "")
        if "column " in key:
            text = _strat_word(reading, card)
        for face in STATIS_FACES if self.session.ruleset.id == "statis-pro" else ():
            if key in face.number_keys:
                player = self.session.state.team(reading.side).player(reading.player)
                cell = statis_lookup.known_result(card, player, face, face.number_keys[key])
                text = cell.text if cell else ""
        with suppress(RulesError):
            if (word := reading.vocabulary.parse(text)) in reading.options:
                return word
        return reading.options[0]

    def _enter(self, reading: Reading, word: str) -> None:
        label, fielder = key_for(reading, word)
        if label and label not in self.robot.buttons:
            if word not in (common.text for common in reading.vocabulary.common):
                self._tap(reading.vocabulary.rare_label)
            for _ in range(MOST_PAGES):
                if label not in self.robot.buttons:
                    self._tap("Next")
        if label:
            self._tap(label)
        if fielder and f"fielder {fielder}" in self.robot.buttons:
            self._tap(f"fielder {fielder}")


def key_for(reading: Reading, word: str) -> tuple[str, int]:
    """The key to tap and then the fielder, if any."""
    key = keys_of(reading.vocabulary)[word]
    alone = fielders_in(reading.vocabulary)
    fielder = next((position for position, one in (alone or key.by_fielder).items() if one.text == word), 0)
    return "" if alone else key.label, int(fielder)


def _strat_word(reading: Reading, card: Card) -> str:
    grid, _, place = reading.key.partition("column ")
    column, row, *rest = place.split()
    marks, parts, beneath = read_marked(card.cells.get(f"{grid}column {column} {row}", "strikeout"))
    if rest in ([OMEGA], [DOT]):
        return "yes" if rest[0] in marks else "no"
    if not rest and (park := set(marks).intersection(PARK_MARKS)):
        return f"[{park.pop()}]"
    parts, rest = beneath or parts, [word for word in rest if word != "unmarked"]
    if len(parts) > 1 and not rest:
        return "split"
    result = next((one for span, one in parts if "on" in rest and int(rest[1]) in span), parts[0].result)
    if "fielder" in rest:
        return result.fielder.short.lower()
    whole = str(result)
    return whole if whole in reading.options else whole.replace(f" ({result.fielder.short.lower()})", "")


def count_taps(
    ruleset_id: str, seed: int, size: tuple[int, int] = (800, 480), level: str = "basic"
) -> CardReader:
    ruleset, camera = find_ruleset(ruleset_id), SureCamera()
    robot = Robot(size, devices=camera)
    try:
        away, home = (real_club(ruleset, team, printed=True) for team in TEAMS)
        unnamed = (Club(club.team, {}, named=False) for club in (away, home))  # so nothing is kept
        session = Session.new(robot.console.store, ruleset, *unnamed, rules=ruleset.level(level))
        robot.console.perform(lambda: robot.console.play(session))
        camera.switch_on()
        robot.console.tick()
        reader = CardReader(robot, camera, seed)
        while reader.session.question:
            reader.play()
        return reader
    finally:
        robot.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ruleset", choices=ruleset_ids(), action="append")
    parser.add_argument("--level", choices=LEVELS, default="basic")
    parser.add_argument("--games", type=int, default=1)
    parser.add_argument("--small", action="store_true", help="at 480x320")
    asked = parser.parse_args()
    print("| Game | Batters | Cells read | Taps a cell | Taps a batter, for cards | Taps a batter, in all |")
    print("|---|--:|--:|--:|--:|--:|")
    for ruleset in asked.ruleset or ruleset_ids():
        size = (480, 320) if asked.small else (800, 480)
        games = [count_taps(ruleset, seed, size, asked.level) for seed in range(asked.games)]
        batters, taps = sum(one.count.batters for one in games), sum(one.count.taps for one in games)
        cells, card_taps = sum(one.cells for one in games), sum(one.card_taps for one in games)
        rates = " | ".join(f"{rate:.2f}" for rate in (card_taps / cells, card_taps / batters, taps / batters))
        print(f"| {find_ruleset(ruleset).name} | {batters} | {cells} | {rates} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PRESSBOX_HOME"] = folder
        main()
