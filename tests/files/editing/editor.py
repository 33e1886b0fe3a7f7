"""The Flashpoints editor, as a GM's hands work it."""

from pathlib import Path

from playwright.sync_api import expect

from wartable.files.scenario_file import read_scenario

_WHERE = """async ([hex, map]) => {
  const { Geometry } = await import("/static/systems/flashpoints/geometry.js");
  const [x, y] = new Geometry({ grid: ["."], ...map }).centre(hex);
  const world = document.querySelector(".world");
  const [{ left, top }, { a: zoom }] = [world.getBoundingClientRect(), new DOMMatrix(world.style.transform)];
  return [left + x * zoom, top + y * zoom];
}"""


class Editor:
    def __init__(self, page, hexes="flat", shifted="even"):
        self.page, self.shape = page, {"hexes": hexes, "shifted": shifted}
        page.locator("img.terrain").wait_for()

    def where(self, at):
        return self.page.evaluate(_WHERE, [at, self.shape])

    def tap(self, *hexes):
        for at in hexes:
            self.page.mouse.click(*self.where(at))

    def drag(self, start, end):
        self.page.mouse.move(*self.where(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.where(end))
        self.page.mouse.up()

    def press(self, *names, within=None):
        scope = self.page.get_by_role("group", name=within, exact=True) if within else self.page
        for name in names:
            scope.get_by_role("button", name=name, exact=isinstance(name, str)).click()

    def tab(self, name):
        self.press(name, within="Part")

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def type(self, label, text):
        self.field(label).fill(text)
        self.field(label).blur()

    def file(self):
        """The draft's file, once all is saved."""
        expect(self.page.locator(".save-state")).to_have_text("Saved")
        return Path(self.page.locator(".save-state").get_attribute("title"))

    def scenario(self):
        return read_scenario(self.file())
