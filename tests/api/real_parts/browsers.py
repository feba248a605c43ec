"""Drives Debian's Firefox, WebKitGTK and Chromium, in real windows. Playwright needs builds of its own."""

import contextlib
import itertools
import json
import os
import signal
import socket
import subprocess
from pathlib import Path

import httpx
from websockets.sync.client import connect

from ..serving import PATIENCE, eventually

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
FIREFOX_SETTINGS = {
    "marionette.port": 0,
    "media.navigator.streams.fake": True,
    "media.navigator.permission.disabled": True,
}
CHROMIUM_FLAGS = (
    *("--no-first-run", "--disable-gpu", "--disable-background-networking", "--disable-component-update"),
    *("--disable-sync", "--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"),
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
)


@contextlib.contextmanager
def running(*command, **options):
    """Ends it afterwards, with all that it has started."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(list(map(str, command)), start_new_session=True, **quiet | options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def first_line(path: Path):
    return eventually(lambda: path.exists() and path.read_text().partition("\n")[0])


class Browser:
    """Each kind has `goto`, `evaluate`, `click` and `open_another_tab`."""

    def until(self, expression):
        return eventually(lambda: self.evaluate(expression))

    def shows(self, selector, text=""):
        node = f"document.querySelector({json.dumps(selector)})"
        self.until(f"{node}?.checkVisibility() && {node}.textContent.includes({json.dumps(text)})")


class Firefox(Browser):
    """Through Marionette, whose messages are JSON with their length before them."""

    def __init__(self, stack, folder):
        lines = (
            f"user_pref({json.dumps(key)}, {json.dumps(value)});\n" for key, value in FIREFOX_SETTINGS.items()
        )
        (folder / "user.js").write_text("".join(lines))
        stack.enter_context(running("firefox-esr", "--marionette", "--no-remote", "--profile", folder))
        port = int(first_line(folder / "MarionetteActivePort"))
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", port), PATIENCE))
        self._stream = stack.enter_context(connection.makefile("rwb"))
        self._read()
        self._ask("NewSession")

    def _read(self):
        length = b"".join(
            itertools.takewhile(lambda byte: byte.isdigit(), iter(lambda: self._stream.read(1), b""))
        )
        return json.loads(self._stream.read(int(length)))

    def _ask(self, command, **arguments):
        message = json.dumps([0, 1, f"WebDriver:{command}", arguments]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result.get("value", result)

    def goto(self, address):
        self._ask("Navigate", url=address)

    def evaluate(self, expression):
        return self._ask("ExecuteScript", script=f"return {expression}", args=[])

    def click(self, selector):
        self.shows(selector)
        self._ask("ElementClick", id=self._ask("FindElement", using="css selector", value=selector)[ELEMENT])

    def open_another_tab(self):
        self._ask("NewWindow", type="tab", focus=True)


class WebKit(Browser):
    def __init__(self, stack, folder):
        port = free_port()
        stack.enter_context(running("WebKitWebDriver", f"--port={port}"))
        retrying = httpx.HTTPTransport(retries=8)
        self._driver = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}/session", timeout=PATIENCE, transport=retrying)
        )
        answer = self._driver.post(f"http://127.0.0.1:{port}/session", json={"capabilities": {}})
        self._session = answer.raise_for_status().json()["value"]["sessionId"]

    def _ask(self, path, **arguments):
        answer = self._driver.post(f"{self._session}/{path}", json=arguments)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def goto(self, address):
        self._ask("url", url=address)

    def evaluate(self, expression):
        return self._ask("execute/sync", script=f"return {expression}", args=[])

    def click(self, selector):
        self.shows(selector)
        self._ask(f"element/{self._ask('element', using='css selector', value=selector)[ELEMENT]}/click")


class Chromium(Browser):
    """Through its DevTools alone: Playwright keeps every tab in the foreground."""

    def __init__(self, stack, folder):
        flags = ("--remote-debugging-port=0", f"--user-data-dir={folder}", *CHROMIUM_FLAGS)
        stack.enter_context(running("chromium", *flags, "about:blank"))
        listing = f"http://127.0.0.1:{first_line(folder / 'DevToolsActivePort')}/json"
        tabs = eventually(
            lambda: [t for t in httpx.get(listing, trust_env=False).json() if t["type"] == "page"]
        )
        self._tab = stack.enter_context(connect(tabs[0]["webSocketDebuggerUrl"], proxy=None))

    def _ask(self, method, **params):
        self._tab.send(json.dumps({"id": 1, "method": method, "params": params}))
        return json.loads(self._tab.recv(PATIENCE)).get("result", {})

    def goto(self, address):
        self._ask("Page.navigate", url=address)

    def evaluate(self, expression):
        answer = self._ask("Runtime.evaluate", expression=expression, returnByValue=True, userGesture=True)
        return answer.get("result", {}).get("value")

    def click(self, selector):
        self.shows(selector)
        self.evaluate(f"document.querySelector({json.dumps(selector)}).click()")

    def open_another_tab(self):
        self._ask("Target.createTarget", url="about:blank")
