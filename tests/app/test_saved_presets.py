"""Free play's draft, and the presets that are kept under a name or sent as a link."""

from spades.core.house import choices_of
from tests.app.visit import Visit

NAME = "<b>Gran’s</b>"


def with_saved(*names):
    """A visit with the same rules saved under each name."""
    visit = Visit()
    visit.do("choose-rule", rule="nil", value="75")
    for name in names:
        visit.do("save-preset", name=name)
    return visit


def saved(visit):
    return {name: choices_of(preset.rules) for name, preset in visit.profile.presets.items()}


def undo(visit):
    offer = visit.reply["answer"]["undo"]
    return visit.ask("restore-preset", draft=offer["draft"], deleted=offer["deleted"])


def test_every_edit_survives_a_reload():
    visit = Visit()
    visit.do("pick-game", game="cookout")
    visit.do("name-preset", name="Half a na")
    visit.do("choose-rule", rule="play-to", value="420")
    form = visit.ask("choose-levels", rivals=3)
    visit.reload()
    assert visit.ask("preset-form") == form
    assert (form["name"], form["game"], form["preset"]["rivals"]) == ("Half a na", "cookout", 3)
    assert form["differences"]["lines"] == ["Play to: 420"]


def test_a_name_is_tidied_and_a_bad_one_is_refused():
    visit = with_saved(f" {NAME} ")
    assert "a name first" in visit.refusal("save-preset", name=" ")
    assert "at most 40" in visit.refusal("save-preset", name="x" * 41)
    assert saved(visit) == {NAME: {"nil": "75"}}


def test_changing_a_rule_keeps_the_name_so_that_a_saved_preset_can_be_updated():
    visit = with_saved(NAME)
    visit.do("pick-game", game="solo")
    visit.reload()
    assert visit.ask("pick-preset", name=NAME)["nameNote"] == "Saved"
    form = visit.ask("choose-rule", rule="nil", value="50")
    assert (form["name"], form["nameNote"]) == (NAME, "Save keeps your changes")
    assert visit.ask("save-preset", name=NAME)["nameNote"] == "Saved"
    assert saved(visit) == {NAME: {"nil": "50"}}


def test_saving_never_overwrites_a_preset_that_was_not_picked():
    visit = with_saved("Sunday")
    assert visit.ask("pick-game", game="solo")["name"] == ""
    for name in ("Sunday", "sunday "):
        assert "another table has that name" in visit.refusal("save-preset", name=name)
    assert saved(visit) == {"Sunday": {"nil": "75"}}


def test_with_the_same_rules_under_two_names_the_one_picked_is_deleted():
    for picked, left in ("AB", "BA"):
        visit = with_saved("A", "B")
        visit.do("delete-preset", name=visit.ask("pick-preset", name=picked)["opened"])
        assert [*saved(visit)] == [left]


def test_undoing_a_delete_brings_back_the_saved_rules_and_keeps_the_edits():
    visit = with_saved("Sunday")
    form = visit.ask("choose-rule", rule="nil", value="50")
    assert visit.ask("delete-preset", name="Sunday")["undo"]["text"] == "Deleted “Sunday”."
    assert saved(visit) == {}
    assert undo(visit) == form
    assert saved(visit) == {"Sunday": {"nil": "75"}}


def test_a_link_is_kept_until_it_is_dealt():
    sent = with_saved().reply["answer"]
    friend = Visit()
    friend.do("preset-form", fragment=f"#{sent['link'].upper()}.")
    assert "cut short" in friend.refusal("preset-form", fragment=sent["link"][:-9])
    friend.do("home")
    friend.reload()
    assert friend.ask("preset-form")["preset"] == sent["preset"]


def test_unsaved_rules_that_a_link_or_a_game_replaces_can_be_had_back():
    link = Visit().ask("pick-game", game="whiz")["link"]
    visit = with_saved()
    form = visit.reply["answer"]
    for command, fields in (("preset-form", {"fragment": link}), ("pick-game", {"game": "whiz"})):
        assert visit.ask(command, **fields)["game"] == "whiz"
        assert undo(visit) == form
    visit.do("save-preset", name="Safe")
    assert visit.ask("pick-game", game="whiz")["undo"] is None
