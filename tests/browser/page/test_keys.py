"""The single keys: what they say is true of the table, and what is typed is played."""

import pytest
from playwright.sync_api import expect

from spades.core.cards import SUIT_LETTERS, SUIT_WORDS, card_name, card_of, card_words, in_suit, rank_word
from spades.core.seats import SEAT_NAMES, SEATS, SOUTH
from tests.app.visit import at_level, in_free_play
from tests.browser.page.hearing import hear, listen
from tests.browser.page.scenes import close_sheet, open_on, press
from tests.browser.playing import PLAYABLE, cards, numbers, phase, wait_for

WHO = ["You", *SEAT_NAMES[1:]]


@pytest.fixture
def sit(page, host):
    def sit(played, **parameters):
        open_on(page, host, played, **parameters)
        hear(page)

    listen(page)
    return sit


def answer(page, keys):
    page.keyboard.type(keys)
    return hear(page)


def type_move(page, keys):
    before = page.evaluate("({ ...localStorage })")
    page.keyboard.type(keys)
    saved = "(before) => Object.entries(localStorage).some(([k, v]) => /match/.test(k) && v !== before[k])"
    page.wait_for_function(saved, arg=before)
    return wait_for(page)


def plays(trick):
    return " ".join(f"{WHO[seat]}: {card_words(card)}." for seat, card in trick.plays())


def counted(number, noun):
    return f"{number} {noun}{'s' * (number != 1)}"


def test_each_key_says_what_is_true_and_a_swipe_reaches_the_same(page, sit):
    played = at_level(15)
    played.do("bid", bid=13, sure=True)
    played.finish_hand()
    played.do("next")
    played.moves(6)
    while len(played.sitting["table"]["trick"]["plays"]) < 2:
        played.move()
    sitting = played.saved("ladder")
    view, table, standing = sitting.view, sitting.view.table, sitting.hand.standing
    sit(played)

    suits = {}
    for suit, letter in enumerate(SUIT_LETTERS):
        ranks = [rank_word(card) for card in sorted(in_suit(view.holding, suit), reverse=True)]
        listed = f"{counted(len(ranks), SUIT_WORDS[suit][:-1])}: {', '.join(ranks)}."
        suits[letter] = listed if ranks else f"No {SUIT_WORDS[suit]}."
        assert answer(page, letter) == suits[letter]

    said = {key: answer(page, key) for key in "tmblp"}
    last = table.finished[-1]
    assert said["m"] == " ".join(suits[letter] for letter in "SHCD")
    spades = "broken" if table.spades_broken else "not broken"
    assert said["t"] == f"{plays(table.trick)} {WHO[table.trick.winner]} is winning. Spades are {spades}."
    assert said["l"] == f"Last trick. {plays(last)} {WHO[last.winner]} won."
    for seat in SEATS:
        bid = view.bids[seat] or f"Nil, {'broken' if table.won[seat] else 'alive'}"
        assert f"{WHO[seat]}: bid {bid}, {counted(table.won[seat], 'trick')} taken." in said["b"]
    us, them = (f"need {need}" if (need := view.need(side)) > 0 else "made" for side in (0, 1))
    assert said["b"].endswith(f"Us: {us}. Them: {them}.")
    assert said["p"] == (
        f"Us: minus {-standing.scores[0]} points, {counted(standing.bags[0], 'bag')}. "
        f"Them: {standing.scores[1]} points, {counted(standing.bags[1], 'bag')}."
    )
    expect(page.locator("[data-glance] p")).to_have_text([*said.values()])
    assert len(cards(page)) == len(view.holding)


def test_a_fact_never_runs_ahead_of_the_table(page, host, sit):
    sit(at_level(1))
    type_move(page, "3")
    hear(page, "Your turn")
    card = cards(page, PLAYABLE)[0]
    host.python_is_up.clear()
    page.keyboard.type(card)
    page.keyboard.type("l")
    host.python_is_up.set()
    before, you, news = hear(page, "Your turn").partition("You play the")
    assert before == "No trick has been played yet. "
    assert answer(page, "r") == you + news


@pytest.mark.parametrize(("keys", "bid"), [("7", 7), ("n", 0), ("12", 12), ("1\n", 1)])
def test_typing_a_bid(page, sit, keys, bid):
    sit(at_level(1))
    page.keyboard.type(keys[:-1])
    if keys[:-1]:
        assert hear(page) == "Type 0 to 3 for 10 to 13, or press Enter for 1."
    type_move(page, keys[-1])
    assert numbers(page, "seat", "bid")[SOUTH] == bid


def test_typing_a_blind_target_and_a_bid_that_is_not_allowed(page, sit):
    played = at_level(15, game="cookout")
    while played.phase != "your-blind":
        if played.phase == "your-bid":
            played.do("bid", bid=13, sure=True)
        played.finish_hand()
        played.do("next")
    sit(played)
    assert answer(page, "m") == "Your cards are face down."
    assert answer(page, "5") == "You can’t bid 5 now."
    type_move(page, "10")
    assert page.get_attribute('[data-seat="0"]', "data-bid") == "10"


def test_typing_a_whole_hand_with_jokers_and_deuces(page, sit):
    played = at_level(1, "274", game="jokers")
    holding = played.saved("ladder").view.holding
    sit(played)
    assert "spades: big joker, little joker, 2 of diamonds" in answer(page, "s")
    assert "10S" in cards(page)
    missing = next(card for rank in range(3, 15) if (card := card_of(0, rank)) not in holding)
    assert answer(page, card_name(missing)) == f"You don’t hold the {card_words(missing)}."
    while phase(page) == "your-play":
        before, card = cards(page), cards(page, PLAYABLE)[0]
        type_move(page, {"BJ": "jb", "LJ": "jl"}.get(card, card.lower()))
        assert set(before) - set(cards(page)) == {card}
    assert (cards(page), page.locator(":focus").text_content()) == ([], "Next hand")


def test_a_stray_rank_plays_nothing_and_hint_and_undo_have_keys(page, sit):
    sit(at_level(1))
    assert answer(page, "u") == "There is nothing that you can undo now."
    type_move(page, "3")
    hear(page, "Your turn")
    card = cards(page, PLAYABLE)[0]
    answer(page, f"{card[:-1]}x{card[-1]}")
    assert len(cards(page)) == 13
    assert answer(page, "i").startswith("Hint: play the")
    expect(page.locator("[data-hinted]")).to_be_focused()
    page.keyboard.type("w")
    expect(page.locator("dialog[open] table.why")).to_be_visible()
    close_sheet(page)
    type_move(page, "\n")
    hear(page, "Your turn")
    type_move(page, "u")
    assert hear(page, "Your turn").startswith("Your last move is taken back.")
    assert len(cards(page)) == 13


def test_the_keys_are_listed_keep_out_of_sheets_and_shortcuts_and_can_be_turned_off(page, sit):
    sit(at_level(1))
    page.keyboard.type("?")
    expect(page.locator("dialog[open]")).to_contain_text("The trick so far")
    page.keyboard.type("3")
    close_sheet(page)
    hear(page, "Closed.")
    page.keyboard.press("Control+3")
    assert answer(page, "t") == "No card is on the table."
    press(page, "menu")
    press(page, "settings")
    page.click("summary:has-text('Playing')")
    page.get_by_role("switch", name="Single keys").uncheck()
    close_sheet(page)
    page.keyboard.type("?3")
    page.click('[data-bid="5"]')
    wait_for(page, "your-play")
    assert numbers(page, "seat", "bid")[SOUTH] == 5


def test_typing_the_cards_to_pass(page, sit):
    played = in_free_play({"blind": "nil-any-time", "pass": "blind"})
    played.do("blind")
    low, high = played.saved("free").view.holding[:2]
    sit(played)
    assert answer(page, card_name(low)) == f"Chosen: {card_words(low)}."
    assert answer(page, card_name(high)) == f"Chosen: {card_words(low)} and {card_words(high)}."
    assert type_move(page, "\n") == "your-play"
    assert hear(page, "Your turn").startswith(
        f"You pass Ace the {card_words(low)} and the {card_words(high)}."
    )


def test_keys_typed_while_their_script_is_on_its_way_keep_their_order(page, sit):
    played = in_free_play({"blind": "nil-any-time", "pass": "blind"})
    played.do("blind")
    low, high = played.saved("free").view.holding[:2]
    held = []
    page.route("**/keys/keys.js", lambda route: held.append(route))
    sit(played)
    page.keyboard.type(card_name(low) + card_name(high))
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    hear(page, f"Chosen: {card_words(low)} and {card_words(high)}.")
