"""The rules, as pure functions of an immutable state."""
