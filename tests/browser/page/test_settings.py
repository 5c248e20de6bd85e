import json

from spades.app.model.settings import Settings
from tests.browser.page.overlap import overlaps
from tests.browser.page.scenes import close_sheet, press
from tests.browser.playing import saves, visit, wait_for


def test_every_setting_fits_and_is_stored_with_each_value_that_the_sheet_offers(page, host):
    visit(page, host)
    press(page, "settings")
    faults = overlaps(page, "settings")
    for number, heading in enumerate(page.locator("summary").all()):
        heading.click()
        faults += overlaps(page, f"settings-{number}")
    assert faults == []
    page.locator(".settings :is([type=radio], [type=checkbox])").evaluate_all(
        "inputs => inputs.forEach((input) => input.click())"
    )
    page.get_by_text("Your name, colours").click()
    page.get_by_label("Your name").fill(" <b>Zoë ")
    offered = page.locator(".settings input[name]").evaluate_all(
        "inputs => inputs.map((input) => input.name)"
    )
    assert set(offered) == set(Settings().chosen) - {"game"}
    close_sheet(page)
    wait_for(page, "home")
    assert page.locator(".notice").count() == 0
    stored = json.loads(saves(page)["spades:v3:settings"])
    assert stored.items() >= {"name": "<b>Zoë", "backs": "ink", "suitOrder": "CDHS", "sound": False}.items()


def test_the_largest_text_is_twice_the_size_and_outlasts_a_reload(page, host):
    size = "Number.parseFloat(getComputedStyle(document.body).fontSize)"
    visit(page, host)
    press(page, "settings")
    usual = page.evaluate(size)
    page.get_by_label("Largest").check()
    assert page.evaluate(size) == 2 * usual
    close_sheet(page)
    page.wait_for_function("() => Object.values(localStorage).some((save) => save.includes('largest'))")
    page.reload()
    wait_for(page, "home")
    assert page.evaluate(size) == 2 * usual
