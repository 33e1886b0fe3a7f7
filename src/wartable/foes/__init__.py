"""Foes: the games that give them numbers, fitting them to the party, and the fight itself."""
