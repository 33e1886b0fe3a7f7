"""Putting an icon on the desktop that starts this copy of Wartable, with the same data folder."""

import io
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from platformdirs import user_data_path, user_desktop_path

from wartable.core.errors import Refusal

_ICON = Path(__file__).resolve().parent / "static" / "icon.svg"
_ROOT = Path(__file__).resolve().parents[3]
_LAUNCHERS = {"win32": "Start on Windows.bat", "darwin": "Start on Mac.command"}
_MAKE_SHORTCUT = (
    "$ErrorActionPreference = 'Stop';"
    " $link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK);"
    " $link.TargetPath = $env:TARGET; $link.Arguments = $env:ARGUMENTS; $link.IconLocation = $env:ICON;"
    " $link.Save()"
)
"""The paths come by the environment, so that PowerShell never reads one as code."""


def put_on_desktop(data: Path, platform: str = sys.platform) -> None:
    launcher = _ROOT / _LAUNCHERS.get(platform, "Start on Linux.sh")
    program = [str(launcher)] if launcher.exists() else [sys.executable, "-P", "-m", "wartable"]
    if launcher.exists() and platform != "win32":
        program.insert(0, "/bin/sh")  # unzipping may have lost its permission to run
    command, desktop = [*program, "serve", "--data", str(data.resolve())], user_desktop_path()
    try:
        if platform == "win32":
            _write_shortcut(desktop / "Wartable.lnk", command, data.resolve() / "icon.ico")
        elif platform == "darwin":
            _write_program(desktop / "Wartable.command", f"#!/bin/sh\nexec {shlex.join(command)}\n")
        else:  # some desktops show no icons, so it goes among the applications too
            for folder in (desktop, user_data_path("applications")):
                _write_program(folder / "wartable.desktop", _desktop_entry(command))
    except (OSError, subprocess.SubprocessError) as error:
        raise Refusal(f"This computer would not let Wartable put an icon in {desktop}.") from error


def _write_program(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(os.fsencode(text))
    path.chmod(0o755)


def _desktop_entry(command: list[str]) -> str:
    """By freedesktop.org's rules: each argument is quoted, and then each whole value is escaped."""
    quoted = ('"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"' for word in command)
    keys = {
        "Type": "Application",
        "Name": "Wartable",
        "Exec": " ".join(quoted),
        "Icon": str(_ICON),
        "Terminal": "true",
        "Categories": "Game;",
    }
    lines = (f"{key}={value}".replace("\\", r"\\").replace("\n", r"\n") for key, value in keys.items())
    return "\n".join(["[Desktop Entry]", *lines, ""])


def _write_shortcut(link: Path, command: list[str], icon: Path) -> None:
    import typst
    from PIL import Image

    page = "#set page(width: auto, height: auto, margin: 0pt, fill: none)"
    source = f"{page}\n#image(bytes(sys.inputs.icon), width: 256pt)".encode()
    picture = typst.compile(source, format="png", ppi=72, sys_inputs={"icon": _ICON.read_text("utf-8")})
    assert isinstance(picture, bytes)
    Image.open(io.BytesIO(picture)).save(icon)
    arguments = " ".join(f'"{word}"' for word in command[1:])
    subprocess.run(
        ["powershell", "-NoProfile", "-NonInteractive", "-Command", _MAKE_SHORTCUT],
        env=os.environ | {"LINK": str(link), "TARGET": command[0], "ARGUMENTS": arguments, "ICON": str(icon)},
        capture_output=True,
        check=True,
        timeout=30,
    )
