"""What the league does with a book's rules for between games. Each book's own are tested with it."""

import pytest

from pressbox.season.league import carry_over, new_league, players
from pressbox.season.league.available_players import Selector
from pressbox.season.league.carry_over import Carrier
from pressbox.season.league.fixtures import begin
from pressbox.season.league.quick_play import QuickPlay
from pressbox.storage import trash
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.parts.carry import Readiness
from tests.league.office import as_kept, at_the_table, from_box_scores, made_up, quick
from tests.league.test_totals import real_season


class Diary:
    """Notes each game that it is told of, with a number that it draws."""

    def __init__(self):
        self.readiness, self.folds, self.seen = Readiness(), 0, None

    def before(self, ledger, club, fixture, charts):
        self.seen = dict(ledger), fixture
        return self.readiness(club) if callable(self.readiness) else self.readiness

    def after(self, ledger, club, fixture, outing, charts, chance):
        self.folds += 1
        note = f"{outing.box.teams[outing.side].runs} {chance.random()}"
        return {**ledger, str(fixture.number): note}, [note]


@pytest.fixture
def diary(monkeypatch):
    book = Diary()
    for ruleset_id in ruleset_ids():
        monkeypatch.setitem(vars(find_ruleset(ruleset_id)), "carry", book)
    return book


def test_the_ledger_is_kept_and_refolded_only_from_a_change(store, diary):
    league = quick(made_up(store, games=6), 5)

    def ledger():
        league.settle()
        diary.folds = 0
        Carrier(league).readiness(0, league.match(6))
        return diary.seen[0]

    whole = ledger()
    record, fixture = next(one for one in league.standings() if one.team == 0), diary.seen[1]
    assert (list(whole), diary.folds) == (list("12345"), 0)
    assert (fixture.number, fixture.series_game, fixture.season_games) == (6, 3, 6)
    assert (fixture.wins, fixture.losses) == (record.wins, record.losses)
    trash.delete_game(store, "L1-3")
    assert (ledger(), diary.folds) == ({key: whole[key] for key in "1245"}, 2)
    list(Carrier(league).catching_up())
    assert [number for number, _, _ in carry_over.news(league)] == [5, 5, 4, 4, 2, 2, 1, 1]
    trash.bring_back(store, "L1-3")
    assert ledger() == whole


def _hurt(club):
    team = club.team
    arms = [one.id for one in team.players if one.is_pitcher and one.id not in team.rotation]
    return Readiness(
        absent={team.lineup.order[2].player: "is injured"},
        cannot_pitch=dict.fromkeys([team.lineup.pitcher, *arms[:1]], "rests"),
    )


@pytest.mark.parametrize("real", [False, True])
def test_the_computer_uses_only_those_available(store, diary, real):
    diary.readiness = _hurt
    league = real_season(store, games=3) if real else made_up(store, games=6)
    at_the_table(league, 1).quick_play(whole_game=True)
    quick(league, 6)
    for match in league.rows.matches(limit=6):
        game = store.load(match.game)
        for team, dugout in zip(match.teams, game.state.dugouts, strict=True):
            out = _hurt(league.club(team))
            assert game.state.over and dugout.used.isdisjoint({*out.absent, *out.cannot_pitch})


def test_the_player_can_overrule(store, diary):
    diary.readiness = _hurt
    league = made_up(store)
    away, home = squads = Selector(league).squads(league.match(1))
    ace, (hurt,) = league.club(league.match(1).away).team.lineup.pitcher, home.readiness.absent
    assert (away.reason(ace), home.reason(hurt)) == ("rests", "is injured")
    away.change(lineups.with_player(away.team.lineup, 0, ace))
    home.allowed.add(hurt)
    state = begin(league, league.match(1), squads).state
    assert state.dugouts[0].pitcher == ace and hurt in [one.id for one in state.bench(Side.HOME)]


@pytest.mark.parametrize("real", [False, True])
def test_a_call_up_plays_and_is_counted(store, diary, real):
    rookie = Player("up", "Call-up 1", positions=(Position.PITCHER,))

    def short_handed(club):
        ace = club.team.lineup.pitcher
        return Readiness(absent={ace: "is lost"}, call_ups={ace: rookie}, cards={"up": club.cards[ace]})

    diary.readiness = short_handed
    league = real_season(store, games=2) if real else made_up(store)
    first = league.match(1)
    away, _ = squads = Selector(league).squads(first)
    away.change(lineups.with_player(away.team.lineup, 0, rookie.id))
    list(QuickPlay(league, 1).playing(first=first, squads=squads))
    quick(league, 8)
    assert as_kept(league) == from_box_scores(league)
    assert next(one for one in players.seasons(league, first.away) if one.player == rookie).figures(
        "pitching"
    )["GS"]


def test_unfinished_games_move_the_rotation_on(store, diary):
    league = made_up(store, games=6)
    rotation = [one.id for one in league.club(0).team.players if one.is_pitcher]
    teams = [at_the_table(league, number).game.setup.teams for number in (1, 2)]
    assert [one.lineup.pitcher for both in teams for one in both if one.id == "t0"] == rotation[:2]


def test_a_stopped_run_goes_on_as_it_would_have(store):
    whole = quick(real_season(store, "baseball-strategy", games=5), 20)
    new_league.rename(store, whole.id, "Whole")
    parts = real_season(store, "baseball-strategy", games=5)
    for last in (3, 11, 20):
        list(QuickPlay(parts, 1).playing(lambda match, last=last: match.number <= last))
    assert as_kept(parts) == as_kept(whole) != {}
