"""The words of an entry, without the markup of HTML, Markdown, Obsidian or Foundry. Dice stay as dice."""

import re
from functools import cache, lru_cache
from html.parser import HTMLParser

from ftfy import fixes
from markdown_it import MarkdownIt

from wartable.core.errors import Refusal
from wartable.core.words import quote

MAX_CELL = 20_000
MAX_MARKS = 300
"""An entry with more marks than this is no ordinary Markdown, and would be slow to read as such."""

_LABEL = r"(?:\{([^{}]{0,300})\})?"
_REFERENCE = re.compile(rf"[@&]([A-Za-z]{{2,30}})\[((?:[^\[\]]|\[[^\[\]]{{0,80}}\]){{0,400}})\]{_LABEL}")
_BRACKETS = re.compile(rf"(!?)\[\[((?:[^\[\]]|\[[^\[\]]{{0,80}}\]){{1,400}})\]\]{_LABEL}")
_ROLLER = re.compile(r"`dice(?:-mod|[+-])?: *([^`]{1,400})`")
_DICE = re.compile(r"\d*d(?:\d+|%)(?: ?[-+*x] ?\d*d?\d+)*", re.IGNORECASE)
_ID = re.compile(r"(?=.*(?:\d|[A-Z].*[A-Z].*[A-Z]))[A-Za-z0-9]{16}")
STRUCK = re.compile(
    r"~~(?=\S)(.{1,500}?)~~|<(?:s|del|strike)>(.{1,500}?)</(?:s|del|strike)>|%%(.{0,2000}?)%%"
)
"""Words that were struck out, or made a comment."""
_MARKUP = re.compile(r"[*_`\[<&~\\]|==|%%")
_INLINE = "a abbr b cite code del em font i ins mark s small span strike strong sub sup u"
_BREAKS = "article aside blockquote br dd div dl dt figure h1 h2 h3 h4 h5 h6 hr img li ol p pre section table"
_TAGS = dict.fromkeys(_INLINE.split(), "") | dict.fromkeys(f"{_BREAKS} tbody td th thead tr ul".split(), " ")


def from_html(text: str) -> str:
    return tidy(_without_links(_Words.of(_short(text))))


@lru_cache(maxsize=256)
def from_markdown(text: str) -> str:
    if not 0 < len(_MARKUP.findall(_short(text))) <= MAX_MARKS:
        return tidy(text)
    text = _ROLLER.sub(lambda found: _without_links(found[1]).partition("|")[0], text)
    text = re.sub(rf"{STRUCK.pattern}|\[\^\w{{1,20}}\]", "", _without_links(text))
    text = re.sub(r"==(\S.{0,500}?)==", r"\1", text)
    text = re.sub(r"(?<=\d)\*(?=\d)", r"\\*", text)  # 2d6*10 is no emphasis
    text = re.sub(r"(?<=\])\([^()]{0,500}\)", "(_)", text)  # a link's target may hold spaces
    return tidy(_Words.of(_markdown().renderInline(text)))


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark")


def _short(text: str) -> str:
    if len(text) > MAX_CELL:
        raise Refusal(f"The entry {quote(text)} is over {MAX_CELL:,} characters long. Shorten it.")
    return text


def tidy(text: str) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = fixes.fix_surrogates(fixes.fix_latin_ligatures(fixes.remove_terminal_escapes(text)))
    return " ".join("".join(c for c in text if c.isprintable() or c.isspace() or c == "\u200d").split())


def _without_links(text: str) -> str:
    return _BRACKETS.sub(_bracketed, _REFERENCE.sub(_reference, text))


def _reference(found: re.Match[str]) -> str:
    """`@UUID[Actor.id]{Ogre}`, `&Reference[poisoned]`, `@Damage[2d6[fire]]`."""
    kind, target, label = found.groups()
    if label:
        return label
    if kind in ("UUID", "Compendium", "Embed"):
        target = target.rpartition(".")[2]
    return "(a link)" if _ID.fullmatch(target) else _settings(target)


def _bracketed(found: re.Match[str]) -> str:
    """Foundry's `[[/r 1d6]]` and `[[1d4]]`, and Obsidian's `[[path|label]]`."""
    embedded, inside, label = found[1], found[2].strip(), found[3]
    command, _, rest = inside.partition(" ")
    if not inside.startswith("/") and not _DICE.fullmatch(inside.partition("#")[0].strip()):
        path, _, alias = inside.replace("\\|", "|").partition("|")
        note, _, heading = path.partition("#")
        if embedded and re.search(r"\.(png|jpe?g|gif|webp|svg)$", note, re.IGNORECASE):
            return ""
        return alias or note.rpartition("/")[2].removesuffix(".md") or heading.lstrip("^")
    formula = _settings((rest if inside.startswith("/") else inside).partition("#")[0])
    if command in ("/save", "/check", "/skill"):
        return label or f"{formula} {'save' if command == '/save' else 'check'}"
    if not label or _DICE.search(label) or not _DICE.search(formula):
        return label or formula
    return f"{formula} {label}"


def _settings(text: str) -> str:
    text = re.sub(r"\bdc[=:]", "DC ", text, flags=re.IGNORECASE)
    return re.sub(r"\b\w{1,20}[=:](?:true|false)\b|\b\w{1,20}[=:]|[\[\]|]", " ", text).strip()


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._parts: list[str] = []
        self._silent = False

    @classmethod
    def of(cls, html: str) -> str:
        if "<" not in html and "&" not in html:
            return html
        parser = cls()
        parser.feed(html.replace("<![", "&lt;![") + " ")
        parser.close()
        return "".join(parser._parts)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._silent = tag in ("script", "style")
        if not self._silent:  # a word in angle brackets, such as <name>, is the GM's own
            self._parts.append(_TAGS.get(tag, self.get_starttag_text() or ""))

    def handle_endtag(self, tag: str) -> None:
        self._silent = False
        self._parts.append(_TAGS.get(tag, ""))

    def handle_data(self, data: str) -> None:
        self._parts.append("" if self._silent else data)
