import json

from wartable.cli.options import AsJson


def list_scenarios(as_json: AsJson = False) -> None:
    """List the bundled scenarios."""
    from wartable.web.shelf import bundled_scenarios

    rows = bundled_scenarios()
    if as_json:
        print(json.dumps(rows))
        return
    width = max(len(row["name"]) for row in rows)
    for row in rows:
        print(f"{row['name']:{width}}  {row['system']:14}  {row['title']}")
