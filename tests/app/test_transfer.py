import json
from datetime import date

import pytest

from spades.app.features.puzzles.own import blunders_due, next_own_puzzle
from spades.app.model.ledger import LAST_ORDER
from spades.app.model.preset import MOST_PRESETS
from spades.app.model.sitting import Saved
from spades.app.saves.limits import MOST_SITTINGS
from tests.app.samples import EXPORT, STORAGE, sample, storage
from tests.app.visit import Visit, at_level, in_free_play, progress_with

NO_CHANGE = {"changes": [], "losses": []}


def imported(text, mode="replace", stored=()):
    visit = Visit(stored)
    visit.do("import", text=text, mode=mode)
    return visit.profile


def test_everything_travels():
    source = Visit(STORAGE)
    export = source.ask("export")["text"]
    assert imported(export) == source.profile
    assert imported(export, "merge") == source.profile._replace(reopens=None)


@pytest.mark.parametrize(
    "text",
    [
        EXPORT.replace("\n", "\r\n"),
        json.dumps(json.loads(EXPORT), indent="\t", sort_keys=True),
    ],
    ids=["CRLF", "reformatted"],
)
def test_an_export_saved_again_reads_the_same(text):
    assert imported(text) == imported(EXPORT)


REFUSED = {
    "a .json file of UTF-8 text": EXPORT.encode("utf-16").decode(errors="replace"),
    "is not an export": "",
    "it is not an export from Spades, which": (b"\xff\xd8\xff\xe0\x00\x10JFIF" + b"[{" * 99).decode(
        errors="replace"
    ),
    "its end is missing, so download or export it again (it stops at line 31": EXPORT[
        : EXPORT.index("\n", 420)
    ],
    "changed or damaged, so export it again (the fault is at line 3": EXPORT.replace(
        '"version"', "version", 1
    ),
    "it is over 5 MB": EXPORT + " " * 5_000_000,
    "nested too deeply": "{" + "[" * 1_000_000,
    "not an export from Spades": '{"name": "shopping"}',
    "newer release": json.dumps(json.loads(EXPORT) | {"version": 4}),
    "stats is missing": EXPORT.replace('"stats"', '"stars"'),
    "(progress: won: secret: 99 is not one of": json.dumps(
        json.loads(EXPORT) | {"progress": {"version": 1, "won": [99], "stars": [], "taught": []}}
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(cause):
    visit = Visit(STORAGE)
    before = visit.stored
    assert cause in visit.refusal("import", text=REFUSED[cause], mode="replace")
    assert visit.stored == before


def test_a_file_that_is_cut_off_anywhere_is_said_to_be():
    export = Visit(progress_with([1])).ask("export")["text"]
    visit = Visit()
    for length in range(1, len(export)):
        assert "its end is missing" in visit.refusal("preview-import", text=export[:length])


@pytest.mark.parametrize("mode", ["merge", "replace"])
def test_an_import_keeps_to_the_limits_of_play_and_says_what_is_left_out(mode):
    source = in_free_play({})
    source.move()
    export = json.loads(source.ask("export")["text"])
    [match] = (part for name, part in export["parts"].items() if name.startswith("match:"))
    export["parts"] |= {f"match:{n}": match | {"id": str(n)} for n in range(MOST_SITTINGS + 9)}
    names = ["x" * 100_000, *map(str, range(1499))]
    export["parts"]["presets"] = {name: {"rivals": 1, "ace": 1, "rules": {}} for name in names}
    export["parts"]["lastPreset"] |= {"name": names[0], "opened": names[0]}
    visit = Visit()
    assert visit.ask("import", text=json.dumps(export), mode=mode)["losses"] == [
        "The file’s 10 oldest matches under way: there is room for 60.",
        "The file’s last 1400 saved tables: there is room for 100.",
        "The end of 1 table name: a name can have 40 characters.",
    ]
    profile = visit.profile
    assert (len(profile.sittings), len(profile.presets)) == (MOST_SITTINGS, MOST_PRESETS)
    assert max(map(len, profile.presets)) == 40
    assert (profile.draft.name, profile.draft.opened) == ("x" * 40, None)


def test_import_first_says_what_it_would_change_and_then_what_it_did():
    visit = Visit(progress_with([1, 2, 3]))
    before, preview = visit.stored, visit.ask("preview-import", text=EXPORT)
    assert preview["merge"]["changes"][:3] == ["Stars: 0 → 1", "Daily deals: 0 → 1", "Hands played: 0 → 21"]
    assert preview["replace"]["changes"][0] == "Levels won: 3 → 1"
    assert visit.stored == before
    assert visit.ask("import", text=EXPORT, mode="merge") == preview["merge"]
    assert visit.ask("import", text=EXPORT, mode="merge") == NO_CHANGE


def test_merging_lowers_nothing_and_counts_nothing_twice():
    visit = at_level(9)
    visit.move()
    merged = imported(EXPORT, "merge", visit.stored)
    assert merged.progress.won == {("secret", level) for level in range(1, 16)}
    assert merged.sittings[0] == visit.saved("ladder")
    assert imported(EXPORT, "merge", STORAGE).total == imported(EXPORT).total


def test_a_match_that_has_ended_since_the_export_is_not_revived():
    visit = in_free_play({"play-to": "one-hand"})
    visit.moves(3)
    export = visit.ask("export")["text"]
    assert visit.ask("preview-import", text=export) == {
        "merge": NO_CHANGE,
        "replace": NO_CHANGE,
        "questions": [],
    }
    visit.finish_hand()
    assert imported(export, "merge", visit.stored).under_way(Saved) == []


@pytest.mark.parametrize(
    ("ours", "theirs", "merge", "replace"),
    [
        (
            {"lessons": ["a"]},
            {"lessons": ["b"]},
            "Lessons done: 1 → 2",
            "Lessons done: still 1, but not the same",
        ),
        ({"tips": ["follow"]}, {"puzzles": ["b"]}, "Puzzles solved: 0 → 1", "Puzzles solved: 0 → 1"),
        ({"tips": ["follow"]}, {"tips": ["cut"]}, "Which tips you have seen", "Which tips you have seen"),
    ],
)
def test_import_sees_a_difference_that_no_total_shows(ours, theirs, merge, replace):
    export = Visit(progress_with(**theirs)).ask("export")["text"]
    preview = Visit(progress_with(**ours)).ask("preview-import", text=export)
    assert (preview["merge"]["changes"], preview["replace"]["changes"]) == ([merge], [replace])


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
        [loss] = Visit(stored).ask("preview-import", text=export)["merge"]["losses"]
        assert loss.startswith(
            f"The recap of Free play as {'the file' if stored is won[3] else 'this device'}"
        )
        merged = imported(export, "merge", stored)
        assert ([it.result for it in merged.ledger.entries.values()], merged.past) == (["won"], won[1])


def test_a_damaged_past_match_stops_neither_an_export_nor_an_import_and_a_sound_copy_mends_it():
    stored = storage(3)
    past = json.loads(stored["spades:v3:past"])
    del past["matches"][0]["record"]["hands"][0]["moves"]
    visit = Visit(stored | {"spades:v3:past": json.dumps(past)})
    export, damaged = visit.ask("export")["text"], visit.stored
    other = Visit()
    [loss] = other.ask("import", text=export, mode="merge")["losses"]
    assert loss.endswith("as the file has it: it is damaged.")
    whole = Visit(stored).profile
    assert (other.profile.past, other.profile.total) == (whole.past[1:], whole.total)
    assert imported(sample("export-3.json"), "merge", damaged).past == whole.past


def test_a_damaged_past_match_stops_neither_par_nor_habits_nor_puzzles():
    for seed in range(20):
        visit = in_free_play({"play-to": "one-hand"}, seed=str(seed))
        visit.finish_hand("level:1")
        if visit.profile.total.get("blunders"):
            break
    past = json.loads(visit.stored["spades:v3:past"])
    del past["matches"][0]["record"]["hands"][0]["moves"]
    [kind, *_] = (name.removeprefix("times:") for name in visit.profile.total if name.startswith("times:"))
    assert visit.ask("habit", kind=kind)["examples"]
    damaged = Visit(visit.stored | {"spades:v3:past": json.dumps(past)})
    assert damaged.profile.past[0].hands_without_par
    assert damaged.ask("par-backlog") == {"hands": 0}
    assert damaged.ask("habit", kind=kind)["examples"] == []
    later = damaged.profile._replace(today=date.max)
    assert blunders_due(later)
    assert next_own_puzzle(later, None)[1] is None


def export_of(**parts):
    return json.dumps({"format": "spades-export", "version": 3, "parts": parts})


def test_statistics_at_the_limit_of_what_is_read_can_be_read_again_after_more_play():
    entry = {"category": "free", "order": LAST_ORDER, "reached": 0, "result": "resigned"}
    visit = Visit()
    assert visit.ask("import", text=export_of(ledger={"abc": entry}), mode="merge")["changes"] == [
        "Statistics: some figures change, but hands played stays at 0"
    ]
    visit.do("start", level=1)
    visit.finish_hand()
    assert (visit.reload()["notices"], visit.profile.total["hands"]) == ([], 1)


def test_totals_of_more_hands_than_anyone_plays_are_refused_before_they_are_asked_about():
    sets = {name: {"counts": {"hands": 200_000}, "blocks": []} for name in "ab"}
    text = export_of(totals={"sets": sets, "shared": {}})
    assert "hands: 200000 is not a whole number from 0 to" in Visit().refusal("preview-import", text=text)
