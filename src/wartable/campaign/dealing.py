"""Dealing a battle for a campaign: with its party, perhaps its cast and troops, and none of its dead."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from wartable.campaign.bringing import BringRequest, brought, changed_keys
from wartable.campaign.identity import marked_as_brought
from wartable.campaign.model import Campaign, Fate, Troop
from wartable.core.system import Json
from wartable.core.words import fold
from wartable.dealing.dealer import deal, inputs_for
from wartable.dealing.inputs import CampaignInputs, DealRequest
from wartable.dealing.pack import Veteran
from wartable.dealing.view_types import Deal
from wartable.files.draft import scenario_from_draft

MAX_VETERANS = 8


def deal_for(
    campaign: Campaign,
    request: DealRequest,
    data_folder: Path,
    with_cast: bool,
    checkpoint: Callable[[], None],
) -> Iterator[Deal]:
    """As a job for the forecasts' process."""
    asked = BringRequest.everyone(campaign) if with_cast else BringRequest(party=True)
    lost = (each for each in (*campaign.cast, *campaign.troops) if not each.fate.is_free)
    army = field_army(campaign) if with_cast else []
    inputs = CampaignInputs(
        # The dealer sees to the troops itself: adding or removing any afterwards would upset the odds.
        bring=partial(_with_campaign, campaign.but(troops=()), asked, army),
        has_cast=bool(asked.cast),
        veterans=tuple(map(as_veteran, army)),
        gone=frozenset(fold(name) for each in lost for name in (each.name, *each.formerly)),
    )
    yield deal(inputs_for(request, data_folder, inputs), checkpoint=checkpoint)


def field_army(campaign: Campaign) -> list[Troop]:
    """The party's troops who can march: those who fought last before the rest, and then the strongest."""
    order = {each.title: number for number, each in enumerate(campaign.fought)}
    ready = [
        each
        for each in campaign.troops
        if each.ours and each.fate is Fate.WELL and not each.secret
        if not each.details.get("structure") and each.details.get("type") != "ram"
    ]
    ready.sort(
        key=lambda each: (max((order.get(e.battle, -1) for e in each.history), default=-1), each.power)
    )
    return ready[::-1][:MAX_VETERANS]


def as_veteran(troop: Troop) -> Veteran:
    return Veteran(troop.name, troop.power, troop.details)


def _with_campaign(campaign: Campaign, asked: BringRequest, army: list[Troop], draft: Json) -> Json:
    scenario = scenario_from_draft(draft)
    made = marked_as_brought(brought(scenario, campaign, asked)[0], {fold(each.name) for each in army})
    return changed_keys(draft, scenario, made)
