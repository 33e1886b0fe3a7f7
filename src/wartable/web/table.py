"""All that the running app holds, and which battle the players' screens follow."""

from wartable.core.errors import Refusal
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
        self.watchers = Watchers()
        self.access = Access(folder, self.watchers.wake, lan=lan)
        self.battles = BattleThreads(folder, self.watchers)
        self.shelf = Shelf(folder.path / "scenarios")
        self.player_jobs = PlayerJobs()
        self.pointer: str | None = None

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
