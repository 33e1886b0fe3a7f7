"""Maps, armies and flashpoint tables from other programs."""
