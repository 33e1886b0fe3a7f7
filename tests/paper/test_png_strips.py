from io import BytesIO

from PIL import Image, ImageChops

from wartable.paper import typeset
from wartable.paper.svg import disc, document, fill, stroke


def test_a_picture_drawn_in_strips_is_the_one_drawn_whole(monkeypatch):
    svg = document(
        (-20, 10, 101, 128), stroke("M-20 10 81 138", "#112233", 5) + fill(disc(30 + 70j, 25), "red")
    )
    under = fill("M0 30h50v50H0z", "#00ff00")
    whole = Image.open(BytesIO(typeset.png(svg, 202, 256, under)))
    monkeypatch.setattr(typeset, "_MOST_PIXELS_AT_ONCE", 0)
    monkeypatch.setattr(typeset, "_STRIP_PIXELS", 202 * 100)
    joined = Image.open(BytesIO(typeset.png(svg, 202, 256, under)))
    assert joined.size == whole.size
    assert [joined.getpixel(at) for at in ((130, 50), (199, 3))] == [(0, 255, 0, 255), (0, 0, 0, 0)]
    difference = ImageChops.difference(joined.convert("RGBa"), whole.convert("RGBa"))
    assert max(most for _, most in difference.getextrema()) < 80  # the smoothing of edges may differ
    assert len(Image.open(BytesIO(typeset.png(svg, 202.4, 200.6))).tobytes()) == 4 * 202 * 201
