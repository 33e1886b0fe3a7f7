"""What every app would do as it starts, done once in the process that `tests/forking.py` forks.

Nothing here may leave a thread running, as typst and HiGHS do when called: a fork has none of its parent's.
"""

import gc
from importlib import import_module
from pkgutil import walk_packages

import uvicorn

import wartable
from tests.sampling import ONE_OF_EACH
from wartable.core.catalog import SYSTEMS
from wartable.files.editing.limits import limits_of
from wartable.library import bundled
from wartable.referee import Referee
from wartable.systems.flashpoints.forecast.engine import fastest
from wartable.web.shelf import read_bundled

gc.disable()
fastest()
for module in walk_packages(wartable.__path__, "wartable."):
    if not module.name.endswith(("__main__", ".worker")):  # which are run as programs
        import_module(module.name)
uvicorn.Config(lambda: None, factory=True, log_config=None).load()
for name, package in SYSTEMS.items():
    limits_of(name)
    for model in (*package.rules().commands, *package.rules().events):
        model.model_rebuild()
for name in ONE_OF_EACH:
    Referee.start(read_bundled(bundled()[name])).view()
gc.freeze()  # else each fork's collector would touch, and so copy, all of this
gc.enable()
