"""What the browser tests share: a page with a voice that takes notes, the keyboard, and axe-core."""

import contextlib

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from .serving import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)

MOST_TAB_STOPS = 80
# A headless browser has no voices. This one writes down what it says, and takes no time unless it is `slow`.
VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true, default: true }];
speechSynthesis.speak = (utterance) => {
  if (!utterance.text) return;
  window.spoken.push(utterance.text);
  window.utterance = utterance;
  if (!window.slow) queueMicrotask(() => utterance.onend?.());
};
Object.defineProperty(speechSynthesis, "speaking", { get: () => Boolean(window.slow), configurable: true });
"""
# A test clicks and types faster than anyone. To the page its inputs are a second apart, unless it is `hasty`.
UNHURRIED = """
let now = Date.now();
for (const kind of ["click", "keydown"])
  addEventListener(kind, (event) => {
    now += window.hasty ? 100 : 1000;
    Object.defineProperty(event, "timeStamp", { value: now });
  }, { capture: true });
"""
# A headless browser has no camera either.
WITH_A_WEBCAM = "navigator.mediaDevices.enumerateDevices = async () => [{ kind: 'videoinput', label: '' }]"
# These two are off by default. The first is WCAG 2.2's.
AXE_OPTIONS = {
    "resultTypes": ["violations"],
    "rules": {"target-size": {"enabled": True}, "label-content-name-mismatch": {"enabled": True}},
}


@contextlib.contextmanager
def opened_page(browser, **options):
    """Fails the test on a script error, or on anything that the content security policy blocks."""
    usual = {"locale": "nl-BE", "viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
    context = browser.new_context(**usual | options)
    context.set_default_timeout(PATIENCE * 1000)
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    page.add_init_script(VOICE)
    page.add_init_script(UNHURRIED)
    try:
        yield page
    finally:
        context.close()
    assert not faults, faults


def assert_accessible(page):
    """axe-core finds no violation of WCAG 2.2 A or AA, or of its own best practices."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    violations = page.evaluate("async options => (await axe.run(options)).violations", AXE_OPTIONS)
    found = [
        (rule["id"], node["target"], node["failureSummary"]) for rule in violations for node in rule["nodes"]
    ]
    assert not found, found


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab_to(page, target):
    expect(target).to_be_visible()
    node = target.element_handle()
    for _ in range(MOST_TAB_STOPS):
        if node.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def press(page, name):
    """Reaches a button with Tab alone, and presses it."""
    tab_to(page, button(page, name))
    page.keyboard.press("Enter")


def upload(page, name, path):
    with page.expect_file_chooser() as chooser:
        button(page, name).click()
    chooser.value.set_files(path)


def open_game(page, client, **order):
    """Starts a game through the API, and opens the page on it. The picture is paused, which saves time."""
    client.post("/api/game", json=order).raise_for_status()
    page.add_init_script("localStorage['tableref.1.pause-picture'] ??= true")
    page.goto(str(client.base_url))
    expect(page.locator("#play")).to_be_focused()


def hears(page, text):
    """Waits until the page's voice has said this."""
    page.wait_for_function("text => spoken.some(said => said.includes(text))", arg=text, polling=50)
