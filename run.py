"""Set up a clone and run it, with nothing but Python installed.

python run.py [ARGS]        start Wartable; ARGS go to the `wartable` command
python run.py test [ARGS]   run the tests; ARGS go to pytest
python run.py soak          run the tests with whole sweeps and every example, then the fuzz and kill runs
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(target: str) -> bool:
    """Install the project at its pinned versions, unless that is done: later starts need no internet.

    True if it was done now.
    """
    wanted = (
        target.encode() + (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    )
    done = ENVIRONMENT / f"installed-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if done.exists():
        return False
    print("Setting Wartable up. This needs the internet, once, and takes a minute or two.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "-c", "constraints.txt", "-e", target], cwd=ROOT, check=True)
    done.touch()
    return True


def compile_forecasts() -> subprocess.Popen[bytes]:
    """In the background, so that the first forecast, printout or chronicle need not wait for it."""
    script = "from wartable.systems.flashpoints.forecast.engine import fastest; fastest()"
    return subprocess.Popen([str(PYTHON), "-c", script], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def install_browser() -> None:
    """The screens are tested in Chromium: Debian's quick shell, else one on the PATH, else Playwright's."""
    if shutil.which("chromium-headless-shell"):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium-headless-shell"], check=True)
    elif not shutil.which("chromium"):
        subprocess.run([str(PYTHON), "-m", "playwright", "install", "chromium"], check=True)


def run_module(*arguments: str) -> int:
    return subprocess.call([str(PYTHON), "-m", *arguments], cwd=ROOT)


def test(arguments: list[str]) -> int:
    install(".[dev]")
    with compile_forecasts():  # once, or else each of pytest's workers would
        install_browser()
    return run_module("pytest", "-n", "2", "--dist", "worksteal", *arguments)


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments == ["soak"]:
        return test(["--soak"]) or run_module("benchmarks.fuzz") or run_module("benchmarks.soak")
    if install("."):
        compile_forecasts()
    return subprocess.call([str(PYTHON), "-m", "wartable", *arguments])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python would be given
        sys.exit("Wartable needs Python 3.11 or newer, from python.org.")
    try:
        sys.exit(main(sys.argv[1:]))
    except subprocess.CalledProcessError:
        sys.exit("The set-up did not finish; the lines above say why. Mend that and run this again.")
    except KeyboardInterrupt:
        sys.exit(130)
