"""Names, ids and lineups for teams that people put together themselves."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import count

from pressbox_rules.baseball.teams import (
    FIELD,
    INFIELD,
    OUTFIELD,
    SLOTS,
    Lineup,
    Player,
    Position,
    Spot,
    Team,
)
from pressbox_rules.errors import RulesError
from pressbox_rules.table.cards import Card, Club

MOST_PLAYERS = 100
LONGEST_NAME = 60
LONGEST_ID = 200
LOOSE = "Loose cards"
NAME_ENDINGS = ("II", "III", "IV")
# Longer names come first, so that a pattern tries them first.
POSITION_NAMES: dict[str, tuple[Position, ...]] = {
    "pitcher|starter|reliever|relief|[lr]hp|sp|rp|cl|p": (Position.PITCHER,),
    r"cent(?:er|re)[ -]?field(?:er)?|cf": (Position.CENTRE_FIELD,),
    "catcher|c": (Position.CATCHER,),
    r"(?:first|1st)[ -]?base(?:man)?|1b": (Position.FIRST_BASE,),
    r"(?:second|2nd)[ -]?base(?:man)?|2b": (Position.SECOND_BASE,),
    r"(?:third|3rd)[ -]?base(?:man)?|3b": (Position.THIRD_BASE,),
    r"short[ -]?stop|ss": (Position.SHORTSTOP,),
    r"left[ -]?field(?:er)?|lf": (Position.LEFT_FIELD,),
    r"right[ -]?field(?:er)?|rf": (Position.RIGHT_FIELD,),
    r"out[ -]?field(?:er)?|of": OUTFIELD,
    r"in[ -]?field(?:er)?|inf|if": INFIELD,
    r"designated[ -]?hitter|dh": (Position.DESIGNATED_HITTER,),
    r"pinch[ -]?hitter|ph": (Position.PINCH_HITTER,),
    r"pinch[ -]?runner|pr": (Position.PINCH_RUNNER,),
    "utility|util|ut": (),
}
A_POSITION = "|".join(POSITION_NAMES)


def slug(name: str) -> str:
    return re.sub(r"\W+", "-", name.casefold()).strip("-") or name


def numbered(name: str) -> Iterator[str]:
    """The name itself, then `name-2`, `name-3` and so on without end."""
    yield name
    yield from (f"{name}-{number}" for number in count(2))


def free_id(wanted: str, taken: Container[str]) -> str:
    return next(one for one in numbered(wanted) if one not in taken)


def checked_name(name: str, longest: int = LONGEST_NAME) -> str:
    if not (0 < len(name) <= longest and name.isprintable()):
        raise RulesError(f"a name has 1 to {longest} printable characters.")
    return name


def recased(name: str) -> str:
    """Cards print names in capitals. One in mixed case is left as it is."""
    if not (name.isupper() or name.islower()):
        return name

    def word(found: re.Match[str]) -> str:
        text = found[0].upper()
        is_initials = re.fullmatch("[B-DF-HJ-NP-TV-XZ]{2}", text) and text not in ("JR", "SR", "ST")
        if is_initials or text in NAME_ENDINGS:
            return text
        return f"Mc{text[2:].capitalize()}" if text.startswith("MC") else text.capitalize()

    return re.sub(r"'S\b", "'s", re.sub(r"[^\W\d_]+", word, name))


def positions_named(text: str) -> tuple[Position, ...]:
    """As in `CF/LF`, `first base, OF` or the scorer's `6`."""
    found: list[Position] = []
    by_number = not re.search("[a-zA-Z]", text)  # in `SS-2` the figure is a rating, not the catcher
    for word in re.findall(rf"\b(?:{A_POSITION})\b|[^\s,;/|&+-]+", text.casefold()):
        named = next((its for names, its in POSITION_NAMES.items() if re.fullmatch(names, word)), None)
        if word == "only":
            continue
        if named is not None:
            found += named
        elif by_number and re.fullmatch("[1-9]", word):
            found.append(Position(int(word)))
        else:
            found.append(Position.named(word[:40]))
    return tuple(dict.fromkeys(found))


def loose_club(cards: Iterable[tuple[Player, Card]]) -> Club:
    """Cards that are on no team. They are kept as a team with no lineup."""
    pairs = list(cards)
    team = Team(slug(LOOSE), LOOSE, tuple(player for player, _ in pairs), Lineup((), ""))
    return Club(team, {player.id: card for player, card in pairs})


def is_loose(club: Club) -> bool:
    return not club.team.lineup.order


def carded(club: Club) -> list[tuple[Player, Card]]:
    return [(player, club.cards.get(player.id, Card())) for player in club.team.players]


def default_lineup(players: Sequence[Player]) -> Lineup | None:
    """In the order listed, with as many as can be at a position of their own. None if they are no team."""
    pitcher = next((player for player in players if player.is_pitcher), None)
    batters = [player for player in players if not player.is_pitcher]
    if pitcher is None or len(batters) < SLOTS - 1:
        return None
    holders: dict[Position, Player] = {}

    def place(player: Player, tried: set[Position]) -> bool:
        """At a free position, or at one whose holder can move to another of his own."""
        for position in sorted(player.positions, key=lambda one: one in holders):
            if position in FIELD[1:] and position not in tried:
                tried.add(position)
                if position not in holders or place(holders[position], tried):
                    holders[position] = player
                    return True
        return False

    spare = [player for player in batters if not place(player, set())]
    empty = [position for position in (*FIELD[1:], Position.DESIGNATED_HITTER) if position not in holders]
    plays = {player.id: at for at, player in (*holders.items(), *zip(empty, spare, strict=False))}
    order = [Spot(player.id, plays[player.id]) for player in batters if player.id in plays]
    return Lineup((*order, Spot(pitcher.id, Position.PITCHER))[:SLOTS], pitcher.id)
