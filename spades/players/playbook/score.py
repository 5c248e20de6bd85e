"""Reading the score: what this hand means for the match."""

from spades.core.cards import HAND_SIZE
from spades.core.moves import NIL
from spades.core.scoring import ending_at, score_side
from spades.core.seats import TEAMS, Team, seats_of, team_of
from spades.core.view import View
from spades.players.playbook.position import Position

_BAGS_TO_SPARE = 3


def bags_are_free(position: Position) -> bool:
    view = position.view
    if not view.rules.bag_penalty:
        return True
    if not view.last_hand:
        return False
    bags = view.standing.bags[team_of(view.seat)] + max(0, -position.need)
    return bags + min(position.tricks_left, _BAGS_TO_SPARE) < view.rules.bag_limit


def rivals_go_out(position: Position) -> bool:
    """Whether the rivals win the match if each team makes what it still can of its bid."""
    view, theirs = position.view, max(0, position.rivals_need)
    if not _match_may_end(view) or theirs > position.tricks_left:
        return False
    ours = max(0, min(position.need, position.tricks_left - theirs))
    return _rivals_win(view, ours, theirs)


def a_set_is_vital(position: Position) -> bool:
    """Bold's guard: this trick would set the rivals, or their bid would win them the match."""
    if not (position.bold and position.rivals_short):
        return False
    return position.rivals_need == position.tricks_left or rivals_go_out(position)


def only_their_bags_can_save_us(position: Position) -> bool:
    """The rivals have their bid and the match, unless they are handed enough tricks for a penalty."""
    if position.rivals_need > 0 or not rivals_go_out(position):
        return False
    view, left = position.view, position.tricks_left
    ours = position.need if position.short else 0
    # With tricks to spare, the team's own bid may be needed as well as their penalty.
    return not _rivals_win(view, 0, left) or (ours < left and not _rivals_win(view, ours, left - ours))


def _match_may_end(view: View) -> bool:
    """A quick test that spares most hands the scoring."""
    rules, scores = view.rules, view.standing.scores
    swing = 2 * rules.nil_value * (NIL in view.bids) + 20 * HAND_SIZE
    return (
        view.last_hand
        or (rules.play_to is not None and max(scores) + swing >= rules.play_to)
        or (rules.lose_at is not None and min(scores) - swing <= rules.lose_at)
    )


def _rivals_win(view: View, ours: int, theirs: int) -> bool:
    """With so many more tricks to each team, and every living Nil made."""
    us = team_of(view.seat)
    scores = [_score_with(view, team, ours if team == us else theirs) for team in TEAMS]
    ending = ending_at(view.rules, view.standing._replace(scores=tuple(scores)), view.number)
    return ending is not None and ending.winner != us


def _score_with(view: View, team: Team, more_tricks: int) -> int:
    seats = sorted(seats_of(team), key=lambda seat: (view.nil_alive(seat), view.bids[seat] == NIL))
    tricks = [view.table.won[seats[0]] + more_tricks, view.table.won[seats[1]]]
    bids = [view.bids[seat] or 0 for seat in seats]
    return view.standing.scores[team] + score_side(view.rules, bids, tricks, view.standing.bags[team]).points
