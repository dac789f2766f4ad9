"""Reads a card's ratings and positions: a label with its value after or beneath it, or a line of them."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from pressbox.teams.cards.pictures.frames import left_over
from pressbox.teams.cards.pictures.results import Findings
from pressbox.teams.cards.pictures.verdict import LEAST_FIT, SURE_SHARE, Lexicon, Verdict, weigh
from pressbox.teams.cards.values import read_value
from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.rosters import positions_named
from pressbox_rules.table.parts.sheet_form import Field, Remarks, bare
from pressbox_vision.cards import SIGNS, Phrase

Meaning = tuple[tuple[str, str], ...]  # keys and texts
ABOUT = POSITIONS, BATS, THROWS = "Positions", "Bats", "Throws"
POSITIONS_FIT = 0.1  # more than for a cell, since any stray mark may be a C or a 2B
LABEL_FIT = 0.1  # and any smudge may be a label of two letters
POSITIONS_SHARE = 0.9  # of the chance of all legal readings
LONGEST_LABEL = 3  # words
TOKEN = re.compile(r"[^\W_]+|&")
PARTS = re.compile(r"[^\u00b7]+")
SPOT = re.compile(r"\S ?[a-z]{3}")  # a spot of colour before a word is read as some sign
MARK = re.compile(r" ?(?:[:=]|-(?!-))? ?")


class RatingsReader:
    """`about` gathers his positions and hands, and `unread` the print that is no rating.

    A `marked` side runs its ratings together, with small signs among them.
    """

    def __init__(self, lexicon: Lexicon, findings: Findings, pitching: bool, marked: bool = False) -> None:
        self.lexicon, self.findings, self.pitching, self.marked = lexicon, findings, pitching, marked
        self.positions: list[Position] = [Position.PITCHER] if pitching else []
        self.about: dict[str, str] = {}
        self.unread: list[Phrase] = []
        self._parts: list[Phrase] = []
        self._used: set[int] = set()
        self._illegible: dict[str, Phrase] = {}  # ratings whose labels were found, but no legal value

    def read(self, lines: Sequence[Phrase], head_ends: float) -> None:
        """Positions are looked for only in the head, since 2B and 3B are statistics too."""
        parts = (line[found.start() : found.end()] for line in lines for found in PARTS.finditer(line.text))
        self._parts = sorted(filter(None, parts), key=lambda part: part.y)
        for part in (part for part in self._parts if self.marked and part.y < head_ends):
            self._whole_line(part)
        for part in self._parts:
            for rest in left_over(part, self._used):
                self._labelled(rest)
        for rest in (rest for part in self._parts for rest in left_over(part, self._used)):
            verdict = weigh(rest, partial(self._meaning, POSITIONS))
            if rest.y < head_ends and verdict.best and verdict.fit >= POSITIONS_FIT:
                self._take(verdict, rest)
            else:
                self.unread.append(rest)
        for key in self._illegible.keys() - self.findings.cells.keys() - self.findings.doubts.keys():
            self.findings.doubt(key, (), self._illegible[key].area)

    def _whole_line(self, line: Phrase) -> None:
        heading = f"{'pitcher ' if self.pitching else ''}{self.lexicon.ruleset.sheets.ratings_line}"
        verdict = weigh(line, partial(self._meaning, heading))
        if verdict.fit >= LEAST_FIT and any(key not in ABOUT for key, _ in verdict.best or ()):
            self._take(verdict, line)

    def _keys(self, label: str) -> Sequence[str]:
        if key := self.lexicon.own_labels.get(bare(label)):
            return (key,)
        keys = self.lexicon.headings.cells(label, self.pitching)
        return [key for key in keys if key not in self.lexicon.grid_keys]

    def _label(self, text: str) -> str | None:
        name = bare(text)
        is_label = self._keys(name) or name in (*self.lexicon.ruleset.sheets.compound, "bats", "throws")
        return name if is_label else None

    def _labels(self, line: Phrase) -> Iterator[tuple[int, int, str]]:
        """The start, end and name of each label in it. The longest is taken."""
        tokens, end = list(TOKEN.finditer(line.text)), 0
        for at, token in enumerate(tokens):
            for last in reversed(tokens[at : at + LONGEST_LABEL]) if token.start() >= end else ():
                is_marked = line.text[last.end() :].lstrip().startswith((":", "="))
                if name := self._sure_label(line[token.start() : last.end()], is_marked):
                    end = last.end()
                    yield token.start(), end, name
                    break

    def _sure_label(self, words: Phrase, is_marked: bool) -> str | None:
        """A short one needs a mark after it. So does one that may be two, as OBR STL may."""
        verdict = weigh(words, self._label)
        name = verdict.best
        if not name or not verdict.is_sure or verdict.fit < LABEL_FIT or re.search("[:=]", words.text):
            return None
        if is_marked or name in self.lexicon.own_labels:
            return name
        is_two = all(bare(word.text) in self.lexicon.own_labels for word in words.words())
        return name if len(name) > 2 and not is_two else None

    def _labelled(self, line: Phrase) -> None:
        labels = list(self._labels(line))
        for (start, end, name), following in zip(labels, [*labels[1:], (None,)], strict=False):
            label, mark = line[start:end], MARK.match(line.text, end)
            after = line[mark.end() if mark else end : following[0]]
            value = after[: other.start()] if (other := re.search(r" \S+ ?:", after.text)) else after
            values = [value] if value else self._beside(label, name)
            values += [one[1:] for one in values if SPOT.match(one.text)]
            verdicts = [(weigh(one, partial(self._meaning, name)), one) for one in values]
            verdict, value = max(
                verdicts, key=lambda one: one[0].fit >= LEAST_FIT, default=(Verdict({}), value)
            )
            keys = [key for key in self._keys(name) if "{}" not in key]
            whole = Phrase.joining((line[start : mark.end() if mark else end], value))
            if verdict.best is not None:
                self._take(verdict, whole)
            elif keys and (len(name) > 3 or name in self.lexicon.own_labels) and len(value.text) < 8:
                self._use(label)
                self._illegible[keys[0]] = whole

    def _beside(self, label: Phrase, name: str) -> list[Phrase]:
        """What may be its value: the print centred beneath it, and the next print to its right."""
        height, values = label.height, []
        free = [
            rest
            for part in self._parts
            if -1 < (part.y - label.y) / height < 2
            for rest in left_over(part, self._used)
        ]
        groups = [group for rest in free for group in rest.pieces(0.6)]
        if name in self.lexicon.own_labels:
            beneath = [
                one
                for one in groups
                if one.y - label.y > 0.6 * height and abs(one.x - label.x) < 0.9 * height
            ]
            values += sorted(beneath, key=lambda one: one.y)[:1]
        level = [one for one in groups if abs(one.y - label.y) < 0.4 * height]
        after = [one for one in level if 0 < one.left - label.right + height / 2 < 6 * height]
        return values + sorted(after, key=lambda one: one.left)[:1]

    def _meaning(self, label: str, text: str) -> Meaning | None:
        if label == POSITIONS and not re.search("[a-z]", text):  # figures alone are some other rating
            return None
        remarks, found = Remarks(), list[tuple[str, str]]()
        fielded = [at.short.casefold() for at in self.positions if at in FIELD]
        for field in self.lexicon.ruleset.sheets.unpack([Field(label, text, "")], remarks):
            if (title := self.lexicon.headings.title(field.heading)) in (BATS, THROWS):
                if not re.fullmatch(r"[lrs]|left|right|switch", field.text):
                    return None
                found.append((title, field.text[0].upper()))
                continue
            if title == POSITIONS:
                found.append((POSITIONS, " ".join(one.short for one in positions_named(field.text))))
                continue
            meant = self._keys(field.heading) or self.lexicon.headings.cells(field.heading)
            if not (keys := [key.format(*fielded) for key in meant if fielded or "{}" not in key]):
                raise RulesError(field.heading)
            found += filter(None, [read_value(self.lexicon.headings, keys, field.text)])
        return None if remarks.faults or not text else tuple(found)

    def _take(self, verdict: Verdict[Meaning], phrase: Phrase) -> None:
        self._use(phrase)
        is_clear = not self.findings.is_hidden(phrase.area) and not self._may_lack_a_sign(phrase)
        for key, text in verdict.best or ():
            # One rating may be sure although another on its line is not. A minus sign is easily missed.
            its = sum(chance for meaning, chance in verdict.chances.items() if (key, text) in meaning)
            is_alike = verdict.fit >= LEAST_FIT and its >= SURE_SHARE * sum(verdict.chances.values())
            is_sure = (
                is_clear and is_alike and (not text.startswith("+") or text in phrase.text.replace(" ", ""))
            )
            if key == POSITIONS:
                if its > POSITIONS_SHARE * sum(verdict.chances.values()):
                    self.positions += positions_named(text)
            elif key in (BATS, THROWS):
                self.about |= {key: text} if is_sure else {}
            elif is_sure:
                self.findings.keep(key, text, phrase.area)
            else:
                guesses = (dict(meaning).get(key) for meaning in verdict.chances)
                self.findings.doubt(key, tuple(dict.fromkeys(filter(None, guesses)))[:3], phrase.area)

    def _may_lack_a_sign(self, phrase: Phrase) -> bool:
        left, top, right, bottom = phrase.area
        page, edge = self.findings.page, phrase.height / 5
        beside = left - phrase.height, top + edge, right + phrase.height, bottom - edge
        return self.marked and page.has_unread_print(
            beside, (one for one in page.lines if one.text not in SIGNS)
        )

    def _use(self, phrase: Phrase) -> None:
        self._used.update(map(id, phrase.letters))
