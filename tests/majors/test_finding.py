import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from pressbox.cli.main import main
from pressbox.errors import PressboxError
from pressbox.game.session import Session
from pressbox.storage import Store
from pressbox.teams import find as clubs
from pressbox.teams.recent import ClubChoices, choices_path
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.asks import Reading

CLASSICS = find_ruleset("baseball-classics")
SAMPLES = Path(__file__).parents[1] / "samples"


def find(words):
    return clubs.find_club(CLASSICS, words, Side.AWAY)


@pytest.mark.parametrize(
    ("words", "team_id"),
    [
        ("1927-nya", "1927-NYA"),
        ("Yankees 1927", "1927-NYA"),
        ("'27 yanks", "1927-NYA"),
        ("1927yankees", "1927-NYA"),
        ("1954 ny1", "1954-NY1"),
        ("1972 A's", "1972-OAK"),
        ("1962 Colt .45s", "1962-HOU"),
        ("the 1944 St. Louis Browns", "1944-SLA"),
        ("2004 redsox", "2004-BOS"),
    ],
)
def test_words_find_a_real_team(words, team_id):
    club = find(f"{words}:printed")
    assert club.team.id == f"{team_id}:printed" and club.cards == {} and club.named


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("1927 new york", r"Yankees \(1927-NYA\), 1927 New York Giants"),
        ("cubs", r"and \d+ more"),
        ("1927 mets", "1927 has the Red Sox"),
        ("1850 reds", "1901 to 2025"),
        ("?!", "No team matches"),
    ],
)
def test_words_that_find_no_one_team(words, says):
    with pytest.raises(PressboxError, match=says):
        find(words)


def test_statistics_stand_only_behind_real_teams():
    assert clubs.season_of("1927-NYA:printed").wins == 110
    assert [clubs.season_of(one) for one in ("1927-nya", "harbor-herons", "")] == [None] * 3


def test_a_designated_hitter_bats_where_he_suits():
    lineup = clubs.with_dh(find("1918-BOS"), True).team.lineup
    assert lineup.has_dh and "ruthba01" in [spot.player for spot in lineup.order[:4]]


def test_cells_read_off_printed_cards_stay_with_them():
    with Store.open() as store:
        session = Session.new(store, CLASSICS, find("1927-NYA:printed"), find("1927-PIT"))
        session.answer(session.question.by_faces((1, 3, 2, 2)))
        question = session.question
        assert isinstance(question, Reading)
        session.answer(question.says("Triple"))
        printed, generated = (
            store.with_learned_cells(CLASSICS.id, find(one)) for one in ("1927-NYA:printed", "1927-NYA")
        )
    assert {player: card.cells for player, card in printed.cards.items()} == {
        "combsea01": {question.key: "Triple"}
    }
    assert generated.cards == find("1927-NYA").cards


def test_the_command_line_follows_the_home_teams_league_and_ratings():
    teams = ["--away", "1983 orioles", "--home", "1983-nyn"]
    run = CliRunner().invoke(main, ["play", "--text", "--ruleset", "strat-o-matic", *teams], input="")
    assert run.exit_code == 0, run.output
    with Store.open() as store:
        setup = store.load(store.summaries(1)[0].id).setup
    assert [team.lineup.has_dh for team in setup.teams] == [False, False]
    assert float(setup.info["winning-percentage away"]) > 0.5 > float(setup.info["winning-percentage home"])


def test_teams_lists_and_searches():
    def listed(*words):
        return [
            json.loads(line)
            for line in CliRunner().invoke(main, ["teams", *words, "--json"]).stdout.splitlines()
        ]

    assert len(listed()) == 2722 and len(listed("1927")) == 16 and listed("1927", "mets") == []
    (yankees,) = listed("1927", "yankees")
    assert (yankees["id"], yankees["league"], yankees["W"], yankees["L"]) == ("1927-NYA", "AL", 110, 44)


def test_the_first_format_of_choices_opens(home):
    home.mkdir()
    shutil.copy(SAMPLES / "team-choices-1.json", choices_path())
    choices = ClubChoices(CLASSICS, pytest.fail)
    away, hosts = choices.last_met([])
    assert (away.team.id, hosts.team.id) == ("1927-NYA:printed", "1975-CIN")
    assert choices.recent() == ["1975-CIN", "1927-NYA"]
    assert choices.ready(away, False).team.lineup.order[0].player == "ruthba01"
    assert choices.ready(away, True).team.lineup.order[0].player == "combsea01"


def test_a_lineup_with_a_player_who_has_gone_is_passed_over():
    club, choices = find("1927-NYA"), ClubChoices(CLASSICS, pytest.fail)
    choices.keep_lineup(club, lineups.with_player(club.team.lineup, 1, "nobody"))
    assert choices.ready(club, False) == club and club.team.lineup.order[8].position is Position.PITCHER


@pytest.mark.parametrize(
    ("text", "says"), [('{"recent": 3', "damaged"), ('{"version": 2, "recent": 3}', "newer")]
)
def test_choices_that_cannot_be_read_are_not_lost(home, text, says):
    home.mkdir()
    choices_path().write_text(text)
    warnings = []
    choices = ClubChoices(CLASSICS, warnings.append)
    assert choices.recent() == [] and says in warnings[0]
    choices.picked("1927-NYA")
    assert text in [path.read_text() for path in home.iterdir()]
