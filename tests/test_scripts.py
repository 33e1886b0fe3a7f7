"""Every script but the oldest is checked, against types that come from Python."""

import json
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from scripts.declarations import write_declarations

ROOT = Path(__file__).parent.parent
UNCHECKED = "unchecked-scripts.json"
TSC = shutil.which("tsc", path=ROOT / "node_modules" / ".bin")


def left_out(text):
    return {each.removeprefix("!") for each in json.loads(text)["files"]["includes"] if each.startswith("!")}


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, check=True, capture_output=True, text=True).stdout


def test_a_script_is_checked_unless_it_is_listed():
    scripts = {
        path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in ROOT.glob("src/**/*.js")
    }
    checked = {name for name, text in scripts.items() if text.startswith("// @ts-check\n")}
    listed = left_out((ROOT / UNCHECKED).read_text())
    assert scripts.keys() - checked == listed, f"Start a new script with `// @ts-check`, or trim {UNCHECKED}."
    assert [name for name in checked if re.search("@ts-(nocheck|ignore)", scripts[name])] == []


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs the history")
def test_the_list_of_unchecked_scripts_only_shrinks():
    def names(text):
        """A script may move to another folder."""
        return Counter(Path(each).name for each in left_out(text))

    for commit in git("log", "--format=%h", "--", UNCHECKED).split():
        assert not names((ROOT / UNCHECKED).read_text()) - names(git("show", f"{commit}:{UNCHECKED}"))


PROBE = """// @ts-check
import { h } from "../../lib/dom.js";
import { playOut } from "../../lib/nesting.js";
import { count } from "../../lib/words.js";
/** @import { GmContext, TvContext } from "wartable/flashpoints" */

/** @param {GmContext} gm @param {TvContext} tv */
export function draw(gm, tv) {
  gm.send({ do: "move", who: gm.view.units[0].name, to: "C4" });
  gm.send({ do: "set_rules", largest_die: "none", ties: "reroll" });
  gm.send({ do: "undo" });
  h("p", count(tv.view.turn, "turn"), gm.view.pending.text, gm.view.units[0].orders, playOut(gm, "a"));
  gm.view.units[0].powre; // wrong
  tv.view.units[0].orders; // wrong
  tv.view.pending; // wrong
  gm.view.phase === "combats"; // wrong
  gm.send({ do: "mvoe", who: "Pikes", to: "C4" }); // wrong
  gm.send({ do: "next_round" }); // wrong
  gm.send({ do: "move", who: "Pikes" }); // wrong
  gm.send({ do: "move", who: "Pikes", to: "C4", fast: true }); // wrong
  gm.send({ do: "set_rules", ties: "rerol" }); // wrong
  gm.ask("raech"); // wrong
  count(gm.view.title, "turn"); // wrong
}
"""


@pytest.mark.soak
@pytest.mark.skipif(not TSC, reason="needs `npm ci`")
def test_tsc_finds_a_misspelt_field_and_a_wrong_command(tmp_path):
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    shutil.copytree(ROOT / "src/wartable/web/static/lib", tmp_path / "src/wartable/web/static/lib")
    write_declarations(tmp_path / ".types")
    (folder := tmp_path / "src/wartable/systems/flashpoints/static").mkdir(parents=True)
    (folder / "probe.js").write_text(PROBE)
    said = subprocess.run([TSC], cwd=tmp_path, capture_output=True, text=True).stdout
    wrong = {number for number, line in enumerate(PROBE.splitlines(), 1) if line.endswith("// wrong")}
    assert set(map(int, re.findall(r"probe\.js\((\d+),", said))) == wrong, said
