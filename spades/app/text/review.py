"""The labels of a review, its replay and a match's recap."""

from spades.app.text.english import against_the_expert, figure
from spades.app.text.moves import move_name
from spades.app.text.names import side_names
from spades.core.hand import Hand
from spades.core.moves import BID, BLIND, PASS
from spades.core.seats import SOUTH, Seat

THE_DEAL, THE_BIDS, THE_PASS = "The deal", "The bids", "The pass"
RESIGNED, SO_FAR = "You resigned", "The match so far"
NOT_YOURS, NO_MISTAKE = "that move was not yours", "the coach found no fault with that move"
_MOMENTS = {BLIND: "Going blind", BID: "Your bid", PASS: "Your pass"}


def trick(number: int) -> str:
    return f"Trick {number}"


def passed_to(seat: Seat, name: str) -> str:
    return f"to {name.lower() if seat == SOUTH else name}"


def move_in_words(position: Hand, choices: tuple[int, ...]) -> str:
    name = move_name(position.rules, position.phase, choices)
    return f"{position.phase} {name}" if position.phase in (BID, PASS) else name


def moment(position: Hand) -> str:
    return _MOMENTS.get(position.phase, trick(len(position.table.finished) + 1))


def moment_in_match(number: int, moment: str) -> str:
    return f"Hand {number + 1}, {moment.lower()}"


def swing(chance: float) -> str:
    percent = round(100 * chance)
    return f"Your chance of winning: {f'−{percent}%' if percent else 'down by under 1%'}"


def scores_after(hand: Hand) -> str:
    scores = zip(side_names(hand.rules), hand.standing.scores, strict=True)
    return ", ".join(f"{name} {figure(score)}" for name, score in scores)


def daily_gap(gap: int) -> str:
    return f"You finished {against_the_expert(gap)}."
