"""Time to the first tap and to Python's answer, and download size, beside stock Pyodide."""

from collections import defaultdict
from contextlib import suppress
from math import nan
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from spades.tools.site.builder import build_site
from tests.benchmarks.pages import Pages4G, fresh_browser, gzipped, stock_site
from tests.browser.hosting import Host
from tests.browser.playing import visit, wait_for, wait_until_cached

ROUNDS = 3
# A browser that has just been launched is still busy with itself.
BROWSER_SETTLES = 2000
# A player stays, and meanwhile the browser stores the WebAssembly that it has optimised.
STAY = 5000
RETURNS = 3
# Notes when each phase first comes, and when Python first answers. At home it presses a button at once.
STOPWATCH = """
window.reached = {};
const note = (name) => (reached[name] ??= performance.now() / 1000);
new MutationObserver(() => {
  const { phase } = document.body?.dataset ?? {};
  if (!phase || phase in reached) return;
  note(phase);
  if (phase === "home") document.querySelector(%r).click();
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
window.Worker = class extends Worker {
  constructor(...terms) {
    super(...terms);
    this.addEventListener("message", ({ data }) => (data.reply || data === "your-bid") && note("python"));
  }
};
"""
LEVEL, LESSON = 'button[data-level="1"]', 'button[data-action="offer"]'


def timed_visit(host, profile, button=LEVEL):
    """Seconds to each phase and to Python's answer, and the megabytes that had come by then."""
    with fresh_browser(profile) as page:
        page.wait_for_timeout(BROWSER_SETTLES)
        page.add_init_script(STOPWATCH % button)
        visit(page, host)
        wait_for(page, "your-bid", "your-play")
        page.wait_for_function("() => reached.python")
        fetched = {name.partition("?")[0] or "index.html" for name in host.requests}
        figures = page.evaluate("reached") | {"cpu": worker_cpu_seconds(page)}
        figures["fetched"] = megabytes(host.site[name] for name in fetched & host.site.keys())
        if "sw.js" in host.site:
            wait_until_cached(page)
        page.wait_for_timeout(STAY)
        return figures


def megabytes(contents):
    return sum(len(gzipped(content)) for content in contents) / 1e6


def worker_cpu_seconds(page):
    """Unlike the clock, this hardly changes on a busy machine. Only Linux tells it; elsewhere it is NaN."""
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    nanoseconds = 0
    for thread in (thread for each in processes for thread in Path("/proc").glob(f"{each['id']}/task/*")):
        with suppress(OSError):  # Threads come and go.
            if (thread / "comm").read_text().startswith("DedicatedWorker"):
                nanoseconds += int((thread / "schedstat").read_text().split()[0])
    return nanoseconds / 1e9 or nan


def row(label, ours, stock, target):
    print(f"{label:44}{ours:8.2f}{stock:8.2f}{ours / stock:8.2f}  {target}")


def main():
    site = build_site()
    sites = {"ours": site, "stock": stock_site(site)}
    found = defaultdict(list)

    def note(name, occasion, figures):
        for figure, value in figures.items():
            found[name, occasion, figure].append(value)

    for _ in range(ROUNDS):
        for name, files in sites.items():
            with Host(files, Pages4G) as host, TemporaryDirectory() as profile:
                for occasion in ("first", *["return"] * RETURNS):
                    note(name, occasion, timed_visit(host, profile))
        with Host(site, Pages4G) as host, TemporaryDirectory() as profile:
            note("ours", "lesson", timed_visit(host, profile, LESSON))

    def both(occasion, figure):
        return [median(found[name, occasion, figure]) for name in sites]

    print(f"{f'Start-up, median of {ROUNDS} rounds':44}{'Spades':>8}{'stock':>8}{'ratio':>8}  target")
    row("whole site, gzipped (MB)", *(megabytes(files.values()) for files in sites.values()), "7.5 MB")
    row("before the first bid, gzipped (MB)", *both("first", "fetched"), "5.5 MB")
    ours, stock = both("first", "your-bid")
    row("first visit on 4G, to a lesson (s)", median(found["ours", "lesson", "your-play"]), stock, "0.15")
    row("first visit on 4G, to a bid (s)", ours, stock, "")
    row("return visit, to cards that take a tap (s)", *both("return", "your-bid"), "0.15")
    row("return visit, to Python's answer (s)", *both("return", "python"), "0.45")
    row("  the worker's CPU (s)", *both("return", "cpu"), "")


if __name__ == "__main__":
    main()
