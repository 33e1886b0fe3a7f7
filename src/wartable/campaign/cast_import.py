"""The cast, from a roster's entries or from notes. Other names, ties and fates are found in the words."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from pydantic import ValidationError

from wartable.bestiary.formats.text_lines import split_front_matter
from wartable.campaign.model import Fate, Person
from wartable.core.cast import Tie, name_words, without_secrets
from wartable.core.errors import Refusal
from wartable.core.explain import explain_all
from wartable.core.words import capital, fold, quote
from wartable.files import yaml_tree
from wartable.files.foreign import ForeignFile
from wartable.files.tables.clean_text import from_markdown

_BOND = (
    r"(?:rival|enemy|foe|nemesis|friend|ally|lover|wife|husband|spouse|partner|sister|brother|twin|cousin|mother"
    r"|father|parent|daughter|son|child|aunt|uncle|niece|nephew|heir|mentor|teacher|master|student|pupil"
    r"|apprentice|squire|servant|bodyguard|patron|widow|ward|guardian|keeper|owner) (?:of|to)"
    r"|(?:married|betrothed|engaged|sworn|loyal|indebted|in debt) to|in love with|(?:owned|trained|raised) by"
)
_TIE = re.compile(rf"(?i)\b((?:(?:old|sworn|former|bitter|best|elder|younger|estranged) )?(?:{_BOND})):? ")
_MUTUAL = re.compile(r"(?i)rival|enemy|friend|ally|lover|spouse|partner|twin|cousin")
"""The bonds that can be read without an `of`. `Mentor: X` makes X the mentor."""
_ALIAS = re.compile(
    r"(?i)[(,;.]? *\b(?:a\.?k\.?a\.?|also (?:called|known as)|known as|alias|nicknamed):? "
    r"([^.;()\n]{1,200})[.;)]*"
)
_NICKNAME = re.compile(r" ?[“\"]([^“”\"]{1,60})[”\"]")
_LABELS = {
    "also_called": r"alias(es)?|a\.?k\.?a\.?|also (called|known as)|other names?|nicknames?|known as",
    "ties": r"ties?|relations?(hips?)?|bonds?|connections?",
    "fate": r"fate|status",
    "cp": r"cp|control points?",
    "about": r"about|description|summary|role|occupation|blurb",
    "portrait": r"portrait|image|img|picture|cover",
}
_FATES = {
    Fate.GONE: r"dead|died|deceased|killed|slain|destroyed|lost|gone",
    Fate.CAPTURED: r"captured|imprisoned|prisoner",
    Fate.AWAY: r"away|missing|fled|estranged|unavailable",
}
_PICTURE = re.compile(r"(?i)([^\[\]()|/\\\n]{1,200}\.(?:png|jpe?g|webp))\b")
_LINE = re.compile(r"[-*> ]*\**([\w. ]{1,30}?)\**::?\** *(.+)")
_MOST_WORDS = 8
"""In the name at the end of a tie."""
_DIED = re.compile(r"(?i)(?:now )?(?:dead|deceased|died|killed|slain)(?=$|[,;.]| (?:at|by|in|on) )")


class _Read(NamedTuple):
    person: Person
    public: list[str]
    """Words with ties that the players know of."""
    private: list[str]
    """Words with ties that only the GM may know."""


def from_roster(entries: Iterable[Mapping[str, Any]], cast: Sequence[Person]) -> list[Person]:
    """The entries are cards, as a roster's importer gives them. A tie may lead to one of the `cast`."""
    read = []
    for entry in entries:
        keys = {key: entry[key] for key in ("name", "cp", "about", "resource", "notes") if key in entry}
        if entry.get("status") == "to_recruit":
            keys["notes"] = f"Still to be won over.\n{keys.get('notes', '')}".strip()
        away = {"fate": "unavailable"} if entry.get("status") == "unavailable" else {}
        read.append(_person(_valid(keys, entry.get("name")), away, is_note=False))
    return _with_ties(read, cast)


def from_notes(files: Iterable[ForeignFile], cast: Sequence[Person]) -> list[Person]:
    """One for each note. Its text is for the GM alone. A `portrait` is the name of a file that it shows."""
    read = []
    for file in files:
        try:
            front, body = split_front_matter(file.text.replace("\xa0", " "))
            fields = _front_matter(front)
        except Refusal as refusal:
            raise Refusal(f"{file.name}: {refusal}") from None
        name = fields.pop("name", "") or PurePosixPath(file.name).stem
        shown = _PICTURE.search(body.replace("%20", " "))
        body = re.sub(r"(?m)^!\[.*$|\A\s*# .*", "", body).strip()
        if len(body) > 20_000:
            body = f"{body[:19_900]}\n\n(The note goes on.)"
        person = _valid({"name": name, "notes": body, "portrait": shown[1] if shown else ""}, file.name)
        read.append(_person(person, fields, is_note=True))
    return _with_ties(read, cast)


def _front_matter(text: str) -> dict[str, str]:
    try:
        keys = yaml_tree.parse(text)[0].plain() if text else {}
    except yaml_tree.NotYaml:
        keys = {key: value.strip('[]"') for key, value in re.findall(r"(?m)^(\w[\w -]*): *(.+)", text)}

    def words(value: object) -> str:
        return ", ".join(map(words, value)) if isinstance(value, list) else str(value)

    pairs = keys.items() if isinstance(keys, dict) else ()
    return {fold(re.sub("[_-]", " ", key)): words(value) for key, value in pairs if value}


def _valid(keys: Mapping[str, Any], source: object) -> Person:
    try:
        return Person.model_validate(keys)
    except ValidationError as error:
        raise Refusal(f"{quote(source)}: {explain_all(error)}") from None


def _labelled(notes: str) -> Iterator[tuple[str, str]]:
    """The players read a card's line, so it never comes from the GM's own text."""
    for line in (each for each in notes.split("\n") if len(each) < 500):
        if (found := _LINE.fullmatch(line)) and not re.fullmatch(_LABELS["about"], fold(found[1])):
            yield found[1], found[2]


def _person(person: Person, fields: Mapping[str, str], *, is_note: bool) -> _Read:
    """A tie is public only if it is on the card's line, or in a sheet's column of ties."""
    lines = (line.lstrip("-* ") for line in person.notes.split("\n") if len(line) < 500)
    given, private = dict[str, str](), [from_markdown(line) for line in lines if _TIE.match(line)]
    for label, value in (*fields.items(), *_labelled(person.notes)):
        if key := next((key for key, words in _LABELS.items() if re.fullmatch(words, fold(label))), None):
            given.setdefault(key, value if key == "portrait" else from_markdown(value[:2000]))
        elif _MUTUAL.fullmatch(label):
            private += [f"{label} of {each}" for each in from_markdown(value[:2000]).split(", ")]
        elif _TIE.fullmatch(f"{label} "):
            private += [f"{label} {each}" for each in from_markdown(value[:2000]).split(", ")]
    about, secret = without_secrets(person.about or given.get("about", "")[:500])
    public = [about]
    (private if is_note else public).append(given.get("ties", ""))

    name = _NICKNAME.sub("", _ALIAS.sub("", person.name)).strip() or person.name
    aliases = [*_ALIAS.findall(f"{person.name}\n{about}\n{secret}"), *_NICKNAME.findall(person.name)]
    written = (re.split(r"[,;/]| or ", text) for text in (*aliases, given.get("also_called", "")))
    names = dict.fromkeys(each.strip(" \"“”'") for split in written for each in split)
    keys = dict(person) | {
        "name": name,
        "about": _ALIAS.sub(lambda found: "." * (found.end() < len(about)), about).strip(" ,;").lstrip(". "),
        "notes": f"{secret}\n{person.notes}".strip()[:20_000],
        "also_called": [each for each in names if each and fold(each) != fold(name)][:20],
        "cp": re.sub(r"(?i) *cp$", "", given["cp"]) if "cp" in given else person.cp,
    }
    if picture := _PICTURE.search(given.get("portrait", "")):
        keys["portrait"] = picture[1].strip()
    if "fate" not in given and _DIED.match(about):
        given["fate"], keys["about"] = about.removeprefix("now "), ""
    for fate, words in _FATES.items():
        if re.match(rf"(?i)(?:{words})\b", became := given.get("fate", "")[:500]):
            keys |= {"fate": fate, "became": capital(became)}
    return _Read(_valid(keys, name), public, private)


def _with_ties(read: Sequence[_Read], cast: Sequence[Person]) -> list[Person]:
    everyone = {fold(each.name): each for each in (*cast, *(each.person for each in read))}.values()
    known: dict[tuple[str, ...], str | None] = {}
    for person in everyone:  # one word of a name will do, or its first two, if they are nobody else's
        words = name_words(person.name)
        for part in {words[:2], *((word,) for word in words if word not in ("of", "the", "and"))}:
            known[part] = None if part in known else person.name
    aliases = {name_words(name): each.name for each in everyone for name in each.also_called}
    known = aliases | known | {name_words(each.name): each.name for each in everyone}

    def ties_in(text: str, is_secret: bool = False) -> Iterator[Tie]:
        """None that calls itself secret. One to an alias is secret, as it is told with the real name."""
        for found in _TIE.finditer(without_secrets(text)[0]):
            rest = re.split(r"[,;(]|\. ", text[found.end() : found.end() + 200])[0]
            words = name_words(rest)[:_MOST_WORDS]
            starts = (words[:size] for size in range(len(words), 0, -1) if size > 1 or len(words) == 1)
            if start := next(filter(known.get, starts), None):
                to = str(known[start])
                is_alias = not {*start} <= {*name_words(to)}
                yield Tie(how=found[1].lower(), to=to, secret=is_secret or is_alias)

    def with_ties(person: Person, public: list[str], private: list[str]) -> Person:
        """A tie leaves the card's line for the notes, or it would name somebody who may lie face down."""
        found = [tie for text in private for tie in ties_in(text, is_secret=True)]
        found += [tie for text in public for tie in ties_in(text)]
        ties = {(tie.how, tie.to): tie for tie in found if tie.to != person.name}
        clauses = re.split(r"(?<=[,;.]) ", person.about)
        if naming := [each for each in clauses if any(ties_in(each))]:
            about = " ".join(each for each in clauses if each not in naming).rstrip(",;")
            person = person.but(about=about, notes=f"{' '.join(naming)}\n{person.notes}".strip()[:20_000])
        return person.but(ties=tuple(ties.values())[:30])

    return [with_ties(*each) for each in read]
