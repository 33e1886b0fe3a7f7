"""The steps of a turn (F24)."""

from wartable.core.model import Keyword


class Phase(Keyword):
    UNIT_MOVEMENT = "unit_movement"
    PARTY_MOVEMENT = "party_movement"
    SCENES = "scenes"
    COMBAT = "combat"
    AFTERMATH = "aftermath"
    OVER = "over"

    @property
    def in_words(self) -> str:
        return self.value.replace("_", " ")
