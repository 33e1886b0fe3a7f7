"""Starting the app by forking a process that has loaded it: a twentieth of the cost of a new Python.

`tests/warm_up.py` is what that process has done beforehand.
"""

import multiprocessing
import os
import runpy
import select
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import psutil

CAN_FORK = sys.platform == "linux"
WORKER = "wartable.web.forecasting.worker"


def fork_wartable(arguments):
    """Run the command line. Returns its process and its standard output."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["pytest", __name__, "tests.warm_up"])
    reading, writing = context.Pipe(duplex=False)
    with reading, writing:
        child = context.Process(target=_run_wartable, args=(arguments, dict(os.environ), writing))
        child.start()
        return psutil.Process(child.pid), os.fdopen(os.dup(reading.fileno()), encoding="utf-8")


def _run_wartable(arguments, environment, output):
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(output.fileno(), 1)
    output.close()
    sys.stdout = os.fdopen(1, "w", encoding="utf-8", closefd=False)
    _fork_worker()
    sys.argv = ["wartable", *arguments]
    runpy.run_module("wartable", run_name="__main__")


def _fork_worker():
    """The app's first forecast worker is a fork too. It is made now, while there is only one thread."""
    (jobs_out, jobs_in), (answers_out, answers_in) = os.pipe(), os.pipe()
    if (pid := os.fork()) == 0:
        try:
            os.dup2(jobs_out, 0)
            os.dup2(answers_in, 1)
            os.close(jobs_in)
            waiting = select.poll()
            waiting.register(0)
            if waiting.poll()[0][1] & select.POLLIN:
                runpy.run_module(WORKER, run_name="__main__")
        finally:
            os._exit(0)
    os.close(jobs_out)
    os.close(answers_in)
    start_afresh = subprocess.Popen

    @contextmanager
    def worker():
        try:
            yield SimpleNamespace(stdin=os.fdopen(jobs_in, "wb"), stdout=os.fdopen(answers_out, "rb"))
        finally:
            os.waitpid(pid, 0)

    def start(command, *arguments, **options):
        if WORKER not in command:
            return start_afresh(command, *arguments, **options)
        subprocess.Popen = start_afresh
        return worker()

    subprocess.Popen = start
