"""What the net sees of the match, where the score matters."""

from spades.core.seats import Side
from spades.players.expert.layout import (
    BAG_ROOM,
    BAG_STAKES,
    CHANCES,
    HANDS_LEFT,
    MARGIN,
    SETS,
    TO_LOSE,
    TO_WIN,
    TO_WIN_IF_MADE,
    at,
)
from spades.players.expert.position import NO_BID, PASSING, Position
from spades.players.expert.stakes import NO_SIDE, chance_if, chance_step, contract_of, score_if

_FINE_TENS = 16
_LOSS_IN_SIGHT, _LOSS_STEP = 200, 25
_POINTS_EDGES = (0, 1, 2, 4, 10, 20, 30, 45, 64)
_WIDE_MARGIN = 180
_STAKE_EDGES = (0.004, 0.03, 0.15)


def add_match(on: list[int], position: Position) -> None:
    sides, bids_known = position.race.sides, position.phase >= PASSING
    us, ours, threat, theirs = position.seat % sides, 0, NO_SIDE, 0
    for step in range(sides):
        side = (us + step) % sides
        score = _add_side(on, position, step, side)
        if step == 0:
            ours = score
        elif threat == NO_SIDE or score > theirs:
            threat, theirs = side, score
    size = _scale(abs(ours - theirs) // 2) + (abs(ours - theirs) > _WIDE_MARGIN)
    on.append(at(MARGIN, int(not bids_known), size if ours > theirs else -size))
    if position.hands_left:
        on.append(at(HANDS_LEFT, 0, position.hands_left))
    if bids_known:
        _add_chances(on, position, us, threat)


def _add_side(on: list[int], position: Position, step: int, side: Side) -> int:
    """Gives its score, with this hand's points once the bids are known."""
    race, score = position.race, position.scores[side]
    tens = (max(race.play_to - score, 1) - 1) // 10
    on.append(at(TO_WIN, step, tens if tens < _FINE_TENS else _FINE_TENS + (tens - _FINE_TENS) // 5))
    if score - race.lose_at <= _LOSS_IN_SIGHT:
        on.append(at(TO_LOSE, step, (score - race.lose_at - 1) // _LOSS_STEP))
    if position.sets[side]:
        on_the_brink = position.sets[side] + 1 >= position.sets_to_lose
        on.append(at(SETS, step, 1 + position.sets_running if on_the_brink else 3))
    room = race.bag_limit - position.bags[side]
    if position.phase >= PASSING:
        score += score_if(position, side, True, NO_BID, 0)[0]
        room -= contract_of(position, side, NO_BID)[2]
        if race.play_to - score <= _POINTS_EDGES[-1]:
            on.append(at(TO_WIN_IF_MADE, step, _scale(race.play_to - score)))
    if race.bag_penalty:
        on.append(at(BAG_ROOM, step, room))
    return score


def _scale(points: int) -> int:
    """Steps that widen with the distance."""
    step = 0
    for edge in _POINTS_EDGES:
        step += points > edge
    return step


def _add_chances(on: list[int], position: Position, us: Side, threat: Side) -> None:
    both_made = 0.0
    for case in range(4):
        chance = chance_if(position, us, case // 2 << us | case % 2 << threat, NO_BID, NO_SIDE)
        on.append(at(CHANCES, case, chance_step(chance)))
        both_made = both_made if case else chance
    for step in range(2):
        stake, size = chance_if(position, us, 0, NO_BID, threat if step else us) - both_made, 0
        for edge in _STAKE_EDGES:
            size += abs(stake) > edge
        on.append(at(BAG_STAKES, step, size if stake > 0 else -size))
