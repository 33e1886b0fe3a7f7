"""A war: battles of any system, joined through the core alone (W3)."""
