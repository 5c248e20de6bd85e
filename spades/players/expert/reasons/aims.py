"""What the Expert says that it is doing. The ids are published: add, never rename."""

from typing import NamedTuple


class Aim(NamedTuple):
    why: str
    say: str | None
    means: str | None = None
    """One sentence that is true whenever this id is given. None where the Playbook has the id too."""


ONLY_MOVE = Aim("only-move", "I have only one card to play.")
GOING_NIL = Aim("going-nil", "I'm trying to take no tricks.")
COVERING_NIL = Aim("covering-nil", "I'm looking after your Nil, partner.")
PREVENTING_NIL = Aim("preventing-nil", "I'm out to break that Nil.")
MAKING_BID = Aim("making-bid", "I still need tricks.")
SETTING = Aim("setting", "I'm playing for the set.")
TAKING_EXTRAS = Aim("taking-extras", "I'm not afraid of a bag here.")
AVOIDING_BAGS = Aim("avoiding-bags", "I don't want this trick.")

GO_BLIND = Aim("blind-judged", None, "It judged that going blind gave it the best chance of winning.")
LOOK = Aim("look-judged", None, "It judged that it would do better by seeing its cards.")
BID = Aim("bid-judged", None, "It chose the bid that it expected to do best with these cards at this score.")
BID_NIL = Aim("bid-nil-judged", None, "It expected Nil to do best with these cards at this score.")
FORCED_BID = Aim("bid-only", "I have no choice of bid.")
PASS = Aim("pass-judged", None, "It passed the cards that it expected to help the Nil most.")
RISKING_NIL = Aim("risking-nil", None, "It was on Nil, but had to play, or risked, a card that could win.")
UNDER_PARTNER = Aim(
    "under-partner",
    "It's yours, partner.",
    "Its partner was winning the trick, and it chose not to overtake.",
)
HOLDING_BACK = Aim(
    "holding-back", "I'll let this one go.", "It could have beaten the winning card, but chose to stay under."
)
GOING_OVER = Aim("going-over", None, "It beat the winning card, since no other play looked better.")
CANNOT_BEAT = Aim("cannot-beat", "I can't beat that.", "It had no card that could beat the winning one.")
LEAD_TOP_CARD = Aim(
    "lead-top-card",
    "Nobody has a higher one in this suit.",
    "It led a card that nobody could top in its suit.",
)
LEAD_INTO_VOID = Aim(
    "lead-into-void", "You're out of these, partner.", "It led a suit that it knew its partner was out of."
)
LEAD_TRUMP = Aim("lead-trump", "Let's play spades.", "It led a spade, to make anyone who had one spend it.")
LEAD_LOW = Aim(
    "lead-low", "I'll lead a low one.", "It led low, under most of the cards still out in that suit."
)
LEAD_JUDGED = Aim("lead-judged", None, "It led the card that it expected to turn out best.")

EXPLANATIONS = {aim.why: aim.means for aim in [*globals().values()] if isinstance(aim, Aim) and aim.means}
"""By id, for the reasons that the Playbook doesn't share."""
