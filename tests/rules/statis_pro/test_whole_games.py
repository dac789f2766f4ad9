"""Every branch from every base-out state, and seeded games through the scorer."""

import pytest
from msgspec.structs import replace

from pressbox.output.reports import export
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.teams import Position
from pressbox_rules.formats.team_file import sample_clubs, unnamed_club
from pressbox_rules.games.statis_pro import RULESET
from pressbox_rules.games.statis_pro.rules.cards import BATTING, PITCHING
from pressbox_rules.games.statis_pro.rules.clutch import TESTED
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS, span
from pressbox_rules.table.answers import Recorded
from pressbox_rules.table.asks import Called, Roll
from pressbox_rules.table.cards import Club
from tests.rules.harness import BASE_OUT_STATES, Game, Outcome, check, every_answer
from tests.rules.statis_pro.ballgame import z
from tests.scoring import chadwick

SAMPLES = sample_clubs(RULESET)
FIELDERS = ((1, 4), (1, 5), (2, 4), (3, 3), (1, 6), (2, 5), (3, 4), (4, 4), (2, 6))


def distinct_throws(game):
    """One of the 46,080 for each way that the rules can treat them.

    Off a 20 the d6s only pick the card (and a `?` fielder), the number only picks a result and the
    left/right change, and the d20 is read in full only after an Out.
    """
    state, throws = game.state, []
    batter, pitcher = game.cards[0][state.batter.id].cells, game.cards[1][state.pitcher.id].cells
    for d6s, face, cells in (((6, 6), BATTING, batter), ((3, 4), PITCHING, pitcher)):
        firsts = [span(cells[key])[0] for key in face.range_keys if key in cells]
        throws += [(d6s, number, d20) for number in (*firsts, 88) for d20 in (1, 18)]
    throws += [((6, 6), 84, d20) for d20 in range(2, 21)]
    throws += [((d6, 6), 84, d20) for d6 in range(1, 6) for d20 in (5, 6, 12)]
    throws += [((1, 1), number, 20) for number in (11, 15, 88)]
    for d6s in FIELDERS:
        by = TESTED.get(d6s, Position.CENTRE_FIELD).short
        grade = game.cards[1][state.defence.at(Position.named(by))].cells[f"cd {by.lower()}"]
        chart, row = ("catcher", grade) if by == "C" else ("clutch-defence", f"{by} {grade}")
        ends = [cell.text for (_, its), cell in RULESET.charts[chart].cells.items() if its == row]
        throws += [(d6s, int(end[-2:]), 20) for end in (*ends, "88")]
    throws += [((5, 6), number, 20) for number in NUMBERS]
    return [(*d6s, *divmod(number, 10), d20) for d6s, number, d20 in throws]


def walk(game, answers=(), seen=None):
    """As the harness walks, but without listing every throw of five dice first."""
    found = game.run(Recorded(answers))
    if isinstance(found, Outcome):
        check(found)
        yield found
        return
    assert len(answers) < 8 and 0 < len(found.text) <= 70
    if isinstance(found, Roll) and len(found.dice) == 5:
        # After a fouled hit and run, only the card that the lowered roll picks is new.
        throws = [(4, 5, 3, 3, 1), (6, 6, 3, 3, 1), (1, 1, 1, 1, 20)] if answers else distinct_throws(game)
        every = [*map(found.by_totals, throws), *(Called(call.name) for call in found.calls)]
    elif isinstance(found, Roll) and found.kinds == ("d20",):
        every = [found.by_totals([d20]) for d20 in (1, 10, 11)]
    elif isinstance(found, Roll) and found.kinds == ("d8", "d8") and not isinstance(answers[-1], Called):
        every = [found.by_totals(divmod(number, 10)) for number in (11, 45, 62, 78, 88)]
    else:
        every = every_answer(found)
    assert every
    for answer in every:
        yield from walk(game, (*answers, answer))


@pytest.mark.parametrize(("bases", "outs"), BASE_OUT_STATES)
def test_no_answer_leads_to_a_dead_end_or_an_illegal_state(bases, outs):
    outcomes = list(walk(Game(RULESET, bases, outs, clubs=SAMPLES)))
    assert {"single", "double", "triple", "home_run", "walk", "out", "error"} <= {
        one.result for one in outcomes
    }
    assert max(len(line) for one in outcomes for line in one.why) <= 64


def clubs(cards, dh):
    made = [unnamed_club("Visitors"), unnamed_club("Home")] if cards == "printed" else SAMPLES
    if cards == "stand-in":
        made = [
            Club(club.team, {one.id: RULESET.stand_in(one, RULESET.charts) for one in club.team.players})
            for club in made
        ]
    return [replace(club, team=replace(club.team, lineup=lineups.with_dh(club.team, dh))) for club in made]


@pytest.mark.parametrize("printed_charts", [False, True])
@pytest.mark.parametrize("dh", [True, False])
@pytest.mark.parametrize("cards", ["sample", "printed", "stand-in"])
def test_seeded_games_end_and_prove(cards, dh, printed_charts):
    for seed in range(2):
        game = Game(RULESET, clubs=clubs(cards, dh), printed_charts=printed_charts).play_out(seed)
        box = box_score(game.setup, game.history)
        assert box.proves and tuple(team.runs for team in box.teams) == game.state.score


@pytest.mark.parametrize("cards", ["sample", "stand-in"])
def test_whole_cards_are_never_asked_about(cards):
    game = Game(RULESET, "1-3", clubs=clubs(cards, dh=False))
    for _ in range(9):
        for roll in ("3 4 6 1 2", "6 6 8 8 1", "1 1 8 8 20", "1 6 1 1 20", z(57), z(67)):
            assert isinstance(game.ask(roll), Outcome)
        game.play("walk")
        game.place("1-3", 0)


def fill_the_gaps(game):
    """Make the substitutions that the last play forced."""
    while not isinstance(found := game.ask(), Roll):
        game.play(*[] if isinstance(found, Outcome) else ["1"])


@pytest.mark.parametrize("walks", [1, 3])
def test_chadwick_scores_every_z_play_as_pressbox_does(walks, tmp_path):
    boxes = {}
    for day in range(1, 5):
        game = Game(RULESET, clubs=clubs("sample", dh=day % 2 == 0))
        for number in NUMBERS[day - 1 :: 4]:
            while len(game.state.occupied) < walks:
                game.play("walk")
            needs_a_roll = isinstance(game.ask(z(number)), Roll)
            game.play(z(number), *["1 1"] * needs_a_roll)
            fill_the_gaps(game)
        game.play_out(day, calls=0.3)
        setup = replace(game.setup, date=f"2024-05-0{day}")
        path = export(str(day), setup, game.history, "retrosheet", tmp_path).paths[0]
        boxes[path] = box_score(setup, game.history)
    theirs = chadwick.their_counts(list(boxes), "2024")
    for path, box in boxes.items():
        assert theirs[chadwick.game_id(path)] == chadwick.our_counts(box)
