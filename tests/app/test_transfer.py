import json

import pytest

from tests.app.test_saves import SAMPLES, STORAGE
from tests.app.visit import Visit, at_level, in_free_play, progress_with

EXPORT = (SAMPLES / "export-1.json").read_text()


def imported(text, mode="replace", stored=()):
    visit = Visit(stored)
    visit.do("import", text=text, mode=mode)
    return visit.profile


def test_everything_travels():
    source = Visit(STORAGE)
    export = source.ask("export")["text"]
    assert imported(export) == source.profile
    assert imported(export, "merge")[1:6] == source.profile[1:6]


def test_an_export_of_version_1_opens_whole():
    assert imported(EXPORT) == Visit(STORAGE).profile


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + EXPORT,
        EXPORT.replace("\n", "\r\n"),
        json.dumps(json.loads(EXPORT), indent="\t", sort_keys=True),
    ],
    ids=["byte-order mark", "CRLF", "reformatted"],
)
def test_an_export_saved_again_reads_the_same(text):
    assert imported(text) == imported(EXPORT)


REFUSED = {
    "a .json file of UTF-8 text": EXPORT.encode("utf-16").decode(errors="replace"),
    "is not an export": "",
    "it is not an export from Spades, which": (b"\xff\xd8\xff\xe0\x00\x10JFIF" + b"[{" * 99).decode(
        errors="replace"
    ),
    "line 3": EXPORT.replace('"version"', "version", 1),
    "it is over 5 MB": EXPORT + " " * 5_000_000,
    "nested too deeply": "{" + "[" * 1_000_000,
    "not an export from Spades": '{"name": "shopping"}',
    "newer release": json.dumps(json.loads(EXPORT) | {"version": 3}),
    "stats is missing": EXPORT.replace('"stats"', '"stars"'),
    "progress: won: 99 is not one of": json.dumps(
        json.loads(EXPORT) | {"progress": {"version": 1, "won": [99]}}
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(cause):
    visit = Visit(STORAGE)
    before = visit.stored
    assert cause in visit.refusal("import", text=REFUSED[cause], mode="replace")
    assert visit.stored == before


def test_import_first_says_what_it_would_change_and_then_what_it_did():
    visit = Visit(progress_with([1, 2, 3]))
    before, preview = visit.stored, visit.ask("import", text=EXPORT)
    assert preview["merge"][:3] == ["Stars: 0 → 1", "Daily deals: 0 → 1", "Hands played: 0 → 21"]
    assert preview["replace"][0] == "Levels won: 3 → 1"
    assert visit.stored == before
    assert visit.ask("import", text=EXPORT, mode="merge")["imported"] == preview["merge"]
    assert visit.ask("import", text=EXPORT, mode="merge")["imported"] == []


def test_merging_lowers_nothing_and_counts_nothing_twice():
    visit = at_level(9)
    visit.move()
    merged = imported(EXPORT, "merge", visit.stored)
    assert merged.progress.ladder("secret").won == set(range(1, 16))
    assert merged.match_of("ladder") == visit.profile.match_of("ladder")
    assert imported(EXPORT, "merge", STORAGE).total == imported(EXPORT).total


def test_a_match_that_has_ended_since_the_export_is_not_revived():
    visit = in_free_play({"play-to": "one-hand"})
    visit.moves(3)
    export = visit.ask("export")["text"]
    assert visit.ask("import", text=export) == {"merge": [], "replace": []}
    visit.finish_hand()
    assert imported(export, "merge", visit.stored).under_way == []


@pytest.mark.parametrize(
    ("ours", "theirs", "merge", "replace"),
    [
        ("lesson:a", "lesson:b", "Lessons done: 1 → 2", "Lessons done: still 1, but not the same"),
        ("follow", "puzzle:b", "Puzzles solved: 0 → 1", "Puzzles solved: 0 → 1"),
        ("follow", "cut", "Which tips you have seen", "Which tips you have seen"),
    ],
)
def test_import_sees_a_difference_that_no_total_shows(ours, theirs, merge, replace):
    export = Visit(progress_with(taught=[theirs])).ask("export")["text"]
    preview = Visit(progress_with(taught=[ours])).ask("import", text=export)
    assert preview == {"merge": [merge], "replace": [replace]}


def test_a_match_won_on_one_device_and_lost_later_on_another_keeps_the_record_of_the_win():
    def ending(seed, player):
        visit = in_free_play({"play-to": "200"}, seed=str(seed))
        visit.finish_match(player)
        [entry] = visit.profile.ledger.entries.values()
        return entry, visit.profile.past, visit.ask("export")["text"], visit.stored

    pairs = ((ending(seed, "playbook"), ending(seed, "level:1")) for seed in range(60))
    won, lost = next(
        (a, b)
        for a, b in pairs
        if (a[0].result, b[0].result) == ("won", "lost") and a[0].reached < b[0].reached
    )
    for (*_, export, _), (*_, stored) in ((won, lost), (lost, won)):
        merged = imported(export, "merge", stored)
        assert ([it.result for it in merged.ledger.entries.values()], merged.past) == (["won"], won[1])
