"""Pages opened on a position that was played through the app, without a browser."""

from tests.app.visit import at_level
from tests.browser.playing import store, visit, wait_for


def open_on(page, host, played, **parameters):
    store(page, host, played.stored)
    visit(page, host, **parameters)
    return wait_for(page)


def until(wanted, level=15, **settings):
    """The first turn, over seeded matches, whose view satisfies `wanted`."""
    for seed in range(100):
        played = at_level(level, str(seed), **settings)
        while played.sitting["turn"]:
            if wanted(played.sitting):
                return played
            played.move()
    raise LookupError("no such turn")


def last_to_play(game):
    """South must follow suit as the fourth to play, with at least one card that it may not."""
    return len(game["table"]["trick"]["plays"]) == 3 and game["turn"]["cards"] != game["table"]["holding"]


def press(page, action):
    """For buttons that open or close a sheet, and leave the phase alone."""
    page.locator(f'button[data-action="{action}"]:visible').last.click()


def choose_game(page, game):
    press(page, "games")
    page.click(f'[data-game="{game}"]')


def close_sheet(page):
    page.wait_for_selector("dialog[open]")
    page.keyboard.press("Escape")
    page.wait_for_selector("dialog", state="detached")
