"""A card joins its real team."""

import pytest

from pressbox.storage import Store
from pressbox.teams import find
from pressbox.teams.cards.import_plan import Import
from pressbox.teams.cards.reader import Reading
from pressbox.teams.cards.shelf import Shelf, with_learned_cells
from pressbox.teams.recent import ClubChoices
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.formats.rosters import loose_club
from pressbox_rules.table.cards import Card, Origin
from pressbox_rules.table.parts.sheet_form import Field
from tests.cards.files import STATIS, lines, run, saved

RULES = ("--ruleset", "statis-pro")
MAYS = "1965-SFN/mayswi01"


def imported(folder, *rows, more=()):
    path = saved(folder, "\n".join(["Name,Year,Team,Pos,OBR", *rows]))
    return lines("cards", "import", path, *RULES, "--json", *more)


def known(team="1965-SFN:printed"):
    shown = lines("cards", "show", team, *RULES, "--json")
    return {one["card"]["name"]: one["card"]["cells"] for one in shown if one["card"]["cells"]}


@pytest.mark.parametrize(
    ("row", "real"),
    [
        ("WILLIE MAYS,1965,SAN FRANCISCO GIANTS,CF", MAYS),
        ('"Mays, Willie",1965,,CF', MAYS),
        ("W. Mays,,1965 San Francisco (N.L.),", MAYS),
        ("Mays,1965,Giants,CF", MAYS),
        ("Jesus Alou,1965,S.F. Giants,RF", "1965-SFN/alouje01"),
        ("Ken Griffey Jr.,1990,Seattle,CF", None),
        ("Willie Mays,1972,Mets,CF", "1972-NYN/mayswi01"),
        ("Willie Mays,1972,,CF", None),
        ("Willie Mays,1965,Dodgers,CF", None),
        ("Willie Mays,1965,Giants,P", None),
        ("Bill Mays,1965,Giants,CF", None),
    ],
)
def test_a_card_is_matched_by_name_year_and_team_or_he_is_asked(tmp_path, home, row, real):
    (line,) = imported(tmp_path, row + ",A", more=["--dry-run"])
    assert line["real"] == real and ("may_be" in line) == (real is None)
    assert not home.exists()


def test_a_made_up_player_and_a_house_card_join_no_one(tmp_path):
    path = saved(tmp_path, "Name,Year,Origin,OBR\nAda One,1965,owner,A\nWillie Mays,1965,house,A")
    result = run("cards", "import", path, *RULES)
    assert (result.exit_code, result.stderr, known()) == (0, "", {})


def test_an_imported_card_is_known_for_the_printed_team_and_stays_loose_too(tmp_path):
    imported(tmp_path, "Willie Mays,1965,Giants,CF,A")
    assert known() == known("loose") == {"Willie Mays": {"obr": "A"}}
    imported(tmp_path, "Willie Mays,1965,Giants,CF,B", more=["--replace"])
    assert known() == {"Willie Mays": {"obr": "B"}}


def test_cells_learned_in_play_change_only_when_he_says_so(tmp_path):
    with Store.open() as store:
        store.set_learned_cells(STATIS.id, "1965-SFN:printed", "mayswi01", {"obr": "E", "stl": "C"})
    result = run("cards", "import", saved(tmp_path, "Name,Year,OBR\nWillie Mays,1965,A"), *RULES, "--replace")
    assert "his entry for OBR is E and would be A" in result.stderr and known()["Willie Mays"]["obr"] == "E"
    assert run(*result.stderr.partition(": pressbox ")[2].split()).exit_code == 0
    assert known() == {"Willie Mays": {"obr": "A", "stl": "C"}}


def test_when_two_fit_he_says_which(tmp_path):
    (line,) = imported(tmp_path, "Bob Miller,1962,Mets,,E")
    first, second = line["may_be"]
    assert known("1962-NYN:printed") == {}
    join = ("cards", "join", line["id"], *RULES, "--json")
    assert lines(*join, "--to", second)[0]["status"] == "new"
    assert known("1962-NYN:printed") == {"Bob Miller (2)": {"obr": "E"}}
    assert lines(*join) == [{"id": line["id"], "status": "joined", "real": second}] and first != second
    for wrong in ("1927 yankees", "1962-NYN/nobody", "mudcats"):
        assert run(*join, "--to", wrong).exit_code == 2


def test_loose_cards_that_are_already_kept_join(tmp_path):
    men = (Player("willie-mays-1965", "Willie Mays"), Player("tito-fuentes", "Tito Fuentes"))
    Shelf(STATIS).change([loose_club([(one, Card({"obr": "A"}))]) for one in men])
    assert [one["status"] for one in lines("cards", "join", *RULES, "--json")] == ["unknown", "new"]
    assert "1965-SFN/fuentti01" in lines("cards", "join", "tito-fuentes", *RULES, "--json")[0]["may_be"]
    lines("cards", "join", "tito-fuentes", *RULES, "--json", "--to", "1965 giants")
    assert known().keys() == {"Willie Mays", "Tito Fuentes"}


@pytest.mark.parametrize(("year", "team"), [("1965", "SFG"), ("", "San Francisco Giants")])
def test_a_whole_team_is_known_by_its_players(tmp_path, year, team):
    players = find.real_club(STATIS, "1965-SFN", printed=True).team.players
    imported(tmp_path, *(f"{one.name},{year},{team},{one.positions[0].short},A" for one in players))
    assert len(known()) == len(players)


def test_a_team_of_his_own_picking_is_left_alone(tmp_path):
    names = ["Willie Mays", "Hank Aaron", *(f"Ada {word}" for word in "ABCDEF")]
    rows = [f"{name},1965,Stars,{n},A" for n, name in enumerate(names, 2)]
    assert all("may_be" not in one for one in imported(tmp_path, *rows, "Sandy Koufax,1965,Stars,P,E"))
    assert known() == {}


def test_pressboxs_cards_stand_in_for_those_that_the_set_left_out(tmp_path):
    imported(tmp_path, "Willie Mays,1965,Giants,CF,E")
    mixed, house = known("1965 giants:mixed"), known("1965-SFN")
    assert mixed == house | {"Willie Mays": {"obr": "E"}}
    choices = ClubChoices(STATIS, pytest.fail)
    club = choices.with_cards(choices.real("1965-SFN"), printed=True, mixed=True)
    assert choices.real("1965-SFN") == club and club.cards["mccovwi01"].origin is Origin.HOUSE
    assert choices.with_cards(club, printed=True).cards == choices.real("1965-SFN").cards == {}


def test_a_card_that_comes_from_no_file_may_have_unknown_cells():
    reading = Reading(STATIS)
    said = {"Name": "Willie Mays", "Year": "1965", "OBR": "A", "SP": "?"}
    reading.take("the tray", [[Field(heading, text, "the tray") for heading, text in said.items()]])
    Import(reading).carry_out()
    assert known() == {"Willie Mays": {"obr": "A"}}


def test_the_typed_mays_is_not_asked_for(shared):
    rules = ("--ruleset", "strat-o-matic", "--json")
    (line,) = lines("cards", "import", shared / "cards/strat-mays-1965.txt", *rules)
    shown = {one["id"]: one["card"]["cells"] for one in lines("cards", "show", "1965 giants:printed", *rules)}
    assert line["real"] == MAYS and shown["1965-SFN:printed/mayswi01"] == line["card"]["cells"]


def test_a_plus_one_adds_to_the_e_at_his_first_position_though_the_saves_sort_his_cells():
    reading = Reading(STATIS)
    said = {"Name": "Len Gabrielson", "Team": "1965 Giants", "Fielding": "LF E6, CF E2, RF +1"}
    reading.take("card", [[Field(heading, text, "card") for heading, text in said.items()]])
    Import(reading).carry_out()
    club = with_learned_cells(STATIS, find.real_club(STATIS, "1965-SFN", printed=True))
    ((player, card),) = ((club.team.player(one), card) for one, card in club.cards.items())
    assert STATIS.insight.fielder(player, card, Position.RIGHT_FIELD) == "E7"
    assert STATIS.insight.fielder(player, card, Position.DESIGNATED_HITTER) == "E6"
