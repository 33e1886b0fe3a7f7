"""Dealing a battle for a campaign: with its party, perhaps its cast, and none of its dead."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from wartable.campaign.bringing import Bringing, brought
from wartable.campaign.model import Campaign
from wartable.core.system import Json
from wartable.core.words import fold
from wartable.dealing.dealer import deal, hand_for
from wartable.dealing.hand import Company, Wishes
from wartable.dealing.view_types import Deal
from wartable.files.draft import draft_of, scenario_from_draft


def deal_for(
    campaign: Campaign, wishes: Wishes, data_folder: Path, with_cast: bool, checkpoint: Callable[[], None]
) -> Iterator[Deal]:
    """As a job for the forecasts' process."""
    asked = Bringing.everyone(campaign) if with_cast else Bringing(party=True)
    company = Company(
        # The dealer leaves out dead troops itself: taking them out afterwards would upset the odds.
        bring=partial(_with_company, campaign.but(troops=()), asked),
        has_cast=bool(asked.cast),
        gone=frozenset(
            fold(each.name) for each in (*campaign.cast, *campaign.troops) if not each.fate.is_free
        ),
    )
    yield deal(hand_for(wishes, data_folder, company), checkpoint=checkpoint)


def _with_company(campaign: Campaign, asked: Bringing, draft: Json) -> Json:
    scenario = scenario_from_draft(draft)
    made = brought(scenario, campaign, asked)[0]
    return draft | {
        key: keys for key, keys in draft_of(made).items() if getattr(made, key) != getattr(scenario, key)
    }
