"""Every branch of every rare play, at 0, 1 and 2 outs, ends legally and scores the same in Chadwick."""

from collections import Counter
from functools import cache
from itertools import product

import pytest
from msgspec.structs import replace

from pressbox.output.reports import export
from pressbox_rules.baseball import plays
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import BATTER, HIT_BASES, HOME, Event, Move, Play
from pressbox_rules.baseball.scoring import box_score, credits
from pressbox_rules.baseball.state import start
from pressbox_rules.baseball.teams import Setup, Side
from pressbox_rules.games.strat_o_matic.rules.rare.booklet import CHARTS
from pressbox_rules.games.strat_o_matic.rules.ratings import WINNING
from pressbox_rules.table.asks import Called, Reading, Roll, Rolled
from tests.rules.strat_o_matic.dugout import game, last_of_the_ninth, put_on_card, samples
from tests.scoring import chadwick

YEAR = "2001"
# One answer from each side of every threshold. No rating is on a card, so each is asked for and walked too.
RATINGS = {"running": ("1-10", "1-11", "1-16"), "stealing": ("A", "C"), "fielding": ("2", "3")}
RATINGS |= {"wild": ("5",), "balk": ("2",)}
FACES = {"d6": (1, 4, 6), "d20": (1, 10, 20)}


def thresholds(question, answers, every):
    if isinstance(question, Reading):
        return [answer for answer in every if answer.text in RATINGS[question.key.split()[0]]]
    if isinstance(question, Roll):
        if question.text.startswith("Brawl") and sum(not isinstance(one, Rolled) for one in answers) > 1:
            return every[:1]  # the six brawlers are treated alike
        return [answer for answer in every if answer.totals[0] in FACES[question.kinds[0]]]
    return every[-1:] if question.weights else every


@cache
def stage(whose, bases, outs, **setting):
    made = (last_of_the_ninth if "behind" in setting else game)(bases, outs, ratings={}, **setting)
    put_on_card(made, f"gb({whose.short if whose else 'p'})X")
    if setting.get("winning"):
        info = made.setup.info | {WINNING.key(Side.AWAY): setting["winning"]}
        made.state = made.state.but(setup=replace(made.setup, info=info))
    return made


def branches(whose, entry, bases, outs, calls, **setting):
    opening = (
        *calls,
        Rolled((4, 7), kinds=("d6",) * 3),
        Rolled((2,), kinds=("d6",) * 2),
        Rolled((6 if whose else 1,), kinds=("d6",)),
        Rolled((entry.span[-1],), kinds=("d20",)),
    )
    return [
        outcome for _, outcome in stage(whose, bases, outs, **setting).walk(opening, thresholds, deepest=22)
    ]


@pytest.fixture(scope="module")
def walked():
    """By chart, entry and outs, every outcome. The walk itself checks that each is legal."""
    found = {}
    for (whose, bases), chart in CHARTS.items():
        for entry in chart.entries:
            for outs in range(3):
                outcomes = found[whose, bases, entry.span, outs] = []
                for calls in ((), (Called("infield-in"),))[: 1 + ("3" in bases)]:
                    place = (whose, entry, bases, outs, calls)
                    outcomes += (usual := branches(*place))
                    if any(line.startswith("Winning") for line in usual[0].why):
                        for winning in (".350", ".450", ".650"):
                            outcomes += branches(*place, winning=winning)
                    if any(
                        word in one.plays[0].note.lower() for one in usual for word in ("rain", "drizzle")
                    ):
                        outcomes += branches(*place, park="indoors")
    return found


def test_the_21_surviving_charts_cover_each_roll_once():
    assert Counter(whose.short for whose, _ in CHARTS) == {"?": 8, "P": 8, "C": 5}
    for chart in CHARTS.values():
        assert sorted(roll for entry in chart.entries for roll in entry.span) == list(range(1, 21))


def test_every_branch_is_a_play_that_cites_its_entry(walked):
    for (_, _, span, _), outcomes in walked.items():
        assert outcomes
        for outcome in outcomes:
            assert outcome.plays
            assert any(f"entry {span[0]}" in line for line in outcome.why)


def test_every_branch_with_a_run_and_an_out_can_end_the_game(walked):
    ended = 0
    for (whose, bases, span, outs), outcomes in walked.items():
        runs = max((one.tally[0] for one in outcomes if one.tally[1] > outs), default=0)
        entry = CHARTS[whose, bases].at(span[0])
        depths = ((), (Called("infield-in"),))[: 1 + ("3" in bases)]
        records = (".500",) if whose else (".350", ".500", ".650")
        for behind, calls, winning in product(range(runs), depths, records):
            for outcome in branches(whose, entry, bases, outs, calls, behind=behind, winning=winning):
                if outcome.tally[0] > behind:
                    assert (outcome.after.over, outcome.after.score) == (True, (behind, behind + 1))
                    ended += 1
    assert ended > 100


def half_inning(state, bases, outs, rare_plays):
    """Ordinary plays set the scene and then end the inning. Gives the facts, and the state after them."""
    facts, half = [], state.half

    def add(play):
        nonlocal state
        facts.append(plays.settle(state, play))
        state = apply(state, facts[-1])

    for _ in range(outs):
        add(plays.strikeout())
    for base in (3, 2, 1):
        if str(base) in bases:
            add(Play(plays.HITS[base], (Move(BATTER, base),)))
    for play in rare_plays:
        add(play)
    while state.half == half:
        add(plays.strikeout())
    return facts, state


@pytest.fixture(scope="module")
def exported(walked, tmp_path_factory):
    """Each different outcome has a half-inning of its own, in games too long to end."""
    folder, games = tmp_path_factory.mktemp("rare"), []
    different = {
        (bases, outs, tuple(replace(play, note="") for play in outcome.plays)): None
        for (_, bases, _, outs), outcomes in walked.items()
        for outcome in outcomes
        if outcome.plays[0].event is not Event.NO_PLAY
    }
    left = list(different)
    while left:
        setup = Setup(tuple(club.team for club in samples()), 15, date=f"{YEAR}-05-{len(games) + 1:02}")
        state, facts = start(setup), []
        while left and state.inning < 15:
            more, state = half_inning(state, *left.pop())
            facts += more
        games.append((setup, facts, export(str(len(games)), setup, facts, "retrosheet", folder).paths[0]))
    assert len(different) > 500
    return games


def our_event(state, play):
    outs = [move for move in play.moves if move.out]
    throws = [credits.handlers(play, move) for move in outs]
    running = [credits.running_event(play, move) for move in play.moves]
    after = apply(state, play)
    return {
        "outs": play.outs,
        "runs": play.runs,
        "bases": after.bases,
        "rbi": sum(move.rbi for move in play.moves),
        "at bat": credits.is_at_bat(play),
        "hit": HIT_BASES.get(play.event, 0),
        "putouts": sorted(chain[-1] for chain in throws if chain),
        "assists": {
            one
            for move in play.moves
            for one in (credits.handlers(play, move)[:-1] if move.out else move.fielders)
        },
        "errors": sorted(error.position for error in play.misplays),
        "steals": running.count(Event.STOLEN_BASE),
        "caught": sum(event in credits.CAUGHT for event in running),
        "wild pitch": credits.has(play, Event.WILD_PITCH),
        "passed ball": credits.has(play, Event.PASSED_BALL),
        "double play": play.outs == 2,
        "triple play": play.outs == 3,
    }


def their_event(row):
    def numbers(pattern, count):
        return [int(row[pattern.format(n)]) for n in range(1, count + 1) if row[pattern.format(n)] != "0"]

    ends = [int(row["BAT_DEST_ID"]), *numbers("RUN{}_DEST_ID", 3)]
    outs = int(row["EVENT_OUTS_CT"])
    over = int(row["OUTS_CT"]) + outs == 3
    return {
        "outs": outs,
        "runs": sum(end >= HOME for end in ends),
        "bases": "".join(str(base) if base in ends and not over else "-" for base in (1, 2, 3)),
        "rbi": int(row["RBI_CT"]),
        "at bat": row["AB_FL"] == "T",
        "hit": int(row["H_CD"]),
        "putouts": sorted(numbers("PO{}_FLD_CD", 3)),
        "assists": set(numbers("ASS{}_FLD_CD", 10)),
        "errors": sorted(numbers("ERR{}_FLD_CD", 3)),
        "steals": sum(row[f"RUN{base}_SB_FL"] == "T" for base in (1, 2, 3)),
        "caught": sum(row[f"RUN{base}_CS_FL"] == "T" for base in (1, 2, 3)),
        "wild pitch": row["WP_FL"] == "T",
        "passed ball": row["PB_FL"] == "T",
        "double play": row["DP_FL"] == "T",
        "triple play": row["TP_FL"] == "T",
    }


def test_chadwick_scores_each_event_the_same_way(exported):
    rows = iter(
        chadwick.rows(
            "cwevent",
            [path for _, _, path in exported],
            YEAR,
            "-f",
            "4,29,36-45,52-61,66-71,88-95",
            "-x",
            "56-60",
        )
    )
    differences = {}
    for setup, facts, _ in exported:
        state = start(setup)
        for play in facts:
            row = next(rows)
            ours, theirs = our_event(state, play), their_event(row)
            if ours != theirs:
                differences[state.bases, state.outs, row["EVENT_TX"]] = [
                    (key, ours[key], theirs[key]) for key in ours if ours[key] != theirs[key]
                ]
            state = apply(state, play)
    assert not differences, "\n".join(map(str, differences.items()))
    assert next(rows, None) is None


def test_chadwick_gets_the_same_box_scores(exported):
    theirs = chadwick.their_counts([path for _, _, path in exported], YEAR)
    for setup, facts, path in exported:
        assert theirs[chadwick.game_id(path)] == chadwick.our_counts(box_score(setup, facts))
