"""Starting the app."""

import errno
import mimetypes
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import segno
import uvicorn

from wartable.core.errors import Refusal
from wartable.files.scenario_file import locate, read_scenario
from wartable.record.data_folder import DataFolder
from wartable.record.errors import RecordError
from wartable.web.app import create_app
from wartable.web.pauses import shorten_pauses
from wartable.web.routes.players import invitation_links
from wartable.web.shelf import OPENED
from wartable.web.table import GameTable

USUAL_PORT = 8216
_ADDRESS = "address.txt"


def run(file: str | None, *, port: int | None, lan: bool, data: Path | None, browser: bool) -> None:
    if file:
        read_scenario(file)
    # Windows takes these from its registry, where another program may have called scripts plain text.
    mimetypes.add_type("text/javascript", ".js")
    folder = DataFolder(data)
    with _only_copy(folder), _listen(port, lan) as listener:
        table = GameTable(folder, lan=lan)
        table.shelf.opened = locate(file).resolve() if file else None
        port = listener.getsockname()[1]
        home = f"http://127.0.0.1:{port}/"
        with suppress(RecordError):  # battles can be looked at on a full disk
            folder.write(_ADDRESS, home.encode())
        page = f"gm/{table.access.settings.key}" if lan else "prepare" if file else ""
        link = home + page + (f"?scenario={OPENED}" if file else "")
        config = uvicorn.Config(
            create_app(table),
            log_level="error",
            proxy_headers=False,
            ws_max_size=1024,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=1,
        )
        _announce(link, invitation_links(port, table.access.settings.invitation)[0] if lan else None, folder)
        if browser:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        if sys.platform != "win32":  # closing the terminal stops the app as Ctrl-C does, with its backups
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
        shorten_pauses()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _announce(link: str, invitation: str | None, folder: DataFolder) -> None:
    print(f"Wartable is running at {link}")
    if invitation:
        print(f"That link is the GM's own. Players scan the code, or open {invitation}")
        if "█▀▄".encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding) == "█▀▄":
            segno.make(invitation).terminal(compact=True)
    print(f"Battles are kept in {folder.path}. Press Ctrl-C to stop.")
    sys.stdout.flush()


@contextmanager
def _only_copy(folder: DataFolder) -> Iterator[None]:
    lock = filelock.FileLock(folder.path / "app.lock", blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        address = (folder.read(_ADDRESS) or b"").decode(errors="replace")
        raise Refusal(f"Wartable is already running with this data folder. Open {address}") from None
    except OSError:
        pass  # nothing can be written here, so a second copy could do no harm
    try:
        yield
    finally:
        lock.release()


def _listen(port: int | None, lan: bool) -> socket.socket:
    """The usual port if it is free, so that bookmarks and phones find the app again after a restart."""
    host = "0.0.0.0" if lan else "127.0.0.1"
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0, lan)
        reason = "is in use by another program" if error.errno == errno.EADDRINUSE else "may not be used"
        raise Refusal(f"Port {port} {reason}. Choose another with --port, or leave that out.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
