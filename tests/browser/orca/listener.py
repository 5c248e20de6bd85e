"""A browser with Orca running beside it: real keys go in, and Orca's speech comes out."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.other_browsers import program

_PATIENCE = 60
_ORCA_SETTINGS = {
    "speechServerFactory": "transcriber",
    "enableKeyEcho": False,
    "enableBraille": False,
    "enableSound": False,
    "sayAllOnLoad": False,
}


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "chromium-browser")
    for argument in ("--force-renderer-accessibility", "--no-sandbox", "--disable-gpu"):
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


BROWSERS = {"firefox": firefox, "chromium": chromium}


def _wait_until(condition):
    WebDriverWait(None, _PATIENCE, 0.1).until(lambda _: condition())


class Listener:
    def __init__(self, driver, transcript, echo):
        self.driver = driver
        self._echo = echo
        self._transcript = transcript
        self._read = 0

    def press(self, *keys):
        """Through the X server, so that Orca sees each key first, and may keep it for itself."""
        subprocess.run([program("xdotool"), "key", "--delay", "60", *keys], check=True)

    def hear(self, last_words, linger=0.3):
        """What Orca says from now until `last_words`, and a moment longer. None marks an interruption."""
        try:
            _wait_until(lambda: any(words and last_words in words for words in self.unread()))
        except TimeoutException:
            raise AssertionError(f"Orca never said {last_words!r}, but {self.unread()}") from None
        time.sleep(linger)
        heard = self.unread()
        self._read += len(heard)
        if self._echo:
            print(*filter(None, heard), sep=" | ")
        return heard

    def read_on(self, last_words):
        """With Orca's own key for reading from here to the end."""
        self.press("KP_Add")
        return " ".join(filter(None, self.hear(last_words, linger=2)))

    def go_to(self, selector, name):
        self.driver.execute_script("document.querySelector(arguments[0]).focus()", selector)
        self.hear(name)

    def wait_for(self, selector):
        _wait_until(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector))

    def unread(self):
        whole_lines = self._transcript.read_text().split("\n")[:-1]
        return [json.loads(line) for line in whole_lines[self._read :]]

    def take_the_keyboard(self):
        """With no window manager, nothing else gives the browser's window focus."""
        search = ["search", "--sync", "--onlyvisible", "--name", "^Spades"]
        subprocess.run([program("xdotool"), *search, "windowfocus", "--sync"], check=True, timeout=_PATIENCE)


@contextmanager
def listening(browser, echo=False):
    """Needs a display and a D-Bus session of its own."""
    os.environ |= {"GNOME_ACCESSIBILITY": "1", "ACCESSIBILITY_ENABLED": "1"}
    with TemporaryDirectory() as folder:
        transcript = Path(folder, "transcript")
        transcript.touch()
        shutil.copy(Path(__file__).with_name("transcriber.py"), folder)
        settings = "".join(f"orca.settings.{name} = {value!r}\n" for name, value in _ORCA_SETTINGS.items())
        Path(folder, "orca-customizations.py").write_text(f"import orca.settings\n{settings}")
        environment = os.environ | {"TRANSCRIPT": str(transcript), "GSETTINGS_BACKEND": "memory"}
        command = [program("orca"), "--user-prefs", folder]
        # Orca prints a traceback for each element that leaves the page while it is being asked about.
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as orca:
            try:
                with BROWSERS[browser]() as driver:
                    listener = Listener(driver, transcript, echo)
                    listener.hear("Screen reader on")
                    yield listener
            finally:
                orca.kill()
