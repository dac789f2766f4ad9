"""Real table games: Baseball Classics through the session, with seeded dice."""

from pressbox.game.session import Session
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.asks import Called, Choice, Chosen, Roll


def new_session(store, innings=5):
    ruleset = find_ruleset("baseball-classics")
    return Session.new(
        store, ruleset, *sample_clubs(ruleset)[:2], innings=innings, rules=ruleset.level("advanced")
    )


def answer_at_random(dice, session):
    question = session.question
    if question.calls and dice.random() < 0.15:
        session.answer(Called(dice.choice(question.calls).name))
    elif isinstance(question, Choice):
        index = dice.randrange(len(question.options))
        session.answer(Chosen(index, question.options[index]))
    else:
        assert isinstance(question, Roll), "the sample teams have whole cards"
        session.answer(question.by_faces([dice.choice(die.faces) for die in question.dice]))


def play_out(dice, session):
    while session.question:
        answer_at_random(dice, session)
    return session.game
