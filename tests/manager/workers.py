"""Worker processes for a test."""

from contextlib import contextmanager

from pressbox.season.parallel.processes import hired

MINUTE = 60  # a limit for what should take a moment
FOUR_TEAMS = ("1975-CIN", "1975-LAN", "1975-PHI", "1975-PIT")


@contextmanager
def started(jobs, *modules_of):
    """Workers that are ready, so that even a short run is shared with them."""
    with hired(jobs, *modules_of) as workers:
        assert all(worker.pipe.poll(MINUTE) for worker in workers)
        yield workers
