import math
import shutil
import subprocess
import time
import wave

import pytest

from pressbox.devices import doctor
from pressbox_hardware.speech import Espeak, SimulatedVoice, Speaker, plain

needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")


def script(text):
    """Stands in for espeak-ng, whose options it ignores."""
    return Espeak(("sh", "-c", text, "sh"))


def until(done):
    deadline = time.monotonic() + 20
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def seconds_of(text, path, speed=175):
    Espeak(("espeak-ng", "-w", str(path))).begin(text, speed).wait(30)
    with wave.open(str(path)) as sound:
        return sound.getnframes() / sound.getframerate()


def test_a_new_line_cuts_off_the_old_and_a_hush_the_new():
    voice = SimulatedVoice(math.inf)
    speaker = Speaker(voice, patience=60)
    speaker.say("Ruth homers", 175)
    until(lambda: voice.lines)
    speaker.say("Gehrig walks", 175)
    until(lambda: len(voice.lines) == 2)
    assert [line.cut.is_set() for line in voice.lines] == [True, False]
    speaker.hush()
    assert speaker.finish(20) and voice.lines[1].cut.is_set() and not speaker.trouble


def test_a_process_that_is_cut_off_has_not_failed(tmp_path):
    speaker = Speaker(script(f"touch {tmp_path}/begun; exec sleep 60"), patience=60)
    speaker.say("Ruth homers", 175)
    until((tmp_path / "begun").exists)
    speaker.hush()
    assert speaker.finish(20) and not speaker.trouble


@pytest.mark.parametrize(
    ("voice", "patience", "cause"),
    [
        (Espeak(("/no/espeak-ng",)), 20, "sudo apt install espeak-ng"),
        (Espeak(("/",)), 20, "would not start"),
        (script("exec sleep 60"), 0.05, "stopped answering"),
        (script("exit 3"), 20, "status 3"),
        (script("echo 'error: No such file or directory' >&2"), 20, "no speaker"),
    ],
)
def test_each_failure_is_told_once_until_it_is_tried_again(voice, patience, cause):
    speaker, told = Speaker(voice, patience), []
    for again in (False, False, True):
        if again:
            speaker.try_again()
        speaker.say("Out", 400)
        assert speaker.finish(30)
        told.append(cause in speaker.news())
    assert told == [True, False, True]


def test_only_words_and_stops_are_kept():
    assert plain("[[h@loU]] <break/> \x01200S O\u2019Neill\nPen\u0303a") == "h loU break 200S O'Neill Peña"
    assert len(plain("a" * 10**6)) == 600


@needs_espeak
def test_a_name_is_neither_an_option_nor_phonemes(tmp_path):
    assert seconds_of(f"-w {tmp_path}/other.wav --version", tmp_path / "said.wav") > 1
    assert [path.name for path in tmp_path.iterdir()] == ["said.wav"]

    def phonemes(text):
        return subprocess.run(
            ["espeak-ng", "-qx"], input=text, text=True, capture_output=True, timeout=60
        ).stdout

    assert phonemes("[[h@loU]]") == phonemes("hello") != phonemes(plain("[[h@loU]]"))


@needs_espeak
def test_the_speed_is_obeyed(tmp_path):
    slow, fast = (seconds_of("Base hit for Okafor.", tmp_path / "said.wav", speed) for speed in (145, 215))
    assert slow > 1.25 * fast > 0


def test_the_doctor_tries_speech():
    assert doctor.check_speech(doctor.Machine(speech_command=("true",))).ok
    missing = doctor.check_speech(doctor.Machine(speech_command=("/no/espeak-ng",)))
    assert not missing.ok and "not installed" in missing.found
