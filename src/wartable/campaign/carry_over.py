"""What a battle sends back to its campaign. It is a war's carry-over, and is confirmed as one."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from wartable.campaign.identity import renamed_since_brought
from wartable.campaign.ledger import line_for, with_outcome
from wartable.campaign.model import Campaign, Fought
from wartable.core.carry_over import LineChange
from wartable.core.cast import Service
from wartable.core.nest import BattleClosed, Level
from wartable.core.outcome import Carried, Kind, Outcome, Result, ledger_after
from wartable.core.renaming import former_names, new_names, with_former_names
from wartable.core.timeline import Timeline
from wartable.core.words import fold
from wartable.foes.events import FightClosed
from wartable.foes.fight import Fight


@dataclass(frozen=True)
class CarryOver:
    """As it is proposed to the GM, with their changes so far."""

    battle_id: str
    title: str
    outcome: Outcome
    served: dict[str, list[Service]]
    """By folded name."""
    renames: dict[str, str]
    """The campaign's names that the battle has changed: the new by the folded old."""
    left_out: frozenset[tuple[bool, str]] = frozenset()

    @classmethod
    def of(cls, battle_id: str, timeline: Timeline, campaign: Campaign) -> Self:
        """As things stand, with the battles within it."""
        served, escaped, released = defaultdict[str, list[Service]](list), list[Carried](), list[str]()

        def note(level: Level, outcome: Outcome) -> None:
            escaped.extend(level.system.links.escaped(level.state))
            for fight in level.state.foes.fights.values():
                escaped.extend(_unbeaten(fight))
            released.extend(outcome.released)
            for name, service in () if level.is_war else _services(level, outcome):
                served[fold(name)].append(service)

        events = (event for step in timeline.steps[: timeline.position] for event in step.events)
        for before, event, _ in timeline.start.through(events):
            if isinstance(event, BattleClosed):
                note(before.inner, event.outcome)
            elif isinstance(event, FightClosed):
                escaped.extend(_unbeaten(before.inner.state.foes.fights[event.fight], event.gone))
        top = timeline.nest.levels[0]
        note(top, outcome := top.outcome)
        own = ledger_after((), outcome)
        told = {each.key for each in own} | {(False, fold(each.name)) for each in own}
        foes = {each.key: each for each in escaped if each.key not in told}
        held = {fold(each.id) for each in own if each.kind is Kind.PRISONER}
        freed = tuple(each for each in released if fold(each) not in held)
        known = [*map(line_for, campaign.cast), *map(line_for, campaign.troops)]
        brought_as = {now: was for was, now in renamed_since_brought(top.scenario).items()}
        renames, lines = new_names(known, [_since(each, brought_as) for each in (*own, *foes.values())])
        by_present_name = {
            fold(line.name): [
                each for name in (*former_names(line), line.name) for each in served[fold(name)]
            ]
            for line in lines
        }
        came = outcome.but(carried=tuple(lines), released=freed)
        return cls(battle_id, top.scenario.title, came, by_present_name, renames)

    def changed(self, changes: Iterable[LineChange]) -> Self:
        ledger, left_out = {each.key: each for each in self.outcome.carried}, set(self.left_out)
        for change in changes:
            line = change.line_in(tuple(ledger.values()), self.battle_id)
            ledger[line.key] = line
            if change.keep is not None:
                (left_out.discard if change.keep else left_out.add)(line.key)
        return replace(
            self, outcome=self.outcome.but(carried=tuple(ledger.values())), left_out=frozenset(left_out)
        )

    @property
    def kept(self) -> tuple[Carried, ...]:
        return tuple(each for each in self.outcome.carried if each.key not in self.left_out)

    def confirmed(self, campaign: Campaign) -> Campaign:
        """Confirming it twice adds nothing."""
        came = self.outcome.but(carried=self.kept)
        entry = Fought(id=self.battle_id, title=self.title, result=came.result, words=came.words)
        fought = {each.id: each for each in (*campaign.fought, entry)}
        kept = {each.name for each in came.carried}
        campaign = campaign.renamed({was: now for was, now in self.renames.items() if now in kept})
        return with_outcome(campaign, came, self.title, self.served).but(fought=tuple(fought.values()))


def _since(line: Carried, brought_as: dict[str, str]) -> Carried:
    """With the name that it was brought as first among its former ones."""
    former = former_names(line)
    was = brought_as.get(former[0] if former else line.name)
    return with_former_names(line, [was, *former]) if was else line


def _services(level: Level, outcome: Outcome) -> Iterator[tuple[str, Service]]:
    """A card serves at its objective, and a unit in the whole battle."""
    title = level.scenario.title
    for line in level.system.links.outcome(level.state).carried:
        if served := line.details.get("served"):
            yield line.name, Service(battle=title, **served)
        elif "army" in line.details:
            won = None if outcome.result is Result.DRAW else (outcome.result is Result.VICTORY) == line.ours
            yield line.name, Service(battle=title, won=won)


def _unbeaten(fight: Fight, gone: Collection[str] = ()) -> Iterator[Carried]:
    """The unique foes who came into a fight, and out of it again."""
    for band in fight.uniques_among(fight.arrived):
        if band.carries_over and fold(band.name) not in map(fold, gone):
            why, details = f"Got away from {fight.name}"[:300], {"cp": 3, "notes": band.notes}
            yield Carried(name=band.name, kind=Kind.FOE, value=3, ours=False, why=why, details=details)
