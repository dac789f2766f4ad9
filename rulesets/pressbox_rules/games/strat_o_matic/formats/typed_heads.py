"""The top of a card typed as text: its name, positions, ratings and team."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pressbox_rules.baseball.teams import FIELD, OUTFIELD, Position
from pressbox_rules.formats.rosters import A_POSITION, positions_named
from pressbox_rules.games.strat_o_matic.rules.lead_text import A_LEAD
from pressbox_rules.games.strat_o_matic.rules.rating_forms import (
    ADVANCED,
    HANDS,
    errors_key,
    fielding_key,
    power_key,
)
from pressbox_rules.table.parts.sheet_form import Field, Fields, Remarks, bare


class TypedLine(NamedTuple):
    text: str
    place: str
    indent: int = 0
    after_blank: bool = False


LABELLED = re.compile(r"([A-Za-z][A-Za-z0-9 ]{0,30}?) ?: ?(.*)")
_SIGNED = r"[-+]?\ ?\d"
PHRASE = re.compile(
    rf"""[\s,;/-]*?(?:
        (?:lead\ ?:?\ ?)?(?P<lead>(?-x:{A_LEAD}))
      | (?P<role>starter|starting|relie(?:f|ver)|closer(?!\ ?\())
        (?:\ ?\*?\ ?\((?P<pow>\d)\)(?:\ ?/\ ?[\dn])?)?(?:\ ?[*●•@]){{0,2}}
      | (?P<hand>[lr])h(?P<does>[pbh])
      | (?P<alone>^[lrsb])(?=\ \w\w?\ ?-)  # his side, ahead of his positions
      | (?:(?:(?:batting|hitting)(?:\ card)?\ ?[-:\#]*|\#)\ ?|(?=\d[nw][lrs]\b))
        (?P<card>\d)(?:\ ?-?(?P<power>[nw])\ ?-?(?P<side>[lrs])?)?(?!\ pitcher(?!\ ?-))
      | (?:pitching|batting|hitting|pitcher'?s?|batter'?s?)\ card(?!\W*\d)
      | (?:\#?\ ?(?P<number>\d)\ (?=pitcher))?(?P<at>{A_POSITION})
        (?:\ only|\ ?[-:=(]?\ ?(?P<glove>\d)\)?)?
      | \(\ ?(?P<arm>{_SIGNED})\ ?\)
      | e\ ?-?\ ?(?P<errors>\d+)
      | \(?(?P<rating>
            steal(?:ing)?|run(?:ning)?|wild\ pitch|wp|balk|bk|passed\ ball|pb|pow|bats|throws
          | bunt(?:ing)?|hit[ -]?(?:&|and|n)[ -]?run|h\ ?&\ ?r
        )\ ?[-:=]?\ ?\(?(?P<grade>\w+(?:\ ?-\ ?(?:\d+|jan))?)\)?(?:[ -]handed)?
      | hold\ ?[:=]?\ ?(?:-\ (?=[-+0])|-(?=[-+(]))?\ ?\(?(?P<hold>{_SIGNED})\)?
      | (?P<unused>t\ ?-\ ?\d+(?:\ ?-\ ?\d+)?|closer\ ?\([\dn]\)|bal(?:ance)?\ ?[-:]?\ ?(?:\d[lr]|e))
      | /[-\ ]*\([-\ ]*\)  # what is left of a lead that is all dashes
    )(?:(?!\w)|(?<=\))|(?<=\d)(?=e\d))""",
    re.VERBOSE,
)
RELIEF = "relief-pow"  # as a phrase gives it, and not a labelled line
HEADINGS = {"pb": "passed ball", "bunt": "bunting", "hr": "hit and run", "hitnrun": "hit and run"}
A_TITLE = re.compile(r"(?i)^\d|\b(cards?|set|season|roster|strat)\b")
A_TEAM = re.compile(
    r"(?i)\([AN]L\)|\b(angels|astros|athletics|a's|jays|braves|brewers|browns|cardinals|cubs"
    r"|diamondbacks|dodgers|expos|giants|guardians|indians|mariners|marlins|mets|nationals|orioles|padres"
    r"|phillies|pilots|pirates|rangers|rays|reds|rockies|royals|senators|sox|tigers|twins|yankees)\b"
)
A_HAND = re.compile(r"(?i)\(?([lrsb])\)?")
# After a whole name, and with no period. The last letter of SMITH J R or VAN SLYKE R may be an initial.
NAME_AND_HAND = re.compile(r"(?i)(?!(?:de|del|di|la|le|van|von|st\.?) )([^\s,]+ [^,]*\w\w\.?) \(?([lrs])\)?")
A_YEAR = r"\(?(1[89]\d\d|20\d\d)\)?"
A_RATING = re.compile(r"(?i)^(steal|runn)ing\b|[a-z] ?- ?\d\b|\b1 ?- ?\d\d?$")


def _phrases(text: str) -> list[re.Match[str]]:
    """The ratings on a line. Empty unless the line holds nothing else."""
    text, found = text.casefold().rstrip(" ,;./"), list[re.Match[str]]()
    at = 0
    while at < len(text):
        if not (phrase := PHRASE.match(text, at)):
            return []
        found.append(phrase)
        at = phrase.end()
    return found


def _ratings(line: TypedLine, positions: list[Position], remarks: Remarks) -> Iterator[Field]:
    """An arm or an e number is for the position before it."""
    latest = tuple(positions[-1:])
    for phrase in _phrases(line.text):
        if named := (Position.PITCHER,) if phrase["role"] else positions_named(phrase["at"] or ""):
            positions += named
            latest = tuple(at for at in named if at in FIELD)
        if (phrase["arm"] or phrase["errors"]) and not latest:
            remarks.fault(line.place, f"{phrase[0].strip(' ,;/')!r} follows no position, as in lf-1(-3)e8.")
        yield from (Field(heading, text, line.place) for heading, text in _said(phrase, latest) if text)
        if phrase["number"]:
            cause = "may be his fielding or his hitting card, so it is not read. For fielding, type"
            remarks.note(line.place, f"the {phrase['number']} {cause} pitcher-{phrase['number']}.")
        if phrase["unused"]:
            remarks.note(line.place, f"{phrase['unused']!r} is not used by these rules.")


def _said(phrase: re.Match[str], positions: Sequence[Position]) -> Iterator[tuple[str, str | None]]:
    """Each heading that a phrase can have, with its text if it has that."""
    for at in positions:
        yield fielding_key(at), phrase["glove"]
        yield errors_key(at), phrase["errors"]
        if at is Position.CATCHER or at in OUTFIELD:
            yield "catcher arm" if at is Position.CATCHER else "outfield arm", phrase["arm"]
    if phrase["rating"]:
        yield HEADINGS.get(re.sub(r"\W", "", phrase["rating"]), phrase["rating"]), phrase["grade"]
    yield "pow" if (phrase["role"] or "").startswith("start") else RELIEF, phrase["pow"]
    yield from ((power_key(hand), phrase["power"]) for hand in HANDS)
    yield from {"hitting card": phrase["card"], "bats": phrase["side"] or phrase["alone"]}.items()
    yield "throws" if phrase["does"] == "p" else "bats", phrase["hand"]
    yield from ((heading, phrase[heading]) for heading in ("hold", "lead"))


def rated_positions(field: Field, remarks: Remarks) -> Fields:
    """A table's cell, read as a line of ratings. Empty if it is not one."""
    positions: list[Position] = []
    ratings = list(
        _ratings(TypedLine(field.text.replace("\N{EN DASH}", "-"), field.place), positions, remarks)
    )
    listed = Field("positions", " ".join(one.short for one in positions), field.place)
    return [listed, *ratings] if positions else []


def _name_among(plain: Sequence[TypedLine], above: int, advanced: bool) -> int:
    """The last of the lines above the ratings, unless that is the team, which an advanced side has there."""
    if above < 2 or above < len(plain):
        return above - 1
    team = next((at for at in range(above - 1, 0, -1) if A_TEAM.search(plain[at].text)), 0)
    if team and not A_TITLE.search(plain[team - 1].text):
        return team - 1
    first = plain[above - 2].text
    team_is_second = advanced and not A_TEAM.search(first)
    return above - 2 if team_is_second and not A_TITLE.search(first) else above - 1


def _name_line(line: TypedLine, pitching: bool, ratings: Fields) -> Fields:
    """His hand and his year may follow his name. A letter that cannot be his hand stays in the name."""
    name, said = line.text, {}
    if dated := re.fullmatch(rf"(.+?)[ ,-]+{A_YEAR}", name):
        name, said["year"] = dated.groups()
    if handed := NAME_AND_HAND.fullmatch(name):
        heading, hand = "throws" if pitching else "bats", handed[2].upper()
        stated = {one.text[:1].upper() for one in ratings if one.heading.casefold() == heading}
        if stated <= {hand} and (hand in HANDS or not pitching):
            name = handed[1]
            said |= {} if stated else {heading: hand}
    return [Field(heading, text, line.place) for heading, text in {"name": name, **said}.items()]


def read_head(lines: Sequence[TypedLine], pitching: bool, remarks: Remarks, advanced: bool = False) -> Fields:
    """A title may come before the name. The team follows it."""
    record: Fields = []
    positions = [Position.PITCHER] if pitching else []
    plain: list[TypedLine] = []
    above = None
    for line in lines:
        label = LABELLED.fullmatch(line.text)
        if _phrases(line.text) and not (label and bare(label[1]) in map(bare, ADVANCED)):
            above = len(plain) if above is None and plain else above
            record += _ratings(line, positions, remarks)
        elif hand := A_HAND.fullmatch(line.text):
            record.append(Field("throws" if pitching else "bats", hand[1], line.place))
        elif plain and (year := re.fullmatch(A_YEAR, line.text)):
            record.append(Field("year", year[1], line.place))
        elif label:
            record.append(Field(label[1], label[2], line.place))
        elif A_RATING.search(line.text):
            cause = "is not a rating such as centerfield-1, stealing-C or running 1-17."
            remarks.fault(line.place, f"{line.text[:40]!r} {cause}")
        else:
            plain.append(line)
    if not any(field.heading == "pow" for field in record):  # a reliever's only POW is his POW
        record = [one._replace(heading="pow") if one.heading == RELIEF else one for one in record]
    given = {field.heading.casefold() for field in record}
    if plain and given.isdisjoint(("name", "player")):
        at = (
            max(len(plain) - 2, 0)
            if above is None
            else _name_among(plain, above, advanced or "year" in given)
        )
        record += _name_line(plain.pop(at), pitching, record)
        if at < len(plain) and "team" not in given:
            team = plain.pop(at)
            record.append(Field("team", team.text, team.place))
    for line in plain:
        remarks.note(line.place, f"{line.text[:40]!r} is not read.")
    if positions and "positions" not in given:
        record.append(
            Field("positions", " ".join(one.short for one in positions), lines[0].place if lines else "")
        )
    return record
