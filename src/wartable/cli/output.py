"""Where a command's results and progress go."""

import sys
from pathlib import Path

from wartable.core.errors import Refusal


def write(data: bytes, out: Path | None, *, overwrite: bool = True) -> None:
    """To a file, or else to standard output: as bytes, whatever the console's encoding, for `>` to keep."""
    if out is None:
        sys.stdout.buffer.write(data)
        sys.stdout.flush()
        return
    try:
        with out.open("wb" if overwrite else "xb") as file:
            file.write(data)
    except FileExistsError:
        raise Refusal(f"{out} is already there. Give another name after -o.") from None
    except OSError as error:
        raise Refusal(f"{out} cannot be written ({error.strerror}).") from None


def remark(line: str) -> None:
    """For whoever is watching, and never in a file that the results are sent to."""
    print(line, file=sys.stderr)
