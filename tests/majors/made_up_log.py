"""Made-up games between bundled teams, in the form of Retrosheet's game logs, and a site that serves them."""

import csv
import io
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pressbox.teams import majors


def line(date, away, home, runs=(3, 4), number=0, count=100, turn=0, changes=()):
    """Each team's regulars bat in reverse, so that the order is not Pressbox's. `changes` count from 1."""
    row = [""] * 161
    row[0], row[1], row[9], row[10], row[16] = date, number, *runs, f"{home}01"
    for code, at, pitcher, order in ((away, 3, 101, 105), (home, 6, 103, 132)):
        team = majors.load_team(f"{date[:4]}-{code}").team
        starter = team.player(team.rotation[turn % len(team.rotation)])
        row[at : at + 3] = team.retro_id, team.league, count
        row[pitcher : pitcher + 2] = starter.retro_id, starter.name
        for slot, spot in enumerate(reversed(team.lineup.order)):
            player = starter if spot.position == 1 else team.player(spot.player)
            row[order + 3 * slot : order + 3 * slot + 3] = player.retro_id, player.name, spot.position.value
    for field, value in dict(changes).items():
        row[field - 1] = value
    return row


def season(year, days):
    """From April 11, the same pairs in each league every day."""
    codes = [team_id[5:] for team_id in majors.team_ids(year)]
    return [
        line(f"{year}04{11 + day}", away, home, (day + at % 3, 2), count=day + 1, turn=day)
        for day in range(days)
        for at, (away, home) in enumerate(zip(codes[::2], codes[1::2], strict=True))
    ]


def series(year, away, home, games=4):
    return [line(f"{year}10{10 + game}", away, home, count=game + 1, turn=game) for game in range(games)]


def text(rows):
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return out.getvalue()


def zipped(rows):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("gl.txt", text(rows))
    return out.getvalue()


@contextmanager
def site(files):
    """Serves them on loopback, and gives its address. A function in a file's place answers for itself."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            found = files.get(self.path.rpartition("/")[2])
            if found is None:
                self.send_error(404)
            elif callable(found):
                found(self)
            else:
                self.send_response(200)
                self.send_header("Content-Length", str(len(found)))
                self.end_headers()
                self.wfile.write(found)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # a client that gives up is expected
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/gamelogs/"
        finally:
            server.shutdown()
