import random

from msgspec.structs import replace

from pressbox.output.reports import export
from pressbox.retrosheet import read_games
from pressbox.storage import Store
from pressbox_rules.baseball import plays, substitutions
from pressbox_rules.baseball.facts import Adjustment, Charged, Event, Play
from pressbox_rules.baseball.scoring import box_score
from tests.scoring import chadwick
from tests.scoring.ballpark import Game
from tests.scoring.random_games import random_game
from tests.scoring.table import new_session, play_out


def exported(games, folder):
    """Each game's event file and box score, all in one folder."""
    return {
        export(str(number), setup, facts, "retrosheet", folder).paths[0]: box_score(setup, facts)
        for number, (setup, facts) in enumerate(games)
    }


def read_back(path):
    (game,) = read_games(path)
    return box_score(game.setup, game.facts)


def check_against_chadwick(boxes, year="2026"):
    theirs = chadwick.their_counts(list(boxes), year)
    assert len(theirs) == len(boxes)
    for path, box in boxes.items():
        assert (
            theirs[chadwick.game_id(path)] == chadwick.our_counts(box) == chadwick.our_counts(read_back(path))
        )


def test_chadwick_gets_the_same_box_scores_from_random_games(tmp_path):
    boxes = exported(map(random_game, range(40)), tmp_path)
    check_against_chadwick(boxes)
    assert "Hens" in chadwick.run("cwbox", list(boxes)[:4], "2026")


def test_chadwick_gets_the_same_box_scores_from_games_played_with_dice(tmp_path):
    with Store.open() as store:
        games = [play_out(random.Random(seed), new_session(store)) for seed in range(5)]
    check_against_chadwick(
        exported([(game.setup, game.facts) for game in games], tmp_path), games[0].setup.date[:4]
    )


def test_charges_to_men_who_have_left_survive(tmp_path):
    game = Game("W p2")
    game.add(replace(game.event("W.1-2"), charged_pitcher="p1"), Charged("p2", 2))
    game.add(*substitutions.pinch_hit(game.state, "b10"), replace(plays.strikeout(), charged_batter="b3"))
    game.play("D7.2-H;1-3")
    assert [(line.walks, line.runs) for line in game.box.home.pitching] == [(2, 0), (0, 1)]
    check_against_chadwick(exported([(game.setup, game.facts)], tmp_path))


def test_after_adjustments_chadwick_agrees_on_the_players_and_pressbox_on_everything(tmp_path):
    def players(counts):
        return {key: count for key, count in counts.items() if key[0] not in ("away", "home")}

    boxes = exported((random_game(seed, umpire=True) for seed in range(12)), tmp_path)
    theirs = chadwick.their_counts(list(boxes), "2026")
    for path, box in boxes.items():
        assert players(theirs[chadwick.game_id(path)]) == players(chadwick.our_counts(box))
        again = read_back(path)
        assert (chadwick.our_counts(again), again.state.over) == (chadwick.our_counts(box), box.state.over)


def test_the_player_is_told_what_the_format_cannot_say(tmp_path):
    game = Game().add(Play(Event.ERROR, (plays.BATTER_SAFE,)), Adjustment(1, (None, None, None), (0, 0)))
    error, adjustment, unfinished = export("1", game.setup, game.facts, "retrosheet", tmp_path).warnings
    assert "given to SS" in error and "umpire's adjustment" in adjustment and "not finished" in unfinished


def test_a_game_with_no_plays_or_date_can_be_read(tmp_path):
    done = export("1", Game(date="").setup, [], "retrosheet", tmp_path)
    assert "no date" in done.warnings[0]
    assert chadwick.rows("cwevent", done.paths[:1], done.paths[0].name[:4]) == []
    assert read_back(done.paths[0]).state.plays == 0


def test_files_already_in_the_folder_keep_their_lines(tmp_path):
    (tmp_path / "TEAM2026").write_bytes(b"BOS,A,Boston,Red Sox")
    games = [Game("HR").finish(), Game("--- HR").finish()]
    first, second = exported([(game.setup, game.facts) for game in games], tmp_path)
    assert (chadwick.game_id(first), chadwick.game_id(second)) == ("HEN202604010", "HEN202604011")
    assert [line[:3] for line in (tmp_path / "TEAM2026").read_text().splitlines()] == ["BOS", "OWL", "HEN"]
    assert export("1", games[1].setup, games[1].facts, "retrosheet", tmp_path).paths[0] == second
