"""The checks that every request and socket must pass. A path is the GM's alone unless it is listed here."""

import ipaddress
from collections import OrderedDict
from dataclasses import dataclass
from html import escape
from time import monotonic
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from wartable.core.errors import Refusal
from wartable.web.access import REMOVED, Access, Caller

KEY_COOKIE = "wartable-key"
DEVICE_COOKIE = "wartable-device"
UPLOADS = "/app/uploads/"
MAX_UPLOAD_BYTES = 200_000_000
PLAYERS_PATHS = ("/table/", "/join/")
"""With the static files, all that the players' port has."""

_FOR_ANYONE = ("/static/", "/join/", "/gm/")
_FORWARDING = (
    "forwarded",
    "via",
    "x-forwarded",
    "x-original-",
    "x-real-ip",
    "x-client-ip",
    "true-client-ip",
    "cdn-loop",
    "cf-",
    "tailscale-",
)
"""How the names of the headers begin that proxies and tunnels add."""
_A_YEAR = 365 * 24 * 60 * 60
_NOTICE = (
    '<!doctype html><html lang="en"><title>Wartable</title>'
    '<meta name="viewport" content="width=device-width, initial-scale=1">'
    '<link rel="stylesheet" href="/static/css/tokens.css">'
    '<link rel="stylesheet" href="/static/css/pages.css">'
    '<main class="curtain"><img src="/static/icon.svg" alt="Wartable"><h2>{}</h2></main>'
)
CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; object-src 'none';"
    " base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)
_HEADERS = {
    "Content-Security-Policy": CONTENT_POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "private, no-cache",  # or a tunnel's cache could keep a picture for anyone
}


@dataclass(frozen=True, slots=True)
class Limits:
    body_bytes: int
    per_second: int
    burst: int


GM = Limits(body_bytes=2_000_000, per_second=500, burst=2000)
PLAYER = Limits(body_bytes=300_000, per_second=20, burst=100)
STRANGER = Limits(body_bytes=0, per_second=5, burst=60)
STATIC_FILES = Limits(body_bytes=0, per_second=200, burst=2000)
"""They are counted apart, since one page loads dozens."""


class TooLarge(Refusal):
    def __init__(self, limit: int) -> None:
        super().__init__(f"That is too large: the most that can be sent here is {limit:,} bytes.")


class Guard:
    """On the players' port nobody is the GM, whatever they send."""

    def __init__(self, app: ASGIApp, access: Access, *, is_gms_port: bool) -> None:
        self._app, self._access, self._is_gms_port = app, access, is_gms_port
        self._allowances: OrderedDict[str, tuple[float, float]] = OrderedDict()
        """For each recent caller, the requests that they have left and when that was so."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        is_gm = self._is_gms_port and self._access.is_gm(key_of(connection))
        caller = Caller(is_gm, self._access.device_of(connection.cookies.get(DEVICE_COOKIE)))
        scope.setdefault("state", {})["caller"] = caller
        limits = GM if caller.is_gm else PLAYER if caller.device else STRANGER
        most = MAX_UPLOAD_BYTES if caller.is_gm and scope["path"].startswith(UPLOADS) else limits.body_bytes
        taken = 0

        async def receive_within_limit() -> Message:
            nonlocal taken
            message = await receive()
            if (taken := taken + len(message.get("body", b""))) > most:
                raise TooLarge(most)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        if objection := self._objection(connection, caller, limits, most):
            answer = WebSocketClose(1008) if scope["type"] == "websocket" else refuse(connection, *objection)
            await answer(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive_within_limit, send_with_headers)

    def _objection(
        self, connection: HTTPConnection, caller: Caller, limits: Limits, most: int
    ) -> tuple[int, str] | None:
        headers, path = connection.headers, connection.scope["path"]
        if reason := self._wrong_address(headers) or self._wrong_origin(connection):
            return 403, reason
        name = "gm" if caller.is_gm else caller.device or self._client_address(connection)
        if path.startswith("/static/"):
            is_within_rate = caller.is_gm or self._is_within_rate(f"files {name}", STATIC_FILES)
        else:
            is_within_rate = self._is_within_rate(name, limits)
        if not is_within_rate:
            return 429, "That is too many requests at once. Wait a moment."
        if not caller.is_gm and (objection := self._not_allowed(connection, caller)):
            return objection
        length = headers.get("content-length", "0")
        return (413, str(TooLarge(most))) if not length.isdecimal() or int(length[:30]) > most else None

    def _wrong_address(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        if not self._is_gms_port:
            if _is_local_name(host, on_any_network=True) or _names(host, self._access.settings.tunnel):
                return None
            return "Wartable does not know this address. GM: paste it under The players, At home."
        if any(name.startswith(_FORWARDING) for name in headers):
            return "This is the GM's own port. GM: point the tunnel at the port under The players, At home."
        if not _is_local_name(host, on_any_network=self._access.lan):
            return "Wartable does not answer to that name. Use the address that it printed."
        return None

    def _wrong_origin(self, connection: HTTPConnection) -> str | None:
        headers, tunnel = connection.headers, None if self._is_gms_port else self._access.settings.tunnel
        host = headers.get("host", "").lower()
        # A proxy may put our own address in `Host`, but it passes `Origin` on.
        ours = (tunnel,) if _names(host, tunnel) else (tunnel, f"http://{host}")
        is_visit = headers.get("sec-fetch-dest") == "document" and connection.scope.get("method") == "GET"
        is_from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_visit
        if headers.get("origin") not in (None, *ours) or is_from_elsewhere:
            return "Other web pages may not use Wartable."
        return None

    def _not_allowed(self, connection: HTTPConnection, caller: Caller) -> tuple[int, str] | None:
        """For anyone but the GM."""
        path = connection.scope["path"]
        if path.startswith(PLAYERS_PATHS) and not self._access.players_can_join:
            return 503, "The GM is not letting players in just now."
        if path.startswith(_FOR_ANYONE + (PLAYERS_PATHS if caller.device else ())):
            return None
        if path == "/" and not self._is_gms_port:
            return None
        if path.startswith(PLAYERS_PATHS) and DEVICE_COOKIE in connection.cookies:
            return 403, REMOVED
        if not self._is_gms_port:
            return 403, "To join, scan the GM's code or open the link that they sent you."
        return 403, "Players: scan the GM's code to join. GM: open the link that Wartable printed."

    def _client_address(self, connection: HTTPConnection) -> str:
        """All who come by a tunnel on this computer have its address. It adds theirs last in a header."""
        peer = connection.client.host if connection.client else ""
        if self._access.settings.tunnel and peer == "127.0.0.1":
            forwarded = ",".join(connection.headers.getlist("x-forwarded-for"))
            return f"{peer} for {forwarded.rpartition(',')[2].strip()[:50]}"
        return peer

    def _is_within_rate(self, name: str, limits: Limits) -> bool:
        now = monotonic()
        left, then = self._allowances.pop(name, (limits.burst, now))
        left = min(left + (now - then) * limits.per_second, limits.burst)
        self._allowances[name] = (left - 1 if left >= 1 else left), now
        if len(self._allowances) > 1000:
            self._allowances.popitem(last=False)
        return left >= 1


def _is_local_name(host: str, *, on_any_network: bool) -> bool:
    """Another site can point its own name at this computer, but cannot make its name an address."""
    name = host.partition(":")[0]
    try:
        return ipaddress.ip_address(name).is_loopback or on_any_network
    except ValueError:
        return name == "localhost"


def _names(host: str, tunnel: str | None) -> bool:
    """Whether a `Host` header is the tunnel's. Some proxies leave its port out, and some put it in."""
    if not tunnel:
        return False
    url = urlsplit(tunnel)
    return host in (url.netloc, url.hostname, f"{url.netloc}:443")


def came_by_tunnel(headers: Headers, tunnel: str | None) -> bool:
    is_https = tunnel is not None and headers.get("x-forwarded-proto") == "https"
    return is_https or _names(headers.get("host", "").lower(), tunnel)


def key_of(connection: HTTPConnection) -> str | None:
    bearer = connection.headers.get("authorization", "").removeprefix("Bearer ")
    return bearer or connection.cookies.get(KEY_COOKIE)


def remember(response: Response, cookie: str, secret: str, *, secure: bool = False) -> None:
    """Have the browser keep a secret where no script can read it."""
    response.set_cookie(cookie, secret, max_age=_A_YEAR, httponly=True, samesite="lax", secure=secure)


def refuse(connection: HTTPConnection, status: int, reason: str, **more: object) -> Response:
    """A refusal, as a page for a person who followed a link and as JSON for anything else."""
    if "text/html" in connection.headers.get("accept", ""):
        return HTMLResponse(_NOTICE.format(escape(reason)).encode(errors="replace"), status)
    return JSONResponse({"ok": False, "error": reason.encode(errors="replace").decode(), **more}, status)
