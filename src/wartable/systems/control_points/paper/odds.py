"""The forecast, on paper and as figures for a spreadsheet."""

from collections.abc import Iterator

from wartable.core.words import listing, percent
from wartable.paper.blocks import Block, lead_in, paragraph, table
from wartable.paper.forecasts import chance_bar
from wartable.paper.tables import Figure
from wartable.systems.control_points.forecast.figure_types import Figures


def figures(forecast: Figures) -> Iterator[Figure]:
    for name, bands in forecast["p_band"].items():
        yield from (Figure(f"p_{band}", name, "pencilled", chance) for band, chance in bands.items())
    for figure in ("expected_worth", "p_all"):
        yield Figure(figure, "", "pencilled", forecast[figure])
        yield Figure(figure, "", "best", forecast["best"][figure])
        for name, adds in (forecast["recruits"] or {}).items():
            yield Figure(figure, name, "added by recruiting", adds[figure])


def lay_out(forecast: Figures) -> Block:
    best, tuner = forecast["best"], forecast["tuner"]
    teams = best["teams"]
    rows = (
        [
            name,
            chance_bar(chance),
            *(
                listing(each[name]) or "nobody" if each else ""
                for each in (teams["expected_worth"], teams["p_all"])
            ),
        ]
        for name, chance in forecast["p_success"].items()
    )
    columns = {
        "Objective": 2,
        "Success, as pencilled": 2,
        "Best team to win most": 3,
        "Best team to win all": 3,
    }
    shown = [0, *[1] * any(forecast["p_success"].values()), 2, *[3] * bool(teams["p_all"])]
    allies = f"the {forecast['available_cp']} CP on the table"
    return [
        lead_in(
            paragraph(
                (
                    f"At best, {allies} win every objective {percent(best['p_all'])} of the time."
                    if best["p_all"]
                    else f"Even at best, {allies} cannot win every objective."
                )
                + f" To be sure takes {forecast['cp_for_sweep']} CP."
            )
        ),
        paragraph(
            f"With the {tuner['roster_cp']} CP that you expect them to find,"
            f" that becomes {percent(tuner['p_all'])}."
        )
        if tuner
        else None,
        table([list(columns.items())[at] for at in shown], ([row[at] for at in shown] for row in rows))
        if forecast["available_cp"]
        else None,
    ]
