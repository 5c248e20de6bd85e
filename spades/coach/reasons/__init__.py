"""Why a card is worth playing, in a line. A net can't say why, so each line is a fact of the position.

A reason is a function that gives its line, or None where that would be untrue. The first line is given.
"""

from spades.coach.play import Play
from spades.coach.reasons.leads import LEADS
from spades.coach.reasons.losing import LOSING
from spades.coach.reasons.nils import ATTACKING, COVERING, ON_NIL
from spades.coach.reasons.winning import WINNING

FALLBACK = "The Expert's pick, with no simple rule behind it"


def only_card(play: Play) -> str | None:
    return "It's your only legal card" if len(play.legal) == 1 else None


def all_equal(play: Play) -> str | None:
    return f"Your {play.suits} are equals: any will do" if all(map(play.equals, play.legal)) else None


def reason_for(play: Play) -> str:
    reasons = (
        only_card,
        all_equal,
        *(ON_NIL if play.on_nil else ()),
        *(COVERING if play.covering else ()),
        *(ATTACKING if play.rival_nils else ()),
        *(LEADS if play.leading else WINNING if play.wins else LOSING),
    )
    return next((line for reason in reasons if (line := reason(play))), FALLBACK)
