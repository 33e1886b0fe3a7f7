"""What every app would do as it starts, done once in the process that `tests/forking.py` forks.

Nothing here may leave a thread running, as typst and HiGHS do: a fork has none of its parent's threads.
"""

import gc

import wartable.cli
import wartable.web.server
from wartable.core.catalog import SYSTEMS
from wartable.systems.flashpoints.forecast.engine import fastest

for package in SYSTEMS.values():
    for load in (package.rules, package.forecast, package.paper, package.chronicle, package.screen):
        load()
    wartable.start(min(package.folder.glob("scenarios/*.yaml"), key=lambda file: file.stat().st_size)).view()
fastest()
gc.freeze()  # else each fork's collector would touch, and so copy, all of this
