"""What the page gives a screen reader to say. tests/browser/orca checks what a real one then says."""

_LISTEN = """
Object.assign(window, { heard: [], events: [] });
addEventListener("focusin", () => events.push("focus"));
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.role !== "log" || !addedNodes.length) continue;
    heard.push(...[...addedNodes].map((line) => line.textContent.trim()));
    events.push("speech");
  }
}).observe(document, { childList: true, subtree: true });
"""


def listen(page):
    """Call it before opening the page."""
    page.add_init_script(_LISTEN)


def hear(page, words=""):
    """All that has been said since the last call, once that includes `words`."""
    page.wait_for_function("(words) => heard.some((line) => line.includes(words))", arg=words, polling=50)
    return " ".join(page.evaluate("heard.splice(0)"))
