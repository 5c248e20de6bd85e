import json

from tests.app.visit import ALL_OPEN
from tests.browser.pyodide import run_in_cpython, run_in_pyodide

# At level 1 most moves are careless, so chance is drawn on. Level 15 is the whole Playbook, and the Expert
# tries the arithmetic.
SCRIPT = """
import json
from spades.app.entry import handle

def send(**command):
    reply = handle(json.dumps(command | {"today": "2027-01-01", "entropy": "0" * 32}))
    print(reply)
    return json.loads(reply)["sitting"]

for level in (1, 15, 16):
    send(do="open", stored=ALL_OPEN)
    game = send(do="start", level=level, seed="same \\u2660 everywhere")
    while game["phase"] != "match-over":
        if game["phase"] == "your-bid":
            game = send(do="bid", bid=2)
        elif game["phase"] == "your-play":
            game = send(do="play", card=game["turn"]["cards"][-1])
        else:
            game = send(do="next")
""".replace("ALL_OPEN", repr(ALL_OPEN))


def test_one_seed_gives_the_same_match_in_cpython_and_in_pyodide(site):
    ours, theirs = run_in_cpython(SCRIPT).splitlines(), run_in_pyodide(site, SCRIPT).splitlines()
    assert sum('"phase":"match-over"' in line for line in ours) == 3
    for expected, found in zip(ours, theirs, strict=True):
        assert json.loads(found) == json.loads(expected)
