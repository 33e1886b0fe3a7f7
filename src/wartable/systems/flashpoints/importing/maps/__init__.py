"""Hex maps from other programs: Tiled, Text Mapper and Worldographer."""
