"""Reading the score: what this hand means for the match."""

from spades.core.cards import HAND_SIZE
from spades.core.moves import NIL
from spades.core.scoring import nil_stake
from spades.core.seats import Seat
from spades.core.view import View
from spades.players.deduction import bags_so_far
from spades.players.playbook.situation import Situation

_LOST, _GOES_ON, _WON = -1, 0, 1


def rivals_go_out(situation: Situation) -> bool:
    """Whether the rivals win the match if each side makes what it still can of its bid."""
    if not match_may_end(situation.view):
        return False
    theirs = max(0, situation.rivals_need)
    ours = max(0, min(situation.need, situation.tricks_left - theirs))
    return theirs <= situation.tricks_left and _outcome(situation, ours, theirs) == _LOST


def a_set_is_vital(situation: Situation) -> bool:
    """Bold's guard: the rivals are still short at the very end, or their bid would win them the match."""
    if not (situation.bold and situation.rivals_short):
        return False
    late = situation.late and not situation.view.rules.solo
    return late or situation.rivals_need == situation.tricks_left or rivals_go_out(situation)


def bags_would_cost_the_match(situation: Situation) -> bool:
    """Bold's guard: the bid is as good as made, and a bag penalty on top would give the match away."""
    view, left, need = situation.view, situation.tricks_left, max(0, situation.need)
    room = view.rules.bag_limit - bags_so_far(view, view.side)
    if not (situation.bold and view.rules.bag_penalty and 0 < room <= left - need and match_may_end(view)):
        return False
    can_afford_a_set = situation.rivals_need == left and need + room > 1
    if can_afford_a_set or not any(map(situation.bid_is_in_hand_after, situation.legal)):
        return False
    clear = max(_outcome(situation, ours, left - ours) for ours in range(need, need + room))
    return clear > max(_outcome(situation, ours, left - ours) for ours in range(need + room, left + 1))


def only_their_nil_can_save_us(situation: Situation) -> bool:
    """The rivals win the match with their Nil, even if they take no other trick."""
    at_stake = situation.bold and situation.rival_nils and match_may_end(situation.view)
    return bool(at_stake) and _outcome(situation, situation.tricks_left, 0) == _LOST


def only_their_bags_can_save_us(situation: Situation) -> bool:
    """The rivals have their bid and the match, unless they are handed enough tricks for a penalty."""
    if situation.rivals_need > 0 or not rivals_go_out(situation):
        return False
    left, ours = situation.tricks_left, situation.need if situation.short else 0
    # With tricks to spare, the side's own bid may be needed as well as their penalty.
    return any(_outcome(situation, taken, left - taken) != _LOST for taken in {0, ours} - {left})


def match_may_end(view: View) -> bool:
    """A quick test that spares most hands the scoring."""
    rules, scores = view.rules, view.standing.scores
    swing = 20 * HAND_SIZE + (2 * nil_stake(rules, any(view.blind)) if NIL in view.bids else 0)
    penalties = rules.bag_penalty * (HAND_SIZE // rules.bag_limit + 1)
    return (
        view.last_hand
        or any(view.standing.sets)
        or (rules.play_to is not None and max(scores) + swing >= rules.play_to)
        or (rules.lose_at is not None and min(scores) - swing - penalties <= rules.lose_at)
    )


def _outcome(situation: Situation, ours: int, theirs: int) -> int:
    """Of the match, with so many more tricks to its side and to the rivals, and every living Nil made."""
    view, won = situation.view, list(situation.view.table.won)
    won[_trick_taker(view, view.seat)] += ours
    won[_trick_taker(view, situation.quarry)] += theirs
    for rival in situation.rivals if view.rules.solo else ():
        if rival != situation.quarry and situation.is_short(rival):
            won[rival] += situation.need_of(rival)
    ending = view.result(won).ending
    return _GOES_ON if ending is None else _WON if ending.winner == view.side else _LOST


def _trick_taker(view: View, seat: Seat) -> Seat:
    """The seat of that side that would rather have its tricks."""
    sides = view.rules.sides
    return min(sides.seats(sides.of(seat)), key=lambda own: (view.nil_alive(own), view.is_nil(own)))
