"""Random scenarios and commands, for the tests that every system passes."""

RESULTS = ["success", "costly_success", "setback", "failure", "disaster"]
DICE = ["d6", "d4-1", "none", [0, 0, 1, 1, 2, 2]]


def scenario(rng, secret):
    names = [f"Place {n}" for n in range(rng.randint(1, 5))]
    thresholds = rng.choice(["shown", "hinted", "hidden"])
    notes = f"SECRET {secret}"

    def objective(name):
        # 4 and 7 share a stock hint.
        threshold = 4 + 3 * secret if thresholds != "shown" else rng.randint(0, 8)
        foes = [{"name": f"SECRET foe {n}", "cp": 1} for n in range(threshold)]
        held = (
            {"opposition": foes} if thresholds != "shown" and rng.random() < 0.5 else {"threshold": threshold}
        )
        own = {"die": rng.choice(DICE)} if rng.random() < 0.2 else {}
        return {"name": name, "worth": rng.randint(1, 3), "notes": notes, "setbacks": [notes], **held, **own}

    def unit(number):
        limit = rng.choice([{}, {}, {"tied_to": names[0]}, {"barred_from": names[-1]}, {"team": names[0]}])
        status = rng.choice(["available", "available", "to_recruit"])
        card = {"cp": rng.randint(0, 3), "status": status, "resource": rng.random() < 0.2}
        return {"name": f"Ally {number}", "notes": notes, **card, **limit}

    return {
        "system": "control-points",
        "notes": notes,
        "without_the_party": notes,
        "die": rng.choice(DICE),
        "house_rules": {"thresholds": thresholds},
        "objectives": [objective(name) for name in names],
        "roster": [unit(number) for number in range(rng.randint(1, 8))],
        "expected_roster": [{"name": f"SECRET friend {n}", "cp": 1 + secret} for n in range(1 + secret)],
        "cast": [
            {
                "name": "Old Tam",
                "also_called": ["the ferryman"],
                "about": "A ferryman.",
                "notes": notes,
                "ties": [
                    {"how": "rival of", "to": "Ally 0"},
                    {"how": "SECRET son of", "to": f"SECRET {secret} 0"},
                ],
            },
            {"name": "Ally 0", "history": [{"battle": "The Ford", "place": "The mill", "won": True}]},
            *(
                {
                    "name": f"SECRET {secret} {n}",
                    "also_called": [f"Friend {n} SECRET", "Ally 0"],
                    "about": notes,
                    "ties": [{"how": "SECRET kin of", "to": "Old Tam"}],
                }
                for n in range(1 + 2 * secret)
            ),
        ],
        "party": [{"name": "Wren", "notes": notes}],
    }


def command(view, rng):
    who, at = rng.choice(view["roster"])["name"], rng.choice(view["objectives"])["name"]
    newcomer = f"Friend {rng.randrange(4)}"
    any_time = [
        {"do": "add_ally", "name": newcomer, "cp": rng.randint(1, 3)},
        {"do": "send", "who": who, "to": rng.choice([at, None])},
        {"do": "revise_ally", "who": who, "cp": rng.randint(0, 4), "barred_from": rng.choice([[], [at]])},
        {"do": "revise_ally", "who": who, "name": newcomer},
        {"do": "give_bonus", "objective": at, "cp": rng.randint(-2, 2), "why": "A speech"},
        {"do": "revise_objective", "objective": at, "threshold": rng.randint(4, 7)},
        {"do": "revise_objective", "objective": at, "die": rng.choice(DICE), "worth": 2},
        {"do": "set_thresholds", "thresholds": {each["name"]: 5 for each in view["objectives"]}},
        {"do": "add_objective", "name": f"Extra {rng.randrange(2)}", "threshold": 5},
        {"do": "drop_objective", "objective": at},
        {"do": "announce", "die": rng.choice(DICE)},
        {"do": "unlock"},
    ]
    if rng.random() < 0.25:
        return rng.choice(any_time)
    if view["phase"] == "assigning":
        return rng.choice(
            [
                *[{"do": "assign", "who": who, "to": at}] * 6,
                {"do": "assign", "who": who, "to": None},
                *[{"do": "recruit", "who": who, "status": "available"}] * 2,
                {"do": "recruit", "who": who, "status": rng.choice(["unavailable", "to_recruit"])},
                {"do": "propose", "name": newcomer, "by": "Wren"},
                {"do": "propose", "name": rng.choice(["ferryman", "Old Tam", "Ally 0"]), "by": "Wren"},
                {"do": "decline", "name": newcomer},
                {"do": "lock"},
            ]
        )
    return rng.choice(
        [
            {"do": "roll", "objective": at},
            {"do": "roll", "objective": at, "dice": [rng.randint(1, 7)]},
            {"do": "settle", "objective": at, "result": rng.choice(RESULTS)},
            {"do": "rule", "objective": at, "result": rng.choice(RESULTS), "last_word": "So it went."},
            {"do": "mark_fate", "who": who, "fate": rng.choice(["captured", "lost", None])},
            {"do": "new_prompt", "objective": at},
            {"do": "new_setback", "objective": at},
        ]
    )


def revealed(view):
    return view["thresholds"] != "shown" and bool(view["revealed"])
