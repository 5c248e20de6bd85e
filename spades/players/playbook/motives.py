"""The motives. The first that applies is the seat's aim, and its reason unless a tactic gives one."""

from collections.abc import Callable
from typing import NamedTuple

from spades.core.cards import Card
from spades.core.moves import Move
from spades.players.playbook.attacking import attack, nil_is_winning, nil_is_within_reach
from spades.players.playbook.covering import cover
from spades.players.playbook.ducking import avoid_bags, go_nil
from spades.players.playbook.position import Position
from spades.players.playbook.reasons import Reason
from spades.players.playbook.score import a_set_is_vital, bags_are_free, only_their_bags_can_save_us
from spades.players.playbook.signals import table_is_tight
from spades.players.playbook.winning import play_to_win

_SPARE_TRICKS_TO_ATTACK = 1
_LARGE_NEED = 6
_SET_IS_NEAR = 2


class Motive(NamedTuple):
    applies: Callable[[Position], bool]
    play: Callable[[Position], Move | Card]
    reason: Reason


def _attacks_a_nil(position: Position) -> bool:
    """While a rival's Nil lives, each turn is a choice between attacking it and winning tricks."""
    if not position.rival_nils or position.needs_every_trick:
        return False
    if nil_is_winning(position):
        return True
    if position.bold and position.rivals_need == position.tricks_left:
        return False
    if position.short:
        wanted = _SPARE_TRICKS_TO_ATTACK + position.need // _LARGE_NEED
        return position.spare >= wanted and nil_is_within_reach(position)
    set_is_near = position.rivals_short and position.tricks_left - position.rivals_need <= _SET_IS_NEAR
    if position.bold and set_is_near:
        return False
    return nil_is_within_reach(position) or not (a_set_is_vital(position) or bags_are_free(position))


def _makes_its_bid(position: Position) -> bool:
    return position.short and not _feeds_them_bags(position)


def _goes_for_the_set(position: Position) -> bool:
    if not (position.bold and position.rivals_short):
        return False
    worth_some_bags = table_is_tight(position) or bool(position.rival_nils)
    return worth_some_bags or a_set_is_vital(position) or bags_are_free(position)


def _takes_extras(position: Position) -> bool:
    return bags_are_free(position) and not _feeds_them_bags(position)


def _feeds_them_bags(position: Position) -> bool:
    return position.bold and only_their_bags_can_save_us(position)


MOTIVES = (
    Motive(
        lambda position: len(position.legal) == 1,
        lambda position: position.legal[0],
        Reason("only-move", "I have only one card to play.", "It was the only legal card."),
    ),
    Motive(
        lambda position: position.view.nil_alive(position.view.seat),
        go_nil,
        Reason(
            "going-nil",
            "I'm trying to take no tricks.",
            "Its own Nil was alive, so it was trying to lose every trick and be rid of its high cards.",
        ),
    ),
    Motive(
        lambda position: position.view.nil_alive(position.partner),
        cover,
        Reason(
            "covering-nil",
            "I'm looking after your Nil, partner.",
            "Its partner's Nil was alive, so it was guarding that as well as its own bid.",
        ),
    ),
    Motive(
        _attacks_a_nil,
        attack,
        Reason(
            "preventing-nil",
            "I'm out to break their Nil.",
            "A rival's Nil was alive, so it was playing to leave that rival with a trick.",
        ),
    ),
    Motive(
        _makes_its_bid,
        play_to_win,
        Reason(
            "making-bid",
            "I'm playing to make our bid.",
            "Its team was short of its bid and could still get there, so it was playing for tricks.",
        ),
    ),
    Motive(
        _goes_for_the_set,
        play_to_win,
        Reason(
            "setting",
            "I'm playing to set them.",
            "The rivals were still short of their bid, so it was playing for tricks to keep them short.",
        ),
    ),
    Motive(
        _takes_extras,
        play_to_win,
        Reason(
            "taking-extras",
            "I'm not afraid of a bag here.",
            "One more bag could bring no penalty, so it was playing for every trick that it could get.",
        ),
    ),
    Motive(
        lambda _: True,
        avoid_bags,
        Reason(
            "avoiding-bags",
            "I don't want any more tricks.",
            "More tricks were of no use to it, so it was shedding high cards and handing the rivals bags.",
        ),
    ),
)


def motive_of(position: Position) -> Motive:
    for motive in MOTIVES[:-1]:
        if motive.applies(position):
            return motive
    return MOTIVES[-1]
