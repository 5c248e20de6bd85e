"""Whether a careless Ace is why a hand went wrong."""

from spades.coach.advice import points_lost
from spades.coach.review import MISTAKE
from spades.core.hand import Hand
from spades.core.moves import NIL, PLAY
from spades.core.seats import NORTH, SOUTH, US
from spades.players.expert.judgement import judge


def cost_the_team(hand: Hand, care: tuple[float, ...]) -> bool:
    """The team was set or lost a Nil, and a card that Ace played without a thought was a real mistake."""
    nil_failed = any(hand.bids[seat] == NIL and hand.table.won[seat] for seat in (SOUTH, NORTH))
    score = hand.scores()[US]
    if hand.rules.solo or care[NORTH] >= 1 or not (nil_failed or (score.target and not score.made)):
        return False
    careless = (
        (position.view(NORTH, care), move.choice)
        for position, move in zip(hand.positions(), hand.moves, strict=True)
        if (position.phase, position.turn, move.why) == (PLAY, NORTH, None)
    )
    return any(
        len(view.choices) > 1 and points_lost(view, judge(view), card) >= MISTAKE for view, card in careless
    )
