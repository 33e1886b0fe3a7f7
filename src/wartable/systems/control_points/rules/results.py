"""How an objective can turn out (C7, C8)."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from wartable.core.model import Keyword, Model, Whole


class Result(Keyword):
    SUCCESS = "success"
    COSTLY_SUCCESS = "costly_success"
    SETBACK = "setback"
    FAILURE = "failure"
    DISASTER = "disaster"

    @property
    def is_won(self) -> bool:
        return self in (Result.SUCCESS, Result.COSTLY_SUCCESS)

    @property
    def words(self) -> str:
        return self.value.replace("_", " ")


BANDS = (Result.SUCCESS, Result.SETBACK, Result.FAILURE, Result.DISASTER)
"""The results that a margin can suggest. A costly success is the GM's gift."""


class Bands(Model):
    """How far short each band begins. Any smaller shortfall is a setback."""

    failure: Annotated[Whole, Field(ge=1, le=100_000)] = 3
    disaster: Annotated[Whole, Field(ge=1, le=100_000)] = 5

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.disaster < self.failure:
            raise ValueError(
                f"disaster begins at {self.disaster} short, before failure at {self.failure}. "
                "Make disaster the larger."
            )
        return self

    def suggest(self, margin: int, has_team: bool) -> Result:
        if -margin >= self.disaster:
            return Result.DISASTER
        if -margin >= self.failure or not has_team:
            return Result.FAILURE
        return Result.SETBACK if margin < 0 else Result.SUCCESS
