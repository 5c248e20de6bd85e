"""Plays the page as a person would, through its documented selectors."""

from urllib.parse import urlencode


def page_module(path):
    """An expression for the page's own copy of a module."""
    return f"""(await import(new URL("{path}", document.querySelector('[src$="main.js"]').src)))"""


PLAYABLE = '[data-hand] button[data-card]:not([aria-disabled="true"])'
SEND = f"{page_module('platform/session.js')}.send"
"""An expression for the page's own function that sends Python a command."""
_AT_REST = ("home", "your-blind", "your-bid", "your-pass", "your-play", "hand-over", "match-over", "error")
# Inside the page, since a round trip for each card would cost more than playing it.
_PLAY_OUT = """
async ([playable, wanted]) => {
  const { dataset } = document.body;
  const changed = () => new Promise((resume) => {
    new MutationObserver((_, observer) => resume(observer.disconnect()))
      .observe(document.body, { attributeFilter: ["data-phase"] });
    setTimeout(resume, 1000);
  });
  const deadline = performance.now() + 120_000;
  while (["your-play", "waiting"].includes(dataset.phase) && performance.now() < deadline) {
    if (dataset.phase === "your-play") {
      document.querySelector(wanted.length ? `${playable}[data-card="${wanted.shift()}"]` : playable).click();
    }
    await changed();
  }
}
"""
_FILL_STORAGE = """
() => {
  const fits = (key, size) => {
    try {
      return !localStorage.setItem(key, "x".repeat(size));
    } catch {}
  };
  localStorage.removeItem("spades-home");
  for (let size = 2 ** 22; size >= 256; size /= 2) fits(`neighbour ${size}`, size - 32);
  for (let size = 0; fits("neighbour", size); size++);
}
"""


def phase(page):
    return page.get_attribute("body", "data-phase")


def wait_for(page, *phases):
    """Returns the phase reached. By default, that is any in which the page waits for the player."""
    selector = ", ".join(f'body[data-phase="{each}"]' for each in (*(phases or _AT_REST), "error"))
    page.wait_for_selector(selector, state="attached")
    reached = phase(page)
    assert reached != "error" or "error" in phases, page.text_content("[data-failure]")
    return reached


def wait_until_cached(page):
    page.wait_for_selector('body[data-offline="ready"]', state="attached")


def visit(page, host, **parameters):
    """Opens the site, at instant speed unless `speed=None`."""
    query = {name: value for name, value in ({"speed": "instant"} | parameters).items() if value is not None}
    page.goto(f"{host.address}?{urlencode(query)}")


def start_level(page, host, level=1, **parameters):
    visit(page, host, **({"seed": "test"} | parameters))
    page.click(f'button[data-level="{level}"]')
    wait_for(page, "your-bid")


def act(page, action):
    page.click(f'button[data-action="{action}"]:visible')
    return wait_for(page)


def bid(page, tricks=3):
    """Or, where the rules forbid that, the first bid that they allow."""
    allowed = 'button[data-bid]:enabled:not([aria-disabled="true"])'
    wanted = page.locator(f'{allowed}[data-bid="{tricks}"]')
    (wanted if wanted.count() else page.locator(allowed).first).click()
    return wait_for(page)


def pass_two(page):
    for card in cards(page)[:2]:
        page.locator(f'[data-hand] button[data-card="{card}"]').dispatch_event("click")
    return act(page, "pass")


def play_card(page, card=None):
    """By default the first legal card."""
    selector = f'[data-hand] button[data-card="{card}"]' if card else PLAYABLE
    page.locator(selector).first.click()
    return wait_for(page)


def finish_hand(page, tricks=3, wanted=()):
    """Bids if it has to, plays the cards `wanted` or else any, and returns "hand-over" or "match-over"."""
    if wait_for(page) == "your-blind":
        act(page, "look")
    if phase(page) == "your-bid":
        bid(page, tricks)
    if phase(page) == "your-pass":
        pass_two(page)
    page.evaluate(_PLAY_OUT, [PLAYABLE, list(wanted)])
    return wait_for(page, "hand-over", "match-over")


def cards(page, selector="[data-hand] button[data-card]"):
    return page.locator(selector).evaluate_all("cards => cards.map((card) => card.dataset.card)")


def numbers(page, kind, field):
    """As in `numbers(page, "seat", "tricks")` or `numbers(page, "team", "score")`, by seat or by team."""
    found = page.locator(f"[data-{kind}]").evaluate_all("nodes => nodes.map((node) => ({ ...node.dataset }))")
    values = {int(data[kind]): int(data[field]) for data in found if field in data}
    return [values[each] for each in range(4 if kind == "seat" else 2)]


def position(page):
    """What the table shows in mid-hand, for comparing one moment with another."""
    return {
        "phase": phase(page),
        "hand": cards(page),
        "trick": cards(page, "[data-trick] [data-card]"),
        "bids": numbers(page, "seat", "bid"),
        "tricks": numbers(page, "seat", "tricks"),
        "scores": numbers(page, "team", "score"),
    }


def saves(page):
    return page.evaluate(
        "Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith('spades:')))"
    )


def store(page, host, entries):
    """Puts text in the site's localStorage without starting the game. Visit the site next."""
    page.goto(f"{host.address}NOTICES.txt")
    page.evaluate(
        "entries => entries.forEach((entry) => localStorage.setItem(...entry))", [*map(list, entries.items())]
    )


def fill_storage(page):
    """As a neighbour on the same origin might, with not even the remembered screen to free."""
    page.evaluate(_FILL_STORAGE)


def free_storage(page):
    page.evaluate(
        "for (const key of Object.keys(localStorage)) if (/^neighbour/.test(key)) delete localStorage[key]"
    )
