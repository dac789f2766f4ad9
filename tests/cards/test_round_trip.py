"""Export then import is the identity."""

import random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet import read_sheets
from pressbox.storage.game import Amendment
from pressbox.storage.store import ENTRY
from pressbox.teams.cards.exports import exported, formats, template
from pressbox.teams.cards.reader import read_cards
from pressbox.teams.find import real_club
from pressbox_rules.baseball.habits import PlayerHabits, TeamHabits
from pressbox_rules.baseball.teams import FIELD, Player, Side
from pressbox_rules.formats.rosters import carded, loose_club, slug
from pressbox_rules.formats.team_file import read_club, sample_clubs
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.asks import Read, Vocabulary
from pressbox_rules.table.cards import Card, Club, Origin
from tests.cards.files import CLASSICS, SAMPLES, STATIS, saved

RULESETS = [find_ruleset(one) for one in ruleset_ids()]
SAMPLE = {ruleset.id: sample_clubs(ruleset)[0] for ruleset in RULESETS}
AWKWARD = [
    "=SUM(A1)",
    "Total",
    "none",
    "ICHIRO",
    "11-23",
    "C",
    "Name",
    "# 1",
    "Column 1",
    "[b]x",
    "é, \"y\"; z: 'w'",
]
NAMES = st.sampled_from(AWKWARD) | st.text("aZé王 .,;:'\"=+-@#|/1", min_size=1, max_size=8).map(
    lambda text: " ".join(text.split())
).filter(bool)


def changed(ruleset, card, chance):
    """With cells of any origin put in and taken out, so long as that leaves no gap."""
    cells = dict(card.cells) if chance.random() < 0.8 else {}
    for key in chance.sample(list(ruleset.cell_forms), min(8, len(ruleset.cell_forms))):
        if isinstance(form := ruleset.cell_forms[key], Vocabulary):
            cells.pop(key, None) if chance.random() < 0.3 else cells.update(
                {key: chance.choice(form.words).text}
            )
    assert not list(ruleset.sheets.flaws(cells))
    owned, house = (frozenset(chance.sample(list(cells), min(len(cells), chance.randrange(3)))) for _ in "ab")
    return Card(cells, chance.choice(list(Origin)), owned, house)


def read_back(folder, club, ruleset, kind):
    return read_cards([saved(folder, exported(club, ruleset, kind), f"any.{kind}")], ruleset)[0]


@pytest.mark.parametrize("ruleset_id", ruleset_ids())
@settings(max_examples=8, phases=[Phase.generate])  # shrinking whole teams takes minutes
@given(st.lists(NAMES, min_size=4, max_size=4), st.integers(), st.booleans())
def test_any_team_or_loose_cards_come_back_the_same(tmp_path_factory, ruleset_id, names, seed, loose):
    ruleset = find_ruleset(ruleset_id)
    chance, sample, folder = random.Random(seed), SAMPLE[ruleset.id], tmp_path_factory.mktemp("trip")
    team = sample.team
    starters = {team.lineup.pitcher, *(spot.player for spot in team.lineup.order)}
    extra = {
        its: Player(
            its,
            name,
            chance.choice(["", *names]),
            *chance.choices(["", "L", "R"], k=2),
            tuple(chance.sample(FIELD, chance.randrange(3))),
        )
        for n, name in enumerate(names[1:])
        for its in [chance.choice([slug(name), f"id{n}"])]
    }
    cards = {its: changed(ruleset, chance.choice(list(sample.cards.values())), chance) for its in extra}
    if loose:
        club = loose_club(zip(extra.values(), cards.values(), strict=True))
        wanted = [loose_club([pair]) for pair in carded(club)]
    else:
        players = (*(one for one in team.players if one.id in starters), *extra.values())
        rotation = (*extra, team.lineup.pitcher)
        team = replace(
            team,
            id=chance.choice([slug(names[0]), "nine"]),
            name=names[0],
            players=players,
            rotation=rotation,
        )
        club = Club(team, {one: sample.cards[one] for one in starters} | cards)
        wanted = [club]
    for kind in formats(ruleset):
        assert read_back(folder, club, ruleset, kind) == wanted, kind


@pytest.mark.parametrize("ruleset", RULESETS, ids=ruleset_ids())
def test_a_real_team_keeps_its_cards_rotation_and_house_origin(tmp_path, ruleset):
    club = real_club(ruleset, "1927-NYA")
    wanted = replace(club, team=replace(club.team, id=slug(club.team.name)))
    assert read_back(tmp_path, club, ruleset, "yaml") == [wanted]
    # A table holds cards, and not how the players were used.
    players = tuple(replace(one, habits=PlayerHabits(), retro_id="") for one in club.team.players)
    team = replace(wanted.team, players=players, habits=TeamHabits(), retro_id="", league="")
    plain = replace(wanted, team=team)
    assert read_back(tmp_path, club, ruleset, "csv") == [plain]


@pytest.mark.parametrize("ruleset", RULESETS, ids=ruleset_ids())
def test_a_template_is_blank_and_imports_once_filled_in(tmp_path, ruleset):
    for kind in formats(ruleset):
        with pytest.raises(PressboxError, match=r"name|no .* cards"):
            read_cards([saved(tmp_path, template(ruleset, kind), f"blank.{kind}")], ruleset)
    (headings,) = read_sheets(tmp_path / "blank.xlsx")[0].rows
    player, card = carded(SAMPLE[ruleset.id])[0]
    given = card.cells | {"Name": player.name, "Positions": player.positions[0].short}
    text = "\n".join(map("\t".join, (headings, [given.get(heading, "") for heading in headings])))
    (club,), notes = read_cards([saved(tmp_path, text)], ruleset)
    assert (club.cards[player.id].cells, notes) == (
        {key: given[key] for key in card.cells if key in headings},
        [],
    )
    assert len(club.cards[player.id].cells) > 2


def test_the_saved_samples_open():
    step = ENTRY.decode((SAMPLES / "amendment-1.json").read_bytes())
    assert step.amendment == Amendment(Read(Side.AWAY, "b1", "bat 14", "Walk"), "Strikeout")
    club = read_club(SAMPLES / "team-1-edited.yaml", CLASSICS)
    assert (club.team.id, club.team.rotation, club.team.lineup.order[0].player) == ("nine", ("p0",), "b1")
    assert [club.cards["b1"].cell(key).origin for key in ("run", "bat 7")] == [Origin.HOUSE, Origin.OWNER]
    (loose,), _ = read_cards([SAMPLES / "loose-card-1.yaml"], STATIS)
    assert loose.cards["pitcher-batting-1"].cells == {"bat k": "11-68", "bat out": "71-88", "cht": "P"}
