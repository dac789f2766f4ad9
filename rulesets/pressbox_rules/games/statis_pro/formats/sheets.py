"""Statis-Pro cards in tables, under the headings of the printed cards and of the programs that make them."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import groupby

from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.formats.rosters import A_POSITION, positions_named
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.cards import BATTING, CLUTCH_BATTING, FACES, PITCHING, Face
from pressbox_rules.games.statis_pro.rules.dice import NO_RANGE, NUMBERS, span
from pressbox_rules.table.asks import Vocabulary, Word
from pressbox_rules.table.parts.sheet_form import (
    FEWEST_RESULTS,
    Field,
    Fields,
    Flaw,
    Pad,
    Remarks,
    SheetForm,
    bare,
)

RANGE_KEYS = {key for face in FACES for key in face.range_keys}
PLACED_KEYS = {key for key in RANGE_KEYS if re.search(r"\db[f789]$|out$", key)}
NUMBER_KEYS = {f"{face.key} {number}" for face in FACES for number in NUMBERS}
ERROR_KEYS = {scale.key: position for position, scale in cards.ERRORS.items()}
RANGE_PAD = Pad((tuple("1234"), tuple("5678"), ("-", NO_RANGE)), "18-26")
ERROR_WORDS = Vocabulary((*cards.ERROR_GRADES.words, *(Word(f"+{more}") for more in range(1, 10))))

FIELDS = {"f": ("infield",), "7": ("left", "lf"), "8": ("center", "centre", "cf"), "9": ("right", "rf")}
HITS = {"1B": "single", "2B": "double", "3B": "triple"}
RATING_HEADINGS = {
    "stl": "sp steal stealing",
    "hit and run": "hitrun handr hnr",
    "sac": "sacrifice bunt",
    "cht": "chart",
    "pb": "pbr pbrange pbrating control",
    "vs left": "vleft vsl",
    "vs right": "vright vsr",
}
NO_POSITION = re.compile(
    r"\b(only|none|no (position|fielding)|(does not|cannot) field|p[hr]|pinch[ -]?(hit|run)\w*)\b(-\d+)?"
)
FIELDING_LINE = re.compile(
    rf"\b(?:(?P<cd>cd)[-: ]*(?P<clutch>\d)|e[-: ]*(?P<error>\+?\d+)|t[-: ]*(?P<arm>[2-5abc])"
    rf"|(?P<at>{A_POSITION})(?: ?[-(] ?\d+\)?| \d+\b(?!b))?)(?!\w)|(?P<more>\+\d)|(?P<other>[^\s,;/|()-]+)"
)


def _names(word: Word) -> Iterator[str]:
    yield from map(bare, (word.text, *word.aliases))
    hit, field = word.text[:2], word.text[2:]
    for place in FIELDS.get(field, ()) if hit in HITS else ():
        yield from (HITS[hit] + place, bare(hit) + place)
    yield from {"Out": ("outs",), "HBP": ("hp",), "CD-C": ("passedball", "pball")}.get(word.text, ())


def _headings(face: Face, *prefixes: str) -> dict[str, tuple[str, ...]]:
    return {
        prefix + name: (key,)
        for key, word in zip(face.range_keys, face.results.words, strict=True)
        for name in _names(word)
        for prefix in prefixes
    }


def _fielding_line(field: Field, remarks: Remarks) -> Iterator[Field]:
    """As in `SS CD3 E4, OF-20 E2 T3`. A number straight after a position is his games there."""
    listed: list[Position] = []
    here: tuple[Position, ...] = ()
    rated = True
    for found in FIELDING_LINE.finditer(NO_POSITION.sub(" ", field.text.casefold())):
        if found["at"]:
            here = (() if rated else here) + positions_named(found["at"])
            listed += here
            rated = False
            continue
        rated = True
        if found["other"] or (found["more"] and not here):
            remarks.fault(field.place, f"{field.text[:40]!r} is not a fielding line such as SS CD3 E4.")
            return
        if found["arm"]:
            yield Field("arm", found["arm"], field.place)
        elif found["clutch"] != "0":
            scales = cards.CLUTCH if found["cd"] else cards.ERRORS
            grade = found["clutch"] or found["error"] or found["more"]
            yield from (Field(scales[at].key, grade, field.place) for at in here if at in scales)
            if not here:  # at the position that another column gives
                yield Field("cd" if found["cd"] else "e", grade, field.place)
    yield Field("positions", " ".join(position.short for position in listed), field.place)


def _unpack(field: Field, remarks: Remarks) -> Iterator[Field]:
    heading, text = bare(field.heading), field.text
    rated = heading in ("pos", "position", "positions") and re.search(
        r"(?i)[a-z][-+ :]*\d(?!b|st|nd|rd)", text
    )
    if rated or (heading in ("field", "fielding", "positionsandratings") and bare(text) not in ("", "na")):
        yield from _fielding_line(field, remarks)
    elif heading in ("cht", "chart") and (
        found := re.fullmatch(r"([A-Za-z]{1,2})\W*? ?([\d-]+) ?/ ?([\d-]+)", text)
    ):
        splits = (part if part.strip("-") else cards.NO_SPLIT for part in found.groups())
        yield from (
            Field(key, part, field.place)
            for key, part in zip(("cht", "vs left", "vs right"), splits, strict=True)
        )
    elif heading == "cd" and (found := re.fullmatch(rf"(\d) ?[-/ ] ?({A_POSITION})", text.casefold())):
        places = [at for at in positions_named(found[2]) if at in cards.CLUTCH]
        yield from (Field(cards.CLUTCH[at].key, found[1], field.place) for at in places)
    elif heading in ("obrstl", "obrsp"):
        obr, _, stl = text.partition("/")
        yield from (Field("obr", obr.strip(), field.place), Field("stl", stl.strip(), field.place))
    elif heading == "bd":
        for name, numbers in re.findall(r"(?i)(2b|3b|hr)\W+(\d\d(?: ?- ?\d\d)?)", text):
            yield Field(f"bd {name}", numbers, field.place)
        if text not in ("", "0") and not re.search("(?i)2b|3b|hr", text):
            remarks.note(field.place, "a BD rating is not read. Give its ranges as BD-2B, BD-3B and BD-HR.")
    elif heading not in Sheets.compound:
        yield field


def _runs(numbers: list[int]) -> Iterator[tuple[int, str]]:
    """Each unbroken run's first number, and the run as a range."""
    for _, run in groupby(enumerate(numbers), lambda pair: NUMBERS.index(pair[1]) - pair[0]):
        first, *rest = (number for _, number in run)
        yield first, f"{first}-{rest[-1]}" if rest else str(first)


def _flaws(face: Face, cells: Mapping[str, str]) -> Iterator[Flaw]:
    """A number that was read out on its own is settled, whatever the ranges say."""
    spans = {key: span(cells[key]) for key in face.range_keys if cells.get(key, NO_RANGE) != NO_RANGE}
    holders: dict[tuple[str, ...], list[int]] = {}
    for number in NUMBERS if spans else ():
        if f"{face.key} {number}" not in cells:
            holders.setdefault(tuple(key for key in spans if number in spans[key]), []).append(number)
    for keys, numbers in holders.items():
        for first, run in _runs(numbers) if len(keys) != 1 else ():
            if keys:
                both = " and ".join(f"{face.range_keys[key]} ({cells[key]})" for key in keys)
                yield Flaw(keys[-1], f"an overlap on the {face.name}: {run} is in {both}.")
            elif face is not CLUTCH_BATTING:
                starts = {key: numbers[0] for key, numbers in spans.items()}
                after = [key for key in spans if starts[key] > first]
                near = min(after, key=starts.__getitem__) if after else max(spans, key=starts.__getitem__)
                beside = f"{'before' if after else 'after'} {face.range_keys[near]} ({cells[near]})"
                yield Flaw(near, f"a gap on the {face.name}: {run} is in no range, {beside}.")


class Sheets(SheetForm):
    """A row with a PB is a pitching card. The older cards' second PB, a passed ball, is where CD-C now is."""

    aliases = (
        _headings(PITCHING, "", "pitch", "pitching")
        | _headings(BATTING, "", "bat", "batting")
        | _headings(CLUTCH_BATTING, "bd")
        | {heading: (key,) for key, headings in RATING_HEADINGS.items() for heading in headings.split()}
        | dict.fromkeys(("arm", "t"), ("outfield arm", "catcher arm"))
        | dict.fromkeys(("e", "error"), ("e {}",))
        | {"cdc": ("cd c", "pitch cd-c"), "cd": ("cd {}",), "hr": ("bat hr", "hit and run")}
    )
    pitchers_aliases = _headings(PITCHING, "") | {
        "pb": ("pb", "pitch cd-c"),
        "cd": ("pitch cd-c", "cd {}"),
        "cdc": ("pitch cd-c", "cd c"),
    }
    pitchers_headings = ("pb", *RATING_HEADINGS["pb"].split(), "bk", "wp")
    pitchers_need_headings = True
    compound = ("field", "fielding", "positionsandratings", "obrstl", "obrsp", "bd")

    def columns(self, cells: Iterable[str]) -> list[str]:
        return [key for key in cells if key not in NUMBER_KEYS]

    def gives_results(self, keys: Collection[str]) -> bool:
        """Strikeouts, balks and the like are counted in statistics too. Hits to each field are not."""
        return len(PLACED_KEYS.intersection(keys)) >= FEWEST_RESULTS

    def unpack(self, record: Fields, remarks: Remarks) -> Fields:
        return [part for field in record for part in _unpack(field, remarks)]

    def spellings(self, key: str, text: str) -> Iterator[str]:
        if text == "0" and (key in RANGE_KEYS or key.startswith("cd ")):
            yield ""  # the older cards' CD 0 is no rating at all
        elif key in RANGE_KEYS or key == cards.PB.key:
            yield re.sub(r"(?i)^pb\W*", "", re.sub(r"(?i) ?(to|thru|through|\.\.+|~|--) ?", "-", text))

    def finish(self, player: Player, cells: dict[str, str]) -> dict[str, str]:
        """A `+1` goes by the first E on the card, which a table's columns do not keep."""
        listed = [scale.key for at in player.positions if (scale := cards.ERRORS.get(at))]
        rest = {key: text for key, text in cells.items() if key not in ERROR_KEYS}
        return rest | {key: cells[key] for key in (*listed, *ERROR_KEYS) if key in cells}

    def numbered(self, number: str, cells: Mapping[str, str]) -> str:
        batting_only = cells.get(cards.CHT.key) == cards.PITCHER_AT_BAT and cards.PB.key not in cells
        return f"Pitcher batting {number}" if batting_only else super().numbered(number, cells)

    def flaws(self, cells: Mapping[str, str]) -> list[Flaw]:
        return [flaw for face in FACES for flaw in _flaws(face, cells)]

    def without_gaps(self, cells: dict[str, str], unknown: Collection[str]) -> dict[str, str]:
        """With a range unknown, the others are given number by number, as if they had been read out."""
        kept = dict(cells)
        for face in FACES:
            if not face.range_keys.keys().isdisjoint(unknown):
                for key in face.range_keys.keys() & cells.keys():
                    kept |= {f"{face.key} {number}": face.range_keys[key] for number in span(kept.pop(key))}
        return kept

    def displaced(self, cells: Iterable[str], arriving: Iterable[str]) -> list[str]:
        faces = {key.split()[0] for key in RANGE_KEYS.intersection(arriving)}
        return [key for key in cells if key.split()[0] in faces]

    def pad(self, key: str) -> Pad | Vocabulary | None:
        if key in RANGE_KEYS:
            return RANGE_PAD
        return ERROR_WORDS if key in ERROR_KEYS else None


SHEETS = Sheets()
