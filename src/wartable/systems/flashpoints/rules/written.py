"""How pydantic reads and writes a value that a GM writes as text, such as a hex."""

from collections.abc import Callable

from pydantic_core import CoreSchema, core_schema


def written_as(parse: Callable[[object], object], *other_forms: CoreSchema) -> CoreSchema:
    """It is stored as its `str`. The `other_forms` are what the JSON Schema allows besides text."""
    return core_schema.no_info_plain_validator_function(
        parse,
        json_schema_input_schema=core_schema.union_schema([core_schema.str_schema(), *other_forms]),
        serialization=core_schema.to_string_ser_schema(),
    )
