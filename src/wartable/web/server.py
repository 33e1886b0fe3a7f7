"""Starting the app."""

import asyncio
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import segno

from wartable.core.errors import Refusal
from wartable.files.scenario_file import locate, read_scenario
from wartable.record.data_folder import DataFolder
from wartable.screens import screens
from wartable.web.access import Settings
from wartable.web.app import create_app, create_players_app
from wartable.web.listeners import Listeners
from wartable.web.pauses import shorten_pauses
from wartable.web.routes import forecasts
from wartable.web.routes.joining import invitation_links
from wartable.web.shelf import OPENED
from wartable.web.single_copy import RunningCopy, lock_or_find
from wartable.web.table import GameTable


def run(file: str | None, *, port: int | None, lan: bool, data: Path | None, browser: bool) -> None:
    if file:
        read_scenario(file)
    folder, opened = DataFolder(data), locate(file).resolve() if file else None
    with lock_or_find(folder) as running:
        if running:
            _open_running(running, folder, opened, port=port, lan=lan, browser=browser)
            return
        table = GameTable(folder, lan=lan)
        table.shelf.opened = opened
        if sys.platform != "win32":  # closing the terminal stops the app as Ctrl-C does, with its backups
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
        # Windows' usual loop stops listening for good if a client vanishes as it is accepted (cpython#93821).
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(_serve(table, port, browser=browser))


async def _serve(table: GameTable, port: int | None, *, browser: bool) -> None:
    access, opened = table.access, table.shelf.opened
    listeners = Listeners(table, create_players_app(table), port)
    this = RunningCopy(port=listeners.gm_port, lan=access.lan, file=str(opened) if opened else None)
    this.record_in(table.folder)
    app, link = create_app(table, listeners), _gm_link(this, access.settings, to_file=bool(opened))
    if access.lan:
        await listeners.open_to_players()
    print(f"Wartable is running at {link}")
    if access.lan:
        _print_invitation(invitation_links(access.settings, listeners.players_port)[0].url)
    print(
        f"Battles are kept in {table.folder.path}. To stop, press Quit in the app or Ctrl-C here.", flush=True
    )
    if browser:
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
    threading.Thread(target=_get_forecasts_ready, daemon=True).start()
    shorten_pauses()
    await listeners.serve_gm(app)


def _get_forecasts_ready() -> None:
    if any(load().is_first_time() for screen in screens().values() for load in screen.jobs.values()):
        forecasts.queue.start()


def _print_invitation(link: str) -> None:
    print(f"That link is the GM's own. Players scan the code, or open {link}")
    if "█▀▄".encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding) == "█▀▄":
        segno.make(link).terminal(compact=True)


def _open_running(
    running: RunningCopy, folder: DataFolder, file: Path | None, *, port: int | None, lan: bool, browser: bool
) -> None:
    link = _gm_link(running, Settings.stored_in(folder), to_file=bool(file))
    unmet = {
        "with --lan": lan and not running.lan,
        f"on port {port}": port and port != running.port,
        f"with {file}": file and str(file) != running.file,
    }
    if how := next((words for words, is_unmet in unmet.items() if is_unmet), None):
        raise Refusal(
            f"Wartable is already running with this data folder, but not {how}."
            f" Open http://127.0.0.1:{running.port}/ and press Quit, then start it again."
        )
    print(f"Wartable is already running at {link}", flush=True)
    if browser:
        webbrowser.open(link)


def _gm_link(copy: RunningCopy, settings: Settings, *, to_file: bool) -> str:
    page = f"gm/{settings.key}" if copy.lan or settings.tunnel else "prepare" if to_file else ""
    return f"http://127.0.0.1:{copy.port}/{page}" + (f"?scenario={OPENED}" if to_file else "")
