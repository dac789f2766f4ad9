"""Wrong links, other origins and the limits. All of it is aimed at the test's own server, on loopback."""

import logging
import socket
from contextlib import suppress
from urllib.parse import urlsplit

import aiohttp
import ifaddr
import pytest

from pressbox.errors import PressboxError
from pressbox.web import limits, live
from pressbox.web.address import home_address, host_and_port
from pressbox.web.links import Role

EVIL = "http://elsewhere.example"


def raw(table):
    place = urlsplit(table.link("watch"))
    return socket.create_connection((place.hostname, place.port), timeout=20)


def request_line(table, role, method="GET", path=""):
    place = urlsplit(table.link(role))
    return f"{method} {place.path}{path} HTTP/1.1\r\nHost: {place.netloc}\r\n".encode()


def test_the_links_are_long_and_all_different(table):
    secrets = {urlsplit(table.link(role.value)).path for role in Role}
    assert len(secrets) == 4 and all(len(secret) > 26 for secret in secrets)


def test_without_a_link_nothing_is_served(table):
    right, before = table.link("home"), table.saved
    root, wrong = right.rpartition("/")[0], right[:-1] + ("a" if right[-1] != "a" else "b")
    urls = [root, f"{root}/static/page.js", f"{root}/%ff", right[:-1], f"{right}x", right.upper()]
    urls += [f"{wrong}{path}" for path in ("", "/live", "/strip", "/static/page.js", "/change/relieve")]
    replies = [*map(table.get, urls), table.upload(wrong, "a.txt", b"words")]
    assert {(reply.status, reply.body) for reply in replies} == {(404, replies[0].body)}
    assert b"Threshers" not in replies[0].body and replies[0].content_type == "text/html"
    with pytest.raises(aiohttp.WSServerHandshakeError):
        table.page(wrong)
    assert table.saved == before and not table.sharing.box.received and not table.sharing.visitors


def test_a_link_gives_only_its_own_role(table):
    (table.sharing.box.outbox / "a.txt").write_text("words")
    for role in ("watch", "away"):
        assert table.upload(table.link(role), "b.txt", b"words").status == 403
        assert table.get(f"{table.link(role)}/files/a.txt").status == 403
    for path in ("strip", "change/relieve", "card/home"):
        assert table.get(f"{table.link('files')}/{path}").status == 403
    assert b"Threshers" not in table.get(table.link("files")).body and not table.sharing.box.received


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": EVIL},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": EVIL, "Host": "elsewhere.example"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_other_origins_are_refused_even_with_a_link(table, headers):
    assert table.get(table.link("watch"), headers=headers).status == 403
    assert table.upload(table.link("files"), "a.txt", b"words", headers=headers).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        table.page(table.link("home"), headers=headers)
    assert not table.sharing.box.received


def test_a_link_may_be_followed_from_a_message_and_is_not_passed_on(table):
    followed = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    reply = table.get(table.link("watch"), headers=followed)
    assert reply.status == 200 and b"//" not in reply.body
    assert (reply.headers["Referrer-Policy"], reply.headers["Cache-Control"]) == ("no-referrer", "no-store")


def test_no_link_is_logged(table, caplog):
    caplog.set_level(logging.DEBUG)
    table.get(table.link("home"))
    with raw(table) as faulty:
        faulty.sendall(request_line(table, "home", path=" and more") + b"\r\n")
        assert b" 400 " in faulty.recv(100)
    assert table.link("home")[-26:] not in caplog.text


def test_an_oversized_upload_is_refused_before_it_is_sent(table):
    with raw(table) as sender:
        size = f"Content-Length: {limits.MOST_FILE_BYTES + 1}\r\n\r\n".encode()
        sender.sendall(request_line(table, "files", "POST", "/files?name=big.pdf") + size)
        assert b" 413 " in sender.recv(100)
    box = table.sharing.box
    assert not box.received and not [path for path in box.inbox.parent.rglob("*") if path.is_file()]


def test_an_upload_must_give_its_size_and_keep_within_the_total(table, monkeypatch):
    async def endless():
        yield b"words"

    monkeypatch.setattr(limits, "MOST_BYTES_IN_ALL", 15)
    link = table.link("files")
    assert table.upload(link, "a.txt", endless()).status == 411
    assert [table.upload(link, "a.txt", b"x" * size).status for size in (10, 10, 5)] == [201, 413, 201]


def test_an_upload_that_stops_leaves_nothing_and_gives_back_its_room(table, monkeypatch):
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.1)
    monkeypatch.setattr(limits, "MOST_BYTES_IN_ALL", 15)
    with raw(table) as sender:
        sender.sendall(request_line(table, "files", "POST", "/files") + b"Content-Length: 10\r\n\r\nhalf")
        assert b" 408 " in sender.recv(100)
    monkeypatch.setattr(limits, "STALL_SECONDS", 20)
    assert table.upload(table.link("files"), "a.txt", b"x" * 10).status == 201
    assert [path.name for path in table.sharing.box.inbox.parent.rglob("*") if path.is_file()] == ["a.txt"]


def test_a_files_name_cannot_lead_out_of_its_folder(table):
    link, box = table.link("files"), table.sharing.box
    names = ["../../a.csv", r"C:\cards\a.csv", ".hidden", "..", "nul\0.txt", "é" * 300 + ".csv"]
    kept = [table.upload(link, name, b"words").body.decode() for name in names]
    assert kept == ["a.csv", "a-2.csv", "hidden", "file", "nul_.txt", "é" * 50 + ".csv"]
    assert sorted(path.name for path in box.inbox.iterdir()) == sorted(kept)
    for path in (f"files/..%2F{box.inbox.name}%2Fa.csv", "static/..%2Froutes.py"):
        assert table.get(f"{link}/{path}").status == 404


def test_a_backup_is_not_given_out_while_it_could_hold_a_secret(table):
    (table.sharing.box.outbox / "all.pressbox").write_bytes(b"backup")
    home, away, url = table.open("home"), table.open("away"), f"{table.link('files')}/files/all.pressbox"
    home.order("choose", option=0)
    away.until("Which swing")
    assert table.get(url).status == 409
    away.order("choose", option=0)
    home.until("Swing 1")
    assert table.get(url).body == b"backup"


def test_the_rate_is_limited_for_each_caller_and_recovers(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    rate = limits.Rate(2)
    assert [rate.allows(caller) for caller in "aaab"] == [True, True, False, True]
    now[0] += limits.RATE_SECONDS
    assert rate.allows("a")


@pytest.fixture
def few(monkeypatch):
    for name in ("MOST_REQUESTS", "MOST_ORDERS"):
        monkeypatch.setattr(limits, name, 3)
    monkeypatch.setattr(limits, "RATE_SECONDS", 1000)


def test_too_many_requests_or_orders_are_refused(few, table):
    home, before = table.open("home"), table.saved
    assert [table.get(table.link("watch")).status for _ in range(3)] == [200, 200, 429]
    for _ in range(3):
        home.order("roll")
    assert "too many" in home.order("choose", option=0)["words"] and table.saved == before


def test_an_oversized_order_closes_the_page(table):
    before = table.saved
    with pytest.raises(ConnectionError):
        table.open("home").send(" " * (limits.MOST_ORDER_BYTES + 1))
    assert table.saved == before


def test_watchers_cannot_crowd_out_a_manager(table, monkeypatch):
    monkeypatch.setitem(limits.MOST_PAGES, Role.WATCH, 2)
    first, _ = table.open("watch"), table.open("watch")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        table.open("watch")
    assert table.open("home").order("choose", option=0)["done"]
    first.close()
    table.until(lambda: len(table.sharing.addresses(Role.WATCH)) == 1)
    table.open("watch").until("Here comes the pitch")


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(limits, "STALL_SECONDS", 1)


def test_a_request_that_stands_still_is_dropped(impatient, table):
    with raw(table) as idle, suppress(ConnectionError):  # on a slow machine, even before it is sent
        idle.sendall(request_line(table, "watch"))  # and never the rest
        assert idle.recv(100) == b""


@pytest.mark.parametrize("limit", ["MOST_CONNECTIONS", "MOST_FROM_ONE_ADDRESS"])
def test_connections_are_limited(table, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    home = table.open("home")
    with raw(table) as extra:
        extra.settimeout(limits.STALL_SECONDS / 2)  # so it was refused, and not dropped for being idle
        assert extra.recv(100) == b""
    assert home.order("choose", option=0)["done"]


def test_a_page_that_takes_nothing_holds_no_one_up_and_is_dropped(table, monkeypatch):
    """Its parts are made far larger than any socket holds."""
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.5)
    real_parts = live.LivePages.parts
    monkeypatch.setattr(
        live.LivePages,
        "parts",
        lambda self, kind, role: (
            {"strip": "x" * 20_000_000} if kind == "strip" else real_parts(self, kind, role)
        ),
    )
    home = table.open("home")
    with raw(table) as dead:
        key = b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
        upgrade = b"Upgrade: websocket\r\nConnection: Upgrade\r\n"
        dead.sendall(request_line(table, "watch", path="/strip/live") + upgrade + key)
        assert b" 101 " in dead.recv(100)
        assert home.order("choose", option=0)["done"]
        table.until(lambda: [visitor.role for visitor in table.sharing.visitors] == [Role.HOME])


def test_a_silent_phone_is_dropped_and_a_quiet_game_is_not(table, monkeypatch):
    monkeypatch.setattr(live, "BEAT_SECONDS", 0.3)
    table.page(table.link("home"), autoping=False)
    table.tick()
    table.until(lambda: not table.sharing.visitors and not table.controller.seated)
    assert table.open("watch").hear() == {"parts": {}}


def test_stopping_closes_the_port_and_empties_the_folders(store, table):
    watch = table.open("watch")
    table.upload(table.link("files"), "a.txt", b"words")
    table.sharing.stop()
    with pytest.raises(ConnectionError, match="1001"):
        watch.hear()
    table.until(lambda: not table.sharing.box.inbox.exists())
    with pytest.raises(ConnectionRefusedError):
        raw(table)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [("8080", ("0.0.0.0", 8080)), ("localhost:0", ("localhost", 0)), ("[::1]:80", ("::1", 80))],
)
def test_host_and_port(text, meaning):
    assert host_and_port(text) == meaning


@pytest.mark.parametrize("text", ["", "pi", "pi:", ":80", "65536", "-1", "a b:80", "８０"])  # noqa: RUF001
def test_a_bad_host_and_port(text):
    with pytest.raises(PressboxError, match=r"\[HOST:\]PORT"):
        host_and_port(text)


def test_the_links_name_the_address_on_the_home_network():
    def adapters(**addresses):
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]

    unusable = {"lo": "127.0.0.1", "eth0": "169.254.3.4", "eth1": ("fe80::1", 0, 0)}
    assert home_address(adapters(**unusable, docker0="172.17.0.1", wlan0="192.168.1.23")) == "192.168.1.23"
    assert home_address(adapters(**unusable)) == "127.0.0.1"
