"""What a system offers so that files can be imported into it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from wartable.core.errors import Refusal, ScenarioError
from wartable.core.model import Model
from wartable.core.scenario import FORMAT
from wartable.files.draft import draft_of, scenario_from_draft
from wartable.files.foreign import ForeignFile
from wartable.files.importing.views import FindingView, Preview
from wartable.files.scenario_file import parse_scenario
from wartable.files.scenario_text import scenario_text
from wartable.files.tables.clean_text import tidy

C = TypeVar("C", bound=Model)
PLACEHOLDER = "A placeholder. Write your own."
PLACEHOLDERS = "Placeholders. Write your own."


@dataclass
class Imported:
    """A scenario made from a file, with placeholders where the file had nothing to give."""

    system: str
    title: str
    keys: dict[str, Any]
    comments: dict[str, str]
    """To stand above top-level keys in the scenario's file."""
    part: dict[str, Any]
    """What the file itself gave, for a scenario that is already open."""
    remarks: list[str] = field(default_factory=list)
    warning: str | None = None
    results: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    """What the entries of a table became, each with the label of its row."""
    reach: int | None = None
    """How many of the results can ever come up, if not all."""

    @property
    def scenario(self) -> dict[str, Any]:
        title = tidy(self.title)[:200].strip() or "Imported battle"
        return {"format": FORMAT, "system": self.system, "title": title, **self.keys}

    def text(self) -> str:
        """As a file, which has been checked."""
        text = scenario_text(self.scenario, self.comments)
        try:
            parse_scenario(text.encode(), "")
        except ScenarioError as error:
            raise Refusal(f"It makes no sound scenario. {error.faults[0].partition(' ')[2]}") from None
        return text


@dataclass(frozen=True, kw_only=True)
class Importer:
    kind: str
    """What `--as` and the editors call it, such as `map`."""
    noun: str
    sources: str
    """The programs and formats that it reads."""
    rank: int
    """Of the importers that can read a file, the one of lowest rank does."""
    template: str = ""
    """A CSV file to fill in."""
    read: "Callable[[ForeignFile], Finding[Any] | None]" = lambda _: None
    """What a file holds, if it is of a format that this importer alone knows."""


class Finding(ABC, Generic[C]):
    """One thing in a file that can be imported, such as a map or one of a note's tables."""

    importer: Importer
    title: str
    choices: type[C]
    """What the GM can settle about it."""
    script: str
    advice: str = ""
    """For the command line: how to see more, and change it."""

    @abstractmethod
    def summary(self) -> str: ...

    @abstractmethod
    def draft(self, choices: C) -> Imported: ...

    @abstractmethod
    def listing(self, choices: C) -> Iterator[str]:
        """How it is read, for `--list`."""

    def view(self) -> FindingView:
        return {
            "kind": self.importer.kind,
            "title": self.title,
            "summary": self.summary(),
            "script": self.script,
        }

    @abstractmethod
    def preview(self, choices: C, dark: bool) -> Preview: ...

    def attempt(self, choices: C) -> tuple[Imported | None, Preview]:
        """The draft unless it is refused, and what every preview shows of it."""
        try:
            made = self.draft(choices)
            draft = draft_of(scenario_from_draft(made.scenario))
        except Refusal as refusal:
            return None, {"refusal": str(refusal), "remarks": [], "warning": None}
        return made, {"draft": draft, "part": made.part, "remarks": made.remarks, "warning": made.warning}
