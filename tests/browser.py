"""The app in a process of its own, and pages on it in Chromium. The fixtures are in `conftest.py`."""

import re
import shutil
import socket
import subprocess
import sys
from base64 import b64decode
from collections import defaultdict
from contextlib import suppress

import httpx2
import psutil
from playwright.sync_api import Error

from tests.forking import fork_wartable

CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
"""The shell takes half the time. With neither, Playwright uses its own."""
FEWER_PROCESSES = [
    "--disable-gpu",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--renderer-process-limit=1",
    "--disable-site-isolation-trials",
]
LAPTOP, TV, PHONE = (1366, 768), (1920, 1080), (390, 844)
PORTS = []
"""Those that apps have had. A later app takes one again, since a browser keeps scripts by their address."""


def patience():
    """Milliseconds to wait for a page: a failing test should end soon, unless the machine is crowded."""
    return 15_000 * min(max(psutil.getloadavg()[0] * 2 / psutil.cpu_count() - 1, 1), 4)


def press(place, name):
    """The one button of just that name, on a page or in a part of one."""
    place.get_by_role("button", name=name, exact=True).click()


def press_first(place, words):
    """The first button whose name holds the words."""
    place.get_by_role("button", name=words).first.click()


def unused_port():
    for port in PORTS:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    return 0


class App:
    """`wartable serve` on a free port. `http` calls it as the GM."""

    module = "wartable"

    def __init__(self, data, *arguments):
        self.data, self.arguments, self.port = data, arguments, unused_port()
        self.start()

    def launch(self, arguments):
        """The process, and its standard output."""
        command = [sys.executable, "-m", self.module, *arguments]
        process = psutil.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        return process, process.stdout

    def start(self):
        command = ["serve", "--no-browser", "--port", self.port, "--data", self.data, *self.arguments]
        self.process, self.output = self.launch(list(map(str, command)))
        found = re.search(r"(http://127.0.0.1:(\d+))/(?:gm/([\w-]+))?\S*", self.output.readline())
        self.link, self.url, self.port = found[0], found[1], int(found[2])
        PORTS.extend({self.port} - {*PORTS})
        headers = {"Authorization": f"Bearer {found[3]}"} if found[3] else {}
        self.http = httpx2.Client(base_url=self.url, headers=headers, trust_env=False, timeout=60)

    def stop(self):
        self.http.close()
        with suppress(psutil.NoSuchProcess):
            self.process.kill()
        self.process.wait()
        self.output.close()

    def restart(self):
        self.stop()
        self.start()

    def new_battle(self, scenario, seed=1):
        """Start a bundled scenario, or one given as a dict, and return the battle's id."""
        reply = self.http.post("/api/battles", json={"scenario": scenario, "seed": seed}).json()
        assert reply["ok"], reply
        return reply["id"]

    def do(self, battle, verb, **fields):
        reply = self.http.post(f"/api/battles/{battle}/commands", json={"do": verb, **fields}).json()
        assert reply["ok"], reply
        return reply["view"]

    @property
    def megabytes(self):
        return self.process.memory_info().rss / 1e6

    @property
    def invitation(self):
        """The players' link, on loopback."""
        link = self.http.get("/app/invitation").json()[0]["link"]
        return self.url + link[link.index("/join/") :]


class ForkedApp(App):
    """The same, forked from a process that has already loaded Wartable and the kernel."""

    def launch(self, arguments):
        return fork_wartable(arguments)


class Screens:
    """Opens pages, each on a device of its own. `errors` gathers what their scripts throw.

    After `close` a device is used again: its cookies and settings are gone, but it has the scripts, which
    saves a third of the cost of a page. `page.route` switches that saving off for its page.
    """

    def __init__(self, browser):
        self.browser, self.errors = browser, []
        self._in_use, self._spare = [], defaultdict(list)

    def device(self, size, once=False, **options):
        """With `once` no later test gets it, as is needed after `page.clock` or a change to its context."""
        options = {"reduced_motion": "reduce", "viewport": {"width": size[0], "height": size[1]}, **options}
        spare = self._spare[repr(options)]
        if spare:
            context = spare.pop()
        else:
            context = self.browser.new_context(**options)
            if not once:
                context.new_page()  # it stays open, so that later pages need no new process
        self._in_use.append((context, None if once else spare))
        context.set_default_timeout(patience())
        context.clear_cookies()
        page = context.new_page()
        page.devtools = context.new_cdp_session(page)
        for port in PORTS:
            stored = {"origin": f"http://127.0.0.1:{port}", "storageTypes": "local_storage"}
            page.devtools.send("Storage.clearDataForOrigin", stored)
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        page.received = []
        """The text of all that the server has sent to this page, its static files aside."""
        return page

    def gm(self, app, path="/", size=LAPTOP, covers=False, **options):
        """Unless `covers`, the home page goes without its pictures, which take two seconds to draw."""
        page = self.device(size, **options)

        def refuse(request):
            page.devtools.send("Fetch.failRequest", {**request, "errorReason": "Aborted"})

        if path == "/" and not covers:
            _intercept(page, [{"urlPattern": "*/cover.svg*"}], refuse)
        if "/gm/" in app.link and path != "/":
            page.request.get(app.link, max_redirects=0)  # for its cookie, without drawing the home page
        page.goto(app.link if "/gm/" in app.link and path == "/" else app.url + path)
        return page

    def recorded(self, size, **options):
        """A device that fills its `received`."""
        page = self.device(size, **options)

        def record(request):
            with suppress(Error):  # a redirect or a failed request has no body
                reply = page.devtools.send("Fetch.getResponseBody", request)
                body = (
                    b64decode(reply["body"]).decode(errors="replace")
                    if reply["base64Encoded"]
                    else reply["body"]
                )
                page.received.append(body)
            page.devtools.send("Fetch.continueRequest", request)

        page.on("websocket", lambda line: line.on("framereceived", lambda text: page.received.append(text)))
        paths = ("table", "join", "app", "api")
        _intercept(
            page, [{"urlPattern": f"*/{each}/*", "requestStage": "Response"} for each in paths], record
        )
        return page

    def player(self, app, size, **options):
        page = self.recorded(size, **options)
        page.goto(app.invitation if "/gm/" in app.link else f"{app.url}/table/tv")
        return page

    def tv(self, app, **options):
        page = self.recorded(TV, **options)
        if "/gm/" in app.link:
            page.request.get(app.invitation, max_redirects=0)
        page.goto(f"{app.url}/table/tv")
        return page

    def phone(self, app, seat, **options):
        """A phone that has scanned the code and claimed a seat. It needs `--lan`, and a battle on show."""
        page = self.player(app, PHONE, has_touch=True, **options)
        page.get_by_role("heading", name="Who are you?").wait_for()
        if page.get_by_label("Your name").count():
            page.get_by_label("Your name").fill(seat)
            seat = "Join"
        page.get_by_role("button", name=seat, exact=True).click()
        page.locator(".phone").wait_for()
        return page

    def close(self):
        while self._in_use:
            context, spare = self._in_use.pop()
            for page in context.pages[spare is not None :]:
                page.unroute_all(behavior="ignoreErrors")
                page.close()
            if spare is None:
                context.close()
            else:
                spare.append(context)


def _intercept(page, patterns, handle):
    """Like `page.route`, but the browser goes on using its cache."""

    def paused(event):
        with suppress(Error):  # the page has gone
            handle({"requestId": event["requestId"]})

    page.devtools.on("Fetch.requestPaused", paused)
    page.devtools.send("Fetch.enable", {"patterns": patterns})
