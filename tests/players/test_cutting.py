"""Ace says why it cuts its partner's winner, or declines to win with a cut, and what it says is true."""

from spades.core.cards import SPADES, beats, suit_of
from spades.core.moves import NIL, PLAY
from spades.players import playbook
from spades.players.deduction import Knowledge
from spades.players.expert.reasons import explained
from tests.players.expert.views import varied_views


def wins(view, card):
    return beats(card, view.table.trick.best)


def ours(view):
    return view.table.trick.winner == view.partner


def rivals_on_nil(view):
    return [seat for seat in view.rules.sides.rivals(view.seat) if view.nil_alive(seat)]


DEEDS = {
    "I won't cut": lambda v, card: suit_of(card) != SPADES,
    "I'm staying under": lambda v, card: suit_of(card) == SPADES and not wins(v, card),
}
REASONS = {
    "I'm on Nil.": lambda v: v.nil_alive(v.seat),
    "I hope they beat you.": lambda v: ours(v) and v.nil_alive(v.partner),
    "you're winning, partner.": ours,
    "their Nil is winning.": lambda v: v.table.trick.winner in rivals_on_nil(v),
    "a win would cover their Nil.": lambda v: None in map(v.table.trick.card_of, rivals_on_nil(v)),
    "I may need spades to cover you.": lambda v: v.nil_alive(v.partner),
    "I'm saving a spade.": lambda v: v.bids_itself or v.need(v.side) > 0,
    "I'm wary of bags.": lambda v: v.rules.bag_penalty and not v.bids_itself,
    "my tricks are only bags.": lambda v: v.bids[v.seat] == NIL,
    "we've made our bid.": lambda v: v.need(v.side) <= 0 and not v.bids_itself,
    "we're already set.": lambda v: v.need(v.side) > v.table.tricks_left,
}
CUTS = {
    "I have only spades left, partner.": lambda v: {*map(suit_of, v.holding)} == {SPADES},
    "I'm cutting to save your Nil, partner.": lambda v: v.nil_alive(v.partner),
    "I'm cutting, since your tricks don't count.": lambda v: not v.tricks_count(v.partner),
    "I'm cutting, since your card could be beaten.": lambda v: not Knowledge(v).is_sure(v.table.trick.best),
    "I'm cutting to take the lead, partner.": lambda v: v.need(v.side) > 0,
    "I'm cutting to get rid of a spade, partner.": lambda v: len(v.choices) > 1,
}


def could_cut(view):
    trick = view.table.trick
    in_turn = view.phase == PLAY and view.partner is not None and trick.cards
    return in_turn and any(suit_of(card) != trick.suit and wins(view, card) for card in view.choices)


def test_each_puzzling_play_is_explained_and_truly():
    heard = set()
    for view in filter(could_cut, varied_views()):
        for card, _, say in (*(explained(view, it) for it in view.choices), playbook.bold(view, None)):
            if not wins(view, card):
                deed, reason = say.split(": ")
                assert DEEDS[deed](view, card), (say, card, view)
                assert REASONS[reason](view), (say, card, view)
                heard.add(deed)
            elif ours(view):
                assert CUTS[say](view), (say, card, view)
                heard.add("over a spade" if suit_of(view.table.trick.best) == SPADES else "a cut")
    assert heard == {*DEEDS, "over a spade", "a cut"}


def test_nobody_speaks_of_bids_or_bags_in_a_hand_that_has_neither():
    views = [view for view in varied_views() if view.bids_itself and view.phase == PLAY]
    said = {
        move.say for view in views for move in (playbook.bold(view, None), explained(view, view.choices[-1]))
    }
    assert "Every trick scores in this hand." in said
    assert [say for say in said if say and ("bid" in say or "bag" in say)] == []
