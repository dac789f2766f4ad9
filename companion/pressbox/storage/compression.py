"""Keeping a season small: long values are deflated, and a team's cards are stored once for all its games."""

import hashlib
import sqlite3
import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from pressbox.storage.game import Header
from pressbox_rules.table.cards import Hand

LONG = 4000  # bytes: a longer entry in a log is deflated
MOST_BYTES = 50_000_000


class SharedHand(NamedTuple):
    digest: str
    cards: Hand


def pack(value: object) -> bytes:
    """The value as deflated JSON. Deflating adds a checksum, which `unpacked` tests."""
    return zlib.compress(json.encode(value))


def shrunk(data: bytes) -> bytes:
    return zlib.compress(data) if len(data) > LONG else data


def unpacked(data: bytes) -> bytes:
    """JSON, whether or not it was deflated. Raises ValueError."""
    if data[:1] == b"{":
        return data
    inflater = zlib.decompressobj()
    try:
        plain = inflater.decompress(data, MOST_BYTES)
    except (zlib.error, TypeError) as error:
        raise ValueError("a checksum does not match") from error
    if not inflater.eof:
        raise ValueError("a value is cut short, or too long")
    return plain


def share(connection: sqlite3.Connection, cards: Hand) -> SharedHand:
    data = json.encode(cards, order="deterministic")
    digest = hashlib.sha256(data).hexdigest()[:24]
    if not connection.execute("SELECT 1 FROM hands WHERE digest = ?", (digest,)).fetchone():
        connection.execute("INSERT INTO hands VALUES (?, ?)", (digest, zlib.compress(data)))
    return SharedHand(digest, cards)


def shared_hand(connection: sqlite3.Connection, digest: str) -> Hand:
    """The hand is cached, so the caller must not change it. Raises ValueError."""
    row = connection.execute("SELECT cards FROM hands WHERE digest = ?", (digest,)).fetchone()
    if row is None:
        raise ValueError("a team's cards are missing")
    return _hand(row[0])


@lru_cache(maxsize=8)
def _hand(data: bytes) -> Hand:
    return json.decode(unpacked(data), type=Hand)


def without_shared(header: Header, shared: Sequence[SharedHand]) -> Header:
    """With only the cards that differ from the shared ones."""
    own = (
        {player: card for player, card in hand.items() if card != common.cards.get(player)}
        for hand, common in zip(header.cards, shared, strict=True)
    )
    return replace(header, cards=tuple(own))


def with_shared(header: Header, hands: Sequence[Hand]) -> Header:
    if not hands:
        return header
    return replace(header, cards=tuple(hand | own for hand, own in zip(hands, header.cards, strict=True)))
