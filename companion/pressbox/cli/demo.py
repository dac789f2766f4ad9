"""`pressbox demo`: a game that plays itself, with drawn dice under the real reader."""

import sys
from contextlib import closing

import click
import cv2

from pressbox.cli.launch import has_display, open_touch_app
from pressbox.cli.options import seed_option
from pressbox.cli.output import json_option, print_json, warn
from pressbox.cli.printers import JsonPrinter, PeoplePrinter
from pressbox.cli.text_game import TextGame
from pressbox.demo.demonstration import AGAIN, DRAWN, Demonstration, check_ruleset
from pressbox.storage import Game
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.state import State
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.asks import Rolled


@click.command()
@click.option("--ruleset", "ruleset_id", default="baseball-classics", show_default=True, metavar="R")
@click.option("--text", is_flag=True, help="Play in the terminal, as it does where there is no display.")
@seed_option
@json_option
def command(ruleset_id: str, text: bool, seed: int | None, as_json: bool) -> None:
    """Watch a game with drawn dice. Nothing is saved."""
    ruleset = find_ruleset(ruleset_id)
    check_ruleset(ruleset)
    if not (text or as_json) and has_display():
        return open_touch_app(opening=lambda console: console.demonstrate(ruleset.id, seed))
    cv2.setNumThreads(1)  # the pictures are too small to gain from more
    with closing(Demonstration(ruleset, seed, watched=sys.stdout.isatty() and not as_json)) as demo:
        warn(f"A demonstration of {ruleset.name}. {DRAWN} Nothing is saved.")
        TextDemo(demo, JsonDemoPrinter(demo) if as_json else PeopleDemoPrinter(demo)).play()
    return None


class TextDemo(TextGame):
    """It prints what `play` would, and reads nothing that is typed."""

    def __init__(self, demo: Demonstration, printer: JsonPrinter | PeoplePrinter) -> None:
        super().__init__(demo.controller, printer)
        self._demo = demo

    def play(self) -> None:
        self.printer.state(self._printed.state)
        self._show()
        while not self.view.state.over:
            self._demo.move()
            self._demo.finish_throw()
            if self._demo.misses:
                self.printer.note(AGAIN)
            else:
                self._show()
        self.printer.final(self.session.game)


class JsonDemoPrinter(JsonPrinter):
    def __init__(self, demo: Demonstration) -> None:
        self._demo = demo

    def rolled(self, rolled: Rolled, source: str) -> None:
        read = {"values": list(rolled.faces), "source": source, "totals": list(rolled.totals)}
        print_json({"event": "roll"} | read | {"thrown": self._demo.thrown})

    def note(self, text: str) -> None:
        print_json({"event": "note", "text": text})


class PeopleDemoPrinter(PeoplePrinter):
    def __init__(self, demo: Demonstration) -> None:
        super().__init__()
        self._demo = demo

    def state(self, state: State) -> None:
        away, home = state.setup.teams
        click.echo(f"{away.name} at {home.name}. Press Ctrl-C to stop.")

    def rolled(self, rolled: Rolled, source: str) -> None:
        thrown, read = (" ".join(map(str, faces)) for faces in (self._demo.thrown, rolled.faces))
        click.echo(f"Drawn: {thrown}. Read from the picture: {read}.")

    def final(self, game: Game) -> None:
        click.secho(f"\nFinal: {narration.final_score(game.state)}.", bold=True)
        click.echo("To play a game of your own: pressbox play --text")
