"""A group's campaign: its party, cast, armies and battles. It names no system."""
