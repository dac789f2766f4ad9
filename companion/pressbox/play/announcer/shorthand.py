"""Baseball's shorthand, as people say it."""

import re
from collections.abc import Callable, Iterable

from pressbox.wording import american
from pressbox_rules.baseball.teams import Position

WORDS = {position.short: position.words for position in Position if position} | {
    "AB": "at bats",
    "BB": "walks",
    "Cht": "chart rating",
    "DP": "double play",
    "ERA": "E R A",
    "GB": "ground ball",
    "HBP": "hit by pitch",
    "HR": "home run",
    "IP": "innings pitched",
    "LHP": "left-hander",
    "RBI": "R B I",
    "RHP": "right-hander",
    "Sac": "sacrifice rating",
    "SB": "stolen base",
    "WP": "wild pitch",
    "vs": "against",
    "v": "against",
}
GRADES_TOO = ("P", "C")  # these are positions only in brackets or after a comma
HITS = {"1": "single", "2": "double", "3": "triple"}
THIRDS = {"0": "", "1": " and a third", "2": " and two thirds"}


def _average(found: re.Match[str]) -> str:
    first, rest = found[1].replace("0", "oh"), found[2]
    if rest == "00":
        return "zero" if first == "oh" else f"{first} hundred"
    return f"{first} {'oh ' + rest[1] if rest[0] == '0' else rest}"


RULES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"\b(\d+)\.([012]) IP\b", lambda found: f"{found[1]}{THIRDS[found[2]]} innings"),
    (r"\b1\.000\b", "a thousand"),
    (r"(?<![\w.])\.(\d)(\d\d)\b", _average),
    (r"\b0 for (?=\d)", "oh for "),
    (r"\b([123])B([789])\b", lambda found: f"{HITS[found[1]]} to {Position(int(found[2])).words}"),
    (r"(?:(?<=\()|(?<=, ))[PC](?=-\d|, E\d|\)|: a )", lambda found: WORDS[found[0]]),
    (
        rf"\b(?:{'|'.join(word for word in WORDS if word not in GRADES_TOO)})\b",
        lambda found: WORDS[found[0]],
    ),
    (r"\bd(\d+)\b", r"dee \1"),
    (r"\bE(\d+)\b", r"E \1"),
    # After these it is a range or a score. Elsewhere it is a card's column and row.
    (r"\b(on|score|swings) (\d+)-(?=\d)", r"\1 \2 to "),
    (r"(?<=\d)-(?=\d)", ", "),
    (r"(?<=\w)-(?=\d)", " "),
    (r"(?<!\w)-(?=\d)", "minus "),
    (r"\+(?=0\b)", ""),
    (r"\+(?=\d)", "plus "),
    (r"%", " percent"),
    (r"\b[A-Z]{4,}\b", lambda found: found[0].lower()),
    (r"\bhomerun\b", "home run"),
    (r" ?\(", ", "),
    (r"\)(?=[.?:,]|$)|[*\[\]]", ""),
    (r"\)", ","),
)
HIDDEN = 0xF0000  # a private use area: each name waits as one such character


def said(text: str, names: Iterable[str] = ()) -> str:
    """Names are left alone, even one that looks like shorthand."""
    found = sorted({name for name in names if name and name in text}, key=len, reverse=True)
    for number, name in enumerate(found):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", chr(HIDDEN + number), text)
    for pattern, words in RULES:
        text = re.sub(pattern, words, text)
    return american(text).translate(dict(enumerate(found, HIDDEN)))
