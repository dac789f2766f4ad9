"""Cards made from a season's statistics. They are Pressbox's own, not the publisher's."""

from collections.abc import Iterator, Sequence
from sys import intern
from typing import NamedTuple
from zlib import crc32

from pressbox_rules.baseball.stats import Record, TeamSeason
from pressbox_rules.baseball.teams import Player
from pressbox_rules.cardmaker import talent
from pressbox_rules.games.baseball_classics.cardmaker import grades, outs, rows, targets
from pressbox_rules.games.baseball_classics.cardmaker.targets import STRIKEOUT, Fitting, Ways
from pressbox_rules.games.baseball_classics.computer import prospects
from pressbox_rules.games.baseball_classics.rules import card_odds
from pressbox_rules.games.baseball_classics.rules.card_odds import ON_BASE, THROWS, Charts
from pressbox_rules.games.baseball_classics.rules.cards import BUILT_IN
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card, Hand, Origin

LEAST_OUTS_PITCHED = 27  # a fielder with fewer pitches on the stand-in card
EVERYDAY_BAT = 2.0  # plate appearances for each of his team's games
MOST_CARRIED = 1.0  # ways


class Face(NamedTuple):
    """One side of a card, still to be fitted."""

    player: Player
    weight: int
    wanted: Ways
    double_plays: float


@remembered
def _pitcher_batting_cards(charts: Charts) -> dict[str, Ways]:
    anyone = Player("", "")
    odds = {name: card_odds.batting(anyone, card, charts) for name, card in BUILT_IN.items()}
    return {name: [THROWS * odds[name][result] for result in rows.ORDER] for name in odds}


def _unlike(card: Ways, wanted: Ways) -> float:
    misses = [one - other for one, other in zip(card, wanted, strict=True)]
    return 2 * sum(misses[:STRIKEOUT]) ** 2 + sum(
        cost * miss**2 for cost, miss in zip(rows.MISS_COSTS, misses, strict=True)
    )


def _bats_as_a_pitcher(record: Record, season: TeamSeason) -> bool:
    """One who also played in the field, or batted every day as amateurs do, has rows of his own."""
    games = record.pitching.games if record.pitching else 0
    elsewhere = record.games_as_dh + sum(line.games for line in record.fielding if line.position > 1)
    turns = record.batting.plate_appearances
    everyday = turns >= EVERYDAY_BAT * max(season.games, 1) or turns > 4 * games + 10
    return record.player.is_pitcher and elsewhere < 10 and not everyday


def _pitches(record: Record, season: TeamSeason) -> bool:
    line, team = record.pitching, season.team
    named = record.player.is_pitcher or record.player.id in (*team.rotation, team.lineup.pitcher)
    return named or bool(line and (line.starts or line.outs >= min(LEAST_OUTS_PITCHED, season.games / 5)))


def _fit(
    faces: Sequence[Face], side: str, surplus: Ways, thrift: float
) -> Iterator[tuple[str, dict[str, str]]]:
    """Busiest first. What one card's rows miss by is carried to the next, so that the team's cancel out."""
    faces = sorted(faces, key=lambda face: -face.weight)
    cards = targets.balance([face.wanted for face in faces], [face.weight for face in faces], surplus)
    carried, owed = [0.0] * len(rows.ORDER), dict[str, float]()
    for face, card in zip(faces, cards, strict=True):
        aim = [
            ways + max(-MOST_CARRIED, min(short / max(face.weight, 1), MOST_CARRIED))
            for ways, short in zip(card, carried, strict=True)
        ]
        fit = rows.search(aim, pitching=side == "pitch")
        carried = [
            short + face.weight * (ways - got)
            for short, ways, got in zip(carried, card, fit.ways, strict=True)
        ]
        kinds = outs.shares(face.double_plays, 1 - sum(fit.ways) / THROWS, thrift)
        results = rows.lay_out(fit, kinds, owed, crc32(f"{side} {face.player.id}".encode(errors="replace")))
        yield face.player.id, {intern(f"{side} {row}"): result for row, result in results.items()}


class Maker:
    def cards(self, season: TeamSeason, charts: Charts) -> Hand:
        league, team = season.league, season.team
        fitting, points = Fitting(league, charts), grades.usual_points(league)
        usual_double_plays = talent.double_plays(Record(Player("", "")), league)
        chances, thrift = outs.double_play_chances(league), outs.thrift(league, fitting.plunked)
        cells: dict[str, dict[str, str]] = {}
        batters, pitchers, surplus = [], [], [0.0] * len(rows.ORDER)
        for record in season.records:
            player, line = record.player, record.batting
            own = cells[player.id] = grades.on_the_bases(record, league, thrift) | grades.gloves(
                record, league, team, points
            )
            own["throws"] = "Left" if player.throws == "L" else "Right"
            turns = line.plate_appearances - line.sacrifices
            wanted = fitting.card(talent.batting_rates(record, league), fitting.pitchers_card)
            if _bats_as_a_pitcher(record, season):
                books = _pitcher_batting_cards(charts)
                name = own["batting card"] = min(books, key=lambda one: _unlike(books[one], wanted))
                more = fitting.surplus(books[name], wanted)
                surplus = [so_far + turns * ways for so_far, ways in zip(surplus, more, strict=True)]
            else:
                doubled = 2 * talent.double_plays(record, league) - usual_double_plays
                batters.append(Face(player, turns, wanted, doubled / chances))
            if _pitches(record, season):
                own |= grades.on_the_mound(record, team)
                wanted = fitting.pitchers(talent.pitching_rates(record, league))
                faced = record.pitching.batters if record.pitching else 0
                pitchers.append(Face(player, faced, wanted, usual_double_plays / chances))
        for faces, side, extra in ((batters, "bat", surplus), (pitchers, "pitch", [0.0] * len(surplus))):
            for player_id, results in _fit(faces, side, extra, thrift):
                cells[player_id] |= results
        return {player_id: Card(own, Origin.HOUSE) for player_id, own in cells.items()}

    def ratings(self, season: TeamSeason) -> dict[str, str]:
        return {}

    def on_base(self, batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Charts) -> float:
        """With the bases empty, which is where the simulator's hit batters are counted."""
        cards, throws = prospects.reader(charts), pitcher[0].throws or pitcher[1].cells.get("throws", "")[:1]
        batting = cards.batting(batter[1], batter[0].is_pitcher, throws)
        pitching = cards.pitching(pitcher[1], pitcher[0].is_pitcher)
        swung = sum(batting[: len(ON_BASE)] + pitching[: len(ON_BASE)]) / 2
        return cards.plunked + (1 - cards.plunked) * swung


MAKER = Maker()
