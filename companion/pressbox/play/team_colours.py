"""A colour for each team, light enough to show on the dark screen."""

from zlib import crc32

# Each colour, with the last word of the name of every club that is known by it.
CLUBS = {
    "e5453a": "Angels Braves Cardinals Diamondbacks Guardians Indians Naps Nationals Phillies Redlegs Reds",
    "3f7fe8": "Cubs Dodgers Expos Jays Rangers Robins Royals Senators Superbas Twins",
    "f57c26": "Astros Giants Mets Orioles Tigers",
    "f2c230": "Brewers Padres Pilots Pirates",
    "2fa866": "Athletics",
    "20b2b0": "Mariners Marlins Rays",
    "9a6fe0": "Rockies",
    "b07a45": "Browns",
    "d5dbe3": "Highlanders Yankees",
}
BY_NAME = {name: code for code, names in CLUBS.items() for name in names.split()}
BY_NAME |= {"Red Sox": "e5453a", "White Sox": "d5dbe3"}


def colour_code(name: str) -> str:
    """A team that is not one of the majors gets a colour from its nickname."""
    known = (code for club, code in BY_NAME.items() if f" {club} " in f" {name} ")
    nickname = name.rpartition(" ")[2]
    return next(known, list(CLUBS)[crc32(nickname.encode()) % len(CLUBS)])
