"""Maps and armies from other programs."""
