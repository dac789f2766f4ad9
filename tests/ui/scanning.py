"""A tray in which drawn cards are laid and dice thrown, and a reader that spares the real one's time."""

from dataclasses import replace
from functools import cache

import cv2

from pressbox.devices.card_reader import CardReader, decoded
from pressbox.devices.hub import Devices
from pressbox.devices.paper import find_papers
from pressbox.errors import PressboxError
from pressbox.game.session import Session
from pressbox.play.cues import Cue
from pressbox.teams import find
from pressbox.teams.cards.pictures import Doubt, ScannedCard
from pressbox_hardware.camera import ScriptedCamera
from pressbox_rules.games import find_ruleset
from tests import drawn_cards, printed
from training.tray import Tray

STRAT = find_ruleset("strat-o-matic")
MAST_VIEW = 193  # millimetres across
HERE, AN_INCH_ON = (0.42, 0.5), (0.55, 0.5)


class PaperCard:
    """`scanned` is what the stand-in makes of it: a card, or else the words of a refusal."""

    def __init__(self, club, player, ruleset=STRAT):
        self.player, team = player, club.team.name.removeprefix("1971 ")
        self.picture, self.cells = drawn_cards.draw(ruleset, player, club.cards[player.id], team=team)
        positions = " ".join(position.short for position in player.positions)
        self.scanned = ScannedCard(
            player.name, self.cells, (), self.picture, year="1971", team=team, positions=positions
        )

    def in_doubt(self, key, *other_guesses):
        cells = {one: text for one, text in self.scanned.cells.items() if one != key}
        doubt = Doubt(key, self.picture[200:270, 15:185], (*other_guesses, self.cells[key]))
        self.scanned = replace(self.scanned, cells=cells, doubts=(*self.scanned.doubts, doubt))
        return self


@cache
def _club(team_id, ruleset_id):
    return find.with_dh(find.real_club(find_ruleset(ruleset_id), team_id), True)


def cards_of(team_id, count=10, ruleset=STRAT):
    """The first of a 1971 team's nine batters, and then its pitcher."""
    club = _club(team_id, ruleset.id)
    ids = [*(spot.player for spot in club.team.lineup.order), club.team.lineup.pitcher]
    return [PaperCard(club, club.team.player(one), ruleset) for one in ids[:count]]


class StandInReader(CardReader):
    """It knows each card that has been laid down by its look."""

    def __init__(self):
        super().__init__()
        self.cards, self.sizes = {}, []

    def _card_in(self, jpeg):
        (paper,) = find_papers(cv2.copyMakeBorder(decoded(jpeg), *[100] * 4, cv2.BORDER_REPLICATE))
        self.sizes.append(paper.length)
        return next(card for card, known in reversed(list(self.cards.items())) if paper.is_like(known))

    def read_picture(self, jpeg, ruleset):
        scanned = self._card_in(jpeg).scanned
        if isinstance(scanned, str):
            raise PressboxError(scanned)
        return [scanned]

    def known_name(self, jpeg, names):
        name = self._card_in(jpeg).player.name
        return name if name in names else None


class CardTable:
    """With `stills`, the camera has twice the pixels for those, as the Pi's has on the mast."""

    def __init__(self, reader=None, stills=False):
        self.reader, self._stills = reader or StandInReader(), stills
        self.tray = Tray(1, (960, 720), die_share=0.083, floor=(0.18, 0.33, 0.12))
        self.camera, self.bare = ScriptedCamera(), self.tray.render([])[0]
        self.devices = Devices(opener=lambda source: self.camera, card_reader=self.reader)
        self.camera.hold(self.bare, 0.5)

    def start(self, launch, *size):
        self.robot = launch(*size, devices=self.devices, overrides={"camera": "pi-mast"})
        self.robot.wait_for(lambda: self.devices.camera.is_live)
        return self.robot

    def lay(self, card, place=HERE, dice=()):
        floor = self.tray.render(dice)[0] if dice else self.bare
        frame = printed.lay(floor, card.picture, place, MAST_VIEW, turn=7)
        if self._stills:
            finer = cv2.resize(floor, None, fx=2, fy=2)
            self.camera.finer = printed.lay(finer, card.picture, place, MAST_VIEW, turn=7)
        if isinstance(self.reader, StandInReader):
            (self.reader.cards[card],) = find_papers(frame)
        self.camera.hold(frame, 0.5)

    def clear(self):
        self.camera.hold(self.bare, 0.5)

    def throw(self, dice):
        self.camera.hold(self.bare, 0.15)
        self.camera.hold(self.tray.render(dice)[0], 0.5)

    def scan(self, *cards):
        """As he would: lay it down, and at the low note slide it, and at the high one lay down the next."""
        for card in cards:
            self.lay_until(Cue.SLIDE, card, HERE)
            self.lay_until(Cue.TAKEN, card, AN_INCH_ON)

    def lay_until(self, cue, card, place):
        heard = len(self.robot.sounds)
        self.lay(card, place)
        self.robot.wait_for(lambda: cue in self.robot.sounds[heard:])


def open_scanner(robot, ruleset=STRAT):
    robot.tap("Teams and cards")
    robot.tap(robot.console.screens[-1].ruleset.name, ruleset.name, "Scan")


def printed_game(robot, ruleset=STRAT):
    """The 1971 Pirates at the Orioles, with none of their cards known."""
    clubs = [
        find.with_dh(find.real_club(ruleset, one, printed=True), True) for one in ("1971-PIT", "1971-BAL")
    ]
    session = Session.new(robot.console.store, ruleset, *clubs)
    robot.console.perform(lambda: robot.console.play(session))
    return session


def roll(robot, *faces):
    """By tap, on the next dice of the open roll."""
    if "Tap dice" in robot.buttons:
        robot.tap("Tap dice")
    for face in faces:
        robot.tap(f"die {robot.console.controller.roller.missing[0] + 1} {face}")
