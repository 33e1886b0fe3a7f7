"""Markdown as a tree for the screens, which `static/lib/markdown.js` draws.

The tree has only the tags listed here, and no attributes. HTML stays text, and a link is its words.
"""

from functools import cache
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_TAGS = {
    "blockquote",
    "em",
    "li",
    "ol",
    "p",
    "s",
    "strong",
    "table",
    "tbody",
    "td",
    "th",
    "thead",
    "tr",
    "ul",
}
_MAX_DEPTH = 30


class MarkdownNode(TypedDict):
    tag: str
    children: "list[MarkdownNode | str]"


def markdown_tree(text: str) -> list[MarkdownNode | str]:
    """A line break stays one, as it does in a note. Headings of every level are `h4`."""
    return _nodes(_parser().parse(text))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    return parser.disable("reference")  # it would hide a line such as `[Tactics]: flees`


def _nodes(tokens: "list[Token]") -> list[MarkdownNode | str]:
    open_lists: list[list[MarkdownNode | str]] = [[]]
    for token in tokens:
        children = open_lists[-1]
        if token.nesting > 0:
            tag = "h4" if token.type == "heading_open" else token.tag
            if (tag in _TAGS or tag == "h4") and not token.hidden and len(open_lists) < _MAX_DEPTH:
                node: MarkdownNode = {"tag": tag, "children": []}
                children.append(node)
                children = node["children"]
            open_lists.append(children)
        elif token.nesting < 0:
            open_lists.pop()
        elif token.children:
            children += _nodes(token.children)
        elif token.tag in ("br", "hr"):
            children.append({"tag": token.tag, "children": []})
        elif token.tag == "code":
            children.append({"tag": "pre" if token.block else "code", "children": [token.content]})
        elif token.content:
            children.append(token.content)
    return open_lists[0]
