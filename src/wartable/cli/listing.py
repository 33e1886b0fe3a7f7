import json

from wartable.cli.options import AsJson
from wartable.files.scenario_file import read_scenario
from wartable.library import bundled


def list_scenarios(as_json: AsJson = False) -> None:
    """List the bundled scenarios."""
    scenarios = {name: read_scenario(path) for name, path in bundled().items()}
    rows = [{"name": name, "system": each.system, "title": each.title} for name, each in scenarios.items()]
    if as_json:
        print(json.dumps(rows))
        return
    width = max(map(len, scenarios))
    for row in rows:
        print(f"{row['name']:{width}}  {row['system']:14}  {row['title']}")
