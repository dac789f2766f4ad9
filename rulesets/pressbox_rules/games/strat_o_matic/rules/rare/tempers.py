"""Bad blood: warnings, a pitcher who is one call from boiling over, and the brawl (pages 3, 4, 7 and 8)."""

from pressbox_rules.baseball.facts import BATTER, Event, Mark, Play
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.games.strat_o_matic.rules import marks
from pressbox_rules.games.strat_o_matic.rules.dice import d6
from pressbox_rules.games.strat_o_matic.rules.scene import Man, Scene

CARDS_TURNED = 3  # on each side of a brawl
BENCHES_EMPTY, EJECTED_FROM, SUSPENDED_ON = 6, 4, 6  # on a d6


def disgruntled(s: Scene) -> None:
    s.marks.append(marks.put(marks.DISGRUNTLED, *s.fielder(Position.PITCHER)))
    s.no_play("Pitcher fuming", f"{s.state.pitcher.surname} wanted that strike. Any walk may set him off.")


def hit_batter_draws_warning(s: Scene) -> None:
    s.play("hbp")
    earlier = any(isinstance(fact, Play) and fact.event is Event.HIT_BY_PITCH for fact in s.table.history)
    if earlier and marks.WARNED not in s.state.marks:
        s.marks.append(Mark(marks.WARNED, "yes"))
        s.tell("Both dugouts are warned: the next pitcher to hit a man is gone.")


def after_the_play(s: Scene) -> None:
    """What an earlier rare play has in store for a later walk or hit batter, however it came about."""
    if not s.state.marks:
        return
    events = [play.event for play in s.plays]
    if Event.HIT_BY_PITCH not in events and Event.WALK not in events:
        return
    pitcher = s.fielder(Position.PITCHER)
    if marks.put(marks.EJECTED, *pitcher) in s.marks:
        return
    if Event.HIT_BY_PITCH in events and marks.WARNED in s.state.marks:
        s.table.why.append("A hit batter after the warning (rulebook)")
        s.eject(pitcher)
    elif Event.WALK in events and marks.of(s.state, marks.DISGRUNTLED, *pitcher):
        s.table.news = "Ball four"
        if s.odd(f"Ball four. {s.state.pitcher.surname} is ejected on an odd roll"):
            s.tell("That call is one too many for the pitcher.")
            s.eject(pitcher)


def charges_the_mound(s: Scene) -> None:
    s.play("hbp", "He drops his bat and goes for the pitcher.")
    s.eject(s.runner(BATTER))
    s.eject(s.fielder(Position.PITCHER))
    if d6(s.table, f"The benches empty on a {BENCHES_EMPTY}") < BENCHES_EMPTY:
        return
    s.tell("Both benches pile in.")
    for side in (s.state.batting, s.state.fielding):
        deck = list(s.state.team(side).players)
        for _ in range(CARDS_TURNED):
            names = [player.name for player in deck]
            _brawler(s, side, deck.pop(s.table.draw("Who is in the thick of it?", names, [1] * len(deck))))


def _brawler(s: Scene, side: Side, player: Player) -> None:
    roll = d6(s.table, f"Brawl: {player.surname} is out on 4 or 5, suspended on 6")
    if roll >= EJECTED_FROM and marks.put(marks.EJECTED, side, player) not in s.marks:
        s.eject(Man(side, player))
    if roll == SUSPENDED_ON:
        games = (d6(s.table, f"How long is {player.surname} suspended?") + 1) // 2
        s.marks.append(marks.add(s.state, marks.SUSPENDED, side, player, games))
        s.tell(f"{player.surname} is suspended for {games} {'game' if games == 1 else 'games'}.")
