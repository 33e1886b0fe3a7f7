from wartable.paper import Printer
from wartable.paper.blocks import paragraph, title
from wartable.paper.tables import Figure


def sheets(scenario, options, sampling):
    secret = paragraph(f"The foe's strength is {scenario.strength}.") if options.is_for_gm else None
    return [title(scenario.title, "Tug of war"), secret]


PRINTER = Printer(
    sheets=sheets,
    board=lambda state, options: paragraph(state.result or "Ready."),
    figures=lambda figures: [Figure("chance", "", "", figures["chance"])],
)
