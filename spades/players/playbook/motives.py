"""The motives. The first that applies is the seat's aim, and its reason unless a tactic gives one."""

from collections.abc import Callable
from typing import NamedTuple

from spades.core.cards import Card
from spades.core.moves import Move
from spades.players.deduction import bags_are_free
from spades.players.playbook.attacking import attack, nil_is_winning, nil_is_within_reach
from spades.players.playbook.covering import cover
from spades.players.playbook.ducking import avoid_bags, go_nil
from spades.players.playbook.last_tricks import dodge_the_penalty, last_chance_at_a_nil, trap_the_nil
from spades.players.playbook.reasons import Reason
from spades.players.playbook.score import (
    a_set_is_vital,
    bags_would_cost_the_match,
    only_their_bags_can_save_us,
)
from spades.players.playbook.signals import table_is_tight
from spades.players.playbook.situation import Situation
from spades.players.playbook.winning import play_to_win

_SPARE_TRICKS_TO_ATTACK = 1
_LARGE_NEED = 6
_SET_IS_NEAR = 2


class Motive(NamedTuple):
    applies: Callable[[Situation], bool]
    play: Callable[[Situation], Move | Card]
    reason: Reason


def _attacks_a_nil(situation: Situation) -> bool:
    """While a rival's Nil lives, each turn is a choice between attacking it and winning tricks."""
    if not situation.rival_nils or situation.needs_every_trick:
        return False
    if nil_is_winning(situation):
        return True
    if situation.bold and situation.rivals_need == situation.tricks_left:
        return False
    if situation.short:
        wanted = _SPARE_TRICKS_TO_ATTACK + situation.need // _LARGE_NEED
        return situation.spare >= wanted and nil_is_within_reach(situation)
    set_is_near = situation.rivals_short and situation.tricks_left - situation.rivals_need <= _SET_IS_NEAR
    if situation.bold and set_is_near:
        return False
    return nil_is_within_reach(situation) or not (a_set_is_vital(situation) or bags_are_free(situation.view))


def _dodges_the_penalty(situation: Situation) -> bool:
    return not (situation.covering or nil_is_winning(situation)) and bags_would_cost_the_match(situation)


def _makes_its_bid(situation: Situation) -> bool:
    return situation.short and not _feeds_them_bags(situation)


def _goes_for_the_set(situation: Situation) -> bool:
    if not (situation.bold and situation.rivals_short):
        return False
    worth_some_bags = table_is_tight(situation) or bool(situation.rival_nils)
    return worth_some_bags or a_set_is_vital(situation) or bags_are_free(situation.view)


def _takes_extras(situation: Situation) -> bool:
    worth_having = bags_are_free(situation.view) or situation.view.rules.bag_value > 0
    return worth_having and not _feeds_them_bags(situation)


def _feeds_them_bags(situation: Situation) -> bool:
    return situation.bold and only_their_bags_can_save_us(situation)


_PREVENTING_NIL = Reason(
    "preventing-nil",
    "I'm out to break their Nil.",
    "A rival's Nil was alive, so it was playing to leave that rival with a trick.",
)

MOTIVES = (
    Motive(
        lambda situation: len(situation.legal) == 1,
        lambda situation: situation.legal[0],
        Reason("only-move", "I have only one card to play.", "It was the only legal card."),
    ),
    Motive(
        lambda situation: situation.on_nil,
        go_nil,
        Reason(
            "going-nil",
            "I'm trying to take no tricks.",
            "Its own Nil was alive, so it was trying to lose every trick.",
        ),
    ),
    Motive(
        _dodges_the_penalty,
        dodge_the_penalty,
        Reason(
            "avoiding-bags",
            "I can't afford the bag penalty.",
            "It had no use for extra tricks, so it was playing to take as few as it could.",
        ),
    ),
    Motive(
        lambda situation: last_chance_at_a_nil(situation) and not _feeds_them_bags(situation),
        trap_the_nil,
        _PREVENTING_NIL,
    ),
    Motive(
        lambda situation: situation.covering,
        cover,
        Reason(
            "covering-nil",
            "I'm looking after your Nil, partner.",
            "Its partner's Nil was alive, so it was guarding that as well as its own bid.",
        ),
    ),
    Motive(_attacks_a_nil, attack, _PREVENTING_NIL),
    Motive(
        _makes_its_bid,
        play_to_win,
        Reason(
            "making-bid",
            "I'm playing to make our bid.",
            "It was short of its target, but could still reach it, so it was playing for tricks.",
        ),
    ),
    Motive(
        _goes_for_the_set,
        play_to_win,
        Reason(
            "setting",
            "I'm playing to set them.",
            "A rival was still short of the bid, so it was playing for tricks to keep it that way.",
        ),
    ),
    Motive(
        _takes_extras,
        play_to_win,
        Reason(
            "taking-extras",
            "I'm not afraid of a bag here.",
            "A bag was worth more than any penalty for it, so it was playing for every trick.",
        ),
    ),
    Motive(
        lambda _: True,
        avoid_bags,
        Reason(
            "avoiding-bags",
            "I don't want any more tricks.",
            "It had no use for extra tricks, so it was playing to take as few as it could.",
        ),
    ),
)


def motive_of(situation: Situation) -> Motive:
    for motive in MOTIVES[:-1]:
        if motive.applies(situation):
            return motive
    return MOTIVES[-1]
