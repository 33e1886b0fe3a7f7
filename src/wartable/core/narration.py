"""A line that the GM adds to the log and the chronicle. It means the same in every system."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from wartable.core.model import Text, some_words
from wartable.core.play import Command, Event, Play

MAX_LINE = 2000


class Narrated(Event[Any], stored_as="narrated"):
    text: str
    secret: bool

    def apply(self, state: Any) -> Any:
        return state

    def line(self, state: Any) -> str:
        return f"For the GM alone: {self.text}" if self.secret else self.text

    def public_line(self, state: Any) -> str | None:
        return None if self.secret else self.text


class Narrate(Command[Any], verb="narrate"):
    """Adds a line to the log and the chronicle."""

    text: Annotated[Text, Field(max_length=MAX_LINE), AfterValidator(some_words)]
    secret: bool = False
    """Whether it is for the GM alone."""

    def resolve(self, play: Play[Any]) -> None:
        play.emit(Narrated(text=self.text, secret=self.secret))
