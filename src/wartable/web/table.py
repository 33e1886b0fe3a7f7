"""All that the running app holds, and which battle the players' screens follow."""

from wartable.campaign.pace import for_forecasts, pace_of
from wartable.campaign.store import PRESENT, Campaigns
from wartable.core.errors import Refusal
from wartable.core.pace import Pace
from wartable.record.data_folder import DataFolder
from wartable.web.access import Access
from wartable.web.battle_threads import BattleThreads
from wartable.web.player_jobs import PlayerJobs
from wartable.web.shelf import Shelf
from wartable.web.snapshot import Snapshot
from wartable.web.watchers import Watchers


class GameTable:
    def __init__(self, folder: DataFolder, *, lan: bool = False) -> None:
        self.folder = folder
        self.campaigns = Campaigns(folder)
        self.watchers = Watchers()
        self.access = Access(folder, self.watchers.wake, lan=lan)
        self.battles = BattleThreads(folder, self.watchers)
        self.shelf = Shelf(folder.path / "scenarios")
        self.player_jobs = PlayerJobs()
        self.pointer: str | None = None

    def pace(self) -> Pace | None:
        """The present campaign's, once there is enough to go by."""
        return for_forecasts(pace_of(self.campaigns.battles_of(PRESENT)))

    def paced(self, draft: object) -> object:
        """A draft for a forecast, with the table's pace unless it has its own."""
        if isinstance(draft, dict) and "pace" not in draft and (pace := self.pace()):
            return draft | {"pace": pace.model_dump(exclude_none=True)}
        return draft

    def show(self, battle_id: str | None) -> None:
        """Make a battle the one that the TV and the phones follow. It waits for the disk."""
        if battle_id != self.access.settings.shown:
            self.pointer = None
            self.access.change(shown=battle_id)

    async def shown(self) -> Snapshot | None:
        """The battle that the players can see, if there is one."""
        while battle_id := self.access.settings.visible:
            try:
                snapshot = await self.battles.snapshot(battle_id)
            except Refusal:
                return None
            if battle_id == self.access.settings.visible:  # the GM may have blanked it while it opened
                return snapshot
        return None
