"""For the tests of every package: a real browser, a scripted model endpoint, and commands in this process."""

import json
import os
import re
import shutil
import signal
import socket
import struct
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import abap_eval.cli

# A shell starts a background job with SIGINT ignored, and the processes that tests interrupt would inherit that.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

BROWSER_VARIABLE = "ABAP_EVAL_TEST_BROWSER"
BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
OFFLINE = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update")


# Not for the whole session: while Playwright runs, this thread has an event loop, and `asyncio.run` fails.
@pytest.fixture(scope="module")
def browser():
    named = os.environ.get(BROWSER_VARIABLE)
    program = next(filter(None, map(shutil.which, [named] if named else BROWSERS)), None)
    if program is None:
        give_up = pytest.fail if named or os.environ.get("CI") else pytest.skip
        give_up(f"Neither Chromium nor Chrome was found. Put one on PATH, or name it in {BROWSER_VARIABLE}.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program, args=OFFLINE, timeout=120_000)
        yield launched
        launched.close()


@pytest.fixture(scope="module")
def watched_tab(browser):
    """A tab with a list of its faults. A new one for each test would cost more than the tests do."""
    context = browser.new_context(offline=True)
    context.set_default_timeout(60_000)
    tab = context.new_page()
    faults = []
    tab.on("pageerror", lambda error: faults.append(f"script: {error}"))
    tab.on("console", lambda line: line.type == "error" and faults.append(f"console: {line.text}"))
    tab.on("dialog", lambda dialog: (faults.append(f"dialog: {dialog.message}"), dialog.dismiss()))
    tab.on("request", lambda sent: sent.url.startswith(("file:", "data:", "blob:")) or faults.append(sent.url))
    yield tab, faults
    context.close()


@pytest.fixture
def page(watched_tab):
    """A tab. A script error, a breach of the page's policy, a dialog or a use of the network fails the test."""
    tab, faults = watched_tab
    faults.clear()
    tab.set_viewport_size({"width": 1280, "height": 900})
    tab.emulate_media(color_scheme="light")
    yield tab
    assert not faults


class ModelServer(ThreadingHTTPServer):
    """An OpenAI-compatible endpoint at `url` that gives its `replies` in order, and keeps `requests` and `headers`.

    A reply is one of these. `{{P}}` in it becomes the run's prefix, if the first message names one.

    - the content, as text
    - the message, as a dict; `usage`, `finish_reason`, `model` and `system_fingerprint` go to their places
    - `(status, body)` or `(status, body, headers)`
    - `ConnectionResetError`, to drop the connection
    - a function that returns one of these

    Once `replies` is empty, `respond(request)` gives the reply, if it is set.
    """

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), ModelHandler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.headers, self.replies, self.connections = [], [], [], []
        self.respond = lambda _: (400, "The script has no more replies.")

    def handle_error(self, *_):
        """A client may hang up."""


class ModelHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.headers.append(self.headers)
        self.server.connections.append(self.connection)
        self.server.requests.append(request)
        reply = self.server.replies.pop(0) if self.server.replies else self.server.respond(request)
        reply = reply() if callable(reply) and reply is not ConnectionResetError else reply
        if reply is ConnectionResetError:
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.connection.close()
            return
        status, body, headers, *_ = (*reply, {}) if isinstance(reply, tuple) else (200, self.completion(reply), {})
        prefix = re.search(r"\bZ[A-Z0-9]{6}_", request["messages"][0]["content"])
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((body.replace("{{P}}", prefix[0]) if prefix and self.fills_prefix(request) else body).encode())

    def fills_prefix(self, request):
        """A request without tools is no run: a model that writes tasks has to say `{{P}}`."""
        return "tools" in request

    def completion(self, reply):
        message = {"role": "assistant", **({"content": reply} if isinstance(reply, str) else reply)}
        usage = message.pop("usage", {"prompt_tokens": 100 * len(self.server.requests), "completion_tokens": 7})
        names = {name: message.pop(name) for name in ("model", "system_fingerprint") if name in message}
        choice = {"finish_reason": message.pop("finish_reason", "stop"), "message": message}
        return json.dumps({"choices": [choice], "usage": usage, **names})

    def log_message(self, *_):
        pass


@pytest.fixture
def model_server(monkeypatch):
    # Each client would load the machine's certificates. Those of a folder are loaded only when needed.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", os.environ.get("SSL_CERT_DIR", "/etc/ssl/certs"))
    with ModelServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def no_endpoint(monkeypatch):
    for name in ("OPENAI_BASE_URL", "OPENAI_API_KEY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def shell(tmp_path, monkeypatch, capsys, no_endpoint):
    """Runs `abap-eval`, or the program with this `main`, in an empty folder and in this process, which is warm."""
    monkeypatch.chdir(tmp_path)
    handlers = {number: signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGHUP)}

    def run(*arguments, main=abap_eval.cli.main):
        monkeypatch.setattr(sys, "argv", ["abap-eval", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as ending:
            main()
        return subprocess.CompletedProcess(sys.argv, ending.value.code, *capsys.readouterr())

    yield run
    for number, handler in handlers.items():
        signal.signal(number, handler)
