"""Clean Markdown, from text that holds HTML or the links and rolls of Obsidian and Foundry."""

import html
import re

from ftfy import fixes

_INLINE = "a abbr b big center cite code del em font i img ins mark s small span strong sub sup u"
_BLOCKS = "article aside blockquote caption dd details div dl dt figure ol p pre section summary ul"
_OTHERS = "body br col colgroup h[1-6] head hr html li table tbody td tfoot th thead tr"
_TAG = re.compile(
    rf"<(/?)({'|'.join(f'{_INLINE} {_BLOCKS} {_OTHERS}'.split())})(?:\s[^<>]{{0,2000}})?/?>", re.IGNORECASE
)
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_INSIDE = r"((?:[^\[\]\n]|\[(?:[^\[\]\n]|\[[^\[\]\n]{0,80}\]){0,120}\]){0,400})"
_LABEL = r"(?:\{([^{}\n]{0,300})\})?"
_REFERENCE = re.compile(rf"[@&]([A-Za-z]{{2,30}})\[{_INSIDE}\]{_LABEL}")
BRACKETS = re.compile(rf"(!?)\[\[{_INSIDE}\]\]{_LABEL}")
"""Foundry's `[[/r 1d6]]{label}` and Obsidian's `![[note|label]]`."""
_LINK = re.compile(
    r"(!?)\[([^\[\]\n]{0,300})\]\((?:[^()\n]|\([^()\n]{0,100}\)){0,500}\)(?:\{[^{}\n]{0,300}\})?"
)
_ROLLER = re.compile(r"`dice(?:-mod|[+-])?: *([^`\n]{1,200})`( \(`?\+?\d)?")
_ID = re.compile(r"(?=.*(?:\d|[A-Z].*[A-Z].*[A-Z]))[A-Za-z0-9]{16}")
_ACTIONS = {"1": "one action", "2": "two actions", "3": "three actions", "r": "reaction", "0": "free action"}
_GLYPHS = dict(zip("⬻⬺⬽⬲⭓", _ACTIONS.values(), strict=True))
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\ud800-\udfff\ufeff]"
)


def clean(text: str) -> str:
    text = without_links(without_html(text))
    text = "\n".join(re.sub(r"(?<=\S) {2,}", " ", line.rstrip()) for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", re.sub(r", ?,", ",", text)).strip()


def plain(text: str) -> str:
    """One line with no markup at all."""
    if not re.fullmatch(r"[A-Za-z0-9 ,()+/.'-]*", text):
        text = re.sub(r"[*`\\]|(?<![^\W_])_|_(?![^\W_])", "", clean(text))
    return " ".join(text.split())


def table(rows: list[list[str]]) -> str:
    width = max(map(len, rows))
    rows = [rows[0] + [""] * (width - len(rows[0])), ["---"] * width, *rows[1:]]
    return "\n".join(f"| {' | '.join(cell.replace('|', '/') for cell in row)} |" for row in rows)


def action_cost(code: str) -> str:
    """Pathfinder's action symbols, in words."""
    code = {"a": "1", "d": "2", "t": "3", "f": "0"}.get(code.lower(), code.lower())
    return _ACTIONS.get(code, code)


def without_html(text: str) -> str:
    """Paragraphs, lists, headings, tables and bold lead-ins become Markdown. A `<name>` stays."""
    if "<" in text:
        text = re.sub(
            r'<span class="(?:action-glyph|pf2-icon)">(\w)</span>',
            lambda found: f"({action_cost(found[1])})",
            _HIDDEN.sub("", text),
        )
        text = _Converter().convert(text)
    text = re.sub(r"&#?\w{1,20};", lambda found: html.unescape(found[0]), text)
    text = fixes.remove_terminal_escapes(text)
    text = _UNPRINTABLE.sub("", text if text.isascii() else fixes.fix_latin_ligatures(text))
    return re.sub(r" {9,}", " " * 8, re.sub(r"[^\S\n]", " ", text))


class _Converter:
    def __init__(self) -> None:
        self._parts: list[str] = []
        self._rows: list[list[str]] | None = None
        self._bold_from: int | None = None

    def convert(self, text: str) -> str:
        pieces = _TAG.split(text)
        self._write(pieces[0])
        for closing, tag, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            tag = tag.lower()
            self._tag(tag, is_closing=bool(closing))
            if tag not in _INLINE.split():
                after = after.lstrip(" ").removeprefix("\n") if tag == "br" else after.lstrip()
            elif after[:1] not in " \n" and self._parts and self._parts[-1].endswith((":", ".**", ":**")):
                after = f" {after}"
            self._write(after)
        self._end_table()
        return "".join(self._parts)

    def _write(self, text: str) -> None:
        if self._rows and self._rows[-1]:
            self._rows[-1][-1] += text
        elif text:
            self._parts.append(text)

    def _tag(self, tag: str, *, is_closing: bool) -> None:
        if tag == "table":
            self._end_table()
            self._rows = None if is_closing else [[]]
        elif self._rows is not None:
            if tag == "tr" and not is_closing:
                self._rows.append([])
            elif tag in ("td", "th") and not is_closing:
                self._rows[-1].append("")
            elif tag not in _INLINE.split():
                self._write(" ")
        elif tag in ("b", "strong"):
            self._bold(is_closing=is_closing)
        elif tag == "li":
            self._write("" if is_closing else "\n- ")
        elif tag == "br":
            self._write("\n")
        elif tag[1:].isdigit() and not is_closing:
            self._write(f"\n\n{'#' * int(tag[1])} ")
        elif tag not in _INLINE.split() and self._parts[-1:] != ["\n- "]:
            self._write("\n\n")

    def _bold(self, *, is_closing: bool) -> None:
        """Only at the start of a line, since Markdown's marks fail beside other marks and punctuation."""
        if not is_closing:
            is_first = not self._parts or self._parts[-1].endswith(("\n", "\n- "))
            self._bold_from = len(self._parts) if is_first else None
        elif self._bold_from is not None:
            inside = "".join(self._parts[self._bold_from :])
            if inside.strip() and "\n" not in inside:
                self._parts[self._bold_from :] = [f"**{inside.strip()}**{' ' * inside.endswith(' ')}"]
            self._bold_from = None

    def _end_table(self) -> None:
        if rows := [[" ".join(cell.split()) for cell in row] for row in self._rows or [] if row]:
            self._parts.append(f"\n\n{table(rows)}\n\n")


def without_links(text: str) -> str:
    """A link is its words, a roll is its dice, and a picture is nothing."""
    if "`" in text:
        text = re.sub(r"`pf2:(\w)`", lambda found: f"({action_cost(found[1])})", _ROLLER.sub(_rolled, text))
        text = re.sub(r"`(\d[^`\n]{0,40})`|`= [^`\n]{1,100}`", lambda found: found[1] or "", text)
    if "[" in text:
        text = BRACKETS.sub(_bracketed, _REFERENCE.sub(_reference, text))
        text = _LINK.sub(_link, text)
    if not text.isascii():
        text = re.sub(f"[{''.join(_GLYPHS)}]", lambda found: f"({_GLYPHS[found[0]]})", text)
    return text


def _link(found: re.Match[str]) -> str:
    if found[1]:
        return ""
    if found[2] == ">" * len(found[2]) or found[2] in (
        "R",
        "F",
    ):  # Pathfinder notes link their action symbols
        return f"({action_cost(found[2] if found[2].isalpha() else str(len(found[2])))})" if found[2] else ""
    return found[0] if found[2].lstrip("+-").isdigit() else found[2]


def _rolled(found: re.Match[str]) -> str:
    """Obsidian's Dice Roller: `dice: 2d6|text(7)`, and `dice: 2d6|avg` before the same dice in brackets."""
    formula, after = found[1].partition("|")[0].strip(), found[2] or ""
    if shown := re.search(r"\|text\(([^()]*)\)", found[1]):
        return shown[1] + after
    return after.lstrip() or formula


def _reference(found: re.Match[str]) -> str:
    """`@UUID[Actor.id]{Ogre}`, `&Reference[prone]`, `@Damage[2d6[fire]]`, `@Check[reflex|dc:19|basic]`."""
    kind, target, label = found[1].lower(), found[2], found[3]
    if label or kind in ("embed", "localize"):
        return label or ""
    if kind in ("uuid", "compendium", "actor", "item", "journalentry"):
        name = target.rpartition(".")[2]
        return "" if _ID.fullmatch(name) or name.startswith("Effect: ") else name
    first, *rest = target.split("|")
    options = dict(each.partition(":")[::2] for each in rest)
    first = first.removeprefix("type:")
    if kind == "template":
        return f"{options.get('distance', '')}-foot {first}".removeprefix("-foot ")
    if kind == "check":
        dc = f"DC {options['dc']} " if options.get("dc", "").isdigit() else ""
        basic = "basic " if options.get("basic", "false") != "false" else ""
        return f"{dc}{basic}{first if first == 'flat' else first.title()}"
    if kind == "damage":
        return _formula(first)
    return re.sub(r"\s\w+=\S+|^\w+=", "", first)


def _formula(text: str) -> str:
    """`(2d6+4)[persistent,fire]` is `2d6+4 persistent fire`."""
    text = re.sub(r"\[([^\[\]]*)\]", lambda found: f" {found[1].replace(',', ' ')}", text)
    text = re.sub(r"[(){}]", "", text) if re.fullmatch(r"[^*/]*", text) else text
    return " ".join(re.sub(r",(?=\S)", " plus ", text).split())


def _bracketed(found: re.Match[str]) -> str:
    is_embedded, inside, label = found[1], found[2].strip(), found[3]
    if not re.match(r"/|\d*d\d|lookup ", inside):
        path, _, alias = inside.replace("\\|", "|").partition("|")
        note, _, heading = path.partition("#")
        if is_embedded and re.search(r"(?i)\.(png|jpe?g|gif|webp|svg)$", note):
            return ""
        return alias or note.rpartition("/")[2].removesuffix(".md") or heading.lstrip("^")
    command, _, rest = inside.partition(" ") if inside[0] in "/l" else ("", "", inside)
    rest = re.sub(r"(?i)\bdc[=:]", "DC ", rest.partition("#")[0])
    rest = re.sub(
        r"\b(?:format|activity)=\S+|\b\w+=(?:true|false)\b|\b\w+=|\b(?:average|extended)\b", "", rest
    )
    return label or _formula(rest) + {"/save": " save", "/check": " check"}.get(command, "")
