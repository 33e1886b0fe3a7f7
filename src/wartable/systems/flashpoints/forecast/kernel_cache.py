"""Where the compiled kernel is kept. This can be asked without the second that it takes to load Numba."""

import hashlib
import os
import pkgutil
from importlib import import_module
from pathlib import Path

from platformdirs import user_cache_path

from wartable.systems.flashpoints.forecast import kernel
from wartable.systems.flashpoints.rules import integer, tactics

MODULES = [
    import_module(module.name)
    for package in (integer, tactics, kernel)
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}.")
    if not module.name.endswith(".layout")
]
"""Every function in these may be called by the kernel."""


def folder() -> Path:
    """Numba notices changes to one source file only, so this is named for all that the kernel is made of."""
    files = [Path(str(module.__file__)) for module in MODULES]
    files += [Path(__file__).with_stem(name) for name in ("compiled", "linking", "pointers")]
    numbers = [each for module in MODULES for each in vars(module).items() if type(each[1]) is int]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, files)) + repr(numbers).encode()).hexdigest()
    caches = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("wartable", appauthor=False)
    return Path(caches, f"kernel-{digest[:16]}")


def is_empty() -> bool:
    return not any(folder().glob("*/*.nbc"))
