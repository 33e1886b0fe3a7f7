"""With no build step, nothing else finds a broken import in a screen until that screen is opened."""

import re
from pathlib import Path

from wartable.web.static_files import STATIC, static_files

MODULES = {
    (STATIC / address).resolve(): Path(path).read_text(encoding="utf-8")
    for address, path in static_files().items()
    if address.endswith(".js")
}
IMPORT = re.compile(r'^(?:import|export) \{([^}]*)\} from "([^"]+)"', re.MULTILINE)


def exports_of(text):
    listed = re.findall(r"^export \{([^}]*)\}", text, re.MULTILINE)
    declared = re.findall(r"^export (?:async )?(?:function|const|let|class) (\w+)", text, re.MULTILINE)
    return {*declared, *re.findall(r"(\w+)\s*(?:,|$)", ",".join(listed))}


def test_every_name_that_a_module_imports_is_exported():
    imports = [
        ((path.parent / source).resolve(), name, path.name)
        for path, text in MODULES.items()
        for names, source in IMPORT.findall(text)
        for name in re.findall(r"(\w+)(?: as \w+)?", names)
    ]
    exports = {path: exports_of(text) for path, text in MODULES.items()}
    assert imports
    assert [(source, name, by) for source, name, by in imports if name not in exports.get(source, ())] == []
