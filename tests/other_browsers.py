"""Debian's Firefox and WebKit, which Playwright cannot drive. Each has its own WebDriver protocol."""

import json
import os
import re
import shutil
import socket
import subprocess
from base64 import b64decode
from contextlib import contextmanager, suppress

import httpx2
import psutil
import pytest
from websockets.sync.client import connect


@contextmanager
def _running(command, home, **options):
    environment = {"PATH": os.environ["PATH"], "HOME": str(home)}
    with psutil.Popen(command, env=environment, **options) as process:
        try:
            yield process
        finally:
            for each in [*process.children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    each.terminate()


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not installed")


class Firefox:
    """By WebDriver BiDi, which it speaks without a driver."""

    @classmethod
    @contextmanager
    def started(cls, home):
        (home / "user.js").write_text('user_pref("network.dns.disabled", true);')  # or it calls Mozilla
        command = [_program("firefox-esr", "firefox"), "--headless", "--profile", home]
        with _running([*command, "--remote-debugging-port=0"], home, stderr=subprocess.PIPE) as process:
            address = next(found[0] for line in process.stderr if (found := re.search(rb"ws://\S+", line)))
            with connect(f"{address.decode()}/session", max_size=None, proxy=None) as connection:
                yield cls(connection)

    def __init__(self, connection):
        self._connection = connection
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        self._connection.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._connection.recv(timeout=120))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        reply = self._call(
            "script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=True
        )
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return reply["result"].get("value")

    def screenshot(self):
        return b64decode(self._call("browsingContext.captureScreenshot", context=self._tab)["data"])


class WebKit:
    """By classic WebDriver, on a virtual screen."""

    @classmethod
    @contextmanager
    def started(cls, home):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        command = [_program("xvfb-run"), "-a", _program("WebKitWebDriver"), f"--port={port}"]
        patient = httpx2.HTTPTransport(retries=8)  # until the driver listens
        with (
            _running(command, home),
            httpx2.Client(base_url=f"http://127.0.0.1:{port}", transport=patient, timeout=120) as http,
        ):
            yield cls(http)

    def __init__(self, http):
        self._http, self._session = http, "/session"
        self._session += "/" + self._call("", {"capabilities": {}})["sessionId"]
        self._call("/timeouts", {"script": 120_000})

    def _call(self, path, body=None):
        reply = self._http.request("POST" if body else "GET", self._session + path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def open(self, url):
        self._call("/url", {"url": url})

    def evaluate(self, expression):
        return self._call("/execute/sync", {"script": f"return {expression}", "args": []})

    def screenshot(self):
        return b64decode(self._call("/screenshot"))
