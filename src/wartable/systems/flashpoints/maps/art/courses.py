"""The lines that rivers, roads and walls follow from hex to hex."""

import cmath
import math
from collections.abc import Collection, Iterable, Mapping

from wartable.paper.svg import polygon, xy
from wartable.systems.flashpoints.maps.art.plan import PITCH, Plan, Spot, around, wobble
from wartable.systems.flashpoints.rules.terrain import Look

CROSSINGS = (Look.BRIDGE, Look.FORD)


class Course:
    """Hexes that are joined to those beside them."""

    def __init__(
        self,
        plan: Plan,
        spots: Collection[Spot],
        *,
        outlets: Collection[Spot] = (),
        pinned: Collection[Spot] = (),
        meander: float = 0,
        salt: int = 0,
        single_file: bool = False,
    ) -> None:
        """A loose end runs into one of the `outlets`, or off the field. `pinned` hexes keep their centres."""
        self._plan, self._spots = plan, spots
        self.links = {spot: [each for each in around(spot) if each in spots] for spot in sorted(spots)}
        if single_file:
            self._open_triangles()
        for spot, links in self.links.items():
            for _ in range(2 - len(links)):
                links += self._way_out(spot, outlets)
        self.knots = {spot: plan.point(spot) for spot in spots}
        for spot, links in self.links.items():
            if spot not in pinned and self.is_narrow(spot):
                slack = sum(map(plan.point, links)) / 2 - plan.point(spot)
                self.knots[spot] += slack * 0.3 + wobble(spot, meander, salt)

    def is_narrow(self, spot: Spot) -> bool:
        """Whether the course simply passes through, with no end, fork or widening."""
        links = self.links[spot]
        return len(links) == 2 and links[0] not in around(links[1])

    def line(self, spots: Iterable[Spot], ends: Mapping[Spot, tuple[complex, complex]] | None = None) -> str:
        """The course through some of its hexes. It meets a crossing at the nearer of that one's `ends`."""
        parts = []
        for spot in sorted(spots):
            knot = self.knots[spot]
            tips = [self._tip(spot, each, ends or {}) for each in self.links[spot]]
            if self.is_narrow(spot):
                parts.append(f"M{xy(tips[0])}Q{xy(knot)} {xy(tips[1])}")
            else:
                parts += [f"M{xy(knot)}L{xy(tip)}" for tip in tips or [knot + 1]]
        return "".join(parts)

    def pools(self, spots: Iterable[Spot]) -> str:
        """The gaps that are left where three of its hexes touch."""
        triangles = set()
        for spot in spots:
            ring = around(spot)
            for side in range(6):
                if ring[side - 1] in self._spots and ring[side] in self._spots:
                    triangles.add(tuple(sorted((spot, ring[side - 1], ring[side]))))
        return "".join(polygon(*(self.knots[each] for each in three)) for three in sorted(triangles))

    def _tip(self, spot: Spot, towards: Spot, ends: Mapping[Spot, tuple[complex, complex]]) -> complex:
        if towards in ends:
            return min(ends[towards], key=lambda end: abs(end - self.knots[spot]))
        if towards in self.knots:
            return (self.knots[spot] + self.knots[towards]) / 2
        return self._plan.point(towards)

    def _open_triangles(self) -> None:
        for spot, links in self.links.items():
            for other in sorted(links, key=lambda each: len(self.links[each])):
                if any(third in self.links[other] for third in links):
                    links.remove(other)
                    self.links[other].remove(spot)

    def _way_out(self, spot: Spot, outlets: Collection[Spot]) -> list[Spot]:
        plan, links = self._plan, self.links[spot]
        behind = plan.point(links[0] if links else spot)
        ahead = [each for each in around(spot) if not links or abs(plan.point(each) - behind) > 1.5 * PITCH]
        ways = [each for each in ahead if each in outlets]
        ways = ways or [each for each in ahead if links and each not in plan.terrain]
        return sorted(ways, key=lambda each: -abs(plan.point(each) - behind))[:1]


def spans(plan: Plan) -> dict[Spot, tuple[complex, complex]]:
    """The two ends of each bridge and ford. Those that nearly meet are joined."""
    alone = {spot: _span(plan, spot) for spot in plan.spots(*CROSSINGS)}

    def joined(spot: Spot, end: complex) -> complex:
        others = (other for each in around(spot) for other in alone.get(each, ()))
        return (end + next((other for other in others if abs(other - end) < 0.7 * PITCH), end)) / 2

    return {spot: (joined(spot, one), joined(spot, other)) for spot, (one, other) in alone.items()}


def _span(plan: Plan, spot: Spot) -> tuple[complex, complex]:
    """A bridge's or a ford's two ends: across the water, and in line with its road."""
    centre = plan.point(spot)
    pulls = [((plan.point(each) - centre) / PITCH, _pull(plan, each)) for each in around(spot)]
    axes = [cmath.rect(1, math.pi * turn / 6) for turn in range(6)]
    axis = max(axes, key=lambda axis: round(sum(pull * (way / axis).real ** 6 for way, pull in pulls), 6))
    return centre - axis * PITCH / 2, centre + axis * PITCH / 2


def _pull(plan: Plan, spot: Spot) -> float:
    if spot not in plan.terrain:
        return 0
    if plan.terrain[spot].impassable or plan.look[spot] in (Look.RIVER, Look.SEA):
        return -1.5
    return {Look.ROAD: 2.5, Look.BRIDGE: 0.6, Look.FORD: 0.6}.get(plan.look[spot], 1)
