"""What the import dialog is sent."""

from typing import NotRequired

from typing_extensions import TypedDict

from wartable.core.system import Json


class ImporterView(TypedDict):
    kind: str
    noun: str
    sources: str
    """The programs and formats that it reads."""
    has_template: bool
    reads_tables: bool
    """Whether any list or sheet can be read as this kind."""


class FindingView(TypedDict):
    """The part of a preview that no choice changes."""

    kind: str
    title: str
    summary: str
    script: str
    """The module whose `drawPreview` shows it."""


class Upload(TypedDict):
    id: str
    name: str
    findings: list[FindingView]


class Preview(TypedDict):
    draft: NotRequired[Json]
    """A whole scenario, with placeholders. Without it there is a `refusal`."""
    part: NotRequired[Json]
    """What the file itself gave, for a scenario that is already open."""
    refusal: NotRequired[str]
    remarks: list[str]
    warning: str | None


class ColumnView(TypedDict):
    heading: str
    holds: str


class RowView(TypedDict):
    label: str
    role: str
    cells: list[str]


class ResultView(TypedDict):
    label: str
    """That of the row that it came from."""
    name: str
    facts: list[str]
    """Its other keys, each with its value."""


class TablePreview(Preview):
    """The source of a list or a sheet as it is read, and the result."""

    columns: list[ColumnView]
    keys: list[str]
    """What a column can hold."""
    roles: list[str]
    """What a row can be."""
    rows: list[RowView]
    more_rows: int
    """How many rows are not listed."""
    results: list[ResultView]
    first_number: int | None
    """The number of the first result, if their order matters."""
    reach: int | None
    """How many of the results can ever come up, if not all."""
