"""Starting from a folder, and what differs from one computer to another."""

import configparser
import json
import os
import pickle
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import Future
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from PIL import Image

import run
from wartable.core.errors import Refusal
from wartable.systems.flashpoints.forecast import engine
from wartable.web import desktop_icon

posix = pytest.mark.skipif(os.name != "posix", reason="it runs shell scripts")


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


@posix
def test_a_set_up_is_kept_until_it_is_damaged_or_out_of_date(tmp_path, monkeypatch):
    environment, calls = tmp_path / ".venv", tmp_path / "calls"
    python, library = environment / "python", environment / "library.py"
    places = {
        "ROOT": tmp_path,
        "ENVIRONMENT": environment,
        "PYTHON": python,
        "RECORD": environment / "r.json",
    }
    for name, path in places.items():
        monkeypatch.setattr(run, name, path)
    pip = f'[ "$3" != install ] || {{ echo "$@" > "{calls}"; touch "{library}"; [ ! -e offline ]; }}'
    monkeypatch.setattr(run.venv, "create", lambda *_, **__: script(python, pip))
    (tmp_path / "constraints.txt").write_text("dice==1")

    assert run.set_up(["dice", "tests"])
    assert "--force-reinstall" not in calls.read_text()
    assert not run.set_up(["dice"])
    assert run.set_up(["dice", "maps"])
    (tmp_path / "constraints.txt").write_text("dice==2")
    assert run.set_up(["dice"])
    python.unlink()
    assert run.set_up(["dice"])

    library.unlink()
    (tmp_path / "offline").touch()
    with pytest.raises(subprocess.CalledProcessError):
        run.set_up(["dice"])
    (tmp_path / "offline").unlink()
    assert run.set_up(["dice"])
    assert "--force-reinstall" in calls.read_text()
    assert not run.set_up(["dice"])


@posix
@pytest.mark.parametrize("launcher", ["Start on Linux.sh", "Start on Mac.command"])
def test_a_launcher_asks_before_it_downloads_and_only_then(launcher, tmp_path):
    folder = tmp_path / "José's games"
    (folder / "scripts").mkdir(parents=True)
    for name in (launcher, "scripts/start.sh"):
        shutil.copy(run.ROOT / name, folder / name)
    script(tmp_path / "uv", 'echo uv "$@"')
    script(
        tmp_path / "bin/curl", """echo 'mkdir "$UV_UNMANAGED_INSTALL"; cp ../uv "$UV_UNMANAGED_INSTALL"'"""
    )

    def start(answer):
        environment = {"PATH": f"{tmp_path / 'bin'}:{os.defpath}"}
        command = [folder / launcher, "list"]
        return subprocess.run(command, input=answer, env=environment, capture_output=True, text=True).stdout

    for answer in ("n\n", "\n", ""):
        assert "Download" in start(answer)
        assert not (folder / ".uv").exists()
    assert re.search("uv run .* run.py list", start("y\n"))
    script(folder / ".venv/bin/python", '[ "$2" = is-set-up ] || echo "$@"')
    assert start("") == "run.py list\n"


@pytest.mark.parametrize(
    ("platform", "machine", "python", "series"),
    [
        ("linux", "x86_64", "3.15", ["0.68"]),
        ("linux", "aarch64", "3.11", ["0.68"]),
        ("win32", "AMD64", "3.13", ["0.68"]),
        ("win32", "ARM64", "3.13", ["0.68"]),
        ("darwin", "arm64", "3.13", ["0.68"]),
        ("darwin", "x86_64", "3.13", ["0.62"]),
        ("darwin", "x86_64", "3.14", []),
        ("linux", "armv7l", "3.13", []),
    ],
)
def test_numba_is_installed_wherever_it_has_a_wheel(platform, machine, python, series):
    computer = {"sys_platform": platform, "platform_machine": machine, "python_version": python}
    computer["python_full_version"] = f"{python}.0"

    def numbas(lines):
        named = (Requirement(line) for line in lines if line.startswith("numba"))
        return [each for each in named if each.marker.evaluate(computer)]

    assert len(numbas(run.requirements())) == len(series)
    assert [str(each.specifier)[2:6] for each in numbas(run.pins().splitlines())] == series


def test_forecasts_run_as_plain_python_if_llvmlite_will_not_load(monkeypatch):
    def import_without_llvmlite(*_):
        raise OSError("Could not find/load shared object file")

    monkeypatch.setattr(engine, "_engine", Future())
    notices = []
    with monkeypatch.context() as patch:
        patch.setattr("builtins.__import__", import_without_llvmlite)
        engine._start(notices.append)
    assert (engine._engine.result(), notices) == (engine.PLAIN, [engine.SLOW])


def test_a_job_does_not_find_the_workers_pipe_on_standard_input(tmp_path, monkeypatch):
    """On Windows, NumPy's import looks there, and would wait behind the thread that reads jobs."""
    job = "import os, stat\ndef is_pipe(checkpoint): yield stat.S_ISFIFO(os.fstat(0).st_mode)"
    (tmp_path / "stdin_job.py").write_text(job)
    monkeypatch.syspath_prepend(tmp_path)
    from stdin_job import is_pipe

    command = [sys.executable, "-m", "wartable.web.forecasting.worker"]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        worker.stdin.write(pickle.dumps([]) + pickle.dumps(("topic", 1, is_pipe, None)))
        worker.stdin.flush()
        assert pickle.load(worker.stdout) == (1, {"figures": False, "is_rough": False})


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    monkeypatch.setattr(desktop_icon, "user_desktop_path", lambda: tmp_path / "Desktop")
    monkeypatch.setattr(desktop_icon, "user_data_path", lambda name: tmp_path / name)
    return tmp_path / "Desktop"


@posix
def test_the_desktop_icon_starts_this_copy_with_its_data(desktop, tmp_path, monkeypatch):
    (data := tmp_path / 'José "100%" $HOME').mkdir()
    serve = ["serve", "--data", str(data)]

    desktop_icon.put_on_desktop(data, "darwin")
    _, *command = shlex.split((desktop / "Wartable.command").read_text(), comments=True)
    assert command == ["/bin/sh", str(run.ROOT / "Start on Mac.command"), *serve]

    desktop_icon.put_on_desktop(data, "linux")
    entry = configparser.ConfigParser(interpolation=None)
    assert len(entry.read([desktop / "wartable.desktop", tmp_path / "applications/wartable.desktop"])) == 2
    assert entry["Desktop Entry"]["Exec"].endswith(
        rf'/Start on Linux.sh" "serve" "--data" "{tmp_path}/José \\"100%%\\" \\$HOME"'
    )
    assert Path(entry["Desktop Entry"]["Icon"]).exists()

    dump = "import json, os; print(json.dumps(dict(os.environ)))"
    script(tmp_path / "bin/powershell", f'"{sys.executable}" -c "{dump}" > "{tmp_path}/asked"')
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    desktop_icon.put_on_desktop(data, "win32")
    asked = json.loads((tmp_path / "asked").read_text())
    assert asked["TARGET"] == str(run.ROOT / "Start on Windows.bat")
    with Image.open(asked["ICON"]) as icon:
        assert (icon.format, icon.size) == ("ICO", (256, 256))


def test_a_desktop_that_cannot_be_written_is_refused(desktop, tmp_path):
    desktop.touch()
    with pytest.raises(Refusal, match="icon"):
        desktop_icon.put_on_desktop(tmp_path, "darwin")
