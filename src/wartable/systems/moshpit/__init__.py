"""Moshpit: the party crosses a battle that it does not command. The rules are in docs/moshpit.md."""
