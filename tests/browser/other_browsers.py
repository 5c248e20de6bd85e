"""Plays a hand in Firefox and in WebKit, reloading in the middle of it with the server stopped.

Usage: python -m tests.browser.other_browsers [firefox] [webkit]. docs/deploying.md says what to install.
"""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from spades.tools.site.builder import build_site
from tests.browser.hosting import Host
from tests.browser.playing import PLAYABLE


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"{names[0]} is not on PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program("WebKitWebDriver"))
    )


BROWSERS = {"firefox": firefox, "webkit": webkit}


def wait_for(driver, selector):
    found = WebDriverWait(driver, 120, 0.05).until(
        lambda _: driver.find_elements(By.CSS_SELECTOR, f'{selector}, body[data-phase="error"]')
    )
    assert found[0].get_attribute("data-phase") != "error", found[0].text
    return found[0]


def tap(driver, phase, selector):
    wait_for(driver, f'body[data-phase="{phase}"]')
    driver.execute_script("arguments[0].click()", wait_for(driver, selector))


def values(driver, selector, field):
    return [each.get_attribute(f"data-{field}") for each in driver.find_elements(By.CSS_SELECTOR, selector)]


def cards_in_view(driver):
    wait_for(driver, 'body[data-phase="your-play"]')
    return values(driver, "[data-hand] button[data-card], [data-trick] [data-card]", "card")


def reload(driver):
    """As a person would. Firefox's driver forces its own reload past the service worker."""
    driver.execute_script("document.body.dataset.phase = 'leaving'; location.reload()")


def play_a_hand(driver, host):
    driver.get(f"{host.address}?speed=instant&seed=browsers")
    tap(driver, "home", 'button[data-level="1"]')
    tap(driver, "your-bid", 'button[data-bid="3"]')
    for trick in range(13):
        if trick == 6:
            before = cards_in_view(driver)
            wait_for(driver, 'body[data-offline="ready"]')
            host.stop()
            reload(driver)
            assert cards_in_view(driver) == before
        tap(driver, "your-play", PLAYABLE)
    wait_for(driver, 'body[data-phase="hand-over"]')
    assert sum(map(int, values(driver, "[data-seat]", "tricks"))) == 13
    return values(driver, "[data-team]", "score")


def report(site, name):
    with Host(site) as host, BROWSERS[name]() as driver:
        scores = " : ".join(play_a_hand(driver, host))
        return f"{name} {driver.capabilities['browserVersion']}: played on offline, to {scores}"


def main(names):
    if unknown := set(names) - BROWSERS.keys():
        sys.exit(f"unknown browser {unknown.pop()}: choose from {', '.join(BROWSERS)}")
    with ThreadPoolExecutor() as pool:
        print(*pool.map(partial(report, build_site()), names or BROWSERS), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
