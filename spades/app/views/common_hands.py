"""The question of how many hands two sets of totals share, which Import and Statistics both ask."""

from typing import TypedDict

from spades.app.model.totals import AllTotals
from spades.app.text import statistics as words


class CommonHandsQuestion(TypedDict):
    pair: str
    text: str
    answers: list[tuple[str, str]]
    """Each number of hands, with its label."""


def common_hands_questions(totals: AllTotals) -> list[CommonHandsQuestion]:
    return [
        {
            "pair": doubt.pair,
            "text": words.common_hands_question(doubt),
            "answers": [(str(it), words.common_hands_answer(doubt, it)) for it in doubt.possible],
        }
        for doubt in totals.doubts
    ]
