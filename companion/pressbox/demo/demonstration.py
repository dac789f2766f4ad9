"""The game that plays itself. The computer manages the visitors, and its advice is taken for the home team.

Nothing tells the game what was thrown: each roll reaches it from the camera's thread, as a player's would.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random

from msgspec.structs import replace

from pressbox.demo.painter import PLASTICS
from pressbox.demo.tray import MOST_DICE, DrawnDie, DrawnTray, flights
from pressbox.devices.events import READABLE_KINDS, Status, Thrown
from pressbox.devices.hub import Devices
from pressbox.errors import PressboxError
from pressbox.game.computer import name_of
from pressbox.game.session import Session
from pressbox.play.actions import Action, Command, Enter
from pressbox.play.controller import Controller
from pressbox.play.cues import Cue
from pressbox.storage import Store
from pressbox.storage.settings import Colour, Settings
from pressbox.teams.find import game_ratings, real_club
from pressbox_hardware.speech import Speaker
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.teams import Side
from pressbox_rules.computer.manager import by_shares
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.asks import Called, Choice, Chosen, Die, Roll
from pressbox_rules.table.ruleset import Ruleset

TEAMS = ("1927-NYA", "1975-CIN")
GAME_ID = "demo"
IN_MEMORY = Path(":memory:")  # SQLite's name for a database with no file
COLOURS = {"binary": ("white",), "d6": ("green", "blue"), "d8": ("red", "yellow"), "d20": ("purple",)}
MOST_MISSES = 10  # in a row, after which the reader is taken to be broken
POLL_SECONDS = 0.1
CALLS_TAKEN = 0.4  # of those advised, as no manager runs on every good bet
DRAWN = "The dice are drawn by Pressbox. They are read just as a camera reads real ones."
AGAIN = "The reader was not sure of every die, so they are thrown again."


def can_demonstrate(ruleset: Ruleset) -> bool:
    """It takes cards for real teams, and dice that can be drawn."""
    drawable = all(die.kind in READABLE_KINDS for die in (*ruleset.dice, *ruleset.other_dice))
    return ruleset.maker is not None and drawable and 0 < len(ruleset.dice) <= MOST_DICE


def check_ruleset(ruleset: Ruleset) -> None:
    if not can_demonstrate(ruleset):
        raise PressboxError(f"{ruleset.name} has no demonstration, which takes dice and real teams' cards.")


def demonstrated() -> list[Ruleset]:
    return [ruleset for ruleset in map(find_ruleset, ruleset_ids()) if can_demonstrate(ruleset)]


def usual_ruleset(last_played: str) -> Ruleset:
    """That game if it can be shown, or else the first that can. No others are loaded."""
    in_order = sorted(ruleset_ids(), key=lambda one: one != last_played)
    return next(filter(can_demonstrate, map(find_ruleset, in_order)))


class Demonstration:
    """Call `move` for each throw or choice, and then `collect` for as long as it is `throwing`.

    `thrown` has the faces last drawn. `misses` counts the throws for the open roll that were not taken.
    """

    def __init__(
        self, ruleset: Ruleset, seed: int | None, watched: bool, sound: Callable[[Cue], None] = lambda _: None
    ) -> None:
        check_ruleset(ruleset)
        self._chance = Random(seed)
        self.session = _new_game(ruleset, f"{self._chance.getrandbits(64):x}")
        self.tray = DrawnTray(watched)
        self.devices = Devices(opener=lambda _: self.tray, taught=False)
        roles = {die.name: Colour(self._colour(die)) for die in ruleset.dice if die.role}
        settings = Settings(camera="drawn dice", roles=roles)
        self.controller = Controller(self.session, self.devices, settings, Speaker(), sound=sound)
        self.thrown: list[int] = []
        self.throwing, self.misses = False, 0
        self._ticket = 0  # of the roll that the dice were last thrown for
        self.devices.start(settings)

    @property
    def unread(self) -> bool:
        """Whether the dice in the tray are for the roll that is still open."""
        return self.controller.roller.ticket == self._ticket

    def close(self) -> None:
        self.devices.stop()
        self.session.store.close()

    def move(self) -> None:
        if self.controller.roller.thrown:
            self.controller.act(Command.UNDO)  # the part of the last throw that was read
        if action := self._managers_move():
            self.controller.act(action)
        else:
            assert isinstance(self.session.question, Roll)
            self._throw(self.session.question)

    def finish_throw(self) -> None:
        while self.throwing:
            self.tray.finished.wait(POLL_SECONDS)
            self.collect()

    def collect(self) -> bool:
        """Give the game what the camera has read. Says whether anything has changed."""
        finished, changed = self.tray.finished.is_set(), False
        while event := self.devices.next_event():
            changed = True
            if isinstance(event, Status) and not event.ok:
                raise PressboxError(event.text)
            if isinstance(event, Thrown):
                with suppress(RulesError):  # a throw that is refused is a miss
                    self.controller.act(event)
        if not (self.throwing and finished):
            return changed
        self.throwing = False
        self.misses = self.misses + 1 if self.unread else 0
        if self.misses == MOST_MISSES:
            raise PressboxError(
                f"The drawn dice were not read in {MOST_MISSES} throws. Try `pressbox doctor`."
            )
        return True

    def keep_in(self, store: Store) -> Session:
        """The game so far as one of the player's own, in which he has the home team.

        The drawn dice do not count among his real ones.
        """
        game = self.session.game
        steps = [replace(step, dice=()) for step in game.steps]
        day = game.setup.date.replace("-", "")
        return Session(store, store.create(game.header, steps, day=day), self.session.ruleset)

    def _managers_move(self) -> Action | None:
        """None when it is time to throw."""
        question, tips = self.session.question, [] if self.misses else self.session.advice()
        for tip in tips:
            if isinstance(tip.move, Substitution) and not self.session.game.under_way:
                return Enter([tip.move])
            if isinstance(tip.move, Called) and self._chance.random() < CALLS_TAKEN * tip.share:
                return tip.move
        if isinstance(question, Roll):
            return None
        if not isinstance(question, Choice):
            raise PressboxError("The demonstration has no printed cards or charts to read from.")
        advised = {tip.move.index: tip.share for tip in tips if isinstance(tip.move, Chosen)}
        shares = [advised.get(index, 0) for index in range(len(question.options))]
        return question.pick(by_shares(shares, self._chance))

    def _throw(self, roll: Roll) -> None:
        self.thrown = [self._chance.choice(die.faces) for die in roll.dice]
        pairs = zip(roll.dice, self.thrown, strict=True)
        dice = [DrawnDie(die.kind, self._colour(die), face) for die, face in pairs]
        self.devices.want(self.controller.wanted)
        self.throwing, self._ticket = True, self.controller.roller.ticket
        self.tray.throw(flights(dice, self._chance))

    def _colour(self, die: Die) -> str:
        """Each role among a game's dice of one kind has a colour of its own."""
        if die.role in PLASTICS:
            return die.role
        alike = dict.fromkeys(one for one in (*self.session.ruleset.dice, die) if one.kind == die.kind)
        roles = [one for one in alike if one.role not in PLASTICS]
        return COLOURS[die.kind][roles.index(die) % len(COLOURS[die.kind])]


def _new_game(ruleset: Ruleset, seed: str) -> Session:
    store = Store(IN_MEMORY)
    away, home = (real_club(ruleset, team) for team in TEAMS)
    ratings, rules = game_ratings(ruleset, away, home), ruleset.level("basic")
    header = Session.new(store, ruleset, away, home, rules=rules, ratings=ratings).game.header
    header = replace(header, computer=name_of([Side.AWAY]), seed=seed)
    return Session(store, store.create(header, game_id=GAME_ID), ruleset)
