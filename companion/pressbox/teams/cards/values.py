"""One cell's text, as people and spreadsheets leave it."""

import re
from collections.abc import Iterator, Sequence

from pressbox.teams.cards.headings import Headings
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.dated_ranges import undated

BLANKS = ("", "-", "--", "---", "n/a", "na", "null", "nan", "none", "#n/a")
PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-") | dict.fromkeys("\u2018\u2019", "'")
)
NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # from the full-width forms


def plain(text: str) -> str:
    return text if text.isascii() else text.translate(PLAIN).translate(NARROW)


def read_value(headings: Headings, keys: Sequence[str], text: str) -> tuple[str, str] | None:
    """The first of those cells that can say it, and its text as Pressbox keeps it. None for a blank."""
    forms, errors = headings.ruleset.cell_forms, list[RulesError]()

    def parsed(key: str, spelling: str) -> str | None:
        try:
            return forms[key].parse(spelling)
        except RulesError as error:
            errors.append(error)
            return None

    if text.casefold() in BLANKS:
        # A word such as `--` that a cell can really say is not a blank.
        return next(((key, text) for key in keys if text and parsed(key, text) == text), None)
    for key in keys:
        for spelling in _spellings(headings, key, text):
            if not spelling:
                return None
            if value := parsed(key, spelling):
                return key, value
    found = {(key, value) for key in keys for one in undated(text) if (value := parsed(key, one))}
    if len(found) > 1:
        either = " or ".join(sorted(value for _, value in found))
        raise RulesError(f"{text[:40]!r} is a date that may have been {either}. Type it again, as text.")
    if not found:
        raise errors[0]
    return found.pop()


def _spellings(headings: Headings, key: str, text: str) -> Iterator[str]:
    texts = [text]
    if re.fullmatch(r"[-+]?\d*[.,]\d+", text):
        texts += [text.replace(",", "."), re.sub(r"[.,]0+$", "", text)]
    elif re.fullmatch(r"\d(\.\d+)?[eE][-+]\d\d", text):
        texts.append(f"{float(text):g}")
    elif text[:-1] and text.endswith("."):
        texts.append(text[:-1])
    yield from texts
    for one in texts:
        yield from headings.form.spellings(key, one)
