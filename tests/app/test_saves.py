import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.app.samples import storage
from tests.app.visit import PROGRESS, Visit, at_level, in_free_play, match_key, progress_with

STORAGE = Visit(storage(1)).stored
LADDER = match_key(STORAGE)


def kept_copies(visit):
    return [text for key, text in visit.stored.items() if key.startswith("spades:kept:")]


def test_a_reload_returns_to_the_same_position_after_every_move():
    visit = at_level(4)
    for _ in range(20):
        before = visit.sitting
        assert visit.reload()["sitting"] == before
        visit.move() if before["turn"] else visit.do("next")


def test_a_reloaded_match_of_four_hands_ends():
    visit = in_free_play({"play-to": "four-hands"})
    for _ in range(3):
        visit.finish_hand()
        visit.do("next")
    visit.reload()
    visit.finish_hand()
    assert visit.phase == "match-over"


def test_a_move_rewrites_only_its_match():
    visit = at_level(4)
    assert list(visit.move()["store"]) == [match_key(visit.stored)]


@pytest.mark.parametrize(
    "damage", ["", "{", "[]", "null", '{"version":1}', "[" * 100_000, "\ud800", "1" * 9999]
)
@pytest.mark.parametrize(
    ("stored", "key"), [(STORAGE, LADDER), (storage(1), "spades:ladder")], ids=["3", "1"]
)
def test_a_damaged_match_is_set_aside_and_spares_the_rest(damage, stored, key):
    visit = Visit(stored | {key: damage})
    [notice] = visit.reply["notices"]
    assert (kept_copies(visit), key in visit.stored) == ([damage], False)
    assert notice.startswith("Your match could not be opened. A copy is kept")
    assert visit.profile.progress.won == {("secret", 1)}
    assert (visit.reload()["notices"], kept_copies(visit)) == ([], [damage])


@pytest.mark.parametrize("key", ["spades:v4:progress", "spades:progress"])
def test_a_newer_save_is_never_written_over_and_goes_into_exports(key):
    newer = '{"version": 4, "won": "everything"}'
    visit = Visit({key: newer})
    assert "newer release" in visit.reply["notices"][0]
    visit.do("start", level=1)
    visit.finish_hand()
    export = visit.ask("export")["text"]
    assert visit.do("import", text=export, mode="merge")["store"] == {}
    visit.do("import", text=Visit().ask("export")["text"], mode="replace")
    assert visit.stored[key] == newer
    other = Visit()
    other.do("import", text=export, mode="merge")
    assert kept_copies(other) == [newer]


def test_a_kept_copy_that_now_opens_is_merged_in_and_the_others_stay():
    copies = {"spades:kept:tables:0a1b2c3d": storage(2)["spades:tables"], "spades:kept:days:0a1b2c3d": "{"}
    visit = Visit(progress_with([1]) | copies)
    assert ([*visit.profile.presets], kept_copies(visit), visit.reply["notices"]) == (["Sunday"], ["{"], [])
    assert json.loads(visit.ask("export")["text"])["kept"] == {"spades:kept:days:0a1b2c3d": "{"}


def test_a_file_can_write_to_no_key_but_a_kept_copys():
    export = json.loads(Visit().ask("export")["text"]) | {"kept": {PROGRESS: "{", "theme": "dark"}}
    assert Visit().do("import", text=json.dumps(export), mode="merge")["store"] == {}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda hands: hands[1].update(scores=[490, 0]), "hand 2 does not follow"),
        (lambda hands: hands[0].update(moves="3 3 3 3"), "hand 1 is cut short"),
        (lambda hands: hands[0].update(moves="3 3 3 3 2C 2C"), "don't hold"),
        (lambda hands: hands.clear(), "it has no hand"),
    ],
)
def test_an_impossible_match_is_set_aside(change, cause):
    saved = json.loads(STORAGE[LADDER])
    change(saved["hands"])
    assert cause in Visit(STORAGE | {LADDER: json.dumps(saved)}).reply["notices"][0]


JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from(["AS", "expert"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)


@st.composite
def with_a_value_changed(draw, value):
    if not value or not isinstance(value, dict | list) or draw(st.integers(0, 9)) == 9:
        return draw(JSON_VALUES)
    changed, place = (
        value.copy(),
        draw(st.sampled_from([*value] if isinstance(value, dict) else range(len(value)))),
    )
    changed[place] = draw(with_a_value_changed(value[place]))
    return changed


@st.composite
def mutated(draw, text):
    if draw(st.booleans()):
        return json.dumps(draw(with_a_value_changed(json.loads(text))))
    start = draw(st.integers(0, len(text)))
    return (
        text[:start]
        + draw(st.text('0123456789-AS:, "[]{}é', max_size=3))
        + text[start + draw(st.integers(0, 4)) :]
    )


@settings(max_examples=150)
@given(st.sampled_from([1, 2, 3]), st.data())
def test_a_mutated_save_opens_and_plays_or_is_set_aside(version, data):
    stored = storage(version)
    key = data.draw(st.sampled_from(sorted(stored)))
    text = data.draw(mutated(stored[key]))
    visit = Visit(stored | {key: text})
    if visit.reply["notices"]:
        assert text in (*kept_copies(visit), visit.stored.get(key))
    else:
        assert visit.reload()["notices"] == []
    visit.do("stats")
    visit.do("export")
    for kind in ("ladder", "free", "daily"):
        if match := visit.saved(kind):
            where = {"level": match.level, "game": match.game} if kind == "ladder" else {}
            visit.do("start" if kind == "ladder" else kind, replace=True, **where)
            visit.move() if visit.sitting["turn"] else visit.do("next")
