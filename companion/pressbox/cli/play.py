"""`pressbox play`: a whole game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from pressbox.cli.output import json_option, warn
from pressbox.cli.printers import JsonPrinter, PeoplePrinter
from pressbox.cli.text_game import SAVED, TextGame
from pressbox.devices.hub import Devices
from pressbox.errors import PressboxError
from pressbox.game.computer import BENCHES
from pressbox.game.session import Session
from pressbox.play.controller import Controller
from pressbox.storage import Store
from pressbox.storage.settings import Colour, Settings, load_settings, save_settings
from pressbox.teams.find import find_club, game_ratings
from pressbox.teams.recent import ClubChoices
from pressbox_hardware.speech import Speaker
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.ruleset import LEVELS

if TYPE_CHECKING:
    from pressbox.ui.app import Console
    from pressbox.web.sharing import Sharing


@click.command()
@click.option("--text", is_flag=True, help="Play in the terminal. Without it the touch app opens.")
@click.option("--ruleset", metavar="R", help="baseball-classics by default.")
@click.option("--away", metavar="TEAM", help="1927-NYA, words of a team's name, a file, or `printed`.")
@click.option("--home", metavar="TEAM")
@click.option("--level", type=click.Choice(LEVELS), help="basic by default.")
@click.option("--with", "turned_on", multiple=True, metavar="RULE", help="Turn on one optional rule.")
@click.option("--without", "turned_off", multiple=True, metavar="RULE", help="Turn one off.")
@click.option("--park", metavar="CODE")
@click.option("--printed-charts", is_flag=True, help="Ask for your own charts' cells in place of house ones.")
@click.option("--team-rating", "ratings", nargs=3, multiple=True, metavar="NAME AWAY HOME")
@click.option("--innings", type=click.Choice(["5", "7", "9"]), help="9 by default.")
@click.option("--dh/--no-dh", default=None, help="With or without designated hitters.")
@click.option("--computer", type=click.Choice(list(BENCHES)), help="The sides that the computer manages.")
@click.option("--resume", is_flag=True, help="Go on with the unfinished game that was played last.")
@click.option("--game", metavar="ID", help="Go on with this saved game.")
@click.option("--camera", metavar="SOURCE", help="A camera, a video file or a folder of pictures.")
@click.option("--tower", metavar="PORT", help="A dice tower's serial port, or `auto`.")
@click.option("--speak", is_flag=True, help="Call the game aloud, by espeak-ng.")
@click.option(
    "--share", metavar="[HOST:]PORT", help="Share the table with phones and a TV. Port 0 is any free one."
)
@json_option
def command(
    text: bool,
    ruleset: str | None,
    away: str | None,
    home: str | None,
    level: str | None,
    turned_on: tuple[str, ...],
    turned_off: tuple[str, ...],
    park: str | None,
    printed_charts: bool,
    ratings: tuple[tuple[str, str, str], ...],
    innings: str | None,
    dh: bool | None,
    computer: str | None,
    resume: bool,
    game: str | None,
    camera: str | None,
    tower: str | None,
    speak: bool,
    share: str | None,
    as_json: bool,
) -> None:
    """Play a game, and save it as it goes."""
    for_new_game = any(
        (away, home, level, turned_on, turned_off, park, printed_charts, ratings, innings, dh is not None)
    )
    if not text:
        if for_new_game or ruleset or resume or game or computer or speak or as_json:
            raise PressboxError(
                "Add --text to play in the terminal. The touch app takes only --camera, --tower and --share."
            )
        from pressbox.cli.launch import open_touch_app

        return open_touch_app(camera, tower, None if share is None else _opening_shared(share))
    if for_new_game and (resume or game):
        raise PressboxError("A resumed game keeps its teams, level and length. Leave those options out.")
    with _shared(share) as sharing, Store.open() as store:
        if resume or game:
            session = _resumed(store, game)
            if ruleset not in (None, session.ruleset.id):
                raise PressboxError(
                    f"Game {session.game.id} is {session.ruleset.id}, not {ruleset}. Pick one with --game."
                )
            if computer:
                session.hand_over(BENCHES[computer])
        else:
            rules = find_ruleset(ruleset or "baseball-classics")
            found = find_club(rules, away, Side.AWAY), find_club(rules, home, Side.HOME)
            visitors, hosts = ClubChoices(rules, warn).ready_to_meet(*found, dh)
            options = rules.switched(level or "basic", turned_on, turned_off)
            session = Session.new(
                store,
                rules,
                visitors,
                hosts,
                int(innings or 9),
                rules=options,
                park=park,
                printed_charts=printed_charts,
                ratings=game_ratings(rules, visitors, hosts) | {name: values for name, *values in ratings},
                computer=BENCHES[computer or "none"],
            )
        settings = replace(_settings(), camera=camera, tower=tower, speak=speak, cover_secrets=False)
        _play(session, settings, as_json, sharing)
    return None


@contextmanager
def _shared(where: str | None) -> Iterator["Sharing | None"]:
    """It comes before the game is made, so that a port that is taken leaves no empty game behind."""
    if where is None:
        yield None
        return
    from pressbox.web.sharing import Sharing  # loaded late: with sharing off it must cost nothing

    sharing = Sharing(where)
    try:
        yield sharing
    finally:
        sharing.stop(wait=True)


def _opening_shared(where: str) -> Callable[["Console"], None]:
    from pressbox.web.address import host_and_port

    def share(console: "Console") -> None:
        from pressbox.ui.settings.sharing import ShareScreen

        console.share_at = where
        console.show(ShareScreen(console))

    host_and_port(where)  # a slip is refused before the window opens
    return share


def _play(session: Session, settings: Settings, as_json: bool, sharing: "Sharing | None") -> None:
    devices, speaker = Devices(), Speaker()
    controller = Controller(session, devices, settings, speaker, _remember)
    try:
        devices.start(settings)
        printer = JsonPrinter() if as_json else PeoplePrinter()
        if sharing:
            from pressbox.cli.shared_game import SharedTextGame

            SharedTextGame(controller, printer, sharing).play()
        else:
            TextGame(controller, printer).play()
    except KeyboardInterrupt:
        warn(f"\n{SAVED}")
    finally:
        speaker.hush()
        devices.stop()


def _resumed(store: Store, game_id: str | None) -> Session:
    if game_id is None:
        unfinished = store.summaries(1, unfinished=True)
        if not unfinished:
            raise PressboxError("There is no unfinished game to resume.")
        game_id = unfinished[0].id
    game = store.load(game_id)
    if not game.header.ruleset:
        raise PressboxError(f"{game_id} is an imported game. Take it over from Past games in the touch app.")
    return Session(store, game)


def _settings() -> Settings:
    try:
        return load_settings()
    except PressboxError as error:
        warn(f"{error} Playing with the default settings.")
        return Settings()


def _remember(roles: dict[str, Colour]) -> None:
    try:
        save_settings(replace(load_settings(), roles=roles))
    except PressboxError as error:
        warn(f"{error} The dice's colours are known for this game only.")
