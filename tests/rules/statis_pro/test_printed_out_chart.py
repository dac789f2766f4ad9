"""The owner's Out chart goes by base situation."""

from dataclasses import replace

import pytest

from pressbox_rules.table.charts import with_owners_cells
from tests.rules.statis_pro.ballgame import Ballgame, on_batter

ROLL = on_batter(61, 9)


class Owners(Ballgame):
    """A game with the owner's own chart cells."""

    def __init__(self, bases, owned, printed_charts=True):
        super().__init__(bases, printed_charts=printed_charts)
        self.owned = owned

    def table(self, answers=None):
        table = super().table(answers)
        return replace(table, charts=with_owners_cells(table.charts, self.owned))


@pytest.mark.parametrize(
    ("bases", "column"), [("---", "bases empty"), ("1-3", "1st and 3rd"), ("123", "bases loaded")]
)
def test_the_question_names_who_is_on_base(bases, column):
    question = Ballgame(bases, printed_charts=True).ask(ROLL)
    assert question.text == f"Printed Out chart, {column}, row 9: what does your chart say?"


@pytest.mark.parametrize("printed_charts", [False, True])
def test_a_cell_serves_every_batter_in_its_situation_only(printed_charts):
    owned = {("out-by-bases", "3rd", "9"): "FD8", ("out-by-bases", "2nd", "9"): "G4A"}
    game = Owners("--3", owned, printed_charts)
    assert {game.batter(cht=cht).ask(ROLL).tally for cht in ("RP", "LN")} == {(1, 1, "---")}
    assert game.place("-2-", 0).ask(ROLL).tally == (0, 1, "--3")


def test_a_cell_that_the_owner_set_by_batter_is_kept():
    game = Owners("--3", {("out", "RP", "9"): "FD8"}).batter(cht="RP")
    assert game.ask(ROLL).tally == (1, 1, "---")
    game.owned = game.owned | {("out-by-bases", "3rd", "9"): "F2"}
    assert game.ask(ROLL).tally == (0, 1, "--3")


def test_by_batter_reads_the_house_chart():
    game = Ballgame("--3", printed_charts=True).batter(cht="RP")
    assert game.ask(ROLL, "by batter").why[-1] == "Out chart, RP, row 9: G6 (house)"
