"""Writes samples of today's formats: `python -m tests.app.write_samples VERSION`."""

import json
import sys
from pathlib import Path

from tests.app.setups import POSITION
from tests.app.visit import Visit


def played():
    """Something in every part: another game's ladder, a saved table, a daily deal and matches under way."""
    visit = Visit()
    visit.do("set", name="name", value="Zoë")
    visit.do("start", level=1, game="quick", seed="sample")
    visit.finish_match("expert")
    visit.do("next")
    visit.daily()
    visit.finish_match()
    visit.do("next")
    visit.do("start", level=2, game="jokers", seed="sample")
    visit.finish_hand()
    visit.do("next")
    visit.moves(4)
    table = {"rivals": 9, "ace": 15, "rules": {"game": "traditional", "blind": "nil-any-time"}}
    visit.do("free", preset=table, seed="sample")
    table_link = visit.ask("save-preset", name="Sunday")["link"]
    visit.do("blind")
    visit.finish_hand()
    link = visit.ask("review")["link"]
    for name, value in POSITION.items():
        form = visit.ask("setup-enter", name=name, value=value)
    return visit, link, table_link, form["link"]


if __name__ == "__main__":
    visit, link, table_link, position_link = played()
    samples = {
        "storage-{}.json": json.dumps(visit.stored, indent=1),
        "export-{}.json": visit.ask("export")["text"],
        "link-{}.txt": link,
        "table-link-{}.txt": table_link,
        "position-link-{}.txt": position_link,
    }
    for name, text in samples.items():
        (Path(__file__).with_name("samples") / name.format(sys.argv[1])).write_text(
            f"{text}\n", encoding="utf-8"
        )
