"""Stated here and not in the package's metadata, which a copy that runs from its folder does not have."""

VERSION = "0.1.0"
