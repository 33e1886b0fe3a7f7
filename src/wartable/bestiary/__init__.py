"""The GM's own monsters: reading them from other programs' files, storing them and finding them."""
