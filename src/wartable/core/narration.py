"""A line that the GM adds to the log and the chronicle. It means the same in every system."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from wartable.core.model import Text
from wartable.core.play import Command, Event, Play

MAX_LINE = 2000


def _some_words(text: str) -> str:
    if not (text := " ".join("".join(c for c in text if c >= " " or c.isspace()).split())):
        raise ValueError("it is empty. Write a few words.")
    return text


class Narrated(Event[Any]):
    text: str
    secret: bool

    def apply(self, state: Any) -> Any:
        return state

    def line(self, state: Any) -> str:
        return f"For the GM alone: {self.text}" if self.secret else self.text

    def public_line(self, state: Any) -> str | None:
        return None if self.secret else self.text


class Narrate(Command[Any]):
    text: Annotated[Text, Field(max_length=MAX_LINE), AfterValidator(_some_words)]
    secret: bool = False
    """Whether it is for the GM alone."""

    def resolve(self, play: Play[Any]) -> None:
        play.emit(Narrated(text=self.text, secret=self.secret))
