"""How long Show me takes in Pyodide, and which deal it shows.

`python -m tests.benchmarks.bench_show_me [HANDS]`. Each mistake and blunder of a level 8 player is asked
about through the app's entry point, as the page asks. The times are of the CPU, and not of the clock.
"""

import sys

from spades.tools.site.builder import build_site
from tests.app.visit import ALL_OPEN
from tests.browser.pyodide import run_in_pyodide

SCRIPT = """
import json
from collections import Counter
from js import process
from spades.app import entry
from spades.core.cards import card_name
from spades.players.roster import player_named

def do(command, **fields):
    request = {"do": command, "today": "2027-01-31", "entropy": "0", **fields}
    return json.loads(entry.handle(json.dumps(request)))

def cpu_ms():
    used = process.cpuUsage()
    return (used.user + used.system) / 1000

def play_a_hand(seed):
    do("open", stored=STORED)
    game = do("start", level=8, seed=seed)["sitting"]
    while game["turn"]:
        view = entry._session.state.sitting.view
        choice = player_named("level:8").move(view, seed).choice
        move = {"bid": choice} if view.bidding else {"card": card_name(choice)}
        game = do("bid" if view.bidding else "play", sure=True, **move)["sitting"]

totals, slices, deals = [], [], Counter()
for number in range(HANDS):
    play_a_hand(f"show me {number}")
    for decision in do("review")["answer"]["decisions"]:
        found, times = decision["grade"] == "slip", []
        while not found:
            start = cpu_ms()
            found = do("show-me", move=decision["move"], tried=len(times))["answer"]["found"]
            times.append(cpu_ms() - start)
        if times:
            totals.append(sum(times))
            slices += times
            deals["real" if len(times) == 1 else "none" if "none of" in found["deal"] else "another"] += 1

for name, times in ("Show me (target: under 2000 ms)", totals), ("One slice", slices):
    times.sort()
    print(f"{name}: median {times[len(times) // 2]:.0f} ms, worst {times[-1]:.0f} ms, of {len(times)}")
print("The deal that made the point:", dict(deals))
"""

if __name__ == "__main__":
    hands = int(sys.argv[1]) if sys.argv[1:] else 40
    print(run_in_pyodide(build_site(), f"HANDS, STORED = {hands}, {ALL_OPEN}\n{SCRIPT}"), end="")
