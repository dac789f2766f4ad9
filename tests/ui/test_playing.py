"""The touch app, as a player uses it with no devices."""

import random
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from benchmarks.taps import SureCamera
from pressbox.files.usb import usb_sticks
from pressbox.storage.settings import load_settings
from pressbox.storage.store import FILE_NAME
from pressbox.ui.kit.scorefield import parts_of
from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Mark
from pressbox_rules.baseball.teams import Side
from tests.app.table import SAMPLES, made_up_game
from tests.ui.scoring_tour import start
from tests.ui.tour import play_on, roll, roll_for


def state(robot):
    return robot.console.controller.session.state


def test_two_taps_to_the_first_pitch_then_a_tap_a_die(playing):
    roll(playing, 1, 5, 3, 2)
    assert {"Okafor", "Tap your roll for Vance", "Cal Winslow", "Top 1st"} <= set(playing.canvas.texts)
    assert "Single" in playing.says and "(house)" not in playing.says
    playing.tap("Why")
    assert "Okafor's card" in playing.says and "Made by Pressbox" in playing.says


def tap_twice(robot, name):
    where = next(target.center for target in robot.targets if target.name.startswith(name))
    robot.tap_at(*where)
    robot.tap_at(*where, after=0.2)


def test_a_double_tap_plays_once_but_takes_back_twice(playing):
    for _ in range(3):
        tap_twice(playing, "Walk")
    assert state(playing).plays == 3
    tap_twice(playing, "Undo")
    assert state(playing).plays == 1


def test_a_double_tap_does_not_reach_the_next_screen(playing):
    playing.tap("Result", "single", "Menu")
    tap_twice(playing, "Back")
    assert state(playing).plays == 1
    tap_twice(playing, "Fix last play")
    assert "tap what to change" in playing.says


def test_a_double_tap_on_tap_dice_does_not_roll_them(launch):
    camera = SureCamera()
    robot = launch(devices=camera)
    session = start(robot, "baseball-classics")
    camera.switch_on()
    robot.wait_for(lambda: "Tap dice" in robot.buttons)
    tap_twice(robot, "Tap dice")
    assert "Roll for me" in robot.buttons and not session.game.steps


def test_a_double_tap_on_the_cover_makes_no_secret_choice(robot):
    session = start(robot, "baseball-strategy")
    robot.console.perform(lambda: robot.console.change_settings(cover_secrets=True))
    cover = next(target for target in robot.targets if target.name.endswith("choose in secret"))
    steps, where = session.game.steps, (cover.x + 20, cover.top - 1)
    robot.tap_at(*where)
    robot.tap_at(where[0], where[1] + 10, after=0.2)
    assert "Pitch A" in robot.buttons and session.game.steps == steps


def test_the_runners_run_with_no_new_drawing_and_never_hold_up_a_tap(playing):
    roll_for(playing, "Single")
    roll_for(playing, "Walk")
    assert state(playing).bases == "12-"
    motions = playing.canvas.motions
    assert len(motions) == 2 and all(motion.shift.xy != (0, 0) for motion in motions)
    playing.wait_for(lambda: all(motion.shift.xy == (0, 0) for motion in motions))
    assert playing.canvas.motions is motions


def test_a_notice_covers_neither_the_score_nor_a_key(launch):
    for size in ((800, 480), (480, 320)):
        robot = launch(size)
        robot.tap("New game", "Play ball")
        room = robot.canvas.wipe(adapts=True)
        parts, notice = parts_of(robot.canvas, room), robot.console.screens[-1].notice_box(room)
        assert parts.score.bottom <= notice.y and notice.bottom <= parts.bar.y
        assert notice.y >= parts.panel.bottom or notice.right <= parts.panel.x


def test_a_whole_game_by_taps_ends_with_a_box_score_that_proves(playing):
    play_on(playing, random.Random(11), lambda state: False)
    assert state(playing).inning >= 9
    playing.tap("Box score")
    assert "It adds up" in playing.says
    playing.tap("Back", "Undo")
    assert not state(playing).over


def test_totals_take_two_taps(playing):
    playing.tap("Menu", "Enter totals", "total 2 10", "total 1 1")
    assert state(playing).bases == "1--"
    playing.tap("fix", "total 2 13")
    assert "Strikeout" in playing.canvas.texts


def test_a_number_pad_rolls_and_takes_back(playing):
    playing.press(257, 261, 259, 258)
    assert state(playing).bases == "1--"
    playing.press(8, ord("1"), ord("7"))
    assert state(playing).plays == 0 and "A d6 shows 1 to 6, not 7." in playing.says
    playing.press(ord("r"))
    assert playing.console.controller.session.game.steps[-1].answer.faces[0] == 1


def test_a_wrong_die_is_put_right_in_two_taps(playing):
    roll(playing, 1, 5, 3, 2)
    playing.tap("fix", "die 3 6")
    assert (state(playing).plays, state(playing).outs, state(playing).bases) == (1, 1, "---")


def test_after_a_power_cut_it_resumes_at_the_very_question(launch):
    robot = launch()
    robot.tap("New game", "Play ball")
    for result in ("Single", "Walk", "Groundout"):
        roll_for(robot, result)
    asked = robot.says
    robot = launch()
    robot.tap("Resume")
    assert robot.says == asked and "Where do Foxes throw?" in asked
    robot.tap("Out at third*", "die 1 1", "die 3 4")
    robot = launch()
    robot.tap("Resume")
    assert robot.console.controller.roller.faces == [1, None, 4, None]


def test_printed_cards_need_no_typing_and_one_tap_a_cell(robot):
    robot.tap("New game", "Summit Foxes", "My printed cards", "Play ball")
    roll(robot, 0, 1, 1, 1)
    robot.tap("Strikeout")
    roll(robot, 0, 1, 1, 1)
    assert state(robot).outs == 2


def test_the_starting_lineup_can_be_changed(robot):
    robot.tap("New game", "7", "Herons lineup", "Replace", "Jon Mabry")
    robot.tap("4.*", "Up", "Up", "Up", "2.*", "Down", "Down")
    robot.tap("2.*", "Replace", "Lou Amado", "Position", "Shortstop", "Done", "Play ball")
    herons = state(robot).dugouts[Side.AWAY]
    assert (state(robot).batter.id, herons.pitcher, state(robot).setup.innings) == (
        "gus-brandt",
        "jon-mabry",
        7,
    )
    assert [(spot.player, spot.position) for spot in herons.order[1::7]] == [
        ("lou-amado", 6),
        ("nico-ferris", 4),
    ]
    assert load_settings().innings == 7


def test_substitutions(robot):
    robot.tap("New game", "Pitchers bat", "Play ball", "Walk him")
    robot.tap("Lineup", "1.*", "Pinch run", "Cy Hollis", "Lineup", "Pinch hit", "Ben Rourke")
    robot.tap("Lineup", "Foxes", "2.*", "Double switch", "Sid Varga", "Finn Adeyemi")
    assert {"Hollis", "Ben Rourke", "Sid Varga"} <= set(robot.canvas.texts)
    robot.tap("Lineup", "Pinch hit")
    assert "Cy Hollis" not in robot.buttons and "Milo Okafor" not in robot.buttons


def test_the_umpire_sets_the_situation_and_enters_a_play(playing):
    playing.tap("Menu", "Umpire", "2 out", "No one", "Ferris", "Herons +1", "Apply")
    assert (state(playing).outs, state(playing).bases, state(playing).score) == (2, "1--", (1, 0))
    playing.tap("Menu", "Umpire", "Enter a play", "Double", "Ferris Second", "Record")
    assert "Two runners would be on second." in playing.says
    playing.tap("Ferris Home", "Okafor Third", "Okafor out", "Record")
    assert (state(playing).half, state(playing).score) == ("bottom", (2, 0))
    playing.tap("Menu", "Umpire", "Call the game", "End it")
    assert "Herons win a shortened game, 2-0" in playing.says


def test_an_earlier_play_is_rescored_without_undoing_the_game(playing):
    for result in ("Single", "Strikeout"):
        roll_for(playing, result)
    playing.tap("Menu", "Play-by-play", "play 1", "Error", "Name the fielders", "6 SS", "Save", "Back")
    assert "E6" in playing.canvas.texts
    now = state(playing)
    assert (now.plays, now.offence.hits, now.defence.errors) == (2, 0, 1)


def test_the_scorer_can_be_overruled(playing):
    playing.tap("Lineup", "Bullpen", "Sid Varga")
    playing.tap("Menu", "Umpire", "Herons +1", "Apply", "Menu", "Umpire", "Call the game", "End it")
    playing.tap("Box score", "Foxes 0", "Pitching", "Decisions", "Loss", "Cal Winslow")
    texts = playing.canvas.texts
    assert texts.index("Winslow") < texts.index("L") < texts.index("Varga")


def test_an_imported_game_is_stepped_through_and_taken_over(robot):
    shutil.copy(SAMPLES / "2001TST.EVN", Path.home())
    robot.tap("Past games", "Import", "Home folder", "2001TST.EVN")
    robot.wait_for(lambda: "Imported" in robot.says)
    assert "line 59" in robot.says
    robot.tap("Back", "VIS 0, TST 1", "Step through", *["Next play"] * 3)
    assert "6-4-3" in robot.says
    robot.tap("Last play", "Take over", "Average cards")
    assert (state(robot).outs, state(robot).bases, state(robot).batter.surname) == (1, "1--", "Cruz")
    play_on(robot, random.Random(1), lambda state: False)
    assert len(robot.console.store.summaries()) == 2


@pytest.mark.parametrize(
    ("words", "suffix"), [("Scorecard", ".pdf"), ("Report", ".html"), ("Event files", ".ROS")]
)
def test_export_by_touch(playing, words, suffix):
    (Path.home() / "games").mkdir()
    roll_for(playing, "Single")
    playing.tap("Menu", "Export", words, "Another folder", "games", "Save here")
    assert "Exported" in playing.says
    assert suffix in {path.suffix for path in (Path.home() / "games").rglob("*")}


def test_only_a_mounted_folder_is_a_usb_stick(tmp_path):
    (tmp_path / "pi/EMPTY").mkdir(parents=True)
    assert usb_sticks((tmp_path,)) == []
    assert Path("/proc") in usb_sticks((Path("/"),))


def test_a_chart_cell_changed_in_a_game_counts_at_once(robot):
    robot.tap("New game", "Harbor Herons", "My printed cards", "Play ball")
    for words in ("Double", "(Flyout)"):
        roll(robot, 1, 1, 1, 1)
        robot.tap(words)
    robot.tap("Tag up*", "green", "Menu", "Charts", "Running table", "green 3", "out")
    assert "yours" in robot.canvas.texts
    robot.tap("Back")
    roll(robot, 1, 1, 1)
    assert state(robot).outs == 2


@pytest.mark.parametrize("cover", [False, True])
def test_a_secret_choice_never_shows(robot, cover):
    def showdown(state, table):
        table.choose_secretly(Side.HOME, "Which pitch?", ("Fastball", "Curve"))
        table.choose_secretly(Side.AWAY, "Which swing?", ("Pull", "Punch"))
        return [plays.strikeout()]

    robot.console.perform(lambda: robot.console.play(made_up_game(robot.console.store, showdown)))
    robot.console.perform(lambda: robot.console.change_settings(cover_secrets=cover))
    seen = []
    for pitch in ("Fastball", "Curve"):
        assert (pitch not in robot.says) == cover and "in secret" in robot.says
        robot.tap(*["Foxes: choose in secret"] * cover, pitch)
        seen.append([robot.says])
        for name in (*["Herons: choose in secret"] * cover, "Menu", "Play-by-play", "Back", "Undo"):
            robot.tap(name)
            seen[-1].append(robot.says)
    assert seen[0] == seen[1]


def test_names_stay_text(robot, home):
    path = home / "teams/baseball-classics/odd.yaml"
    path.parent.mkdir(parents=True)
    path.write_text((SAMPLES / "team-1.yaml").read_text().replace("José No", '"[size=abc]%s{0}"'))
    (path.parent / "bad.yaml").write_text("version: 1")
    robot.tap("New game", "Harbor Herons", "A team file has errors")
    assert "bad.yaml, line 1: 'ruleset' is missing." in robot.says
    robot.tap("Back", "Harbor Herons", "Mill Road Nine", "Play ball")
    assert "Throw for [size=abc]%s{0}," in robot.says


def test_a_full_disk_is_said_and_the_play_is_not_shown(playing):
    playing.console.store.database.connection.execute("PRAGMA max_page_count = 1")
    while "disk is full" not in playing.says:
        plays_before = state(playing).plays
        playing.tap("Walk*")
    playing.tap("Back")
    assert state(playing).plays == plays_before


def test_damaged_files_are_kept_and_play_can_start_afresh(launch, home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"rubbish" * 999)
    (home / "settings.json").write_text("{")
    robot = launch()
    assert "is damaged" in robot.says
    robot.tap("Start a new file", "New game", "Play ball")
    assert sorted(path.read_bytes()[:7] for path in home.glob("*.damaged-*")) == [b"rubbish", b"{"]


def test_a_turn_of_the_picture_is_kept_only_after_the_touch_test(robot):
    robot.tap("Settings", "Turn the picture", "180 degrees")
    assert robot.window.rotation == 180
    robot.console.screens[-1].ends = 0
    robot.wait_for(lambda: "Settings" in robot.canvas.texts)
    assert (robot.window.rotation, load_settings().rotation) == (0, 0)


def test_brightness_is_set_now_and_at_the_next_launch(launch):
    levels = []
    launch(dim=levels.append).tap("Settings", "Brightness", "30%")
    launch(dim=levels.append)
    assert levels == [30, 30] and replace(load_settings(), brightness=100) == type(load_settings())()


def test_an_export_has_the_latest_scoring(playing):
    roll_for(playing, "Single")
    playing.tap("Menu", "Leave the game", "Past games", "Herons*", "Play-by-play", "play 1", "Error")
    playing.tap("Back", "Back", "Export", "Report", "Pressbox folder")
    assert "reaches on an error" in next(Path.home().glob("Pressbox/*.html")).read_text()


def test_taking_over_keeps_what_the_ruleset_had_noted(playing):
    session = playing.console.controller.session
    session.enter([plays.strikeout(), Mark("warned", "yes")])
    session.enter([plays.strikeout()])
    playing.tap("Menu", "Leave the game", "Past games", "Herons*", "Step through", "Next play", "Take over")
    assert (state(playing).outs, state(playing).marks) == (1, {"warned": "yes"})
