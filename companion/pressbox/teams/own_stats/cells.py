"""The headings and cells of a statistics sheet, as Baseball-Reference and amateur scorers write them."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from pressbox.teams.majors.names import clean_name
from pressbox_rules.baseball.teams import FIELD, OUTFIELD, Position
from pressbox_rules.formats.rosters import recased

LARGEST_COUNT = 20_000
HIGHEST_AVERAGE = 5  # of any kind. A larger figure is in thousandths
BLANKS = {"", "-", "--", "---", "\N{EN DASH}", "\N{EM DASH}", "na", "n/a", "null", "inf"}
# Each column's name here, and the headings that mean it, in lower case and without spaces or marks.
_HEADINGS = {
    "name": "name player playername fullname players batter batters hitter pitcher pitchers batting pitching",
    "first": "first firstname forename",
    "last": "last lastname surname",
    "id": "nameadditional playeradditional 9999 bbrefid",
    "age": "age",
    "team": "tm team club teamname",
    "league": "lg league",
    "year": "year season yr",
    "position": "pos position positions possummary",
    "bats": "bats",
    "throws": "throws",
    "hands": "b/t bats/throws",
    "G": "g gp games gamesplayed app apps appearances",
    "GS": "gs starts gamesstarted",
    "PA": "pa tpa plateappearances",
    "AB": "ab abs atbats atbat",
    "R": "r runs runsscored runsallowed",
    "H": "h hits ha hitsallowed",
    "1B": "1b singles",
    "2B": "2b doubles dbl",
    "3B": "3b triples tpl",
    "HR": "hr hrs homeruns homers hra homerunsallowed",
    "RBI": "rbi rbis runsbattedin",
    "SB": "sb steals stolenbases",
    "CS": "cs caughtstealing",
    "BB": "bb walks bbs basesonballs baseonballs walksallowed",
    "SO": "so k ks strikeouts",
    "AVG": "avg ba ave average battingaverage battingavg",
    "OBP": "obp ob% onbase onbase% onbasepct onbasepercent onbasepercentage",
    "SLG": "slg slg% slgpct slgpercent slugging slugging% sluggingpct sluggingpercentage sluggingaverage",
    "OPS": "ops onbaseplusslg onbaseplusslugging",
    "ISO": "iso isolatedpower",
    "TB": "tb totalbases",
    "BB%": "bb% bbpct bbpercent bbrate bb/pa walk% walkrate",
    "K%": "k% so% kpct sopct kpercent krate sorate k/pa so/pa strikeout% strikeoutrate",
    "GDP": "gdp gidp",
    "HBP": "hbp hp hb hitbypitch hitbatters",
    "SH": "sh sac sacrifices",
    "SF": "sf sacrificeflies sacflies",
    "IBB": "ibb",
    "W": "w wins won",
    "L": "l losses lost",
    "ERA": "era",
    "WHIP": "whip",
    "H/9": "h/9 h9 hper9 hits/9",
    "HR/9": "hr/9 hr9 hrper9",
    "BB/9": "bb/9 bb9 bbper9 w/9 walks/9",
    "K/9": "k/9 k9 so/9 so9 kper9 soper9 strikeouts/9",
    "K/BB": "k/bb so/bb so/w k/w",
    "CG": "cg completegames",
    "SHO": "sho shutouts",
    "SV": "sv saves",
    "IP": "ip inningspitched",
    "INN": "inn innings inns",
    "ER": "er earnedruns",
    "BK": "bk balks",
    "WP": "wp wildpitches",
    "BF": "bf bfp tbf battersfaced",
    "PO": "po putouts",
    "A": "a assists",
    "E": "e errors err",
    "DP": "dp doubleplays",
    "PB": "pb passedballs",
}
HEADINGS = {heading: column for column, headings in _HEADINGS.items() for heading in headings.split()}
_GROUPS: dict[str, tuple[Position, ...]] = {
    "p sp rp cl rhp lhp pitcher": (Position.PITCHER,),
    "of outfield outfielder": OUTFIELD,
    "if inf infield infielder": (Position.SECOND_BASE, Position.THIRD_BASE, Position.SHORTSTOP),
    "mi": (Position.SECOND_BASE, Position.SHORTSTOP),
    "ci": (Position.FIRST_BASE, Position.THIRD_BASE),
    "dh eh": (Position.DESIGNATED_HITTER,),
    "c catcher": (Position.CATCHER,),
    "1b first": (Position.FIRST_BASE,),
    "2b second": (Position.SECOND_BASE,),
    "3b third": (Position.THIRD_BASE,),
    "ss short shortstop": (Position.SHORTSTOP,),
    "lf left": (Position.LEFT_FIELD,),
    "cf centre center": (Position.CENTRE_FIELD,),
    "rf right": (Position.RIGHT_FIELD,),
}
PLACES = {word: places for words, places in _GROUPS.items() for word in words.split()}
TOTALS = re.compile(
    r"\b(totals?|lg ?avg|averages?|rank in|pitchers|opponents?)\b|^(team|league|sum)\b", re.IGNORECASE
)
HAND_MARKS = {"*": "L", "#": "S", "?": "?"}  # as Baseball-Reference puts them after a name
# In a list of positions, each is played this much as often as the one before. Those after a slash are rare.
NEXT_POSITION, FIRST_RARE, NEXT_RARE = 0.4, 0.03, 0.8
MOST_POSITIONS = 12
# The outs that the decimals of an innings figure stand for.
THIRDS = {"": 0, "0": 0, "1": 1, "2": 2, "3": 1, "33": 1, "6": 2, "66": 2, "67": 2, "7": 2}


class Name(NamedTuple):
    text: str
    id: str
    hand: str  # from the mark after it: L, S, ? for unknown, or empty


def column_of(heading: str) -> str | None:
    """The column that a heading means. A + or a % is kept, as OPS+ and BB% are not OPS and BB."""
    heading = heading.casefold().replace("(%)", "%")
    return HEADINGS.get(re.sub(r"\(.*\)|[\s._'\u2019:*▲▼-]", "", heading))


def read_name(cell: str) -> Name:
    """From `Matt Adams*\\adamsma01`, `Adams, Matt` or `12 Matt Adams (40-man)`."""
    text, _, key = cell.partition("\\")
    text = re.sub(r"(?i)\s*\([^()]*(man|day|IL|DL|list)\)|\s+HOF\b|^#?\d+[.\s]+(?=\D)", "", text).strip()
    marks = text[len(text.rstrip("*#?+ ")) :]
    text = text.removesuffix(marks)
    last, comma, first = text.partition(",")
    if comma and not re.fullmatch(r"\s*(Jr|Sr|II|III|IV)\.?", first, re.IGNORECASE):
        text = f"{first} {last}"
    hand = next((hand for mark, hand in HAND_MARKS.items() if mark in marks), "")
    return Name(recased(clean_name(text)), key.strip().casefold(), hand)


def name_key(text: str) -> str:
    """The same for two spellings of a name that differ only in case, accents or punctuation."""
    return "".join(c for c in unicodedata.normalize("NFKD", text).casefold() if c.isalnum())


def hand_of(cell: str) -> str:
    return {"L": "L", "R": "R", "S": "S", "B": "S"}.get(cell.strip()[:1].upper(), "")


def written_out(cell: str) -> str:
    """`1.20E+01` is 12."""
    if not re.fullmatch(r"\d([.,]\d+)?[eE][-+]?\d\d?", cell):
        return cell
    return f"{float(cell.replace(',', '.')):f}".rstrip("0").rstrip(".")


def count_of(cell: str) -> int | None:
    """None for a blank. Like `rate_of` and `outs_of`, it raises ValueError with what was expected."""
    if cell.casefold() in BLANKS:
        return None
    digits = re.sub(r"(?<=\d)[, ](?=\d{3}\b)", "", re.sub(r"[.,]00?$", "", cell)).removeprefix("+")
    if not (len(digits) < 7 and digits.isdecimal() and int(digits) <= LARGEST_COUNT):
        raise ValueError(f"a whole number from 0 to {LARGEST_COUNT:,}")
    return int(digits)


def rate_of(cell: str) -> float | None:
    if cell.casefold() in BLANKS:
        return None
    if not re.fullmatch(r"\d{1,3}|\d{0,3}[.,]\d+", cell):
        raise ValueError("a number such as .275 or 3.40")
    return float(cell.replace(",", "."))


def average_of(cell: str) -> float | None:
    """It may be written as .275, 275 or 27.5%."""
    if cell.endswith("%"):
        return share_of(cell)
    rate = rate_of(cell)
    if rate is None or rate <= HIGHEST_AVERAGE:
        return rate
    if rate < 100 and not cell.isdecimal():  # 27.5 may be a percentage that has lost its sign
        raise ValueError("an average such as .275, 275 or 27.5%")
    return rate / 1000


def share_of(cell: str) -> float | None:
    """From 0.125 or 12.5%."""
    try:
        share = rate_of(cell.rstrip("% "))
        if share and cell.endswith("%"):
            share /= 100
        if share is None or share <= 1:
            return share
    except ValueError:
        pass
    raise ValueError("a percentage from 0 to 100")


def amount_of(cell: str) -> float:
    """The number that it starts with. A mark, such as an X, counts as one."""
    if number := re.match(r"\d{0,6}[.,]?\d{1,6}", written_out(cell)):
        return float(number[0].replace(",", "."))
    return 0 if cell.casefold() in (*BLANKS, "n", "no", "false") or cell.startswith("#") else 1


def outs_of(cell: str) -> int | None:
    """206.2 innings are 206 and two thirds, as are 206.67 and 206 2/3."""
    if cell.casefold() in BLANKS:
        return None
    text = re.sub(r"(?:^|[\s-])([12])/3$", r".\1", cell.replace("⅓", " 1/3").replace("⅔", " 2/3"))
    text = re.sub(r"^(\d),(?=\d{3}\.)", r"\1", text)
    if match := re.fullmatch(r"(\d{0,4})\s*(?:[.,](\d+))?", text):
        fraction = f"{float(f'.{match[2] or 0}'):.2f}"[2:].rstrip("0")
        if fraction in THIRDS and not (match[2] or "").startswith("9"):
            return 3 * int(match[1] or 0) + THIRDS[fraction]
    raise ValueError("innings, such as 45, 45.1 or 45.2")


def places_of(cell: str) -> dict[Position, float]:
    """Each position's rough share of his games, from `SS`, `2B-SS`, `OF` or the numbered `*64/5D`."""
    groups: list[tuple[tuple[Position, ...], float]]
    if re.fullmatch(r"[*/1-9DHO]+", cell.upper()):
        often, _, seldom = re.sub("[*H]", "", cell.upper()).partition("/")
        codes = {"D": PLACES["dh"], "O": PLACES["of"]} | {str(place.value): (place,) for place in FIELD}
        groups = [(codes[code], NEXT_POSITION**rank) for rank, code in enumerate(often)]
        groups += [
            (codes[code], FIRST_RARE * NEXT_RARE**rank) for rank, code in enumerate(seldom.replace("/", ""))
        ]
    else:
        words = [word for word in re.findall(r"\w+", cell.casefold()) if word in PLACES]
        groups = [(PLACES[word], NEXT_POSITION**rank) for rank, word in enumerate(words)]
    return _shares(groups[:MOST_POSITIONS])


def places_by_column(texts: Mapping[tuple[Position, ...], str]) -> dict[Position, float]:
    """As `places_of`, from his innings or games under each position."""
    groups = [(places, amount_of(text)) for places, text in texts.items() if amount_of(text)]
    return _shares(sorted(groups, key=lambda group: -group[1]))


def _shares(groups: list[tuple[tuple[Position, ...], float]]) -> dict[Position, float]:
    shares: dict[Position, float] = {}
    for places, weight in groups:
        for place in places:
            shares.setdefault(place, weight / len(places))
    return {place: weight / sum(shares.values()) for place, weight in shares.items()}
