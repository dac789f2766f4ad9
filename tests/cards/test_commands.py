"""`pressbox cards`, and `resolve` with what it imports."""

import csv
import json
import re
import shutil
from pathlib import Path

from pressbox.files.transaction import LOCK
from pressbox.storage.settings import Settings, save_settings
from pressbox.teams.cards.shelf import Shelf
from tests.cards.files import BATTERS, PITCHERS, STATIS, lines, run, saved

IMPORT = ("cards", "import", "--ruleset", "statis-pro", "--json")


def kept(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def batch(queries):
    return lines("resolve", "--batch", given="\n".join(map(json.dumps, queries)))


def test_a_dry_run_keeps_nothing_and_an_import_can_be_played(tmp_path, home):
    files = saved(tmp_path, BATTERS), saved(tmp_path, PITCHERS, "arms.csv")
    preview = lines(*IMPORT, *files, "--dry-run")
    assert [line["id"] for line in preview] == ["josé-o-neil", "ada-two", "jo-ten"] and not home.exists()
    assert lines(*IMPORT, *files) == preview
    play = ("resolve", "statis-pro", "--batter", "josé-o-neil", "--pitcher", "jo-ten", "--json", "--roll")
    assert [lines(*play, roll)[0]["result"] for roll in ("5 5 2 7 3", "4 5 2 7 3")] == [
        "home_run",
        "strikeout",
    ]
    shown = lines("cards", "show", "loose", "--ruleset", "statis-pro", "--json")
    assert {line["id"]: line["card"] for line in shown} == {line["id"]: line["card"] for line in preview}


def test_the_same_card_again_is_harmless_and_a_different_one_needs_replace(tmp_path, home):
    lines(*IMPORT, saved(tmp_path, BATTERS))
    before = kept(home)
    assert {line["status"] for line in lines(*IMPORT, saved(tmp_path, BATTERS.upper(), "x.tsv"))} == {"same"}
    files = saved(tmp_path, BATTERS.replace(",A,B,", ",C,B,")), saved(tmp_path, PITCHERS, "arms.csv")
    refused = run(*IMPORT, *files)
    assert (refused.exit_code, refused.stdout, kept(home)) == (2, "", before)
    assert "his entry for OBR is A and would be C" in refused.stderr
    lines(*IMPORT, *files, "--replace")
    shelf = Shelf(STATIS)
    assert shelf.card("josé-o-neil")[2].cells["obr"] == "C"
    assert [one.club.cards["josé-o-neil"].cells["obr"] for one in shelf.deleted()] == ["A"]


def test_one_bad_file_stops_them_all(tmp_path, home):
    refused = run(
        *IMPORT, saved(tmp_path, BATTERS), saved(tmp_path, "Name,OBR\nX,Q", "b.csv"), tmp_path / "c"
    )
    assert refused.exit_code == 2 and not home.exists()
    assert "b.csv, row 2, column B" in refused.stderr and "c: cannot be read" in refused.stderr


def test_a_failure_part_way_puts_everything_back(tmp_path, home, monkeypatch):
    lines(*IMPORT, saved(tmp_path, BATTERS))
    before, rename = kept(home), Path.rename

    def full(path, target):
        if target.name == "jo-ten.yaml":
            raise OSError(28, "No space left on device")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", full)
    refused = run(*IMPORT, saved(tmp_path, BATTERS.replace(",A,B,", ",C,B,") + PITCHERS), "--replace")
    assert (refused.exit_code, kept(home)) == (2, before) and "it is full" in refused.stderr


def test_an_exported_team_imports_as_a_team_and_no_file_is_written_over(tmp_path):
    export = ("cards", "export", "--ruleset", "statis-pro", "--out", tmp_path / "team.csv")
    assert [run(*export, team).exit_code for team in ("barges", "barges", "signals")] == [0, 0, 2]
    assert lines(*IMPORT, tmp_path / "team.csv")[0]["id"] == "canal-city-barges/remy-okafor"
    for batter in ("canal-city-barges/remy-okafor", "remy-okafor"):
        (play,) = batch([{"ruleset": "statis-pro", "batter": batter, "roll": ["6 6 3 4 3"]}])
        assert "Okafor's card, 34: HR (house)" in play["why"]


def test_a_card_named_like_a_built_in_one_gets_another_id(tmp_path):
    assert lines(*IMPORT, saved(tmp_path, "Name,OBR\nBetts,E"))[0]["id"] == "my-betts"


def test_the_real_pitchers_batting_cards_play_number_for_number(shared):
    path = shared / "cards/statis-pro-pitcher-batting.csv"
    ids = [line["id"] for line in lines(*IMPORT, path)]
    results = {
        "1B": "single",
        "2B": "double",
        "3B": "triple",
        "HR": "home_run",
        "K": "strikeout",
        "W": "walk",
    }
    results |= {"HP": "hit_by_pitch", "OU": "out"}
    queries, wanted = [], []
    for card, row in zip(ids, csv.DictReader(path.read_text().splitlines()), strict=True):
        for heading, text in row.items():
            ends = [int(end) for end in text.split("-")] if text and heading[:2] in results else [0, -1]
            for number in (n for n in range(ends[0], ends[-1] + 1) if 1 <= n % 10 <= 8):
                queries.append(
                    {
                        "ruleset": "statis-pro",
                        "batter": card,
                        "roll": [f"6 6 {number // 10} {number % 10} 14"],
                    }
                )
                wanted.append(results[heading[:2]])
    assert len(wanted) == 640
    assert [play["result"] for play in batch(queries)] == wanted


def test_the_real_strat_cards_play_cell_for_cell(shared):
    paths = [shared / "cards" / name for name in ("strat-mays-1965.txt", "strat-seaver-1969.txt")]
    batter, pitcher = (
        line["id"] for line in lines("cards", "import", "--ruleset", "strat-o-matic", "--json", *paths)
    )
    typed = [cell for path in paths for cell in re.findall(r"(?m)^\d+-(.*(?:\n  .*)*)", path.read_text())]
    rolls = [f"{column} {row // 2} {row - row // 2}" for column in range(1, 7) for row in range(2, 13)]
    plays = batch(
        {"ruleset": "strat-o-matic", "batter": batter, "pitcher": pitcher, "roll": [roll, "10", "10", "10"]}
        for roll in rolls
    )

    def letters(text):
        return re.sub(r"\s|(?<=[a-z])-", "", text.lower())

    cited = [re.search(r"card, \d-\d+: (.*) \(owner\)", "\n".join(play["why"]))[1] for play in plays]
    assert list(map(letters, cited)) == list(map(letters, typed))


def test_statistics_come_in_as_a_team_of_house_cards(shared):
    ruleset = "baseball-classics"
    cards = lines("cards", "import", "--ruleset", ruleset, "--json", *(shared / "cards").glob("stats-1984*"))
    assert {(line["team"], line["card"]["origin"]) for line in cards} == {("1984 San Diego Padres", "house")}
    gwynn = next(line for line in cards if line["card"]["name"] == "Tony Gwynn")
    (play,) = batch([{"ruleset": ruleset, "batter": gwynn["id"], "roll": ["1 3 2 2", "1"]}])
    assert f"{gwynn['card']['cells']['bat 7']} (house)" in play["why"][0]


def test_a_power_cut_at_any_rename_leaves_all_of_an_import_or_none(tmp_path, home, monkeypatch):
    lines(*IMPORT, saved(tmp_path, BATTERS))
    before, rename, cuts = Shelf(STATIS).loose_cards(), Path.rename, []

    def watched(path, target):
        rename(path, target)
        cuts.append(shutil.copytree(home, tmp_path / f"cut-{len(cuts)}"))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", watched)
        lines(*IMPORT, saved(tmp_path, BATTERS.replace(",A,B,", ",C,B,") + PITCHERS), "--replace")
    assert len(cuts) == 5 and len(Shelf(STATIS).loose_cards().cards) == 3
    for folder in cuts:
        monkeypatch.setenv("PRESSBOX_HOME", str(folder))
        shelf = Shelf(STATIS)
        assert (shelf.loose_cards(), shelf.deleted(), list(folder.glob(".*"))) == (
            before,
            [],
            [folder / LOCK],
        )


def test_any_file_of_cards_or_statistics_is_a_team_to_play_with(tmp_path):
    rules, book = ("--ruleset", "statis-pro"), tmp_path / "team.xlsx"
    assert run("cards", "export", "barges", *rules, "--out", book).exit_code == 0
    figures = saved(tmp_path, "Name,AB,H\nAda One,60,20\n", "otters.csv")
    assert len(lines("sim", *rules, "--away", book, "--home", figures, "--games", 1, "--json")) == 1
    roster = saved(
        tmp_path, "Name,Pos\nJo Ten,P\n" + "".join(f"Ada {n},{n}\n" for n in range(2, 10)), "o.txt"
    )
    assert lines("play", "--text", *rules, "--away", roster, "--home", book, "--json")[0]["event"] == "state"
    refused = run("sim", *rules, "--away", saved(tmp_path, BATTERS), "--home", book, "--games", 1)
    assert refused.exit_code == 2 and "cards.csv is not a team" in refused.stderr


def test_a_file_or_the_loose_cards_print_on_the_paper_last_chosen(tmp_path):
    lines(*IMPORT, path := saved(tmp_path, BATTERS))
    save_settings(Settings(paper="a4"))
    for words in (path, "loose"):
        printed = run("cards", "print", words, "--ruleset", "statis-pro", "--out", tmp_path / "cards.pdf")
        assert printed.exit_code == 0
        assert re.search(rb"MediaBox \[ ?0 0 595", (tmp_path / "cards.pdf").read_bytes())
