"""The scripts and styles, and the page that loads them.

A page asks for them under `/static/@VERSION/`, which a browser keeps without asking again. The version
changes when any of the files does, so a reload shows a changed script.
"""

import json
import os
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from wartable.core.catalog import SYSTEMS
from wartable.web.guard import CONTENT_POLICY

STATIC = Path(__file__).parent / "static"
_MEDIA_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}
"""Python would take these from Windows' registry, where another program may have changed them."""
_KEEP = {"Cache-Control": "private, max-age=31536000, immutable"}


def static_files() -> dict[str, str]:
    """Each file's address under `/static/`, and its path."""
    folders = {"": STATIC} | {
        f"systems/{each.folder.name}/": each.folder / "static" for each in SYSTEMS.values()
    }
    return {
        prefix + path.removeprefix(f"{folder}{os.sep}").replace(os.sep, "/"): path
        for prefix, folder in folders.items()
        for parent, _, names in os.walk(folder)
        for path in (f"{parent}{os.sep}{name}" for name in names if name.endswith(tuple(_MEDIA_TYPES)))
    }


class StaticFiles:
    """The files are small, so they are read on the event loop: a thread would cost more than the reading."""

    def __init__(self) -> None:
        self._paths = static_files()

    async def page(self, request: Request) -> Response:
        self._paths = static_files()
        states = [(each.st_mtime_ns, each.st_size) for each in map(os.stat, self._paths.values())]
        root = f"/static/@{sha256(repr(states).encode()).hexdigest()[:10]}/"
        imports = json.dumps({"imports": {"/static/": root, root: root}})
        html = (STATIC / "index.html").read_text("utf-8").replace("/static/", root)
        allowed = f"script-src 'self' 'sha256-{b64encode(sha256(imports.encode()).digest()).decode()}'"
        return HTMLResponse(
            html.replace("{imports}", imports),
            headers={"Content-Security-Policy": f"{CONTENT_POLICY}; {allowed}"},
        )

    async def file(self, request: Request) -> Response:
        try:
            path = Path(self._paths[request.path_params["address"]])
            content = path.read_bytes()
        except (KeyError, OSError):
            raise HTTPException(404) from None
        headers = _KEEP if "version" in request.path_params else None
        return Response(content, media_type=_MEDIA_TYPES[path.suffix], headers=headers)
