"""Flashpoints: armies on a hex map, whose single clashes the PCs can swing."""
