"""The JSON forms of questions, states and plays. command-line.md in the docs fixes their keys."""

from pressbox_rules.baseball.state import State
from pressbox_rules.table.asks import Choice, Question, Reading, Roll

Record = dict[str, object]


def state_record(state: State) -> Record:
    return {
        "plays": state.plays,
        "inning": state.inning,
        "half": state.half,
        "outs": state.outs,
        "bases": state.bases,
        "score": list(state.score),
    }


def question_record(question: Question, cards_as: str = "choice") -> Record:
    record: Record
    if isinstance(question, Roll):
        record = {"ask": "roll", "dice": list(question.kinds)}
    else:
        record = {
            "ask": cards_as if isinstance(question, Reading) else "choice",
            "options": list(question.options),
        }
    record["text"] = question.text
    if isinstance(question, Choice):
        record |= {
            "side": question.side.name.lower(),
            "secret": question.secret,
            "details": list(question.details),
        }
    if question.calls:
        record["calls"] = [call.name for call in question.calls]
    return record
