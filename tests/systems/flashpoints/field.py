"""Battles drawn as a few lines of grid.

Unless a test says otherwise the hexes are pointy, so each row is a straight line:

    A1  B1  C1  D1
      A2  B2  C2  D2
    A3  B3  C3  D3
"""

from textwrap import dedent

from tests.support import ScriptedBattle


def troops(at, kind="foot", **more):
    """A unit of a stock type, or plain foot of Power 6 and Speed 2."""
    return {"at": at, **({"power": 6, "speed": 2} if kind == "foot" else {"type": kind}), **more}


def scenario(grid, blue, red, *, gold=None, party=None, map=None, sides=None, wins=(), **more):
    """Each army maps its units' names to `troops`, or just to hexes. The PCs act for Blue."""

    def side(name, army):
        units = [{"name": who, **(troops(it) if isinstance(it, str) else it)} for who, it in army.items()]
        return {"name": name, "party": name == "Blue", "units": units, **(sides or {}).get(name, {})}

    return {
        "system": "flashpoints",
        "map": {"grid": dedent(grid), "hexes": "pointy", **(map or {})},
        "sides": [
            side(name, army) for name, army in {"Blue": blue, "Red": red, "Gold": gold}.items() if army
        ],
        "party": [
            {"name": who, **({"at": it} if isinstance(it, str) else it)} for who, it in (party or {}).items()
        ],
        "victory": {"conditions": list(wins)},
        **more,
    }


class Field(ScriptedBattle):
    def __init__(self, grid, blue, red, *, seed=1, **more):
        super().__init__(scenario(grid, blue, red, **more), seed)

    def unit(self, name, audience="gm"):
        return next(each for each in self.view(audience)["units"] if each["name"] == name)

    def power(self, *names):
        return [self.unit(name)["power"] for name in names]

    def places(self):
        return {each["name"]: each["at"] for each in (*self.view()["units"], *self.view()["party"])}

    def combats(self):
        return [each["units"] for each in self.view()["combats"]]

    def combat(self, *names, audience="gm"):
        """The combat of these units, or the only one."""
        (found,) = (each for each in self.view(audience)["combats"] if set(names) <= set(each["units"]))
        return found

    def dice(self, *names):
        combat = self.go_to("party_movement", unless_past=True).combat(*names)
        return combat["die_sizes"]

    def go_to(self, phase, *, unless_past=False):
        now = self.view()["phase"]
        if now != phase and (now == "unit_movement" or not unless_past):
            self.next(until=phase)
        return self

    def beats(self, winner, loser):
        """Type in dice by which one unit beats another."""
        self.go_to("combat").roll(combat=[winner, loser], dice=[2, 1])
        return self

    def ties(self, one, other):
        self.go_to("combat").roll(combat=[one, other], dice=[1, 1])
        return self

    def aftermath(self):
        return self.go_to("aftermath")

    def told(self, audience="gm"):
        return " ".join(line["text"] for line in self.view(audience)["log"])
