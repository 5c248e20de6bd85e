import json

import pytest

from tests.app.test_saves import SAMPLES, STORAGE
from tests.app.visit import Visit, at_level, in_free_play, progress_with

EXPORT = (SAMPLES / "export-1.json").read_text()


def imported(text, mode="replace", stored=()):
    visit = Visit(stored)
    visit.do("import", text=text, mode=mode)
    return visit.profile


@pytest.mark.parametrize("mode", ["merge", "replace"])
def test_everything_travels(mode):
    source = Visit(STORAGE)
    assert imported(source.ask("export")["text"], mode) == source.profile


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
    "it is not JSON in UTF-8": EXPORT.encode("utf-16").decode(errors="replace"),
    "line 1, column 1": "",
    "it is over 5 MB": EXPORT + " " * 5_000_000,
    "nested too deeply": "[" * 1_000_000,
    "not an export from Spades": '{"name": "shopping"}',
    "newer release": json.dumps(json.loads(EXPORT) | {"version": 2}),
    "stats is missing": EXPORT.replace('"stats"', '"stars"'),
    "progress: won: 99 is not one of": json.dumps(
        json.loads(EXPORT) | {"progress": {"version": 1, "won": [99]}}
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(cause):
    visit = Visit(STORAGE)
    assert cause in visit.refusal("import", text=REFUSED[cause], mode="replace")
    assert visit.stored == STORAGE


def test_import_first_says_what_it_would_change():
    visit = Visit(progress_with([1, 2, 3]))
    before, preview = visit.stored, visit.ask("import", text=EXPORT)
    assert "Ladder progress: 3 levels won, 0 stars → 3 levels won, 1 star" in preview["merge"]
    assert "Ladder progress: 3 levels won, 0 stars → 1 level won, 1 star" in preview["replace"]
    assert visit.stored == before


def test_merging_lowers_nothing_and_counts_nothing_twice():
    visit = at_level(9)
    visit.move()
    merged = imported(EXPORT, "merge", visit.stored)
    assert merged.progress.won == set(range(1, 16))
    assert merged.ladder == visit.profile.ladder
    assert imported(EXPORT, "merge", STORAGE).stats == imported(EXPORT).stats


def test_a_match_that_has_ended_since_the_export_is_not_revived():
    visit = in_free_play({"play-to": "one-hand"})
    visit.moves(3)
    export = visit.ask("export")["text"]
    assert visit.ask("import", text=export) == {"merge": [], "replace": []}
    visit.finish_hand()
    assert imported(export, "merge", visit.stored).free is None
