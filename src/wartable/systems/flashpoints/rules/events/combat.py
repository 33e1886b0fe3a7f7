from wartable.core.immutable import replaced, with_item
from wartable.core.play import Event, PublicEvent
from wartable.core.words import listing, sentence
from wartable.systems.flashpoints.rules.abilities import CombatKind
from wartable.systems.flashpoints.rules.combats import Combat, Pair, Result, Scene, SettledBy, pair_of
from wartable.systems.flashpoints.rules.events.movement import UnitEvent
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Status


class CombatArose(Event[State], stored_as="combat_arose"):
    units: Pair
    kind: CombatKind
    scene: Scene | None

    def apply(self, state: State) -> State:
        combat = Combat(self.units, self.kind, self.scene)
        return state.with_now(combats=with_item(state.now.combats, pair_of(*self.units), combat))

    def line(self, state: State) -> str:
        scene = self.scene and state.flashpoint_of(self.scene)
        return self.public_line(state) + (f" Flashpoint: {sentence(scene.called)}" if scene else "")

    def public_line(self, state: State) -> str:
        verb = "clashed with" if self.kind is CombatKind.MELEE else "shot at"
        return f"{self.units[0]} {verb} {self.units[1]}."


class CalledOff(PublicEvent[State], stored_as="called_off"):
    units: Pair

    def apply(self, state: State) -> State:
        gone = pair_of(*self.units)
        return state.with_now(combats={key: each for key, each in state.now.combats.items() if key != gone})

    def line(self, state: State) -> str:
        return f"The combat of {listing(self.units)} was called off."


class Tied(PublicEvent[State], stored_as="tied"):
    """Equal faces, under a rule that rolls them again."""

    units: Pair
    face: int

    def apply(self, state: State) -> State:
        return state.with_combat(self.units, ties=state.now.combats[pair_of(*self.units)].ties + 1)

    def line(self, state: State) -> str:
        return f"{listing(self.units)} both rolled {self.face}, and must roll again."


class Settled(PublicEvent[State], stored_as="settled"):
    units: Pair
    result: Result

    def apply(self, state: State) -> State:
        scene = state.now.combats[pair_of(*self.units)].scene
        if scene and self.result.by is SettledBy.SCENE:
            played, retired = {state.flashpoint_of(scene).called}, {state.key_of(scene)}
            state = state.but(played=state.played | played, rows_played=state.rows_played | retired)
        return state.with_combat(self.units, result=self.result)

    def line(self, state: State) -> str:
        combat, result = state.now.combats[pair_of(*self.units)], self.result
        if result.winner is None:
            return f"{listing(self.units)} tied{f' at {result.faces[0]}' if result.faces else ''}."
        is_return_fire = combat.kind is CombatKind.SHOOTING and result.winner == self.units[1]
        verb = "got the better of" if is_return_fire else "beat"
        outcome = f"{result.winner} {verb} {combat.other(result.winner)}"
        if result.by is SettledBy.SCENE and (flashpoint := state.flashpoint(combat)):
            fared = "won" if result.winner == combat.helping else "failed at"
            return f"{listing(combat.joined)} {fared} {flashpoint.called}, so {outcome}."
        rolls = sorted(zip(result.faces, (die.size for die in result.dice), strict=False), reverse=True)
        dice = " to ".join(f"{face} on a d{size}" for face, size in rolls)
        return f"{outcome}, {dice}." if dice else f"{outcome}."


class Landed(Event[State], stored_as="landed"):
    """These combats' losses are being taken, and have earned units the right to retreat or overrun."""

    combats: tuple[Pair, ...]
    may_retreat: tuple[str, ...]
    claims: tuple[tuple[str, Hex], ...]

    def apply(self, state: State) -> State:
        landed = {key: replaced(state.now.combats[key], {"has_landed": True}) for key in self.combats}
        return state.with_now(
            combats={**state.now.combats, **landed},
            may_retreat=state.now.may_retreat.union(self.may_retreat),
            claims=state.now.claims.union(self.claims),
        )


class PowerChanged(UnitEvent, stored_as="power_changed"):
    power: int
    cause: str = ""

    def apply(self, state: State) -> State:
        return state.with_unit(self.who, power=self.power)

    def line(self, state: State) -> str:
        before = state.units[self.who].power
        verb, cause = "fell" if self.power < before else "rose", self.cause and f" ({self.cause})"
        return f"{self.who} {verb} from Power {before} to {self.power}{cause}."


class Destroyed(UnitEvent, stored_as="destroyed"):
    def apply(self, state: State) -> State:
        fallen = with_item(state.now.fallen, self.who, state.units[self.who].place)
        return state.with_unit(self.who, status=Status.DESTROYED, at=None, power=0).with_now(fallen=fallen)

    def line(self, state: State) -> str:
        return f"That was the end of {self.who}, destroyed at {state.units[self.who].at}."


class Retreated(UnitEvent, stored_as="retreated"):
    to: Hex

    def apply(self, state: State) -> State:
        """A unit has one step in the aftermath, be it back or forward."""
        claims = frozenset(claim for claim in state.now.claims if claim[0] != self.who)
        spent = state.with_now(may_retreat=state.now.may_retreat - {self.who}, claims=claims)
        return spent.with_unit(self.who, at=self.to)

    def line(self, state: State) -> str:
        return f"{self.who} fell back to {self.to}."


class Overran(Retreated, stored_as="overran"):
    def line(self, state: State) -> str:
        return f"{self.who} overran {self.to}."


class Fled(UnitEvent, stored_as="fled"):
    to: Hex

    def apply(self, state: State) -> State:
        return state.with_unit(self.who, status=Status.FLEEING, at=self.to, power=0)

    def line(self, state: State) -> str:
        return f"The survivors of {self.who} fled to {self.to}."


EVENTS = (CombatArose, CalledOff, Tied, Settled, Landed, PowerChanged, Destroyed, Retreated, Overran, Fled)
