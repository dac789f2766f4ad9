"""Ranges that a spreadsheet has turned into dates: `2-9` comes back as `9-Feb`, and `11-74` as `Nov-74`."""

import datetime
import re

# With the names that spreadsheets use in Spanish, French and German.
MONTH_NAMES = (
    "jan ene|feb fév fev|mar mär mrz|apr abr avr|may mai|jun juin|jul juil"
    "|aug ago aoû|sep set|oct okt|nov|dec dic déc dez"
)
MONTHS = {name: number for number, names in enumerate(MONTH_NAMES.split("|"), 1) for name in names.split()}
FULL_NAMES = "january february march april may june july august september october november december"
WEEKDAYS = "mon|tues?|wed|wednes|thu|thurs|fri|sat|satur|sun"
LAST_DAY = 31  # of a month, so a larger number is a year
DAY_ZERO = datetime.date(1899, 12, 30)
SERIALS = range(10_959, 55_000)  # 1930 to 2050, the years that two digits can mean


def undated(text: str) -> list[str]:
    """Each range that may have been typed, month first before day first. Empty if it is no date."""
    text = re.sub(r"[ t]\d{1,2}:00(:00(\.0+)?)?( ?am|z)?$", "", text.casefold())
    text = re.sub(rf"^(?:{WEEKDAYS})(?:day)?,? |(?<=^\d{{5}})[.,]0+$", "", text)
    text = re.sub("[年月日년월일] ?", "/", text).removesuffix("/")
    if not re.fullmatch(r"\w{1,9}([-/., ]{1,2}\w{1,9}){0,2}\.?", text):
        return []
    parts = re.findall(r"\w+", text)
    numbers = [int(part) for part in parts if part.isascii() and part.isdigit()]
    named = [month for part in parts if (month := _month(part))]
    if len(numbers) + len(named) < len(parts) or len(named) > 1 or not numbers:
        return []
    if named and len(numbers) == 1:
        pairs = [(named[0], numbers[0] % 100)]
        if numbers[0] <= LAST_DAY:
            pairs.append((numbers[0], named[0]))
    elif named:
        day, year = numbers[::-1] if numbers[0] > LAST_DAY else numbers
        pairs = _typed_as(year, named[0], day)
    elif len(numbers) == 3 and numbers[0] > LAST_DAY:
        pairs = _typed_as(*numbers)
    elif len(numbers) == 3:
        first, second, year = numbers
        pairs = _typed_as(year, first, second) + _typed_as(year, second, first)
    elif len(numbers) == 2 and max(numbers) > LAST_DAY and ("/" in text or max(numbers) > 1900):
        pairs = _typed_as(max(numbers), min(numbers), 1)[2:]
    elif len(numbers) == 2 and ("/" in text or text.startswith("0")):
        pairs = _typed_as(0, *numbers) + _typed_as(0, *numbers[::-1])
    elif len(numbers) == 1 and numbers[0] in SERIALS:
        date = DAY_ZERO + datetime.timedelta(numbers[0])
        pairs = _typed_as(date.year, date.month, date.day)
    else:
        return []
    return list(dict.fromkeys(f"{low}-{high}" for low, high in pairs))


def _month(word: str) -> int | None:
    if word in FULL_NAMES.split() or word in ("sept", "janv", "févr", "mars", "août"):
        word = word[:3]
    return MONTHS.get(word)


def _typed_as(year: int, month: int, day: int) -> list[tuple[int, int]]:
    """A second number too large for a day was taken for a year, and given the first of the month."""
    if not (1 <= month <= 12 and 1 <= day <= LAST_DAY):
        return []
    pairs = [(month, day), (day, month)]
    return [*pairs, (month, year % 100)] if day == 1 and year > 0 else pairs
