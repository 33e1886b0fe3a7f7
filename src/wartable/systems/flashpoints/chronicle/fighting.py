"""The combats of a turn: the few worth telling, the tally of the rest, and what came of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from wartable.chronicle.names import called
from wartable.chronicle.prose import number, paragraph, some, within
from wartable.chronicle.story import Passage
from wartable.systems.flashpoints.chronicle.account import LoggedEvent
from wartable.systems.flashpoints.chronicle.places import where
from wartable.systems.flashpoints.chronicle.teller import HeadingRank, Teller, Turn, units_in
from wartable.systems.flashpoints.rules.abilities import CombatKind
from wartable.systems.flashpoints.rules.events import combat as events
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.units import Status
from wartable.systems.flashpoints.rules.view_types import PlayersView

_MOST_FIGHTS, _MOST_FALLS = 3, 5
_LOSS_SHARES = {3 / 4: "three quarters", 1 / 2: "half", 1 / 3: "a third"}
_UPSET = 4
"""How much smaller a winner's die must be to be remarked on."""


@dataclass(frozen=True, slots=True)
class _Fight:
    winner: str
    loser: str
    shooter: str | None
    handicap: int
    by_scene: bool
    last_winner: str | None


def fighting(teller: Teller, turn: Turn) -> Iterator[Passage]:
    if not (settled := list(turn.results().values())):
        return
    is_first = not teller.last_winner
    fights = list(_fights(teller, turn))
    dead, joined = turn.falls(), turn.joined()
    rolled = [(logged, event) for logged, event in settled if frozenset(event.units) not in joined]
    if rolled:
        ties = [event.units for _, event in rolled if event.result.winner is None]
        lead = "elsewhere" if joined else "first_blood" if is_first else None
        told = [teller.say(lead)] if lead else []
        told += _highlights(teller, [each for each in fights if not each.by_scene and each.loser not in dead])
        if ties:
            told.append(teller.say("tie", one=called(ties[0][0]), other=called(ties[0][1])))
        told += _tally(teller, fights, settled[-1][0], is_first)
        yield Passage(
            paragraph(*told), rolled[0][0], picture=partial(teller.painter.paint, rolled[-1][0].after)
        )
    kinds = (events.PowerChanged, events.Destroyed, events.Retreated, events.Fled)
    if after := [logged for logged in turn.log if isinstance(logged.event, kinds)]:
        told = [*_falls(teller, turn, fights), *_aftermath(teller, turn)] or [_losses(teller, turn)]
        told += _heavy_losses(teller, after[0].before.view, turn.end.view)
        yield Passage(paragraph(*told), after[0], picture=partial(teller.painter.paint, after[-1].after))


def _fights(teller: Teller, turn: Turn) -> Iterator[_Fight]:
    arisen = turn.events(events.CombatArose)
    shooters = {frozenset(e.units): e.units[0] for _, e in arisen if e.kind is CombatKind.SHOOTING}
    joined = turn.joined()
    for pair, (_, event) in turn.results().items():
        last, winner = teller.last_winner.get(pair), event.result.winner
        teller.last_winner[pair] = winner
        if winner:
            won = event.units.index(winner)
            teller.wins[winner] += 1
            handicap = event.result.dice[1 - won].size - event.result.dice[won].size
            yield _Fight(winner, event.units[1 - won], shooters.get(pair), handicap, pair in joined, last)


def _highlights(teller: Teller, fights: list[_Fight]) -> Iterator[str]:
    """Each unit's story once: the most striking first, and what repeats a name is left to the tally."""
    beaten, beaten_by = defaultdict(list), defaultdict(list)
    for fight in fights:
        if not fight.shooter:
            beaten[fight.winner].append(fight.loser)
            beaten_by[fight.loser].append(fight.winner)
    stories = [(len(all_), "many", [one], all_) for one, all_ in beaten.items() if len(all_) > 1]
    stories += [(len(all_), "beset", all_, [one]) for one, all_ in beaten_by.items() if len(all_) > 1]
    stories += [(*_kind_of(fight), [fight.winner], [fight.loser]) for fight in fights]
    told, left = set[tuple[str, str]](), _MOST_FIGHTS
    for _, phrase, winners, losers in sorted(
        stories, key=lambda story: (-story[0], -teller.wins[story[2][0]])
    ):
        pairs = {(winner, loser) for winner in winners for loser in losers}
        if left and not pairs & told:
            told, left = told | pairs, left - 1
            yield teller.say(phrase, winner=some(map(called, winners)), loser=some(map(called, losers)))


def _kind_of(fight: _Fight) -> tuple[int, str]:
    if fight.shooter:
        return 0, "shot" if fight.shooter == fight.winner else "shot_in_vain"
    if fight.handicap >= _UPSET:
        return 3, "upset"
    if fight.last_winner:
        return 1, "again" if fight.last_winner == fight.winner else "revenge"
    return 0, "beat"


def _tally(teller: Teller, fights: list[_Fight], last: LoggedEvent, is_first: bool) -> Iterator[str]:
    units = units_in(last.after)
    won = Counter(units[fight.winner]["side"] for fight in fights if fight.winner in units).most_common()
    (side, most), (_, next_most) = [*won, ("", 0), ("", 0)][:2]
    lead = "even" if most == next_most else "lead" if next_most else "sweep"
    teller.report(
        HeadingRank.FIGHT, teller.say(f"heading_{'first' if is_first else lead}", side=within(side))
    )
    if len(fights) > _MOST_FIGHTS:
        yield teller.say(f"tally_{lead}", side=within(side), most=number(most), all=number(len(fights)))


def _falls(teller: Teller, turn: Turn, fights: list[_Fight]) -> Iterator[str]:
    if not (falls := turn.falls()):
        return
    names, fled, defeats = list(falls), set(_fled(turn)), defaultdict(list)
    for fight in fights:
        defeats[fight.loser].append(fight)
    units, view = units_in(falls[names[0]].before), falls[names[0]].before.view
    slayers, places = set[str](), set[str]()
    for at, name in enumerate(names):
        blows = defeats[name]
        by = some(called(fight.winner) for fight in blows)
        place = where(view, Hex.parse(units[name]["at"])) if name in units and units[name]["at"] else ""
        fate = (
            f"{'Broken' if name in fled else 'Destroyed'}{by and f' by {by}'}{place} in turn {turn.number}."
        )
        teller.fates[name] = fate
        if at < _MOST_FALLS:
            phrase = "fell" if len(blows) == 1 else "fell_to_many" if blows else "fell_alone"
            phrase = "shot_down" if blows and all(fight.shooter for fight in blows) else phrase
            phrase = "fell_to_the_dying" if len(blows) == 1 and blows[0].winner in names[:at] else phrase
            phrase = "fell_after_all" if blows and name in slayers else phrase
            slayers.update(fight.winner for fight in blows)
            yield teller.say(phrase, who=called(name), by=by, where="" if place in places else place)
            places.add(place)
    if rest := names[_MOST_FALLS:]:
        yield teller.say("fell_too", who=some(map(called, rest)))
    greatest = max(names, key=lambda name: units[name]["start_power"] if name in units else 0)
    phrase = "heading_slaughter" if len(names) > 2 else "heading_fall"
    teller.report(HeadingRank.FALL, teller.say(phrase, who=called(greatest)))


def _fled(turn: Turn) -> list[str]:
    """Of those who fell, the ones that the turn left with survivors."""
    units = units_in(turn.end)
    return [name for name in turn.falls() if name in units and units[name]["status"] == Status.FLEEING]


def _aftermath(teller: Teller, turn: Turn) -> Iterator[str]:
    changes = turn.events(events.PowerChanged)
    start = units_in(changes[0][0].before) if changes else {}
    last = {event.who: event.power for _, event in changes}
    groups = {
        "fled": _fled(turn),
        "held": sorted({event.who for _, event in turn.events(events.Destroyed)}.difference(turn.falls())),
        "grew": [who for who, power in last.items() if who in start and power > start[who]["power"]],
        "overran": [event.who for _, event in turn.events(events.Overran)],
        "retreated": [event.who for _, event in turn.events(events.Retreated)],
    }
    for phrase, names in groups.items():
        if names:
            yield teller.say(phrase, who=some(map(called, names)))


def _losses(teller: Teller, turn: Turn) -> str:
    """For a turn in which nobody fell or gave ground."""
    weakest = min((event for _, event in turn.events(events.PowerChanged)), key=lambda event: event.power)
    return teller.say("last_legs" if weakest.power < 6 else "bloodied", who=called(weakest.who))


def _heavy_losses(teller: Teller, before: PlayersView, after: PlayersView) -> Iterator[str]:
    """The sides whose losses have just passed a round share of their strength."""
    had = {side["name"]: side["power"] for side in before["sides"]}
    sides = defaultdict(list)
    for side in after["sides"]:
        start, power = side["start_power"], side["power"]
        passed = [
            w for s, w in _LOSS_SHARES.items() if 0 < power <= start * (1 - s) < had.get(side["name"], 0)
        ]
        if passed:
            sides[passed[0]].append(within(side["name"]))
    for share, names in sides.items():
        yield teller.say("toll" if len(names) == 1 else "toll_shared", side=some(names), share=share)
