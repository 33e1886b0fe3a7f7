"""The drawings that the map and the counters are made of."""
