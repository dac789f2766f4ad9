"""The words for a play and the story of a game."""

import dataclasses
import os
import re
from itertools import islice

import pytest
from msgspec.structs import replace

from pressbox.output.reports.web_page import web_page
from pressbox.output.story import Credit, story_of
from pressbox.output.story.names import TeamName
from pressbox.play.outcome import latest_outcome, outcome_of
from pressbox.retrosheet import read_games
from pressbox_rules.baseball.facts import Adjustment, Event, GameCalled
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.turns import announce
from tests.app.claims import PlayClaims, check_game, numbered
from tests.app.table import pressbox, reopened, sample_game, say
from tests.scoring.ballpark import AWKWARD_NAMES, Game, team

RULESETS = ("baseball-classics", "baseball-strategy", "championship-baseball", "statis-pro", "strat-o-matic")
LOADED = "W W.1-2 W.2-3;1-2"
TO_THE_LAST_HALF = "--- " * 17


def told(game):
    """The last play's outcome, once every claim about the game so far has been checked."""
    return check_game(game.setup, game.facts)[0][-1]


def story(game):
    return check_game(game.setup, game.facts)[1]


@pytest.mark.parametrize(
    ("plays", "headline", "words"),
    [
        ("S8", "Single", "Owls1 singles to center."),
        ("S6", "Single", "Owls1 singles."),
        ("D", "Double!", "Owls1 doubles."),
        (f"{LOADED} HR.3-H;2-H;1-H", "Grand slam!", "Owls4 hits a grand slam! The Owls take a 4-0 lead."),
        ("HR --- HR", "Game-tying homer!", "It's all tied up, 1-1."),
        ("HR --- D D7.2-H S9.2-H", "Go-ahead single!", "Hens2 scores, and the Hens move in front, 2-1."),
        ("HR HR HR --- W W.1-2 HR.2-H;1-H", "Game-tying homer!", "come all the way back to tie it, 3-3!"),
        ("HR HR", "Home run!", "Back-to-back homers!"),
        ("W 64(1)3/GDP/G", "Double play", "Owls2 grounds into a double play. Two away."),
        ("W W.1-2 5(2)4(1)3/GTP/G", "Triple play!", "Side retired"),
        ("D K S9.2XH(92)", "Out at the plate!", "Owls1 is out at the plate."),
        ("W W.1-2 SB3;SB2", "Double steal!", "Owls1 steals third. Owls2 steals second."),
        ("T SBH", "Steal of home!", "Owls1 steals home. The Owls take a 1-0 lead."),
        ("W CS2(26)", "Caught stealing", "Owls1 is caught stealing second."),
        ("E6", "Error", "Owls1 reaches on an error by Hens5."),
        ("---", "Strikeout", "Hens1 strikes out the side. Side retired in order."),
        (f"{LOADED} K K 8/F", "Flyout", "gets out of the jam. Side retired with the bases loaded"),
        ("HR S K K 8/F", "Flyout", "Side retired: one run, two hits, one left."),
        ("--- " * 11, "Strikeout", "Hens1 has a perfect game through six."),
        ("W " + "--- " * 11, "Strikeout", "Hens1 has a no-hitter through six."),
        ("--- " * 12 + "W", "Walk", "There goes the perfect game."),
        ("W " + "--- " * 12 + "S", "Their first hit!", "There goes the no-hitter."),
        ("S --- S " + "--- " * 17, "Strikeout", "On to extra innings."),
        (f"HR --- S {'--- ' * 16} W D.1-3", "Double!", "The winning run is on second."),
    ],
)
def test_a_play_is_told_with_a_sense_of_the_game(plays, headline, words):
    outcome = told(Game(plays))
    assert outcome.headline == headline
    assert words in outcome.words


@pytest.mark.parametrize(
    ("play", "headline", "in_the_paper"),
    [
        ("S.3-H;2-3;1-2", "Walk-off single!", "Hens1's walk-off single"),
        ("HR.3-H;2-H;1-H", "Walk-off slam!", "grand slam"),
        ("W.3-H;2-3;1-2", "Walk-off walk!", "Hens walk off on a walk, 1-0"),
        ("HP.3-H;2-3;1-2", "Walk-off win!", "Hens walk off on a hit batter"),
        ("E6.3-H;2-3;1-2", "Walk-off error!", "Hens walk off on an error"),
        ("WP.3-H;2-3;1-2", "Walk-off wild pitch!", "Hens walk off on a wild pitch"),
        ("BK.3-H;2-3;1-2", "Walk-off balk!", "Hens walk off on a balk"),
        ("8/SF/F.3-H", "Walk-off sac fly!", "Hens walk off on a sacrifice fly"),
        ("64(1)/FO/G.3-H;2-3", "Walk-off grounder!", "Hens walk off on a grounder"),
        ("K+WP.3-H;2-3;1-2", "Walk-off wild pitch!", "Hens walk off on a wild pitch"),
    ],
)
def test_a_walk_off_of_any_kind_is_the_news(play, headline, in_the_paper):
    game = Game(f"S {TO_THE_LAST_HALF} {LOADED} {play}")
    assert told(game).headline == headline and "ens win" in told(game).words
    assert in_the_paper in story(game).headline


def test_a_batters_big_day():
    game = Game("HR --- S ---")
    for hit, words in (
        ("HR", "his second homer"),
        ("S", "three hits"),
        ("D", "a triple short"),
        ("T", "cycle!"),
    ):
        while game.state.batter.id != "b1" or game.state.bottom or game.state.occupied:
            game.play("---" if game.state.bottom else "K" if game.state.occupied else "HR")
        assert words in told(game.play(hit)).words
    assert told(game).headline == "The cycle!"
    assert story(game.finish()).headline.startswith("Batter Owls1's cycle beats Hens")


@pytest.mark.parametrize(
    ("plays", "last_out", "headline"),
    [
        ("HR ---", "Perfect game!", "Pitcher Owls1 pitches a perfect game, 1-0"),
        ("HR --- W", "No-hitter!", "Pitcher Owls1 no-hits Hens, 1-0"),
        ("HR --- W --- --- p2", "No-hitter!", "Owls combine on a no-hitter, 1-0"),
        ("HR --- S", "Owls win!", "Pitcher Owls1 blanks Hens on one hit, 1-0"),
    ],
)
def test_a_pitchers_big_day(plays, last_out, headline):
    game = Game(plays).finish()
    assert (told(game).headline, story(game).headline) == (last_out, headline)


def test_the_story_has_the_winning_hit_the_finish_and_the_credits():
    game = Game(f"S --- HR {'--- ' * 13} W W.1-2 D.2-H;1-H --- --- --- p2 T K K K")
    found = story(game)
    assert re.fullmatch(r"Owls\d's double (sinks Hens|lifts Owls), 2-1", found.headline)
    assert "two-run double" in found.words and "a 1-0 deficit" in found.words
    assert found.words.endswith("with the tying run on third to end it.")
    assert found.credits[:3] == (
        Credit("Win", "Pitcher Owls1", "8 IP, 1 ER, 24 K"),
        Credit("Loss", "Pitcher Hens1", "9 IP, 2 ER, 27 K"),
        Credit("Save", "Pitcher Owls2", "1 IP, 0 ER, 3 K"),
    )
    assert found.credits[3].role == "Star"


@pytest.mark.parametrize(
    ("plays", "reason", "headline", "words"),
    [
        ("", "", "Owls and Hens tie, 0-0", "The game was called in the first."),
        ("HR --- HR --- K", "rain", "Owls and Hens tie, 1-1", "called in the second (rain)."),
        ("HR " + "--- " * 12, "rain", "Owls win a shortened game, 1-0", "called in the sixth (rain)."),
        ("HR --- K", "Forfeit", "Forfeit ends it with Owls ahead, 1-0", "forfeited in the first."),
    ],
)
def test_a_game_that_is_cut_short(plays, reason, headline, words):
    found = story(Game(plays).add(GameCalled(reason)))
    assert found.headline == headline and words in found.words


def test_a_short_game_with_the_home_team_batting_first():
    game = Game("S " + "--- " * 5 + "HR", innings=3, home_bats_first=True)
    assert told(game).headline == "Walk-off homer!" and "The Owls win it, 1-0!" in told(game).words
    assert "in the bottom of the third" in story(game).words


def test_what_the_umpire_sets_is_no_ones_feat():
    game = Game("---").add(Adjustment(3, (None, None, None), (2, 0))).finish()
    assert told(game).headline == "Owls win!"
    found = story_of(game.setup, game.facts)
    assert "The Owls went ahead to stay in the first." in found.words
    assert not re.search("perfect|no-hit", found.headline + found.words)


def test_an_unfinished_game_has_only_a_headline():
    game = Game("--- HR")
    found = story_of(game.setup, game.facts)
    assert (found.headline, found.words, found.credits) == ("Hens lead Owls, 1-0", "", ())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Red Sox", "the Red Sox take"),
        ("1927 Yankees", "the 1927 Yankees take"),
        ("Boston", "Boston takes"),
        ("St. Louis", "St. Louis takes"),
        ("Texas", "Texas takes"),
        ("The Bums", "The Bums take"),
        ("Ed's Aces", "Ed's Aces take"),
    ],
)
def test_a_team_is_singular_or_plural(name, words):
    assert TeamName(name).does("take") == words


def test_two_of_a_name_are_told_apart():
    game = Game("W HR.1-H")
    away = replace(team("1927 Yankees", names=["Bob Meusel", "Irish Meusel"]), short="Yankees")
    home = replace(team("1998 Yankees"), short="Yankees")
    outcome = outcome_of(numbered(Setup((away, home)), game.facts), 1)
    assert outcome.words == "Irish Meusel hits a two-run homer! The 1927 Yankees take a 2-0 lead."


def test_an_announcement_does_not_bury_the_play_before_it():
    game = Game("HR").add(announce("Tiring", "He loses his best pitch."))
    moments = numbered(game.setup, game.facts)
    both, alone = outcome_of(moments, 0), outcome_of(moments, 1)
    assert (both.headline, both.play, both.before) == ("Home run!", game.facts[0], moments[0].before)
    assert both.words.endswith("Tiring. He loses his best pitch.")
    assert (alone.headline, alone.words) == ("Tiring", "He loses his best pitch.")


def test_a_rulesets_note_is_never_cut():
    note = "The centre fielder is hurt, and misses the rest of this game and the next ten. " * 2
    game = Game()
    game.add(replace(game.event("S8"), note=note.strip()))
    assert told(game).words == f"Batter Owls1 singles. {note.replace('centre', 'center').strip()}"


def test_the_words_are_the_same_after_an_undo_and_a_resume(store):
    session = say(sample_game(store), "1 5 3 2", "walk")
    first = latest_outcome(session.game)
    say(session, "walk").undo()
    assert latest_outcome(session.game) == first == latest_outcome(reopened(session).game)


def test_the_report_has_the_story_as_text():
    game = Game("S8 S8.1-3 HR.3-H;1-H --- 8/F").finish()
    page = web_page(Setup((team("Owls", names=AWKWARD_NAMES), team("Hens"))), game.facts)
    assert re.search(
        r'class="story"><p>[^<]*&lt;script&gt;[^<]*three-run homer|three-run homer by &lt;', page
    )
    assert "<script" not in page and "flies out to center field" in page and "<dt>Star</dt>" in page


def test_the_terminal_ends_with_the_story():
    printed = pressbox("play", "--text", "--innings", "5", typed="quick game\n").stdout
    assert re.search(r"\nFinal: .*\n\n.*, \d+-\d+\n(.+\n)+Star: .+ \(.+\)\n", printed)


def check_all(games):
    checked = [check_game(setup, facts) for setup, facts in games]
    outcomes = [outcome for outcomes, _ in checked for outcome in outcomes]
    assert all(len(one.headline) <= 20 and 0 < len(one.brief) <= 45 for one in outcomes)
    assert sum(len(one.words) > 110 for one in outcomes if not one.play.note) <= len(outcomes) / 500
    assert all(len(found.words) <= 260 and len(found.headline) <= 46 for _, found in checked)
    assert all(". " in found.words for _, found in checked), "a story has at least two sentences"
    return outcomes


@pytest.mark.parametrize("name", RULESETS)
def test_nothing_said_of_a_simulated_game_is_false(name):
    ruleset = find_ruleset(name)
    away, home = sample_clubs(ruleset)[:2]
    setups = [Setup((away.team, home.team)), Setup((away.team, home.team), 5, home_bats_first=True)]
    simulator = Simulator(ruleset, ruleset.level("advanced"), 1)
    check_all((setup, simulator.play(setup, (away.cards, home.cards))) for setup in setups)


def test_nothing_said_of_a_real_game_is_false(shared):
    """Set PRESSBOX_ALL_GAMES to check all 594, which takes about a minute."""
    paths, most = (
        sorted(shared.glob("baseball/retrosheet/*/*.EV?")),
        None if "PRESSBOX_ALL_GAMES" in os.environ else 4,
    )
    outcomes = check_all(
        (game.setup, game.facts) for path in paths for game in islice(read_games(path), most)
    )
    strikeouts = [one.words.partition(".")[0] for one in outcomes if one.play.event is Event.STRIKEOUT]
    assert len({re.sub(r"\S*[A-Z]\S*|\s", "", words) for words in strikeouts}) >= 4


@pytest.mark.parametrize(
    "lie",
    [
        "Owls2 scores.",
        "The Hens lead, 1-0.",
        "The Owls lead, 2-0.",
        "Two out.",
        "Side retired.",
        "It's a no-hitter.",
    ],
)
def test_the_checker_catches_a_lie(lie):
    game = Game("T W S8.3-H;1-2")
    outcome = told(game)
    claims = PlayClaims(
        numbered(game.setup, game.facts), dataclasses.replace(outcome, words=f"{outcome.words} {lie}")
    )
    with pytest.raises(AssertionError):
        claims.check()
