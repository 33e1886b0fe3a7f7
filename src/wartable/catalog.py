"""The list of systems, for the layers above them. It is kept in the core, through which a war finds them."""

from wartable.core.catalog import SYSTEMS, system_named

__all__ = ["SYSTEMS", "system_named"]
