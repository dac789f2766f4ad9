"""Offline speech by espeak-ng, and a voice that stands in for it."""

from pressbox_hardware.speech.espeak import Espeak, plain
from pressbox_hardware.speech.simulator import SimulatedVoice
from pressbox_hardware.speech.speaker import Speaker

__all__ = ["Espeak", "SimulatedVoice", "Speaker", "plain"]
