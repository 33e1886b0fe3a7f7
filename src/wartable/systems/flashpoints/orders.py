"""What a unit does when the computer moves it."""

from wartable.core.model import Keyword


class Orders(Keyword):
    ADVANCE = "advance"
    HOLD = "hold"
