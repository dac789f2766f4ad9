"""The whole way from a box of cards to a final score. benchmarks/scanning.py goes it with no stand-in."""

from pressbox.devices.card_reader import CardReader
from tests.ui.scanned_game import scan_and_play
from tests.ui.scanning import CardTable, StandInReader


class RealAtFirst(StandInReader):
    """The first card's two pictures go through the real reader, and so does every name."""

    real_pictures = 2
    known_name = CardReader.known_name

    def read_picture(self, jpeg, ruleset):
        self.real_pictures -= 1
        reader = CardReader if self.real_pictures >= 0 else StandInReader
        return reader.read_picture(self, jpeg, ruleset)


def test_twenty_scanned_cards_play_nine_innings_in_under_twenty_taps(launch):
    table = CardTable(RealAtFirst(), stills=True)
    table.start(launch)
    taps, _ = scan_and_play(table)
    assert len(taps) < 20, taps
