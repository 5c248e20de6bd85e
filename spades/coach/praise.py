"""What South did well: a good move that the Playbook would have missed, and a Nil well covered."""

from typing import NamedTuple

from spades.coach import kinds
from spades.coach.advice import cost_of, judgement
from spades.coach.explain import reason_between, usual_move
from spades.coach.review import MISTAKE, choices_made, review
from spades.core.cards import card_words
from spades.core.hand import Hand
from spades.core.moves import BID, PLAY, bid_word
from spades.core.seats import SOUTH
from spades.core.view import View
from spades.players.expert.candidate import Candidate

_MOST = 2


class Praise(NamedTuple):
    index: int  # type: ignore[assignment]  # As in `Decision`.
    played: tuple[int, ...]
    why: str


def praise(hand: Hand, care: tuple[float, ...], for_match: bool = True) -> list[Praise]:
    faults = review(hand, care, for_match)
    sound = [it for it in choices_made(hand, care) if it[0] not in {fault.index for fault in faults}]
    found = [
        Praise(index, played, why)
        for index, view, played in sound
        if (why := _beats_the_book(view, played[0], for_match))
    ]
    last = hand.view(SOUTH)
    if last.nil_alive(last.partner) and not any(
        it.kind == kinds.PARTNERS_NIL and it.grade != "slip" for it in faults
    ):
        covers = [
            Praise(index, played, "You covered well, and Ace’s Nil came home.")
            for index, view, played in sound
            if _covers(view, played[0])
        ]
        found = covers[-1:] + [it for it in found if not covers or it.index != covers[-1].index]
    return found[:_MOST]


def _beats_the_book(view: View, played: int, for_match: bool) -> str | None:
    if view.phase not in (BID, PLAY):
        return None
    judged, usual = judgement(view, for_match), usual_move(view)
    if usual == played or cost_of(view, judged, usual) - cost_of(view, judged, played) < MISTAKE:
        return None
    usual_name = (
        f"bid here is {bid_word(usual)}" if view.phase == BID else f"card here is the {card_words(usual)}"
    )
    return f"The usual {usual_name}. {reason_between(view, played, usual).effect}"


def _covers(view: View, card: int) -> bool:
    if view.phase != PLAY:
        return False
    play = Candidate(view, card)
    return (
        play.wins
        if play.partner_winning
        else not play.has_played(play.partner) and (play.wins or play.leading) and play.top
    )
