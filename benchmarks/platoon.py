"""How batters do against the same hand and the other, in Retrosheet event files, real or from `sim`.

Switch hitters and pitchers at bat are left out. A ratio compares each batter only with himself.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from pressbox.api import open_games
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Event, Play
from pressbox_rules.baseball.state import start

ALL = "plate appearances"
HITS = (Event.SINGLE, Event.DOUBLE, Event.TRIPLE, Event.HOME_RUN)
KINDS = {
    "single": (Event.SINGLE,),
    "double or triple": (Event.DOUBLE, Event.TRIPLE),
    "home run": (Event.HOME_RUN,),
    "walk": (Event.WALK,),
    "hit by pitch": (Event.HIT_BY_PITCH,),
    "strikeout": (Event.STRIKEOUT,),
    "on base": (*HITS, Event.WALK, Event.HIT_BY_PITCH),
}
Splits = dict[bool, Counter[str]]  # by whether the pitcher had the batter's own hand


def count(files: list[Path]) -> dict[tuple[str, str, str], Splits]:
    """By each batter's hand, id and season. Sacrifice bunts and intentional walks are not counted."""
    batters: dict[tuple[str, str, str], Splits] = defaultdict(lambda: defaultdict(Counter))
    for game in (game for path in files for game in open_games(path, skip_faulty=True)):
        state = start(game.setup)
        for fact in game.facts:
            if isinstance(fact, Play) and fact.event in PLATE_APPEARANCES:
                batter, pitcher = state.batter, state.pitcher
                swung = fact.event is not Event.INTENTIONAL_WALK and not (fact.bunt and fact.sacrifice)
                if swung and batter.bats in ("L", "R") and pitcher.throws and not batter.is_pitcher:
                    counts = batters[batter.bats, batter.id, game.setup.date[:4]][
                        batter.bats == pitcher.throws
                    ]
                    counts.update([ALL, *(kind for kind, events in KINDS.items() if fact.event in events)])
            state = apply(state, fact)
    return batters


def ratio(batters: list[Splits], kind: str) -> float:
    """The rate against the other hand, over that against the same (Mantel and Haenszel's estimate)."""
    other = same = 0.0
    for splits in batters:
        turns = splits[True][ALL] + splits[False][ALL]
        other += splits[False][kind] * splits[True][ALL] / turns
        same += splits[True][kind] * splits[False][ALL] / turns
    return other / same


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    counted = count(sorted(parser.parse_args().folder.rglob("*.EV?")))
    for hands in ("L", "R", "LR"):
        batters = [splits for (hand, _, _), splits in counted.items() if hand in hands]
        same, other = (sum((splits[alike] for splits in batters), Counter[str]()) for alike in (True, False))
        print(f"Batting {hands}: {other[ALL]} against the other hand, {same[ALL]} against the same")
        for kind in KINDS:
            rates = f"{other[kind] / other[ALL]:.4f} {same[kind] / same[ALL]:.4f}"
            print(f"  {kind:17} {rates}  ratio {ratio(batters, kind):.3f}")


if __name__ == "__main__":
    main()
