"""The first match's one-line tips, each shown once, when its rule first matters."""

from collections.abc import Iterator

from spades.app.model.progress import Progress
from spades.app.model.sitting import LadderMatch, Sitting
from spades.core.cards import SPADES, SUIT_WORDS, in_suit, suit_of
from spades.core.moves import BID, PLAY
from spades.core.scoring import nil_stake
from spades.core.seats import SOUTH
from spades.core.view import View


def tip_for(sitting: Sitting, progress: Progress) -> tuple[str, str] | None:
    """The name and the line of the tip for the player's turn, until a first level is won."""
    hand = sitting.hand
    if not isinstance(sitting, LadderMatch) or progress.won or hand.over or hand.turn != SOUTH:
        return None
    return next((tip for tip in tips(sitting.view) if tip[0] not in progress.tips), None)


def tips(view: View) -> Iterator[tuple[str, str]]:
    """Those that are true of this position, the most pressing first."""
    rules = view.rules
    if view.phase == BID and rules.team_bidding:
        yield "team-bid", "Ace has counted. Add your own tricks, and bid for both."
    elif view.phase == BID and rules.bids == "free":
        yield "bid", "Bid the tricks you expect to win. Aces help."
    if view.phase != PLAY:
        return
    if view.nil_alive(view.seat):
        yield "nil", f"You bid Nil. Lose every trick to score {nil_stake(rules, view.blind[view.seat])}."
    elif view.nil_alive(view.partner):
        yield "cover", "Ace bid Nil. Play high, so that Ace takes no tricks."
    if not view.table.low_clubs_due:
        yield from _about_the_trick(view)
    if rules.bag_penalty and not view.bids_itself and view.target(view.side) and view.need(view.side) <= 0:
        yield (
            "bags",
            f"Bid made! Extra tricks are bags, and every {rules.bag_limit} cost {rules.bag_penalty}.",
        )


def _about_the_trick(view: View) -> Iterator[tuple[str, str]]:
    trick = view.table.trick
    if not trick.cards:
        if view.choices != view.holding:
            yield "broken", "You can’t lead a spade until one has been played."
    elif suit_of(trick.best) != SPADES:
        suit = SUIT_WORDS[trick.suit]
        if in_suit(view.holding, trick.suit):
            yield "follow", f"Follow suit. The highest {suit[:-1]} wins, unless a spade cuts it."
        elif in_suit(view.holding, SPADES):
            yield "trump", f"You have no {suit}, so you may cut. Any spade beats every {suit[:-1]}."
