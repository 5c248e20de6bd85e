"""Plays a hand and its review through the screen reader Orca, and checks what it speaks.

Usage: xvfb-run -a dbus-run-session python -m tests.browser.orca. docs/accessibility.md says what to install.
"""

import argparse
import re

from spades.core.cards import card_name, card_words
from spades.core.moves import bid_word
from spades.core.seats import SEAT_NAMES, SEATS, SOUTH
from tests.app.visit import Visit, at_level
from tests.browser.native import NativeHost
from tests.browser.orca.listener import BROWSERS, listening

EVENT = re.compile(r"(?:You|Duke|Ace|Vex) (?:bids? \w+|plays? the [\w ]+|wins? the trick)\.")
TRICKS_BY_ENTER = 6


def does(seat, verb):
    return f"You {verb}" if seat == SOUTH else f"{SEAT_NAMES[seat]} {verb}s"


def events_of(hand):
    """What a listener must be told, written from the record of the hand."""
    events = [f"{does(seat, 'bid')} {bid_word(hand.bids[seat])}." for seat in SEATS]
    for trick in hand.table.finished:
        events += [f"{does(seat, 'play')} the {card_words(card)}." for seat, card in trick.plays()]
        events.append(f"{does(trick.winner, 'win')} the trick.")
    return events


def stored(listener):
    """The match as the page has saved it, opened without the page."""
    return Visit(listener.driver.execute_script("return { ...localStorage }"))


def news(listener, keys, last_words):
    """What is said after a move. It must come last, since a move of focus would cut it off."""
    listener.press(*keys)
    *before, latest = listener.hear(last_words)
    assert last_words in (latest or ""), f"{latest!r} broke in on {before}"
    assert None not in before[len(keys) :], f"Orca was interrupted: {before}"
    return " ".join(filter(None, [*before, latest]))


def open_the_table(listener, host, pace):
    saves = at_level(1, "orca", pace=pace, sound=False).stored
    listener.driver.get(f"{host.address}NOTICES.txt")
    listener.driver.execute_script("Object.assign(localStorage, arguments[0])", saves)
    listener.driver.get(host.address)
    listener.take_the_keyboard()
    listener.wait_for('body[data-phase="your-bid"]')
    listener.hear("", linger=3)
    # Orca may begin a page at its top, whatever has focus.
    listener.go_to('[data-bid="2"]', "2 push button")
    listener.press("Down")
    listener.hear("7 push button")


def play_a_hand(listener):
    told = news(listener, ["3"], "Your turn")
    for trick in range(13):
        match = stored(listener)
        card = card_name(match.saved("ladder").view.choices[-1])
        if trick == TRICKS_BY_ENTER:
            check_the_facts(listener, match.saved("ladder").view)
        keys = ["Return"] if trick < TRICKS_BY_ENTER else [*card.lower()]
        said = news(listener, keys, "Your turn" if trick < 12 else "Them ")
        if trick < TRICKS_BY_ENTER:
            focused = listener.driver.switch_to.active_element.get_attribute("aria-label")
            assert f"{focused} push button." in said, f"Enter would now play the {focused}, unheard: {said}"
        told += f" {said}"
    match = stored(listener)
    expected = events_of(match.saved("ladder").hand)
    assert EVENT.findall(told) == expected, f"{told}\nshould have told of\n{expected}"
    assert told.count(match.sitting["summary"]["headline"]) == 1
    assert "Next hand push button" in told
    return len(expected)


def check_the_facts(listener, view):
    last = news(listener, ["l"], " won.")
    assert all(card_words(card) in last for card in view.table.finished[-1].cards), last
    hand = news(listener, ["m"], "diamond")
    assert sum(map(int, re.findall(r"(\d+) (?:spade|heart|club|diamond)", hand))) == len(view.holding), hand


def hear_the_review(listener):
    match = stored(listener)
    review = match.ask("review")
    listener.press("shift+Tab")
    listener.hear("Review")
    listener.press("Return")
    listener.hear("Review.")
    read = listener.read_on("Swap seats")
    faults = [each for each in review["decisions"] if each["grade"] != "slip"]
    assert faults, "this hand should have been played badly enough to have a review"
    for fault in faults:
        assert re.search(rf"{fault['when']}.*{fault['cost']} points", read), f"{fault} is not in {read}"
    hear_the_replay(listener, match.saved("ladder").hand)
    listener.press("Escape")
    assert not EVENT.search(" ".join(filter(None, listener.hear("Closed.")))), "the hand was told again"
    assert listener.driver.switch_to.active_element.get_attribute("data-action") == "review"


def hear_the_replay(listener, hand):
    listener.go_to('[aria-label="Next trick"]', "Next trick")
    for number, trick in enumerate(hand.table.finished, 1):
        said = news(listener, ["Return"], f"Trick {number}.")
        assert re.findall(r": the ([\w ]+)", said) == [*map(card_words, trick.cards)], said


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browser", choices=BROWSERS, action="append", help="by default, each in turn")
    parser.add_argument("--pace", choices=("slow", "normal", "fast"), default="fast")
    parser.add_argument("--transcript", action="store_true", help="print all that Orca says")
    options = parser.parse_args()
    for browser in options.browser or BROWSERS:
        with NativeHost() as host, listening(browser, echo=options.transcript) as listener:
            open_the_table(listener, host, options.pace)
            events = play_a_hand(listener)
            hear_the_review(listener)
            version = listener.driver.capabilities["browserVersion"]
            print(f"{browser} {version}: Orca spoke {events} events once and in order, and a review")


if __name__ == "__main__":
    main()
