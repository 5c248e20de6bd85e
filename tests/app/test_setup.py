"""Set up a hand, through the page's own commands."""

from datetime import date

import pytest

from spades.app.model.sitting import daily_seed
from spades.app.saves.links import read_setup_link
from spades.coach.hint import hint
from spades.core.cards import card_name
from spades.core.deal import deal_from
from spades.core.games import GAMES
from spades.core.seats import NORTH, SOUTH
from tests.app.samples import sample
from tests.app.setups import BIDS, CARDS, POSITION, enter, entries_of, section
from tests.app.test_setup_positions import random_hand
from tests.app.visit import Visit, at_level


def set_up(entries=POSITION):
    visit = Visit()
    return visit, enter(visit, entries)


def trick(visit):
    return [play["card"] for play in visit.sitting["table"]["trick"]["plays"]]


def test_cards_are_tapped_in_and_out_and_a_fourteenth_is_refused():
    visit = Visit()
    for card in ("2C", "AS", "10H", "2C"):
        form = visit.ask("setup-tap", name="cards", card=card)
    assert (section(form, "cards")["typed"], form["said"]) == ("AS 10H", "Removed the 2 of clubs: 2 of 13.")
    assert (form["moment"], form["problem"]["refused"]) == ("", False)
    assert enter(visit, {"cards": CARDS})["moment"] == "Your bid"
    form = visit.ask("setup-tap", name="cards", card="3S")
    assert form["problem"]["text"] == "A hand is 13 cards, so there is no room for the 3 of spades."
    assert visit.profile.setup.entry("cards") == CARDS


def test_what_was_typed_survives_a_refusal_a_tap_and_a_reload():
    visit, form = set_up(POSITION | {"played": "ah, 3h, as, 2h, oops"})
    visit.ask("setup-tap", name="played", card="5H")
    visit.reload()
    assert visit.ask("setup") == form
    assert section(form, "played")["typed"] == "ah, 3h, as, 2h, oops"


def test_a_card_can_be_changed_in_the_middle_and_the_rest_removed():
    visit, _ = set_up()
    assert visit.ask("setup-step", by=-5)["moment"] == "Trick 1, Vex’s turn"
    form = visit.ask("setup-tap", name="played", card="7H")
    assert (section(form, "played")["typed"], form["moment"]) == (
        "AH 3H 7H 2H\nKH 4H 6H",
        "Trick 1, your turn",
    )
    assert section(visit.ask("setup-remove"), "played")["typed"] == "AH 3H 7H"
    assert section(visit.ask("setup-remove"), "played")["typed"] == "AH 3H"
    form = visit.ask("setup-step", by=-99)
    assert (form["moment"], form["back"], form["forward"]) == ("Your bid", False, True)


@pytest.mark.parametrize("game", GAMES)
def test_the_coach_answers_at_each_kind_of_decision_from_what_south_knew(game):
    hand = random_hand(game, 4)
    visit, _ = set_up(entries_of(hand))
    first = {it.phase: it.view(SOUTH) for it in reversed(hand.positions()) if it.turn == SOUTH}
    form = visit.ask("setup-step", by=-99)
    while first:
        if form["hints"]:
            visit.do("setup-play")
            advice = hint(first.pop(visit.phase.removeprefix("your-")))
            assert visit.ask("hint")["reason"] == advice.reason
        form = visit.ask("setup-step", by=1)


def test_the_others_keep_to_what_was_entered_until_the_player_tries_another_card():
    visit, _ = set_up()
    visit.ask("setup-step", by=-4)
    visit.do("setup-play")
    assert (trick(visit), visit.sitting["line"]) == (
        ["AH", "3H", "5H"],
        "Last time you played the 2 of hearts.",
    )
    visit.do("play", card="2H", sure=True)
    assert trick(visit) == ["KH", "4H", "6H"]
    assert [play["why"] for play in visit.sitting["table"]["trick"]["plays"]] == [None] * 3
    visit.do("undo")
    visit.do("play", card="10H", sure=True)
    assert visit.sitting["table"]["trick"]["plays"][1]["why"]


def test_entered_bids_stand_after_another_bid_but_a_blind_share_does_not():
    visit, _ = set_up({"cards": CARDS, **BIDS})
    visit.ask("setup-step", by=-1)
    visit.do("setup-play")
    assert [seat["bid"] for seat in visit.do("bid", bid=1, sure=True)["sitting"]["table"]["seats"]] == [
        1,
        4,
        2,
        3,
    ]
    blind = {"game": "cookout", "score-1": "150", "cards": "AK5.T3.Q987.J543", **BIDS, "bid-0": "blind 7"}
    visit, _ = set_up(blind)
    visit.ask("setup-step", by=-1)
    visit.do("setup-play")
    visit.do("look")
    assert visit.profile.resumed.hand.bid_moves[NORTH].why.startswith("count")


def test_playing_on_survives_a_reload_counts_for_nothing_and_leads_back_to_the_form():
    visit, form = set_up()
    visit.do("setup-play")
    visit.moves(3)
    game = visit.sitting
    assert visit.reload()["sitting"] == game
    visit.finish_hand()
    assert "dealt to fit" in visit.sitting["summary"]["note"]
    assert visit.sitting["may"]["review"]
    visit.do("review")
    assert visit.ask("next") == {"editing": True}
    assert [*visit.stored] == ["spades:v3:setup"]
    assert visit.ask("setup") == form


def test_a_match_under_way_is_returned_to():
    visit = at_level(1)
    game = visit.sitting
    enter(visit, POSITION)
    visit.do("setup-play")
    assert visit.do("next")["sitting"] == game


def test_a_whole_hand_gets_its_real_score():
    hand = random_hand("secret", 1)
    visit, form = set_up(entries_of(hand))
    assert form["action"] == "See the score"
    visit.do("setup-play")
    assert [team["score"] for team in visit.sitting["table"]["teams"]] == [*hand.standing.scores]


def test_going_blind_is_asked_about_without_cards_and_those_entered_turn_up():
    visit, form = set_up({"game": "traditional", "score-1": "150", "leader": "1", "cards": "AS KS"})
    assert form["moment"] == "Going blind"
    visit.do("setup-play")
    assert visit.sitting["table"]["holding"] == []
    assert {"AS", "KS"} <= {*visit.do("look")["sitting"]["table"]["holding"]}


def test_a_link_gives_the_same_position_and_asks_before_it_replaces_other_work():
    visit, _ = set_up()
    form = visit.ask("setup-step", by=-4)
    assert visit.ask("setup-link", fragment=form["link"]) == {"opened": True}
    friend, _ = set_up({"cards": "AS"})
    assert friend.ask("setup-link", fragment=form["link"]) == {"opened": False}
    assert friend.profile.setup.entry("cards") == "AS"
    friend.do("setup-link", fragment=f"#{form['link'].upper()}", replace=True)
    assert friend.ask("setup").items() >= {"link": form["link"], "moment": form["moment"]}.items()
    assert "cut short" in friend.refusal("setup-link", fragment=form["link"][:-20])


def test_the_sample_link_still_opens():
    assert read_setup_link(sample("position-link-3.txt")) == read_setup_link(set_up()[1]["link"])


def test_a_daily_deals_cards_wait_for_the_try_that_counts():
    cards = " ".join(map(card_name, deal_from(daily_seed(date.fromisoformat(Visit().today)), 2)[SOUTH]))
    link = enter(Visit(today="2027-03-01"), {"cards": cards, **BIDS})["link"]
    visit, form = set_up({"cards": cards})
    assert (form["moment"], form["link"]) == ("", None)
    assert "daily deal" in form["problem"]["text"]
    assert "no position" in visit.refusal("setup-play")
    assert "daily deal" in visit.refusal("setup-link", fragment=link, replace=True)
    visit.daily()
    visit.finish_match()
    assert visit.ask("setup")["moment"] == "Your bid"


def test_an_import_brings_the_set_up_and_says_when_it_cant():
    visit, _ = set_up()
    visit.do("setup-play")
    setup, text = visit.profile.setup, visit.ask("export")["text"]
    fresh = Visit()
    assert fresh.ask("import", text=text, mode="merge") == {
        "changes": ["The hand that you set up"],
        "losses": [],
    }
    assert fresh.profile.setup == setup
    busy, _ = set_up({"cards": "AS"})
    assert "set-up hand" in busy.ask("import", text=text, mode="merge")["losses"][0]
    assert busy.profile.setup.entry("cards") == "AS"
