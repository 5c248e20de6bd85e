"""Opening a saved match of 40 hands and of 400, in the site's Pyodide and in CPython."""

import json

from spades.app.model.profile import Profile
from spades.app.model.sitting import LadderMatch
from spades.app.saves.storage import changes
from spades.core.match import Match
from spades.core.moves import Move
from spades.core.seats import SOUTH
from spades.tools.site.builder import build_site
from tests.browser.pyodide import run_in_cpython, run_in_pyodide

LENGTHS = (40, 400)
# The first opening is the one that a player waits for, so each length gets a Python that has just started.
TIMER = """
import json, time
from spades.app.entry import handle
start = time.perf_counter()
reply = handle({request!r})
print((time.perf_counter() - start) * 1000)
assert json.loads(reply)["sitting"], reply
"""
ROUNDS = 3


def open_request(hands):
    """Everyone bids 13, so the match never ends."""
    match = Match.start("resume")
    while len(match.hands) <= hands or match.hand.turn != SOUTH:
        hand = match.hand
        if hand.over:
            match = match.next_hand()
        else:
            match = match.with_hand(hand.after(Move(hand.view(hand.turn).choices[-1], "making-bid")))
    sitting = LadderMatch(match, ("level:1",) * 3, "secret", 1, id="resume")
    stored = changes(Profile(), Profile().keeping(sitting))
    return json.dumps({"do": "open", "stored": stored, "today": "2027-01-01", "entropy": "0" * 32})


def main():
    site = build_site()
    print(f"Resuming a match, best of {ROUNDS} (target: under 200 ms for 40 hands, and linear)")
    print(f"{'hands':>6}{'Pyodide ms':>12}{'a hand':>8}{'CPython ms':>12}{'ratio':>8}")
    for hands in LENGTHS:
        code = TIMER.format(request=open_request(hands))
        rounds = [(float(run_in_pyodide(site, code)), float(run_in_cpython(code))) for _ in range(ROUNDS)]
        browser, native = map(min, zip(*rounds, strict=True))
        print(f"{hands:6}{browser:12.0f}{browser / hands:8.2f}{native:12.0f}{browser / native:8.1f}")


if __name__ == "__main__":
    main()
