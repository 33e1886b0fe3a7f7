from wartable.core.catalog import SYSTEMS, system_named

__all__ = ["SYSTEMS", "system_named"]
