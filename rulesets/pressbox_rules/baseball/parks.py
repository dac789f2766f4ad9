"""What is known of the parks that real teams played in."""

from pressbox_rules.baseball.stats import TeamSeason

# By the names in the Lahman database, with the first season under the roof. A roof that opens counts.
ROOFS = {
    "Astrodome": 1965,
    "Kingdome": 1977,
    "Metrodome": 1982,
    "Stade Olympique": 1987,
    "Skydome": 1989,
    "Rogers Centre": 1989,
    "Tropicana Field": 1998,
    "Bank One Ballpark": 1998,
    "Chase Field": 1998,
    "Safeco Field": 1999,
    "T-Mobile Park": 1999,
    "Enron Field": 2000,
    "Minute Maid Park": 2000,
    "Daikin Park": 2000,
    "Miller Park": 2001,
    "American Family Field": 2001,
    "Marlins Park": 2012,
    "loanDepot park": 2012,
    "Globe Life Field": 2020,
}


def has_roof(host: TeamSeason) -> bool:
    park = host.park.casefold()
    return any(name.casefold() in park and host.league.year >= since for name, since in ROOFS.items())
