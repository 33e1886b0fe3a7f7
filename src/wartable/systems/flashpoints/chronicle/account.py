"""The shared account's types, for a Flashpoints view. The GM's view has all the fields of the players'."""

from wartable.chronicle import account
from wartable.systems.flashpoints.rules.view_types import PlayersView

Account = account.Account[PlayersView]
LoggedEvent = account.LoggedEvent[PlayersView]
Moment = account.Moment[PlayersView]
