"""Writing HTML, in which any string is text unless it was made here."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape

from wartable.paper.svg import document


class Html(str):
    __slots__ = ()


def el(name: str, /, *children: object, **attributes: object) -> Html:
    """`el("p.lead", "text", data_frame=3)`. Children may be nested in lists; empty ones are left out."""
    tag, *classes = name.split(".")
    given = {"class": " ".join(classes) or None, **attributes}
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in given.items()
        if value is not None
    )
    opening = f"<{tag}{written}>"
    return Html(
        opening if tag in ("img", "input", "meta", "link") else f"{opening}{_inside(children)}</{tag}>"
    )


def image(svg: str, alt: str = "") -> Html:
    return el("img", src=f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}", alt=alt)


def bar(share: float, color: str) -> Html:
    """A drawing, since the page's policy allows no `style` attribute."""
    filled = el("rect", width=f"{min(share, 1) * 100:.1f}", height=1, fill=color)
    return Html(document((0, 0, 100, 1), filled, preserveAspectRatio="none", aria_hidden="true"))


def _inside(child: object) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Html) else escape(child)
    return "".join(map(_inside, child)) if isinstance(child, Iterable) else ""
