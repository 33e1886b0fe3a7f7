"""The pictures behind a Moshpit."""
