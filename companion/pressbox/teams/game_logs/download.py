"""Fetching a game log from Retrosheet's site. The address is passed in, so tests can serve their own."""

import http.client
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Generator
from concurrent.futures import Future, wait

from pressbox.errors import PressboxError
from pressbox.retrosheet.game_log import GameLog, parse_log
from pressbox.teams.game_logs.shelf import file_name

MOST_BYTES = 5_000_000  # the largest season has half a million
MOST_SECONDS = 60.0
PAUSE_SECONDS = 0.02
CHUNK = 65_536
NOTHING_KEPT = "Nothing was saved."


def downloading(
    address: str, year: int | None, seconds: float = MOST_SECONDS
) -> Generator[None, None, GameLog]:
    """Pauses often, so that a screen can draw or stop it. It gives the log, and stores nothing."""
    name, ends = file_name(year), time.monotonic() + seconds
    outcome, given_up = Future[bytes](), threading.Event()

    def fetch() -> None:
        try:
            outcome.set_result(_fetch(address + name, seconds, given_up))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=fetch, daemon=True).start()  # a silent server must not hold up quitting
    try:
        while not wait([outcome], PAUSE_SECONDS).done:
            if time.monotonic() > ends:
                raise TimeoutError
            yield
        log = parse_log(outcome.result(), name)
    except (OSError, http.client.HTTPException, PressboxError) as error:
        raise PressboxError(f"{_cause(error, name, seconds)} {NOTHING_KEPT}") from error
    finally:
        given_up.set()
    if not all(game.date.year == year if year else game.postseason for game in log.games):
        raise PressboxError(f"What came is not the log of {year or 'the World Series'}. {NOTHING_KEPT}")
    return log


def _fetch(url: str, seconds: float, given_up: threading.Event) -> bytes:
    request, data = urllib.request.Request(url, headers={"User-Agent": "Pressbox"}), bytearray()
    with urllib.request.urlopen(request, timeout=seconds) as response:
        while not given_up.is_set():
            if len(data) + (response.length or 0) > MOST_BYTES:
                raise PressboxError(f"The download is over the limit of {MOST_BYTES // 10**6} MB.")
            if not (chunk := response.read1(CHUNK)):
                break
            data += chunk
        if response.length:
            raise http.client.IncompleteRead(b"", response.length)
    if not data.startswith(b"PK"):
        raise PressboxError("What came is not a game log. The network may want you to sign in first.")
    return bytes(data)


def _cause(error: Exception, name: str, seconds: float) -> str:
    if isinstance(error, PressboxError):
        return str(error)
    if isinstance(error, urllib.error.HTTPError):
        if error.code == http.client.NOT_FOUND:
            return f"Retrosheet's site has no {name}. A new season takes some months to appear there."
        return f"Retrosheet's site would not send {name} (error {error.code}). Try again later."
    if isinstance(getattr(error, "reason", error), TimeoutError):
        return f"The download took more than the limit of {seconds:g} seconds. Try again later."
    if isinstance(error, urllib.error.URLError):
        return "Retrosheet's site cannot be reached. Check the network, or bring the log on a USB stick."
    return "The download was cut off. Try again."
