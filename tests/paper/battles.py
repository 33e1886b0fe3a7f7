"""A small scenario of each system, in which every secret holds a given word."""

import io

from pypdf import PdfReader

from tests.support import scenario_from
from wartable.forecast import Sampling
from wartable.paper.downloads import download
from wartable.paper.export_options import ExportOptions, Format


def flashpoints(secret="Secret", name="Town Pikes", **changes):
    size = len(secret)
    return {
        "system": "flashpoints",
        "title": "The Ford",
        "without_the_party": f"{secret} ending",
        "notes": f"{secret} note",
        "map": {
            "grid": ". f ~ . h\n. . = . .\n. . ~ m .",
            "legend": {"m": {"name": "bog", "like": "marsh", "notes": f"{secret} bog"}},
            "labels": [
                {"name": name, "at": "C2", "notes": f"{secret} label"},
                {"name": f"{secret} door", "at": "E1", "hidden": True},
            ],
        },
        "abilities": [{"name": "Grit", "power": 2, "notes": f"{secret} grit"}],
        "sides": [
            {
                "name": "Town",
                "party": True,
                "notes": f"{secret} side",
                "units": [
                    {"name": name, "type": "pikemen", "abilities": "Grit", "at": "B2", "notes": secret},
                    {"name": f"{secret} ally", "type": "dragon", "at": "A1", "hidden": True},
                ],
            },
            {
                "name": "Raiders",
                "units": [
                    {"name": "Wolves", "type": "cavalry", "at": "D2", "orders": ("hold", "advance")[size % 2]}
                ],
                "dressing": [{"name": "Enemy Champion", "title": f"{secret} champion"}],
            },
            {
                "name": f"{secret} army",
                "units": [
                    {
                        "name": f"{secret} unit",
                        "power": size,
                        "speed": 1,
                        "at": f"E{size % 3 + 1}",
                        "hidden": True,
                    }
                ],
            },
        ],
        "party": [{"name": "Knight", "at": "A2", "notes": f"{secret} knight"}],
        "victory": {"turn_limit": size, "conditions": [{"side": "Town", "destroys": f"{secret} unit"}]},
        **changes,
    }


def moshpit(secret="Secret", name="Town Pikes", **changes):
    return {
        "system": "moshpit",
        "title": "The Gate",
        "objective": "Reach the bell",
        "notes": f"{secret} note",
        "final_scene": f"{secret} scene",
        "openers": [
            {"name": name, "rounds": str(len(secret)), "notes": secret, "read_aloud": secret},
            "A troll",
        ],
        "table": [
            f"d4 {secret} goblins",
            {"name": "Knights", "span": 3, "notes": secret},
            f"{secret} wyvern",
        ],
        "stray_table": [f"{secret} arrow", "A stone"],
        "house_rules": {"deadline": 12, "stray_fire": "1 in 6"},
        **changes,
    }


def control_points(secret="Secret", name="Town Pikes", **changes):
    return {
        "system": "control-points",
        "title": "The Towers",
        "house_rules": {"thresholds": "hidden"},
        "objectives": [
            {"name": "North", "threshold": len(secret), "notes": secret, "setbacks": secret, "hint": secret},
            {"name": "South", "opposition": [{"name": f"{secret} guard", "cp": len(secret)}]},
        ],
        "roster": [{"name": name, "cp": 9, "team": "North", "notes": secret}],
        "expected_roster": [f"{secret} friend"],
        "prompts": f"{secret} prompt",
        **changes,
    }


EVERY = (flashpoints, moshpit, control_points)


def made(draft, kind, **options):
    return download(scenario_from(draft), Format(kind), ExportOptions.model_validate(options), Sampling(20))


def pages(draft, **options):
    return PdfReader(io.BytesIO(made(draft, "pdf", **options).data)).pages


def words(printed):
    return " ".join(" ".join(page.extract_text() for page in printed).split())
