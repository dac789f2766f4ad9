"""The top of a card typed as text: its name, positions, ratings and team."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.formats.rosters import A_POSITION, positions_named
from pressbox_rules.games.strat_o_matic.rules.cards import fielding_key
from pressbox_rules.table.parts.sheet_form import Field, Fields, Remarks


class TypedLine(NamedTuple):
    text: str
    place: str
    indent: int = 0
    after_blank: bool = False


LABELLED = re.compile(r"([A-Za-z][A-Za-z0-9 ]{0,24}?) ?: ?(.*)")
PHRASE = re.compile(
    rf"""[\s,;/-]*(?:
        (?:starter|starting|relie(?:f|ver)|closer)(?P<role>)(?:\ ?\((?P<pow>\d)\)(?:/[\dn])?)?
      | (?:pitching|batting|hitting|pitcher'?s?|batter'?s?)\ card(?!\W*\d)
      | (?:\#?\ ?(?P<lead>\d)\ (?=pitcher))?(?P<at>{A_POSITION})
        (?:\ ?[-:=(]?\ ?(?P<glove>\d)\)?(?:\ ?\([-+]?\d\))?(?:\ ?e\d+)?)?
      | (?P<rating>steal(?:ing)?|run(?:ning)?|wild\ pitch|wp|balk|bk|pow|bats|throws)
        \ ?[-:=]?\ ?\(?(?P<grade>\w+(?:\ ?-\ ?(?:\d+|jan))?)\)?(?:[ -]handed)?
      | (?P<unused>(?:batting|hitting)(?:\ card)?\ ?[-:\#]*\ ?\d\w*
        | (?:bunting|hit\ ?(?:&|and)\ ?run|hold)\ ?[-:]?\ ?[-+]?\w)
    )(?!\w)""",
    re.VERBOSE,
)
A_RATING = re.compile(r"(?i)^(steal|runn)ing\b|[a-z] ?- ?\d\b|\b1 ?- ?\d\d?$")


def _phrases(text: str) -> list[re.Match[str]]:
    """The ratings on a line. Empty unless the line holds nothing else."""
    text, found = text.casefold().rstrip(" ,;."), list[re.Match[str]]()
    at = 0
    while at < len(text):
        if not (phrase := PHRASE.match(text, at)):
            return []
        found.append(phrase)
        at = phrase.end()
    return found


def _ratings(line: TypedLine, positions: list[Position], remarks: Remarks) -> Iterator[Field]:
    for phrase in _phrases(line.text):
        named = (Position.PITCHER,) if phrase["role"] is not None else positions_named(phrase["at"] or "")
        positions += named
        if phrase["glove"]:
            yield from (Field(fielding_key(at), phrase["glove"], line.place) for at in named if at in FIELD)
        if phrase["rating"]:
            yield Field(phrase["rating"], phrase["grade"], line.place)
        if phrase["pow"]:
            yield Field("pow", phrase["pow"], line.place)
        if phrase["lead"]:
            cause = "may be his fielding or his hitting card, so it is not read. For fielding, type"
            remarks.note(line.place, f"the {phrase['lead']} {cause} pitcher-{phrase['lead']}.")
        if phrase["unused"]:
            remarks.note(line.place, f"{phrase['unused']!r} is not used by these rules.")


def rated_positions(field: Field, remarks: Remarks) -> Fields:
    """A table's cell, read as a line of ratings. Empty if it is not one."""
    positions: list[Position] = []
    ratings = list(
        _ratings(TypedLine(field.text.replace("\N{EN DASH}", "-"), field.place), positions, remarks)
    )
    listed = Field("positions", " ".join(one.short for one in positions), field.place)
    return [listed, *ratings] if positions else []


def read_head(lines: Sequence[TypedLine], pitching: bool, remarks: Remarks) -> Fields:
    """The name is the last plain line above the ratings, so a title may come before it. The team follows."""
    record: Fields = []
    positions = [Position.PITCHER] if pitching else []
    plain: list[TypedLine] = []
    above = None
    for line in lines:
        label = LABELLED.fullmatch(line.text)
        if _phrases(line.text):
            above = len(plain) if above is None and plain else above
            # A starter who also relieves has two POWs, and the first is the one that is kept.
            for field in _ratings(line, positions, remarks):
                if field.heading != "pow" or not any(one.heading == "pow" for one in record):
                    record.append(field)
        elif label:
            record.append(Field(label[1], label[2], line.place))
        elif A_RATING.search(line.text):
            cause = "is not a rating such as centerfield-1, stealing-C or running 1-17."
            remarks.fault(line.place, f"{line.text[:40]!r} {cause}")
        else:
            plain.append(line)
    given = {field.heading.casefold() for field in record}
    if plain and given.isdisjoint(("name", "player")):
        at = max(len(plain) - 2, 0) if above is None else above - 1
        name = plain.pop(at)
        dated = re.fullmatch(r"(.+?)[ ,-]+\(?(1[89]\d\d|20\d\d)\)?", name.text)
        record.append(Field("name", dated[1] if dated else name.text, name.place))
        record += [Field("year", dated[2], name.place)] if dated else []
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
