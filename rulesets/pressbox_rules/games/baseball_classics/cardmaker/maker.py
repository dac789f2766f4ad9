"""Cards made from a season's statistics. They are Pressbox's own, not the publisher's."""

from pressbox_rules.baseball.stats import Record, TeamSeason
from pressbox_rules.baseball.teams import Player
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.fitting import with_walks_given
from pressbox_rules.games.baseball_classics.cardmaker import grades
from pressbox_rules.games.baseball_classics.cardmaker.fitting import Fitter
from pressbox_rules.games.baseball_classics.computer import prospects
from pressbox_rules.games.baseball_classics.rules.card_odds import ON_BASE, Charts
from pressbox_rules.table.cards import Card, Hand, Origin

# A fielder who pitched less than this, and less than an out every few games, is left to the stand-in card.
FEWEST_OUTS, GAMES_AN_OUT = 27, 5
EVERYDAY_BAT = 2.0  # plate appearances for each of his team's games
TURNS_A_GAME, SPARE_TURNS = 4, 10  # the most that one who only pitched could have batted


def _bats_as_a_pitcher(record: Record, season: TeamSeason) -> bool:
    """One who also played in the field, or batted every day as amateurs do, has rows of his own."""
    turns, pitched = record.batting.plate_appearances, record.pitching.games if record.pitching else 0
    everyday = turns >= EVERYDAY_BAT * max(season.games, 1) or turns > TURNS_A_GAME * pitched + SPARE_TURNS
    return talent.only_pitched(record) and not everyday


def _pitches(record: Record, season: TeamSeason) -> bool:
    if record.player.is_pitcher or talent.is_down_to_start(record, season.team):
        return True
    line, enough = record.pitching, min(FEWEST_OUTS, season.games / GAMES_AN_OUT)
    return line is not None and (line.starts > 0 or line.outs >= enough)


class Maker:
    def cards(self, season: TeamSeason, charts: Charts) -> Hand:
        league, team, fitter = season.league, season.team, Fitter(season.league, charts)
        gloves = grades.gloves(season)
        cells: dict[str, dict[str, str]] = {}
        batters, pitchers_at_bat, pitchers = [], [], []
        for record in season.records:
            own = grades.on_the_bases(record, league, fitter.thrift) | gloves[record.player.id]
            own["throws"] = "Left" if record.player.throws == "L" else "Right"
            batter = fitter.batter(record)
            if _bats_as_a_pitcher(record, season):
                own["batting card"] = fitter.nearest_book_card(batter)
                pitchers_at_bat.append(batter)
            else:
                batters.append(batter)
            if _pitches(record, season):
                own |= grades.on_the_mound(record, team)
                pitchers.append(fitter.pitcher(record))
            cells[record.player.id] = own
        batters = fitter.making_up(batters, pitchers_at_bat)
        for player, results in (*fitter.cells(batters, "bat"), *fitter.cells(pitchers, "pitch")):
            cells[player] |= results
        return {player: Card(own, Origin.HOUSE) for player, own in cells.items()}

    def ratings(self, season: TeamSeason) -> dict[str, str]:
        return {}

    def on_base(self, batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Charts) -> float:
        """With the bases empty, which is where the simulator's hit batters are counted."""
        cards, throws = prospects.reader(charts), pitcher[0].throws or pitcher[1].cells.get("throws", "")[:1]
        batting = cards.batting(batter[1], batter[0].is_pitcher, throws)
        pitching = cards.pitching(pitcher[1], pitcher[0].is_pitcher)
        swung = sum(batting[: len(ON_BASE)] + pitching[: len(ON_BASE)]) / 2
        return with_walks_given(cards.plunked + (1 - cards.plunked) * swung, batter[0])


MAKER = Maker()
