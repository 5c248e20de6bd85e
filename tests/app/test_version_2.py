"""The samples of each format's second version, which `tests.app.write_samples` wrote. They never change."""

import json

from spades.app.saves.links import read_link, read_table_link
from spades.app.transfer import read_export
from spades.core.house import game_of
from tests.app.test_saves import SAMPLES
from tests.app.visit import Visit

STORAGE = json.loads((SAMPLES / "storage-2.json").read_text(encoding="utf-8"))


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def test_the_storage_opens_whole():
    visit = Visit(STORAGE)
    profile = visit.profile
    assert (visit.reply["notices"], visit.reply["store"], visit.phase) == ([], {}, "hand-over")
    assert profile.progress.ladder("quick") == ({1}, {1})
    assert (profile.settings.chosen["name"], profile.total["hands"]) == ("Zoë", 11)
    assert [day.costs for day in profile.days.values()] == [(45, 0, 22, 0)]
    assert [past.scores for past in profile.past] == [(155, 123), (249, 24)]
    assert profile.match_of("free").hand.standing.scores == (235, 141)
    jokers = profile.match_of("ladder", "jokers").hand
    assert (game_of(jokers.rules), jokers.before.scores, len(jokers.moves)) == ("jokers", (70, 60), 19)


def test_the_export_holds_the_same():
    stored, exported = Visit(STORAGE).profile, read_export(sample("export-2.json"))
    assert exported._replace(matches=()) == stored._replace(matches=())
    assert sorted(exported.matches, key=lambda it: it.id) == sorted(stored.matches, key=lambda it: it.id)


def test_the_links_open():
    profile = Visit(STORAGE).profile
    assert read_link(sample("link-2.txt")).hand == profile.match_of("free").hand
    assert read_table_link(sample("table-link-2.txt")) == profile.tables["Sunday"]
