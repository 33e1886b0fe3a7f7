"""What the campaign's screens are sent. All of it is for the GM alone."""

from typing import Any

from typing_extensions import TypedDict

from wartable.campaign.model import Campaign, Person
from wartable.core.carry_over import GmCarriedView


class CampaignName(TypedDict):
    id: str
    name: str


class CampaignList(TypedDict):
    present: str
    campaigns: list[CampaignName]
    elsewhere: list[str]
    """The ids of the other campaigns' battles."""


class CampaignView(TypedDict):
    id: str
    campaign: Campaign
    undo: str | None
    """The backup that holds it as it was before its last change."""


class CampaignBackup(TypedDict):
    id: str
    time: float
    words: str


class CampaignBattle(TypedDict):
    id: str
    title: str
    progress: str
    updated: float


class CarryOverView(TypedDict):
    campaign: CampaignName
    carried: list[GmCarriedView]
    was_taken: bool
    """Whether this battle has been taken into the campaign before."""


class Brought(TypedDict):
    draft: dict[str, Any]
    changes: list[str]


class Newcomers(TypedDict):
    people: list[Person]
