"""Whether a careless Ace is why a hand went wrong."""

from collections.abc import Callable, Sequence

from spades.coach.advice import points_lost
from spades.coach.review import MISTAKE
from spades.core.hand import Hand
from spades.core.moves import PLAY, Move
from spades.core.seats import NORTH, SEATS, SOUTH, US
from spades.core.turns import play_on
from spades.players.expert.judgement import judge
from spades.players.roster import player_named


def cost_the_team(hand: Hand, care: tuple[float, ...]) -> bool:
    """Whether a card that Ace played without a thought lost the team its bid or a Nil.

    The card must be a mistake by what Ace could see, and must make the difference on the real deal: with
    careful play all round from there, it brings the loss and the right card doesn't.
    """
    if hand.rules.solo or care[NORTH] >= 1:
        return False
    troubles = [trouble for trouble in (_ace_fell_short, _nil_failed) if trouble(hand)]
    return bool(troubles) and any(
        _brought_on(troubles, position, move.choice, care)
        for position, move in zip(hand.positions(), hand.moves, strict=True)
        if (position.phase, position.turn, move.why) == (PLAY, NORTH, None)
    )


def _ace_fell_short(hand: Hand) -> bool:
    """The team was set, and would not have been if Ace had taken what it bid."""
    score = hand.scores()[US]
    return 0 < score.target - score.counted <= (hand.bids[NORTH] or 0) - hand.table.won[NORTH]


def _nil_failed(hand: Hand) -> bool:
    return any(hand.rules.is_nil(hand.bids[seat]) and hand.table.won[seat] for seat in (SOUTH, NORTH))


def _brought_on(
    troubles: Sequence[Callable[[Hand], bool]], position: Hand, card: int, care: tuple[float, ...]
) -> bool:
    view = position.view(NORTH, care)
    if len(view.choices) == 1 or points_lost(view, judged := judge(view), card) < MISTAKE:
        return False
    careful = [player_named("playbook")] * len(SEATS)
    slipped, sound = (play_on(position.after(Move(it)), careful, "") for it in (card, judged.move.choice))
    return sound.margin() > slipped.margin() and any(
        trouble(slipped) and not trouble(sound) for trouble in troubles
    )
