"""Drawing the field and its counters, and making up a field."""
