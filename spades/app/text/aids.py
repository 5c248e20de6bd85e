"""What the player is told about hints, undo and warnings, and why a move is refused."""

from spades.core.moves import BID, BLIND, OVER, PASS, PLAY, Phase
from spades.core.rules import Rules

GIVES_UP_SKIP, GIVES_UP_STAR = "Help gives up the skip.", "Help gives up the star."
UNAIDED = "this is played without hints or undo"
UNAIDED_DAILY = "the first try at a daily deal is played without hints or undo"
NOTHING_TO_UNDO = "there is no card to take back"
NO_PLAN = "a plan is for the play of the cards, so ask once that has begun"
NOT_SETTLED = "the rest of this hand is not settled yet"
OUT_OF_PHASE: dict[Phase, str] = {
    BLIND: "choose whether to go blind first",
    BID: "it is time to bid",
    PASS: "pass your cards first",
    PLAY: "the bids are in",
    OVER: "the hand is over",
}


def hopeless_nil(rules: Rules) -> str:
    return f"Nil loses {rules.nil_value} if you take even one trick, and these cards probably will."


def blunder_warning(cost: int | None, forfeit: str | None) -> str:
    line = f"That gives up about {cost} points." if cost else "That looks like a blunder."
    return f"{line} {forfeit}" if forfeit else line


def taken_back(forfeit: str) -> str:
    return f"Taken back. {forfeit}"
