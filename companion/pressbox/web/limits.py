"""How much the pages may ask of the console. docs/building/sharing.md states each."""

import time
from collections import Counter

from pressbox.web.links import Role

MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 200, 100
MOST_PAGES = {Role.WATCH: 40, Role.AWAY: 10, Role.HOME: 10, Role.FILES: 10}
RATE_SECONDS = 10
MOST_REQUESTS = 400  # from one address in that time
MOST_ORDERS = 300  # by one link in that time
MOST_ORDER_BYTES = 2000
MEGABYTE = 1_000_000
MOST_FILE_BYTES, MOST_BYTES_IN_ALL, MOST_FILES = 100 * MEGABYTE, 500 * MEGABYTE, 500
STALL_SECONDS = 20  # that a request, an upload or a page may stand still before it is dropped


class Rate:
    """Counts what each caller asks for, and starts again every few seconds."""

    def __init__(self, most: int) -> None:
        self._most, self._counts, self._ends = most, Counter[object](), 0.0

    def allows(self, caller: object) -> bool:
        if time.monotonic() >= self._ends:
            self._counts.clear()
            self._ends = time.monotonic() + RATE_SECONDS
        self._counts[caller] += 1
        return self._counts[caller] <= self._most
