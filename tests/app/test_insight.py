"""What the view shows beside the play: the matchup, ratings, the deciding card, the news and the calls."""

from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

from pressbox.game.session import Session
from pressbox.play.calls import in_order
from pressbox.play.deciding_card import CardRow, Reason
from pressbox.play.matchup import Man, OnField
from pressbox.teams.find import printed_club, real_club
from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Adjustment, Substitution
from pressbox_rules.baseball.teams import FIELD, Position, Side
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from pressbox_rules.games.statis_pro.rules.cards import IN_WORDS
from pressbox_rules.games.strat_o_matic.formats.short_forms import as_printed
from pressbox_rules.games.strat_o_matic.rules.cards import ADVANCED_BATTERS
from pressbox_rules.games.strat_o_matic.rules.cell_marks import read_marked
from pressbox_rules.table.answers import Recorded
from pressbox_rules.table.asks import Call, Called, Die, Roll
from pressbox_rules.table.cards import Card, Origin
from pressbox_rules.table.parts.insight import Insight, Rating, outs_from_now
from tests.app.table import CLASSICS, any_answer, made_up_game, printed_game, sample_game, say
from tests.app.test_controller import control
from tests.rules.harness import BASE_OUT_STATES, Game, Outcome, check_words

GAMES = ("baseball-classics", "baseball-strategy", "championship-baseball", "statis-pro", "strat-o-matic")
SINGLE, STRIKEOUT = "1 5 3 2", "1 6 4 3"  # on Okafor's card


def view(session):
    return control(session).view(list(Side))


def game_of(store, name, *rules):
    ruleset = find_ruleset(name)
    return Session.new(store, ruleset, *sample_clubs(ruleset), rules=rules)


def with_runners(session, bases, outs=0):
    order = session.state.offence.order
    runners = tuple(None if base == "-" else order[-int(base)].player for base in bases)
    session.enter([Adjustment(outs, runners, (0, 0))])
    return session


def answer_or_call(question, chance):
    calls = [Called(call.name) for call in question.calls if chance.random() < 0.1]
    return calls[0] if calls else any_answer(question, chance)


def lit(card):
    return card.rows[card.lit]


def test_the_matchup_has_the_seasons_lines(store):
    yankees, reds = (real_club(CLASSICS, team) for team in ("1927-NYA", "1975-CIN"))
    matchup = view(Session.new(store, CLASSICS, yankees, reds)).matchup
    assert matchup.batter == Man("Earle Combs", "Combs", "L", ".356, 6 HR", "")
    assert matchup.pitcher == Man("Gary Nolan", "Nolan", "R", "15-9, 3.16", "")


def test_the_matchup_has_todays_lines_and_the_arm(store):
    session = sample_game(store, rules=["fatigue"])
    fresh = view(session).matchup
    assert (fresh.on_deck, fresh.arm_left, fresh.pitcher.today) == ("Vance", 1, "")
    session.enter([plays.strikeout()])
    for _ in range(8):
        session.enter([plays.hit(session.state, 4)])
    matchup = view(session).matchup
    assert (matchup.batter.today, matchup.pitcher.today) == ("0 for 1", "1/3 inning, 8 hits, 8 runs")
    assert 0.9 < matchup.arm_left < 1
    assert matchup.arm_words == fresh.arm_words and fresh.arm_words.startswith("tires ")
    assert view(sample_game(store)).matchup.arm_left is None


@pytest.mark.parametrize(
    ("outs", "more", "words"), [(0, 24, "after the 8th"), (1, 2, "after the 1st"), (2, 2, "in the 2nd")]
)
def test_when_an_arm_tires_is_told_by_the_games_innings(outs, more, words):
    assert outs_from_now(Game(CLASSICS, outs=outs).state, more) == words


def test_the_men_on_the_field_have_their_ratings_only_where_they_are_known(store):
    shown = view(say(sample_game(store), SINGLE))
    assert shown.runners == {1: OnField("Okafor", "fast")}
    assert tuple(shown.fielders) == FIELD and all(man.rating for man in shown.fielders.values())
    unread = view(with_runners(printed_game(store), "1--"))
    assert not any(man.rating for man in (*unread.fielders.values(), *unread.runners.values()))


@pytest.mark.parametrize("name", GAMES)
def test_every_player_has_the_same_columns_and_every_switch_says_what_it_does(name):
    ruleset = find_ruleset(name)
    insight, club = ruleset.insight, real_club(ruleset, "1975-CIN")
    men = [(player, card) for player in club.team.players for card in (club.cards[player.id], Card())]
    batters = [insight.batter(*man, position) for man in men for position in Position]
    for rows in (batters, [insight.pitcher(*man) for man in men]):
        (headings,) = {tuple(rating.heading for rating in row) for row in rows}
        assert len(headings) <= 4
    assert {rating.grade for row in batters for rating in row} == {"good", "fair", "poor", ""}
    assert max(len(insight.fielder(*man, position)) for man in men for position in FIELD) <= 7
    assert 1 <= max(len(insight.runner(*man)) for man in men) <= 7
    assert all(option.does.endswith(".") and len(option.does) <= 90 for option in ruleset.options)


@pytest.mark.parametrize(
    ("name", "reminders"),
    [
        ("baseball-classics", ()),
        ("statis-pro", ("PB 2-7", "Tires after the 7th at the latest")),
        ("strat-o-matic", ()),
    ],
)
def test_the_reminders_leave_out_what_the_arm_says(store, name, reminders):
    shown = view(game_of(store, name, *{CLASSICS.id: ["fatigue"], "strat-o-matic": ["tiring"]}.get(name, [])))
    assert shown.notes and shown.matchup.arm_words and shown.reminders == reminders


def test_a_rating_is_that_of_the_position_played():
    club = sample_clubs(CLASSICS)[0]
    okafor = club.team.players[0]
    gloves = [CLASSICS.insight.batter(okafor, club.cards[okafor.id], at)[-1] for at in Position]
    assert (
        gloves[Position.CENTRE_FIELD] == gloves[Position.UNKNOWN] == Rating("Field", "great", "good", "green")
    )
    assert gloves[Position.CATCHER] == Rating("Field", "poor", "poor", "red")


def test_the_deciding_card_outlasts_a_resume_and_comes_back_with_an_undo(store):
    session = say(sample_game(store), SINGLE)
    shown = view(session)
    assert (shown.card.title, len(shown.card.rows), shown.card.origin) == ("Milo Okafor", 16, Origin.HOUSE)
    assert lit(shown.card) == CardRow("10", "Single", "green")
    assert shown.reasons == (Reason("Okafor's card, row 10: Single", Origin.HOUSE),)
    assert view(Session(store, store.load(session.game.id))).card == shown.card
    assert view(say(session, STRIKEOUT)).card.title == "Teo Vance"
    session.undo()
    assert view(session).card == shown.card


def test_no_card_is_shown_for_a_play_that_it_did_not_or_would_not_now_make(store):
    session = say(sample_game(store), SINGLE)
    other_rules = replace(CLASSICS, play=lambda state, table: [table.roll("Roll", (Die("d6"),))])
    assert view(Session(store, session.game, other_rules)).card is None
    session.enter([plays.strikeout()])
    assert view(session).card is None


def test_a_printed_card_is_shown_as_far_as_it_has_been_read(store):
    session = say(printed_game(store), SINGLE)
    shown = view(session)
    assert shown.outcome.headline == f"{shown.state.batter.surname}'s card"
    assert lit(shown.card) == CardRow("10", "", "")
    card = view(say(session, "Walk")).card
    assert ([row.text for row in card.rows if row.text], card.origin) == (["Walk"], Origin.OWNER)


def test_statis_pros_numbers_are_shown_in_ranges(store):
    ruleset = find_ruleset("statis-pro")
    away, home = sample_clubs(ruleset)
    betts = structs.replace(away, cards=dict.fromkeys(away.cards, ruleset.built_in_cards["betts"]))
    card = view(say(Session.new(store, ruleset, betts, home), "6 6 3 1 3")).card
    assert [row.label for row in card.rows][:4] == ["11-17", "18-26", "27-35", "36-37"]
    assert (lit(card), card.origin) == (CardRow("27-35", "Home run", "green"), Origin.RULEBOOK)


def test_a_chart_decides_baseball_strategy_even_with_a_pitch_drawn_unseen(store):
    session = game_of(store, "baseball-strategy", "solitaire")
    session.answer(session.question.pick(0))  # swing 1 needs no die against any pitch
    shown = view(session)
    assert shown.card.title.startswith("Defense chart, ")
    assert (
        f"{shown.card.title}, row {lit(shown.card).label}: {lit(shown.card).text}" == shown.reasons[-1].text
    )


def test_the_news_is_the_headline_in_the_middle_of_a_play(store):
    session = say(with_runners(sample_game(store, rules=["extra-bases"]), "1--"), SINGLE, "2", "1")
    shown = view(session)
    assert (shown.outcome.headline, shown.outcome.words) == ("Single", "Ferris tries for third")
    assert lit(shown.card).text == "Single"


def test_a_game_that_says_nothing_still_has_a_view(store):
    def rule(state, table):
        table.roll("Swing", (Die("d6"),))
        table.look_up("running", "green", *table.roll("Run", (Die("d6"),) * 3))
        return [plays.strikeout()]

    session = say(made_up_game(store, rule, insight=Insight()), "3")
    assert (view(session).outcome.headline, view(session).matchup.arm_left) == ("Okafor at bat", None)
    assert view(say(session, "1 2 4")).card.title == "Running table, green"


def test_calls_keep_their_order_and_the_walk_is_last(store):
    names = ("walk", "own", "infield-in", "hit-and-run", "bunt", "steal")
    calls = in_order(Call(name, name, Side.HOME) for name in names)
    assert [call.name for call in calls] == list(reversed(names))
    labels = [call.label for call in view(with_runners(game_of(store, "statis-pro"), "1--")).calls]
    assert labels == ["Steal second", "Bunt", "Hit and run", "Walk him"]


def test_a_bunt_lapses_with_a_new_pitcher(store):
    session = with_runners(sample_game(store, rules=["bunting"]), "1--")
    say(session, "bunt").enter([Substitution(Side.HOME, session.state.bench(Side.HOME)[-1].id, 0, FIELD[0])])
    assert view(session).lapsed == "The bunt call is off. You may call again."
    assert view(say(session, "bunt")).lapsed == ""


def test_a_bunt_lapses_after_a_pickoff_try(store):
    session = with_runners(sample_game(store, rules=["bunting", "play-action"], park="dome"), "1--")
    steal = session.game.cards[Side.AWAY][session.state.player_on(1).id].cells["steal"]
    column, row = next(
        place
        for place, cell in CLASSICS.charts["play-action"].cells.items()
        if cell.text == "pickoff" and place[0].endswith(steal)
    )
    say(session, "bunt").answer(session.question.by_totals([int(column[0]), int(row)]))
    assert view(session).outcome.headline == "Pickoff throw"
    assert view(say(session, "1 2 3")).lapsed == "The bunt call is off. You may call again."


def test_the_infield_goes_back_after_a_steal_which_has_not_itself_lapsed(store):
    session = say(with_runners(game_of(store, "strat-o-matic"), "1-3"), "infield-in", "steal", "1", "1")
    assert view(session).lapsed == "The infield in call is off. You may call again."
    session.undo()
    assert view(session).lapsed == ""


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ((Die("d6"),), "one die"),
        ((Die("d6"),) * 2, "two dice"),
        ((Die("d20"),), "the 20-sided die"),
        ((Die("d8", "tens"), Die("d8", "ones")), "the tens die and the ones die"),
        (find_ruleset("strat-o-matic").dice, "the white die and two matching dice"),
        (CLASSICS.dice, "all four dice"),
    ],
)
def test_a_roll_says_what_to_throw(dice, words):
    assert Roll("", (dice,)).words == words


@pytest.mark.parametrize("printed", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_the_lit_row_is_one_that_the_play_gives_as_a_reason(store, name, printed):
    ruleset, chance, cards = find_ruleset(name), Random(3), 0
    clubs = map(printed_club, Side) if printed else sample_clubs(ruleset)
    session = Session.new(store, ruleset, *clubs, rules=ruleset.level("advanced"))
    controller = control(session)
    for _ in range(40):
        session.answer(answer_or_call(session.question, chance))
        shown = controller.follow()
        assert shown.matchup.arm_left is None or 0 <= shown.matchup.arm_left <= 1
        if shown.card and not shown.under_way:
            cards += 1
            row = lit(shown.card)
            cited = {reason.text.partition(": ")[2] for reason in shown.reasons}
            if name == "strat-o-matic":  # the advanced side is shown in its short forms
                cells = filter(ADVANCED_BATTERS.has, cited - {"split"})
                cited |= {as_printed(0, read_marked(text))[1] for text in cells}
            assert row.text or row.label[0] in "◆▼△"  # a park's mark may be all that was read out
            assert row.text in cited | {IN_WORDS.get(text) for text in cited}
    assert cards >= 5


@pytest.mark.parametrize("name", GAMES)
def test_no_question_in_the_middle_of_a_play_is_left_without_news(name):
    """Plays at random under mixed rules. Each game's own walk of all its branches makes the same check."""
    ruleset, chance, follow_ups = find_ruleset(name), Random(1), 0
    for bases, outs in BASE_OUT_STATES:
        game = Game(ruleset, bases, outs, [rule.id for rule in ruleset.options if chance.random() < 0.6])
        for _ in range(30):
            answers = []
            while not isinstance(question := game.run(Recorded(answers)), Outcome):
                check_words(question, answers, game.news)
                follow_ups += bool(answers)
                answers.append(answer_or_call(question, chance))
    assert follow_ups > 100
