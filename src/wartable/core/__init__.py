"""The types and functions that all rule systems share."""
