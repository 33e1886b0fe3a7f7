"""The two ports: the GM's, which is always open, and the players', which the GM opens and shuts."""

import asyncio
import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from wartable.core.errors import Refusal
from wartable.web.table import GameTable

USUAL_PORT = 8216
MAX_CONNECTIONS = 440
"""From other devices, on both ports. The event loop fails past 512 on Windows, and the GM needs some."""
_THIS_COMPUTER, _EVERY_NETWORK = "127.0.0.1", "0.0.0.0"


class _SecondServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C is for the GM's server, which stops this one."""
        yield


class Listeners:
    """Each port is the usual one if that is free, so that bookmarks, phones and tunnels find it again."""

    def __init__(self, table: GameTable, players_app: ASGIApp, port: int | None) -> None:
        self._table, self._players_app = table, players_app
        host = _EVERY_NETWORK if table.access.lan else _THIS_COMPUTER
        self._gm_socket = _listen_near(host, USUAL_PORT) if port is None else _listen(host, port)
        self.gm_port: int = self._gm_socket.getsockname()[1]
        self.players_port = (USUAL_PORT if port is None else self.gm_port) + 1
        """Until it is first opened, the one that will be tried."""
        self._gm: uvicorn.Server | None = None
        self._players: tuple[uvicorn.Server, asyncio.Task[None]] | None = None
        self._switching = asyncio.Lock()
        self._remote: set[H11Protocol] = set()

    async def serve_gm(self, app: ASGIApp) -> None:
        """Until `quit`, or a signal."""
        self._gm = uvicorn.Server(self._config(app, is_for_gm=True))
        await self._gm.serve([self._gm_socket])

    def quit(self) -> None:
        assert self._gm
        self._gm.should_exit = True

    async def open_to_players(self) -> None:
        async with self._switching:
            if self._players is None:
                listener = _listen_near(_EVERY_NETWORK, self.players_port)
                self.players_port = listener.getsockname()[1]
                server = _SecondServer(self._config(self._players_app, is_for_gm=False))
                self._players = server, asyncio.create_task(server.serve([listener]))
                self._table.access.let_players_in(True)

    async def shut_to_players(self) -> None:
        """Their connections are closed. They keep their seats for when it opens again."""
        async with self._switching:
            if self._players:
                (server, serving), self._players = self._players, None
                self._table.access.let_players_in(False)
                server.should_exit = True
                await serving

    def _config(self, app: ASGIApp, *, is_for_gm: bool) -> uvicorn.Config:
        remote = self._remote

        class LimitedProtocol(H11Protocol):
            def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
                super().connection_made(transport)
                if is_for_gm and self.client and self.client[0] == _THIS_COMPUTER:
                    return
                # One that has become a WebSocket is not told when it is lost, so ask each transport.
                remote.difference_update([each for each in remote if each.transport.is_closing()])
                if len(remote) < MAX_CONNECTIONS:
                    remote.add(self)
                else:
                    transport.abort()

        return uvicorn.Config(
            app,
            http=LimitedProtocol,
            lifespan="on" if is_for_gm else "off",
            log_level="error",
            proxy_headers=False,
            ws_max_size=1024,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=1,
        )


def _listen_near(host: str, port: int) -> socket.socket:
    """On that port if it can be had, or else on any."""
    with suppress(Refusal, OverflowError):
        return _listen(host, port)
    return _listen(host, 0)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        if not port:
            raise Refusal(f"This computer gives Wartable no port to listen on: {error.strerror}.") from None
        reason = "is in use by another program" if error.errno == errno.EADDRINUSE else "may not be used"
        raise Refusal(f"Port {port} {reason}. Choose another with --port, or leave that out.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
