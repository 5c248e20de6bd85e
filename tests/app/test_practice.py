"""From what the coach finds to what the player can do about it."""

from datetime import date
from statistics import fmean, stdev

import pytest

from spades.app.features.statistics import usual_range
from spades.app.model.ledger import CountedHand, Entry, Ledger
from spades.app.model.profile import Profile
from spades.app.saves.storage import changes
from spades.app.text.habits import practice_for
from spades.coach.kinds import LABELS
from spades.coach.recap import split_margin
from spades.core.cards import ACE, SPADES, card_name, rank_of, suit_of
from spades.core.deal import deal_from
from spades.core.house import GAME_RULES
from spades.core.match import Match
from spades.core.turns import care_of, play_on
from spades.players.roster import player_named
from tests.app.visit import Visit, at_level, progress_with


def test_the_review_button_names_the_worst_that_the_review_lists():
    visit, said = at_level(5), set()
    for player in ("random", "level:8", "level:8", "playbook", None):
        while visit.sitting["turn"]:
            visit.move(player) if player else visit.follow_hint()
        grades = [it["grade"] for it in visit.ask("review")["decisions"]]
        worst = next((it for it in ("blunder", "mistake") if it in grades), None)
        waiting = visit.sitting["summary"]["toReview"]
        assert (waiting and waiting.removesuffix("s")) == (worst and f"{grades.count(worst)} {worst}")
        said.add(bool(worst))
        visit.do("next")
    assert said == {True, False}


def test_a_habit_opens_the_players_own_examples_and_then_puzzles():
    visit = at_level(5)
    for _ in range(2):
        visit.finish_hand("random")
        visit.do("next")
    habit = visit.ask("stats")["mistakes"][0]
    sheet = visit.ask("habit", kind=habit["kind"])
    assert (sheet["title"], len(sheet["examples"])) == (habit["label"], min(habit["times"], 5))
    assert habit["times"] > 5 or sum(it["move"]["cost"] for it in sheet["examples"]) == habit["cost"]
    visit.do("home")
    match, move = sheet["examples"][0].values()
    visit.do("practise", match=match, hand=move["hand"], move=move["move"])
    assert visit.sitting["line"].endswith(f" {move['played']['word']}.")


@pytest.mark.parametrize("kind", LABELS)
def test_every_habit_has_puzzles(kind):
    command = dict(practice_for(kind).command)
    assert Visit().do(command.pop("do"), **command)["sitting"]["turn"]


def rated(level, won):
    hand = CountedHand(
        0, "a", date(2027, 1, 1), {"hands": 1, "skill": 50} | ({"rating": level} if level else {})
    )
    profile = Profile(ledger=Ledger({"abc": Entry("secret-1", 1, 1, "won", (hand,))}))
    return Visit(changes(Profile(), profile) | progress_with(won))


@pytest.mark.parametrize(("level", "offered"), [(None, None), (5, None), (6, 6), (16, 15)])
def test_home_offers_a_skip_once_the_rating_is_settled_well_above_the_open_levels(level, offered):
    offer = rated(level, won=[1, 2]).reply["home"]["offer"]
    assert (offer and offer["command"]) == (
        offered and {"do": "start", "game": "secret", "level": offered, "challenge": True}
    )


def test_a_strong_player_is_offered_the_skip_after_a_win_until_they_take_it():
    visit = Visit()
    visit.do("start", level=1, seed="strong")
    while not (visit.sitting["summary"] and visit.sitting["summary"]["skip"]):
        assert visit.profile.total["hands"] < 60
        visit.do("next", seed=f"strong {visit.profile.total['hands']}") if visit.sitting["summary"] else None
        visit.finish_hand("expert")
    command = dict(visit.sitting["summary"]["skip"]["command"])
    assert visit.ask("stats")["rating"]["figure"] in ("Level 15", "The Expert")
    visit.do(command.pop("do"), **command)
    assert (visit.sitting["table"]["caption"], visit.reply["home"]["offer"]) == ("Level 15 · Hand 1", None)


def test_outplaying_weak_rivals_is_put_down_to_their_decisions_and_not_to_the_cards():
    players = [*map(player_named, ("level:12", "level:3", "level:12", "level:3"))]
    hands = [play_on(Match.start(f"split {n}").hand, players, str(n)) for n in range(40)]
    splits = [split_margin(hand, care_of(players)) for hand in hands]
    cards = [hand.margin() - sum(split) for hand, split in zip(hands, splits, strict=True)]
    own, partners, rivals = map(fmean, zip(*splits, strict=True))
    assert rivals > -(own + partners) > 0
    assert abs(fmean(cards)) < 2 * stdev(cards) / len(cards) ** 0.5


@pytest.mark.parametrize("game", ["secret", "jokers"])
def test_the_statistics_count_the_spades_and_aces_that_were_dealt(game):
    visit = at_level(8, game=game)
    visit.finish_hand()
    south, west, north, east = ([*map(card_name, it)] for it in visit.saved("ladder").hand.deal)
    trumps = ("S", "BJ", "LJ", "2D") if game == "jokers" else "S"
    spades, aces = visit.ask("stats")["deals"]["rows"]
    for side, cards in (("ours", south + north), ("theirs", west + east)):
        assert spades[side] == sum(it.endswith(trumps) for it in cards)
        assert aces[side] == sum(it.startswith("A") for it in cards)
    assert (spades["even"], aces["even"]) == ("8" if game == "jokers" else "6.5", "2")


@pytest.mark.parametrize("game", ["secret", "jokers"])
@pytest.mark.parametrize("wanted", [lambda it: suit_of(it) == SPADES, lambda it: rank_of(it) == ACE])
def test_the_normal_range_holds_about_19_counts_in_20(game, wanted):
    pack, deals = GAME_RULES[game].pack, 10
    low, high = usual_range(deals * sum(map(wanted, pack.cards)), deals)
    counts = [
        sum(
            wanted(card)
            for deal in (deal_from(str(trial), n, pack) for n in range(deals))
            for seat in (0, 2)
            for card in deal[seat]
        )
        for trial in range(300)
    ]
    assert 0.92 < fmean(low <= it <= high for it in counts) < 0.99
