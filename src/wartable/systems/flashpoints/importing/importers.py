"""All that can be imported into Flashpoints."""

from wartable.files.importing.importer import Importer
from wartable.systems.flashpoints.importing.armies import ARMIES
from wartable.systems.flashpoints.importing.maps.finding import MAPS
from wartable.systems.flashpoints.importing.scenes import SCENES

IMPORTERS: list[Importer] = [MAPS, ARMIES, SCENES]
