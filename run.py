"""Set up a copy of Wartable and run it, with nothing but Python installed. It never asks a question.

python3 run.py [ARGS]        start Wartable; ARGS go to the `wartable` command
python3 run.py test [ARGS]   run the tests; ARGS go to pytest
python3 run.py soak          run every test in full, in three browsers, and then the fuzz and kill runs
python3 run.py is-set-up     exit with 0 if starting would download nothing

Only the libraries are installed. Wartable itself runs from `src`, so its folder can be moved or renamed.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - a Mac's own Python is older
    sys.exit("Wartable needs Python 3.11 or newer. Double-click the Start file for your computer to get one.")

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import tomllib
import venv
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECORD = ENVIRONMENT / "installed.json"
"""What was asked for, and the files of code that it brought. It is empty while pip is at work."""
CODE = (".py", ".pyd", ".so", ".dll", ".dylib")
OTHER_BROWSERS = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb"}
"""Each program, and Debian's package of it."""


def requirements(*extras: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return project["dependencies"] + [
        each for name in extras for each in project["optional-dependencies"][name]
    ]


def pins() -> str:
    return (ROOT / "constraints.txt").read_text(encoding="utf-8")


def python_can(*arguments: str) -> bool:
    try:
        return subprocess.run([PYTHON, *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def whole_record() -> dict[str, list[str]] | None:
    """`None` if the last set-up did not finish, or a file of it has gone since."""
    try:
        record = json.loads(RECORD.read_bytes())
    except (OSError, ValueError):
        return None
    return record if all(os.access(f"{ENVIRONMENT}/{file}", os.F_OK) for file in record["files"]) else None


def is_set_up(wanted: list[str]) -> bool:
    record = whole_record()
    return (
        record is not None
        and record["pins"] == pins().splitlines()
        and set(wanted) <= set(record["requirements"])
        and python_can("-c", "import pip")  # not if the Python that made it has been removed or replaced
    )


def install(wanted: list[str]) -> None:
    print("Setting Wartable up. This needs the internet, and takes a minute or two.", file=sys.stderr)
    if not python_can("-m", "pip", "--version"):
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt", with_pip=True)
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-c", "constraints.txt"]
    if RECORD.exists() and not whole_record():
        pip.append("--force-reinstall")
    RECORD.write_bytes(b"")
    subprocess.run([*pip, *wanted], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)
    files = [str(path.relative_to(ENVIRONMENT)) for path in ENVIRONMENT.rglob("*") if path.suffix in CODE]
    record = {"requirements": wanted, "pins": pins().splitlines(), "files": files}
    RECORD.write_text(json.dumps(record), encoding="utf-8")


def set_up(wanted: list[str]) -> bool:
    """Install or mend whatever needs it, so that later starts need no internet. True if anything did."""
    if is_set_up(wanted):
        return False
    # A second start waits here for the first. SQLite has the standard library's only portable lock.
    with closing(sqlite3.connect(ROOT / ".setup.lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if is_set_up(wanted):
            return False
        install(wanted)
    return True


def compile_forecasts() -> subprocess.Popen[bytes]:
    """In the background, so that the first forecast, printout or chronicle need not wait for it."""
    script = "from wartable.systems.flashpoints.forecast.engine import fastest; fastest()"
    return subprocess.Popen([PYTHON, "-c", script], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def install_from_debian(programs: dict[str, str]) -> bool:
    """Whether all the programs are there, or could be installed."""
    if packages := [package for program, package in programs.items() if not shutil.which(program)]:
        if not shutil.which("apt-get") or os.geteuid() != 0:
            return False
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=True)
    return True


def install_chromium() -> None:
    """The screens are tested in Debian's quick shell, else a Chromium on the PATH, else Playwright's."""
    shell = "chromium-headless-shell"
    if not install_from_debian({shell: shell}) and not shutil.which("chromium"):
        subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=True)


def run_module(*arguments: str) -> int:
    return subprocess.call([PYTHON, "-m", *arguments], cwd=ROOT)


def test(arguments: list[str]) -> int:
    set_up(requirements("dev"))
    with compile_forecasts():  # once, or else each of pytest's workers would
        install_chromium()
    return run_module("pytest", "-n", "2", "--dist", "worksteal", *arguments)


def soak() -> int:
    install_from_debian(OTHER_BROWSERS)
    return test(["--soak", "-rs"]) or run_module("benchmarks.fuzz") or run_module("benchmarks.soak")


def start(arguments: list[str]) -> int:
    if set_up(requirements()):
        compile_forecasts()
    command = [str(PYTHON), "-P", "-m", "wartable", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the app too, which needs time to close
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if os.pathsep in str(ROOT):
        sys.exit(f"Python cannot run from {ROOT}, which has '{os.pathsep}' in it. Rename or move the folder.")
    os.environ["PYTHONPATH"] = str(ROOT / "src")
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments == ["soak"]:
        return soak()
    if arguments == ["is-set-up"]:
        return 0 if is_set_up(requirements()) else 1
    return start(arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except subprocess.CalledProcessError:
        sys.exit("The set-up did not finish; the lines above say why. Check the internet, and start again.")
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Wartable cannot be set up in {ROOT} ({error}). Put it in a folder of your own, with room.")
    except KeyboardInterrupt:
        sys.exit(130)
