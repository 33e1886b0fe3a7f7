"""Saving a draft into its file changes what was changed, and nothing else."""

import copy
import difflib
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sampling import ONE_OF_EACH, examples, sweep
from wartable.core.errors import ScenarioError
from wartable.files.draft import check_draft, scenario_from_draft
from wartable.files.editing.opening import draft_in, normalized, text_of
from wartable.files.editing.saving import saved
from wartable.files.scenario_file import parse_scenario
from wartable.library import bundled

TYPED = """\
# The ford, for Thursday.
System: Flashpoints
title: 'The Ford'   # a working title
notes: >-
  It has rained
  for a week.

map:
    legend: {T: town, c: {name: camp, like: town}}
    Grid:     # north is up
        # # . . T
         . . ~ . .
        c . = . f
# The armies
sides:
- name: Town   # ours
  party: yes
  color: blue
  units:
  # The front line
  - {name: Pikes,   type: pikemen, at: 0202}  # tired
  - &bows {name: "Bows", type: archers, at: a2, abilities: 'charge, flying'}

  # The reserve
  - name: Horse
    type: cavalry  # borrowed
    at: B3
- name: Horde
  units: [{<<: *bows, name: Slings, at: E2}, {name: Ogre, power: d10, speed: fast, at: D3}]
party: [Ann, Bo]
House Rules:
  ties:    # not agreed yet
  largest-die: none
# The end
"""
TEXTS = {"typed": TYPED} | {name: path.read_text(encoding="utf-8") for name, path in bundled().items()}


def opened(text):
    """A draft to change in place, and a function that saves it with its origins, as an editor does."""
    draft = copy.deepcopy(draft_in(text))
    were = {identity: (place, holder) for identity, place, holder in entries(draft)}

    def save():
        origins = {place: were[identity][0] for identity, place, _ in entries(draft) if identity in were}
        after = saved(text, draft, origins)
        assert draft_in(after) == normalized(draft)
        return after

    return draft, save


def entries(value, path=()):
    """The identity and place of each entry of a list, and the object whose id must not be used again."""
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for part, each in inner:
        if isinstance(value, list):
            holder, word = (each, None) if isinstance(each, dict | list) else (value, each)
            yield (id(holder), word), (*path, part), holder
        yield from entries(each, (*path, part))


def edited(change, text=TYPED):
    """The lines that a change takes out, and those that it puts in."""
    draft, save = opened(text)
    change(draft)
    after = save()
    lines = list(difflib.ndiff(text.split("\n"), after.split("\n")))
    return [[line[2:] for line in lines if line[0] == mark] for mark in "-+"]


def town(draft):
    return draft["sides"][0]["units"]


def grids_as_rows(scenario):
    """A draft's grids lose their indent, those of the battles within it too."""

    def plain(keys):
        return (
            keys | {"grid": [row.split() for row in keys["grid"].strip().splitlines()]}
            if "grid" in keys
            else keys
        )

    return json.loads(scenario.model_dump_json(), object_hook=plain)


@pytest.mark.parametrize("name", sweep(TEXTS, "typed", *ONE_OF_EACH))
def test_a_draft_is_the_scenario_that_its_file_is(name):
    draft = draft_in(TEXTS[name])
    from_draft, from_file = scenario_from_draft(draft), parse_scenario(TEXTS[name].encode(), name)
    assert grids_as_rows(from_draft) == grids_as_rows(from_file)
    assert saved(TEXTS[name], draft) == TEXTS[name]
    assert draft_in(saved("", draft)) == draft


def test_a_value_is_changed_between_its_quotes_and_its_comment():
    assert edited(lambda d: d.update(title="Bob's Ford"))[1] == ["title: 'Bob''s Ford'   # a working title"]
    assert edited(lambda d: town(d)[0].update(at="C1"))[1] == [
        "  - {name: Pikes,   type: pikemen, at: C1}  # tired"
    ]


def test_a_value_is_written_as_the_editor_spelt_it():
    assert edited(lambda d: d["sides"][0].update(color="gold"))[1] == ["  color: gold"]


def test_a_painted_hex_changes_one_row_and_a_wall_is_no_comment():
    def paint(draft):
        draft["map"]["grid"] = draft["map"]["grid"].replace(". . ~", "# . ~")

    assert edited(paint) == [["         . . ~ . ."], ["         # . ~ . ."]]


def test_an_entry_moves_with_its_comments():
    draft, save = opened(TYPED)
    town(draft).insert(0, town(draft).pop())
    assert (
        "  # The reserve\n  - name: Horse\n    type: cavalry  # borrowed\n    at: B3\n  # The front" in save()
    )


def test_the_comment_above_a_removed_entry_stays():
    assert edited(lambda d: town(d).pop(0)) == [["  - {name: Pikes,   type: pikemen, at: 0202}  # tired"], []]


def test_the_comments_above_a_lists_only_entry_outlast_the_list():
    text = (
        TYPED
        + "victory:  # how\n  # Agreed\n  conditions:\n"
        + "    # Half\n    - {side: Town, breaks_at: 50%}  # gone\n"
    )
    assert edited(lambda d: d["victory"]["conditions"].clear(), text) == [
        ["  conditions:", "    - {side: Town, breaks_at: 50%}  # gone"],
        ["  conditions: []"],
    ]
    for change in (lambda d: d["victory"].clear(), lambda d: d.pop("victory")):
        assert not {"  # Agreed", "    # Half"} & set(edited(change, text)[0])


@pytest.mark.parametrize(
    "written", ["[riverwalk]  # swims", "\n      - riverwalk  # swims", "[\n      riverwalk,  # swims\n    ]"]
)
def test_a_new_word_does_not_get_the_comment_of_the_one_that_was_removed(written):
    draft, save = opened(TYPED.replace("    at: B3", f"    at: B3\n    abilities: {written}"))
    town(draft)[2]["abilities"].append("flying")
    assert "swims" in save()
    del town(draft)[2]["abilities"][0]
    assert "swims" not in save()


def test_comments_between_brackets_follow_their_entries():
    draft, save = opened(TYPED.replace("[Ann, Bo]", "[\n  Ann,  # a\n  # late\n  Bo,  # b\n  Cy  # c\n]"))
    draft["party"] = [draft["party"][2], draft["party"][1]]
    assert "party: [\n  Cy,  # c\n  # late\n  Bo,  # b\n]\n" in save()


ARMIES = """\
system: flashpoints
map: {grid: "...."}
sides:
  - name: Left
    units:
      # above 1
      - {name: Pikes, notes: u1, at: A1}  # beside 1
      # above 2
      - {name: Pikes, notes: u2, at: A1}  # beside 2

      # above 3
      - name: Bows
        notes: u3  # beside 3
        abilities:
          - charge  # inside 3
  - name: Right
    units:
    # above 4
    - notes: u4  # beside 4
      name: Horse
  - {name: Brackets, units: [{name: Ogre}]}
  - name: Lines
    units: [  # opening
      # above 5
      {name: Elves, notes: u5},  # beside 5
      # above 6
      {name: Ents, notes: u6}  # beside 6
    ]
  - name: Nobody
"""


@examples(150)
@given(st.data())
def test_through_any_edits_each_unit_keeps_its_own_comments_and_gets_no_others(data):
    draft, save = opened(ARMIES)
    sides = draft["sides"]
    for _ in range(data.draw(st.integers(1, 6))):
        held = [(side["units"], index) for side in sides for index in range(len(side.get("units", ())))]
        units, index = data.draw(st.sampled_from(held or [([{}], 0)]))
        how = data.draw(
            st.sampled_from(["rename", "remove", "add", "move", "move", "new side", "sort sides"])
        )
        if how == "rename":
            units[index].update(name=data.draw(st.sampled_from(["Pikes", "Bows", "Horse"])), at="C1")
        elif how == "remove":
            del units[index]
        elif how == "add":
            units.insert(index, copy.deepcopy(units[index]) | {"notes": "copy"})
        elif how == "move":
            unit, joined = units.pop(index), data.draw(st.sampled_from(sides)).setdefault("units", [])
            joined.insert(data.draw(st.integers(0, len(joined))), unit)
        elif how == "new side":
            sides.append({"name": "New", "units": [units.pop(index)]})
        else:
            sides.reverse()
    after = save()
    left = {unit.get("notes") for side in sides for unit in side.get("units", ())}
    for number in "123456":
        assert after.count(f"# above {number}") == 1
        assert after.count(f"# beside {number}") == (f"u{number}" in left)
        own = rf"# above {number}\n *(- )?(name: \w+\n)?.*u{number}.*# beside {number}\n"
        assert bool(re.search(own, after)) == (f"u{number}" in left)
    assert after.count("# opening") == 1
    assert after.count("charge  # inside 3") == ("u3" in left)


def test_a_key_is_added_in_the_style_of_its_neighbours():
    assert edited(lambda d: town(d)[2].update(hidden=True)) == [[], ["    hidden: true"]]
    assert edited(lambda d: d.update(minutes=30)) == [[], ["minutes: 30"]]
    assert edited(lambda d: d["party"].append({"name": "Cy"}))[1] == ["party: [Ann, Bo, {name: Cy}]"]
    assert edited(lambda d: d["house_rules"].update(ties="reroll"))[1] == [
        "  ties: reroll    # not agreed yet"
    ]


def test_folded_text_stays_folded():
    assert edited(lambda d: d.update(notes="Dry.\nAt last."))[1] == ["  Dry.", "", "  At last."]


def test_a_change_to_an_anchor_does_not_reach_its_alias():
    _, added = edited(lambda d: town(d)[1].update(type="dragon"))
    assert [("&bows" in line, "type: archers" in line) for line in added] == [(True, False), (False, True)]


def test_the_comments_outlast_the_removal_of_an_anchor_in_use():
    draft, save = opened(TYPED)
    del town(draft)[1]
    after = save()
    assert all(f"# {words}\n" in after for words in ("north is up", "tired", "The reserve", "The end"))


def test_a_windows_file_stays_one():
    text = text_of(b"\xef\xbb\xbf" + TYPED.replace("\n", "\r\n").encode(), "ford.yaml")
    assert saved(text, draft_in(text) | {"title": "Wet"}) == text.replace("The Ford", "Wet")


def test_a_draft_with_faults_is_saved_and_read_back_with_them():
    draft = copy.deepcopy(draft_in(TYPED))
    town(draft)[0].update(power=2, at="nowhere", colour="red")
    del town(draft)[2]["name"]
    again = draft_in(saved(TYPED, draft))
    assert check_draft(again)[1] == check_draft(draft)[1] != []
    assert again["sides"][0]["party"] is True


@pytest.mark.parametrize("text", ["", "system: chess", "system: moshpit\ntitle: [", TYPED + "title: Twice"])
def test_text_that_holds_no_draft_is_refused_with_its_line(text):
    with pytest.raises(ScenarioError, match=r"^odd.yaml:\d+: "):
        text_of(text.encode(), "odd.yaml")


def places(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for part, each in inner:
        if (*path, part) != ("system",):
            yield value, part
            yield from places(each, (*path, part))


WORDS = st.text("ab é:#-'\"[]{},&*|>~%\n\t\\\u2028", max_size=12) | st.sampled_from(
    ["null", "0304", "no", "a " * 90]
)


def change_at_random(draft, data):
    holder, part = data.draw(st.sampled_from(list(places(draft))))
    value, how = holder[part], data.draw(st.sampled_from(["set", "set", "remove", "grow", "shuffle"]))
    if how == "remove":
        del holder[part]
    elif isinstance(value, dict):
        value[data.draw(st.sampled_from(["notes", "name", "T"]))] = data.draw(WORDS)
    elif isinstance(value, list) and value and how == "shuffle":
        holder[part] = data.draw(st.permutations(value))
    elif isinstance(value, list):
        value.insert(data.draw(st.integers(0, len(value))), copy.deepcopy(value[0]) if value else "new")
    else:
        holder[part] = data.draw(WORDS | st.integers(-3, 12))


@examples(60)
@given(st.sampled_from(["typed"] * 4 + list(TEXTS)), st.data())
def test_a_saved_draft_reads_back_and_untouched_sections_keep_every_byte(name, data):
    text = TEXTS[name].replace("<<: *bows, ", "type: archers, ")
    before = draft_in(text)
    draft, save = opened(text)
    for _ in range(data.draw(st.integers(1, 4))):
        change_at_random(draft, data)
    after = save()
    sections = []
    for line in text.splitlines(keepends=True):
        sections += [""] * (line[0].isalpha() or not sections)
        sections[-1] += line
    for section in sections:
        key = section.partition(":")[0].lower().replace(" ", "_")
        if draft.get(key) == before.get(key):
            assert section.partition("\n#")[0].rstrip() in after
    assert all(line in after for line in text.splitlines() if line.startswith("#"))


@examples(30)
@given(st.sampled_from([name for name, text in TEXTS.items() if ": *" not in text]), st.data())
def test_one_changed_name_changes_one_line(name, data):
    """Not where an alias shares the entry: the copy that stays as it was must then be written out."""
    draft = copy.deepcopy(draft_in(TEXTS[name]))
    named = [holder for holder, part in places(draft) if part == "name" and "like" not in holder]
    data.draw(st.sampled_from(named))["name"] = "Quite new"
    pairs = list(zip(TEXTS[name].split("\n"), saved(TEXTS[name], draft).split("\n"), strict=False))
    changed = [now for was, now in pairs if was != now]
    assert len(changed) == 1
    assert "Quite new" in changed[0]
