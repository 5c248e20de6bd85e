"""The page's main thread: its longest task in a hand on a slowed CPU, and its size over three matches."""

import json
from tempfile import TemporaryDirectory

from spades.tools.site.builder import build_site
from tests.app.visit import ALL_OPEN
from tests.benchmarks.pages import fresh_browser
from tests.browser.hosting import Host
from tests.browser.playing import (
    PLAYABLE,
    act,
    finish_hand,
    start_level,
    store,
    visit,
    wait_for,
    wait_until_cached,
)

SLOWDOWN, BUDGET, HANDS, MATCHES = 4, 50, 3, 3
TURN_GRACE, SUMMARY_SETTLES = 500, 2000
COUNT_WAITING = """
() => {
  let since = performance.now();
  window.waited = 0;
  new MutationObserver(([{ oldValue }]) => {
    if (oldValue === "waiting") waited += (performance.now() - since) / 1000;
    since = performance.now();
  }).observe(document.body, { attributeFilter: ["data-phase"], attributeOldValue: true });
}
"""


def tap(page, target):
    page.wait_for_timeout(TURN_GRACE)
    box = page.locator(target).first.bounding_box()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)


def tap_through_a_hand(page):
    target = 'button[data-bid="3"]'
    while wait_for(page) != "hand-over":
        tap(page, target)
        target = PLAYABLE


def tap_on_to_the_next_deal(page):
    page.wait_for_timeout(SUMMARY_SETTLES)
    tap(page, 'button[data-action="next"]')
    wait_for(page, "your-bid")
    page.wait_for_timeout(TURN_GRACE)


def seconds_waited(page, host):
    """In a hand at the normal pace, at level 15, where Ace shouts most."""
    store(page, host, ALL_OPEN)
    start_level(page, host, level=15, speed=None)
    wait_until_cached(page)
    page.evaluate(COUNT_WAITING)
    tap_through_a_hand(page)
    return page.evaluate("waited")


def tasks_in_a_hand(host, slowdown):
    """The trace's record of each, from one bid to the next, with every animation and real taps."""
    with TemporaryDirectory() as profile, fresh_browser(profile) as page:
        start_level(page, host, speed=None)
        wait_until_cached(page)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.context.browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
        tap_through_a_hand(page)
        tap_on_to_the_next_deal(page)
        events = json.loads(page.context.browser.stop_tracing())["traceEvents"]
    main_threads = {(it["pid"], it["tid"]) for it in events if it["args"].get("name") == "CrRendererMain"}
    return [it for it in events if it["name"] == "RunTask" and (it["pid"], it["tid"]) in main_threads]


def throttled_lengths(host):
    """In milliseconds by the clock. They include any time for which other processes had the core."""
    return [task.get("dur", 0) / 1000 for task in tasks_in_a_hand(host, SLOWDOWN)]


def cpu_lengths(host):
    """In milliseconds of the thread's own CPU time, scaled. They leave out any time for which a task waits.

    The page isn't throttled, because Chromium throttles by spinning, which counts as CPU time.
    """
    return [SLOWDOWN * task.get("tdur", 0) / 1000 for task in tasks_in_a_hand(host, 1)]


def against_the_budget(lengths):
    longest, over = max(lengths), sum(length > BUDGET for length in lengths)
    assert longest > 0, "the trace holds no such times"
    return f"longest {longest:.0f} ms, {longest / BUDGET:.2f} of the budget; {over} of {len(lengths)} over it"


def sizes(page, host):
    """DOM nodes, listeners and the heap in MB, at home after each match."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    store(page, host, ALL_OPEN)
    visit(page, host)
    for _ in range(MATCHES):
        page.click('button[data-level="15"]')
        while finish_hand(page, tricks=13) == "hand-over":
            act(page, "next")
        act(page, "home")
        devtools.send("HeapProfiler.collectGarbage")
        now = {
            metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]
        }
        yield now["Nodes"], now["JSEventListeners"], round(now["JSHeapUsedSize"] / 1e6, 1)


def main():
    with Host(build_site()) as host:
        with TemporaryDirectory() as profile, fresh_browser(profile) as page:
            print(f"A hand keeps the player waiting for {seconds_waited(page, host):.1f} s (target: 25)")
        print(f"Main-thread tasks in a first hand, with the CPU slowed {SLOWDOWN}-fold (budget: {BUDGET} ms)")
        for _ in range(HANDS):
            print(f"by CPU time: {against_the_budget(cpu_lengths(host))}")
            print(f"by the clock: {against_the_budget(throttled_lengths(host))}")
        with TemporaryDirectory() as profile, fresh_browser(profile) as page:
            columns = zip(*sizes(page, host), strict=True)
            print(f"After each of {MATCHES} matches (target: flat)")
            for name, values in zip(("nodes", "listeners", "heap, MB"), columns, strict=True):
                print(f"{name}: {', '.join(map(str, values))}; last to first {values[-1] / values[0]:.2f}")


if __name__ == "__main__":
    main()
