"""Baseball Strategy cards in tables."""

from collections.abc import Collection, Iterator

from pressbox_rules.games.baseball_strategy.rules.cards import (
    ACE,
    FIRST_LINE,
    RELIEVER,
    SECOND_LINE,
    SLOW,
    STARTER,
)
from pressbox_rules.table.parts.sheet_form import Fields, Remarks, SheetForm, bare

HEADINGS = {
    "average": "avg ba battingaverage battingavg",
    "vs left": "vleft vsl vl vslhp vlhp vslefty",
    "vs right": "vright vsr vr vsrhp vrhp vsrighty",
    "power": "pwr pow powerrating",
    "speed": "spd run running",
    "fielding": "field fld def defence defense",
    "throwing": "arm",
    "grade": "class pitchergrade",
}
SHORT_FORMS = {
    "grade": {"a": ACE, "first": FIRST_LINE, "1st": FIRST_LINE, "1stline": FIRST_LINE}
    | dict.fromkeys(("second", "2nd", "2ndline"), SECOND_LINE),
    "role": {"sp": STARTER, "s": STARTER, "rp": RELIEVER, "r": RELIEVER, "relief": RELIEVER},
    "speed": {"s": SLOW} | {f"{fast}{n}": f"F{n}" for fast in ("f", "fast") for n in range(4)},
    "superstar": dict.fromkeys(("y", "true", "x", "1"), "Yes") | dict.fromkeys(("n", "false", "0"), "No"),
}


class Sheets(SheetForm):
    aliases = {heading: (key,) for key, headings in HEADINGS.items() for heading in headings.split()}  # noqa: RUF012
    pitchers_aliases = dict.fromkeys(("rating", "rank", "line"), ("grade",))
    pitchers_headings = ("role",)

    def gives_results(self, keys: Collection[str]) -> bool:
        return not {"power", "grade", "vs left", "vs right"}.isdisjoint(keys)

    def unpack(self, record: Fields, remarks: Remarks) -> Fields:
        """A figure under `Throw` is his arm, not his hand."""
        return [
            one._replace(heading="throwing") if bare(one.heading) == "throw" and one.text.isdigit() else one
            for one in record
        ]

    def spellings(self, key: str, text: str) -> Iterator[str]:
        if word := SHORT_FORMS.get(key, {}).get(bare(text)):
            yield word


SHEETS = Sheets()
