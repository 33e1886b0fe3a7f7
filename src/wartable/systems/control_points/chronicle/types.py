"""The shared chronicle's types, for the fields that both of this system's views have."""

from wartable.chronicle import account
from wartable.systems.control_points.rules.view_types import PlayersView

Account = account.Account[PlayersView]
LoggedEvent = account.LoggedEvent[PlayersView]
Moment = account.Moment[PlayersView]
