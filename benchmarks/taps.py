"""Count the taps in a whole game of each ruleset, on the real screens, and fail if an at-bat takes too many.

    python -m benchmarks.taps [--ruleset R] [--cover] [--events FILE]... [--games N]

Two people play the sample teams for nine innings, with seeded dice and choices, and make no calls or
changes of their own. The camera here is sure of every die: how often a real one is not is in
docs/figures.md. `--cover` puts secret choices behind a cover, which must fail.

Then the score is kept, by results alone, of the first N nine-inning games in each Retrosheet event file.
keeping_score.py says what is counted.
"""

import argparse
import os
import random
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.keeping_score import keep_score, nine_inning_games
from pressbox.devices.events import Sighting, Status, Thrown
from pressbox.devices.hub import Devices
from pressbox.storage.game import Moment
from pressbox.storage.settings import Colour
from pressbox.ui.robot import Robot
from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Event, Play
from pressbox_rules.games import find_ruleset, has_rules, playable_ids
from pressbox_rules.table.asks import Choice, Die, Roll

COLOURS = ("green", "blue", "red", "purple", "yellow", "orange", "black")
ORDINARY = (Event.STRIKEOUT, Event.WALK, Event.HIT_BY_PITCH, Event.OUT)
RETROSHEET = Path(__file__).resolve().parents[2] / "shared" / "baseball" / "retrosheet"
MOST_PAGES = 5
MOST_TAPS_A_BATTER = 1.6  # in keeping score


def choices_in_the_book(ruleset: str, play: Play) -> int:
    """For an ordinary at-bat: a pitch and a swing, or a hit marker and a fielder's space."""
    if ruleset == "baseball-strategy":
        return 2
    return 2 if ruleset == "championship-baseball" and play.event is Event.OUT else 0


class SureCamera(Devices):
    """Sees each job's dice in a colour of their own."""

    def switch_on(self) -> None:
        self._colours: dict[str, str] = {}
        self._events.put(Status("camera", True, "On."))

    def colour(self, die: Die) -> Colour:
        free = COLOURS[len(self._colours) % len(COLOURS)]
        return Colour(self._colours.setdefault(die.name, "white" if die.role == "white" else free))

    def throw(self, roll: Roll, faces: list[int]) -> None:
        pairs = zip(roll.dice, faces, strict=True)
        dice = tuple(Sighting(die.kind, face, colour=self.colour(die)) for die, face in pairs)
        self._events.put(Thrown("camera", self._wanted.ticket, dice))


@dataclass
class Count:
    taps: int = 0
    dice: int = 0
    choices: int = 0
    colours: int = 0  # "Which is the tens d8?", which is asked once and then remembered
    vetoes: int = 0  # the choices whether to spend a No Result, which a Baseball Strategy shutout earns
    batters: int = 0
    ordinary: int = 0
    faults: list[str] = field(default_factory=list)


class Player:
    def __init__(self, robot: Robot, camera: SureCamera | None) -> None:
        self.robot, self.camera, self.count, self.chance = robot, camera, Count(), random.Random(1)
        assert robot.console.controller
        self.roller, self.session = robot.console.controller.roller, robot.console.controller.session
        self._colours_asked: set[str] = set()

    def tap(self, name: str) -> None:
        """With whatever else it takes to reach that key."""
        for _ in range(MOST_PAGES):
            if name in self.robot.buttons:
                break
            detours = (one for one in self.robot.buttons if one in ("Next", "Tap dice") or "in secret" in one)
            self._tap(next(detours))
        self._tap(name)

    def _tap(self, name: str) -> None:
        self.robot.tap(name)
        self.count.taps += 1

    def answer(self) -> None:
        question, entries = self.session.question, self.session.game.entries
        if isinstance(question, Choice):
            self.count.choices += 1
            self.count.vetoes += "No Result" in question.options
            self.tap(self.chance.choice(question.options))
        elif isinstance(question, Roll):
            self.count.dice += len(question.dice)
            self._roll(question, [self.chance.choice(die.faces) for die in question.dice])
        if self.session.game.entries == entries:
            raise SystemExit(f"With known cards, this was left unanswered: {question}")

    def _roll(self, roll: Roll, faces: list[int]) -> None:
        if self.camera is None:
            for number, face in enumerate(faces, 1):
                self.tap(f"die {number} {face}")
            return
        self.camera.throw(roll, faces)
        self.robot.console.tick()
        while which := self.roller.which_die:
            self.count.colours += which.name not in self._colours_asked
            self._colours_asked.add(which.name)
            its = next(self.camera.colour(die) for die in roll.dice if die.name == which.name)
            self.tap(f"this die {1 + [die.colour for die in which.candidates].index(its)}")

    def play(self) -> None:
        """One play, from its first question to its outcome."""
        count, known = self.count, len(self.session.game.facts)
        taps, dice, choices, vetoes = count.taps - count.colours, count.dice, count.choices, count.vetoes
        while len(self.session.game.facts) == known:
            self.answer()
        moments = self.session.game.moments()[known:]
        count.batters = self._batters()
        taps, allowed = count.taps - count.colours - taps, 0 if self.camera else count.dice - dice
        if play := _ordinary(moments):
            count.ordinary += 1
            in_the_book = choices_in_the_book(self.session.ruleset.id, play) + count.vetoes - vetoes
            allowed += min(count.choices - choices, in_the_book)
        else:
            allowed += count.choices - choices
        if taps > allowed:
            state = moments[0].before
            count.faults.append(
                f"{state.batter.surname}, {state.half} {state.inning}: {taps} taps, not {allowed}"
            )

    def _batters(self) -> int:
        return sum(
            isinstance(fact, Play) and fact.event in PLATE_APPEARANCES for fact in self.session.game.facts
        )


def _ordinary(moments: tuple[Moment, ...]) -> Play | None:
    """With the bases empty, the batter is out or takes first, so that no one has a runner to manage."""
    play = next((moment.fact for moment in moments if isinstance(moment.fact, Play)), None)
    return play if play and play.event in ORDINARY and not moments[0].before.occupied else None


def count_taps(ruleset: str, level: str, by_camera: bool, cover: bool = False, innings: int = 9) -> Count:
    """From the first pitch, until that many innings are complete or the game ends."""
    camera = SureCamera() if by_camera else None
    robot = Robot(devices=camera)
    try:
        robot.console.change_settings(cover_secrets=cover, ruleset=ruleset, roles={})
        robot.tap("New game", "Rules", level.capitalize(), "Back", "Play ball")
        if camera:
            camera.switch_on()
            robot.console.tick()
        player = Player(robot, camera)
        while player.session.question and (innings == 9 or player.session.state.inning <= innings):
            player.play()
        return player.count
    finally:
        robot.close()


def count_keeping_score(files: list[Path], games: int) -> list[str]:
    """Prints a table, and gives the faults."""
    print("\n| Real game | Batters | Taps for plays | Taps for substitutes | Taps a batter | Lines |")
    print("|---|--:|--:|--:|--:|---|")
    kept = []
    for game in (game for path in files for game in nine_inning_games(path, games)):
        kept.append(one := keep_score(game))
        figures = (one.game, one.batters, one.play_taps, one.change_taps, f"{one.taps / one.batters:.2f}")
        print(f"| {' | '.join(map(str, figures))} | {'wrong' if one.faults else 'right'} |", flush=True)
    rate = sum(one.taps for one in kept) / sum(one.batters for one in kept)
    print(f"\nKeeping score took {rate:.2f} taps a batter in {len(kept)} games.")
    faults = [f"{one.game}, {fault}" for one in kept for fault in one.faults]
    return faults + ([f"That is more than {MOST_TAPS_A_BATTER}."] if rate > MOST_TAPS_A_BATTER else [])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ruleset", choices=playable_ids(), action="append")
    parser.add_argument("--cover", action="store_true")
    parser.add_argument("--events", type=Path, action="append", help="by default, all that the tests use")
    parser.add_argument("--games", type=int, default=1)
    asked, faults = parser.parse_args(), []
    print("| Game | Level | Batters | Dice | Choices | Taps with a camera | Taps without |")
    print("|---|---|--:|--:|--:|--:|--:|")
    rulesets = [find_ruleset(one) for one in asked.ruleset or playable_ids()]
    for ruleset in filter(has_rules, rulesets):
        has_levels = ruleset.level("basic") != ruleset.level("advanced")
        for level in ("basic", "advanced") if has_levels else ("basic",):
            seen, tapped = (count_taps(ruleset.id, level, camera, asked.cover) for camera in (True, False))
            figures = (tapped.batters, tapped.dice, tapped.choices, seen.taps, tapped.taps)
            print(f"| {ruleset.name} | {level} | {' | '.join(map(str, figures))} |", flush=True)
            faults += [f"{ruleset.name}, {level}, {fault}" for fault in seen.faults + tapped.faults]
            if not (seen.ordinary and tapped.ordinary):
                faults.append(f"{ruleset.name}, {level}: no ordinary at-bat came up")
    if not all(map(has_rules, rulesets)):
        if files := asked.events or sorted(RETROSHEET.glob("*/*.EV?")):
            faults += count_keeping_score(files, asked.games)
        else:
            print("No real game was scored. Name a Retrosheet event file with --events.")
    print("\n".join(faults) or "No play took a tap too many.")
    return bool(faults)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PRESSBOX_HOME"] = folder
        sys.exit(main())
