import os
import re
from random import Random

import pytest
from msgspec.structs import replace

from pressbox.devices.events import Sighting, Thrown
from pressbox.game.session import Session
from pressbox.play.announcer.announcer import Announcer
from pressbox.play.announcer.shorthand import said
from pressbox.play.commentary.situation import OUTS
from pressbox.play.roller import Roller
from pressbox.storage.settings import Colour
from pressbox_rules.baseball import narration, plays, substitutions
from pressbox_rules.baseball.facts import Event, Play
from pressbox_rules.baseball.teams import Side
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.asks import Choice
from tests.app.table import any_answer, made_up_game, pressbox, sample_game, say

WORDS_FOR = {
    Event.SINGLE: "single|Base hit",
    Event.DOUBLE: "double(?! play|d)|two-bagger",
    Event.TRIPLE: "triple(?! play)",
    Event.HOME_RUN: "[Hh]ome run|homer|grand slam",
    Event.WALK: "walk|Ball four",
    Event.STRIKEOUT: "[Ss]trike",
}


class Booth:
    """An announcer and a speaker that keeps his lines, with no thread between them."""

    def __init__(self, session):
        self.session, self.roller, self.lines = session, Roller(session), []
        self.announcer = Announcer(self.roller, self, chance=Random(1))
        self.opening = self.hear()

    def say(self, text, speed):
        self.lines.append(text)

    def hush(self):
        self.lines.append("(hush)")

    def hear(self):
        known = len(self.lines)
        self.announcer.follow()
        return " ".join(self.lines[known:])


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Can Rose (3B, E3) handle it?", "Can Rose, third base, E 3, handle it?"),
        ("X chance for Kemper, C-2", "X chance for Kemper, catcher 2"),
        ("Pitch C, SS and 1B", "Pitch C, shortstop and first base"),
        ("DOUBLE** on 1-19, 2B8 on 20", "double on 1 to 19, double to center field on 20"),
        ("Ruth's card, 2-10: the d20", "Ruth's card, 2, 10: the dee 20"),
        (".300, .281, .305, .095, 1.000", "3 hundred, 2 81, 3 oh 5, oh 95, a thousand"),
        ("6.2 IP, 0 for 3, power -2", "6 and two thirds innings, oh for 3, power minus 2"),
        ("SS v LF (75%)", "SS against left field, 75 percent"),
    ],
)
def test_shorthand_is_said_as_people_say_it(written, spoken):
    assert said(written, ["SS"] if written.startswith("SS") else []) == spoken


def test_a_whole_game_is_called_truly_briefly_and_in_varied_words(store):
    booth, chance, strikeouts = Booth(sample_game(store)), Random(2), set()
    session = booth.session
    assert booth.opening.startswith("Herons at Foxes. Play ball!")
    while session.question:
        known = len(session.game.facts)
        session.answer(any_answer(session.question, chance))
        heard = booth.hear()
        assert heard and not booth.hear()
        for moment in session.game.moments()[known:]:
            play, before, after = moment.fact, moment.before, moment.after
            assert isinstance(play, Play) and before.batter.surname in heard
            named = {event for event, words in WORDS_FOR.items() if re.search(words, heard)}
            assert named == {play.event} & WORDS_FOR.keys(), heard
            assert all(before.player_on(move.start).surname in heard for move in play.moves if move.scores)
            if play.event is Event.STRIKEOUT:
                strikeouts.add(heard.partition(".")[0].replace(before.batter.surname, ""))
            if after.bottom != before.bottom:
                assert f"{after.half} of the {narration.ordinal(after.inning)}" in heard
            elif play.outs and not after.over:
                assert any(words in heard for words in OUTS[after.outs])
            if (play.runs or after.bottom != before.bottom) and len(set(after.score)) == 2:
                least, most = sorted(after.score)
                assert re.search(rf"\b{most}\b\D+{least or 'nothing'}\b", heard), heard
                assert after.team(Side(after.score.index(most))).nickname in heard
    assert heard.endswith(f"{narration.final_score(session.state)}.")
    assert len(strikeouts) >= 5
    assert sum(len(line.split()) for line in booth.lines) / len(booth.lines) < 16


@pytest.mark.parametrize("computer", [(), (Side.HOME,)], ids=["a person", "the computer"])
@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("baseball-strategy", []),
        ("championship-baseball", ["hit-markers"]),
        ("baseball-classics", ["showdown", "stealing", "bunting", "infield-in"]),
    ],
)
def test_no_secret_is_ever_spoken(store, name, rules, computer):
    ruleset, chance, turned = find_ruleset(name), Random(5), 0
    session = Session.new(store, ruleset, *sample_clubs(ruleset), 5, rules=rules, computer=computer)
    booth = Booth(session)
    while question := session.question:
        if isinstance(question, Choice) and question.secret and not computer:
            assert len(_said_before_the_other_side_picks(session)) <= 1
        booth.hear()
        session.advice()
        assert not booth.hear()
        session.answer(any_answer(question, chance))
        heard = booth.hear()
        turned += any(pick.secret for pick in session.turned_up())
        leak = r"Pitch(out)? [A-G]\b|Marker \d|The call was|No play called|Swing away|Infield in|or safety"
        assert not re.search(leak, heard, re.IGNORECASE if name == "baseball-classics" else 0), heard
    assert turned >= 2


def _said_before_the_other_side_picks(session):
    """Every different thing that is said, over the first and last of the secret options."""
    question, heard = session.question, set()
    for index in (0, len(question.options) - 1):
        booth = Booth(session)
        session.answer(question.pick(index))
        if session.game.under_way and getattr(session.question, "side", None) is question.side.other:
            heard.add(booth.hear())
        session.undo()
    return heard


def test_the_computers_pitch_is_turned_up_as_it_was_thrown(store):
    ruleset, chance = find_ruleset("baseball-strategy"), Random(1)
    session = Session.new(store, ruleset, *sample_clubs(ruleset), computer=[Side.HOME])
    for _ in range(12):
        known = len(session.game.facts)
        session.answer(any_answer(session.question, chance))
        picks, facts = session.turned_up(), session.game.facts[known:]
        if notes := [fact.note for fact in facts if isinstance(fact, Play) and "against swing" in fact.note]:
            assert f"{picks[0].option} against {picks[1].option.lower()}." in notes[0]
        assert facts or not picks


def test_the_computers_moves_are_called_once(store):
    def rule(state, table):
        table.choose(Side.HOME, "Where?", ("Guard the lines", "Play deep"))
        table.choose(Side.AWAY, "Swing?", ("Yes", "No"))
        return [plays.hit(state, 4)]

    booth = Booth(made_up_game(store, rule))
    booth.session.hand_over([Side.HOME])
    assert "Foxes: Guard the lines. Swing?" in booth.hear()
    for _ in range(30):
        say(booth.session, "1")
        heard = booth.hear()
        assert heard.count("Guard the lines") == 1
        if "relieves Winslow" in heard:
            break
    assert "computer" in heard and "relieves Winslow" in heard


def test_a_substitution_a_correction_and_an_undo(store):
    booth = Booth(sample_game(store))
    session = booth.session
    session.enter(substitutions.pinch_hit(session.state, session.state.bench(Side.AWAY)[0].id))
    assert "bats for Okafor." in booth.hear()
    session.undo()
    booth.announcer.taken_back()
    assert booth.lines[-1] == "(hush)" and not booth.hear()
    say(session, "1 5 3 2")
    assert re.search(WORDS_FOR[Event.SINGLE], booth.hear())
    booth.roller.correct(0, 0, 0)
    assert booth.hear().startswith("Correction.")


def test_a_doubtful_die_is_asked_about_once(store):
    booth = Booth(sample_game(store))
    green, blue = Colour("green"), Colour("blue")
    dice = (Sighting("binary", 1), Sighting("d6", 5, False, green), *[Sighting("d6", 2, colour=blue)] * 2)
    booth.roller.take(Thrown("camera", booth.roller.wanted.ticket, dice))
    assert "the green die" in booth.hear() and not booth.hear()


@pytest.mark.parametrize("whole_game", [False, True])
def test_a_quick_played_stretch_is_summed_up(store, whole_game):
    booth = Booth(sample_game(store))
    booth.session.quick_play(whole_game)
    heard, away = booth.hear(), booth.session.state.dugouts[Side.AWAY]
    assert re.match(rf"Played out: Herons, {away.runs or 'no'} runs? on {away.hits or 'no'} hit", heard)
    assert len(heard.split()) < 32


def test_a_name_with_braces_is_only_a_name(store):
    def rule(state, table):
        table.choose(Side.AWAY, "Swing?", ("Yes", "No"))
        return [plays.strikeout()]

    sample = made_up_game(store, rule)
    away, home = sample.game.setup.teams
    away = replace(away, players=tuple(replace(one, short="{0} \\1 (") for one in away.players))
    header = replace(sample.game.header, setup=replace(sample.game.setup, teams=(away, home)))
    booth = Booth(Session(store, store.create(header, day="20260101"), sample.ruleset))
    say(booth.session, "1")
    assert "{0} \\1 (" in booth.hear()


def test_the_terminal_speaks_to_the_end_or_says_once_why_not(tmp_path):
    arguments = ("play", "--text", "--speak", "--innings", "5")
    mute = pressbox(*arguments, typed="quick game\n", env=os.environ | {"PATH": str(tmp_path)})
    assert mute.returncode == 0 and mute.stderr.count("No announcer: espeak-ng is not installed") == 1
    (tmp_path / "espeak-ng").write_text(f"#!/bin/sh\n/bin/cat >> {tmp_path}/said\n")
    (tmp_path / "espeak-ng").chmod(0o755)
    done = pressbox(*arguments, typed="quick game\n", env=os.environ | {"PATH": str(tmp_path)})
    assert "No announcer" not in done.stderr and "Played out: Herons" in (tmp_path / "said").read_text()


def test_a_bunt_foiled_by_a_pitchout_is_not_given_away(store):
    session = sample_game(store, rules=["showdown", "stealing", "bunting"])
    session.enter([plays.hit(session.state, 1)])
    booth = Booth(session)
    for words in ("Sacrifice or safety bunt", "First pitchout"):
        booth.hear()
        session.answer(session.question.pick(session.question.options.index(words)))
    heard = booth.hear()
    assert "pitchout" in heard and "bunt" not in heard and "bunt" in session.game.facts[-1].note
