"""The checks that every request and socket must pass. A path is the GM's alone unless it is listed here."""

import ipaddress
from collections import OrderedDict
from dataclasses import dataclass
from time import monotonic

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from wartable.core.errors import Refusal
from wartable.web.access import REMOVED, Access, Caller

KEY_COOKIE = "wartable-key"
DEVICE_COOKIE = "wartable-device"
UPLOADS = "/app/uploads/"
MAX_UPLOAD_BYTES = 200_000_000

_FOR_ANYONE = ("/static/", "/join/", "/gm/")
_FOR_PLAYERS = ("/table/",)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; object-src 'none';"
    " base-uri 'none'; form-action 'self'; frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@dataclass(frozen=True, slots=True)
class Limits:
    body_bytes: int
    per_second: int
    burst: int


GM = Limits(body_bytes=2_000_000, per_second=500, burst=2000)
PLAYER = Limits(body_bytes=300_000, per_second=20, burst=100)
STRANGER = Limits(body_bytes=0, per_second=5, burst=60)


class TooLarge(Refusal):
    def __init__(self, limit: int) -> None:
        super().__init__(f"That is too large: the most that can be sent here is {limit:,} bytes.")


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access
        self._allowances: OrderedDict[str, tuple[float, float]] = OrderedDict()
        """For each recent caller, the requests that they have left and when that was so."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        bearer = connection.headers.get("authorization", "").removeprefix("Bearer ")
        cookies = connection.cookies
        caller = self._access.identify(bearer or cookies.get(KEY_COOKIE), cookies.get(DEVICE_COOKIE))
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
        if not self._is_our_name(host := headers.get("host", "")):
            return 403, "Wartable does not answer to that name. Use the address that it printed."
        is_visit = headers.get("sec-fetch-dest") == "document" and connection.scope.get("method") == "GET"
        is_from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_visit
        if headers.get("origin", f"http://{host}") != f"http://{host}" or is_from_elsewhere:
            return 403, "Other web pages may not use Wartable."
        name = (
            "gm" if caller.is_gm else caller.device or (connection.client.host if connection.client else "")
        )
        if not path.startswith("/static/") and not self._is_within_rate(name, limits):
            return 429, "That is too many requests at once. Wait a moment."
        if not (caller.is_gm or path.startswith(_FOR_ANYONE + (_FOR_PLAYERS if caller.device else ()))):
            if path.startswith(_FOR_PLAYERS) and DEVICE_COOKIE in connection.cookies:
                return 403, REMOVED
            return 403, "Players: scan the GM's code to join. GM: open the link that Wartable printed."
        length = headers.get("content-length", "0")
        return (413, str(TooLarge(most))) if not length.isdecimal() or int(length[:30]) > most else None

    def _is_our_name(self, host: str) -> bool:
        """Another site can point its own name at this computer, but cannot make its name an address."""
        name = host.partition(":")[0].lower()
        try:
            return ipaddress.ip_address(name).is_loopback or self._access.lan
        except ValueError:
            return name == "localhost"

    def _is_within_rate(self, name: str, limits: Limits) -> bool:
        now = monotonic()
        left, then = self._allowances.pop(name, (limits.burst, now))
        left = min(left + (now - then) * limits.per_second, limits.burst)
        self._allowances[name] = (left - 1 if left >= 1 else left), now
        if len(self._allowances) > 1000:
            self._allowances.popitem(last=False)
        return left >= 1


def refuse(connection: HTTPConnection, status: int, reason: str, **more: object) -> Response:
    """A refusal, as a line of text for a person who followed a link and as JSON for anything else."""
    if "text/html" in connection.headers.get("accept", ""):
        return PlainTextResponse(reason.encode(errors="replace"), status)
    return JSONResponse({"ok": False, "error": reason.encode(errors="replace").decode(), **more}, status)
