"""The result, for scripts and for people."""

from collections import Counter
from typing import Any

from spades.core.house import choices_of
from spades.tools.arena.duel import LONGEST_MATCH, Terms
from spades.tools.arena.tally import Tally

_ROWS = (
    ("Points a hand", "points", "{:.1f}"),
    ("Mean bid", "mean_bid", "{:.2f}"),
    ("Hands set", "set_rate", "{:.1%}"),
    ("Bags a hand", "bags", "{:.2f}"),
    ("Nils bid", "nils_bid", "{:,}"),
    ("Nils made", "nils_made", "{:,}"),
    ("Time a move", "ms_per_move", "{:.3f} ms"),
)


def result_of(a: str, b: str, terms: Terms, tally: Tally, *, interrupted: bool = False) -> dict[str, Any]:
    """What `--json` prints. These names are published: add, never rename."""
    hands = tally.totals["hands"]
    return {
        "seed": terms.seed,
        "rules": choices_of(terms.rules),
        "hands": hands,
        "matches": tally.totals["games"] if terms.matches else 0,
        "unfinished": tally.totals["unfinished"],
        "interrupted": interrupted,
        "lead": tally.margin,
        "standard_error": tally.error,
        "win_rate": tally.win_rate,
        "win_interval": tally.win_interval,
        "a": _side(a, tally.sides[0]),
        "b": _side(b, tally.sides[1]),
    }


def _side(name: str, side: Counter[str]) -> dict[str, Any]:
    hands = side["hands"]

    def per_hand(total: str) -> float | None:
        return side[total] / hands if hands else None

    return {
        "name": name,
        "points": per_hand("points"),
        "mean_bid": per_hand("bid"),
        "set_rate": per_hand("sets"),
        "bags": per_hand("bags"),
        "nils_bid": side["nils_bid"],
        "nils_made": side["nils_made"],
        "ms_per_move": side["nanoseconds"] / side["moves"] / 1e6 if hands else None,
    }


def table_of(result: dict[str, Any]) -> str:
    if not result["hands"]:
        return "Interrupted before any deal had been played from every side."
    a, b = result["a"], result["b"]
    rows = [f"{label:<14}{form.format(a[key]):>12}{form.format(b[key]):>12}" for label, key, form in _ROWS]
    return "\n".join(
        [f"A: {a['name']}", f"B: {b['name']}", *_headlines(result), "", f"{'':14}{'A':>12}{'B':>12}", *rows]
    )


def _headlines(result: dict[str, Any]) -> list[str]:
    matches, error = result["matches"], result["standard_error"]
    played = f"{result['hands']:,} hands" + (f" in {matches:,} matches" if matches else "")
    rules = "".join(f", {rule}={value}" for rule, value in result["rules"].items())
    opening = "Interrupted after" if result["interrupted"] else "Played"
    lines = [
        f"{opening} {played}, seed {result['seed']}{rules}",
        f"A's lead: {result['lead']:+.1f} points a hand"
        + ("" if error is None else f" (standard error {error:.1f})"),
    ]
    if result["win_rate"] is not None:
        low, high = result["win_interval"]
        games = "matches" if matches else "hands"
        lines.append(f"A won {result['win_rate']:.1%} of {games} (95% interval {low:.1%} to {high:.1%})")
    if result["unfinished"]:
        lines.append(f"{result['unfinished']:,} unfinished: stopped after {LONGEST_MATCH} hands")
    return lines
