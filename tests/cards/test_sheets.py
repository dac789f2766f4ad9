"""Tables however they were saved, and the limits on them."""

import datetime
import io
import zipfile

import openpyxl
import pytest

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet import Sheet, read_sheets
from pressbox.files.spreadsheet.delimited import as_delimited
from pressbox.files.spreadsheet.workbook import as_workbook
from pressbox_rules.formats.dated_ranges import undated
from tests.cards.files import saved

ROWS = [["Name", "Team", "HR"], ["José Peña", "Mill, Road", "11"], [], ["Ann", "", "2"]]
TEXT = 'Name,Team,HR\nJosé Peña,"Mill, Road",11\n\nAnn,,2\n'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(tmp_path, encoding, end):
    assert read_sheets(saved(tmp_path, TEXT.replace("\n", end).encode(encoding))) == [Sheet("", ROWS)]


@pytest.mark.parametrize("separator", ";\t|")
def test_any_separator_under_a_title_with_commas(tmp_path, separator):
    text = "\n".join(["My cards, by me, 1984", *map(separator.join, ROWS)])
    assert read_sheets(saved(tmp_path, text))[0].rows[1:] == ROWS


def test_a_sep_line_is_obeyed_and_keeps_the_row_numbers(tmp_path):
    assert read_sheets(saved(tmp_path, "sep=:\na:b,c,d\n"))[0].rows == [[], ["a", "b,c,d"]]


def test_a_workbooks_dates_stay_recognisable(tmp_path):
    book = openpyxl.Workbook()
    book.active["B2"], book.active["C2"] = datetime.date(2024, 2, 9), datetime.date(1974, 11, 1)
    book.active["C2"].number_format, book.active["D2"] = "mmm-yy", 206.2
    book.save(tmp_path / "named.csv")
    assert read_sheets(tmp_path / "named.csv")[0].rows == [[], ["", "2024-02-09", "Nov-74", "206.2"]]


@pytest.mark.parametrize(
    ("date", "typed"),
    [
        ("9-Feb", "2-9"),
        ("23-NOV", "11-23"),
        ("Nov-74", "11-74"),
        ("13. Dez", "12-13"),
        ("1974-11-01 00:00:00", "11-74"),
        ("23/11/2026", "11-23"),
        ("11/1/1932", "11-32"),
        ("45619", "11-23"),
    ],
)
def test_a_date_gives_back_its_range(date, typed):
    assert typed in undated(date)


@pytest.mark.parametrize("text", ["11-23", "75", "Marsh-3", "1B", "", "13/13/2020"])
def test_other_text_is_no_date(text):
    assert undated(text) == []


def zipped(**parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(f"{name}.xml", content)
    return data.getvalue()


def with_entity(part):
    data = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(as_workbook([Sheet("Cards", ROWS)]))) as sound,
        zipfile.ZipFile(data, "w") as spoilt,
    ):
        for name in sound.namelist():
            spoilt.writestr(
                name, (b'<!DOCTYPE a [<!ENTITY b "c">]>' if name == part else b"") + sound.read(name)
            )
    return data.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "a," * 2_500_001, "larger than"),
        (lambda: "a,b\n" * 20_001, "20,000 rows"),
        (lambda: "a," * 501, "500 columns"),
        (lambda: "a," + "b" * 5001, "5,000 characters"),
        (lambda: 'a,"' + "b\n" * 100_000, "quotation marks"),
        (lambda: zipped(sheet=b"0" * 20_000_001), "unpacks to more"),
        (lambda: zipped(sheet=b"<c/>" * 1_000_001), "500,000 cells"),
        (lambda: with_entity("xl/workbook.xml"), "entities"),
        (lambda: with_entity("xl/worksheets/sheet1.xml"), "entities"),
        (lambda: zipped(sheet=b"<a/>"), "not an xlsx"),
        (lambda: b"\xd0\xcf\x11\xe0", "Save it as xlsx"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (lambda: " \n", "empty"),
    ],
)
def test_a_file_past_a_limit_names_it(tmp_path, make, cause):
    with pytest.raises(PressboxError, match=cause):
        read_sheets(saved(tmp_path, make()))


RISKY = ["=1+1", "+1", "-2", "@SUM(A1)", "11-23", "8 1/3", "'tis", '="x"']


def test_a_csv_guards_formulas_and_ranges_and_reads_back(tmp_path):
    data = as_delimited([RISKY, RISKY])
    assert data.count(b"\"'") == 2 * len(RISKY)
    assert read_sheets(saved(tmp_path, data))[0].rows == [RISKY, RISKY]


def test_a_workbook_holds_only_text(tmp_path):
    path = saved(tmp_path, as_workbook([Sheet("Cards", [RISKY])]), "cards.xlsx")
    assert {(cell.data_type, cell.number_format) for cell in openpyxl.load_workbook(path).active[1]} == {
        ("s", "@")
    }
    assert read_sheets(path)[0].rows == [RISKY]
