"""What happens alike on several charts."""

from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, FIRST, SECOND, THIRD
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules import fatigue, marks, steals, weather
from pressbox_rules.games.strat_o_matic.rules.scene import Man, Scene
from pressbox_rules.table.cards import Origin


def collide(s: Scene, *men: Man) -> None:
    """Each is injured on an odd d6."""
    for man in men:
        if s.odd(f"Collision: {man.player.surname} is injured on an odd roll"):
            s.injure(man)


def fielders_collide(s: Scene, *positions: Position) -> None:
    men = [s.fielder(position) for position in positions]
    s.tell(f"{' and '.join(man.player.surname for man in men)} crash together.")
    collide(s, *men)


def foul_pop_collision(s: Scene, with_catcher: Position) -> None:
    s.no_play("Foul ball", "Two men chase it and it drops.")
    fielders_collide(s, Position.CATCHER, with_catcher)


def routine_fly(s: Scene) -> None:
    s.play(f"out/F{s.outfielder()}")


def argues_strike_three(s: Scene) -> None:
    s.play("K", "He tells the umpire what he thinks of the call.")
    s.eject(s.runner(BATTER))


def catcher_argues_ball_four(s: Scene) -> None:
    s.play("walk", "The catcher wanted that pitch, and says so.")
    s.eject(s.fielder(Position.CATCHER))


def catchers_interference(s: Scene) -> None:
    s.play("interference", "The swing clips the mitt.")


def picked_off_first(s: Scene, words: str = "") -> None:
    s.play("po 1x1(13)", words)


def liner_fells(s: Scene, position: Position) -> None:
    s.play(f"single/L{position} +1", f"The liner strikes {s.fielder(position).player.surname}.")
    s.injure(s.fielder(position))


def foul_hurts_the_catcher(s: Scene) -> None:
    s.no_play("Foul ball", "It finds the catcher where he has no padding.")
    s.injure(s.fielder(Position.CATCHER))


def pitch_hurts_the_batter(s: Scene) -> None:
    s.play("hbp")
    s.injure(s.runner(BATTER))


def batter_misses_first(s: Scene) -> None:
    s.play("out Bx1(3) +2", "It looked like a double, but the batter never touched first.")


def runner_misses_third(s: Scene) -> None:
    s.play("single +1 B-1 2x3(5)", f"The appeal shows that {s.runner(SECOND).player.surname} skipped third.")


def tags_up(s: Scene, base: int, by: Position) -> str:
    """His move, in shorthand, after a roll against his running."""
    safe, out = ("3-H", f"3xH({by}2)") if base == THIRD else ("2-3", f"2x3({by}5)")
    return safe if s.beats_throw(base, base + 1) else out


def missed_sign(s: Scene, *bases: int) -> None:
    s.add(steals.steal(s.state, s.table, *bases), "No one had called for that steal.")


def under_a_roof(s: Scene, origin: Origin = Origin.RULEBOOK) -> bool:
    """There is no weather indoors, so the X chart is read after all. Not every entry says so."""
    indoors = weather.is_indoors(s.state)
    if indoors:
        s.table.why.append(f"No weather under a roof: the X chart instead ({origin})")
        s.x_chart()
    return indoors


def both_pitchers(s: Scene) -> list[Man]:
    """The one on the mound comes first."""
    waiting = s.state.team(s.state.batting).player(s.state.offence.pitcher)
    return [s.fielder(Position.PITCHER), Man(s.state.batting, waiting)]


def rain_delay(s: Scene) -> None:
    if under_a_roof(s):
        return
    s.no_play("Rain delay", "The tarp comes out.")
    for side, pitcher in both_pitchers(s):
        if s.odd(f"Rain delay: {pitcher.surname} stiffens on an odd roll"):
            s.marks.append(fatigue.tire(s.state, side, pitcher))
            s.tell(f"{pitcher.surname} stiffens up and is tired.")


def rain_lowers_pow(s: Scene, on_the_mound: int, in_the_dugout: int) -> None:
    if under_a_roof(s, Origin.HOUSE):
        return
    s.no_play("Rain delay", "The wait tells on both arms.")
    for (side, pitcher), lost in zip(both_pitchers(s), (on_the_mound, in_the_dugout), strict=True):
        s.marks.append(marks.add(s.state, marks.POW_LOST, side, pitcher, lost))
        s.tell(f"{pitcher.surname}'s POW drops by {lost}.")


def heavy_rain(s: Scene, kind: str = weather.CERTAIN) -> None:
    if not under_a_roof(s):
        s.marks.append(weather.heavy_rain(s.state, kind))
        verb = "will" if kind == weather.CERTAIN else "may"
        s.no_play("Heavy rain", f"The game {verb} be called once it is official.")


def snap_throw(s: Scene, base: int, ties: bool = False) -> None:
    """The catcher throws behind a runner on first or third."""
    if s.tops(Position.CATCHER, f"Snap throw to {BASE_NAMES[base]}: out", ties):
        s.play("po 1x1(23)" if base == FIRST else "po 3x3(25)", "The catcher throws behind him.")
    else:
        s.no_play("Back safely", f"{s.state.player_on(base).surname} beats the catcher's snap throw.")
