"""A dealt battle before it is balanced: its armies, its twist, its scenes and its ways to win."""

from wartable.core.system import Json
from wartable.core.words import squash
from wartable.dealing.inputs import Part, written
from wartable.dealing.pack import Troop, TwistKind
from wartable.systems.flashpoints.dealing.battlefield import Battlefield
from wartable.systems.flashpoints.dealing.deployment import Deployment, unit_of
from wartable.systems.flashpoints.dealing.sections import SIZES, Aim, FieldInputs, Goal
from wartable.systems.flashpoints.rules.scenes import Flashpoint, stock_table

BREAKS_AT = "75%"
"""For the attackers of a longer battle. Defenders stand to the last, so that the goal settles it."""
_GATE = "The Gate of $place"
_UNARMED = {"name": "Unarmed", "inflicts": 0}
_LEADER_SCENE = "Enemy Leader"
_MELEES = ("Enemy Champion", "Defend the Breach", "Elite Guard")
_KEY_ORDER = ("name", "type", "power", "speed", "abilities", "tags", "emblem", "at", "orders", "notes")


def draft_of_battle(inputs: FieldInputs, goal: Goal, field: Battlefield, tilt: int) -> Json:
    """`tilt` is how many more units the enemy has than is usual, against the party's side."""
    size, defends = SIZES[inputs.minutes], goal.aim.is_defence
    deployment = Deployment(field, inputs.pack_section, size, west_defends=defends and not field.keep)
    ours, theirs, prize = _armies(inputs, goal, field, deployment, tilt)
    event = _twist(inputs, deployment, ours, theirs)
    everyone = [*ours, *theirs, *event.get("arrive", ())]
    troops = (unit for unit in ours if unit.get("type") != "gate")
    party_at = min(troops, key=lambda unit: unit.get("orders") == "hold")["at"]
    friends: Json = {
        "name": "$friends",
        "party": True,
        "color": "gold" if inputs.pack.color == "blue" else "blue",
    }
    enemy: Json = {"name": "$enemy", "color": inputs.pack.color}
    if field.keep:
        (friends if defends else enemy)["garrison"] = True
    draft = inputs.story(goal.titles, goal.pitch, goal.ending) | {
        "notes": _notes(inputs, goal, field, prize, event),
        "map": field.as_map() | {"labels": _labels(field)},
        **_own_rules(inputs, everyone),
        "sides": [
            {**friends, "units": list(map(_tidy, ours))},
            {**enemy, "units": list(map(_tidy, theirs)), "flashpoints": _scenes(inputs, field)},
        ],
        "party": [{"name": name, "at": party_at} for name in inputs.pack.heroes],
        "events": [event],
        "victory": {"conditions": _conditions(goal, field, prize, size.turns)},
        "house_rules": {"avoid_repeats": True, "largest_die": 12},
    }
    return dict(inputs.filled(draft))


def _armies(
    inputs: FieldInputs, goal: Goal, field: Battlefield, deployment: Deployment, tilt: int
) -> tuple[list[Json], list[Json], str | None]:
    """The party's side, the enemy, and the unit that the attackers must destroy."""
    usual, defends, section = SIZES[inputs.minutes].units, goal.aim.is_defence, inputs.pack_section
    turncoats = [inputs.twist.who] if inputs.twist.who and inputs.twist.kind is TwistKind.TURNCOATS else []
    ram = (section.breaker if defends else section.ram).but(type="ram")
    rams, tilt = [ram] if field.keep else [], tilt - (not defends)
    friends = max(usual - tilt // 2 - len(rams) * (not defends), 2)
    foes = max(usual + (tilt + 1) // 2 - 1 - len(turncoats) - len(rams) * defends, 1)
    veterans = inputs.veterans[: usual + 2]
    foes += max(len(veterans) - friends, 0)
    recruits = inputs.allies(max(friends, len(inputs.pack.allies)))
    allies = deployment.mixed(veterans, len(veterans), attacks=not defends)
    allies += deployment.mixed(recruits, max(friends - len(veterans), 0), attacks=not defends)
    troops = deployment.mixed(inputs.troops(max(foes, len(inputs.pack.troops) - 1)), foes, attacks=defends)
    guard = inputs.guard.but(notes=f"$leader is here. {inputs.guard.notes or inputs.guard.about}".strip())
    posts = [deployment.gate({"name": _GATE, "type": "gate"})] if field.keep else []
    if prize := _prize(goal, guard):
        posts.append(deployment.prize(prize, is_near=inputs.minutes <= min(SIZES)))
    troops += turncoats if goal.aim is Aim.BEHEAD else [guard, *turncoats]
    defenders = posts + deployment.defenders(allies if defends else troops, ram.name)
    attackers = deployment.attackers([*rams, *(troops if defends else allies)])
    target = posts[-1]["name"] if prize or (goal.aim in (Aim.HOLD_GATE, Aim.BREAK_GATE) and posts) else None
    return (defenders, attackers, target) if defends else (attackers, defenders, target)


def _prize(goal: Goal, guard: Troop) -> Json | None:
    if goal.aim is Aim.BEHEAD:
        return unit_of(guard)
    if goal.who is None:
        return None
    is_ward = goal.aim is Aim.PROTECT
    usual = {"speed": 0, "abilities": ["Unarmed" if is_ward else "Structure"], "emblem": "star"}
    return unit_of(goal.who) | usual | written(goal.who, "about", "notes") | {"carries_over": False}


def _twist(inputs: FieldInputs, deployment: Deployment, ours: list[Json], theirs: list[Json]) -> Json:
    twist, dice, turns = inputs.twist, inputs.dice(Part.TWIST), SIZES[inputs.minutes].turns
    event: Json = {
        "name": twist.name,
        "when": {"turn": dice.randint(2 + (turns > 5), (turns + 1) // 2)},
        "read_aloud": twist.read_aloud,
    }
    if twist.who is None or twist.kind in (TwistKind.FURY, TwistKind.DREAD):
        army, by = (theirs, 2) if twist.kind is TwistKind.FURY else (ours, -2)
        names = [unit["name"] for unit in army if unit.get("type") != "gate" and unit["speed"] != 0]
        return event | {"power": [{"who": names[: max(len(names) // 2, 2)], "by": by}]}
    if twist.kind is TwistKind.TURNCOATS:
        return event | {"turncoats": [{"who": twist.who.name, "to": "$friends"}]}
    side = "$enemy" if twist.kind is TwistKind.AMBUSH else "$friends"
    arrival = _tidy(unit_of(twist.who) | {"at": str(deployment.flank(north=dice.random() < 0.5))})
    return event | {"arrive": [{"side": side} | arrival]}


def _tidy(unit: Json) -> Json:
    """In the usual order of keys. Power stays even if it is the type's, for the balancing to fill in."""
    return {key: unit.get(key) for key in _KEY_ORDER} | unit


def _own_rules(inputs: FieldInputs, units: list[Json]) -> Json:
    """The pack's abilities and types, as far as this battle uses them."""
    used = {squash(unit.get("type") or "") for unit in units}
    types = [written(each) for each in inputs.pack_section.unit_types if squash(each.name) in used]
    used = {squash(name) for each in (*units, *types) for name in each.get("abilities") or ()}
    abilities = [
        each
        for each in (_UNARMED, *map(written, inputs.pack_section.abilities))
        if squash(str(each["name"])) in used
    ]
    return {"abilities": abilities or None, "unit_types": types or None}


def _labels(field: Battlefield) -> list[Json]:
    places = {"$place": field.keep or field.mark, "The ford": field.ford}
    return [{"name": name, "at": str(at)} for name, at in places.items() if at]


def _conditions(goal: Goal, field: Battlefield, prize: str | None, turns: int) -> list[Json]:
    defenders, attackers = ("$friends", "$enemy") if goal.aim.is_defence else ("$enemy", "$friends")
    wins = {"destroys": prize} if prize else {"holds": [str(field.keep or field.mark)], "turn": turns}
    conditions = [{"side": attackers, **wins}, {"side": defenders, "survives_until": turns}]
    return conditions + [{"side": attackers, "breaks_at": BREAKS_AT}] * (turns > SIZES[min(SIZES)].turns)


def _notes(inputs: FieldInputs, goal: Goal, field: Battlefield, prize: str | None, event: Json) -> str:
    turns, where = (
        SIZES[inputs.minutes].turns,
        f"{'the keep' if field.keep else '$mark'}, at {field.keep or field.mark},",
    )
    deed = f"destroying {prize} by" if prize else f"standing on {where} at"
    defenders, attackers = ("Your side", "The enemy") if goal.aim.is_defence else ("The enemy", "Your side")
    return (
        f"{attackers} wins by {deed} the end of turn {turns}."
        f" {defenders} wins by lasting until then.\n\n"
        f"The twist comes in turn {event['when']['turn']}: {event['name']}. It is your secret.\n\n"
        f"$leader is with {inputs.guard.name}, whose first melee is the scene in which they meet."
    )


def _scenes(inputs: FieldInputs, field: Battlefield) -> list[Json]:
    """The stock ten in the pack's dress, and the place's own. A pack's other scenes follow."""
    leader, by_name = inputs.leader, dict[str, list[Flashpoint]]()
    for scene in inputs.pack_section.scenes:
        by_name.setdefault(squash(scene.name), []).append(scene)
    rows = {squash(row.name): written(row) for row in stock_table()}
    for key, scenes in by_name.items():
        rows[key] = rows.get(key, {}) | written(inputs.pick(Part.LEADER, scenes, key))
    rows[squash(_LEADER_SCENE)] |= {
        **{
            key: words
            for key in ("title", "hook", "success", "failure", "notes")
            if (words := getattr(leader, key))
        },
        "goal": "Get the better of $leader.",
        "rounds": None,
        "foes": inputs.leader_and_followers(),
        "danger": "fair" if inputs.minutes <= min(SIZES) else "hard",
        "with": inputs.guard.name,
    }
    for name in (_LEADER_SCENE, *_MELEES):
        rows[squash(name)]["combat"] = "melee"
    here = written(inputs.place_section.scene) | {"at": [str(field.mark)], "combat": "melee", "win": "half"}
    return [{"name": row["name"], "title": row.get("title")} | row for row in (*rows.values(), here)]
