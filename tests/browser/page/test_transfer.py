"""What comes from outside: a friend's link, and a file to import."""

from playwright.sync_api import expect

from spades.app.saves.exports import read_export
from spades.app.saves.parts import parts_of
from tests.app.devices import Device, with_totals
from tests.app.samples import EXPORT, LINK, STORAGE
from tests.app.visit import Visit
from tests.browser.page.overlap import overlaps
from tests.browser.page.scenes import open_on, press
from tests.browser.playing import (
    act,
    bid,
    fill_storage,
    finish_hand,
    play_card,
    position,
    saves,
    store,
    visit,
    wait_for,
)


def choose(page, content):
    page.set_input_files(
        "input[type=file]", {"name": "save.json", "mimeType": "text/plain", "buffer": content}
    )


def test_a_shared_link_opens_over_a_match_and_leaves_it_alone(page, host):
    stored = Visit(STORAGE).stored
    page.clock.set_fixed_time("2027-01-31T12:00")
    store(page, host, stored)
    page.goto(f"{host.address}?speed=instant#{LINK}.")
    press(page, "accept")
    wait_for(page, "your-bid")
    bid(page)
    play_card(page)
    halfway = position(page)
    page.reload()
    wait_for(page, "your-play")
    assert position(page) == halfway
    act(page, "home")
    press(page, "friend")
    press(page, "accept")
    wait_for(page, "your-play")
    assert position(page) == halfway
    finish_hand(page)
    expect(page.locator(".verdict")).to_contain_text("Your friend came out")
    press(page, "review")
    press(page, "share")
    link = page.input_value("textarea")
    page.goto(link.replace("#", "?speed=instant#"))
    press(page, "watch")
    expect(page.locator("[data-review]")).to_contain_text("Your friend")
    page.goto(link[:-30].replace("#", "?speed=instant#"))
    expect(page.locator(".notice")).to_contain_text("cut short")
    assert saves(page).items() >= {key: text for key, text in stored.items() if "queue" not in key}.items()


def test_import_shows_its_changes_as_text_and_export_gives_it_all_back(page, host):
    page.clock.set_fixed_time("2027-01-31T12:00")
    store(page, host, {"spades:stats": "<img src=x>"})
    visit(page, host)
    wait_for(page, "home")
    expect(page.locator(".notice")).to_contain_text("Your statistics could not be opened")
    page.get_by_label("Dismiss").click()
    press(page, "settings")
    choose(page, b" " * 5_000_001)
    expect(page.locator(".problem")).to_contain_text("over 5 MB")
    choose(page, EXPORT[:3000].encode())
    expect(page.locator(".problem")).to_contain_text("its end is missing, so download or export it again")
    choose(page, EXPORT.replace('"level:2"', '"<img src=x>"').encode())
    expect(page.locator(".problem")).to_contain_text("'<img src=x>' is not a player")
    choose(page, EXPORT.replace("\n", "\r\n").encode("utf-8-sig"))
    expect(page.locator(".changes").first).to_contain_text("Levels won: 0 → 1")
    original = read_export(EXPORT)
    press(page, "merge")
    expect(page.get_by_role("dialog", name="Imported")).to_contain_text("Stars: 0 → 1")
    press(page, "done")
    expect(page.locator('button[data-level="2"]')).to_be_enabled()
    press(page, "settings")
    with page.expect_download() as download:
        press(page, "export")
    assert parts_of(read_export(download.value.path().read_text())) == parts_of(Visit(saves(page)).profile)
    assert Visit(saves(page)).profile.total == original.total


def test_import_asks_what_it_cannot_know_and_says_what_will_go(page, host):
    here, there = with_totals(28), with_totals(29)
    here.do("start", level=1)
    here.move()
    there.do("import", text=here.ask("export")["text"], mode="merge")
    file = Device(there.stored | {"spades:v3:totals": with_totals(29).stored["spades:v3:totals"]})
    file.do("start", level=1)
    file.play_hands(2, "random")
    here.moves(5)
    open_on(page, host, here)
    press(page, "menu")
    press(page, "settings")
    choose(page, file.ask("export")["text"].encode())
    sheet = page.get_by_role("dialog", name="Import")
    expect(sheet.locator('[data-action="merge"]')).to_be_disabled()
    sheet.get_by_label("Hands in both").select_option(label="24: 33 hands in all")
    expect(sheet.locator(".effect")).to_contain_text("Hands played: 28 → 35")
    expect(sheet.locator(".effect")).to_contain_text("What will go")
    expect(sheet).not_to_contain_text("Nothing is lost")
    assert overlaps(page, "import") == []
    press(page, "merge")
    expect(page.get_by_role("dialog", name="Imported")).to_contain_text("Hands played: 28 → 35")


def test_an_import_that_storage_refuses_is_not_called_imported(page, host):
    visit(page, host)
    wait_for(page, "home")
    fill_storage(page)
    press(page, "settings")
    choose(page, EXPORT.encode())
    press(page, "merge")
    expect(page.get_by_role("dialog", name="Not saved")).to_contain_text("Keep the file")
    assert saves(page) == {}
