"""The files that Wartable reads and writes."""
