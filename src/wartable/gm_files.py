"""What a battle takes from the GM's data folder: the saved party, games and monsters."""

import logging
from contextlib import suppress
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from wartable.bestiary.store import Bestiary
from wartable.campaign.model import SavedParty
from wartable.campaign.store import Campaigns
from wartable.core.errors import Refusal
from wartable.core.explain import explain_all
from wartable.core.words import fold
from wartable.files.scenario_file import decode, read_to_limit
from wartable.files.yaml_tree import NotYaml, parse
from wartable.foes.game import OWN_GAME_ENDING, Game, mean_level, own_game
from wartable.foes.monsters import Monster
from wartable.foes.reference import Reference
from wartable.foes.scenario import ScenarioWithFoes
from wartable.record.data_folder import DataFolder
from wartable.record.errors import RecordError


def with_saved_game(scenario: ScenarioWithFoes, folder: DataFolder) -> ScenarioWithFoes:
    """Where it gives no game, or no levels, it takes the present campaign's."""
    saved = SavedParty()
    with suppress(RecordError):  # a spoilt campaign is no reason to refuse a battle
        saved = Campaigns(folder).present()
    if not (scenario.game or scenario.game_rules):
        scenario = scenario.but(game=saved.game)
    own = {fold(pc.name): pc.level for pc in saved.party if pc.level}
    if scenario.level or not (saved.level or own):
        return scenario
    party = (pc.but(level=pc.level or own.get(fold(pc.name))) for pc in getattr(scenario, "party", ()))
    return scenario.but(level=saved.level or mean_level(list(own.values())), party=tuple(party))


def reference_in(folder: Path) -> Reference:
    games = folder / "games"
    return Reference(
        namesakes=partial(_namesakes, Bestiary(folder)),
        own_games=lambda: sorted(path.name for path in games.glob(f"*{OWN_GAME_ENDING}")),
        read_game=lambda name: _read_game(games / name),
    )


def _namesakes(bestiary: Bestiary, name: str) -> list[Monster]:
    """Play goes on without a bestiary that cannot be read. A foe that is `like` something then says so."""
    try:
        return bestiary.namesakes(name)
    except RecordError as error:
        logging.getLogger(__name__).warning("%s", error)
        return []


def _read_game(path: Path) -> Game:
    try:
        root, faults = parse(decode(read_to_limit(path)))
        if faults or not isinstance(root.value, dict):
            raise NotYaml(*faults[0] if faults else (1, "A game is a set of keys, such as 'like: 5e'."))
        return own_game(path.name, root.plain())
    except NotYaml as error:
        raise Refusal(f"{path}:{error.line}: {error}") from None
    except ValidationError as error:
        raise Refusal(f"{path}: {explain_all(error)}") from None
    except (ValueError, OSError) as error:
        raise Refusal(f"{path}: {error}") from None
