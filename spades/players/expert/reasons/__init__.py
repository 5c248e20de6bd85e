"""Why the Expert plays a card. A net can't say why, so each reason is a plain fact of the position.

A row of the table is a function and the aim that it shows. The function words the fact as advice to
South, or gives None where that would be untrue. The first row that fits is both the coach's hint and,
through its aim, the Expert's own reason and shout.
"""

from spades.core.cards import CLUBS
from spades.core.moves import BID, BLIND, LOOK, NIL, PASS, Move
from spades.core.view import View
from spades.players.cutting import with_cut_explained
from spades.players.expert.candidate import Candidate
from spades.players.expert.reasons import aims
from spades.players.expert.reasons.aims import EXPLANATIONS, Aim, Rows
from spades.players.expert.reasons.leads import LEADS
from spades.players.expert.reasons.losing import LOSING
from spades.players.expert.reasons.nils import ATTACKING, COVERING, ON_NIL
from spades.players.expert.reasons.winning import WINNING
from spades.players.playbook import count_explained

__all__ = ["EXPLANATIONS", "FALLBACK", "advice_for", "explained"]

FALLBACK = "No simple rule here, but this works out best"


def only_card(play: Candidate) -> str | None:
    if len(play.legal) > 1:
        return None
    if len(play.view.holding) == 1:
        return "It's your last card"
    if len(play.held) > 1 and play.suit == CLUBS:
        return "Everyone starts with their lowest club"
    return f"It's your only {play.one}" + (", and spades must wait" if play.leading or play.off_suit else "")


def all_equal(play: Candidate) -> str | None:
    return f"Your {play.suits} are as good as each other" if all(map(play.equals, play.legal)) else None


def advice_for(play: Candidate) -> str:
    return _first_that_fits(play)[0]


def explained(view: View, choice: int) -> Move:
    """A legal move of any phase, with a reason that is true of it."""
    if view.phase == BLIND:
        aim = aims.GO_BLIND if choice != LOOK else aims.LOOK
    elif view.phase == BID and view.counting:
        return count_explained(view, choice)
    elif view.phase == BID:
        aim = aims.FORCED_BID if len(view.choices) == 1 else aims.BID_NIL if choice == NIL else aims.BID
    elif view.phase == PASS:
        aim = aims.PASS
    else:
        play = Candidate(view, choice)
        aim = _first_that_fits(play)[1]
        return with_cut_explained(play, Move(choice, aim.why, aim.say))
    return Move(choice, aim.why, aim.say)


def _first_that_fits(play: Candidate) -> tuple[str, Aim]:
    rows: Rows = (
        (only_card, aims.ONLY_MOVE),
        (all_equal, aims.plain_effect),
        *(ON_NIL if play.on_nil else ()),
        *(COVERING if play.covering else ()),
        *(ATTACKING if play.rival_nils else ()),
        *(LEADS if play.leading else WINNING if play.wins else LOSING),
    )
    for reason, aim in rows:
        if advice := reason(play):
            return advice, aim if isinstance(aim, Aim) else aim(play)
    return FALLBACK, aims.plain_effect(play)
